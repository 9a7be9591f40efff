"""The expert's table, where noticing and remembering are left to the player."""

from collections.abc import Sequence

from pygame import FRect

from game.cards import PACK, Card
from game.cuarenta.events import Played
from game.cuarenta.view import View
from game.events import Event, Shuffled
from scenes.system.language import N_
from scenes.table.front_end import Switch
from scenes.table.sprite import Pose

SWITCH = Switch(
    "cuarenta_expert_table",
    N_("Expert's table"),
    N_("Cuarenta unaided: no order, sums or counts, and only the last play."),
)
_SPOTS = (4, 5, 3, 6, 2, 7, 1, 8, 0, 9)  # From the middle outwards. No rank lies on the table twice.
_AIM = 4  # A card falls on one of so many free spots, those nearest the middle.


def _luck(card: Card, choices: int) -> int:
    """It differs from card to card, but is the same whenever the match is opened."""
    return PACK.index(card) * 37 % 53 % choices


def spots_of(view: View) -> dict[Card, int]:
    """Where each card fell that has lain on the table in this hand."""
    spots: dict[Card, int] = {}
    lying: dict[int, int] = {}  # By rank.

    def fall(card: Card) -> None:
        free = [spot for spot in _SPOTS if spot not in lying.values()][:_AIM]
        if card.rank not in lying:
            lying[card.rank] = free[_luck(card, len(free))]
        spots[card] = lying[card.rank]

    taken = [play.base + play.run + play.overlooked for play in view.plays]
    left = {play.card for play in view.plays if not play.base}
    for card in sorted({*view.table, *(card for cards in taken for card in cards)} - left):
        fall(card)  # It was there already, in a match begun from a position.
    for play, cards in zip(view.plays, taken, strict=True):
        if not cards:
            fall(play.card)
        for card in cards:
            lying.pop(card.rank, None)
    return spots


def where_they_fell(cards: Sequence[Card], spots: dict[Card, int], box: FRect) -> list[Pose]:
    step = box.width / len(_SPOTS)
    return [
        Pose(
            box.left + step * (spots[card] + 0.5),
            box.centery + 5 * (_luck(card, 7) - 3),
            step - 7,
            _luck(card, 11) - 5,
        )
        for card in cards
    ]


def earlier_plays(events: Sequence[Event]) -> range:
    """The places of the latest hand's events, from its first play up to its last."""
    start = max((place for place, event in enumerate(events) if isinstance(event, Shuffled)), default=0)
    plays = [place for place in range(start, len(events)) if isinstance(events[place], Played)]
    return range(plays[0], plays[-1]) if plays else range(0)
