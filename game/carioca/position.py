"""A state of Carioca as JSON-ready data, and back."""

from typing import Any

from game import data
from game.cards import in_order, write_cards
from game.carioca.melds import Meld, deck_of, fault, likely_kind, make_meld
from game.carioca.options import LONG, Options
from game.carioca.rules import MOST_REBUILDS
from game.carioca.state import State, Trail, Turn
from game.data import Fields, list_of, nullable, number, require

ENDINGS = ("closed", "dead_table", "no_draws", "no_stock")


def write(state: State) -> dict[str, Any]:
    return {
        "phase": state.phase,
        "dealer": state.dealer,
        "turn": state.turn,
        "round": state.round,
        "hands": list(map(write_cards, state.hands)),
        "opened": list(state.opened),
        "melds": [{"seat": meld.seat, "cards": write_cards(meld.cards)} for meld in state.melds],
        "discard": write_cards(state.discard),
        "stock": write_cards(state.stock),
        "scores": list(state.scores),
        "sheet": list(map(list, state.sheet)),
        "just_opened": state.just_opened,
        "takes": state.takes,
        "rebuilds": state.rebuilds,
        "recycled": write_cards(state.recycled),
        "ending": state.ending,
        "known": list(map(write_cards, state.known)),
        "turns": [
            {"seat": seat, "offered": offered and str(offered), "took": took, "discarded": card and str(card)}
            for seat, offered, took, card in state.turns
        ],
    }


def read(position: Fields, options: Options, seed: int) -> State:
    hands = tuple(map(in_order, position.get("hands", list_of(data.cards))))
    players = len(hands)
    require(2 <= players <= 6, "hands: there must be two to six")
    seat, maybe_card = number(0, players - 1), nullable(data.card)
    score = number(-data.LARGEST)  # A bonus can take it below zero.
    round_number = position.get("round", number(1, len(options.contracts)), 1)
    contract = options.contracts[round_number - 1]

    def meld(value: object) -> Meld:
        cards = Fields(value).get("cards", data.cards)
        whole = contract in LONG and not fault(contract, cards, options.wrap, long_jokers=options.long_jokers)
        kind = contract if whole else likely_kind(cards)
        return make_meld(
            Fields(value).get("seat", seat), kind, cards, options.wrap, options.jokers, options.long_jokers
        )

    def turn(value: object) -> Turn:
        seen = Fields(value)
        offered, discarded = (seen.get(key, maybe_card, None) for key in ("offered", "discarded"))
        return Turn(seen.get("seat", seat), offered, seen.get("took", data.flag), discarded)

    trail = None
    for past in position.get("turns", list_of(turn), ()):
        trail = Trail(past, trail)
    melds = position.get("melds", list_of(meld), ())
    discard, stock = position.get("discard", data.cards, ()), position.get("stock", data.cards, ())
    state = State(
        options,
        seed,
        round=round_number,
        phase=position.get("phase", data.word("draw", "play", "between", "over"), "draw"),
        dealer=position.get("dealer", seat),
        turn=position.get("turn", nullable(seat), None),
        hands=hands,
        opened=position.get("opened", list_of(data.flag, players), (False,) * players),
        melds=melds,
        discard=discard,
        stock=stock
        + data.unnamed(deck_of(options.packs), (*hands, *(each.cards for each in melds), discard, stock)),
        scores=position.get("scores", list_of(score, players), (0,) * players),
        sheet=position.get("sheet", list_of(list_of(score, players)), ()),
        known=position.get("known", list_of(data.cards, players), ((),) * players),
        trail=trail,
        just_opened=position.get("just_opened", data.flag, False),
        takes=position.get("takes", number(), 0),
        rebuilds=position.get("rebuilds", number(0, MOST_REBUILDS), 0),
        recycled=position.get("recycled", data.cards, ()),
        ending=position.get("ending", nullable(data.word(*ENDINGS)), None),
    )
    _check(state)
    return state


def _check(state: State) -> None:
    played = state.round - 1 if state.phase in ("draw", "play") else state.round
    require(len(state.sheet) <= played, "it has more rounds than were played", "sheet")
    if state.phase == "over":
        require(state.turn is None, "nobody moves when the match is over", "turn")
    elif state.phase == "between":
        require(
            state.turn == (state.dealer + 1) % state.players, "between rounds it is the next dealer's", "turn"
        )
        require(state.round < len(state.options.contracts), "no round is left to deal", "phase")
    else:
        require(state.turn is not None, "somebody must be to move", "turn")
        require(all(state.hands), "an empty one would have ended the round", "hands")
        require(state.phase == "play" or state.stock or state.discard, "there is nothing to draw", "stock")
