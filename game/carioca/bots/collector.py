"""What a rival is collecting in a long contract, by Bayes' rule on what they took, passed and threw."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import fsum, prod

from game.cards import JOKER, PACK, Card
from game.carioca.bots.drafts import RANKS, room_for_jokers
from game.carioca.melds import PATTERNS, Pattern, follows
from game.carioca.view import View

REMEMBERED = 30  # Of their own turns. A clue that old has lost half its weight, as they may have switched.
STRAY_TAKE, STRAY_REFUSAL = 0.15, 0.1  # How likely each is, when it goes against their pattern.
KEPT = 0.9  # The chance that a card which missed the reshuffle is with the rival who collects it.
SEEN = 1.5  # The new cards that a turn shows a player, on both piles.


def complete(ranks: Iterable[float], joker: float) -> float:
    """From the chance of each rank and of a joker: that of them all, or of all but one and the joker."""
    whole, but_one = 1.0, 0.0
    for chance in ranks:
        whole, but_one = whole * chance, but_one * chance + whole * (1 - chance)
    return whole + joker * but_one


def _by_rank(chances: Mapping[Card, float], pattern: Pattern) -> list[float]:
    """For each rank, the product of the chances of the cards that could fill it."""
    return [prod(chances[Card(rank, suit)] for suit in pattern[rank - 1]) for rank in RANKS]


class Collector:
    """One rival: how likely each pattern is to be theirs, and which of its ranks they then hold."""

    def __init__(self, view: View, seat: int, unseen: Counter[Card], live: Counter[Card]) -> None:
        """`live` are the unseen cards that could be in the stock."""
        self.patterns, self._live = PATTERNS[view.contract], live
        self.turns = [turn for turn in view.turns if turn.seat == seat]
        # The cards of this stock, or of the deal before it, that they alone have looked at.
        self.drawn: float = view.hand_sizes[seat] + sum(not turn.took for turn in self.turns)
        if view.recycled:
            self.drawn = max(len(view.recycled) - view.stock_size, 0) / view.players
        not_drawn = 1 - self.drawn / (self.drawn + view.stock_size + 1)
        not_kept = 1 - (KEPT if len(self.patterns) > 1 else 1 / view.players)
        lacks: dict[Card, float] = {
            card: prod([not_drawn] * live[card] + [not_kept] * (unseen[card] - live[card]))
            for card in (*PACK, JOKER)
        }
        lacks |= dict.fromkeys(view.known[seat], 0)
        self._wild = room_for_jokers(view.contract, view.options)
        self.joker = 1 - lacks[JOKER] if self._wild else 0
        self.holds = {pattern: [1 - each for each in _by_rank(lacks, pattern)] for pattern in self.patterns}
        likelihoods = [self._update(pattern) for pattern in self.patterns]
        self.shares = [each / fsum(likelihoods) for each in likelihoods]

    def _update(self, pattern: Pattern) -> float:
        """Correct `holds` by their turns, and give the likelihood of those if this is their pattern."""
        holds, likelihood, turns = self.holds[pattern], 1.0, self.turns[-REMEMBERED:]
        for number, (_, offered, took, discarded) in enumerate(turns):
            age = len(turns) - number
            stale = age / (age + REMEMBERED)
            if took and offered and offered != JOKER and not follows(offered, pattern):
                likelihood *= STRAY_TAKE + stale * (1 - STRAY_TAKE)
            for refused in [discarded] if took else [discarded, offered]:
                if refused and follows(refused, pattern):  # Then they had that rank already.
                    held = holds[refused.rank - 1]
                    chance = held + (1 - held) * STRAY_REFUSAL
                    likelihood *= chance + stale * (1 - chance)
                    holds[refused.rank - 1] = held / chance
        return likelihood

    def _ways(self, card: Card) -> list[tuple[float, list[float]]]:
        shared = zip(self.shares, self.patterns, strict=True)
        return [(share, self.holds[pattern]) for share, pattern in shared if follows(card, pattern)]

    def collects(self, card: Card) -> float:
        """The chance that the card is of their pattern."""
        return fsum(share for share, _ in self._ways(card))

    def needs(self, card: Card) -> float:
        return fsum(share * (1 - holds[card.rank - 1]) for share, holds in self._ways(card))

    def closes_with(self, card: Card) -> float:
        """The chance that it is the last card that they lack."""
        chance = 0.0
        for share, holds in self._ways(card):
            with_it = complete([*holds[: card.rank - 1], *holds[card.rank :]], self.joker)
            chance += share * self._not_yet(holds, with_it)
        return chance

    def closes_within(self, turns: float) -> float:
        """The chance, in so many turns of their own."""
        drawn = min(turns / max(self._live.total(), 1), 1 / SEEN)
        away = {card: prod([1 - SEEN * drawn] * self._live[card], start=1.0) for card in PACK}
        joker = 1 - (1 - self.joker) * prod([1 - drawn] * self._live[JOKER]) if self._wild else 0
        chance = 0.0
        for share, (pattern, holds) in zip(self.shares, self.holds.items(), strict=True):
            then = [
                1 - (1 - held) * stays for held, stays in zip(holds, _by_rank(away, pattern), strict=True)
            ]
            chance += share * self._not_yet(holds, complete(then, joker))
        return chance

    def _not_yet(self, holds: list[float], chance: float) -> float:
        """A chance of a complete hand, given that theirs is not complete now, or they would have closed."""
        already = complete(holds, self.joker)
        return (chance - already) / (1.001 - already)
