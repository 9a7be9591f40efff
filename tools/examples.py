"""Matches that the pictures, the benchmarks and the tests all need."""

from collections.abc import Sequence
from functools import lru_cache

from game import Match, make_bot
from game.moves import Move
from game.record import Seat
from game.view import View

_CROWDED = [
    ["3C 3D 3H", "4C 4D 4H", "5C 5D 5H 5S", "9C 10C JC QC KC"],
    ["AS 2S 3S 4S 5S 6S * 8S 9S 10S JS QS KS AS", "2C 2D 2H", "6C 6D 6H", "7C 7D 7H"],
    ["8C 8D 8H 8S", "9D 9H 9S", "10D 10H *", "JD JH JS"],
    ["QD QH QS QC", "KD KH KS", "AC AD AH", "2H 3H 4H 5H * 7H"],
    ["2D 3D 4D 5D 6D 7D", "8C 8D 8H", "9C 9D 9H", "JC JD JH"],
]


def crowded_carioca(seats: Sequence[Seat]) -> Match:
    """The worst case: five players, twenty melds and an escalera of 14 cards."""
    position = {
        "game": "carioca",
        "options": {"contracts": ["TTTT", "TT"]},
        "phase": "draw",
        "dealer": 4,
        "turn": 0,
        "hands": ["* 6S 10H 4C 7S KH", "3C 2S", "5C 7S", "6C QD", "KC 4S AD"],
        "known": ["6S", "3C", "", "6C QD", ""],
        "opened": [True] * 5,
        "melds": [{"seat": seat, "cards": cards} for seat, melds in enumerate(_CROWDED) for cards in melds],
        "discard": "QH 10S",
        "scores": [171, 248, 112, 363, 90],
    }
    return Match.from_position(position, 1, seats)


def mid_hand_cuarenta(seats: Sequence[Seat]) -> Match:
    """Seat 0 has a caída, with a run."""
    position = {
        "game": "cuarenta",
        "preset": "quito",
        "phase": "play",
        "dealer": 0,
        "turn": 1,
        "hands": ["3C 5H JD QH KH", "5D 2D QC 4H 4S"],
        "table": "AS 6C 7H KS",
        "piles": ["AD AC", "3S 3D 3H 2C"],
        "scores": [24, 16],
    }
    match = Match.from_position(position, 1, seats)
    match.play("5D")
    return match


def played_on(match: Match, moves: int = 100_000, level: str = "normal") -> Match:
    """After that many more moves by bots, or at its end."""
    for _ in range(moves):
        if match.turn is None:
            break
        match.play(_choice(match.game, level, match.view(match.turn)))
    return match


@lru_cache(maxsize=4096)  # The same matches are played for each size and language.
def _choice(game: str, level: str, view: View) -> Move:
    return make_bot(game, level).choose(view)
