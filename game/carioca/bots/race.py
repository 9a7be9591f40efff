"""How `hard` plays a long contract, which closes the round at once and so is a plain race.

It reckons the chance that each player is done by each future turn, and from those what a hand is worth.
It races while the contract can be made: only when the round is about to end may it break up its hand.
"""

from math import fsum, prod

from game.bots import Thinking
from game.cards import JOKER, Card, Cards, in_order, without
from game.carioca.bots.circulation import TURNS, Circulation, Curve, complete
from game.carioca.bots.judge import Choice, best
from game.carioca.melds import PATTERNS, Pattern, following, follows, points
from game.carioca.moves import DRAW, TAKE, Discard, Open
from game.carioca.solver import legal_openings
from game.carioca.view import View

RACE = "race"
A_DRAW = 0.55  # Of a turn's chances, those that the stock gives; the rest are the discard's.
SETTLING = 6  # Turns after which the points in hand are halfway to those of a usual hand.
USUAL_CARD = 8  # Points.
SOON = TURNS.index(3)
ENDING = 0.5  # The chance of ending within that many turns at which a round is about to end.
LIKELY = 0.05  # A rival's pattern that is less likely than this is left out.
OFF_COURSE = 5  # Points: how much a move that gives up the race is marked down.
SURE: Curve = [1.0] * len(TURNS)


def _or_held(held: float, curve: Curve) -> Curve:
    return [held + (1 - held) * chance for chance in curve]


class Outlook:
    """A rival's chance of being done by each turn, and what a discard would add to it."""

    def __init__(self, cards: Circulation, seat: int) -> None:
        rival = cards.rivals[seat]
        self.joker = _or_held(rival.joker, cards.joker(seat)) if cards.wild else cards.joker(seat)
        self.wild = cards.wild
        self.ways = [
            (share, pattern, list(map(_or_held, holds, cards.coming(seat, pattern))))
            for share, pattern, holds in zip(rival.shares, rival.patterns, rival.holds, strict=True)
            if share >= LIKELY
        ]
        self.plain = [complete(ranks, self.joker) for _, _, ranks in self.ways]

    def done(self, gift: Card | None = None) -> Curve:
        curves = []
        for (share, pattern, ranks), plain in zip(self.ways, self.plain, strict=True):
            curve = plain
            if gift == JOKER and self.wild:
                curve = complete(ranks, SURE)
            elif gift and follows(gift, pattern):
                curve = complete([*ranks[: gift.rank - 1], *ranks[gift.rank :]], self.joker)
            # They are not done yet, whatever the chances said.
            curves.append([share * (chance - plain[0]) / max(1 - plain[0], 1e-9) for chance in curve])
        return [min(fsum(chances), 1) for chances in zip(*curves, strict=True)]


class Race:
    """Puts a worth on the moves of one view, as `Judge` does in the other contracts."""

    def __init__(self, view: View) -> None:
        self.view, self.cards = view, Circulation(view)
        self.patterns = PATTERNS[view.contract]
        self.outlooks: list[Outlook] = []
        self._coming: dict[tuple[Pattern, float], list[Curve]] = {}
        self._chances: dict[tuple[Pattern, Cards, bool, float], Curve] = {}

    def prize(self) -> float:
        return USUAL_CARD * 12 + self.view.options.closing_bonus

    def choices(self) -> Thinking[list[Choice]]:
        view = self.view
        if view.phase == "draw":
            return (yield from self._piles())
        if opening := next(legal_openings(view.hand, view.contract, view.options), None):
            return [Choice(self.prize(), Open(opening))]
        return (yield from self._discards(view.hand))

    def discarding(self, card: Card) -> Thinking[Choice]:
        return next(each for each in (yield from self._discards(self.view.hand)) if each.discard == card)

    def _study(self) -> Thinking[None]:
        for seat in list(self.cards.rivals)[len(self.outlooks) :]:
            self.outlooks.append(Outlook(self.cards, seat))
            yield

    def _piles(self) -> Thinking[list[Choice]]:
        view = self.view
        if not view.may_take or not view.stock_size:
            return [Choice(0, TAKE if view.may_take else DRAW)]
        offered = view.discard[0]
        hand = in_order((*view.hand, offered))
        closes = any(legal_openings(hand, view.contract, view.options))
        taking = best((yield from self._discards(hand)))
        drawing = Choice(self._worth(view.hand, taking.discard, A_DRAW), DRAW, taking.discard, RACE)
        if closes:
            return [Choice(self.prize(), TAKE), drawing]
        target = self.target(hand)
        worth = taking.worth
        if taking.discard == offered or not self._helps(offered, self.patterns):
            worth = min(worth, drawing.worth - 1)
        elif self._helps(offered, [target]):
            worth = max(worth, drawing.worth + 1)
        return [taking._replace(worth=worth, move=TAKE), drawing]

    def _helps(self, card: Card, patterns: list[Pattern]) -> bool:
        hand = self.view.hand
        return any(self._filled((*hand, card), each) > self._filled(hand, each) for each in patterns)

    def _filled(self, hand: Cards, pattern: Pattern) -> int:
        return len(following(hand, pattern)) + min(hand.count(JOKER), self.cards.wild)

    def target(self, hand: Cards) -> Pattern:
        """The pattern that the hand is likeliest to finish soon."""
        return max(self.patterns, key=lambda each: (fsum(self._chance(hand, each)), self._filled(hand, each)))

    def _discards(self, hand: Cards) -> Thinking[list[Choice]]:
        yield from self._study()
        target, choices = self.target(hand), []
        for card in dict.fromkeys(hand):
            choices.append(Choice(self._worth(without(hand, [card]), card), Discard(card), card, RACE))
            yield
        if self.ending():
            return choices
        filled = self._filled(hand, target)
        spare = [card for card in hand if self._filled(without(hand, [card]), target) == filled]
        if hand.count(JOKER) > self.cards.wild:
            spare = [JOKER]
        bar = max((each.worth for each in choices if each.discard in spare), default=self.prize()) - 1
        return [
            each if each.discard in spare else each._replace(worth=min(each.worth, bar)) for each in choices
        ]

    def ending(self) -> bool:
        """Whether the round is about to end."""
        if self.cards.turns_left <= TURNS[SOON]:
            return True
        return 1 - prod(1 - rival.done()[SOON] for rival in self.outlooks) > ENDING

    def _chance(self, hand: Cards, pattern: Pattern, head_start: float = 0) -> Curve:
        seat, held, wild = self.view.seat, following(hand, pattern), self.cards.wild and JOKER in hand
        key = pattern, held, bool(wild), head_start
        if key not in self._chances:
            if (pattern, head_start) not in self._coming:
                self._coming[pattern, head_start] = self.cards.coming(seat, pattern, head_start)
            ranks = {card.rank for card in held}
            gaps = [
                curve for rank, curve in enumerate(self._coming[pattern, head_start], 1) if rank not in ranks
            ]
            self._chances[key] = complete(gaps, SURE if wild else self.cards.joker(seat, head_start))
        return self._chances[key]

    def _worth(self, hand: Cards, discard: Card | None, head_start: float = 0) -> float:
        """Of ending the turn with this hand: the rivals' average less its own points."""
        chances = [self._chance(hand, pattern, head_start) for pattern in self.patterns]
        racing = [prod(1 - chance for chance in each) for each in zip(*chances, strict=True)]
        taker, *others = self.outlooks
        curves = [taker.done(discard), *(rival.done() for rival in others)]
        rivals_racing = [prod(1 - chance for chance in each) for each in zip(*curves, strict=True)]
        held, usual = points(hand, self.view.options), USUAL_CARD * len(hand)
        left_over = self.prize() * (len(others) / len(self.outlooks))  # The rivals' average if one closes.
        worth, mine, theirs = 0.0, 1.0, 1.0
        for turns, me, them in zip(TURNS, racing, rivals_racing, strict=True):
            caught = usual + (held - usual) * SETTLING / (SETTLING + turns)
            worth += (mine - me) * (theirs + them) / 2 * self.prize()
            worth += (theirs - them) * (mine + me) / 2 * (left_over - caught)
            mine, theirs = me, them
        return worth + mine * theirs * (usual - held) * SETTLING / (SETTLING + self.cards.turns_left)
