"""A match looked back on: how it went, the decisions that cost a player most, and what the cards allowed."""

from bisect import bisect, insort
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from game.bots import Coach, Thinking, Verdict
from game.catalog import champion, make_bot, make_coach
from game.events import Outcome
from game.match import Match
from game.moves import DEAL, Move
from game.record import Seat

RETRIALS = 10


class Mistake(NamedTuple):
    """A decision in which another move was clearly better."""

    step: int  # How many moves had been made before it.
    view: Any
    played: Move
    verdict: Verdict


class Report(NamedTuple):
    """The review of one seat's decisions."""

    decisions: int  # Moves that were not forced.
    mistakes: list[Mistake]  # The costliest first.


class Item(NamedTuple):
    """One mistake, however many times it was made."""

    worst: Mistake
    repeats: tuple[Mistake, ...]  # The other times, in order.


def _ignore(news: object) -> None:
    pass


def review(
    match: Match,
    seat: int,
    coach: Coach[Any],
    progress: Callable[[float], object] = _ignore,
    found: Callable[[Report], object] = _ignore,
    player: Seat | None = None,
    so_far: Report | None = None,
) -> Thinking[Report]:
    """The coach gets that seat's views and nothing else, so it judges without hindsight.

    `found` is given the report so far, each time that it gains a mistake. Where the seat changed hands,
    `player` limits the review to that player's moves. Given a report `so_far`, it goes on from there.
    """
    steps = yield from _decisions(match, seat, player)
    judged, mistakes = (so_far.decisions, so_far.mistakes.copy()) if so_far else (0, [])
    for done, step in enumerate(steps[judged:], judged + 1):
        before = match.moment(step)
        assert before.move
        view = before.view(seat)
        # A caller's own coach may have nothing but `review`.
        sound = isinstance(coach, Coach) and (yield from coach.plainly_sound(view, before.move))
        if not sound and (verdict := (yield from coach.review(view, before.move))).mistake:
            mistake = Mistake(step, view, before.move, verdict)
            insort(mistakes, mistake, key=lambda each: (-each.verdict.cost, each.step))
            found(Report(done, mistakes.copy()))
        progress(done / len(steps))
        yield
    return Report(len(steps), mistakes)


def _decisions(match: Match, seat: int, player: Seat | None) -> Thinking[list[int]]:
    """The steps of the moves that were not forced, in the order that finds a mistake soonest.

    First come those that `hard` suspects most. Among equals, those where `normal` would have played
    otherwise, and of these the quickest to judge.
    """
    hard, normal, order = make_coach(match.game), make_bot(match.game), {}
    for step, (mover, played) in enumerate(match.history):
        if mover == seat and player in (None, match.seats_at(step)[seat]):
            before = match.moment(step)
            if before.moves() != [played]:
                view = before.view(seat)
                suspicion = yield from hard.suspicion(view, played)
                order[step] = -suspicion, (yield from normal.think(view)) == played, len(view.hand)
            yield
    return sorted(order, key=order.__getitem__)


def items(match: Match, mistakes: Iterable[Mistake]) -> list[Item]:
    """The costliest first. Missing the same move again in the same hand or round is the same mistake."""
    starts = beginnings(match)
    groups: dict[object, list[Mistake]] = {}
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.verdict.cost):
        missed = mistake.verdict.advice.move, mistake.view.on_offer
        groups.setdefault((bisect(starts, mistake.step), missed), []).append(mistake)
    return [Item(worst, tuple(sorted(rest, key=lambda each: each.step))) for worst, *rest in groups.values()]


def beginnings(match: Match) -> list[int]:
    """The step at which each hand or round has just been dealt."""
    return [0, *(step for step, (_, move) in enumerate(match.history, 1) if move == DEAL)]


def standings(match: Match) -> dict[int, tuple[int, ...]]:
    """The scores by step: at the start, wherever they changed, and at the end."""
    changes: dict[int, tuple[int, ...]] = {}
    last = None
    for step in range(match.length + 1):
        scores = match.moment(step).scores
        if scores != last or step == match.length:
            changes[step] = last = scores
    return changes


def chances(match: Match, seat: int, coach: Coach[Any]) -> Thinking[list[float]]:
    """The seat's chance of winning the match at every step, from its views. Empty if the coach has none."""
    series = []
    for step in range(match.length + 1):
        chance = yield from coach.winning_chance(match.moment(step).view(seat))
        if chance is None:
            return []
        series.append(chance)
        yield
    return series


def retrials(
    match: Match,
    seat: int,
    times: int = RETRIALS,
    found: Callable[[list[Outcome]], object] = _ignore,
    so_far: Sequence[Outcome] = (),
) -> Thinking[list[Outcome]]:
    """Were the cards bad? How the match ends, each time that `hard` plays the seat.

    The deals are the same. The other seats are played by the bots that ended the match in them, and by
    `normal` where a person did. `found` is given the outcomes so far, after each; it can go on from those.
    """
    names = ["normal" if each.human else each.bot for each in match.seats]
    names[seat] = champion(match.game).id
    outcomes = list(so_far)
    for trial in range(len(so_far), times):
        again = match.after(0)
        bots = [make_bot(match.game, name, trial * match.players + each) for each, name in enumerate(names)]
        while (turn := again.turn) is not None:
            if match.ended_early and again.can_end and len(beginnings(again)) == len(beginnings(match)):
                again.end()
            else:
                move = yield from bots[turn].think(again.view(turn))
                again.play(move)
            yield
        assert again.outcome
        outcomes.append(again.outcome)
        found(outcomes.copy())
    return outcomes
