"""Cuarenta's plays and awards in words."""

from collections.abc import Sequence

from game.cards import Card, Cards
from game.cuarenta.captures import Capture
from game.cuarenta.events import Award, Played
from game.cuarenta.moves import Play
from game.cuarenta.options import Options
from game.cuarenta.scoring import still_paid
from game.cuarenta.view import View, preview, wins_by
from scenes.system.language import N_, _
from scenes.words.agreement import Name
from scenes.words.cards import card_name, card_names
from scenes.words.cast import Seats
from scenes.words.names import names_of

STUCK = "38 que no juega"
_AWARDS = {
    "caida": N_("Caída"),
    "caida_en_ronda": N_("Caída en ronda"),
    "limpia": N_("Limpia"),
    "ronda": N_("Ronda"),
    "four_of_a_kind": N_("Four of a kind"),
    "count": N_("The count"),
    "falla": N_("Falla"),
}
_WINS = {"points": N_("Wins the chica"), "four_caidas": N_("The fourth in a row wins the chica")}


def side_of(seats: Seats, side: int) -> range:
    return range(side, len(seats), 2)


def side_names(seats: Seats, side: int) -> Name:
    return names_of(seats, side_of(seats, side))


def earners(seats: Seats, award: Award) -> Name:
    """The piles are a side's, and all else is one player's doing."""
    return names_of(seats, side_of(seats, award.side) if award.kind in ("count", "falla") else [award.seat])


def zapatero_cry(losers: Name) -> str:
    return f"¡{losers:f pl=Zapateras|m pl=Zapateros|f=Zapatera|m=Zapatero|Zapatería}!"


def award_name(award: Award) -> str:
    return _(_AWARDS[award.kind])


def award_title(award: Award) -> str:
    calm = award.unpaid == "limit" or award.kind == "count"
    return award_name(award) if calm else _("{award}!", award=award_name(award))


def blocked(award: Award) -> str:
    if award.unpaid == "short":
        return _("No points: neither pile has 20 cards")
    return _("No points: it pays only under {limit}", limit=award.limit)


def unpaid_line(award: Award) -> str:
    lines = {
        "limit": N_("{award}: no points from {limit} up"),
        "short": N_("{award}: no points under 20 cards"),
        "included": N_("{award} with a caída: no extra points"),
    }
    return _(lines[award.unpaid or ""], award=award_name(award), limit=award.limit)


def award_line(award: Award) -> str:
    if award.unpaid == "included":
        return award_name(award)
    return unpaid_line(award) if award.unpaid else f"{award_name(award)} +{award.points}"


def still_scoring(options: Options, score: int) -> str:
    """What a side can still be paid for. Nothing while it has lost only the ronda, or once it wins."""
    kinds = still_paid(options, score)
    if not kinds or {"limpia", "count"} <= set(kinds):
        return ""
    if len(kinds) == 1:
        return _("Only a caída can win now")
    return _("Only these score now: {awards}", awards=", ".join(_(_AWARDS[kind]).lower() for kind in kinds))


def in_a_row(caidas: int) -> str:
    """One caída is not yet a threat."""
    return _("{n} caídas in a row", n=caidas) if caidas > 1 else ""


def ways(possible: Sequence[Capture]) -> str:
    return _("  or  ").join(" + ".join(map(card_name, capture.base)) for capture in possible)


def _taking(played: Played) -> str:
    base = card_names(played.base, " + ")
    if played.run:
        return _("Takes {base}, then the run {run}", base=base, run=card_names(played.run))
    return _("Takes {base}", base=base)


def taken_at_once(view: View, possible: Sequence[Capture]) -> Cards:
    """By a card with one capture at most. A run that is picked up by hand is not given away."""
    if not possible:
        return ()
    return possible[0].base if view.options.runs == "by_hand" else possible[0].cards


def foreseen(view: View, card: Card, possible: Sequence[Capture]) -> str:
    """What the card would do, given the captures that are open to it."""
    if len(possible) > 1:
        return _("{n} ways to capture: {ways}", n=len(possible), ways=ways(possible))
    play = Play(card, taken_at_once(view, possible))
    played, awards = preview(view, play)
    if not played.base:
        return _("The {card} takes nothing: it stays on the table", card=card_name(played.card))
    wins = [_(_WINS[by])] if (by := wins_by(view, play)) else []
    return "  ·  ".join([*map(award_line, awards), *wins, _taking(played)])
