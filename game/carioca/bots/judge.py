"""What each move is worth to `hard`, in points of the round: the rivals' average less its own.

Every way to end the turn is described by features, and a network trained by self-play puts a value on
them: one network for hands that are still collecting the contract, and one for hands that have it.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.bots import Hurry, Thinking, no_hurry
from game.cards import Card, Cards, in_order, without
from game.carioca.bots import weights, weights_chile
from game.carioca.bots.closing import Closing
from game.carioca.bots.futures import arrivals
from game.carioca.bots.laying import Laying, discardable, just_taken, layings, untouched, wanted_by
from game.carioca.bots.network import Features, Network
from game.carioca.bots.prospects import Prospects
from game.carioca.bots.reading import Reading
from game.carioca.bots.stakes import AVERAGE_CARD, thrift
from game.carioca.bots.tells import Tells
from game.carioca.melds import naturals, points
from game.carioca.moves import DRAW, TAKE, Discard
from game.carioca.options import ESCALERA, PRESETS, TRIO, kinds_of
from game.carioca.view import View
from game.moves import Move

WEIGHED = 10  # The lightest ways to lay down are valued.
# By the next player's cards: the points that feeding them must gain. Most networks saw few such moves.
FEEDING = {1: 15, 2: 6}
ONE_GO = 0.3  # The share of the one-go bonus that keeping an opening back earns, beyond what they learned.
COLLECTING, CLOSING = "collecting", "closing"
_LAID: Features = {"kept_back": 0, "points_kept_back": 0, "one_go_kept": 0, "hidden_outs": 0}


class Model(NamedTuple):
    """All that self-play has taught."""

    tells: Tells
    networks: dict[str, Network]  # By stage.
    # Trained at this very table, so it knows the cost of feeding, and of waiting without `same_turn`.
    specialist: bool = False


@cache
def trained_model(specialist: bool = False) -> Model:
    trained = weights_chile if specialist else weights
    networks = {COLLECTING: Network(trained.COLLECTING), CLOSING: Network(trained.CLOSING)}
    return Model(weights.TELLS, networks, specialist)


def model_for(view: View) -> Model:
    """Two players under Chile's house rules have networks of their own."""
    chile = replace(PRESETS["chile"], contracts=view.options.contracts)
    return trained_model(view.players == 2 and view.options == chile)


class Choice(NamedTuple):
    """A move, and the end of the turn that it leads to."""

    worth: float
    move: Move
    discard: Card | None = None
    stage: str | None = None  # None if it closes, or is forced.
    features: Features | None = None


def best(choices: list[Choice]) -> Choice:
    """Closing is best, whatever the networks say of the rest."""
    return max(choices, key=lambda choice: (choice.stage is None, choice.worth))


def _dawdles(view: View, laying: Laying) -> bool:
    """Whether it keeps a card that a trio would take. That gives nobody room, and no new meld needs it."""
    if view.options.new_melds or not view.opened[view.seat]:
        return False
    fitting = wanted_by(tuple(meld for meld in laying.melds if meld.kind == TRIO), view.options)
    # A joker may yet bridge a gap at the end of an escalera.
    idle = naturals(laying.hand) if ESCALERA in kinds_of(view.contract) else laying.hand
    return any(card in fitting for card in idle)


class Judge:
    """Puts a worth on the moves of one view."""

    def __init__(self, view: View, model: Model, hurry: Hurry = no_hurry, sample: int = 0) -> None:
        self.view, self.model, self.hurry, self.sample = view, model, hurry, sample
        self.reading = Reading(view, model.tells)
        self.fitting = wanted_by(view.melds, view.options)
        self.thrift = thrift(self.reading)

    def choices(self) -> Thinking[list[Choice]]:
        """The moves worth a thought: never none."""
        hand = self.view.hand
        if self.view.phase == "draw":
            return (yield from self._piles())
        choices = yield from self._layings(hand)
        if not choices:
            choices = yield from self._discards((yield from self._prospects(hand, hand)))
        # Where two discards are about as good, second thoughts could throw back the card just taken.
        taken = just_taken(self.view)
        return [each for each in choices if not taken or each.move != Discard(taken)] or choices

    def prize(self) -> float:
        return self.reading.prize()

    def discarding(self, card: Card) -> Thinking[Choice]:
        """Any discard, however poor, with nothing more laid down first."""
        view, move, kept = self.view, Discard(card), without(self.view.hand, [card])
        if view.opened[view.seat]:
            return self._holding(move, card, kept, untouched(view, kept))
        if held := (yield from self._holdings(move, card, kept)):
            return best(held)
        return self._collecting(move, card, card, (yield from self._prospects(view.hand, kept)))

    def _piles(self) -> Thinking[list[Choice]]:
        view = self.view
        if not view.may_take or not view.stock_size:
            return [Choice(0, TAKE if view.may_take else DRAW)]
        offered = view.discard[0]
        hand = in_order((*view.hand, offered))
        laid = yield from self._layings(hand)
        # A draw is valued by the hand as it is, and is taken to end in the same discard as a take.
        if laid and (held := (yield from self._holdings(DRAW, best(laid).discard or offered, view.hand))):
            taking, drawing = best(laid), best(held)
        else:
            prospects = yield from self._prospects(hand, hand)
            taking = best(laid or (yield from self._discards(prospects)))
            drawing = self._collecting(DRAW, taking.discard or offered, offered, prospects)
        if taking.discard == offered:  # To take a card and throw it back only wastes a turn.
            taking = taking._replace(worth=min(drawing.worth - 1, taking.worth))
        return [taking._replace(move=TAKE), drawing]

    def _prospects(self, hand: Cards, planned: Cards) -> Thinking[Prospects]:
        coming = yield from arrivals(self.reading, self.fitting, self.sample)
        prospects = Prospects(self.reading, coming, self.fitting, hand)
        yield from prospects.weigh(planned, self.hurry)
        return prospects

    def _discards(self, prospects: Prospects) -> Thinking[list[Choice]]:
        choices = []
        for card in discardable(self.view, prospects.hand):
            choices.append(self._collecting(Discard(card), card, card, prospects))
            yield
        return choices

    def _layings(self, hand: Cards) -> Thinking[list[Choice]]:
        """Nothing, if the hand has not opened and cannot."""
        found = yield from layings(self.view, hand, self.hurry)
        choices: list[Choice] = []
        for laying in found[:WEIGHED]:
            if laying is not found[0] and _dawdles(self.view, laying):
                continue
            if laying.opened and len(laying.hand) <= len(found[0].hand) + 2:
                choices += self._endings(laying, hand)
                yield
                if self.hurry():
                    break
        return choices

    def _endings(self, laying: Laying, hand: Cards) -> Iterator[Choice]:
        view = self.view
        if laying.closes:
            yield Choice(self.reading.prize(), laying.moves[0] if laying.moves else Discard(hand[0]))
            return
        closing = Closing(self.reading, laying.hand, laying.melds)
        waits = not view.opened[view.seat] and (view.options.same_turn or self.model.specialist)
        may_wait, hidden = discardable(view, hand) if waits else [], self._kept_back(hand, laying, closing)
        for card in discardable(view, laying.hand):
            own = closing.features(card)
            move = laying.moves[0] if laying.moves else Discard(card)
            yield self._valued(move, card, CLOSING, own | _LAID, closing.fitting)
            if card in may_wait and not own["none_stuck"]:
                yield self._valued(Discard(card), card, CLOSING, own | hidden, self.fitting)

    def _kept_back(self, hand: Cards, laying: Laying, closing: Closing) -> Features:
        if self.view.opened[self.view.seat]:
            return _LAID
        hidden = points(hand, self.view.options) - points(laying.hand, self.view.options)
        outs = tuple(card for card in closing.fitting if card not in self.fitting)
        return {
            "kept_back": 1,
            "points_kept_back": hidden / 80,
            "one_go_kept": self.reading.one_go / 30,
            "hidden_outs": 6 * self.reading.hidden_outs(outs),
        }

    def _holdings(self, move: Move, discard: Card, hand: Cards) -> Thinking[list[Choice]]:
        """A hand that is kept whole, by what it could lay down. Nothing, if it has not opened and cannot."""
        # Chile's openings are all of one size, so the lightest need not be the best.
        weighed = WEIGHED if self.model.specialist and not self.view.opened[self.view.seat] else 1
        found = (yield from layings(self.view, hand))[:weighed]
        return [self._holding(move, discard, hand, laying) for laying in found if laying.opened]

    def _holding(self, move: Move, discard: Card, hand: Cards, laying: Laying) -> Choice:
        closing = Closing(self.reading, laying.hand, laying.melds)
        own = closing.features(None) | self._kept_back(hand, laying, closing)
        return self._valued(move, discard, CLOSING, own, self.fitting)

    def _collecting(self, move: Move, discard: Card, lacking: Card, prospects: Prospects) -> Choice:
        choice = self._valued(move, discard, COLLECTING, prospects.features(lacking), self.fitting)
        cost, taking = self.reading.points, self.view.phase == "draw" and move != DRAW
        shed = cost[discard] - (cost[self.view.discard[0]] if taking else AVERAGE_CARD)
        return choice._replace(worth=choice.worth + self.thrift * shed)

    def _valued(self, move: Move, discard: Card, stage: str, own: Features, table: Cards) -> Choice:
        reading = self.reading
        features = reading.situation | reading.exposure(table) | reading.gift(discard, table)
        features |= {"draws": move == DRAW} | own
        worth = self.model.networks[stage].worth(features)
        if own.get("kept_back"):
            worth += ONE_GO * reading.one_go
        if features["gift_fits_now"] and not self.model.specialist:
            worth -= FEEDING.get(self.view.hand_sizes[reading.taker], 0)
        return Choice(worth, move, discard, stage, features)
