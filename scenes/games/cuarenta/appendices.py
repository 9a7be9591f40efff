"""Cuarenta's house rulings, tips and glossary."""

from game.cuarenta.options import Options
from scenes.system.language import _
from scenes.table.chapter import Chapter, Passage, glossary, rulings, tip, tips


def appendices(options: Options) -> list[Chapter]:
    return [_rulings(options), _tips(), _glossary()]


def _rulings(options: Options) -> Chapter:
    """Those that bear on the rules in force."""
    rondas = _("All are paid, even two partners', in order of play. Each must still find its side under 30.")
    passages = [Passage(_("Several rondas"), rondas)]
    if options.four_of_a_kind == "wins":
        first = _("A winning four of a kind is looked for first, in order of play.")
        chica = _("It wins the chica and not the mesa. It changes no score, and makes nobody zapatero.")
        passages += [Passage(_("After a deal"), first), Passage(_("Four of a kind"), chica)]
    if options.caida_en_ronda == "ten":
        tens = _("The tens are paid in order, before the count. All go by the scores after the last card.")
        passages.append(Passage(_("Caída en ronda"), tens))
    if options.runs == "by_hand":
        overlooked = _("A play that overlooks part of its run can be a caída, but it is nobody's limpia.")
        passages.append(Passage(_("Runs by hand"), overlooked))
    if options.four_caidas:
        row = _("The row may cross a deal, but not a hand. It adds no points, and makes nobody zapatero.")
        passages.append(Passage(_("Four caídas in a row"), row))
    if options.falla:
        falla = _("It is paid after the count, to a side under 38. Any card in the pile avoids it.")
        passages.append(Passage(_("Dos por falla"), falla))
    return rulings(*passages)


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
        Passage("Falla", _("“Failure”: a whole hand without one capture.")),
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
