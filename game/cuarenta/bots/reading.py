"""What the other hands are likely to hold, going by their rondas and by how they have played this deal."""

from typing import NamedTuple

from game.bots import Thinking
from game.chance import Chance
from game.cuarenta.bots.board import Board, is_caida, points, raised, takes
from game.cuarenta.bots.ranks import ONE, Mask, Tally, copies, mask, rank_of, ronda_in, tally
from game.cuarenta.bots.steady import Steady, Weighed
from game.cuarenta.scoring import RONDA_LIMIT, WINNING_ROW, caidas_in_a_row
from game.cuarenta.state import HAND_SIZE
from game.cuarenta.view import View

TOLERANCE = 0.8  # A play that looks this many points worse than another is 16 times rarer.
EPSILON = 0.02  # The share of plays made for no reason at all, so that no hand is ever ruled out by one.
MISFIT = 0.02  # The weight of a hand that belies its ronda: the walk may cross it, but not stop there.
SWAPS = 4  # Tried between one world and the next, for each hidden hand.


class Seen(NamedTuple):
    """A play of this deal, and the board that it was made on."""

    board: Board
    rank: int
    taken: Mask


class World(NamedTuple):
    """One way in which the cards may lie."""

    hands: tuple[Tally, ...]
    rondas: tuple[int, ...]  # As in Board.
    seed: int  # Picks the noise in its players' choices.


def holds_no_secrets(view: View) -> bool:
    """In two players' last deal, every card not yet seen is in the other hand."""
    return view.players == 2 and not view.stock_size


def history(view: View) -> list[Seen]:
    """The latest play first. A match begun from a position may lack the earliest, or have them wrong."""
    board, seen = Board.of(view), list[Seen]()
    plays = view.plays[::-1][: HAND_SIZE * view.players - board.left]
    for play, earlier in zip(plays, (*plays[1:], None), strict=False):
        rank, taken = rank_of(play.card), mask(play.base + play.run + play.overlooked)
        table = board.table ^ (taken if taken else 1 << rank)
        side = play.seat % 2
        last = mask([earlier.card]) if earlier and not earlier.base else 0
        in_turn = play.seat == (board.turn - 1) % view.players
        if (
            not in_turn
            or copies(board.unplayed, rank) == 4
            or taken not in takes(table, rank, view.options.sums)
        ):
            break
        score = board.scores[side]
        paid = points(view.options, score, is_caida(rank, taken, last), taken == table) if taken else 0
        rows = tuple(caidas_in_a_row(view.plays[: -len(seen) - 1], each) for each in (0, 1))
        board = board._replace(
            rows=rows if view.options.four_caidas else (0, 0),
            turn=play.seat,
            left=board.left + 1,
            unplayed=board.unplayed + ONE[rank],
            table=table,
            last=last,
            scores=raised(board.scores, side, -min(paid, score)),
        )
        if max(board.rows) >= WINNING_ROW:
            break
        seen.append(Seen(board, rank, taken))
    return seen


class Reader:
    """Deals worlds as often as they are likely, by a Metropolis walk that swaps two unseen cards a step."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view, self._chance, self._steady = view, chance, Steady(view)
        seats, past = range(view.players), history(view)
        self._plays = [[seen for seen in past if seen.board.turn == seat] for seat in seats]
        self._played = [sum(ONE[seen.rank] for seen in plays) for plays in self._plays]
        self._likelihoods: list[dict[Tally, float]] = [{} for _ in seats]
        self._work = 0
        # The stock is one more holder, after the seats.
        self._cards = chance.shuffled(ONE[rank_of(card)] for card in view.unseen)
        self._holders = [seat for seat in seats if seat != view.seat for _ in range(view.hand_sizes[seat])]
        self._holders += [view.players] * view.stock_size
        self._hands = [0] * (view.players + 1)
        self._hands[view.seat] = tally(view.hand)
        for holder, card in zip(self._holders, self._cards, strict=True):
            self._hands[holder] += card
        self._hidden = sorted(set(self._holders) - {view.players})

    def worlds(self, wanted: int) -> Thinking[list[World]]:
        """At least one, and fewer than wanted only if few fit the rondas."""
        worlds: list[World] = []
        # The first steps only carry the walk away from where it stood.
        for step in range(-10, 20 + 5 * wanted):
            self._walk()
            if step >= 0 and all(self._fits(seat, self._hands[seat]) for seat in self._hidden):
                worlds.append(self._world())
                if len(worlds) == wanted:
                    break
            if self._work > 200:
                self._work = 0
                yield
        return worlds or [self._world()]

    def _world(self) -> World:
        hands = tuple(self._hands[:-1])
        if self._view.options.caida_en_ronda == "none":
            return World(hands, (0,) * len(hands), self._chance.below(1 << 16))
        rondas = (_ronda_mask(hand + played) for hand, played in zip(hands, self._played, strict=True))
        return World(hands, tuple(rondas), self._chance.below(1 << 16))

    def _walk(self) -> None:
        cards, holders, hands, likelihood = self._cards, self._holders, self._hands, self._likelihood
        random = self._chance.random
        held = len(cards) - self._view.stock_size
        swaps = SWAPS * len(self._hidden)
        self._work += 1 + swaps
        for _ in range(swaps):
            here, there = int(random() * held), int(random() * len(cards))
            one, other, change = holders[here], holders[there], cards[there] - cards[here]
            if one == other or not change:
                continue
            before = likelihood(one, hands[one]) * likelihood(other, hands[other])
            after = likelihood(one, hands[one] + change) * likelihood(other, hands[other] - change)
            if random() * before < after:
                hands[one] += change
                hands[other] -= change
                cards[here], cards[there] = cards[there], cards[here]

    def _likelihood(self, seat: int, hand: Tally) -> float:
        """The chance that a seat now left with this hand would have played as it did."""
        if seat == len(self._plays):
            return 1
        known = self._likelihoods[seat]
        if hand not in known:
            likelihood, held = 1 if self._fits(seat, hand) else MISFIT, hand
            for board, rank, taken in self._plays[seat]:
                held += ONE[rank]
                likelihood *= _chance_of(self._steady.weigh(board, held), rank, taken)
                self._work += 6
            known[hand] = likelihood
        return known[hand]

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


def _ronda_mask(hand: Tally) -> Mask:
    ronda = ronda_in(hand)
    return 0 if ronda is None else 1 << ronda


def _chance_of(plays: list[Weighed], rank: int, taken: int) -> float:
    """Plain arithmetic, unlike exp(), gives the same bits on every machine."""
    best, total, chosen = max(plays)[0], 0.0, 0.0
    for appeal, its_rank, its_taken in plays:
        rarity = 1 + (best - appeal) / TOLERANCE
        weight = 1 / (rarity * rarity * rarity * rarity)
        total += weight
        if its_rank == rank and its_taken == taken:
            chosen = weight
    return (1 - EPSILON) * chosen / total + EPSILON / len(plays)
