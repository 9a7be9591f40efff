"""Carioca's presets and house rules in words."""

from game.carioca import RULES
from game.carioca.options import PRESETS
from scenes.system.language import N_, _
from scenes.words.options import Preset, RuleWords, Wording, numbers, yes_no

_PRESETS = {
    "classic": Preset(N_("Classic"), N_("Easy-going: open with extra cards, and add to melds at once.")),
    "argentina": Preset(N_("Argentina"), N_("Exact openings and joker swaps. A joker costs 50."), "AR"),
    "chile": Preset(N_("Chile"), N_("Twelve cards each. K-A-2 runs, and jokers are kept."), region="CL"),
    "loba": Preset(N_("Loba"), N_("Central America's game, with exact openings and joker swaps.")),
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
            N_("In an escalera, the true card may take its joker's place."),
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
    "packs": Wording(
        N_("Decks"),
        {
            2: ("2", N_("Two decks and four jokers make 108 cards.")),
            3: ("3", N_("Three decks and six jokers make 162 cards.")),
        },
    ),
    "long_jokers": Wording(
        N_("Joker in long contracts"),
        {
            0: (N_("Sucia only"), N_("The escalera sucia may hold a joker. Color, payaso and real may not.")),
            1: (N_("In all"), N_("Every contract of 13 cards may hold one joker.")),
        },
    ),
    "take_when_open": Wording(
        N_("Take once open"),
        yes_no(
            N_("You may take the discard even after opening."),
            N_("Once open, you draw only from the stock."),
        ),
    ),
    "twin_trios": Wording(
        N_("Twin trios"),
        yes_no(
            N_("You may open with two trios of the same rank."),
            N_("The trios that you open with must differ in rank."),
        ),
    ),
    "swapped_joker": Wording(
        N_("A swapped joker"),
        {
            "stays": (
                N_("Stays"),
                N_("Where jokers are swapped, the joker moves to an end of its escalera."),
            ),
            "hand": (N_("To the hand"), N_("Where jokers are swapped, you take the joker into your hand.")),
        },
    ),
    "closing_bonus": Wording(
        N_("Bonus for closing"),
        {
            0: (N_("No bonus"), N_("Closing takes nothing off your score.")),
            10: ("−{n}", N_("Closing takes {n} points off your score, even below zero.")),
        },
    ),
    "one_go_bonus": Wording(
        N_("Closing in one go"),
        {
            0: (N_("No bonus"), N_("Opening and closing in one turn is like any other close.")),
            **dict.fromkeys((10, 30), ("−{n}", N_("Opening and closing in one turn takes {n} points off."))),
        },
    ),
    "card_points": Wording(
        N_("Cards cost"),
        {
            "face": (N_("Their number"), N_("From 2 to 10, cards cost their number. J, Q and K cost 10.")),
            "fives": (N_("5 and 10"), N_("From 2 to 7, cards cost 5. From 8 to K, they cost 10.")),
        },
    ),
}


def _lengths() -> dict[tuple[str, ...], str]:
    short, usual, long = (PRESETS[name].contracts for name in ("loba", "classic", "chile"))
    named = {contracts: _("{n} rounds", n=len(contracts)) for contracts in (short, usual, long)}
    return {usual[:3]: _("{n} rounds", n=3), **named}


_GROUPS = {
    N_("The common ones"): ("deal", "packs", "opening", "wrap"),
    N_("The rounds"): ("contracts",),
    N_("Laying down"): ("same_turn", "new_melds", "twin_trios", "take_when_open"),
    N_("Jokers"): ("jokers", "joker_discard", "joker_swap", "swapped_joker", "long_jokers"),
    N_("Scoring"): ("card_points", "ace_points", "joker_points", "closing_bonus", "one_go_bonus"),
}
RULE_WORDS = RuleWords(RULES, _PRESETS, _HOUSE_RULES, _GROUPS, "contracts", _lengths)
