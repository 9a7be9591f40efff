"""Cuarenta's feats and personal bests."""

from scenes.system.language import N_
from scenes.table.honours import FeatWords, Honours

HONOURS = Honours(
    feats={
        "caida_y_limpia": FeatWords(N_("Caída y limpia"), N_("Make a caída that also clears the table.")),
        "three_caidas": FeatWords(N_("Three strikes"), N_("Make a caída with three cards running.")),
        "long_run": FeatWords(N_("The staircase"), N_("Take six cards or more in one play.")),
        "four_of_a_kind": FeatWords(N_("Four of a kind"), N_("Be dealt all four cards of a rank.")),
        "comeback": FeatWords(N_("The comeback"), N_("Win a chica after standing at 10 or less against 38.")),
    },
    bests={
        "caidas": N_("Caídas in a chica"),
        "caidas_in_a_row": N_("Caídas in a row"),
        "haul": N_("Cards taken at once"),
        "pile": N_("Cards in a count"),
    },
    counts={
        "rondas": N_("Rondas"),
        "zapaterias": N_("Zapaterías given"),
        "zapatero": N_("Zapaterías suffered"),
    },
)
