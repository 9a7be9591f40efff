"""What a regular would notice of each character at Cuarenta, by the code in `Character.habit`."""

from scenes.system.language import N_

HABITS = {
    "misses_sums": N_("Never sees a sum: takes only cards that match."),
    "keeps_pairs": N_("Will not break up a pair while there is another card to leave."),
    "highest_first": N_("Always leaves the highest card first."),
    "lowest_first": N_("Always leaves the lowest card first."),
    "keeps_faces": N_("Saves jacks, queens and kings, and leaves the numbers first."),
    "takes_most": N_("Takes the most cards every time, even past a caída."),
    "keeps_aces": N_("Holds aces to the end of the deal, unless one scores."),
    "fears_limpia": N_("Dreads a limpia, and pays to leave a table that nobody can clear."),
    "echoes": N_("Answers your capture by leaving a card of the same rank."),
    "loves_sums": N_("Cannot resist a sum, whatever else is on the table."),
    "leads_pairs": N_("Leaves a card from a pair whenever there is one, and waits with the other."),
    "bides_time": N_("Is in no hurry to capture, and often leaves a card instead."),
}
