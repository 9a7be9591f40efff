"""Where the cards of a long contract are, and how soon each may reach a player.

Such a round often outlasts the stock, so cards are followed through its rebuilds. In each pass through
the stock a card reaches a player if they draw it, or if the player before them draws it and lets it go.
"""

from collections import Counter
from math import fsum, prod

from game.cards import JOKER, PACK, Card
from game.carioca.bots.drafts import RANKS, room_for_jokers
from game.carioca.bots.laying import unseen
from game.carioca.melds import PATTERNS, Pattern, follows
from game.carioca.rules import MOST_REBUILDS
from game.carioca.view import View

TURNS = (
    0,
    1,
    2,
    3,
    5,
    8,
    12,
    18,
    27,
    40,
    60,
    90,
    140,
)  # From now: the moments at which chances are reckoned.
DRAWS = 0.85  # The share of turns that begin at the stock.
MEMORY = 0.97  # What a clue to a rival's pattern keeps of its weight with each of their turns.
STRAY_TAKE, STRAY_PASS, STRAY_THROW = 0.15, 0.1, 0.1  # How likely each is, against a player's own interest.

Curve = list[float]  # A chance at each of TURNS.


def complete(ranks: list[Curve], joker: Curve) -> Curve:
    """The chance of having every rank, or all but one and a joker."""
    curve = []
    for wild, *chances in zip(joker, *ranks, strict=True):
        whole, but_one = 1.0, 0.0
        for chance in chances:
            whole, but_one = whole * chance, but_one * chance + whole * (1 - chance)
        curve.append(whole + wild * but_one)
    return curve


class Collector:
    """What a rival is likely to be collecting, and to hold of it."""

    def __init__(self, view: View, seat: int, hidden: dict[Card, float]) -> None:
        """`hidden` is the chance that they have come by each card unseen."""
        self.patterns = PATTERNS[view.contract]
        self.holds = [self._holds(pattern, hidden) for pattern in self.patterns]  # By pattern and rank.
        self.joker = 1.0 if JOKER in view.known[seat] else hidden[JOKER]
        weights = [self._weigh(view, seat, *each) for each in zip(self.patterns, self.holds, strict=True)]
        self.shares = [weight / fsum(weights) for weight in weights]

    @staticmethod
    def _holds(pattern: Pattern, hidden: dict[Card, float]) -> list[float]:
        return [1 - prod(1 - hidden[Card(rank, suit)] for suit in pattern[rank - 1]) for rank in RANKS]

    @staticmethod
    def _weigh(view: View, seat: int, pattern: Pattern, holds: list[float]) -> float:
        """The likelihood of their turns if this is their pattern. It corrects `holds` by them too."""
        turns, weight = [turn for turn in view.turns if turn.seat == seat], 1.0
        for number, turn in enumerate(turns):
            doubt = (len(turns) - number) / (len(turns) - number + 60)  # They may have changed their mind.
            refused = [turn.discarded]
            if not turn.took:
                refused.append(turn.offered)
            elif turn.offered and turn.offered != JOKER and not follows(turn.offered, pattern):
                weight *= STRAY_TAKE + doubt * (1 - STRAY_TAKE)
            for card in refused:
                if card and follows(card, pattern):  # Then they had that rank already.
                    held = holds[card.rank - 1]
                    likelihood = held + (1 - held) * STRAY_THROW
                    weight *= likelihood + doubt * (1 - likelihood)
                    holds[card.rank - 1] = held / likelihood
        for card in view.known[seat]:
            if follows(card, pattern):
                holds[card.rank - 1] = 1
        return weight

    def collects(self, card: Card) -> float:
        """The chance that the card is of their pattern."""
        return fsum(
            share for share, each in zip(self.shares, self.patterns, strict=True) if follows(card, each)
        )

    def needs(self, card: Card) -> float:
        if card == JOKER:
            return 1 - self.joker
        return fsum(
            share * (1 - holds[card.rank - 1])
            for share, pattern, holds in zip(self.shares, self.patterns, self.holds, strict=True)
            if follows(card, pattern)
        )


class Circulation:
    """The cards outside one seat's hand, and the rivals who are after them."""

    def __init__(self, view: View) -> None:
        self.view, self.unseen = view, unseen(view)
        self.wild = room_for_jokers(view.contract, view.options)
        self.buried = Counter(view.discard[1:] if view.phase == "draw" else view.discard)
        self.recycled = self.unseen & Counter(view.recycled) if view.recycled else self.unseen
        seats = [(view.seat + step) % view.players for step in range(1, view.players)]
        self.seen = {seat: self._seen_by(seat) for seat in seats}
        self.rivals = {seat: Collector(view, seat, self._hidden(seat)) for seat in seats}
        self.cards = (*PACK, JOKER) if self.wild else PACK
        self.needs = {
            seat: {card: each.needs(card) for card in self.cards} for seat, each in self.rivals.items()
        }
        pace = view.players * DRAWS
        self.first_pass = max(view.stock_size, 1) / pace
        self.later_pass = (view.stock_size + len(view.discard) + 1) / pace
        self.turns_left = self.first_pass + self.later_pass * (MOST_REBUILDS - view.rebuilds)

    def _seen_by(self, seat: int) -> float:
        """The cards from the present stock, or the deal before it, that only this rival has looked at."""
        view = self.view
        if view.recycled:
            return max(len(view.recycled) - view.stock_size, 0) / view.players
        return view.hand_sizes[seat] + sum(turn.seat == seat and not turn.took for turn in view.turns)

    def _hidden(self, seat: int) -> dict[Card, float]:
        """For each card, the chance that a rival who wants it has an unseen copy."""
        drawn = self.seen[seat] / max(self.seen[seat] + self.view.stock_size, 1)
        # A copy that was not shuffled into the stock has been in some hand all along.
        kept = 1 / (self.view.players - 1) if len(PATTERNS[self.view.contract]) == 1 else 0.9
        return {
            card: 1
            - prod([1 - drawn] * self.recycled[card] + [1 - kept] * (self.unseen[card] - self.recycled[card]))
            for card in (*PACK, JOKER)
        }

    def arrival(self, seat: int, card: Card, head_start: float = 0) -> Curve:
        """The chance that a copy of the card reaches a seat that lacks it."""
        view, others = self.view, [other for other in self.rivals if other != seat]
        needs = {other: self.needs[other][card] for other in others}
        giver = (seat - 1) % view.players
        offered = 0 if card == JOKER else 1 - needs.get(giver, GUARDED)
        reaches = (1 + offered) / view.players
        stays = max(1 - reaches - 2 * fsum(needs.values()) / view.players, 0)
        # The chance that an unseen copy is loose, and not kept by somebody else.
        kept = fsum(
            self.seen[other] * (1 if card == JOKER else self.rivals[other].collects(card)) for other in others
        )
        loose = (view.stock_size + 1) / (view.stock_size + 1 + kept * KEPT)
        curve = []
        for turns in TURNS:
            first, later = self._passes(turns + head_start, reaches, stays)
            missed = [1 - loose * (first + stays * later)] * self.recycled[card] + [1 - later] * self.buried[
                card
            ]
            curve.append(1 - prod(missed))
        return curve

    def _passes(self, turns: float, reaches: float, stays: float) -> tuple[float, float]:
        """A copy's chance of coming in this pass through the stock, and in later ones if still loose."""
        first = reaches * min(turns / self.first_pass, 1)
        passes, later, loose = (turns - self.first_pass) / self.later_pass, 0.0, 1.0
        for done in range(MOST_REBUILDS - self.view.rebuilds):
            if passes > done:
                later += loose * reaches * min(passes - done, 1)
                loose *= stays
        return first, later

    def coming(self, seat: int, pattern: Pattern, head_start: float = 0) -> list[Curve]:
        """By rank, the chance that a card of the pattern reaches the seat."""
        ranks: list[Curve] = []
        for rank in RANKS:
            curves = [self.arrival(seat, Card(rank, suit), head_start) for suit in pattern[rank - 1]]
            ranks.append([1 - prod(1 - chance for chance in each) for each in zip(*curves, strict=True)])
        return ranks

    def joker(self, seat: int, head_start: float = 0) -> Curve:
        return self.arrival(seat, JOKER, head_start) if self.wild else [0.0] * len(TURNS)


GUARDED = 0.3
KEPT = 0.7
