"""Carioca's contracts, house rules and presets."""

from dataclasses import dataclass
from typing import NamedTuple

from game import data
from game.options import OptionSet, one_of, read_by

# The kinds of meld. A long one has a card of every rank, and is a contract by itself.
TRIO, ESCALERA = "T", "E"
LONG = SUCIA, COLOR, PAYASO, REAL = "sucia", "color", "payaso", "real"
SIZES = {TRIO: 3, ESCALERA: 4} | dict.fromkeys(LONG, 13)  # Their fewest cards.


class Contract(NamedTuple):
    """What a round asks for: the kinds of meld that a player opens with."""

    kinds: tuple[str, ...]

    @property
    def name(self) -> str:
        return "".join(self.kinds)

    @property
    def size(self) -> int:
        """Its fewest cards."""
        return sum(SIZES[kind] for kind in self.kinds)


_SEVEN = ("TT", "TE", "EE", "TTT", "TTE", "TEE", "EEE")
_SHORT = [Contract(tuple(name)) for name in (*_SEVEN, "TTTT")]
_BY_NAME = {contract.name: contract for contract in (*_SHORT, *(Contract((kind,)) for kind in LONG))}
CONTRACTS = tuple(_BY_NAME)  # All that are on offer. A preset names its own, so this may grow.


def kinds_of(contract: str) -> tuple[str, ...]:
    return _BY_NAME[contract].kinds


def cards_needed(contract: str) -> int:
    return _BY_NAME[contract].size


def _read_contracts(value: object) -> tuple[str, ...]:
    contracts = data.list_of(data.word(*CONTRACTS))(value)
    data.require(0 < len(contracts) == len(set(contracts)), "must be one to twelve different contracts")
    return contracts


@dataclass(frozen=True)
class Options(OptionSet):
    """The house rules. docs/carioca.md explains each."""

    contracts: tuple[str, ...] = read_by(_read_contracts, _SEVEN)
    deal: int = one_of(11, 12)
    wrap: bool = one_of(False, True)
    opening: str = one_of("any_length", "exact")
    same_turn: bool = one_of(True, False)
    new_melds: bool = one_of(True, False)
    jokers: str = one_of("one", "any", "apart")
    joker_swap: bool = one_of(False, True)
    joker_discard: bool = one_of(True, False)
    ace_points: int = one_of(15, 20)
    joker_points: int = one_of(25, 30, 50)
    packs: int = one_of(2, 3)
    long_jokers: int = one_of(0, 1)
    take_when_open: bool = one_of(True, False)
    twin_trios: bool = one_of(True, False)
    swapped_joker: str = one_of("stays", "hand")
    closing_bonus: int = one_of(0, 10)
    one_go_bonus: int = one_of(0, 10, 30)
    card_points: str = one_of("face", "fives")


def suggested_packs(players: int) -> int:
    """Two packs leave six players a stock of only 35 cards."""
    return 3 if players >= 6 else 2


_STRICT = Options(opening="exact", same_turn=False, new_melds=False, ace_points=20)
_ARGENTINA = _STRICT.changed({"jokers": "any", "joker_swap": True, "joker_points": 50})
PRESETS = {
    "classic": Options(),
    "argentina": _ARGENTINA,
    "chile": _STRICT.changed(
        {
            "contracts": (*_SEVEN, "TTTT", SUCIA, REAL),
            "deal": 12,
            "wrap": True,
            "jokers": "apart",
            "joker_discard": False,
            "joker_points": 30,
        }
    ),
    "loba": _ARGENTINA.changed({"contracts": _SEVEN[:6]}),
}
