"""The settings, in sections. Each applies at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.cards import read_cards
from scenes.art import deck
from scenes.art.theme import SUBHEADING
from scenes.games import FRONT_ENDS
from scenes.screens.keys import Keys
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import LANGUAGES, _, pgettext
from scenes.system.settings import Settings
from scenes.ui.canvas import Canvas
from scenes.ui.chords import full_screen_name
from scenes.ui.form import Form, Item, gallery, option
from scenes.ui.layout import BUTTON, FILL, GAP, MAIN_BUTTON, TIGHT, WIDE, columns, inset, rows
from scenes.ui.shapes import swatch
from scenes.ui.widgets import button, list_row, pane

_SAMPLE = (None, *read_cards("10S QH 7C AD"))
_SIDE_WIDTH, _SAMPLE_WIDTH, _SWATCH_SCALE = 320, 120, 0.75


class Setting(NamedTuple):
    """A row of the page, for one field of `Settings`."""

    key: str
    name: str
    line: str
    labels: Mapping[Any, str] | None = None  # Of its values, unless it is on or off.
    picture: Callable[[Canvas, FRect, Any], object] | None = None  # Of a value, if it is chosen by sight.


def _general() -> list[Setting]:
    languages = {"system": _("System"), **LANGUAGES}
    countries = {"EC": _("Ecuador"), "CL": _("Chile"), "AR": _("Argentina")}
    regions = {"auto": _("Auto"), "neutral": _("Neutral"), **countries}
    volumes = {0: _("Mute"), 25: "25", 50: "50", 75: "75", 100: "100"}
    return [
        Setting("language", _("Language"), _("For menus, rules and messages."), languages),
        Setting("region", _("Local Spanish"), _("Auto follows the rules chosen."), regions),
        Setting("volume", _("Volume"), _("Cards, points and fanfares."), volumes),
        Setting("full_screen", _("Full screen"), _("{key} switches it at any time.", key=full_screen_name())),
    ]


def _play() -> list[Setting]:
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    talk = {"lively": _("Lively"), "quiet": _("Quiet"), "off": pgettext("table talk", "Off")}
    return [
        Setting("speed", _("Speed"), _("How fast the cards move and the computer plays."), speeds),
        Setting("talk", _("Table talk"), _("A quiet table speaks only at the big moments."), talk),
        Setting("previews", _("Previews"), _("Pointing at a card shows what it would do.")),
        Setting(
            "confirmations",
            _("Confirm discards"),
            _("Ask before discarding a joker, or a card that fits a meld."),
        ),
        Setting(
            "confirm_plays",
            _("Confirm plays"),
            _("Choose a card, then play it. Auto: by touch, and among several people."),
            {"auto": _("Auto"), "always": _("Always"), "never": _("Never")},
        ),
        *(
            Setting(key, _(name), _(line))
            for front in FRONT_ENDS.values()
            for key, name, line in front.switches
        ),
    ]


def _looks() -> list[Setting]:
    cloths = {"felt": _("Felt"), "aguayo": _("Aguayo"), "poncho": _("Poncho"), "alpaca": _("Alpaca")}
    backs = {
        "chakana": _("Chakana"),
        "volcano": _("Volcano"),
        "hummingbird": _("Hummingbird"),
        "tocapu": _("Tocapu"),
    }
    return [
        Setting(
            "cloth",
            _("Cloth"),
            _("On every table. Each game has felt of its own colour."),
            cloths,
            _draw_cloth,
        ),
        Setting("card_back", _("Card back"), _("For both games."), backs, _draw_back),
    ]


def _draw_cloth(ui: Canvas, box: FRect, name: str) -> None:
    if ui.paints:
        size = ui.pixels(box.width), ui.pixels(box.height)
        ui.put(swatch(Page.cloth, name, size, ui.scale * _SWATCH_SCALE, ui.pixels(TIGHT)), box.center)


def _draw_back(ui: Canvas, box: FRect, name: str) -> None:
    if ui.paints:
        ui.put(deck.back(ui.pixels(box.height / 1.4), ui.style._replace(back=name)), box.center)


def _access() -> list[Setting]:
    sizes = {size: f"{size}%" for size in Settings.choices()["type_size"]}
    paces = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("No wait")}
    return [
        Setting("type_size", _("Text size"), _("On every page, and at the table."), sizes),
        Setting("high_contrast", _("High contrast"), _("A plain dark cloth, strong edges and bold marks.")),
        Setting("four_colours", _("Four-colour suits"), _("Each suit has a colour of its own.")),
        Setting("large_indices", _("Large indices"), _("Larger ranks and suits in the corners.")),
        Setting("reduced_motion", _("Reduced motion"), _("Cards change place without flying.")),
        Setting(
            "reading_pace",
            _("Screen reader's pace"),
            _("The game waits until each play has been said."),
            paces,
        ),
    ]


def sections() -> dict[str, tuple[str, list[Setting]]]:
    """The name and the rows of each."""
    return {
        "general": (_("General"), _general()),
        "play": (_("At the table"), _play()),
        "looks": (_("Cloth and cards"), _looks()),
        "access": (_("Accessibility"), _access()),
    }


class Preferences(Page):
    """The sections, the settings of one of them, and cards that show their effect."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.section, self.form = "general", Form()

    def heading(self) -> tuple[str, str]:
        return _("Settings"), ""

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        side, body = columns(room, _SIDE_WIDTH, FILL, gap=WIDE)
        listed = len(sections()) * (MAIN_BUTTON + TIGHT) - TIGHT + 2 * GAP
        index, sample, keys = rows(side, listed, FILL, BUTTON)
        self._draw_index(ui, pane(ui, index, GAP))
        _name, settings = sections()[self.section]
        self.form.draw(ui, pane(ui, body), [self._row(setting) for setting in settings], WIDE)
        with ui.unread():
            _draw_sample(ui, sample)
        button(ui, "keys", keys, _("Keys and controller"), lambda: self.shell.push(Keys(self.shell)))

    def _draw_index(self, ui: Canvas, box: FRect) -> None:
        places = rows(box, *[FILL] * len(sections()), gap=TIGHT)
        for (key, (name, _settings)), place in zip(sections().items(), places, strict=True):
            list_row(ui, f"section:{key}", place, name, key == self.section, partial(self._open, key))
            ui.text(name, inset(place, GAP + TIGHT, 0), *SUBHEADING)

    def _row(self, setting: Setting) -> Item:
        key, name, line, labels, picture = setting
        labels = labels or {True: _("On"), False: _("Off")}
        chosen, choose = getattr(self.shell.settings, key), partial(self._set, key)
        if picture:
            return gallery(key, name, line, labels, chosen, choose, picture)
        return option(key, name, line, labels, chosen, choose)

    def _open(self, section: str) -> None:
        self.section, self.form = section, Form()

    def _set(self, key: str, value: object) -> None:
        if key == "talk":
            self.shell.change(table_talk=value != "off", quiet_talk=value == "quiet")
        else:
            self.shell.change(**{key: value})
        if key == "cloth" and self.shell.settings.high_contrast:
            self.shell.notify(_("The cloth stays plain until you turn off High contrast, in Accessibility."))
        if key == "volume":
            self.shell.audio.play("points")


def _draw_sample(ui: Canvas, box: FRect) -> None:
    step, top = (box.width - _SAMPLE_WIDTH) / (len(_SAMPLE) - 1), box.centery - _SAMPLE_WIDTH * 0.7
    for number, card in enumerate(_SAMPLE):
        ui.card(card, (box.left + number * step, top), _SAMPLE_WIDTH)
