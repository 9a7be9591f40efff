"""The winner's panel, and all that can be done with a finished match."""

from pygame import FRect

from game import Match
from scenes.art.theme import CREAM, GOLD, HEADING, PANEL
from scenes.games import FRONT_ENDS
from scenes.play import repeats
from scenes.play.reviews import stints
from scenes.screens.occasions import Occasion
from scenes.screens.replay import Replay
from scenes.screens.review.scene import Review
from scenes.screens.score.epilogue import Epilogue
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.layout import BUTTON, FILL, GAP, TIGHT, WIDE, abreast, centred, columns, grid, inset, rows
from scenes.ui.widgets import button
from scenes.words.names import name_of, names_of

_TROPHY, _SMALL_TROPHY, _FACE = 200, 132, 72


def draw_winners(
    ui: Canvas, box: FRect, shell: Shell, match: Match, epilogue: Epilogue | None, occasion: Occasion | None
) -> None:
    assert match.outcome
    winners, seats = match.outcome.winners, match.seats
    ui.panel(box, PANEL, 240, 18, GOLD, 2)
    prize, names, victory, story, buttons = rows(
        inset(box, WIDE, GAP),
        _SMALL_TROPHY if epilogue else _TROPHY + TIGHT + _FACE,
        FILL,
        BUTTON,
        epilogue.height if epilogue else 0,
        3 * BUTTON + 2 * GAP,
        gap=TIGHT,
    )
    trophy, faces = rows(prize, _TROPHY, _FACE, gap=TIGHT)
    if epilogue:  # The faces make room for it, beside a smaller trophy.
        wide = min(prize.width, _SMALL_TROPHY + len(winners) * (_FACE + GAP))
        trophy, faces = columns(centred(prize, wide), _SMALL_TROPHY, FILL)
        epilogue.draw(ui, story)
    for size in range(int(trophy.height) + 16, int(trophy.height) // 2, -WIDE):
        ui.panel(centred(trophy, size, size), GOLD, 7, size / 2)
    ui.picture("trophy", centred(trophy, trophy.height))
    for seat, face in zip(winners, abreast(faces, len(winners), _FACE), strict=True):
        ring = inset(centred(face, height=face.width), -4)
        ui.outline(ring, GOLD, ring.width / 2, 2.5)
        avatar(ui, seats, seat, face.center, face.width, "triumphant")
    # A name is never parted across two lines.
    listed = (
        "\n".join(name_of(seats, seat) for seat in winners) if len(winners) < 3 else names_of(seats, winners)
    )
    ui.text(listed, names, 42 if len(winners) == 1 else 27, "black", GOLD, "centre")
    wins = FRONT_ENDS[match.game].words.victory(match.public_view(), len(winners))
    ui.text(wins, victory, *HEADING._replace(colour=CREAM), "centre", top=True)
    _draw_buttons(ui, buttons, shell, match, occasion)


def _draw_buttons(ui: Canvas, box: FRect, shell: Shell, match: Match, occasion: Occasion | None) -> None:
    def rematch() -> None:
        shell.sit(
            Match.new(match.game, match.players, match.preset, match.options.as_data(), seats=match.seats)
        )

    first, second, third = grid(box, 3, 1)
    replay, review = columns(third, FILL, FILL)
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
