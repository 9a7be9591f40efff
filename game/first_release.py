"""What the first release can read. A record that needs nothing more is still written in its format, 1.

This describes a program that is already in people's hands, so nothing is ever added here.
"""

from collections.abc import Mapping
from typing import Any

from game.catalog import GAMES
from game.data import as_meant

_FLAG = (False, True)
_PLAYERS = {"cuarenta": (2, 4), "carioca": (2, 3, 4, 5)}
_PRESETS = {"cuarenta": ("classic", "quito", "cuenca"), "carioca": ("classic", "argentina", "chile")}
_OPTIONS: dict[str, dict[str, tuple[Any, ...]]] = {
    "cuarenta": {
        "ronda": (4, 2),
        "four_of_a_kind": ("wins", "four"),
        "caida_y_limpia": (4, 2),
        "caida_en_ronda": ("none", "four", "ten"),
        "tie_at_20": (6, 2),
        "count_limit": (40, 38, 30),
        "sums": ("any", "pairs"),
        "runs": ("automatic", "by_hand"),
        "length": ("chica", "mesa"),
        "direction": ("clockwise", "counterclockwise"),
    },
    "carioca": {
        "contracts": ("TT", "TE", "EE", "TTT", "TTE", "TEE", "EEE", "TTTT", "sucia", "real"),
        "deal": (11, 12),
        "wrap": _FLAG,
        "opening": ("any_length", "exact"),
        "same_turn": _FLAG,
        "new_melds": _FLAG,
        "jokers": ("one", "any", "apart"),
        "joker_swap": _FLAG,
        "joker_discard": _FLAG,
        "ace_points": (15, 20),
        "joker_points": (25, 30, 50),
    },
}


def knows(
    game: str, players: int, preset: str, chosen: Mapping[str, Any], position: Mapping[str, Any] | None
) -> bool:
    """Whether it plays such a match as we do. A later option is harmless while it has its default."""
    if players not in _PLAYERS.get(game, ()) or preset not in _PRESETS[game]:
        return False
    if position and _has_negative_points(position):
        return False
    defaults = GAMES[game].presets[preset].as_data()
    for name, value in chosen.items():
        if name in _OPTIONS[game]:
            values = value if isinstance(value, list | tuple) else [value]
            known = as_meant(list(_OPTIONS[game][name]))  # A record that was read has them in lower case.
            if any(as_meant(each) not in known for each in values):
                return False
        elif value != defaults.get(name):
            return False
    return True


def options(game: str, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Without the later ones, whose very names it would call damage."""
    return {name: value for name, value in chosen.items() if name in _OPTIONS[game]}


def _has_negative_points(position: Mapping[str, Any]) -> bool:
    return "-" in str([position.get("scores"), position.get("sheet")])
