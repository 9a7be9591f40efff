"""Carioca's chapters."""

from game.cards import read_cards
from game.carioca.melds import Meld, jokers_allowed, points
from game.carioca.options import COLOR, ESCALERA, LONG, PAYASO, REAL, SUCIA, TRIO, Options, kinds_of
from scenes.games.carioca.appendices import appendices
from scenes.games.carioca.house_rules import RULE_WORDS
from scenes.games.carioca.words import contract_name
from scenes.system.language import N_, _, ngettext
from scenes.table.chapter import Chapter, Group, Passage, backs, house_rules, play

_SAMPLES = {
    TRIO: ("8C 8D 8S", "KH KS KD", "3D 3C 3H", "JS JH JC"),
    ESCALERA: ("4H 5H 6H 7H", "9S 10S JS QS", "AD 2D 3D 4D"),
    SUCIA: ("AS 2H 3C 4C 5D 6S 7H 8D 9C 10S JH QD KC",),
    COLOR: ("AS 2C 3C 4S 5C 6S 7S 8C 9S 10C JC QS KC",),
    PAYASO: ("AS 2H 3C 4D 5C 6H 7S 8D 9C 10H JS QD KC",),
    REAL: ("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH",),
}
_NOTES = {
    SUCIA: N_("all 13 ranks, in any suits"),
    COLOR: N_("all red or all black"),
    PAYASO: N_("red and black by turns"),
    REAL: N_("a whole suit"),
}


def chapters(options: Options) -> list[Chapter]:
    rules = _game, _melds, _jokers, _contracts, _turn, _laying, _scoring, _house_rules
    return [*(chapter(options) for chapter in rules), *appendices(options)]


def _escalera(cards: str, caption: str, wrong: bool = False) -> Group:
    stand_ins = Meld(0, ESCALERA, read_cards(cards)).stand_ins
    return Group(cards, caption, meld=ESCALERA, wrong=wrong, stand_ins=stand_ins)


def _game(options: Options) -> Chapter:
    aim = Passage(
        _("The aim"),
        _(
            "Get rid of your cards by laying them down in groups, called melds. "
            "Those left in your hand count against you, and the lowest total wins."
        ),
        (Group("8C 8D 8S", _("Trio"), meld=TRIO), _escalera("4H 5H 6H 7H", _("Escalera"))),
    )
    cards = Passage(
        _("The cards"),
        RULE_WORDS.in_force(options, "packs")
        + " "
        + _("Two to six play, each alone, and the turn passes to the right."),
        (
            Group(" ".join(["QH"] * options.packs), _("{n} of every card", n=options.packs)),
            Group(" ".join(["* *"] * options.packs), _("{n} jokers", n=2 * options.packs)),
        ),
    )
    cards_each = (
        _("Everybody gets 12 cards.")
        if options.deal == 12
        else _("Everybody gets 11 cards, or 12 in the longest contracts.")
    )
    deal = Passage(
        _("The deal"),
        f"{cards_each} "
        + _("One card is turned up to start the discards, and the player after the dealer begins."),
        (backs(options.deal, _("Your hand")), backs(1, _("Stock")), Group("9D", _("Discards"))),
    )
    return Chapter(_("The game"), (aim, cards, deal))


def _melds(options: Options) -> Chapter:
    trio = Passage(
        _("The trio"),
        _("Three or more cards of one rank. Their suits do not matter, and may repeat."),
        (Group("KH KS KD", _("Trio"), meld=TRIO), Group("5C 5C 5H 5S", _("A trio too"), meld=TRIO)),
    )
    escalera = Passage(
        _("The escalera"),
        _("Four or more cards in sequence, all of one suit."),
        (
            _escalera("6S 7S 8S 9S", _("Escalera")),
            _escalera("6S 7S 8H 9S", _("No: two suits"), wrong=True),
        ),
    )
    corner = _("Past the ace") if options.wrap else _("No: past the ace")
    ace = Passage(
        _("The ace"),
        _("It goes below the 2, or above the K.") + " " + RULE_WORDS.in_force(options, "wrap"),
        (
            _escalera("JD QD KD AD", _("Ace high")),
            _escalera("QC KC AC 2C", corner, wrong=not options.wrap),
        ),
    )
    return Chapter(_("Melds"), (trio, escalera, ace))


def _jokers(options: Options) -> Chapter:
    wild = Passage(
        _("Any card"),
        _("A joker stands for any card. In an escalera, it is the card of its place.")
        + " "
        + RULE_WORDS.in_force(options, "joker_discard"),
        (Group("9C 9H *", _("As a 9"), meld=TRIO), _escalera("4H 5H * 7H", _("As the 6♥"))),
    )
    more = {
        "one": _("No other can be added to it later."),
        "any": _("More may be added later."),
        "apart": RULE_WORDS.in_force(options, "jokers"),
    }
    many = Passage(
        _("How many"),
        _("You lay a meld down with one joker at most.") + f" {more[options.jokers]}",
        (
            _escalera("2S * 4S 5S", _("One joker")),
            _escalera("2S * * 5S", _("No: two jokers"), wrong=True),
        ),
    )
    caption = _("It takes the joker's place") if options.joker_swap else _("No: its place is taken")
    laid = _escalera("8D 9D * JD", caption, wrong=not options.joker_swap)
    rule = RULE_WORDS.in_force(options, "joker_swap")
    if options.joker_swap:
        then = {"stays": _("The joker moves to either end."), "hand": _("The joker goes to your hand.")}
        rule += f" {then[options.swapped_joker]}"
    swap = Passage(_("Joker swap"), rule, play("10D", laid))
    return Chapter(_("Jokers"), (wild, many, swap))


def _contracts(options: Options) -> Chapter:
    def sample(number: int, contract: str) -> Passage:
        kinds = kinds_of(contract)
        melds = (Group(_SAMPLES[kind][kinds[:n].count(kind)], meld=kind) for n, kind in enumerate(kinds))
        note = ""
        if contract in LONG:
            joker = _("one joker") if jokers_allowed(contract, options.long_jokers) else _("no joker")
            note = f": {_(_NOTES[contract])} ({joker})"
        return Passage(f"{number}. {contract_name(contract)}{note}", figure=tuple(melds))

    intro = ngettext(
        "The match has one round. Its contract is the melds that you must lay down first.",
        "The match has {n} rounds. Each has a contract: the melds that you must lay down first.",
        len(options.contracts),
    )
    return Chapter(_("Contracts"), [sample(*each) for each in enumerate(options.contracts, 1)], intro)


def _turn(options: Options) -> Chapter:
    draw = Passage(
        _("1. Draw"),
        _("Take one card: the top of the stock, unseen, or the top of the discards, for all to see.")
        + ("" if options.take_when_open else " " + RULE_WORDS.in_force(options, "take_when_open")),
        (backs(1, _("Stock")), Group("8S", _("Discards"))),
    )
    lay = Passage(
        _("2. Lay cards down, if you wish"),
        _("First comes the round's contract. After that, you may add to the melds on the table."),
        (Group("8C 8D 8S", _("Trio"), meld=TRIO), _escalera("4H 5H 6H 7H", _("Escalera"))),
    )
    discard = Passage(
        _("3. Discard"),
        _("Put one card face up on the discards. That ends your turn, and the next player may take it."),
        (Group("2C 3C 7D 7S KH", _("The K goes with nothing"), "KH"),),
    )
    return Chapter(_("A turn"), (draw, lay, discard))


def _laying(options: Options) -> Chapter:
    opening = Passage(
        _("Opening"),
        _("Lay down the whole contract at once, and no other meld with it.")
        + " "
        + RULE_WORDS.in_force(options, "opening", "twin_trios"),
        (
            Group("3D 3C 3H", _("One trio…"), meld=TRIO),
            _escalera("9S 10S JS QS", _("and one escalera")),
        ),
    )
    adding = Passage(
        _("Adding"),
        _("Once open, add cards to anybody's melds. An escalera grows at either end.")
        + " "
        + RULE_WORDS.in_force(options, "same_turn"),
        play("8S", _escalera("9S 10S JS QS", _("It goes below the 9"))),
    )
    caption = (
        _("A trio beyond the contract") if options.new_melds else _("These can only be added to a trio of 6s")
    )
    further = Passage(
        _("Further melds"),
        RULE_WORDS.in_force(options, "new_melds"),
        (Group("6C 6D 6H", caption, meld=TRIO),),
    )
    return Chapter(_("Opening and adding"), (opening, adding, further))


def _scoring(options: Options) -> Chapter:
    def cost(cards: str) -> Group:
        return Group(cards, _("{n} points", n=points(read_cards(cards), options)))

    bonuses = [name for name in ("closing_bonus", "one_go_bonus") if getattr(options, name)]
    closing = Passage(
        _("Closing"),
        _("Whoever runs out of cards closes the round, and adds nothing. Nobody gets another turn.")
        + f" {RULE_WORDS.in_force(options, *bonuses)}",
        play("KD", Group("KH KS KC", _("Your last card fits: you close"), meld=TRIO)),
    )
    values = Passage(
        _("What cards cost"),
        RULE_WORDS.in_force(options, "card_points")
        + " "
        + _("An ace costs {ace}, and a joker {joker}.", ace=options.ace_points, joker=options.joker_points),
        tuple(map(cost, ("7C", "QH", "AS", "*"))),
    )
    total = Passage(
        _("Winning"),
        _(
            "Everybody else adds up their hand, and the next player deals. After the last round, "
            "the lowest total wins."
        ),
        (cost("4S 9D KH AD"),),
    )
    return Chapter(_("Closing and scoring"), (closing, values, total))


def _house_rules(options: Options) -> Chapter:
    rounds = _("Rounds: {n}", n=len(options.contracts))
    return house_rules(RULE_WORDS, options, Passage(rounds, _("They are shown under Contracts.")))
