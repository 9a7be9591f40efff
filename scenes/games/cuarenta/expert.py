"""The expert's table, where noticing and remembering are left to the player."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.cards import PACK, Card, Cards
from game.cuarenta.events import Counted, Played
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


@lru_cache(maxsize=4)
def _spots(plays: tuple[Played, ...], table: Cards) -> dict[Card, int]:
    """Where each card fell that has lain on the table in this hand."""
    spots: dict[Card, int] = {}
    free = list(_SPOTS)

    def fall(card: Card) -> None:
        spots[card] = free.pop(_luck(card, min(_AIM, len(free))))

    taken = [play.base + play.run + play.overlooked for play in plays]
    left = {play.card for play in plays if not play.base}
    for card in sorted({*table, *(card for cards in taken for card in cards)} - left):
        fall(card)  # It was there already, in a match begun from a position.
    for play, cards in zip(plays, taken, strict=True):
        if not cards:
            fall(play.card)
        free = sorted([*free, *(spots[card] for card in cards)], key=_SPOTS.index)
    return spots


def where_they_fell(cards: Sequence[Card], box: FRect, plays: tuple[Played, ...], table: Cards) -> list[Pose]:
    """`plays` and `table` are of one moment, and `cards` lay on the table then or just before."""
    spots, step = _spots(plays, table), box.width / len(_SPOTS)
    return [
        Pose(
            box.left + step * (spots[card] + 0.5),
            box.centery + 5 * (_luck(card, 7) - 3),
            step - 4,
            2 * (_luck(card, 9) - 4),
        )
        for card in cards
    ]


def last_play_only(events: Sequence[Event]) -> list[Event]:
    """Without the earlier plays of a hand that is still going on, or what they scored."""
    ends = (place + 1 for place, event in enumerate(events) if isinstance(event, Shuffled | Counted))
    start = max(ends, default=0)
    plays = [place for place in range(start, len(events)) if isinstance(events[place], Played)]
    return [*events[: plays[0]], *events[plays[-1] :]] if plays else list(events)
