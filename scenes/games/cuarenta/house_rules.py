"""Cuarenta's presets and house rules in words."""

from game.cuarenta import RULES
from scenes.system.language import N_, _
from scenes.words.options import Preset, RuleWords, Wording, numbers, yes_no

_PRESETS = {
    "classic": Preset(N_("Classic"), N_("A ronda is worth 4, and the count always pays.")),
    "quito": Preset(N_("Quito"), N_("With “38 que no juega”, and a bonus for a caída en ronda."), "EC"),
    "cuenca": Preset(N_("Cuenca"), N_("With “38 que no juega”. Four of a kind wins the chica."), "EC"),
    "torneo": Preset(
        N_("Tournament"),
        N_("From 30 up no limpia or count pays, and four caídas in a row win."),
        "EC",
    ),
}

_HOUSE_RULES = {
    "ronda": Wording(N_("Ronda"), numbers(N_("Three of a rank in a fresh hand is worth {n} points."), 2, 4)),
    "four_of_a_kind": Wording(
        N_("Four of a kind"),
        {
            "wins": (N_("Wins"), N_("Four of a rank in a fresh hand wins the chica.")),
            "four": (N_("4 points"), N_("Four of a rank in a fresh hand is a ronda worth 4.")),
        },
    ),
    "caida_y_limpia": Wording(
        N_("Caída y limpia"),
        {
            2: ("2", N_("A caída that clears the table pays only the caída.")),
            4: ("4", N_("A caída that clears the table pays both.")),
        },
    ),
    "caida_en_ronda": Wording(
        N_("Caída en ronda"),
        {
            "none": (N_("No bonus"), N_("A caída on a card from a ronda is like any other.")),
            "four": ("4", N_("A caída on a card from a ronda is worth 4, under 30.")),
            "ten": ("+10", N_("A caída on a card from a ronda earns 10 more after the hand, under 30.")),
        },
    ),
    "tie_at_20": Wording(
        N_("Piles of 20 and 20"),
        numbers(N_("The side that did not deal scores {n} at 20 cards each."), 2, 6),
    ),
    "count_limit": Wording(
        N_("The count pays"),
        {
            40: (N_("Always"), N_("The cards in your pile can take you all the way to 40.")),
            38: (N_("Under 38"), N_("“38 que no juega”: at 38, your pile scores nothing.")),
            30: (N_("Under 30"), N_("From 30 points up, your pile scores nothing.")),
        },
    ),
    "sums": Wording(
        N_("Sums"),
        {
            "any": (N_("Any cards"), N_("A card takes two or more cards that add up to it.")),
            "pairs": (N_("Two cards"), N_("A card takes exactly two cards that add up to it.")),
        },
    ),
    "runs": Wording(
        N_("Runs"),
        {
            "automatic": (N_("Automatic"), N_("The run comes with the capture.")),
            "by_hand": (
                N_("By hand"),
                N_("You pick the run up. What you overlook goes to the other side."),
            ),
        },
    ),
    "length": Wording(
        N_("Length"),
        {
            "chica": (N_("Chica"), N_("One game to 40 points.")),
            "mesa": (N_("Mesa"), N_("Two chicas win. A zapatero in the first loses the whole mesa.")),
        },
    ),
    "direction": Wording(
        N_("Play goes"),
        {
            "clockwise": (N_("To the left"), N_("The turn passes clockwise.")),
            "counterclockwise": (N_("To the right"), N_("The turn passes counter-clockwise.")),
        },
    ),
    "limpia_limit": Wording(
        N_("A limpia pays"),
        {
            38: (N_("Under 38"), N_("At 38 points, a limpia scores nothing.")),
            30: (N_("Under 30"), N_("From 30 points up, a limpia scores nothing.")),
        },
    ),
    "four_caidas": Wording(
        N_("Four caídas win"),
        yes_no(
            N_("A side that makes four caídas in a row wins the chica."),
            N_("Caídas in a row are worth no more than any others."),
        ),
    ),
    "short_count": Wording(
        N_("No pile of 20"),
        {
            "larger": (N_("The larger"), N_("If neither pile has 20 cards, the larger scores 2.")),
            "tie": (
                N_("Only a tie"),
                N_("“Dos por dar”: under 20 cards, only equal piles pay 2, to the next dealer."),
            ),
        },
    ),
    "falla": Wording(
        N_("Dos por falla"),
        yes_no(
            N_("A side that captures nothing in a hand gives the other 2."),
            N_("Capturing nothing in a hand has no penalty."),
        ),
    ),
}


def _lengths() -> dict[str, str]:
    return {"chica": _("Chica: one game"), "mesa": _("Mesa: best of three")}


_GROUPS = {
    N_("The common ones"): ("length", "ronda", "count_limit", "caida_y_limpia"),
    N_("Rondas and caídas"): ("four_of_a_kind", "caida_en_ronda", "four_caidas", "limpia_limit"),
    N_("At the end of a hand"): ("tie_at_20", "short_count", "falla"),
    N_("At the table"): ("sums", "runs", "direction"),
}
RULE_WORDS = RuleWords(RULES, _PRESETS, _HOUSE_RULES, _GROUPS, "length", _lengths)
