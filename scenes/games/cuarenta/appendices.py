"""Cuarenta's house rulings, tips and glossary."""

from scenes.system.language import _
from scenes.table.chapter import Chapter, Passage, glossary, rulings, tip, tips


def appendices() -> list[Chapter]:
    return [_rulings(), _tips(), _glossary()]


def _rulings() -> Chapter:
    return rulings(
        Passage(_("After a deal"), _("A winning four of a kind is looked for first, in order of play.")),
        Passage(
            _("Several rondas"),
            _("All are paid, even two partners', in order of play. Each must still find its side under 30."),
        ),
        Passage(
            _("Four of a kind"),
            _(
                "Where it wins, it wins the chica and not the mesa. It changes no score, "
                "and makes nobody zapatero."
            ),
        ),
        Passage(
            _("Caída en ronda"),
            _(
                "Where it earns 10, the tens are paid in order, before the count. "
                "All go by the scores after the last card."
            ),
        ),
        Passage(
            _("Runs by hand"),
            _("A play that overlooks part of its run can be a caída, but it is nobody's limpia."),
        ),
    )


def _tips() -> Chapter:
    return tips(
        tip(
            _("Count the ranks"),
            _("There are four of each. Once you have seen the other three, your card is safe from a caída."),
            "7C 7H 7S",
        ),
        tip(
            _("Lead from a pair"),
            _("With two of a rank in your hand, only two are left to fall on you."),
            "QD QS",
        ),
        tip(
            _("Mind what you leave"), _("A lone card, or a few that add up, can give away a limpia."), "2S 3H"
        ),
        tip(
            _("Do not build runs"),
            _("A card that fills a gap lets your rival sweep up the whole row."),
            "5C 6H 7S",
        ),
        tip(
            _("Every card counts"),
            _("A pile of 20 is worth three caídas, so small captures add up."),
            "? ? ? ? ? ? ?",
        ),
        tip(
            _("The last card is safe"),
            _("No caída can follow the last card of a deal. As dealer, keep your riskiest for then."),
            "KH",
        ),
    )


def _glossary() -> Chapter:
    return glossary(
        Passage("Caída", _("“Fall”: matching the card just played.")),
        Passage("Cartón", _("Your pile, and the points that it scores in the count.")),
        Passage("Chica", _("One game to 40 points.")),
        Passage("Limpia", _("“Clean”: a capture that empties the table.")),
        Passage("Mesa", _("A match of chicas: the best of three.")),
        Passage("Perro", _("A spare card face down, which marks 10 points.")),
        Passage("Ronda", _("Three of a rank in a fresh five cards.")),
        Passage("Tanto", _("A spare card face up, which marks 2 points.")),
        Passage("Zapatero", _("“Shoemaker”: a side that loses with under 10 points.")),
        Passage("¡Dos por guapo!", _("“Two for being handsome”: how a ronda is announced.")),
        Passage("¡Dos por shunsho!", _("“Two for being silly”: the tease that goes with a caída.")),
        Passage(
            "38 que no juega", _("At 38 a limpia scores nothing, and in Quito and Cuenca only a caída wins.")
        ),
    )
