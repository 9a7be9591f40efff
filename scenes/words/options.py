"""Presets and house rules in words: a name, and for each value a label and a line that explains it."""

from typing import Any, NamedTuple

from game import Match
from game.catalog import rules_of
from scenes.system.language import _, later


class Wording(NamedTuple):
    name: str
    values: dict[Any, tuple[str, str]]


def _numbers(line: str, *values: int) -> dict[Any, tuple[str, str]]:
    return dict.fromkeys(values, ("{n}", line))


def _yes_no(yes: str, no: str) -> dict[Any, tuple[str, str]]:
    return {True: (later("Yes"), yes), False: (later("No"), no)}


PRESETS = {
    "classic": later("Classic"),
    "quito": later("Quito"),
    "cuenca": later("Cuenca"),
    "argentina": later("Argentina"),
    "chile": later("Chile"),
}
_ABOUT_PRESETS = {
    ("cuarenta", "classic"): later("One game to 40. A ronda is worth 4, and the count always pays."),
    ("cuarenta", "quito"): later("A mesa of chicas, with “38 que no juega” and the caída en ronda."),
    ("cuarenta", "cuenca"): later("A mesa of chicas, with “38 que no juega”. Four of a kind wins."),
    ("carioca", "classic"): later("Seven rounds, and lenient: long openings, further melds, adding at once."),
    ("carioca", "argentina"): later("Seven rounds, exact openings and joker swaps. A joker costs 50."),
    ("carioca", "chile"): later("Ten rounds, up to the escalera real. K-A-2 runs, and jokers are kept."),
}

HOUSE_RULES = {
    "ronda": Wording(
        later("Ronda"), _numbers(later("Three of a rank in a fresh hand is worth {n} points."), 2, 4)
    ),
    "four_of_a_kind": Wording(
        later("Four of a kind"),
        {
            "wins": (later("Wins"), later("Four of a rank in a fresh hand wins the chica.")),
            "four": (later("4 points"), later("Four of a rank in a fresh hand is a ronda worth 4.")),
        },
    ),
    "caida_y_limpia": Wording(
        later("Caída y limpia"),
        {
            2: ("2", later("A caída that clears the table pays only the caída.")),
            4: ("4", later("A caída that clears the table pays both.")),
        },
    ),
    "caida_en_ronda": Wording(
        later("Caída en ronda"),
        {
            "none": (later("No bonus"), later("A caída on a card from a ronda is like any other.")),
            "four": ("4", later("A caída on a card from a ronda is worth 4, under 30.")),
            "ten": ("+10", later("A caída on a card from a ronda earns 10 more after the hand, under 30.")),
        },
    ),
    "tie_at_20": Wording(
        later("Piles of 20 and 20"),
        _numbers(later("The side that did not deal scores {n} at 20 cards each."), 2, 6),
    ),
    "count_limit": Wording(
        later("The count pays"),
        {
            40: (later("Always"), later("The cards in your pile can take you all the way to 40.")),
            38: (later("Under 38"), later("“38 que no juega”: at 38, only a caída wins.")),
            30: (later("Under 30"), later("From 30 points up, your pile scores nothing.")),
        },
    ),
    "sums": Wording(
        later("Sums"),
        {
            "any": (later("Any cards"), later("A card takes two or more cards that add up to it.")),
            "pairs": (later("Two cards"), later("A card takes exactly two cards that add up to it.")),
        },
    ),
    "runs": Wording(
        later("Runs"),
        {
            "automatic": (later("Automatic"), later("The run comes with the capture.")),
            "by_hand": (
                later("By hand"),
                later("You pick the run up. What you overlook goes to the other side."),
            ),
        },
    ),
    "length": Wording(
        later("Length"),
        {
            "chica": (later("Chica"), later("One game to 40 points.")),
            "mesa": (later("Mesa"), later("Two chicas win. A zapatero in the first loses the whole mesa.")),
        },
    ),
    "direction": Wording(
        later("Play goes"),
        {
            "clockwise": (later("To the left"), later("The turn passes clockwise.")),
            "counterclockwise": (later("To the right"), later("The turn passes counter-clockwise.")),
        },
    ),
    "deal": Wording(
        later("Cards dealt"),
        _numbers(later("Each gets {n} cards. Contracts of 12 or 13 always get 12."), 11, 12),
    ),
    "wrap": Wording(
        later("K-A-2 runs"),
        _yes_no(
            later("An escalera may run on past the ace."),
            later("An ace is low or high, never in the middle."),
        ),
    ),
    "opening": Wording(
        later("Opening melds"),
        {
            "any_length": (later("Any length"), later("You may open with longer trios and escaleras.")),
            "exact": (later("Exact"), later("You open with trios of three and escaleras of four.")),
        },
    ),
    "same_turn": Wording(
        later("Add on opening"),
        _yes_no(
            later("You may add to melds in the turn that you open."),
            later("After opening, you wait a turn to add to melds."),
        ),
    ),
    "new_melds": Wording(
        later("Further melds"),
        _yes_no(
            later("Once open, you may lay down more trios and escaleras."),
            later("Only the contract's melds are laid down."),
        ),
    ),
    "jokers": Wording(
        later("Jokers to a meld"),
        {
            "one": (later("One"), later("A meld never holds more than one joker.")),
            "any": (
                later("Any"),
                later("A meld is laid down with one joker at most, but more may be added."),
            ),
            "apart": (
                later("Apart"),
                later("More jokers may be added, but never side by side in an escalera."),
            ),
        },
    ),
    "joker_swap": Wording(
        later("Joker swap"),
        _yes_no(
            later("In an escalera, the true card may push its joker to an end."),
            later("A joker stays where it was laid."),
        ),
    ),
    "joker_discard": Wording(
        later("Discard jokers"),
        _yes_no(
            later("A joker may be discarded like any card."),
            later("A joker is discarded only as a last resort, or in the 13-card rounds."),
        ),
    ),
    "ace_points": Wording(
        later("Ace"), _numbers(later("An ace left in your hand costs {n} points."), 15, 20)
    ),
    "joker_points": Wording(
        later("Joker"), _numbers(later("A joker left in your hand costs {n} points."), 25, 30, 50)
    ),
}


def about_preset(game: str, preset: str) -> str:
    return _(_ABOUT_PRESETS[game, preset])


def labels(option: str) -> dict[Any, str]:
    return {value: _(label, n=value) for value, (label, _line) in HOUSE_RULES[option].values.items()}


def explanation(option: str, value: object) -> str:
    return _(HOUSE_RULES[option].values[value][1], n=value)


def rules_name(match: Match) -> str:
    name = (
        _("Classic rules")
        if match.preset == "classic"
        else _("{place} rules", place=_(PRESETS[match.preset]))
    )
    differing = match.options.differences(rules_of(match.game).presets[match.preset])
    # A shorter or longer match is still played by the same rules.
    return _("{rules}, with changes", rules=name) if differing - {"contracts", "length"} else name
