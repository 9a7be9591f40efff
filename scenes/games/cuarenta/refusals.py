"""The rule behind each move that Cuarenta refuses."""

from scenes.system.language import N_, _
from scenes.words.refusals import COMMON_REFUSALS

REFUSALS = COMMON_REFUSALS | {
    "must_capture": N_("A card that can capture must capture."),
    "not_on_table": N_("Only cards on the table can be taken."),
    "run_incomplete": N_("A capture takes the whole run."),
    "run_broken": N_("A run goes up from the card you play, and stops at the first gap."),
    "pairs_only": N_("At this table a sum is of exactly two cards."),
    "no_capture": N_("A card takes one of its own rank, or cards that add up to it."),
}


def refusal(code: str) -> str:
    return _(REFUSALS[code])
