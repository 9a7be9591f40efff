"""Cuarenta's plays and awards in words."""

from collections.abc import Sequence

from game.cuarenta.captures import Capture
from game.cuarenta.events import Award, Played
from scenes.system.language import N_, _
from scenes.words.cards import card_name, card_names
from scenes.words.cast import Seats
from scenes.words.names import names_of

_AWARDS = {
    "caida": N_("Caída"),
    "caida_en_ronda": N_("Caída en ronda"),
    "limpia": N_("Limpia"),
    "ronda": N_("Ronda"),
    "four_of_a_kind": N_("Four of a kind"),
    "count": N_("The count"),
}
# Said in Ecuador's own words, whatever the language.
_TALK = {
    ("caida", 2): "¡Dos por shunsho!",
    ("caida_en_ronda", 4): "¡Cuatro por shunsho!",
    ("limpia", 2): "¡Mesa limpia!",
    ("ronda", 2): "¡Dos por guapo!",
    ("ronda", 4): "¡Cuatro por guapo!",
    ("four_of_a_kind", 4): "¡Doble ronda!",
}


def side_of(seats: Seats, side: int) -> range:
    return range(side, len(seats), 2)


def side_names(seats: Seats, side: int) -> str:
    return names_of(seats, side_of(seats, side))


def award_name(award: Award) -> str:
    return _(_AWARDS[award.kind])


def award_title(award: Award) -> str:
    calm = award.limit is not None or award.kind == "count"
    return award_name(award) if calm else _("{award}!", award=award_name(award))


def blocked(award: Award) -> str:
    return _("No points: it pays only under {limit}", limit=award.limit)


def award_line(award: Award) -> str:
    if award.limit is not None:
        return _("{award}: no points from {limit} up", award=award_name(award), limit=award.limit)
    return f"{award_name(award)} +{award.points}" if award.points else award_name(award)


def table_talk(award: Award) -> str:
    return _TALK.get((award.kind, award.points), "")


def ways(possible: Sequence[Capture]) -> str:
    return _("  or  ").join(" + ".join(map(card_name, capture.base)) for capture in possible)


def taking(played: Played) -> str:
    base = " + ".join(map(card_name, played.base))
    if played.run:
        return _("Takes {base}, then the run {run}", base=base, run=card_names(played.run))
    return _("Takes {base}", base=base)


def preview(played: Played, awards: Sequence[Award]) -> str:
    if not played.base:
        return _("The {card} takes nothing: it stays on the table", card=card_name(played.card))
    return "  ·  ".join([*map(award_line, awards), taking(played)])
