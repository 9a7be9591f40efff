"""Carioca's contracts, house rules and presets."""

from dataclasses import dataclass
from typing import NamedTuple

from game import data
from game.options import OptionSet, one_of, read_by

TRIO, ESCALERA, SUCIA, REAL = "T", "E", "sucia", "real"  # The kinds of meld.
SIZES = {TRIO: 3, ESCALERA: 4, SUCIA: 13, REAL: 13}  # Their fewest cards.
LONG = (SUCIA, REAL)  # The kinds that have a card of every rank, and are a contract by themselves.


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
    data.require(0 < len(contracts) == len(set(contracts)), "must be one to ten different contracts")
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


_STRICT = Options(opening="exact", same_turn=False, new_melds=False, ace_points=20)
PRESETS = {
    "classic": Options(),
    "argentina": _STRICT.changed({"jokers": "any", "joker_swap": True, "joker_points": 50}),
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
}
