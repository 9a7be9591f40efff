"""The winner's panel, and all that can be done with a finished match."""

from pygame import FRect

from game import Match
from scenes.art.theme import GOLD, MUTED, PANEL
from scenes.games import FRONT_ENDS
from scenes.play import repeats
from scenes.screens.replay import Replay
from scenes.screens.review.scene import Review
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.widgets import button
from scenes.words.events import seed_line
from scenes.words.names import name_of, names_of


def draw_winners(ui: Canvas, box: FRect, shell: Shell, match: Match) -> None:
    assert match.outcome
    winners, inside = match.outcome.winners, box.inflate(-48, 0)
    ui.panel(box, PANEL, 240, 18, GOLD, 2)
    for size in range(216, 100, -24):
        ui.panel(FRect(0, 0, size, size).move_to(center=(box.centerx, box.top + 118)), GOLD, 7, size / 2)
    ui.picture("trophy", (box.centerx - 100, box.top + 16, 200, 200))
    size = 72 if len(winners) < 4 else 56
    for place, seat in enumerate(winners):
        centre = box.centerx + (place - (len(winners) - 1) / 2) * (size + 10), box.top + 254
        ui.outline(FRect(0, 0, size + 8, size + 8).move_to(center=centre), GOLD, size / 2 + 4, 2.5)
        avatar(ui, match.seats, seat, centre, size)
    # A name is never parted across two lines.
    names = "\n".join(name_of(match.seats, seat) for seat in winners)
    names = names if len(winners) < 3 else names_of(match.seats, winners)
    ui.text(
        names,
        inside.move_to(y=box.top + 298, height=72),
        42 if len(winners) == 1 else 27,
        "black",
        GOLD,
        "centre",
    )
    wins = FRONT_ENDS[match.game].words.victory(match.public_view(), len(winners))
    ui.text(wins, inside.move_to(y=box.top + 368, height=30), 22, "serif", align="centre")
    _draw_buttons(ui, inside.move_to(y=box.top + 418, height=48), shell, match)
    seed = inside.move_to(height=22, bottom=box.bottom - 8)
    ui.text(seed_line(match.seed), seed, 14, colour=MUTED, align="centre")


def _draw_buttons(ui: Canvas, box: FRect, shell: Shell, match: Match) -> None:
    def rematch() -> None:
        shell.sit(
            Match.new(match.game, match.players, match.preset, match.options.as_data(), seats=match.seats)
        )

    button(ui, "rematch", box, _("Rematch"), rematch, True, 20)
    row = box.move_to(y=box.bottom + 12, height=44)
    tip = _("It will count as assisted, since the hands have been seen.") if repeats.hands_seen(match) else ""
    button(
        ui, "same", row, _("Same deals again"), lambda: shell.sit(repeats.same_deals(match)), size=17, tip=tip
    )
    half = row.move_to(y=row.bottom + 12, width=row.width / 2 - 5)
    button(ui, "replay", half, _("Watch replay"), lambda: shell.push(Replay(shell, match)), size=17)
    half = half.move_to(right=row.right)
    nobody = "" if any(seat.human for seat in match.seats) else _("Only a person's play is reviewed.")
    button(ui, "review", half, _("Review"), lambda: shell.push(Review(shell, match)), size=17, why_not=nobody)
