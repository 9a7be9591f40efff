"""The winner's panel, and all that can be done with a finished match."""

from collections.abc import Sequence

from pygame import FRect

from game import Match
from scenes.art.theme import CREAM, GOLD, HEADING, PANEL
from scenes.games import FRONT_ENDS
from scenes.play import repeats
from scenes.play.reviews import stints
from scenes.screens.cups.venues import triumph, venue_of
from scenes.screens.occasions import Occasion
from scenes.screens.replay import Replay
from scenes.screens.review.scene import Review
from scenes.screens.score.epilogue import Epilogue
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    TIGHT,
    WIDE,
    Share,
    abreast,
    centred,
    columns,
    grid,
    inset,
    rows,
)
from scenes.ui.marks import disc
from scenes.ui.widgets import button
from scenes.words.cast import Seats
from scenes.words.names import name_of, names_of

_FACE, _NAME, _STACKED = 128, 36, 260


def draw_winners(
    ui: Canvas, box: FRect, shell: Shell, match: Match, epilogue: Epilogue | None, occasion: Occasion | None
) -> None:
    assert match.outcome
    winners, seats = match.outcome.winners, match.seats
    wins = FRONT_ENDS[match.game].words.victory(match.public_view(), len(winners))
    trophy = "trophy"
    if cup := occasion and occasion.cup_won:
        wins, trophy = triumph(cup), venue_of(cup).trophy
    ui.panel(box, PANEL, 240, 18, GOLD, 2)
    prize, names, victory, story, buttons = rows(
        inset(box, WIDE, GAP + TIGHT - ui.gained(GAP)),
        FILL,
        (_NAME + ui.gained(GAP)) * min(2, len(winners)) + GAP,
        ui.height_of(wins, box.width - 2 * WIDE, HEADING.size, HEADING.face) + TIGHT,
        epilogue.height + ui.gained(96) if epilogue else 0,
        3 * BUTTON + 2 * GAP,
        gap=TIGHT,
    )
    _draw_prize(ui, prize, trophy, seats, winners)
    # A name is never parted across two lines.
    listed = (
        "\n".join(name_of(seats, seat) for seat in winners) if len(winners) < 3 else names_of(seats, winners)
    )
    with ui.described(f"{names_of(seats, winners)} {wins}", names):
        ui.text(listed, names, 42 if len(winners) == 1 else 27, "black", GOLD, "centre")
        ui.text(wins, victory, *HEADING._replace(colour=CREAM), "centre", top=True)
    if epilogue:
        epilogue.draw(ui, story)
    _draw_buttons(ui, buttons, shell, match, occasion)


def _draw_prize(ui: Canvas, box: FRect, picture: str, seats: Seats, winners: Sequence[int]) -> None:
    """The trophy over the winners' faces, or beside them where there is less height."""
    if box.height > _STACKED:
        trophy, faces = rows(box, FILL, _FACE, gap=TIGHT)
    else:
        side = min(box.height, box.width / 2 if len(winners) == 1 else box.width * 0.4)
        trophy, faces = columns(centred(box, height=side), side, FILL, gap=TIGHT)
    side = min(trophy.size)
    for size in range(int(side) + 16, int(side) // 2, -WIDE):
        disc(ui, trophy.center, size, GOLD, 7)
    ui.picture(picture, centred(trophy, side, side))
    for seat, face in zip(
        winners, abreast(faces, len(winners), min(_FACE, faces.height), TIGHT), strict=True
    ):
        disc(ui, face.center, face.width, GOLD)
        avatar(ui, seats, seat, face.center, face.width * 0.92, "triumphant")


def _draw_buttons(ui: Canvas, box: FRect, shell: Shell, match: Match, occasion: Occasion | None) -> None:
    def rematch() -> None:
        shell.sit(
            Match.new(match.game, match.players, match.preset, match.options.as_data(), seats=match.seats)
        )

    first, second, third = grid(box, 3, 1)
    replay, review = columns(third, Share(1 + ui.gained(1)), FILL)
    if occasion:
        button(ui, "occasion", first, _(occasion.way_back), occasion.go_back, True, 20)
    else:
        button(ui, "rematch", first, _("Rematch"), rematch, True, 20)
    tip = _("A match with the same deals is not rated.")
    if repeats.hands_seen(match):
        tip = _("It will count as assisted, since the hands have been seen.")
    button(
        ui,
        "same",
        second,
        _("Same deals again"),
        lambda: shell.sit(repeats.same_deals(match)),
        size=17,
        tip=tip,
    )
    button(ui, "replay", replay, _("Watch replay"), lambda: shell.push(Replay(shell, match)), size=17)
    nobody = "" if stints(match) else _("Only a person's play is reviewed.")
    button(
        ui, "review", review, _("Review"), lambda: shell.push(Review(shell, match)), size=17, why_not=nobody
    )
