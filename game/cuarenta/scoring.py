"""Who earns what. Every limit looks at the side's score just before the award."""

from collections.abc import Sequence

from game.cuarenta.events import Award, Played
from game.cuarenta.options import Options

GOAL = 40
LIMPIA_LIMIT = 38  # "38 que no juega". A house rule may lower it: see `Options.limpia_limit`.
FALLA_LIMIT = 38
RONDA_LIMIT = 30
ZAPATERO_LIMIT = 10
HALF_THE_DECK = 20
WINNING_ROW = 4  # Of caídas.


def limited(kind: str, seat: int, points: int, score: int, limit: int) -> Award:
    return Award(kind, seat, points) if score < limit else Award(kind, seat, 0, limit)


def play_awards(
    options: Options, seat: int, score: int, caida: bool, limpia: bool, on_ronda: bool = False
) -> list[Award]:
    """One play is one award, so its limpia does not see the points of its caída."""
    awards = []
    if caida and on_ronda and options.caida_en_ronda == "four" and score < RONDA_LIMIT:
        awards.append(Award("caida_en_ronda", seat, 4))
    elif caida:
        awards.append(Award("caida", seat, 2))
    if limpia:
        points = options.caida_y_limpia - 2 if caida else 2
        awards.append(limited("limpia", seat, points, score, options.limpia_limit))
    return awards


def ronda_award(options: Options, seat: int, score: int, copies: int) -> Award:
    kind, points = ("four_of_a_kind", 4) if copies == 4 else ("ronda", options.ronda)
    return limited(kind, seat, points, score, RONDA_LIMIT)


def claim_award(seat: int, score: int) -> Award:
    return limited("caida_en_ronda", seat, 10, score, RONDA_LIMIT)


def count(options: Options, piles: tuple[int, ...], dealer: int) -> tuple[int, int]:
    """The side that the count goes to, and its points before any limit."""
    side = (dealer + 1) % 2 if piles[0] == piles[1] else piles.index(max(piles))
    cards = piles[side]
    if cards < HALF_THE_DECK:
        pays = options.short_count == "larger" or piles[0] == piles[1]
        return side, 2 if pays else 0
    if piles[0] == piles[1]:
        return side, options.tie_at_20
    points = 6 + cards - HALF_THE_DECK
    return side, points + points % 2  # Rounded up to even.


def count_award(options: Options, piles: tuple[int, ...], dealer: int, scores: tuple[int, ...]) -> Award:
    side, points = count(options, piles, dealer)
    if not points:
        return Award("count", side, 0)
    return limited("count", side, points, scores[side], options.count_limit)


def falla_award(options: Options, piles: tuple[int, ...], scores: tuple[int, ...]) -> Award | None:
    if not options.falla or min(piles) > 0:
        return None
    side = 1 - piles.index(0)
    return limited("falla", side, 2, scores[side], FALLA_LIMIT)


def still_paid(options: Options, score: int) -> tuple[str, ...]:
    """The kinds of award that a side with this score can still earn."""
    limits = {
        "caida": GOAL,
        "limpia": options.limpia_limit,
        "ronda": RONDA_LIMIT,
        "count": options.count_limit,
    }
    if options.falla:
        limits["falla"] = FALLA_LIMIT
    return tuple(kind for kind, limit in limits.items() if score < limit)


def is_stuck(score: int) -> bool:
    """“38 que no juega”: one award from the chica, and under no rules will a limpia do."""
    return LIMPIA_LIMIT <= score < GOAL


def caidas_in_a_row(plays: Sequence[Played], side: int) -> int:
    """How many of the side's latest plays were caídas."""
    row = 0
    for play in plays:
        if play.seat % 2 == side:
            row = row + 1 if play.caida else 0
    return row


def wins_by_caidas(options: Options, plays: Sequence[Played], side: int) -> bool:
    return options.four_caidas and caidas_in_a_row(plays, side) >= WINNING_ROW


def is_zapatero(scores: tuple[int, ...], winner: int) -> bool:
    return scores[winner] >= GOAL and scores[1 - winner] < ZAPATERO_LIMIT
