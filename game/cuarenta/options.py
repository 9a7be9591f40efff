"""Cuarenta's house rules and presets."""

from dataclasses import dataclass

from game.options import OptionSet, one_of


@dataclass(frozen=True)
class Options(OptionSet):
    """The house rules of a match. docs/cuarenta.md explains each."""

    ronda: int = one_of(4, 2)
    four_of_a_kind: str = one_of("wins", "four")
    caida_y_limpia: int = one_of(4, 2)
    caida_en_ronda: str = one_of("none", "four", "ten")
    tie_at_20: int = one_of(6, 2)
    count_limit: int = one_of(40, 38, 30)
    sums: str = one_of("any", "pairs")
    runs: str = one_of("automatic", "by_hand")
    length: str = one_of("chica", "mesa")
    direction: str = one_of("clockwise", "counterclockwise")
    limpia_limit: int = one_of(38, 30)
    four_caidas: bool = one_of(False, True)
    short_count: str = one_of("larger", "tie")
    falla: bool = one_of(False, True)


_CUENCA = Options(ronda=2, tie_at_20=2, count_limit=38, length="mesa", direction="counterclockwise")
PRESETS = {
    "classic": Options(),
    "quito": _CUENCA.changed({"four_of_a_kind": "four", "caida_y_limpia": 2, "caida_en_ronda": "four"}),
    "cuenca": _CUENCA,
    "torneo": Options(
        ronda=2,
        caida_y_limpia=2,
        count_limit=30,
        direction="counterclockwise",
        limpia_limit=30,
        four_caidas=True,
        short_count="tie",
        falla=True,
    ),
}
