"""What a game calls the things that a person may be proud of. All are translated when they are shown."""

from typing import NamedTuple


class FeatWords(NamedTuple):
    """A feat's name, and what it takes."""

    name: str
    how: str


class Honours(NamedTuple):
    """A game's labels, by the codes of game/feats.py and game/results.py."""

    feats: dict[str, FeatWords]
    bests: dict[str, str]  # By deed.
    counts: dict[str, str]
