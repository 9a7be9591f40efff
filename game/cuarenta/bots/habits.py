"""The characters' habits. Each ranks the plays that it has an opinion of, and has none (None) of the rest.

A character makes no play that its habit ranks below another, unless it wins the game. The arena counts
habits by the same functions.
"""

from collections.abc import Callable

from game.cards import ACE, JACK
from game.cuarenta.bots.aftermath import Aftermath
from game.cuarenta.bots.board import choices
from game.cuarenta.moves import Play
from game.cuarenta.view import View, preview

Habit = Callable[[View, Play], int | None]


def _scores(view: View, play: Play) -> bool:
    return any(award.points for award in preview(view, play)[1])


def _is_sum(view: View, play: Play) -> bool:
    return len(preview(view, play)[0].base) > 1


def _has_twin(view: View, play: Play) -> bool:
    return any(card.rank == play.card.rank and card != play.card for card in view.hand)


def misses_sums(view: View, play: Play) -> int | None:
    return not _is_sum(view, play)


def highest_first(view: View, play: Play) -> int | None:
    return None if play.taken else play.card.rank


def takes_most(view: View, play: Play) -> int | None:
    return len(play.taken)


def lowest_first(view: View, play: Play) -> int | None:
    return None if play.taken else -play.card.rank


def keeps_pairs(view: View, play: Play) -> int | None:
    return None if play.taken else not _has_twin(view, play)


def loves_sums(view: View, play: Play) -> int | None:
    return _is_sum(view, play)


def fears_limpia(view: View, play: Play) -> int | None:
    return None if _scores(view, play) else not Aftermath(view, play).limpias


def keeps_aces(view: View, play: Play) -> int | None:
    return None if _scores(view, play) else play.card.rank != ACE


def keeps_faces(view: View, play: Play) -> int | None:
    return None if play.taken else play.card.rank < JACK


def echoes(view: View, play: Play) -> int | None:
    """Answers a capture by leaving the rank that made it."""
    if _scores(view, play) or not view.plays or not view.plays[-1].base:
        return None
    return not play.taken and play.card.rank == view.plays[-1].card.rank


def leads_pairs(view: View, play: Play) -> int | None:
    return None if play.taken else _has_twin(view, play)


def bides_time(view: View, play: Play) -> int | None:
    """Leaves a card with a capture in hand. Nobody is bound by this one: `hard` does it where it pays."""
    return None if _scores(view, play) else not play.taken


HABITS: dict[str, Habit] = {
    habit.__name__: habit
    for habit in (
        misses_sums,
        highest_first,
        takes_most,
        lowest_first,
        keeps_pairs,
        loves_sums,
        fears_limpia,
        keeps_aces,
        keeps_faces,
        echoes,
        leads_pairs,
        bides_time,
    )
}


def shunned(habit: Habit, view: View) -> list[Play]:
    """The plays that the habit ranks below another."""
    ranked = {play: rank for play in choices(view) if (rank := habit(view, play)) is not None}
    return [play for play, rank in ranked.items() if rank < max(ranked.values())]


def shown(habit: Habit, view: View, play: Play) -> bool | None:
    """Whether the play follows the habit, or None if it was no test of it."""
    rank = habit(view, play)
    ranks = {habit(view, each) for each in choices(view)} - {None}
    if rank is None or len(ranks) < 2:
        return None
    return all(each is None or rank >= each for each in ranks)
