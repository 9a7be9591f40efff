"""Every fact that the coach states, checked against the engine and the whole truth."""

import copy
import random
from collections import Counter
from pathlib import Path

import pytest

from game import Match, make_bot
from game.bots import conclude
from game.cards import JOKER, read_cards, without
from game.carioca.bots.drafts import nearest
from game.carioca.bots.laying import Lay
from game.carioca.bots.reasons import STOCK, reason_for
from game.carioca.melds import PATTERNS, points
from game.carioca.moves import DRAW, TAKE, Discard, Open, read_move
from game.carioca.view import placings
from game.catalog import make_coach
from tests.support.play import random_options
from tests.support.positions import carioca, late_in_sucia

COACH = make_coach("carioca")
RECORDS = Path(__file__).parent / "records"
RIVAL = "2C 2D 3C 3D 4C 6D 6S 8H 10C JD QS"
ONE_SHORT = f"5C 5D 5H 9C 9D 2S 4H 7S JC QD KH | {RIVAL}"
TO_HAND = {"joker_swap": True, "swapped_joker": "hand"}
PLAIN = {"new_melds": False}


class Table:
    """A decision, and the facts of it worked out by playing moves in the engine."""

    def __init__(self, match, move, other):
        self.match, self.move, self.other = match, move, other
        self.view = view = match.view(match.turn)
        self.hand, self.taker = view.hand, (view.seat + 1) % view.players
        position = match.position()
        self.unseen = Counter(read_cards(position["stock"]))
        for seat, hand in enumerate(position["hands"]):
            if seat != view.seat:
                self.unseen.update(without(read_cards(hand), view.known[seat]))

    def then(self, move, match=None):
        after = copy.copy(match or self.match)
        after.play(move)
        return after

    def left(self, match):
        """The lightest hand that laying down can leave, as cards and points."""
        hand = match.view(self.view.seat).hand
        best = len(hand), self.cost(*hand)
        for move in match.moves() if len(hand) > 1 else ():
            if isinstance(move, Lay) and best[0] > 1:
                best = min(best, self.left(self.then(move, match)))
        return best

    def left_after(self, move):
        return (
            (len(self.hand), self.cost(*self.hand))
            if isinstance(move, Discard)
            else self.left(self.then(move))
        )

    def hand_after(self, move):
        return self.then(move).view(self.view.seat).hand

    def cost(self, *cards):
        return points(cards, self.view.options)

    def missing(self, more=(), less=()):
        hand = tuple(sorted(without((*self.hand, *more), less)))
        return nearest(hand, self.view.contract, self.view.options).missing

    def outs(self, more=(), less=()):
        now = self.missing(more, less)
        return sum(count for card, count in self.unseen.items() if self.missing((*more, card), less) < now)

    def fits(self, card, move=None):
        return bool(placings(self.then(move).view(self.view.seat) if move else self.view, card))

    def table_outs(self, move=None):
        view = self.then(move).view(self.view.seat) if move else self.view
        return sum(count for card, count in self.unseen.items() if placings(view, card))

    def near(self, card, cards):
        """Whether each is of its rank, or within two of it in its suit."""
        return bool(cards) and all(
            each.rank == card.rank or (each.suit == card.suit and (each.rank - card.rank + 2) % 13 <= 4)
            for each in cards
        )

    def holds(self, cards, *besides):
        return Counter((*cards, *besides)) <= Counter(self.hand)

    def of_pattern(self, card):
        pattern = next(each for each in PATTERNS[self.view.contract] if card.suit in each[card.rank - 1])
        return len({each.rank for each in self.hand if each != JOKER and each.suit in pattern[each.rank - 1]})

    def refused(self):
        turns = [turn for turn in self.view.turns if turn.seat == self.taker][-3:]
        return {turn.discarded for turn in turns} | {turn.offered for turn in turns if not turn.took}

    def of_rank(self, card):
        return sum(count for each, count in self.unseen.items() if each.rank == card.rank)

    def could_lay(self):
        """The cards that would be left without the discard, were it time to lay down."""
        return self.left(Match.from_position(self.match.position() | {"phase": "play"}))[0]


CHECKS = {
    "one_pile": lambda t: len(t.match.moves()) == 1,
    "must_draw": lambda t: t.match.moves() == [DRAW] and t.view.opened[t.view.seat],
    "take_closes": lambda t, card: t.left_after(TAKE)[0] <= 1,
    "take_lays": lambda t, card: t.left_after(TAKE)[0] <= max(t.could_lay(), 1),
    "take_opens": lambda t, card: t.missing() > 0 and any(isinstance(m, Open) for m in t.then(TAKE).moves()),
    "take_nearer": lambda t, card, missing, before: (t.missing([card]), t.missing()) == (missing, before),
    "take_fits": lambda t, card: t.fits(card),
    "take_widens": lambda t, card, other, outs, fewer: t.outs([card], [other]) == outs > fewer == t.outs(),
    "take_pairs": lambda t, card, cards: t.near(card, cards) and t.holds(cards),
    "take_light": lambda t, card, other, points: (
        t.holds([other]) and t.cost(other) - t.cost(card) == points > 0
    ),
    "fits_nothing": lambda t, card, outs: not t.fits(card) and t.table_outs() == outs,
    "sheds_nothing": lambda t, card: t.left_after(TAKE)[0] > t.could_lay(),
    "no_nearer": lambda t, card, outs: t.missing([card]) == t.missing() and t.outs() == outs,
    "only_begins": lambda t, card, outs: t.missing([card]) > 0 and t.outs() == outs,
    "too_late": lambda t, card, missing, points, other=None: (
        t.missing([] if other else [card]) == missing > 0 and t.cost(card) == points
    ),
    "closes": lambda t: t.left_after(t.move)[0] <= 1,
    "closes_this_way": lambda t, count: t.left_after(t.move)[0] <= 1 < t.left_after(t.other)[0] == count + 1,
    "opens": lambda t, points: t.cost(*t.hand) - t.cost(*t.hand_after(t.move)) == points,
    "sheds": lambda t, points: t.cost(*t.hand) - t.cost(*t.hand_after(t.move)) == points > 0,
    "wins_joker": lambda t: t.hand_after(t.move).count(JOKER) > t.hand.count(JOKER),
    "lays_more": lambda t, count: t.left_after(t.other)[0] - t.left_after(t.move)[0] == count > 0,
    "lays_dearer": lambda t, points: t.left_after(t.other)[1] - t.left_after(t.move)[1] == points > 0,
    "makes_room": lambda t, cards: (
        t.holds(cards) and all(t.fits(c, t.move) > t.fits(c, t.other) for c in cards)
    ),
    "saves_joker": lambda t: t.hand_after(t.move).count(JOKER) > t.hand_after(t.other).count(JOKER),
    "keeps_together": lambda t, other, cards: (
        t.near(other, cards)
        and Counter((other, *cards)) <= Counter(t.hand_after(t.move))
        and t.hand_after(t.other).count(other) < t.hand_after(t.move).count(other)
    ),
    "opens_table": lambda t, outs, others: t.table_outs(t.move) == outs > others == t.table_outs(t.other),
    "shuts_table": lambda t, outs, others: t.table_outs(t.move) == outs < others == t.table_outs(t.other),
    "waits": lambda t, count: t.missing(less=[t.move.card]) == 0 and t.left_after(t.other)[0] == count + 1,
    "gives_no_room": lambda t, laid, cards: (
        t.holds(laid) and all(t.fits(c, t.other) > t.fits(c) for c in cards)
    ),
    "idle_joker": lambda t, points: (
        t.move == Discard(JOKER) and not t.fits(JOKER) and t.cost(JOKER) == points
    ),
    "breaks": lambda t, card, other, missing: t.missing(less=[card]) < t.missing(less=[other]) == missing,
    "unmakes": lambda t, card, other: t.missing(less=[card]) == 0 < t.missing(less=[other]),
    "feeds": lambda t, card, other: t.view.opened[t.taker] and t.fits(other) and not t.fits(card),
    "other_fits": lambda t, card, other: t.fits(other) and not t.fits(card),
    "more_outs": lambda t, card, other, outs, fewer: (
        t.outs(less=[card]) == outs > fewer == t.outs(less=[other])
    ),
    "wanted": lambda t, card, other, cards: t.near(other, cards) and set(cards) <= set(t.view.known[t.taker]),
    "lonely": lambda t, card, other, cards: t.near(other, cards) and t.holds(cards, other),
    "fewer_mates": lambda t, card, other, cards: t.near(other, cards) and t.holds(cards, other),
    "dearer": lambda t, card, other, points, fewer: t.cost(card) == points > fewer == t.cost(other),
    "longer_pattern": lambda t, card, other, count, fewer: (
        t.of_pattern(other) == count > fewer == t.of_pattern(card)
    ),
    "turned_down": lambda t, card, other, refused: (
        refused in t.refused() and other.rank != refused.rank == card.rank
    ),
    "scarcer": lambda t, card, other, count, more: t.of_rank(card) == count < more == t.of_rank(other),
}


def checked(match, move, other, then=None):
    """The reason for one move against another, once its facts are found to be true."""
    view = match.view(match.turn)
    reason = conclude(reason_for(view, move, [other], then))
    if reason.code not in STOCK:
        assert CHECKS[reason.code](Table(match, move, other), **reason.facts), (reason, move, other)
        if view.phase == "draw" and "card" in reason.facts:
            assert reason.facts["card"] == view.discard[0]
        elif "card" in reason.facts:
            assert (Discard(reason.facts["card"]), Discard(reason.facts["other"])) == (move, other)
    return reason


@pytest.mark.parametrize("contract", ["TT", "TE", "EE", "TTT", "color"])
def test_whatever_is_said_of_two_moves_is_true_and_not_true_the_other_way_round(contract):
    rng, bot, codes = random.Random(contract), make_bot("carioca", "normal"), set()
    options = random_options("carioca", rng) | {"contracts": [contract], "opening": "exact"}
    match = Match.new("carioca", 2, options=options, seed=4)
    while not match.outcome:
        view = match.view(match.turn)
        if len(match.moves()) > 1:
            move, other = rng.sample(match.moves(), 2)
            reason = checked(match, move, other, rng.choice(view.hand))
            reverse = checked(match, other, move, rng.choice(view.hand))
            assert reason != reverse or reason.code in (*STOCK, "closes")
            codes |= {reason.code, reverse.code}
        match.play(bot.choose(view))
    assert len(codes - set(STOCK)) >= 4


def drawing(hands, offered, *melds, **table):
    return carioca(hands, *melds, phase="draw", discard=offered, **table)


THREW = [{"seat": 1, "offered": "AD", "took": False, "discarded": "QC"}]
EXAMPLES = {
    "one_pile": (drawing(ONE_SHORT, ""), "draw", "take"),
    "must_draw": (drawing("4S | 2C", "9S", "9C 9D 9H", options={"take_when_open": False}), "draw", "take"),
    "take_closes": (drawing("4S | 2C", "9S", "9C 9D 9H"), "take", "draw"),
    "take_lays": (drawing("4S 7D KH | 2C", "9S", "9C 9D 9H"), "take", "draw"),
    "take_opens": (drawing(ONE_SHORT, "9S"), "take", "draw"),
    "take_nearer": (drawing(ONE_SHORT, "9S", contract="TTT"), "take", "draw"),
    "take_fits": (drawing(ONE_SHORT, "8S", "8C 8D 8D", opened=[False, True]), "take", "draw"),
    "take_widens": (drawing(ONE_SHORT, "4S"), "take", "draw"),
    "take_pairs": (drawing("4S 7D KH | 2C", "4D", "9C 9D 9H"), "take", "draw"),
    "take_light": (drawing(ONE_SHORT, "3S"), "take", "draw"),
    "fits_nothing": (drawing("4S 7D KH | 2C", "AC", "9C 9D 9H"), "draw", "take"),
    "sheds_nothing": (drawing(f"9S {ONE_SHORT}", "AC"), "draw", "take"),
    "no_nearer": (drawing(ONE_SHORT, "AS"), "draw", "take"),
    "only_begins": (drawing(ONE_SHORT, "4S", contract="TTT"), "draw", "take"),
    "too_late": (late_in_sucia("* AC 2C 2D 2H 3C 3D 3H 4C 4D 5C 6C 7C"), "discard *", "discard 4D"),
    "closes": (carioca("4S 9S | 2C", "9C 9D 9H"), "add 9S 0", "discard 4S"),
    "closes_this_way": (carioca("* 9H KS | 2C", "4H 5H 6H 7H"), "add * 0 high", "add * 0 low"),
    "opens": (carioca(f"9S {ONE_SHORT}"), "open 5C 5D 5H / 9C 9D 9S", "discard KH"),
    "sheds": (carioca("4S 7D KH 9S | 2C", "9C 9D 9H"), "add 9S 0", "discard KH"),
    "wins_joker": (carioca("6S 3D KD 9C | 2C", "4S 5S * 7S", options=TO_HAND), "swap 6S 0", "discard KD"),
    "lays_more": (carioca("* 9H KS 2D | 2C", "4H 5H 6H 7H"), "add * 0 high", "add * 0 low"),
    "lays_dearer": (carioca("* 9H 2H KS 2D | 2C", "4H 5H 6H 7H"), "add * 0 high", "add * 0 low"),
    "makes_room": (carioca("8H 9H 3H KS 2D | 2C", "4H 5H 6H 7H"), "add 8H 0", "add 3H 0"),
    "saves_joker": (carioca("* KS 2D | 2C", "9C 9D 9H"), "discard KS", "add * 0"),
    "keeps_together": (carioca("9S 10S 2D | 2C", "9C 9D 9H"), "discard 2D", "add 9S 0"),
    "opens_table": (carioca("* KS 2D | 2C", "2H 3H 4H 5H"), "add * 0 high", "add * 0 low"),
    "shuts_table": (carioca("* KS 2D | 2C", "2H 3H 4H 5H"), "add * 0 low", "add * 0 high"),
    "waits": (carioca(f"9S {ONE_SHORT}"), "discard KH", "open 5C 5D 5H / 9C 9D 9S"),
    "gives_no_room": (carioca("8H KS 2D | 2C", "4H 5H 6H 7H"), "discard KS", "add 8H 0"),
    "idle_joker": (carioca("* 4D | 2C", "9C 9D *", options=PLAIN), "discard *", "discard 4D"),
    "breaks": (carioca(f"AS {ONE_SHORT}"), "discard AS", "discard 9C"),
    "unmakes": (carioca(f"9S {ONE_SHORT}"), "discard KH", "discard 9C"),
    "feeds": (carioca("9S KS 2D | 2C", "9C 9D 9H"), "discard 2D", "discard 9S"),
    "other_fits": (carioca("9S KS 2D | 2C", "9C 9D 9H", opened=[True, False]), "discard 2D", "discard 9S"),
    "more_outs": (carioca(f"4S {ONE_SHORT}"), "discard KH", "discard 4S"),
    "wanted": (carioca(f"AS {ONE_SHORT}", known=["", "JD"]), "discard QD", "discard JC"),
    "lonely": (carioca("4S 4D KH | 2C", "9C 9D 9H"), "discard KH", "discard 4S"),
    "fewer_mates": (carioca("4S 4D 3S KH KS | 2C", "9C 9D 9H"), "discard KH", "discard 4S"),
    "dearer": (carioca(f"AS {ONE_SHORT}"), "discard AS", "discard KH"),
    "longer_pattern": (carioca("2C 3C 4C 5C 6C JH 2H JS | 2D", contract="real"), "discard JS", "discard JH"),
    "turned_down": (carioca(f"AS {ONE_SHORT}", turns=THREW), "discard QD", "discard JC"),
    "scarcer": (carioca(f"AS {ONE_SHORT}", discard="KC KD"), "discard KH", "discard JC"),
}


@pytest.mark.parametrize("code", CHECKS)
def test_each_reason_is_given_where_it_is_the_difference(code):
    match, move, other = EXAMPLES[code]
    dearest = max(match.view(0).hand)
    assert checked(match, read_move(move), read_move(other), dearest).code == code


def test_a_verdict_compares_with_the_move_made_and_a_hint_with_the_obvious_one():
    view = carioca(f"AS {ONE_SHORT}").view(0)
    verdict = conclude(COACH.review(view, read_move("discard 9C")))
    assert (verdict.advice.reason.code, str(verdict.advice.reason.facts["other"])) == ("breaks", "9C")
    assert conclude(COACH.advise(view)).reason.code == "dearer"


def test_a_hint_says_when_only_one_end_closes():
    match = Match.loads((RECORDS / "hint-end.json").read_bytes())
    codes = []
    while match.phase in ("draw", "play") and match.turn == 0:
        hint = conclude(COACH.advise(match.view(0)))
        codes.append(hint.reason.code)
        match.play(hint.move)
    assert match.view(0).hand == ()
    assert "closes_this_way" in codes


def test_holding_on_to_an_ace_gets_the_same_advice_each_time_against_the_card_thrown():
    match = Match.loads((RECORDS / "review-reasons.json").read_bytes())
    for step in 247, 255, 264, 274:
        (seat, played), before = match.history[step], match.after(step)
        advice = conclude(COACH.review(before.view(seat), played)).advice
        assert (str(advice.move), advice.reason.facts["other"]) == ("discard AS", played.card)
