"""Trios and escaleras: what makes one, and what can be added to it."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.cards import ACE, JOKER, PACK, SUITS, Card, Cards, in_order
from game.carioca.moves import HIGH, LOW
from game.carioca.options import COLOR, ESCALERA, LONG, PAYASO, REAL, SIZES, SUCIA, TRIO, Options
from game.moves import IllegalMove

RED, BLACK = "DH", "CS"

Pattern = tuple[str, ...]  # One way to make a long meld: the suits allowed at each rank, from ace to king.
PATTERNS: dict[str, list[Pattern]] = {
    SUCIA: [(SUITS,) * 13],
    COLOR: [(BLACK,) * 13, (RED,) * 13],
    PAYASO: [(BLACK, RED) * 6 + (BLACK,), (RED, BLACK) * 6 + (RED,)],
    REAL: [(suit,) * 13 for suit in SUITS],
}
_OFF_PATTERN = {COLOR: "color_mixed", PAYASO: "payaso_colors", REAL: "real_suits"}

FAULTS = {
    "trio_short": "a trio has at least three cards",
    "trio_ranks": "a trio is all one rank",
    "escalera_short": "an escalera has at least four cards",
    "escalera_suits": "an escalera is all one suit",
    "escalera_order": "an escalera is in sequence, low to high, with no gap",
    "escalera_wrap": "an escalera cannot run on past the ace",
    "escalera_long": "the escalera cannot be any longer",
    "thirteen_ranks": "it takes one card of each of the 13 ranks",
    "real_suits": "an escalera real is all one suit",
    "real_joker": "an escalera real takes no joker",
    "color_mixed": "an escalera de color is all red or all black",
    "payaso_colors": "in a payaso, red and black alternate from ace to king",
    "long_joker": "this contract takes no joker at this table",
    "twin_trios": "the trios of an opening must differ in rank",
    "one_joker": "one joker to a meld",
    "jokers_apart": "jokers cannot lie side by side",
    "does_not_fit": "that card does not fit that meld",
    "which_end": "it fits at both ends: say low or high",
    "no_ends": "only an escalera has ends",
    "no_swaps": "jokers are not swapped at this table",
    "joker_to_hand": "the joker goes to the hand, so a swap names no end",
    "not_its_card": "no joker in that meld stands for that card",
}


@cache
def deck_of(packs: int) -> Cards:
    return in_order((*PACK, JOKER, JOKER) * packs)


DECK = deck_of(2)  # The usual one. A match has that of its `packs`.


def refusal(code: str) -> IllegalMove:
    return IllegalMove(code, FAULTS[code])


class Meld(NamedTuple):
    """Cards on the table, and the seat that first laid them down."""

    seat: int
    kind: str
    cards: Cards  # An escalera low to high; the others with their jokers last.

    @property
    def meaning(self) -> Cards:
        """The card of each place in an escalera, which is what a joker there stands for."""
        return _sequence(self.cards)

    @property
    def stand_ins(self) -> tuple[Card | None, ...]:
        """By place, the card that a joker in an escalera stands for; None everywhere else."""
        if self.kind != ESCALERA:
            return (None,) * len(self.cards)
        return tuple(
            meant if card == JOKER else None for card, meant in zip(self.cards, self.meaning, strict=True)
        )


def naturals(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card != JOKER]


def points(cards: Iterable[Card], options: Options) -> int:
    return sum(_points_of(card, options) for card in cards)


def _points_of(card: Card, options: Options) -> int:
    if card == JOKER:
        return options.joker_points
    if card.rank == ACE:
        return options.ace_points
    if options.card_points == "fives":
        return 5 if card.rank <= 7 else 10
    return min(card.rank, 10)


def jokers_allowed(kind: str, long_jokers: int) -> int:
    """In a meld that is being laid down."""
    return long_jokers if kind in (COLOR, PAYASO, REAL) else 1


def follows(card: Card, pattern: Pattern) -> bool:
    return card != JOKER and card.suit in pattern[card.rank - 1]


def following(cards: Iterable[Card], pattern: Pattern) -> Cards:
    """One of the cards for each rank that they can fill, from the ace up."""
    return in_order({card.rank: card for card in cards if follows(card, pattern)}.values())


def has_twins(trios: Iterable[Cards]) -> bool:
    ranks = [naturals(trio)[0].rank for trio in trios]
    return len(set(ranks)) < len(ranks)


def rank_at(place: int) -> int:
    """Places go on past the king: 14 is the ace again."""
    return (place - 1) % 13 + 1


def _sequence(cards: Cards) -> Cards:
    index, first = next((index, card) for index, card in enumerate(cards) if card != JOKER)
    return tuple(Card(rank_at(first.rank - index + step), first.suit) for step in range(len(cards)))


def _long_fault(kind: str, cards: Cards, long_jokers: int) -> str | None:
    plain, allowed = naturals(cards), jokers_allowed(kind, long_jokers)
    if JOKER in cards and not allowed:
        return "real_joker" if kind == REAL else "long_joker"
    if cards.count(JOKER) > allowed:
        return "one_joker"
    if not any(all(follows(card, pattern) for card in plain) for pattern in PATTERNS[kind]):
        return _OFF_PATTERN[kind]
    if len(cards) != SIZES[kind] or len({card.rank for card in plain}) < len(plain):
        return "thirteen_ranks"
    return None


def fault(kind: str, cards: Cards, wrap: bool, jokers: str = "one", long_jokers: int = 0) -> str | None:
    """Why these cards, as written, are no meld of that kind; None if they are one."""
    if kind in LONG:
        return _long_fault(kind, cards, long_jokers)
    plain = naturals(cards)
    ranks, suits = {card.rank for card in plain}, {card.suit for card in plain}
    if jokers == "one" and len(cards) - len(plain) > 1:
        return "one_joker"
    if kind == TRIO:
        if len(ranks) > 1:
            return "trio_ranks"
        return "trio_short" if len(cards) < SIZES[TRIO] or not plain else None
    if len(suits) > 1:
        return "escalera_suits"
    if len(cards) < SIZES[ESCALERA] or not plain:
        return "escalera_short"
    meaning = _sequence(cards)
    if any(card not in (JOKER, meant) for card, meant in zip(cards, meaning, strict=True)):
        return "escalera_order"
    if len(cards) > (13 if wrap else 14):
        return "escalera_long"
    if not wrap and any(card.rank == ACE for card in meaning[1:-1]):
        return "escalera_wrap"
    if jokers == "apart" and (JOKER, JOKER) in pairwise(cards):
        return "jokers_apart"
    return None


def likely_kind(cards: Cards) -> str:
    """What somebody who lays these cards down must have meant."""
    plain = naturals(cards)
    ranks, suits = len({card.rank for card in plain}), len({card.suit for card in plain})
    return TRIO if ranks <= 1 or (suits > 1 and ranks * 2 <= len(plain) + 1) else ESCALERA


def make_meld(
    seat: int, kind: str, cards: Cards, wrap: bool, jokers: str = "one", long_jokers: int = 0
) -> Meld:
    if code := fault(kind, cards, wrap, jokers, long_jokers):
        raise refusal(code)
    if kind != ESCALERA:
        cards = tuple(sorted(cards, key=lambda card: (card == JOKER, card)))
    return Meld(seat, kind, cards)


def _at_end(cards: Cards, card: Card, end: str | None) -> Cards:
    return (card, *cards) if end == LOW else (*cards, card)


def added(meld: Meld, card: Card, end: str | None, options: Options) -> Meld:
    """The meld with one more card. `end` may be left out when only one is legal."""
    if meld.kind != ESCALERA and end:
        raise refusal("no_ends")
    ends = [end] if end or meld.kind != ESCALERA else [LOW, HIGH]
    grown = [_at_end(meld.cards, card, each) for each in ends]
    faults = [fault(meld.kind, cards, options.wrap, options.jokers, options.long_jokers) for cards in grown]
    if faults.count(None) > 1:
        raise refusal("which_end")
    if None not in faults:
        telling = [code for code in faults if code and code not in ("escalera_order", "thirteen_ranks")]
        raise refusal(telling[0] if telling else "does_not_fit")
    return make_meld(meld.seat, meld.kind, grown[faults.index(None)], options.wrap, options.jokers)


def swapped(meld: Meld, card: Card, end: str | None, options: Options) -> Meld:
    """The escalera with the card in its joker's place, and the joker at that end or else gone to the hand."""
    if not options.joker_swap:
        raise refusal("no_swaps")
    places = list(zip(meld.cards, meld.meaning, strict=True))
    if meld.kind != ESCALERA or (JOKER, card) not in places:
        raise refusal("not_its_card")
    place = places.index((JOKER, card))
    cards = (*meld.cards[:place], card, *meld.cards[place + 1 :])
    if options.swapped_joker == "stays":
        cards = _at_end(cards, JOKER, end)
    elif end:
        raise refusal("joker_to_hand")
    return make_meld(meld.seat, ESCALERA, cards, options.wrap, options.jokers)


class Fit(NamedTuple):
    """One way for a card to go into a meld."""

    card: Card
    end: str | None
    swap: bool = False


@lru_cache(maxsize=4096)
def fits(meld: Meld, options: Options) -> tuple[Fit, ...]:
    if meld.kind == ESCALERA:
        below, *inside, above = _sequence((JOKER, *meld.cards, JOKER))
        tries = [Fit(below, LOW), Fit(above, HIGH), Fit(JOKER, LOW), Fit(JOKER, HIGH)]
        hidden = [meant for card, meant in zip(meld.cards, inside, strict=True) if card == JOKER]
        ends = (LOW, HIGH) if options.swapped_joker == "stays" else (None,)
        tries += [Fit(card, end, swap=True) for card in hidden for end in ends]
    else:
        tries = [*(Fit(Card(meld.cards[0].rank, suit), None) for suit in SUITS), Fit(JOKER, None)]
    return tuple(fit for fit in tries if _is_legal(meld, fit, options))


def _is_legal(meld: Meld, fit: Fit, options: Options) -> bool:
    try:
        (swapped if fit.swap else added)(meld, fit.card, fit.end, options)
    except IllegalMove:
        return False
    return True
