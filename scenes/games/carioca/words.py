"""Carioca's contracts, tray and turns in words."""

from collections.abc import Sequence

from game.cards import JOKER, RANK_NAMES, SUITS, Card, Cards
from game.carioca.events import Bonus
from game.carioca.melds import Meld
from game.carioca.moves import LOW, Swap
from game.carioca.options import COLOR, ESCALERA, LONG, PAYASO, REAL, SUCIA, TRIO
from game.carioca.tray import Progress
from game.carioca.view import View
from scenes.games.carioca.outlook import Outlook, Way, grown
from scenes.games.carioca.refusals import refusal
from scenes.system.language import N_, _, ngettext
from scenes.words.cards import SIGNS, card_name
from scenes.words.lists import all_of, any_of

_KINDS = {
    TRIO: N_("Trio"),
    ESCALERA: N_("Escalera"),
    SUCIA: N_("Escalera sucia"),
    COLOR: N_("Escalera de color"),
    PAYASO: N_("Payaso"),
    REAL: N_("Escalera real"),
}
_CONTRACTS = {
    "TT": N_("Two trios"),
    "TE": N_("One trio and one escalera"),
    "EE": N_("Two escaleras"),
    "TTT": N_("Three trios"),
    "TTE": N_("Two trios and one escalera"),
    "TEE": N_("One trio and two escaleras"),
    "EEE": N_("Three escaleras"),
    "TTTT": N_("Four trios"),
    **{kind: _KINDS[kind] for kind in LONG},
}
_ENDINGS = {
    "dead_table": N_("Nobody can lay down another card."),
    "no_draws": N_("Nobody has drawn from the stock for 50 turns."),
    "no_stock": N_("The stock has run out for the fourth time."),
}
# A slot has room for two short lines.
_SHORT_FAULTS = {
    "exact_opening": N_("Too many cards to open with."),
    "twin_trios": N_("Another trio has this rank."),
}
_BONUSES = {"closing": N_("Bonus for closing"), "one_go": N_("Closing in one go")}


def contract_name(contract: str) -> str:
    return _(_CONTRACTS[contract])


def kind_name(kind: str) -> str:
    return _(_KINDS[kind])


def ending(code: str) -> str:
    return _(_ENDINGS[code])


def bonus_line(bonus: Bonus) -> str:
    return f"{_(_BONUSES[bonus.kind])} −{bonus.points}"


def gap_name(fitting: Cards, between: str = "") -> str:
    """The rank that a long meld lacks, and its suits unless any will do: "7", or "7♦♥"."""
    signs = "".join(SIGNS[card.suit] for card in fitting) if len(fitting) < len(SUITS) else ""
    return f"{RANK_NAMES[fitting[0].rank]}{between}{signs}"


def _long_label(name: str, lacking: list[str], missing: int) -> str:
    if missing == len(lacking):
        ranks = all_of(lacking)
        return ngettext("{meld}: lacks the {ranks}", "{meld}: lacks {ranks}", missing, meld=name, ranks=ranks)
    # The joker will stand for whichever is left.
    if missing == 1:
        return _("{meld}: needs one more, {ranks}", meld=name, ranks=any_of(lacking))
    return _("{meld}: needs any {n} of {ranks}", meld=name, n=missing, ranks=all_of(lacking))


def slot_label(kind: str, cards: Cards, progress: Progress, gaps: Sequence[Cards]) -> str:
    name = _(_KINDS[kind]) if kind in _KINDS else _("New meld")
    if progress.fault in _SHORT_FAULTS:
        return _(_SHORT_FAULTS[progress.fault])
    if progress.fault:
        return refusal(progress.fault)
    if progress.complete and kind == ESCALERA and JOKER in cards:
        meant = Meld(0, kind, cards).meaning[cards.index(JOKER)]
        return _("Ready, with the joker as {card}", card=card_name(meant))
    if progress.complete:
        return _("{meld}: ready", meld=name)
    if kind in LONG and cards:
        return _long_label(name, [gap_name(gap) for gap in gaps], progress.missing)
    if progress.missing == 1 and 0 < len(progress.wanted) <= 3:
        return _("{meld}: needs {cards}", meld=name, cards=any_of(map(card_name, progress.wanted)))
    if cards:
        return ngettext("{meld}: needs one more", "{meld}: needs {n} more", progress.missing, meld=name)
    return name


def unready(slots: Sequence[Progress]) -> str:
    """Why the tray cannot be laid down; nothing if it can."""
    if fault := next((progress.fault for progress in slots if progress.fault), None):
        return refusal(fault)
    if missing := sum(progress.missing for progress in slots):
        return ngettext("The tray needs one more card.", "The tray needs {n} more cards.", missing)
    return ""


def placing(view: View, way: Way) -> str:
    """One of several ways into the same meld."""
    if isinstance(way, Swap) and way.end is None:
        return _("Swap: joker to your hand")
    end = card_name(grown(view, way).meaning[0 if way.end == LOW else -1])
    if isinstance(way, Swap):
        return _("Swap: joker to {card}", card=end)
    return _("Low end: {card}", card=end) if way.end == LOW else _("High end: {card}", card=end)


def which_end(ways: Sequence[Way]) -> str:
    moving = JOKER if all(isinstance(way, Swap) for way in ways) else ways[0].card
    return _("Where does the {card} go?", card=card_name(moving))


def _card_prompt(outlook: Outlook, card: Card, chosen: bool) -> str:
    """Nothing, for a card that is only pointed at and fits nowhere."""
    view, name = outlook.view, card_name(card)
    ways = outlook.ways(card) if view.may_lay else []
    melds = len({way.meld for way in ways})
    if ways and all(isinstance(way, Swap) for way in ways):
        return _("The {card} can take the place of a joker in a lit meld", card=name)
    if chosen and melds > 1:
        return _("The {card} fits {n} melds: choose one of those that are lit", card=name, n=melds)
    if chosen and ways:
        return _("Put the {card} on a lit meld, or discard it", card=name)
    if chosen and view.opened[view.seat]:
        return _("Discard the {card}, or put it back", card=name)
    if chosen:
        return _("Put the {card} in the tray, or discard it", card=name)
    if melds == 1:
        return _("A right click, or F, adds the {card} to the lit meld", card=name)
    return _("The {card} fits the lit melds", card=name) if ways else ""


def prompt(outlook: Outlook, card: Card | None, chosen: bool, tray_ready: bool, marked: bool) -> str:
    """What to do next. `card` is chosen, or only pointed at. The cards that fit may be `marked`."""
    view = outlook.view
    opened = view.opened[view.seat]
    if view.phase == "draw":
        if view.may_take:
            return _("Your turn: draw from the stock, or take the {card}", card=card_name(view.discard[0]))
        return _("Your turn: draw from the stock")
    if card and (line := _card_prompt(outlook, card, chosen)):
        return line
    if not opened and tray_ready:
        return _("The contract is ready: press Open")
    if not opened and outlook.can_open:
        return _("You can open! Fill the tray, or press Arrange for me")
    if view.contract in LONG:
        return _("Discard a card. Once you hold all 13, you open and close at once")
    if not opened:
        return _("Collect the contract in the tray, then discard a card")
    if outlook.can_add and marked:
        return _("The cards with a + fit a meld. End your turn with a discard")
    if outlook.can_add:
        return _("You can add to a meld: choose a card. End your turn with a discard")
    if outlook.can_meld:
        return _("You can lay down a new meld from the tray. End your turn with a discard")
    return _("Discard a card to end your turn: a double click, or X, will do")
