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


def six_at_carioca(seats: Sequence[Seat]) -> Match:
    """Six players, three decks and 24 melds."""
    position = crowded_carioca(seats[:5]).position()
    sixth = ["3C 3S 3S", "5D 5S *", "10C 10S 10D 10H", "KD KD KH"]
    position["melds"] += [{"seat": 5, "cards": cards} for cards in sixth]
    position["options"] |= {"packs": 3, "closing_bonus": 10}
    for key, more in {"hands": "2H 9S", "known": "", "opened": True, "scores": -10}.items():
        position[key].append(more)
    del position["stock"]
    return Match.from_position(position | {"dealer": 5}, 1, seats)


def one_card_left(seats: Sequence[Seat]) -> Match:
    """Seat 1 is to draw the K♣. It can add one card, and will be left with a 3♥ that fits nowhere."""
    position = {
        "game": "carioca",
        "phase": "draw",
        "dealer": 0,
        "turn": 1,
        "hands": ["* 5C 9C 2D QS JD", "8C 3H"],
        "opened": [True, True],
        "melds": [{"seat": 1, "cards": "8D 8H 8S"}, {"seat": 0, "cards": "5C 6C 7C 8C"}],
        "stock": "KC QD KD 2S",
        "discard": "JH",
    }
    return Match.from_position(position, 1, seats)


def last_pass(seats: Sequence[Seat], rebuilds: int = 2) -> Match:
    """Seat 0 has drawn the last card of the stock, and holds a K♥ to spare. Nobody is near opening."""
    hands = ["AC 3D 5S 7H 9C JD KH", "2C 4D 6S 8H 10C QD", "AD 3S 5H 7C 9D JS", "2D 4S 6H 8C 10D QS"]
    position = {"game": "carioca", "phase": "play", "dealer": 1, "turn": 0, "hands": hands[: len(seats)]}
    rest = Match.from_position(position).position()["stock"]
    return Match.from_position(position | {"discard": rest, "rebuilds": rebuilds}, 1, seats)


def long_contract(contract: str, seats: Sequence[Seat]) -> Match:
    """Seat 0 has drawn. It holds a joker, and lacks a 7 and a 10."""
    position = {
        "game": "carioca",
        "preset": "chile",
        "options": {"contracts": [contract]},
        "phase": "play",
        "dealer": 1,
        "turn": 0,
        "hands": ["AS 2H 3C 4D 5S 6H 8D 9C JS QH KC KH *", "AD 2C 2D 3H 4S 5H 6C 7S 7D 9H JC QD"],
        "discard": "5C",
    }
    return Match.from_position(position, 1, seats)


def last_deal(seats: Sequence[Seat]) -> Match:
    """The stock is spent. Seat 0 wins the chica by taking with the jack, and loses it by leaving the 7."""
    position = {
        "game": "cuarenta",
        "number": 4,
        "dealer": 0,
        "turn": 0,
        "hands": ["3C 4D 7H JS QH", "AH 2D 3D QS"],
        "table": "JH QC",
        "piles": [
            "5D 5C 6S 2S 4C",
            "6C 6D AS AD 2H 2C 7C 3H 4H JD KH KD 7S 7D JC QD KC KS 5H 5S 6H 4S AC 3S",
        ],
        "scores": [38, 30],
    }
    return Match.from_position(position, 1, seats)


def lost_in_last_deal(seats: Sequence[Seat]) -> Match:
    match = last_deal(seats)
    for move in ("7H", "QS x QC", "JS x JH", "AH", "3C", "3D x 3C", "4D", "2D", "QH"):
        match.play(move)
    return match


def three_caidas(seats: Sequence[Seat]) -> Match:
    """Under tournament rules, seat 0 has made three caídas in a row, and holds the fourth."""
    position = {
        "game": "cuarenta",
        "preset": "torneo",
        "dealer": 0,
        "turn": 1,
        "hands": ["2H 4H 6H JH QH", "2C 4C 6C JC QC"],
        "table": "KS",
        "piles": ["AD AC 5C 5D", "3S 3D 7C 7D 7H"],
        "scores": [12, 22],
    }
    match = Match.from_position(position, 1, seats)
    for move in ("2C", "2H x 2C", "4C", "4H x 4C", "6C", "6H x 6C", "JC"):
        match.play(move)
    return match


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
