"""The chances of winning when a deal ends, from the scores, the piles and who deals.

They are worked out backwards from 40 under the options in force, for a game in which caídas, limpias
and cards come to both sides at their usual rates. Pairs here are (the side that leads, the dealer's).
"""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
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
from game.cuarenta.view import View

Pair = tuple[int, ...]

# The usual rates, rounded from games of `hard` against itself. The dealer's side answers every card, which
# counts for most in the last deal, when the cards can be told.
CAIDA, CAIDA_IN_LAST_DEAL = (0.10, 0.12), (0.04, 0.17)  # In a play, by side.
LIMPIA, CAIDA_Y_LIMPIA = 0.04, 0.015
OPENING_CAIDA_Y_LIMPIA = 0.33  # On the first card of a hand, which lies alone.
RONDA = 0.04  # In a hand of five.
CAPTURE_SIZES = {2: 0.7, 3: 0.21, 4: 0.06, 5: 0.03}
LEADS_SHARE, LEADS_SHARE_AT_THE_ENDS = 0.5, 0.41  # Of the captures.
MIDDLE = range(13, 35)  # The cards that are loose, between the first deal and the last.
STAY_BEHIND = (1, 1, 0.9, 0.7, 0.45, 0.2, 0.1)  # The chance that no capture follows, with n cards loose.

MOST_KNOWN = 10_000  # Values kept for another time.
COUNTS = [(side, paid) for side in (0, 1) for paid in (0, 2, *range(6, 28, 2))]  # Who gets how much.


class Outlook:
    """The value of a position between deals, for the side that leads: 1 is a chica won, -1 a chica lost."""

    def __init__(self, options: Options, players: int, zapatero_counts: bool) -> None:
        self._options, self._deal, self._zapatero_counts = options, HAND_SIZE * players, zapatero_counts
        self._counts: dict[Pair, Sequence[float]] = {}  # By piles, the chance of each of COUNTS.
        self._values: dict[Pair, list[Sequence[float]]] = {}  # By scores, cards to play, and each of COUNTS.
        self._fresh: dict[Pair, float] = {}  # By scores, before the shuffle.
        self._known: dict[tuple[Pair, Pair, int], float] = {}
        self._slopes: dict[tuple[Pair, Pair, int], tuple[float, float, float]] = {}
        self._rates = cache(self._work_out_rates)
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
        """`stock` is the number of cards still to be played."""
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
            if len(self._known) > MOST_KNOWN:
                self._known.clear()
            self._known[scores, piles, stock] = value
        return value

    def value_for(self, view: View) -> float:
        """For the view's own side, at any moment of a chica, from the scores and the piles alone."""
        if view.phase == "between":
            lead, piles, to_play = view.dealer % 2, (0, 0), len(DECK)
        else:
            lead, to_play = (view.dealer + 1) % 2, view.stock_size + sum(view.hand_sizes)
            piles = len(view.piles[lead]), len(view.piles[1 - lead])
        value = self.value((view.scores[lead], view.scores[1 - lead]), piles, to_play)
        return value if view.side == lead else -value

    def value_and_slopes(self, scores: Pair, piles: Pair, stock: int) -> tuple[float, float, float]:
        """The value before another deal, and what one more point and one more card would add to it."""
        known = self._slopes.get((scores, piles, stock))
        if known is None:
            value = self.value(scores, piles, stock)
            point = (self.value(raised(scores, 0, 2), piles, stock) - value) / 2
            ours, theirs = (self.value(scores, raised(piles, side, 1), stock) for side in (0, 1))
            if len(self._slopes) > MOST_KNOWN:
                self._slopes.clear()
            known = self._slopes[scores, piles, stock] = value, point, (ours - theirs) / 2
        return known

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
        leads_share = LEADS_SHARE if loose in MIDDLE else LEADS_SHARE_AT_THE_ENDS
        if final < 1:
            for (size, rate), side in product(CAPTURE_SIZES.items(), (0, 1)):
                share = leads_share if side == 0 else 1 - leads_share
                then, weight = self._counts[raised(piles, side, min(size, loose))], (1 - final) * rate * share
                chances = [chance + weight * more for chance, more in zip(chances, then, strict=True)]
        self._counts[piles] = array("d", chances)

    def _add_scores(self, scores: Pair) -> None:
        values = [self._after_count(scores, *count) for count in COUNTS]
        steps = self._values[scores] = [array("d", values)]
        after_two = [self._ahead(raised(scores, side, 2)) for side in (0, 1)]
        after_four = [self._ahead(raised(scores, side, 4)) for side in (0, 1)]
        for to_play in range(1, len(DECK) + 1):
            side = to_play % 2
            two, four = self._rates(scores[side], to_play)
            by_two, by_four = after_two[side][to_play - 1], after_four[side][to_play - 1]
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

    def _ahead(self, scores: Pair) -> Sequence[Sequence[float]]:
        return self._values.get(scores) or [[self._won(scores)] * len(COUNTS)] * len(DECK)

    def _work_out_rates(self, score: int, to_play: int) -> tuple[float, float]:
        """The chances of 2 and of 4 points for the seat to move, with so many cards still to be played."""
        side, played = to_play % 2, -to_play % self._deal
        options, rates = self._options, [0.0] * 5
        rates[points(options, score, False, True)] += LIMPIA
        if to_play == len(DECK) - 1:
            rates[points(options, score, True, True)] += OPENING_CAIDA_Y_LIMPIA
        elif played:
            rates[2] += CAIDA_IN_LAST_DEAL[side] if to_play <= 2 * HAND_SIZE else CAIDA[side]
            rates[points(options, score, True, True)] += CAIDA_Y_LIMPIA
        if played < self._deal // HAND_SIZE and score < scoring.RONDA_LIMIT:
            rates[options.ronda] += RONDA
        return rates[2], rates[4]


outlooks = lru_cache(maxsize=4)(Outlook)


def outlook_for(view: View) -> Outlook:
    """It is shared with other views under the same rules, and has to be prepared."""
    return outlooks(view.options, view.players, view.options.length == "mesa" and not any(view.chicas))
