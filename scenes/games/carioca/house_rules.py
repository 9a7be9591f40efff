"""Carioca's presets and house rules in words."""

from game.carioca import RULES
from game.carioca.options import PRESETS
from scenes.system.language import N_, _
from scenes.words.options import Preset, RuleWords, Wording, numbers, yes_no

_PRESETS = {
    "classic": Preset(
        N_("Classic"), N_("Seven rounds, and lenient: long openings, further melds, adding at once.")
    ),
    "argentina": Preset(
        N_("Argentina"), N_("Seven rounds, exact openings and joker swaps. A joker costs 50.")
    ),
    "chile": Preset(
        N_("Chile"), N_("Ten rounds, up to the escalera real. K-A-2 runs, and jokers are kept."), region="CL"
    ),
}

_HOUSE_RULES = {
    "deal": Wording(
        N_("Cards dealt"),
        numbers(N_("Each gets {n} cards. Contracts of 12 or 13 always get 12."), 11, 12),
    ),
    "wrap": Wording(
        N_("K-A-2 runs"),
        yes_no(
            N_("An escalera may run on past the ace."),
            N_("An ace is low or high, never in the middle."),
        ),
    ),
    "opening": Wording(
        N_("Opening melds"),
        {
            "any_length": (N_("Any length"), N_("You may open with longer trios and escaleras.")),
            "exact": (N_("Exact"), N_("You open with trios of three and escaleras of four.")),
        },
    ),
    "same_turn": Wording(
        N_("Add on opening"),
        yes_no(
            N_("You may add to melds in the turn that you open."),
            N_("After opening, you wait a turn to add to melds."),
        ),
    ),
    "new_melds": Wording(
        N_("Further melds"),
        yes_no(
            N_("Once open, you may lay down more trios and escaleras."),
            N_("Only the contract's melds are laid down."),
        ),
    ),
    "jokers": Wording(
        N_("Jokers to a meld"),
        {
            "one": (N_("One"), N_("A meld never holds more than one joker.")),
            "any": (
                N_("Any"),
                N_("A meld is laid down with one joker at most, but more may be added."),
            ),
            "apart": (
                N_("Apart"),
                N_("More jokers may be added, but never side by side in an escalera."),
            ),
        },
    ),
    "joker_swap": Wording(
        N_("Joker swap"),
        yes_no(
            N_("In an escalera, the true card may push its joker to an end."),
            N_("A joker stays where it was laid."),
        ),
    ),
    "joker_discard": Wording(
        N_("Discard jokers"),
        yes_no(
            N_("A joker may be discarded like any card."),
            N_("A joker is discarded only as a last resort, or in the 13-card rounds."),
        ),
    ),
    "ace_points": Wording(N_("Ace"), numbers(N_("An ace left in your hand costs {n} points."), 15, 20)),
    "joker_points": Wording(
        N_("Joker"), numbers(N_("A joker left in your hand costs {n} points."), 25, 30, 50)
    ),
}


def _lengths() -> dict[tuple[str, ...], str]:
    usual, long = PRESETS["classic"].contracts, PRESETS["chile"].contracts
    named = {contracts: _("{n} rounds", n=len(contracts)) for contracts in (usual, long)}
    return {usual[:3]: _("Quick: 3 rounds"), **named}


_GROUPS = {
    N_("The common ones"): ("deal", "packs", "opening", "wrap"),
    N_("The rounds"): ("contracts",),
    N_("Laying down"): ("same_turn", "new_melds", "twin_trios", "take_when_open"),
    N_("Jokers"): ("jokers", "joker_discard", "joker_swap", "swapped_joker", "long_jokers"),
    N_("Scoring"): ("card_points", "ace_points", "joker_points", "closing_bonus", "one_go_bonus"),
}
RULE_WORDS = RuleWords(RULES, _PRESETS, _HOUSE_RULES, _GROUPS, "contracts", _lengths)
