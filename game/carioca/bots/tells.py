"""What a rival's takes, passes and discards tell of the cards that they want.

Each thing seen multiplies the odds that they would take a card related to it.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from game.cards import ACE, JOKER, PACK, Card, Cards
from game.carioca.bots.drafts import OF_RANK, apart, go_together
from game.carioca.options import ESCALERA, LONG, TRIO, kinds_of
from game.carioca.view import View

RECENT, REMEMBERED = 3, 10  # Of the rival's own turns.
SOUGHT = (TRIO, TRIO + ESCALERA, ESCALERA, "further")
CLUES = ("end", "took", "threw", "threw earlier", "passed", "passed earlier", "elsewhere")
RELATIONS = ("any", "twin", "rank", "next", "two off", "suit")

Tells = Mapping[str, Mapping[str, Sequence[float]]]  # The factors, by what is sought, clue and relation.


def sought(view: View, seat: int) -> str | None:
    """The kinds of meld that a seat collects: None if all that it can do is add."""
    if view.opened[seat]:
        return "further" if view.options.new_melds and view.hand_sizes[seat] > 1 else None
    if view.contract in LONG:  # Only a made-up position gets here: these are played by `Race`.
        return None
    return "".join(dict.fromkeys(kinds_of(view.contract)))


def clues(view: View, seat: int) -> Iterator[tuple[str, Card]]:
    # Always there, so they set the starting odds, which are lower near the ends of a suit.
    yield from (("end", ace) for ace in OF_RANK[ACE])
    yield from (("took", card) for card in view.known[seat])
    turns = [turn for turn in reversed(view.turns) if turn.seat == seat]
    for age, turn in enumerate(turns[:REMEMBERED]):
        when = "" if age < RECENT else " earlier"
        if turn.discarded:
            yield "threw" + when, turn.discarded
        if turn.offered and not turn.took:
            yield "passed" + when, turn.offered
    laid = (card for meld in view.melds for card in meld.cards)
    yield from (("elsewhere", card) for card in (*view.hand, *laid, *view.discard))


@lru_cache(maxsize=128)
def related(card: Card, wrap: bool) -> tuple[tuple[Card, int], ...]:
    """The cards that have something in common with it, each with its place in RELATIONS."""

    def relation(other: Card) -> str:
        if other.rank == card.rank:
            return "twin" if other == card else "rank"
        return {1: "next", 2: "two off"}.get(apart(card, other, wrap), "suit")

    alike = (other for other in PACK if other.rank == card.rank or other.suit == card.suit)
    return tuple((other, RELATIONS.index(relation(other))) for other in alike)


def wants(view: View, seat: int, tells: Tells) -> dict[Card, float]:
    """For each card, the chance that the seat would take it for a meld of its own."""
    if (kinds := sought(view, seat)) is None:
        return dict.fromkeys((*PACK, JOKER), 0)
    odds, overall = dict.fromkeys(PACK, 1.0), 1.0
    for clue, card in clues(view, seat):
        factors = tells[kinds][clue]
        overall *= factors[0]
        for other, relation in related(card, view.options.wrap):
            odds[other] *= factors[relation]
    return {card: 1 - 1 / (1 + overall * each) for card, each in odds.items()} | {JOKER: 1}


def takes_near(view: View, card: Card) -> Cards:
    """The takes of a next player who has yet to open, that could share a meld with the card."""
    taker, kinds = (view.seat + 1) % view.players, kinds_of(view.contract)
    if view.opened[taker] or card == JOKER:
        return ()
    return tuple(other for other in view.known[taker] if go_together(card, other, kinds, view.options.wrap))
