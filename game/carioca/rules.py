"""Carioca's rules: `apply` takes a state and a move to a new state and what happened."""

from typing import TypeVar

from game.cards import JOKER, Card, Cards, in_order, without
from game.carioca import melds
from game.carioca.events import (
    Added,
    Bonus,
    Discarded,
    Drew,
    JokerTaken,
    LaidDown,
    Rebuilt,
    RoundEnded,
    Took,
    TurnedUp,
)
from game.carioca.melds import Meld, deck_of
from game.carioca.moves import Add, Discard, Draw, NewMeld, Open, Swap, Take
from game.carioca.options import LONG, SIZES, TRIO, Options, cards_needed, kinds_of
from game.carioca.state import State, Trail, Turn
from game.chance import Chance, first_dealer
from game.events import Dealt, Event, Shuffled
from game.moves import Deal, IllegalMove, Move

T = TypeVar("T")
MOST_TAKES = 50
MOST_REBUILDS = 3


def start(options: Options, players: int, seed: int) -> tuple[State, list[Event]]:
    events: list[Event] = []
    return _new_round(options, seed, 1, first_dealer(seed, players), (0,) * players, (), events), events


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    events: list[Event] = []
    seat = state.turn or 0
    if isinstance(move, Swap) and not move.end and state.options.swapped_joker == "stays":
        raise IllegalMove("unreadable", "a swap names the end that the joker moves to: low or high")
    _check_phase(state.phase, move)
    match move:
        case Draw() | Take():
            state = _draw(state, seat, isinstance(move, Take), events)
        case Discard(card):
            state = _discard(state, seat, card, events)
        case Open(groups):
            state = _open(state, seat, groups, events)
        case NewMeld(cards):
            state = _meld(state, seat, cards, events)
        case Add() | Swap():
            state = _add(state, seat, move, events)
        case _:
            state = _new_round(
                state.options, state.seed, state.round + 1, seat, state.scores, state.sheet, events
            )
    if state.phase == "play" and not state.hands[seat]:
        state = _end_round(state, "closed", events)
    return state, events


def end_early(state: State) -> State:
    return state._replace(phase="over", turn=None)


def may_discard(card: Card, hand: Cards, contract: str, options: Options) -> bool:
    return card != JOKER or options.joker_discard or contract in LONG or set(hand) == {JOKER}


def may_take(opened: bool, stock_size: int, options: Options) -> bool:
    """Only a made-up position has an empty stock, but there too a turn must be able to begin."""
    return options.take_when_open or not opened or not stock_size


def one_go_bonus(contract: str, options: Options) -> int:
    """For opening and closing in one turn, where that is a feat."""
    return options.one_go_bonus if cards_needed(contract) < options.deal else 0


def contract_melds(seat: int, groups: tuple[Cards, ...], contract: str, options: Options) -> tuple[Meld, ...]:
    """The melds of an opening, if these are one."""
    wanted = kinds_of(contract)
    if len(groups) != len(wanted):
        raise IllegalMove("wrong_contract", f"an opening is the whole contract, {contract}, and no more")
    kinds = wanted if contract in LONG else map(melds.likely_kind, groups)
    laid = tuple(
        melds.make_meld(seat, kind, cards, options.wrap, long_jokers=options.long_jokers)
        for kind, cards in zip(kinds, groups, strict=True)
    )
    if sorted(meld.kind for meld in laid) != sorted(wanted):
        raise IllegalMove("wrong_contract", f"this round's contract is {contract}")
    if options.opening == "exact" and any(len(meld.cards) > SIZES[meld.kind] for meld in laid):
        raise IllegalMove("exact_opening", "one opens with trios of three and escaleras of four")
    if not options.twin_trios and melds.has_twins(meld.cards for meld in laid if meld.kind == TRIO):
        raise melds.refusal("twin_trios")
    return laid


def _check_phase(phase: str, move: Move) -> None:
    if isinstance(move, Deal):
        if phase != "between":
            raise IllegalMove("not_between", "the round is not over yet")
    elif phase == "between":
        raise IllegalMove("must_deal", "the round is over: deal the next")
    elif isinstance(move, Draw | Take):
        if phase != "draw":
            raise IllegalMove("already_drew", "one card is drawn each turn")
    elif phase == "draw":
        raise IllegalMove("draw_first", "a turn begins by drawing a card or taking the discard")


def _put(things: tuple[T, ...], place: int, thing: T) -> tuple[T, ...]:
    return (*things[:place], thing, *things[place + 1 :])


def _new_round(
    options: Options,
    seed: int,
    number: int,
    dealer: int,
    scores: tuple[int, ...],
    sheet: tuple[tuple[int, ...], ...],
    events: list[Event],
) -> State:
    players = len(scores)
    size = 12 if cards_needed(options.contracts[number - 1]) >= 12 else options.deal
    deck = tuple(Chance(seed, "carioca", number).shuffled(deck_of(options.packs)))
    packets = [in_order(deck[place * size : (place + 1) * size]) for place in range(players)]
    hands = tuple(packets[(seat - dealer - 1) % players] for seat in range(players))
    upcard, *stock = deck[players * size :]
    events += [Shuffled(dealer, number), Dealt(dealer, hands), TurnedUp(upcard)]
    return State(
        options,
        seed,
        round=number,
        phase="draw",
        dealer=dealer,
        turn=(dealer + 1) % players,
        hands=hands,
        opened=(False,) * players,
        melds=(),
        discard=(upcard,),
        stock=tuple(stock),
        scores=scores,
        sheet=sheet,
        known=((),) * players,
    )


def _draw(state: State, seat: int, take: bool, events: list[Event]) -> State:
    pile = state.discard if take else state.stock
    if not pile:
        raise IllegalMove("empty_pile", "that pile is empty")
    if take and not may_take(state.opened[seat], len(state.stock), state.options):
        raise IllegalMove("no_take", "one who has opened draws from the stock at this table")
    card = pile[0]
    events.append(Took(seat, card) if take else Drew(seat, card))
    return state._replace(
        phase="play",
        hands=_put(state.hands, seat, in_order((*state.hands[seat], card))),
        stock=state.stock if take else pile[1:],
        discard=pile[1:] if take else state.discard,
        known=_put(state.known, seat, (*state.known[seat], card)) if take else state.known,
        takes=state.takes + 1 if take else 0,
        trail=Trail(Turn(seat, state.discard[0] if state.discard else None, take), state.trail),
    )


def _part_with(state: State, seat: int, cards: Cards) -> State:
    try:
        hand = without(state.hands[seat], cards)
    except ValueError:
        raise IllegalMove("not_in_hand", "the hand does not hold those cards") from None
    known = list(state.known[seat])
    for card in cards:
        if card in known:
            known.remove(card)
    return state._replace(hands=_put(state.hands, seat, hand), known=_put(state.known, seat, tuple(known)))


def _open(state: State, seat: int, groups: tuple[Cards, ...], events: list[Event]) -> State:
    if state.opened[seat]:
        raise IllegalMove("already_opened", "one opens once a round")
    state = _part_with(state, seat, tuple(card for group in groups for card in group))
    laid = contract_melds(seat, groups, state.contract, state.options)
    events.append(LaidDown(seat, len(state.melds), laid, opening=True))
    return state._replace(melds=state.melds + laid, opened=_put(state.opened, seat, True), just_opened=True)


def _check_may_lay(state: State, seat: int) -> None:
    if not state.opened[seat]:
        raise IllegalMove("open_first", "the contract must be laid down first")
    if state.just_opened and not state.options.same_turn:
        raise IllegalMove("not_this_turn", "nothing more is laid down in the turn of opening")


def _meld(state: State, seat: int, cards: Cards, events: list[Event]) -> State:
    if not state.options.new_melds:
        raise IllegalMove("no_new_melds", "there are no melds beyond the contract at this table")
    _check_may_lay(state, seat)
    state = _part_with(state, seat, cards)
    meld = melds.make_meld(seat, melds.likely_kind(cards), cards, state.options.wrap)
    events.append(LaidDown(seat, len(state.melds), (meld,), opening=False))
    return state._replace(melds=(*state.melds, meld))


def _add(state: State, seat: int, move: Add | Swap, events: list[Event]) -> State:
    _check_may_lay(state, seat)
    if move.meld >= len(state.melds):
        raise IllegalMove("no_such_meld", f"there is no meld {move.meld}")
    state = _part_with(state, seat, (move.card,))
    swap = isinstance(move, Swap)
    meld = (melds.swapped if swap else melds.added)(
        state.melds[move.meld], move.card, move.end, state.options
    )
    events.append(Added(seat, move.card, move.meld, meld, swap))
    if swap and state.options.swapped_joker == "hand":
        events.append(JokerTaken(seat, move.meld))
        state = state._replace(
            hands=_put(state.hands, seat, in_order((*state.hands[seat], JOKER))),
            known=_put(state.known, seat, (*state.known[seat], JOKER)),
        )
    return state._replace(melds=_put(state.melds, move.meld, meld))


def _discard(state: State, seat: int, card: Card, events: list[Event]) -> State:
    hand, trail = state.hands[seat], state.trail
    state = _part_with(state, seat, (card,))
    if not may_discard(card, hand, state.contract, state.options):
        raise IllegalMove("joker_discard", "a joker is discarded only when there is nothing else")
    events.append(Discarded(seat, card))
    if trail and trail.last.seat == seat:
        trail = Trail(trail.last._replace(discarded=card), trail.earlier)
    state = state._replace(
        phase="draw",
        turn=(seat + 1) % state.players,
        discard=(card, *state.discard),
        trail=trail,
    )
    if not state.hands[seat]:
        return _end_round(state, "closed", events)
    state = state._replace(just_opened=False)
    if _is_dead(state):
        return _end_round(state, "dead_table", events)
    if state.takes >= MOST_TAKES:
        return _end_round(state, "no_draws", events)
    if state.stock:
        return state
    if state.rebuilds < MOST_REBUILDS:
        return _rebuild(state, events)
    return _end_round(state, "no_stock", events)


def _is_dead(state: State) -> bool:
    if not all(state.opened) or (state.options.new_melds and max(map(len, state.hands)) > 1):
        return False
    laid = [card for meld in state.melds for card in meld.cards]
    wanted = (fit.card for meld in state.melds for fit in melds.fits(meld, state.options))
    deck = deck_of(state.options.packs)
    return all(laid.count(card) == deck.count(card) for card in wanted)


def _rebuild(state: State, events: list[Event]) -> State:
    recycled, rebuilds = in_order(state.discard[1:]), state.rebuilds + 1
    events.append(Rebuilt(len(recycled)))
    stock = tuple(Chance(state.seed, "carioca", state.round, rebuilds).shuffled(recycled))
    return state._replace(stock=stock, discard=state.discard[:1], rebuilds=rebuilds, recycled=recycled)


def _bonuses(state: State, closer: int) -> list[Bonus]:
    earned = {"closing": state.options.closing_bonus}
    if state.just_opened:
        earned["one_go"] = one_go_bonus(state.contract, state.options)
    return [Bonus(closer, kind, points) for kind, points in earned.items() if points]


def _end_round(state: State, ending: str, events: list[Event]) -> State:
    points = tuple(melds.points(hand, state.options) for hand in state.hands)
    closer = state.hands.index(()) if ending == "closed" else None
    if closer is not None:
        bonuses = _bonuses(state, closer)
        events += bonuses
        points = _put(points, closer, -sum(bonus.points for bonus in bonuses))
    events.append(RoundEnded(ending, closer, state.hands, points))
    last = state.round == len(state.options.contracts)
    state = state._replace(
        phase="over" if last else "between",
        turn=None if last else (state.dealer + 1) % state.players,
        scores=tuple(map(sum, zip(state.scores, points, strict=True))),
        sheet=(*state.sheet, points),
        just_opened=False,
        ending=ending,
    )
    if state.outcome:
        events.append(state.outcome)
    return state
