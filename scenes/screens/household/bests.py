"""A person's bests in each game, and what they have piled up."""

from pygame import FRect

from game.feats import WINS_IN_A_ROW
from scenes.art.theme import CREAM, GOLD, MUTED, NOTE, SUBHEADING, TEAL, Colour
from scenes.play.annals import Annals
from scenes.screens.household.panes import GamePanes, draw_invitation
from scenes.system.household import Member
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.ui.layout import FILL, GAP, TIGHT, Share, grid, inset, rows

_ACROSS = 3


def draw_bests(annals: Annals, member: Member, panes: GamePanes, ui: Canvas, room: FRect) -> None:
    for front, box in panes.draw(ui, room):
        career, honours = annals.career(member.name, front.name), front.honours
        if not career.matches:
            draw_invitation(ui, box, front, _("Your first match will set every mark."))
            continue
        settled = [
            each.value for each in annals.ratings[front.name].history[member.name] if not each.provisional
        ]
        bests = {
            _("Highest rating"): round(max(settled)) if settled else None,
            _("Wins in a row"): career.bests.get(WINS_IN_A_ROW),
            **{_(label): career.bests.get(deed) for deed, label in honours.bests.items()},
        }
        counts: dict[str, int | None] = {
            _(label): career.counts[kind] for kind, label in honours.counts.items()
        }
        line = ui.line(SUBHEADING) + TIGHT
        first, above, second, below = rows(box, line, Share(2.05), line, FILL, gap=TIGHT + 2)
        ui.text(_("Personal bests"), first, *SUBHEADING)
        _draw_tiles(ui, above, bests, GOLD)
        ui.text(_("Totals"), second, *SUBHEADING)
        _draw_tiles(ui, below, counts, CREAM)


def _draw_tiles(ui: Canvas, box: FRect, figures: dict[str, int | None], colour: Colour) -> None:
    tiles = grid(box, len(figures), min(_ACROSS, len(figures)), TIGHT + 2)
    for (label, figure), tile in zip(figures.items(), tiles, strict=True):
        ui.panel(tile, TEAL, 60, GAP - 2)
        number, words = rows(inset(tile, TIGHT, GAP - 2), FILL, 2 * ui.line(NOTE), gap=0)
        said = _("none yet") if figure is None else figure
        with ui.described(f"{label}: {said}", tile):
            ui.text(
                "–" if figure is None else str(figure),
                number,
                40,
                "black",
                MUTED if figure is None else colour,
                "centre",
            )
            ui.text(label, words, *NOTE, "centre", top=True)
