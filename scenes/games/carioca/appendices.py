"""Carioca's house rulings, tips and glossary."""

from game.carioca.options import Options
from game.carioca.rules import MOST_TAKES
from scenes.system.language import _, pgettext
from scenes.table.chapter import Chapter, Passage, glossary, rulings, tip, tips


def appendices(options: Options) -> list[Chapter]:
    return [_rulings(options), _tips(), _glossary()]


def _rulings(options: Options) -> Chapter:
    twins = _("The melds of an opening may share a rank or a suit.")
    if not options.twin_trios:
        twins = _("The escaleras of an opening may share a suit.")
    of_this_table = []
    if options.joker_swap and options.swapped_joker == "hand":
        of_this_table.append(Passage(_("A swapped joker"), _("You may use it at once, in the same turn.")))
    if options.one_go_bonus:
        only = _("It counts only where the contract needs fewer than {n} cards.", n=options.deal)
        of_this_table.append(Passage(_("Closing in one go"), only))
    return rulings(
        Passage(
            _("The discards"), _("A joker may start them. You may discard the card that you have just taken.")
        ),
        Passage(_("Twin melds"), twins),
        Passage(_("Closing"), _("You may close by laying down your last card, with no discard.")),
        Passage(_("Ties"), _("All who share the lowest total win.")),
        Passage(
            _("An empty stock"),
            _(
                "The discards are shuffled into a new one. The fourth time, "
                "the round ends and all add up their hands."
            ),
        ),
        Passage(
            _("A round that is stuck"),
            _(
                "It also ends if all have opened and no card can ever be laid down, "
                "or after {n} turns with no draw from the stock.",
                n=MOST_TAKES,
            ),
        ),
        *of_this_table,
    )


def _tips() -> Chapter:
    return tips(
        tip(
            _("Play for the contract"),
            _("Keep pairs when it asks for trios, and neighbours of one suit when it asks for escaleras."),
            "9C 9H",
        ),
        tip(
            _("Open ends are better"),
            _("A 4 or an 8 completes 5-6-7, but 5-6-8 has to wait for the 7."),
            "5D 6D 7D",
        ),
        tip(
            _("Watch what they take"),
            _("A card taken from the discards shows what a rival collects. Do not feed the next player."),
            "JS",
        ),
        tip(_("Open early"), _("Until you do, your whole hand counts against you."), "? ? ? ? ? ? ?"),
        tip(
            _("Keep what fits"),
            _("A card that fits a meld on the table will be easy to place once you have opened."),
            "3H",
        ),
        tip(
            _("Shed costly cards"),
            _("When a rival is down to a few cards, let your aces and court cards go."),
            "QC KH AS",
        ),
    )


def _glossary() -> Chapter:
    terms = (
        Passage("Bajarse", _("To open: to lay down the round's contract.")),
        Passage(pgettext("glossary", "Botar"), _("To discard.")),
        Passage(pgettext("glossary", "Cerrar"), _("To close: to end the round by running out of cards.")),
        Passage("Comodín", _("A joker, which stands for any card.")),
        Passage("Contrato", _("The contract: the melds that a round asks for.")),
        Passage(_("Escalera"), _("Four or more in sequence, in one suit. In Chile, escala.")),
        Passage(_("Escalera de color"), _("All 13 ranks, all red or all black.")),
        Passage(_("Escalera real"), _("All 13 cards of one suit.")),
        Passage(_("Escalera sucia"), _("All 13 ranks in any suits, with one joker at most.")),
        Passage("Juego", _("A meld: a trio or an escalera.")),
        Passage("Mazo", _("The stock: the cards left to draw, face down.")),
        Passage("Payaso", _("“Clown”: all 13 ranks, red and black by turns.")),
        Passage("Pozo", _("The discards, face up.")),
        Passage(pgettext("glossary", "Trío"), _("Three or more cards of one rank.")),
    )
    return glossary(*sorted(terms, key=lambda term: term.heading))
