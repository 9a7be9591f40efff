"""Why a play is good: the most telling thing that is true of it, from its player's own view."""

from game.bots import Reason
from game.cuarenta.bots.board import Board, alike, choices, takes
from game.cuarenta.bots.ranks import copies, rank_of, ranks_in, tally
from game.cuarenta.bots.reading import history
from game.cuarenta.moves import Play
from game.cuarenta.view import View, preview, wins_by


def reason_for(view: View, play: Play, solved: bool = False) -> Reason:
    """`solved` says that an exact search to the end of the hand found no better play."""
    others = [other for other in choices(view) if not alike(other, play)]
    if not others:
        return Reason("only_move")
    paid = {award.kind: award.points for award in preview(view, play)[1] if award.points}
    if wins_by(view, play) == "points":
        return Reason("wins")
    if paid:
        return Reason("_y_".join(paid))
    if solved and view.options.caida_en_ronda != "ten":  # The search knows nothing of earlier claims.
        return Reason("solved")
    reason = _for_taking(view, play, others) if play.taken else _for_leaving(view, play, others)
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


def _for_leaving(view: View, play: Play, others: list[Play]) -> Reason | None:
    rank, unseen, card = rank_of(play.card), tally(view.unseen), {"card": play.card}
    risk = copies(unseen, rank)
    if not risk:
        return Reason("all_gone" if copies(tally(view.hand), rank) == 1 else "all_seen", card)
    if _caida_was_passed(view, rank):
        return Reason("passed")
    if risk == 1:
        return Reason("one_unseen", card)
    risks = [copies(unseen, rank_of(other.card)) for other in others if not other.taken]
    if risks and min(risks) >= risk < max(risks):
        return Reason("least_risk", card)
    return None


def _caida_was_passed(view: View, rank: int) -> bool:
    """Whether the next seat had this rank open to it in this deal, and scored nothing instead."""
    return any(
        board.turn == (view.seat + 1) % view.players
        and board.last == 1 << rank
        and played != rank
        and taken != board.table
        for board, played, taken in history(view)
    )


def _open_to_limpia(view: View, play: Play) -> bool:
    """Whether some unseen card would be paid for clearing the table that the play leaves."""
    table = Board.of(view).after_play(view, play).table
    clears = any(table in takes(table, rank, view.options.sums) for rank in ranks_in(tally(view.unseen)))
    return bool(table) and clears and view.scores[1 - view.side] < view.options.limpia_limit
