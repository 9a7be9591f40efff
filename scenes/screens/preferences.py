"""The settings. Each applies at once."""

from functools import partial
from typing import Any

from pygame import FRect

from game.cards import read_cards
from scenes.games import FRONT_ENDS
from scenes.screens.keys import Keys
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import LANGUAGES, _
from scenes.ui.canvas import Canvas
from scenes.ui.chords import full_screen_name
from scenes.ui.form import Form, in_columns, option
from scenes.ui.layout import BUTTON, FILL, GAP, centred, columns, rows
from scenes.ui.widgets import button, button_width, pane

_SAMPLE = read_cards("10S QH 7C AD")
_SAMPLE_WIDTH = 90


class Preferences(Page):
    """A row for each setting, and cards that show their effect."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.form = Form()

    def heading(self) -> tuple[str, str]:
        return _("Settings"), ""

    def _rows(self) -> list[tuple[str, str, str, dict[Any, str]]]:
        switch = {True: _("On"), False: _("Off")}
        speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
        volumes = {0: _("Mute"), 25: "25", 50: "50", 75: "75", 100: "100"}
        return [
            (
                "language",
                _("Language"),
                _("For menus, rules and messages."),
                {"system": _("System"), **LANGUAGES},
            ),
            ("speed", _("Speed"), _("How fast the cards move and the computer plays."), speeds),
            ("volume", _("Volume"), _("Cards, points and fanfares."), volumes),
            (
                "full_screen",
                _("Full screen"),
                _("{key} switches it at any time.", key=full_screen_name()),
                switch,
            ),
            ("table_talk", _("Table talk"), _("Speech bubbles, such as “¡Dos por shunsho!”."), switch),
            ("previews", _("Previews"), _("Pointing at a card shows what it would do."), switch),
            (
                "confirmations",
                _("Confirm discards"),
                _("Ask before discarding a joker, or a card that fits a meld."),
                switch,
            ),
            (
                "confirm_plays",
                _("Confirm plays"),
                _("Choose a card, then play it. Auto: by touch, and among several people."),
                {"auto": _("Auto"), "always": _("Always"), "never": _("Never")},
            ),
            ("reduced_motion", _("Reduced motion"), _("Cards change place without flying."), switch),
            ("four_colours", _("Four-colour suits"), _("Each suit has a colour of its own."), switch),
            ("large_indices", _("Large indices"), _("Larger ranks and suits in the corners."), switch),
            *(
                (key, _(name), _(line), switch)
                for front in FRONT_ENDS.values()
                for key, name, line in front.switches
            ),
        ]

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        body, foot = rows(room, FILL, _SAMPLE_WIDTH * 1.4)
        items = [
            option(name, label, line, values, getattr(self.shell.settings, name), partial(self._set, name))
            for name, label, line, values in self._rows()
        ]
        self.form.draw(ui, pane(ui, body), in_columns(items), GAP)
        label = _("Keys and controller")
        keys, _between, *cards = columns(foot, button_width(ui, label), FILL, *[_SAMPLE_WIDTH] * len(_SAMPLE))
        for card, place in zip(_SAMPLE, cards, strict=True):
            ui.card(card, place.topleft, _SAMPLE_WIDTH)
        button(ui, "keys", centred(keys, height=BUTTON), label, lambda: self.shell.push(Keys(self.shell)))

    def _set(self, name: str, value: object) -> None:
        self.shell.change(**{name: value})
        if name == "volume":
            self.shell.audio.play("points")
