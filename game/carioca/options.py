"""Carioca's contracts, house rules and presets."""

from dataclasses import dataclass

from game import data
from game.options import OptionSet, one_of, read_by

TRIO, ESCALERA, SUCIA, REAL = "T", "E", "sucia", "real"  # The kinds of meld.
SIZES = {TRIO: 3, ESCALERA: 4, SUCIA: 13, REAL: 13}  # Their fewest cards.
CONTRACTS = ("TT", "TE", "EE", "TTT", "TTE", "TEE", "EEE", "TTTT", SUCIA, REAL)


def kinds_of(contract: str) -> tuple[str, ...]:
    return (contract,) if contract in (SUCIA, REAL) else tuple(contract)


def cards_needed(contract: str) -> int:
    return sum(SIZES[kind] for kind in kinds_of(contract))


def _read_contracts(value: object) -> tuple[str, ...]:
    contracts = data.list_of(data.word(*CONTRACTS))(value)
    data.require(0 < len(contracts) == len(set(contracts)), "must be one to ten different contracts")
    return contracts


@dataclass(frozen=True)
class Options(OptionSet):
    contracts: tuple[str, ...] = read_by(_read_contracts, CONTRACTS[:7])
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
            "contracts": CONTRACTS,
            "deal": 12,
            "wrap": True,
            "jokers": "apart",
            "joker_discard": False,
            "joker_points": 30,
        }
    ),
}
