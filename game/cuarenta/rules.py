"""Cuarenta's rules: `apply` takes a state and a move to a new state and what happened."""

from collections import Counter
from collections.abc import Iterable

from game.cards import Card, Cards, in_order, without
from game.chance import Chance, first_dealer
from game.cuarenta import scoring
from game.cuarenta.captures import DECK, captures
from game.cuarenta.events import Award, ChicaWon, Counted, FourShown, Played
from game.cuarenta.moves import Play
from game.cuarenta.options import Options
from game.cuarenta.state import HAND_SIZE, State
from game.events import Dealt, Event, Shuffled
from game.moves import IllegalMove, Move


def start(options: Options, players: int, seed: int) -> tuple[State, list[Event]]:
    events: list[Event] = []
    return _new_hand(options, seed, 1, players, first_dealer(seed, players), (0, 0), (0, 0), events), events


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    events: list[Event] = []
    if isinstance(move, Play):
        if state.phase != "play":
            raise IllegalMove("must_deal", "the hand is over: deal the next")
        return _play(state, move, events), events
    if state.phase != "between":
        raise IllegalMove("not_between", "the hand is not over yet")
    dealer = (state.dealer + 1) % state.players
    scores = state.scores if state.winner is None else (0, 0)
    number = state.number + 1
    return _new_hand(
        state.options, state.seed, number, state.players, dealer, scores, state.chicas, events
    ), events


def judge(
    options: Options, seat: int, hand: Cards, table: Cards, play: Play, last: Card | None = None
) -> Played:
    """What the play does, if it is legal. It needs nothing that the player cannot see."""
    if play.card not in hand:
        raise IllegalMove("not_in_hand", f"{play.card} is not in the hand")
    possible = captures(play.card, table, options.sums)
    if not play.taken:
        if possible:
            raise IllegalMove("must_capture", f"{play.card} can capture, so it must")
        return Played(seat, play.card)
    if len(set(play.taken).intersection(table)) != len(play.taken):
        raise IllegalMove("not_on_table", "only cards on the table can be taken, each once")
    for base, run in possible:
        picked = play.taken[len(base) :]
        if play.taken == base + run[: len(picked)]:
            if picked != run and options.runs == "automatic":
                raise IllegalMove("run_incomplete", "a capture takes the whole run")
            return Played(seat, play.card, base, picked, run[len(picked) :], caida=base == (last,))
    low = tuple(card for card in play.taken if card.rank <= play.card.rank)
    if any(low == capture.base for capture in possible):
        raise IllegalMove("run_broken", "a run goes up from the played card and stops at the first gap")
    if len(low) > 2 and sum(card.rank for card in low) == play.card.rank <= 7:
        raise IllegalMove("pairs_only", "at this table a sum is of two cards")
    raise IllegalMove("no_capture", "a card takes one match or one sum")


def _play(state: State, play: Play, events: list[Event]) -> State:
    assert state.turn is not None
    seat, players = state.turn, state.players
    played = judge(state.options, seat, state.hands[seat], state.table, play, state.last)
    events.append(played)
    hands = list(state.hands)
    hands[seat] = without(hands[seat], (play.card,))
    piles = list(state.piles)
    if played.base:
        table = without(state.table, play.taken + played.overlooked)
        piles[seat % 2] += (play.card, *play.taken)
        piles[1 - seat % 2] += played.overlooked
    else:
        table = in_order((*state.table, play.card))
    caida = played.caida
    limpia = not table and not played.overlooked
    state = state._replace(
        hands=tuple(hands),
        table=table,
        last=None if played.base else play.card,
        piles=tuple(piles),
        plays=(*state.plays, played),
        turn=(seat + 1) % players,
    )
    if caida or limpia:
        on_ronda = caida and state.rondas[seat - 1] == play.card.rank
        if on_ronda and state.options.caida_en_ronda == "ten":
            state = state._replace(claims=(*state.claims, seat))
        awards = scoring.play_awards(state.options, seat, state.scores[seat % 2], caida, limpia, on_ronda)
        state = _pay(state, awards, events)
    if state.winner is None and scoring.wins_by_caidas(state.options, state.plays, seat % 2):
        return _win(state, seat % 2, "four_caidas", events)
    if state.phase != "play" or any(hands):
        return state
    return _deal(state, events) if state.stock else _end_hand(state, events)


def _new_hand(
    options: Options,
    seed: int,
    number: int,
    players: int,
    dealer: int,
    scores: tuple[int, ...],
    chicas: tuple[int, ...],
    events: list[Event],
) -> State:
    events.append(Shuffled(dealer, number))
    shuffled = State(
        options,
        seed,
        number,
        phase="play",
        dealer=dealer,
        turn=None,
        hands=((),) * players,
        table=(),
        last=None,
        piles=((), ()),
        stock=tuple(Chance(seed, "cuarenta", number).shuffled(DECK)),
        scores=scores,
        chicas=chicas,
        rondas=(),
        announced=(),
    )
    return _deal(shuffled, events)


def _deal(state: State, events: list[Event]) -> State:
    players = state.players
    order = [(state.dealer + 1 + place) % players for place in range(players)]
    batches = {seat: state.stock[place * HAND_SIZE :][:HAND_SIZE] for place, seat in enumerate(order)}
    hands = tuple(in_order(batches[seat]) for seat in range(players))
    events.append(Dealt(state.dealer, hands))
    commonest = [Counter(card.rank for card in hand).most_common(1)[0] for hand in hands]
    state = state._replace(
        hands=hands,
        stock=state.stock[players * HAND_SIZE :],
        turn=order[0],
        last=None,
        rondas=tuple(rank if copies >= 3 else None for rank, copies in commonest),
        announced=(False,) * players,
    )
    for seat in order:
        rank, copies = commonest[seat]
        if copies == 4 and state.options.four_of_a_kind == "wins":
            four = FourShown(seat, tuple(card for card in hands[seat] if card.rank == rank))
            events.append(four)
            return _win(state._replace(four=four), seat % 2, "four_of_a_kind", events)
    for seat in order:
        copies = commonest[seat][1]
        if copies >= 3:
            award = scoring.ronda_award(state.options, seat, state.scores[seat % 2], copies)
            announced = (*state.announced[:seat], award.limit is None, *state.announced[seat + 1 :])
            state = _pay(state._replace(announced=announced), [award], events)
    return state


def _end_hand(state: State, events: list[Event]) -> State:
    scores, claims = state.scores, state.claims  # All these limits look at the scores as they are now.
    state = state._replace(claims=(), last=None)
    for seat in claims:
        state = _pay(state, [scoring.claim_award(seat, scores[seat % 2])], events)
        if state.winner is not None:
            return state
    piles = tuple(map(len, state.piles))
    events.append(Counted(piles))
    state = state._replace(phase="between", turn=(state.dealer + 1) % state.players)
    state = _pay(state, [scoring.count_award(state.options, piles, state.dealer, scores)], events)
    falla = scoring.falla_award(state.options, piles, scores)
    if falla and state.winner is None:
        state = _pay(state, [falla], events)
    return state


def _pay(state: State, awards: Iterable[Award], events: list[Event]) -> State:
    scores, ledger = list(state.scores), list(state.awards)
    for award in awards:
        scores[award.side] += award.points
        ledger.append(award)
        events.append(award)
    state = state._replace(scores=tuple(scores), awards=tuple(ledger))
    if max(scores) >= scoring.GOAL:
        return _win(state, scores.index(max(scores)), "points", events)
    return state


def _win(state: State, side: int, by: str, events: list[Event]) -> State:
    zapatero = scoring.is_zapatero(state.scores, side)
    events.append(ChicaWon(side, zapatero, by))
    chicas = list(state.chicas)
    chicas[side] += 1
    state = state._replace(winner=side, chicas=tuple(chicas), last=None, claims=())
    if state.options.length == "mesa" and chicas[side] < 2 and not (zapatero and sum(chicas) == 1):
        return state._replace(phase="between", turn=(state.dealer + 1) % state.players)
    state = state._replace(phase="over", turn=None)
    assert state.outcome
    events.append(state.outcome)
    return state
