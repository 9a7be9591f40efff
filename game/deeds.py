"""A thing done in a match that a player may be proud of. Each game finds its own among its events."""

from typing import NamedTuple


class Deed(NamedTuple):
    """The larger, the better. One that has no size is of size 1."""

    seat: int
    kind: str
    size: int = 1
