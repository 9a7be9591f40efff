"""A match of Cuarenta told afterwards: chica by chica, with its turning point and its best moments."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeVar

from game.cuarenta.events import Award, ChicaWon, Counted, Played
from game.cuarenta.scoring import GOAL, HALF_THE_DECK
from game.cuarenta.view import View
from game.events import Event, Shuffled
from scenes.games.cuarenta import words
from scenes.games.cuarenta.sentences import sentence
from scenes.games.cuarenta.summaries import hand_name
from scenes.games.cuarenta.words import side_names, side_of
from scenes.system.language import _, ngettext
from scenes.table.seats import SIDES
from scenes.table.story import (
    Log,
    Moment,
    Runner,
    Scores,
    Story,
    Stretch,
    ahead_for_good,
    breakaway,
    did_most,
)
from scenes.words.cast import Seats
from scenes.words.names import name_of

E = TypeVar("E", bound=Event)
_NOTABLE_HAUL = 3  # Cards taken from the table.


@dataclass
class _Chica:
    scores: list[Scores]  # As it began, and after each award that paid.
    awards: list[tuple[Award, Seats]] = field(default_factory=list)
    deals: list[int] = field(default_factory=list)  # The place among the scores where each hand began.
    won: ChicaWon | None = None


def _each(log: Log, kind: type[E]) -> list[tuple[E, Seats]]:
    return [(event, seats) for event, seats in log if isinstance(event, kind)]


def _chicas(log: Log, start: Scores) -> list[_Chica]:
    chicas = [_Chica([start])]
    for event, seats in log:
        chica = chicas[-1]
        if isinstance(event, Award) and event.points:
            scores = list(chica.scores[-1])
            scores[event.side] += event.points
            chica.scores.append(tuple(scores))
            chica.awards.append((event, seats))
        elif isinstance(event, Shuffled):
            chica.deals.append(len(chica.scores) - 1)
        elif isinstance(event, ChicaWon):
            chica.won = event
            chicas.append(_Chica([(0, 0)]))
    return chicas[:-1] or chicas


def story(log: Log, start: Scores, view: View, seats: Seats) -> Story:
    assert view.winner is not None
    chicas, winner = _chicas(log, start), view.winner
    last = chicas[-1]
    leads = [scores[winner] - scores[1 - winner] for scores in last.scores]
    turn = ahead_for_good(leads) if view.won_by == "points" else None
    if turn is not None and last.scores[turn][winner] < GOAL / 2:  # So early a lead decides nothing.
        since, turn = breakaway(leads)
        decided = _pulled_away(last.scores[since], last.scores[turn], winner, seats)
    else:
        decided = _decided(last, turn, view, seats)
    dealt = bool(log) and isinstance(log[0][0], Shuffled)
    stretches = _by_chica(chicas, view, seats) if len(chicas) > 1 else _by_hand(last, dealt, view)
    return Story(
        legend=_("Points: the first to 40 wins"),
        bottom=0,
        top=max(GOAL, *(max(chica.scores[-1]) for chica in chicas)),
        stretches=stretches,
        runners=[_runner(log, side, view, seats) for side in (0, 1)],
        turning_point=None if turn is None else (len(last.scores) - 1 - turn, winner),
        moments=[
            decided,
            *_zapateros(log, view),
            *_caidas(log),
            *_hauls(log),
            *_limpias(log),
            *_counts(log),
        ],
    )


def _by_chica(chicas: list[_Chica], view: View, seats: Seats) -> list[Stretch]:
    stretches = []
    for number, chica in enumerate(chicas, sum(view.chicas) - len(chicas) + 1):
        assert chica.won
        side, name = chica.won.side, _("Chica {n}", n=number)
        score = _score(chica.scores[-1], side)
        stretches.append(Stretch((f"{name}  ·  {score}", score), side_of(seats, side), chica.scores))
    return stretches


def _by_hand(chica: _Chica, dealt: bool, view: View) -> list[Stretch]:
    starts = chica.deals if dealt else [0, *chica.deals]  # A position begins in the middle of a hand.
    stretches = []
    bounds = pairwise([*starts, len(chica.scores) - 1])
    for number, (start, end) in enumerate(bounds, view.number - len(starts) + 1):
        name, score = hand_name(number), _score(chica.scores[end], view.winner or 0)
        headings = f"{name}  ·  {score}", name, str(number)
        stretches.append(Stretch(headings, [], chica.scores[start : end + 1]))
    return stretches


def _score(scores: Scores, side: int) -> str:
    return _("{won}–{lost}", won=scores[side], lost=scores[1 - side])


def _runner(log: Log, side: int, view: View, seats: Seats) -> Runner:
    caidas = sum(play.caida for play, _seats in _each(log, Played) if play.seat % 2 == side)
    limpias = sum(award.kind == "limpia" for award, _seats in _each(log, Award) if award.side == side)
    note = ngettext("{n} caída", "{n} caídas", caidas), ngettext("{n} limpia", "{n} limpias", limpias)
    colour, sign = SIDES[side]
    return Runner(side_of(seats, side), colour, str(view.scores[side]), " · ".join(note), sign)


def _decided(last: _Chica, turn: int | None, view: View, seats: Seats) -> Moment:
    """How the last chica was won."""
    side = view.winner or 0
    winners = side_of(seats, side)
    if four := view.four:
        return Moment(
            _("Four of a kind!"), sentence(four, seats), seats, [four.seat], "triumphant", four.cards
        )
    if view.won_by == "four_caidas":
        line = _("Four caídas in a row win the chica, whatever the score.")
        return Moment(_("Four caídas in a row!"), line, seats, winners, "triumphant")
    if turn is None:
        several = sum(view.chicas) > 1
        line = _("The rivals never led the deciding chica.") if several else _("The rivals never led.")
        return Moment(_("Never behind"), line, seats, winners, "triumphant")
    (award, table), scores = last.awards[turn - 1], last.scores[turn]
    line = _(
        "{award} for {names}: {ours}–{theirs}, after being {n} behind. The lead never changed again.",
        award=words.award_name(award),
        names=words.earners(table, award),
        ours=scores[side],
        theirs=scores[1 - side],
        n=max(each[1 - side] - each[side] for each in last.scores),
    )
    who = winners if award.kind in ("count", "falla") else [award.seat]
    return Moment(_("The turning point"), line, table, who, "triumphant")


def _pulled_away(before: Scores, after: Scores, side: int, seats: Seats) -> Moment:
    line = _(
        "{n} points in a row for {names}: from {before} to {after}.",
        n=after[side] - before[side],
        names=side_names(seats, side),
        before=_score(before, side),
        after=_score(after, side),
    )
    return Moment(_("Pulling away"), line, seats, side_of(seats, side), "triumphant")


def _zapateros(log: Log, view: View) -> Iterator[Moment]:
    for won, table in _each(log, ChicaWon):
        if won.zapatero:
            losers = side_names(table, 1 - won.side)
            line = _("Under 10 points: {names}", names=losers) + "."
            if view.options.length == "mesa" and sum(view.chicas) == 1:
                line += " " + _("A zapatero in the first chica loses the whole mesa.")
            who = side_of(table, 1 - won.side)
            yield Moment(words.zapatero_cry(losers), line, table, who, "dismayed", picture="shoe")


def _caidas(log: Log) -> Iterator[Moment]:
    if most := did_most([(play.seat, table) for play, table in _each(log, Played) if play.caida]):
        seat, table, times = most
        victim = name_of(table, (seat - 1) % len(table))
        line = _("{name} made {n} caídas on {rival}.", name=name_of(table, seat), rival=victim, n=times)
        yield Moment(_("The most caídas"), line, table, [seat])


def _limpias(log: Log) -> Iterator[Moment]:
    if most := did_most(
        [(award.seat, table) for award, table in _each(log, Award) if award.kind == "limpia"]
    ):
        seat, table, times = most
        line = _("{name} cleared the table {n} times.", name=name_of(table, seat), n=times)
        yield Moment(_("The most limpias"), line, table, [seat])


def _hauls(log: Log) -> Iterator[Moment]:
    plays = [each for each in _each(log, Played) if len(each[0].base + each[0].run) >= _NOTABLE_HAUL]
    if plays:
        play, table = max(plays, key=lambda each: len(each[0].base + each[0].run))
        taken = play.base + play.run
        line = _("{name} took {n} cards with one.", name=name_of(table, play.seat), n=len(taken))
        yield Moment(_("The best capture"), line, table, [play.seat], cards=taken)


def _counts(log: Log) -> Iterator[Moment]:
    counts = [each for each in _each(log, Counted) if max(each[0].piles) > HALF_THE_DECK]
    if counts:
        count, table = max(counts, key=lambda each: max(each[0].piles))
        side = count.piles.index(max(count.piles))
        line = _("{n} cards in one hand for {names}.", n=count.piles[side], names=side_names(table, side))
        yield Moment(_("The largest pile"), line, table, side_of(table, side))
