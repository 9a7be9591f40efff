"""A person's shelf: cups, boots and feats. What is still to be won stands there as a shadow."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.feats import FEATS
from scenes.art.portraits import shadow
from scenes.art.theme import BODY, CREAM, GOLD, HEADING, INK, MUTED, NOTE, PANEL
from scenes.games import FRONT_ENDS
from scenes.play.annals import Annals
from scenes.screens.cups.trophies import KINDS, trophies
from scenes.screens.feats import feat_words
from scenes.screens.household.panes import day_of
from scenes.shell.scene import Shell
from scenes.system.household import Member
from scenes.system.language import _, ngettext
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import FILL, GAP, TIGHT, WIDE, Share, abreast, centred, grid, inset, rows
from scenes.ui.widgets import pane, pill

_ACROSS, _PLANK, _CAPTION, _LATEST = 6, 30, 62, 3


class Keepsake(NamedTuple):
    """One thing on the shelf."""

    picture: str
    name: str
    story: str
    times: int  # 0 while it is still to be won.


class Shelf:
    """The line at its foot tells of the thing that is pointed at, or was last pressed."""

    def __init__(self, shell: Shell, annals: Annals, member: Member) -> None:
        self._careers = [annals.career(member.name, game) for game in FRONT_ENDS]
        self._trophies = trophies(shell, member)
        self._chosen: str | None = None

    def _cup(self, picture: str, name: str) -> Keepsake:
        """All that were won of one kind, in either game."""
        won = [each for each in self._trophies if each.picture == picture]
        if not won:
            return Keepsake(picture, _(name), _("It is won in the Campeonato."), 0)
        latest = [
            ", ".join(filter(None, (each.title, each.day, _("assisted") if each.assisted else "")))
            for each in won[:_LATEST]
        ]
        return Keepsake(picture, _(name), "  ·  ".join(latest), len(won))

    def _boots(self) -> list[Keepsake]:
        given, suffered = (
            sum(each.counts[kind] for each in self._careers) for kind in ("zapaterias", "zapatero")
        )
        return [
            Keepsake(
                "shelf/boots",
                _("Golden boots"),
                _("A pair for each zapatería: you won the chica, and your rival had under 10."),
                given,
            ),
            Keepsake(
                "shoe",
                _("The old boot"),
                _("One for each chica that you lost with under 10 points."),
                suffered,
            ),
        ]

    def _feat(self, feat: str) -> Keepsake:
        name, how = feat_words(feat)
        days = [day_of(career.feats[feat]) for career in self._careers if feat in career.feats]
        first = min(days, default="")
        when = _("Earned on {day}.", day=first) if first else ""
        return Keepsake(f"shelf/{feat}", name, f"{how} {when}".strip(), min(1, len(days)))

    def draw(self, ui: Canvas, room: FRect) -> None:
        cabinet, foot = rows(room, FILL, _CAPTION + GAP + ui.gained(88))
        ui.picture("shelf/cabinet", cabinet)
        feats = [self._feat(feat) for feat in FEATS]
        shelves = [
            [self._cup(*kind) for kind in KINDS.items()] + self._boots(),
            feats[:_ACROSS],
            feats[_ACROSS:],
        ]
        things = {}
        for level, (shelf, box) in enumerate(
            zip(shelves, grid(inset(cabinet, WIDE, GAP), len(shelves), 1, 0), strict=True)
        ):
            for number, (thing, place) in enumerate(
                zip(shelf, abreast(box, len(shelf), box.width / _ACROSS, 0), strict=True)
            ):
                things[key := f"shelf:{level}:{number}"] = thing
                self._draw_thing(ui, key, place, thing)
        title, story = rows(pane(ui, foot, TIGHT), FILL, Share(1 + ui.gained(1.4)), gap=0)
        if told := things.get(ui.controls.pointed or "") or things.get(self._chosen or ""):
            ui.text(told.name, title, *HEADING, "centre")
            ui.text(told.story, story, *BODY, "centre")
        else:
            earned = sum(feat.times for feat in feats)
            ui.text(
                ngettext("{n} feat of {all}", "{n} feats of {all}", earned, all=len(feats)),
                title,
                *HEADING,
                "centre",
            )
            ui.text(
                _("Point at anything to see how it is won."), story, *BODY._replace(colour=MUTED), "centre"
            )

    def _draw_thing(self, ui: Canvas, key: str, box: FRect, thing: Keepsake) -> None:
        control = Control(
            key, "list item", thing.name, box, partial(self._choose, key), thing.times > 0, radius=GAP
        )
        pointed = ui.controls.add(control)
        if ui.reads:
            control.tip = (
                ngettext("Won once", "Won {n} times", thing.times) if thing.times else _("Not won yet")
            )
            return
        above, plank = rows(box, FILL, 2 * ui.line(NOTE) if ui.large else _PLANK, gap=0)
        if ui.large:  # Two lines need more than the plank's edge.
            ui.panel(inset(plank, 2, 0).move(0, 2), PANEL, 255, TIGHT)
        size = min(above.width, above.height - (TIGHT if pointed else GAP + TIGHT))
        place = centred(above, size, size).move_to(bottom=above.bottom + 2)
        if thing.times:
            ui.picture(thing.picture, place)
        elif ui.paints:
            ui.put(shadow(thing.picture, ui.pixels(size)), place.center)
        if thing.times > 1:
            pill(
                ui,
                f"×{thing.times}",
                (place.right - TIGHT, place.top + GAP),
                120,
                16,
                GOLD,
                INK,
                "bold",
                slim=True,
            )
        colour = GOLD if pointed else CREAM if thing.times else MUTED
        ui.text(
            thing.name,
            inset(plank, 2, 0).move(0, 2),
            15,
            "bold" if thing.times else "regular",
            colour,
            "centre",
        )

    def _choose(self, key: str) -> None:
        self._chosen = key
