"""Cuarenta's chapters."""

from game.cuarenta.options import Options
from game.cuarenta.scoring import LIMPIA_LIMIT, count, still_paid
from scenes.games.cuarenta.appendices import appendices
from scenes.games.cuarenta.house_rules import RULE_WORDS
from scenes.system.language import _
from scenes.table.chapter import Chapter, Group, Passage, backs, house_rules, play


def chapters(options: Options) -> list[Chapter]:
    rules = _game, _turn, _runs, _points, _big_plays, _winning, _streaks
    told = [chapter for write in rules if (chapter := write(options)).passages]
    return [*told, house_rules(RULE_WORDS, options), *appendices(options)]


def _game(options: Options) -> Chapter:
    aim = Passage(
        _("The aim"),
        _(
            "Capture cards from the table, and be the first side to reach 40 points: that wins the game, "
            "or chica. Two can play, or four in pairs, with partners opposite."
        ),
        play("JH", Group("3C 7D JS", _("It takes the matching card"), "JS")),
    )
    cards = Passage(
        _("The cards"),
        _(
            "There are 40, and suits never matter. The 8s, 9s and 10s are left out, and keep the score: "
            "each is 2 points face up, a tanto, or 10 face down, a perro."
        ),
        (Group("AS 2H 3C 4D 5S 6H 7C JD QS KH", _("From low to high: J follows 7")),),
    )
    deal = Passage(
        _("The deal"),
        _(
            "Everybody gets five cards, and five more whenever they run out. All 40 make a hand. "
            "The player after the dealer leads, and deals the next hand."
        ),
        (backs(5, _("Five each, and none on the table")),),
    )
    return Chapter(_("The game"), (aim, cards, deal))


def _turn(options: Options) -> Chapter:
    one = Passage(
        _("Play one card"),
        _(
            "If it can capture, it must, and it goes to your side's pile with all that it takes. "
            "If it cannot, it stays on the table. Cards still there when the hand ends are nobody's."
        ),
        play("4H", Group("2S 6D QC", _("Nothing to take: it stays"))),
    )
    match = Passage(
        _("Matching"),
        _("A card takes the card of its own rank."),
        play("QH", Group("2S 6D QC", _("Q takes Q"), "QC")),
    )
    sums = Passage(
        _("The sum"),
        RULE_WORDS.in_force(options, "sums") + " " + _("The ace is 1. J, Q and K have no number."),
        play("6C", Group("2S 4H KD", "2 + 4 = 6", "2S 4H")),
    )
    return Chapter(_("A turn"), (one, match, sums))


def _runs(options: Options) -> Chapter:
    by_hand = RULE_WORDS.in_force(options, "runs") if options.runs == "by_hand" else ""
    run = Passage(
        _("The run"),
        _("A capture also takes the ranks straight above the card played, until one is missing.")
        + f" {by_hand}",
        play("5D", Group("5C 6S 7H JC KD", _("With no Q, the K stays"), "5C 6S 7H JC")),
    )
    after_sum = Passage(
        _("After a sum, too"),
        _(
            "The run goes up from the card that you play, not from the cards that it adds up. "
            "With no match or sum, there is no run."
        ),
        play("6H", Group("AS 2D 5C 7S JH", _("A + 5, then 7 and J"), "AS 5C 7S JH")),
    )
    choice = Passage(
        _("One capture at a time"),
        _("A card takes one match or one sum, never both. When it has several, you choose."),
        play("5H", Group("2C 3D 5S", _("2 + 3, or else the 5"), "2C 3D")),
    )
    return Chapter(_("Runs and choices"), (run, after_sum, choice))


def _points(options: Options) -> Chapter:
    caida = Passage(
        _("Caída: 2 points"),
        _(
            "Match the card that the player before you has just left. A sum or a run is no caída, "
            "and neither is the first play after a deal."
        ),
        play("4S", Group("2H 7C 4D", _("The 4 was just played"), "4D"), "caida"),
    )
    limpia = Passage(
        _("Limpia: 2 points"),
        _(
            "Leave the table empty. It pays as long as your side had under {n} before the play.",
            n=options.limpia_limit,
        ),
        play("7D", Group("3S 4H JC", _("Nothing is left"), "3S 4H JC"), "limpia"),
    )
    ronda = Passage(
        _("Ronda: {n} points", n=options.ronda),
        _(
            "Get three of a rank among your five cards. It is announced, but the rank stays secret. "
            "It pays as long as your side has under 30."
        ),
        (Group("2D 6C 6H 6S KS", _("Three 6s in one deal"), "6C 6H 6S"),),
    )
    return Chapter(_("Points"), (caida, limpia, ronda))


def _big_plays(options: Options) -> Chapter:
    both = Passage(
        _("Caída y limpia: {n} points", n=options.caida_y_limpia),
        _("One play can be both.") + " " + RULE_WORDS.in_force(options, "caida_y_limpia"),
        play("QC", Group("QH KD", _("The Q was just played"), "QH KD"), "caida limpia"),
    )
    four = Passage(
        _("Four of a kind"),
        RULE_WORDS.in_force(options, "four_of_a_kind"),
        (Group("3S JC JD JH JS", _("All four in one deal"), "JC JD JH JS"),),
    )
    on_ronda = Passage(
        _("Caída en ronda"),
        _("Your rival leaves a card from a ronda, and you hold the fourth.")
        + " "
        + RULE_WORDS.in_force(options, "caida_en_ronda"),
        play("6D", Group("AC KH 6S", _("The 6 came from a ronda"), "6S"), "caida"),
    )
    return Chapter(_("Big plays"), (both, four, on_ronda))


def _winning(options: Options) -> Chapter:
    def pile(cards: int) -> Group:
        _side, points = count(options, (cards, 0), dealer=0)
        return backs(cards // 2 - 4, _("{cards} cards\n{n} points", cards=cards, n=points))

    the_count = Passage(
        _("The count"),
        _(
            "After the hand, a pile of 20 cards scores 6, of 21 or 22, 8, and so on. "
            "A tie goes to the side that did not deal, and at 20 each it pays {n}.",
            n=options.tie_at_20,
        )
        + f" {RULE_WORDS.in_force(options, 'short_count')}",
        (pile(20), pile(22), pile(23)),
    )
    limit = _("A caída can win the game, and so can the count.")
    if "count" not in still_paid(options, LIMPIA_LIMIT):
        limit = _("Nor does the count from {n} up, so only a caída wins.", n=options.count_limit)
    last_points = Passage(
        "38 que no juega",
        f"{RULE_WORDS.in_force(options, 'limpia_limit')} {limit}",
        (Group("? ? ? 8H 8S 9D 9C", _("38 points: one caída to go")),),
    )
    length = (
        RULE_WORDS.in_force(options, "length")
        if options.length == "mesa"
        else _("One chica decides the match.")
    )
    win = Passage(
        _("Winning"),
        _("A chica ends the moment that a side reaches 40. A side left under 10 is zapatero.") + f" {length}",
        (Group("? ? ? ?", _("Four perros: 40")), Group("8D 9C 10H", _("Three tantos: zapatero"))),
    )
    return Chapter(_("The count and the win"), (the_count, last_points, win))


def _streaks(options: Options) -> Chapter:
    """Empty at a table that plays neither rule."""
    passages = []
    if options.four_caidas:
        row = _("Either partner's count, but any other play by the side breaks the row.")
        pairs = tuple(Group(cards, _("Caída")) for cards in ("3C 3H", "JD JS", "6S 6D", "AH AC"))
        text = f"{RULE_WORDS.in_force(options, 'four_caidas')} {row}"
        passages.append(Passage(_("Four caídas in a row"), text, pairs))
    if options.falla:
        piles = (backs(12, _("The only pile: the count, and 2 more")),)
        passages.append(Passage(_("Dos por falla"), RULE_WORDS.in_force(options, "falla"), piles))
    return Chapter(_("Tournament rules"), passages)
