"""Carioca's feats and personal bests."""

from scenes.system.language import N_
from scenes.table.honours import FeatWords, Honours

HONOURS = Honours(
    feats={
        "no_jokers": FeatWords(N_("No jokers"), N_("Open with three melds or more, and no joker in them.")),
        "perfect_round": FeatWords(N_("A perfect round"), N_("Open and close in the same turn.")),
        "caught": FeatWords(
            N_("Caught napping"), N_("At a table of three or more, close before anybody else opens.")
        ),
        "three_closes": FeatWords(N_("Three padlocks"), N_("Close three rounds in a row.")),
        "last_to_first": FeatWords(
            N_("Last to first"), N_("At a table of three or more, win from last place in the final round.")
        ),
    },
    bests={
        "closes": N_("Rounds closed in a match"),
        "closes_in_a_row": N_("Rounds closed in a row"),
        "escalera": N_("Longest escalera"),
        "margin": N_("Widest win"),
    },
    counts={"rounds": N_("Rounds played"), "closed": N_("Rounds closed")},
)
