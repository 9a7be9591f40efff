"""Why a play is good: the most telling thing that is true of it, from its player's own view."""

from game.bots import Reason
from game.cuarenta.bots.board import TEN, Board, choices, rank_of, takes, tally
from game.cuarenta.moves import Play
from game.cuarenta.scoring import GOAL, LIMPIA_LIMIT
from game.cuarenta.view import View, preview


def reason_for(view: View, play: Play) -> Reason:
    others = [
        other for other in choices(view) if (other.card.rank, other.taken) != (play.card.rank, play.taken)
    ]
    if not others:
        return Reason("only_move")
    paid = {award.kind: award.points for award in preview(view, play)[1] if award.points}
    points = sum(paid.values())
    if view.scores[view.side] + points >= GOAL:
        return Reason("wins")
    if paid:
        return Reason("_y_".join(paid), {"points": points})
    if view.players == 2 and not view.stock_size:
        return Reason("solved")
    reason = _for_taking(view, play, others) if play.taken else _for_leaving(view, play)
    if reason:
        return reason
    if not _open_to_limpia(view, play) and any(_open_to_limpia(view, other) for other in others):
        return Reason("no_limpia")
    if play.taken:
        return Reason("takes", {"cards": len(play.taken) + 1})
    return Reason("waits" if any(other.taken for other in others) else "best_chances")


def _for_taking(view: View, play: Play, others: list[Play]) -> Reason | None:
    cards, pile = len(play.taken) + 1, len(view.piles[view.side])
    if pile <= 20 < pile + cards and view.scores[view.side] < view.options.count_limit:
        return Reason("over_twenty", {"cards": pile + cards})
    if all(len(other.taken) < len(play.taken) for other in others):
        return Reason("most_cards", {"cards": cards})
    return None


def _for_leaving(view: View, play: Play) -> Reason | None:
    if sum(view.hand_sizes) == 1:
        return None
    unseen = tally(view.unseen)[rank_of(play.card)]
    alone = tally(view.hand)[rank_of(play.card)] == 1
    if unseen == 0:
        return Reason("all_gone" if alone else "all_seen", {"card": play.card})
    if unseen == 1:
        return Reason("one_unseen", {"card": play.card})
    return None


def _open_to_limpia(view: View, play: Play) -> bool:
    """Whether some unseen card would be paid for clearing the table that the play leaves."""
    table, unseen = Board.of(view).after_play(view, play).table, tally(view.unseen)
    clears = any(unseen[rank] and table in takes(table, rank, view.options.sums) for rank in TEN)
    return bool(table) and clears and view.scores[1 - view.side] < LIMPIA_LIMIT
