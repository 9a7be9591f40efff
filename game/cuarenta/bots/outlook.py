"""The chances of winning when a deal ends, from the scores, the piles and who deals.

They are worked out backwards from 40 under the options in force, for a game in which caídas, limpias
and cards come to both sides at their usual rates. Pairs here are (the side that leads, the dealer's).
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import fsum
from operator import mul

from game.bots import Thinking
from game.cuarenta import scoring
from game.cuarenta.bots.board import points, raised
from game.cuarenta.captures import DECK
from game.cuarenta.options import Options
from game.cuarenta.scoring import GOAL
from game.cuarenta.state import HAND_SIZE

Pair = tuple[int, ...]

# The usual rates, rounded from games between steady players.
CAIDA, LIMPIA, CAIDA_Y_LIMPIA = 0.12, 0.03, 0.02  # In a play.
RONDA = 0.04  # In a hand of five.
CAPTURE_SIZES = {2: 0.7, 3: 0.21, 4: 0.06, 5: 0.03}
LEADS_SHARE = 0.48  # Of the captures.
STAY_BEHIND = (1, 1, 0.9, 0.7, 0.45, 0.2, 0.1)  # The chance that no capture follows, with n cards loose.

COUNTS = [(side, paid) for side in (0, 1) for paid in (0, 2, *range(6, 28, 2))]  # Who gets how much.


class Outlook:
    """The value of a position between deals, for the side that leads: 1 is a chica won, -1 a chica lost."""

    def __init__(self, options: Options, players: int, zapatero_counts: bool) -> None:
        self._options, self._deal, self._zapatero_counts = options, HAND_SIZE * players, zapatero_counts
        self._counts: dict[Pair, Sequence[float]] = {}  # By piles, the chance of each of COUNTS.
        self._values: dict[Pair, list[Sequence[float]]] = {}  # By scores, cards to play, and each of COUNTS.
        self._fresh: dict[Pair, float] = {}  # By scores, before the shuffle.
        self._known: dict[tuple[Pair, Pair, int], float] = {}
        # Piles and scores only grow, so each pair hangs on those with a larger total.
        cards, scores = range(len(DECK) + 1), range(0, GOAL, 2)
        self._piles_to_do = sorted(((a, b) for a in cards for b in cards[: len(cards) - a]), key=sum)
        pairs = list(product(scores, scores))
        # After a count that pays nothing, a pair hangs on its own mirror image, so it needs a second pass.
        again = [pair for pair in pairs if options.short_count == "tie" or max(pair) >= options.count_limit]
        self._scores_to_do = sorted(again + pairs, key=sum)

    def prepare(self) -> Thinking[None]:
        """Fill in the tables, going on from wherever an earlier call was cut short."""
        while self._piles_to_do:
            self._add_piles(self._piles_to_do.pop())
            if not len(self._piles_to_do) % 20:
                yield
        while self._scores_to_do:
            self._add_scores(self._scores_to_do.pop())
            if not len(self._scores_to_do) % 3:
                yield

    def value(self, scores: Pair, piles: Pair, stock: int) -> float:
        value = self._known.get((scores, piles, stock))
        if value is None:
            if max(scores) >= GOAL:
                return self._won(scores)
            even_scores = tuple(score - score % 2 for score in scores)  # An odd point never matters.
            values = self._values[even_scores][stock]
            if stock:
                value = fsum(map(mul, self._counts[piles], values))
            else:
                value = self._after_hand(even_scores, piles)
            if len(self._known) > 20_000:
                self._known.clear()
            self._known[scores, piles, stock] = value
        return value

    def _won(self, scores: Pair) -> float:
        winner = 0 if scores[0] >= GOAL else 1
        # Leaving the others zapateros in the first chica of a mesa is as good as winning two.
        chicas = 2 if self._zapatero_counts and scoring.is_zapatero(scores, winner) else 1
        return chicas if winner == 0 else -chicas

    def _count(self, piles: Pair) -> int:
        return COUNTS.index(scoring.count(self._options, piles, dealer=1))

    def _add_piles(self, piles: Pair) -> None:
        loose = len(DECK) - sum(piles)
        final = STAY_BEHIND[loose] if loose < len(STAY_BEHIND) else 0
        chances = [0.0] * len(COUNTS)
        chances[self._count(piles)] = final
        if final < 1:
            for (size, rate), side in product(CAPTURE_SIZES.items(), (0, 1)):
                share = LEADS_SHARE if side == 0 else 1 - LEADS_SHARE
                then, weight = self._counts[raised(piles, side, min(size, loose))], (1 - final) * rate * share
                chances = [chance + weight * more for chance, more in zip(chances, then, strict=True)]
        self._counts[piles] = array("d", chances)

    def _add_scores(self, scores: Pair) -> None:
        values = [self._after_count(scores, *count) for count in COUNTS]
        steps = self._values[scores] = [array("d", values)]
        for to_play in range(1, len(DECK) + 1):
            side = to_play % 2
            two, four = self._rates(scores[side], played=-to_play % self._deal)
            by_two, by_four = (self._ahead(raised(scores, side, paid), to_play - 1) for paid in (2, 4))
            none = 1 - two - four
            values = [none * a + two * b + four * c for a, b, c in zip(values, by_two, by_four, strict=True)]
            steps.append(array("d", values))
        self._fresh[scores] = fsum(map(mul, self._counts[0, 0], values))

    def _after_count(self, scores: Pair, side: int, paid: int) -> float:
        if scores[side] < self._options.count_limit:
            scores = raised(scores, side, paid)
        return self._next_hand(scores)

    def _after_hand(self, scores: Pair, piles: Pair) -> float:
        """With the falla, which is too rare to be worth foreseeing in earlier deals."""
        count = scoring.count_award(self._options, piles, 1, scores)
        falla = scoring.falla_award(self._options, piles, scores)
        scores = raised(scores, count.side, count.points)
        return self._next_hand(raised(scores, falla.side, falla.points) if falla else scores)

    def _next_hand(self, scores: Pair) -> float:
        # The deal passes. The entry is missing only in a first pass, which calls it even.
        return self._won(scores) if max(scores) >= GOAL else -self._fresh.get(scores[::-1], 0)

    def _ahead(self, scores: Pair, to_play: int) -> Sequence[float]:
        return self._values[scores][to_play] if scores in self._values else [self._won(scores)] * len(COUNTS)

    def _rates(self, score: int, played: int) -> tuple[float, float]:
        """The chances of 2 and of 4 points for a seat, when so many cards of the deal have been played."""
        options, rates = self._options, [0.0] * 5
        rates[points(options, score, False, True)] += LIMPIA
        if played:
            rates[2] += CAIDA
            rates[points(options, score, True, True)] += CAIDA_Y_LIMPIA
        if played < self._deal // HAND_SIZE and score < scoring.RONDA_LIMIT:
            rates[options.ronda] += RONDA
        return rates[2], rates[4]


outlook_for = lru_cache(maxsize=4)(Outlook)
