"""What the other hands are likely to hold, going by their rondas and by how they have played this deal."""

from abc import ABC, abstractmethod
from bisect import bisect
from dataclasses import replace
from math import comb
from typing import NamedTuple

from game.bots import Thinking
from game.chance import Chance
from game.cuarenta.bots.board import Board, is_caida, passed_by_seat, plays_of_deal, points, raised, takes
from game.cuarenta.bots.policy import Policy
from game.cuarenta.bots.ranks import ALL_RANKS, ONE, Mask, Tally, copies, mask, rank_of, ronda_in, tally
from game.cuarenta.bots.steady import Weighed
from game.cuarenta.scoring import RONDA_LIMIT, WINNING_ROW, caidas_in_a_row
from game.cuarenta.state import HAND_SIZE
from game.cuarenta.view import View

EPSILON = 0.02  # The share of plays made for no reason at all, so that no hand is ever ruled out by one.
MISFIT = 1e-6  # The weight of a hand that belies its ronda, which counts only if all of them do.
MISFIT_ON_A_WALK = 0.02  # The walk may cross such hands, but not stop there.
SWAPS = 4  # Tried between one world and the next, for each hidden hand.
SLICE = 200


class Seen(NamedTuple):
    """A play of this deal, and the board that it was made on."""

    board: Board
    rank: int
    taken: Mask


class World(NamedTuple):
    """One way in which the cards may lie."""

    hands: tuple[Tally, ...]
    rondas: tuple[Mask, ...]  # As in Board.
    seed: int  # Picks the noise in its players' choices.


def holds_no_secrets(view: View) -> bool:
    """In two players' last deal, every card not yet seen is in the other hand."""
    return view.players == 2 and not view.stock_size


def deduced_world(view: View) -> World:
    """The only world of a view that holds no secrets."""
    hands = tuple(tally(view.hand if seat == view.seat else view.unseen) for seat in (0, 1))
    played = [tally(play.card for play in plays_of_deal(view) if play.seat == seat) for seat in (0, 1)]
    return World(hands, _rondas(view, hands, played), 0)


def history(view: View) -> list[Seen]:
    """The latest play first. A match begun from a position may lack the earliest, or have them wrong."""
    board, seen, plays = Board.of(view), list[Seen](), plays_of_deal(view)
    while plays:
        play, plays = plays[-1], plays[:-1]
        rank, taken = rank_of(play.card), mask(play.base + play.run + play.overlooked)
        table = board.table ^ (taken if taken else 1 << rank)
        side = play.seat % 2
        last = mask([plays[-1].card]) if plays and not plays[-1].base else 0
        rows = board.rows
        if view.options.four_caidas:
            rows = tuple(caidas_in_a_row(view.plays[: -len(seen) - 1], each) for each in (0, 1))
        if (
            play.seat != (board.turn - 1) % view.players
            or copies(board.unplayed, rank) == 4
            or taken not in takes(table, rank, view.options.sums)
            or max(rows) >= WINNING_ROW
        ):
            break
        score = board.scores[side]
        paid = points(view.options, score, is_caida(rank, taken, last), taken == table) if taken else 0
        board = replace(
            board,
            turn=play.seat,
            left=board.left + 1,
            unplayed=board.unplayed + ONE[rank],
            table=table,
            last=last,
            scores=raised(board.scores, side, -min(paid, score)),
            rows=rows,
            passed=passed_by_seat(plays, view.players),
            finished=False,
        )
        seen.append(Seen(board, rank, taken))
    return seen


class Reader(ABC):
    """Deals worlds as often as they are likely."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view, self._chance, self._policy = view, chance, Policy(view)
        past = history(view)
        self._plays = [[seen for seen in past if seen.board.turn == seat] for seat in range(view.players)]
        self._played = [sum(ONE[seen.rank] for seen in plays) for plays in self._plays]
        self._work = 0

    @abstractmethod
    def worlds(self, wanted: int) -> Thinking[list[World]]:
        """At least one, and fewer than wanted only if few fit the rondas."""

    def _world(self, hands: tuple[Tally, ...]) -> World:
        return World(hands, _rondas(self._view, hands, self._played), self._chance.below(1 << 16))

    def _likelihood(self, seat: int, hand: Tally) -> float:
        """The chance that a seat now left with this hand would have played as it did."""
        likelihood = 1.0
        for board, rank, taken in self._plays[seat]:
            hand += ONE[rank]
            likelihood *= _chance_of(self._policy.weigh(board, hand), rank, taken, self._policy.temperature)
            self._work += 6
        return likelihood

    def _fits(self, seat: int, hand: Tally) -> bool:
        view = self._view
        if view.hand_sizes[seat] + len(self._plays[seat]) < HAND_SIZE:
            return True
        dealt = hand + self._played[seat]
        ronda = ronda_in(dealt)
        if ronda is None:
            return not view.announced[seat]
        if view.options.four_of_a_kind == "wins" and copies(dealt, ronda) == 4:
            return False
        return view.announced[seat] or view.scores[seat % 2] >= RONDA_LIMIT

    def _slice_is_over(self) -> bool:
        if self._work < SLICE:
            return False
        self._work = 0
        return True


class Census(Reader):
    """For one rival: weighs every hand that it can hold, and samples them systematically."""

    def __init__(self, view: View, chance: Chance) -> None:
        super().__init__(view, chance)
        self._rival, self._mine = 1 - view.seat, tally(view.hand)
        self._hands: list[Tally] = []
        self._cumulative: list[float] = []

    def worlds(self, wanted: int) -> Thinking[list[World]]:
        if not self._hands:
            yield from self._weigh_hands()
        step, offset, worlds = self._cumulative[-1] / wanted, self._chance.random(), []
        for number in range(wanted):
            hand = self._hands[bisect(self._cumulative, step * (number + offset), hi=len(self._hands) - 1)]
            worlds.append(self._world((self._mine, hand) if self._rival else (hand, self._mine)))
            if number % SLICE == SLICE - 1:
                yield
        return worlds

    def _weigh_hands(self) -> Thinking[None]:
        unseen = tally(self._view.unseen)
        # The sample is truest in the ranks that vary slowest, and our own ranks matter most.
        ranks = sorted(ALL_RANKS, key=lambda rank: not copies(self._mine, rank))
        hands = [(0, self._view.hand_sizes[self._rival], 1)]  # Each with the cards it lacks, and its ways.
        for rank in ranks:
            most = copies(unseen, rank)
            hands = [
                (hand + held * ONE[rank], lacks - held, ways * comb(most, held))
                for hand, lacks, ways in hands
                for held in range(min(most, lacks) + 1)
            ]
            yield
        total = 0.0
        for hand, lacks, ways in hands:
            if not lacks:
                total += ways * (
                    self._likelihood(self._rival, hand) if self._fits(self._rival, hand) else MISFIT
                )
                self._hands.append(hand)
                self._cumulative.append(total)
                self._work += 2
                if self._slice_is_over():
                    yield


class Walk(Reader):
    """For three hidden hands, too many to count: a Metropolis walk that swaps two unseen cards a step."""

    def __init__(self, view: View, chance: Chance) -> None:
        super().__init__(view, chance)
        seats = range(view.players)
        # The stock is one more holder, after the seats.
        self._cards = chance.shuffled(ONE[rank_of(card)] for card in view.unseen)
        self._holders = [seat for seat in seats if seat != view.seat for _ in range(view.hand_sizes[seat])]
        self._holders += [view.players] * view.stock_size
        self._hands = [0] * (view.players + 1)
        self._hands[view.seat] = tally(view.hand)
        for holder, card in zip(self._holders, self._cards, strict=True):
            self._hands[holder] += card
        self._hidden = sorted(set(self._holders) - {view.players})
        self._weights: list[dict[Tally, float]] = [{} for _ in seats]
        self._stock = view.players

    def worlds(self, wanted: int) -> Thinking[list[World]]:
        worlds: list[World] = []
        # The first steps only carry the walk away from where it stood.
        for step in range(-10, 20 + 5 * wanted):
            self._step()
            if step >= 0 and all(self._fits(seat, self._hands[seat]) for seat in self._hidden):
                worlds.append(self._world(tuple(self._hands[:-1])))
                if len(worlds) == wanted:
                    break
            if self._slice_is_over():
                yield
        return worlds if worlds else [self._world(tuple(self._hands[:-1]))]

    def _step(self) -> None:
        cards, holders, hands, weight = self._cards, self._holders, self._hands, self._weight
        random = self._chance.random
        held = len(cards) - self._view.stock_size
        swaps = SWAPS * len(self._hidden)
        self._work += 1 + swaps
        for _ in range(swaps):
            here, there = int(random() * held), int(random() * len(cards))
            one, other, change = holders[here], holders[there], cards[there] - cards[here]
            if one == other or not change:
                continue
            before, after = weight(one, hands[one]), weight(one, hands[one] + change)
            if other != self._stock:
                before *= weight(other, hands[other])
                after *= weight(other, hands[other] - change)
            if random() * before < after:
                hands[one] += change
                hands[other] -= change
                cards[here], cards[there] = cards[there], cards[here]

    def _weight(self, seat: int, hand: Tally) -> float:
        weight = self._weights[seat].get(hand)
        if weight is None:
            weight = self._likelihood(seat, hand) * (1 if self._fits(seat, hand) else MISFIT_ON_A_WALK)
            self._weights[seat][hand] = weight
        return weight


def reader_for(view: View, chance: Chance) -> Reader:
    return Census(view, chance) if view.players == 2 else Walk(view, chance)


def _rondas(view: View, hands: tuple[Tally, ...], played: list[Tally]) -> tuple[Mask, ...]:
    if view.options.caida_en_ronda == "none":
        return (0,) * len(hands)
    ranks = (ronda_in(hand + gone) for hand, gone in zip(hands, played, strict=True))
    return tuple(0 if rank is None else 1 << rank for rank in ranks)


def _chance_of(plays: list[Weighed], rank: int, taken: Mask, temperature: float) -> float:
    """A softmax, with (1 + x/16)^-16 for exp(-x): plain arithmetic gives the same bits on every machine."""
    best, total, chosen = max(plays)[0], 0.0, 0.0
    for appeal, its_rank, its_taken in plays:
        weight = 1 / (1 + (best - appeal) / temperature / 16)
        for _ in range(4):
            weight *= weight
        total += weight
        if its_rank == rank and its_taken == taken:
            chosen = weight
    return (1 - EPSILON) * chosen / total + EPSILON / len(plays)
