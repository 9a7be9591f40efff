"""What a regular would notice of each character at Carioca, by the code in `Character.habit`."""

from scenes.system.language import N_

HABITS = {
    "keeps_pictures": N_("Collects jacks, queens and kings, and cannot bear to throw one."),
    "own_melds": N_("Forgets that cards can go on other people's melds."),
    "generous": N_("Throws the very card that the next player can add."),
    "picks_up": N_("Picks up any discard that goes with something."),
    "saves_jokers": N_("Will not open with a joker until somebody else has opened."),
    "throws_aces": N_("Fears aces, and throws them even from a pair."),
    "never_feeds": N_("Would wreck her hand sooner than give you a card to add."),
    "echoes": N_("Throws the rank that the next player has just thrown."),
    "clears_a_suit": N_("Clears out one suit at a time: throws the same suit turn after turn."),
    "secretive": N_("Gives nothing away: takes a discard only to finish a meld."),
    "spoils": N_("Watches what you pick up, and sits on what you need."),
    "lies_in_wait": N_("Keeps his melds hidden, to open and close in one go."),
}
