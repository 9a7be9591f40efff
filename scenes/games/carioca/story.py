"""A match of Carioca told afterwards: round by round, with its turning point and its best moments."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.carioca.events import Drew, LaidDown, RoundEnded, Took
from game.carioca.melds import Meld
from game.carioca.options import LONG
from game.carioca.view import View
from scenes.art.theme import CREAM, GOLD, MINT, Colour
from scenes.games.carioca.slots import as_shown
from scenes.games.carioca.words import contract_name
from scenes.system.language import _, ngettext
from scenes.table.story import Log, Moment, Runner, Scores, Story, Stretch, ahead_for_good, did_most
from scenes.words.cast import Seats
from scenes.words.names import name_of, names_of
from scenes.words.numbers import signed

_PLACES = (GOLD, MINT, (150, 196, 255), (255, 150, 205), (214, 176, 255), CREAM)  # From the winner down.
_LEAST_DEPTH = 20  # Of the chart, in points.


class _Round(NamedTuple):
    number: int
    ended: RoundEnded
    table: Seats
    turns: int  # That its closer took.
    last_meld: Meld | None


def _rounds(log: Log, last: int) -> list[_Round]:
    first = last - sum(isinstance(event, RoundEnded) for event, _seats in log) + 1
    rounds: list[_Round] = []
    turns = Counter[int | None]()
    meld = None
    for event, seats in log:
        if isinstance(event, Drew | Took):
            turns[event.seat] += 1
        elif isinstance(event, LaidDown):
            meld = event.melds[-1]
        elif isinstance(event, RoundEnded):
            rounds.append(_Round(first + len(rounds), event, seats, max(1, turns[event.closer]), meld))
            turns.clear()
            meld = None
    return rounds


def side_colours(finals: Scores) -> list[Colour]:
    order = sorted(range(len(finals)), key=finals.__getitem__)
    return [_PLACES[order.index(seat)] for seat in range(len(finals))]


def story(log: Log, start: Scores, view: View, seats: Seats) -> Story:
    rounds, totals = _rounds(log, view.round), [start]
    for each in rounds:
        totals.append(tuple(map(sum, zip(totals[-1], each.ended.points, strict=True))))
    behind = [tuple(score - min(scores) for score in scores) for scores in totals]
    order = sorted(range(len(seats)), key=view.scores.__getitem__)
    winner = order[0]
    leads = [min(scores[seat] for seat in order[1:]) - scores[winner] for scores in totals]
    turn = ahead_for_good(leads)
    if turn is not None and turn <= len(rounds) / 2:  # So early a lead decides nothing.
        turn = max(range(1, len(leads)), key=lambda place: leads[place] - leads[place - 1])
        decided = _best_round(rounds[turn - 1], leads[turn] - leads[turn - 1], winner, seats)
    else:
        decided = _decided(rounds, leads, turn, view, seats)
    closes = Counter(each.ended.closer for each in rounds)
    colours = side_colours(view.scores)
    return Story(
        legend=_("Points behind the leader"),
        bottom=max(_LEAST_DEPTH, *map(max, behind)),
        top=0,
        stretches=[
            Stretch(
                (_("Round {n}", n=each.number), str(each.number)),
                [] if each.ended.closer is None else [each.ended.closer],
                behind[place : place + 2],
            )
            for place, each in enumerate(rounds)
        ],
        runners=[
            Runner(
                [seat],
                colours[seat],
                signed(score),
                ngettext("{n} round closed", "{n} rounds closed", closes[seat]),
            )
            for seat, score in enumerate(view.scores)
        ],
        turning_point=None if turn is None else (len(rounds) - turn, winner),
        moments=[
            decided,
            *_long_meld(rounds),
            *_caught(rounds),
            *_most_closes(rounds),
            *_quickest(rounds, view),
        ],
    )


def _decided(rounds: list[_Round], leads: list[int], turn: int | None, view: View, seats: Seats) -> Moment:
    winners = [seat for seat, score in enumerate(view.scores) if score == min(view.scores)]
    names = names_of(seats, winners)
    if len(winners) > 1:
        return Moment(_("A tie"), _("{names} finish level.", names=names), seats, winners[:2])
    if turn is None:
        line = _("Nobody ever led {name}, who wins by {n}.", name=names, n=leads[-1])
        return Moment(_("Never behind"), line, seats, winners, "triumphant")
    line = _(
        "In round {number} {name} went ahead for good, after being {n} behind.",
        number=rounds[turn - 1].number,
        name=names,
        n=-min(leads),
    )
    return Moment(_("The turning point"), line, seats, winners, "triumphant")


def _best_round(best: _Round, gain: int, winner: int, seats: Seats) -> Moment:
    line = _(
        "In round {number} {name} gained {n} points on the best of the rest.",
        number=best.number,
        name=name_of(seats, winner),
        n=gain,
    )
    return Moment(_("The best round"), line, seats, [winner], "triumphant")


def _long_meld(rounds: list[_Round]) -> Iterator[Moment]:
    """The last time that somebody laid down thirteen cards at once."""
    for each in reversed(rounds):
        if (meld := each.last_meld) and meld.kind in LONG:
            line = _("{name}, in round {number}", name=name_of(each.table, meld.seat), number=each.number)
            yield Moment(
                contract_name(meld.kind), line, each.table, [meld.seat], "triumphant", as_shown(meld)
            )
            return


def _caught(rounds: list[_Round]) -> Iterator[Moment]:
    worst = max(rounds, key=lambda each: max(each.ended.points), default=None)
    if worst and (points := max(worst.ended.points)) > 0:
        seat = worst.ended.points.index(points)
        line = _(
            "{name}, round {number}: +{n}", name=name_of(worst.table, seat), number=worst.number, n=points
        )
        yield Moment(
            _("The worst hand caught"), line, worst.table, [seat], "dismayed", worst.ended.hands[seat]
        )


def _most_closes(rounds: list[_Round]) -> Iterator[Moment]:
    closed = [(each.ended.closer, each.table) for each in rounds if each.ended.closer is not None]
    if most := did_most(closed):
        seat, table, times = most
        line = _(
            "{name} closed {n} of the {total} rounds.", name=name_of(table, seat), n=times, total=len(rounds)
        )
        yield Moment(_("The most closes"), line, table, [seat])


def _quickest(rounds: list[_Round], view: View) -> Iterator[Moment]:
    closed = [(each, each.ended.closer) for each in rounds if each.ended.closer is not None]
    if closed:
        quickest, seat = min(closed, key=lambda pair: pair[0].turns)
        line = ngettext(
            "{name} closed round {number} in one turn: {contract}.",
            "{name} closed round {number} in {n} turns: {contract}.",
            quickest.turns,
            name=name_of(quickest.table, seat),
            number=quickest.number,
            contract=contract_name(view.options.contracts[quickest.number - 1]).lower(),
        )
        yield Moment(_("The quickest close"), line, quickest.table, [seat])
