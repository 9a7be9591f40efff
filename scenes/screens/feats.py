"""What each feat is called."""

from scenes.games import FRONT_ENDS
from scenes.system.language import N_, _
from scenes.table.honours import FeatWords

_IN_ANY_GAME = {
    "streak": FeatWords(N_("On fire"), N_("Win five matches of one game in a row.")),
    "summit": FeatWords(N_("The summit"), N_("Win a match against the strongest character.")),
}


def feat_words(feat: str) -> FeatWords:
    """What it takes begins with the name of its game, if it has one."""
    for front in FRONT_ENDS.values():
        if words := front.honours.feats.get(feat):
            return FeatWords(_(words.name), f"{front.title}: {_(words.how)}")
    return FeatWords(*map(_, _IN_ANY_GAME[feat]))
