"""The characters: each is one of the three levels with a habit of its own. None of them errs by chance."""

from dataclasses import replace

from game.bots import Thinking
from game.cards import ACE, JACK, JOKER, Card
from game.carioca.bots.counting import mates
from game.carioca.bots.drafts import Plan
from game.carioca.bots.easy import Easy, finishes_a_meld
from game.carioca.bots.hard import Hard
from game.carioca.bots.judge import COLLECTING, Choice
from game.carioca.bots.laying import Lay, Laying, discardable, feeds, just_taken, layings
from game.carioca.bots.normal import Normal
from game.carioca.bots.tells import takes_near
from game.carioca.melds import naturals
from game.carioca.moves import TAKE, Add, Discard, Open, Swap
from game.carioca.options import ESCALERA, LONG
from game.carioca.view import View

FEW = 1  # Cards in hand, at which anybody looks at the whole table.
RELUCTANCE = 8  # Points that a move against the habit must gain, for a good player to make it.
TIDINESS = 3  # The same, for a habit that has its say in every turn.


class PictureLover(Easy):
    """Picks up jacks, queens and kings, and cannot bear to throw one."""

    def wants(self, view: View, card: Card) -> Thinking[bool]:
        useful = yield from super().wants(view, card)
        if card == JOKER or not _is_collecting(view):
            return useful
        if card.rank < JACK:  # A number is noticed only when the contract is in sight.
            return useful and self.plan(view, view.hand).missing <= 1
        return useful or any(0 < other.rank < JACK for other in self.plan(view, view.hand).spare)

    def spare(self, view: View) -> list[Card]:
        spare = super().spare(view)
        return [card for card in spare if card.rank < JACK] or spare


class Magpie(Normal):
    """Picks up any discard that goes with a card in hand, until only one card is lacking."""

    def wants(self, view: View, card: Card) -> Thinking[bool]:
        if (yield from super().wants(view, card)):
            return True
        # Not straight after another's take, or two of them could pass a card to and fro.
        if view.takes or not _is_collecting(view) or not mates(view, card, (*view.hand, card)):
            return False
        return self.plan(view, view.hand).missing > 1

    def spare(self, view: View) -> list[Card]:
        spare = super().spare(view)
        return [card for card in spare if card != just_taken(view)] or spare


class Homebody(Easy):
    """Overlooks the others' melds until the hand is nearly empty."""

    def wants(self, view: View, card: Card) -> Thinking[bool]:
        return super().wants(_at_home(view), card)

    def spare(self, view: View) -> list[Card]:
        return super().spare(_at_home(view))

    def lay(self, view: View) -> Thinking[Laying]:
        found = yield from layings(view, view.hand)
        if len(view.hand) <= FEW:
            return found[0]
        homely = (each for each in found if not any(is_abroad(view, move) for move in each.moves))
        return next(homely, found[0])


class Generous(Easy):
    """Throws what the next player can add, or else the highest spare card, whatever it goes with."""

    def throw(self, view: View) -> Card:
        gifts = feeds(view)
        return max(self.spare(view), key=lambda card: (card in gifts, card != just_taken(view), card.rank))


class JokerSaver(Normal):
    """Will not spend a joker on opening until somebody else has opened."""

    def lay(self, view: View) -> Thinking[Laying]:
        found = yield from layings(view, view.hand)
        if any(view.opened) or found[0].closes:
            return found[0]
        return next(each for each in found if not each.moves or not spends_a_joker(each.moves[0]))


class AceShy(Normal):
    """Gets rid of any ace that is not already in a meld, and is as slow to pick up as a beginner."""

    def wants(self, view: View, card: Card) -> Thinking[bool]:
        if not (yield from super().wants(view, card)):
            return False
        return card == JOKER or not _is_collecting(view) or finishes_a_meld(view, card)

    def spare(self, view: View) -> list[Card]:
        if not _is_collecting(view):
            return super().spare(view)
        return loose_aces(view, self.plan(view, view.hand)) or super().spare(view)


class Watchful(Normal):
    """Would break up a hand sooner than throw a card that the next player might ever add."""

    def spare(self, view: View) -> list[Card]:
        spare = super().spare(view)
        safe = [card for card in naturals(discardable(view, view.hand)) if not might_feed(view, card)]
        return [card for card in spare if not might_feed(view, card)] or safe or spare


class Echo(Normal):
    """Throws a rank that the next player has just thrown, taking it to be safe."""

    def spare(self, view: View) -> list[Card]:
        spare, gifts = super().spare(view), feeds(view)
        return [card for card in spare if echoes(view, card) and card not in gifts] or spare


class Tidy(Hard):
    """Clears out one suit at a time: throws the suit that it threw last, while it has one to spare."""

    def reconsider(self, view: View, choices: list[Choice]) -> list[Choice]:
        if view.phase != "play" or any(each.stage != COLLECTING for each in choices):
            return choices
        return [
            each._replace(worth=each.worth + TIDINESS)
            if each.discard and follows_suit(view, each.discard)
            else each
            for each in choices
        ]


class Secretive(Hard):
    """Dislikes showing what it collects, so it leaves a discard that finishes no meld."""

    def reconsider(self, view: View, choices: list[Choice]) -> list[Choice]:
        if view.phase != "draw" or len(choices) == 1 or not _is_collecting(view):
            return choices
        if view.discard[0] == JOKER or finishes_a_meld(view, view.discard[0]):
            return choices
        return [each for each in choices if each.move != TAKE or each.stage is None]


class Spoiler(Hard):
    """Sits on whatever goes with the cards that the next player picked up."""

    def reconsider(self, view: View, choices: list[Choice]) -> list[Choice]:
        return [
            each._replace(worth=each.worth - RELUCTANCE)
            if isinstance(each.move, Discard) and takes_near(view, each.move.card)
            else each
            for each in choices
        ]


def _is_collecting(view: View) -> bool:
    """A long contract needs every rank, and leaves no room for likes and dislikes."""
    return not view.opened[view.seat] and view.contract not in LONG


def _at_home(view: View) -> View:
    if len(view.hand) <= FEW:
        return view
    return replace(view, melds=tuple(meld for meld in view.melds if meld.seat == view.seat))


def is_abroad(view: View, move: Lay) -> bool:
    """Whether it goes into another player's meld."""
    if not isinstance(move, Add | Swap) or move.meld >= len(view.melds):
        return False
    return view.melds[move.meld].seat != view.seat


def spends_a_joker(move: Lay) -> bool:
    return isinstance(move, Open) and any(JOKER in meld for meld in move.melds)


def loose_aces(view: View, plan: Plan) -> list[Card]:
    """The aces in hand that are in no finished meld of the plan."""
    wild = min(view.hand.count(JOKER), 1)
    melded = [card for draft in plan.drafts if draft.gaps <= wild for card in draft.held]
    return [card for card in view.hand if card.rank == ACE and card not in melded]


def might_feed(view: View, card: Card) -> bool:
    """Whether the next player could add it now, or once an escalera of its suit has grown."""
    gifts = feeds(view)
    suits = [meld.meaning[0].suit for meld in view.melds if meld.kind == ESCALERA]
    return card in gifts or (bool(gifts) and card.suit in suits)


def follows_suit(view: View, card: Card) -> bool:
    """Whether it is of the suit of this seat's last discard."""
    thrown = [turn.discarded for turn in view.turns if turn.seat == view.seat and turn.discarded]
    return bool(thrown) and card != JOKER and card.suit == thrown[-1].suit


def echoes(view: View, card: Card) -> bool:
    """Whether the next player threw that rank in one of their last two turns."""
    taker = (view.seat + 1) % view.players
    thrown = [turn.discarded for turn in view.turns[-2 * view.players :] if turn.seat == taker]
    return any(other and other.rank == card.rank for other in thrown)
