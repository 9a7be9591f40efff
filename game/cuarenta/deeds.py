"""What stands out in a match of Cuarenta."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.cuarenta.events import Award, ChicaWon, Counted, FourShown, Played
from game.cuarenta.scoring import LIMPIA_LIMIT, ZAPATERO_LIMIT
from game.deeds import Deed
from game.events import Event, Shuffled


def deeds(events: Sequence[Event], players: int) -> Iterator[Deed]:
    yield from _of_players(events)
    for side, kind, size in _of_sides(events):
        yield from (Deed(seat, kind, size) for seat in range(side, players, 2))


def _of_players(events: Sequence[Event]) -> Iterator[Deed]:
    caidas, in_a_row = Counter[int](), Counter[int]()
    for event in events:
        match event:
            case Played(seat, caida=caida):
                caidas[seat] += caida
                in_a_row[seat] = in_a_row[seat] + 1 if caida else 0
                yield Deed(seat, "caidas", caidas[seat])
                yield Deed(seat, "caidas_in_a_row", in_a_row[seat])
                yield Deed(seat, "haul", len(event.base) + len(event.run))
            case Award("limpia", seat) if in_a_row[seat]:
                yield Deed(seat, "caida_y_limpia")
            case FourShown(seat) | Award("four_of_a_kind", seat):
                yield Deed(seat, "four_of_a_kind")
            case Shuffled():
                in_a_row.clear()
            case ChicaWon():
                caidas.clear()


def _of_sides(events: Sequence[Event]) -> Iterator[Deed]:
    """With a side in place of a seat."""
    scores = [(0, 0)]  # After each award of this chica.
    for event in events:
        match event:
            case Award(points=points):
                first, second = scores[-1]
                scores.append((first, second + points) if event.side else (first + points, second))
            case Counted(piles):
                yield from (Deed(side, "pile", cards) for side, cards in enumerate(piles))
            case ChicaWon(side):
                if any(each[side] <= ZAPATERO_LIMIT and each[1 - side] >= LIMPIA_LIMIT for each in scores):
                    yield Deed(side, "comeback")
                scores = [(0, 0)]
