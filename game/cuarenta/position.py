"""A state of Cuarenta as JSON-ready data, and back."""

from collections import Counter
from typing import Any

from game import data
from game.cards import Cards, in_order, write_cards
from game.cuarenta.captures import DECK
from game.cuarenta.events import Award, FourShown, Played
from game.cuarenta.options import Options
from game.cuarenta.scoring import GOAL, wins_by_caidas
from game.cuarenta.state import HAND_SIZE, State
from game.data import Fields, list_of, nullable, number, require

KINDS = ("caida", "caida_en_ronda", "limpia", "ronda", "four_of_a_kind", "count", "falla")
_PARTS = ("base", "run", "overlooked")


def write(state: State) -> dict[str, Any]:
    return {
        "phase": state.phase,
        "dealer": state.dealer,
        "turn": state.turn,
        "hands": list(map(write_cards, state.hands)),
        "table": write_cards(state.table),
        "last": str(state.last) if state.last else None,
        "piles": list(map(write_cards, state.piles)),
        "stock": write_cards(state.stock),
        "scores": list(state.scores),
        "number": state.number,
        "chicas": list(state.chicas),
        "winner": state.winner,
        "rondas": list(state.rondas),
        "announced": list(state.announced),
        "claims": list(state.claims),
        "four": {"seat": state.four.seat, "cards": write_cards(state.four.cards)} if state.four else None,
        "plays": list(map(_write_play, state.plays)),
        "awards": [
            {"kind": award.kind, "seat": award.seat, "points": award.points, "limit": award.limit}
            for award in state.awards
        ],
    }


def _write_play(play: Played) -> dict[str, Any]:
    written: dict[str, Any] = {"seat": play.seat, "card": str(play.card)}
    written |= {part: write_cards(getattr(play, part)) for part in _PARTS if getattr(play, part)}
    if play.caida:
        written["caida"] = True
    return written


def read(position: Fields, options: Options, seed: int) -> State:
    hands = tuple(map(in_order, position.get("hands", list_of(data.cards))))
    players = len(hands)
    require(players in (2, 4), "hands: there must be two or four")
    seat = number(0, players - 1)

    def played(value: object) -> Played:
        play = Fields(value)
        card, caida = play.get("card", data.card), play.get("caida", data.flag, False)
        base, run, overlooked = (play.get(part, data.cards, ()) for part in _PARTS)
        data.unnamed(DECK, [(card,), base, run, overlooked])  # They must be cards of this deck.
        require(not caida or [each.rank for each in base] == [card.rank], "a caída must be a match")
        return Played(play.get("seat", seat), card, base, run, overlooked, caida)

    def award(value: object) -> Award:
        paid = Fields(value)
        kind, limit = paid.get("kind", data.word(*KINDS)), paid.get("limit", nullable(number()), None)
        return Award(kind, paid.get("seat", seat), paid.get("points", number()), limit)

    def shown(value: object) -> FourShown:
        four = FourShown(Fields(value).get("seat", seat), Fields(value).get("cards", data.cards))
        require(
            len(four.cards) == 4 and len({card.rank for card in four.cards}) == 1, "must be four of a rank"
        )
        return four

    phase = position.get("phase", data.word("play", "between", "over"), "play")
    table = in_order(position.get("table", data.cards, ()))
    piles = position.get("piles", list_of(data.cards, 2), ((), ()))
    stock = position.get("stock", data.cards, ())
    scores = position.get("scores", list_of(number(), 2), (0, 0))
    dealer = position.get("dealer", seat)
    winner = position.get("winner", nullable(number(0, 1)), _evident_winner(phase, scores, hands, dealer))
    state = State(
        options,
        seed,
        number=position.get("number", number(1), 1),
        phase=phase,
        dealer=dealer,
        turn=position.get("turn", nullable(seat), None),
        hands=hands,
        table=table,
        last=position.get("last", nullable(data.card), None),
        piles=piles,
        stock=stock + data.unnamed(DECK, (*hands, table, *piles, stock)),
        scores=scores,
        chicas=position.get("chicas", list_of(number(0, 2), 2), (int(winner == 0), int(winner == 1))),
        rondas=position.get("rondas", list_of(nullable(number(1, 13)), players), (None,) * players),
        announced=position.get("announced", list_of(data.flag, players), (False,) * players),
        claims=position.get("claims", list_of(seat), ()),
        plays=position.get("plays", list_of(played), ()),
        awards=position.get("awards", list_of(award), ()),
        four=position.get("four", nullable(shown), None),
        winner=winner,
    )
    _check(state)
    return state


def _evident_winner(phase: str, scores: tuple[int, ...], hands: tuple[Cards, ...], dealer: int) -> int | None:
    """Who won the chica, for a position that does not say."""
    if phase == "play":
        return None
    if max(scores) >= GOAL:
        return scores.index(max(scores))
    for seat in range(dealer + 1, dealer + 1 + len(hands)):
        if 4 in Counter(card.rank for card in hands[seat % len(hands)]).values():
            return seat % 2
    return None


def _check(state: State) -> None:
    players, sizes = state.players, [len(hand) for hand in state.hands]
    require(len({card.rank for card in state.table}) == len(state.table), "a rank lies on it twice", "table")
    require(state.last is None or state.last in state.table, "it is not on the table", "last")
    require(max(sizes) <= HAND_SIZE, f"none holds more than {HAND_SIZE} cards", "hands")
    require(min(state.scores) < GOAL, f"only one side can reach {GOAL}", "scores")
    require(state.phase == "over" or max(state.chicas) < 2, "two of them end the match", "chicas")
    if state.phase == "over":
        require(state.turn is None, "nobody moves when the match is over", "turn")
        require(state.winner is not None, "the match is over, but nobody has won", "phase")
    elif state.phase == "between":
        require(state.turn == (state.dealer + 1) % players, "between hands it is the next dealer's", "turn")
        require(state.winner is None or state.options.length == "mesa", "the match has been won", "phase")
    else:
        require(state.turn is not None, "somebody must be to move", "turn")
        by_caidas = any(wins_by_caidas(state.options, state.plays, side) for side in (0, 1))
        won = state.winner is not None or max(state.scores) >= GOAL or by_caidas
        require(not won, "the game has been won", "phase")
        require(
            len(state.stock) % (HAND_SIZE * players) == 0, "it cannot be dealt out, five to each", "stock"
        )
        coming = sizes[state.turn :] + sizes[: state.turn]
        in_turn = coming == sorted(coming, reverse=True) and coming[0] > 0 and coming[0] - coming[-1] <= 1
        require(in_turn, "they cannot be played out in turn", "hands")
