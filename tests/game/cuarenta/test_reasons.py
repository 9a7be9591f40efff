"""Every fact that a reason states, held against the rules themselves."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise, permutations
from random import Random

import pytest

from game import Match
from game.bots import conclude
from game.cards import read_cards
from game.catalog import make_coach
from game.cuarenta.bots.board import choices
from game.cuarenta.bots.forecast import TOPICS
from game.cuarenta.bots.reasons import differences, evident_reason, likely_reason
from game.cuarenta.events import Award
from game.cuarenta.moves import read_move
from game.cuarenta.view import plays_of
from scenes.games.cuarenta.reasons import explain
from tests.support.play import play_on
from tests.support.positions import cuarenta

STOCK = "AC 2C 3C 4C 6C 7C JC QC KC AD"
WAYS = {1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 4, 7: 5, 11: 1, 12: 1, 13: 1}  # To capture: a match, and the sums.
COACH = make_coach("cuarenta")


class Trial:
    """A play made in the real match, and what each unseen card could then do."""

    def __init__(self, match, play):
        self.before, self.play, self.card = match.view(match.turn), play, play.card
        trial = match.after(match.length)
        self.played, *events = trial.play(play)
        before, seat = self.before, match.turn
        self.won = trial.view(seat).winner == before.side
        mine = [each for each in events if isinstance(each, Award) and each.kind in ("caida", "limpia")]
        self.paid = {award.kind: award.points for award in mine if award.points}
        self.hand = tuple(card for card in before.hand if card != play.card)
        self.table = trial.view(seat).table
        self.pile = len(trial.view(seat).piles[before.side])
        self.last = trial.view(seat).last
        self.caidas = self.matches(self.last) if self.last else ()
        self.takers = [card for card in before.unseen if self.catch(card)]
        self.limpias = [card for card in self.takers if self.catch(card) == self.table]

    def matches(self, card):
        return tuple(each for each in self.before.unseen if each.rank == card.rank)

    def catches(self, card):
        return [play.taken for play in plays_of(replace(self.before, table=self.table), card)]

    def catch(self, card):
        return max(self.catches(card), key=len)

    def most(self, cards):
        return max((len(self.catch(card)) for card in cards), default=0)

    def holds(self, card):
        return any(each.rank == card.rank for each in self.hand)

    def lies(self, card):
        return any(each.rank == card.rank for each in self.table)

    def was_passed(self):
        view = self.before
        deal = view.plays[len(view.plays) - 5 * view.players + sum(view.hand_sizes) :]
        return any(
            (left.card.rank, left.base, reply.seat) == (self.card.rank, (), (view.seat + 1) % view.players)
            and not reply.caida
            for left, reply in pairwise(deal)
        )


def scores_more(this, that, kinds, points):
    more = sum(this.paid.values()) - sum(that.paid.values())
    return more == points > 0 and all(kind in this.paid and kind not in that.paid for kind in kinds)


def unseen_of(trial, rank):
    return next(card for card in trial.before.unseen if card.rank == rank)


# What each sentence claims, of the play advised (a) and the other (b).
CLAIMS = {
    "wins": lambda a, b: a.won and a.before.scores[a.before.side] + sum(a.paid.values()) >= 40,
    "caida": lambda a, b, points: scores_more(a, b, ["caida"], points),
    "limpia": lambda a, b, points: scores_more(a, b, ["limpia"], points),
    "caida_y_limpia": lambda a, b, points: scores_more(a, b, ["caida", "limpia"], points),
    "takes_safely": lambda a, b, card, threats: (
        a.play.taken and (b.last, b.caidas) == (card, threats) and threats
    ),
    "no_caida": lambda a, b, card, threats: a.last == card and not a.caidas and b.caidas == threats != (),
    "passed": lambda a, b, card, threats: (
        a.last == card and a.was_passed() and not b.was_passed() and b.caidas == threats != ()
    ),
    "fewer_matches": lambda a, b, card, matches, threats: (
        (a.last, a.caidas, b.caidas) == (card, matches, threats) and 0 < len(matches) < len(threats)
    ),
    "can_wait": lambda a, b, card, cards: (
        (b.card, b.play.taken) == (card, cards)
        and card in a.hand
        and set(cards) <= set(a.table)
        and not any(set(cards) & set(catch) for each in a.takers for catch in a.catches(each))
    ),
    "keeps_for_last": lambda a, b, card: a.hand == (card,) != b.hand and a.before.dealer == a.before.seat,
    "leads_pair": lambda a, b, card, twin: (
        a.last == card and twin in a.hand and card in a.catches(twin)[0] and not b.holds(b.card)
    ),
    "keeps_safe": lambda a, b, card, spent: (
        card in a.hand and (spent, card) == (a.card, b.card) and len(a.matches(card)) < len(a.matches(spent))
    ),
    "keeps_capture": lambda a, b, card, cards: (
        card in a.hand and card not in b.hand and any(set(cards) <= set(each) for each in a.catches(card))
    ),
    "no_sums": lambda a, b, card: (
        card in a.table and card.rank >= 7 and b.card in b.table and b.card.rank < 7
    ),
    "keeps_sums": lambda a, b, card, spent, count, other_count: (
        card in a.hand
        and not b.holds(card)
        and spent == a.card
        and WAYS[card.rank] == count > other_count == WAYS[spent.rank]
    ),
    "no_limpia": lambda a, b, rank: not a.limpias and unseen_of(b, rank) in b.limpias,
    "fewer_limpias": lambda a, b, count, other_count: (
        0 < len(a.limpias) == count < other_count == len(b.limpias)
    ),
    "over_twenty": lambda a, b, count: a.pile == count > 20 >= b.pile,
    "more_cards": lambda a, b, cards, count: a.play.taken == cards and a.pile - b.pile == count > 0,
    "smaller_catch": lambda a, b, rank, cards: (
        b.catch(unseen_of(b, rank)) == cards and a.most(a.before.unseen) < len(cards)
    ),
    "sets_up": lambda a, b, card, cards: (
        card in a.hand and a.catch(card) == cards and b.most(b.hand) < len(cards)
    ),
    "fewer_takers": lambda a, b, count, other_count: len(a.takers) == count < other_count == len(b.takers),
    "keeps_for_caida": lambda a, b, card, matches: (
        a.holds(card)
        and not a.lies(card)
        and a.matches(card) == matches != ()
        and (b.lies(card) or not b.holds(card))
    ),
    "sets_up_limpia": lambda a, b, card: (
        card in a.hand
        and a.catch(card) == a.table != ()
        and not any(b.catch(each) == b.table != () for each in b.hand)
        and a.before.scores[a.before.side] + sum(a.paid.values()) < a.before.options.limpia_limit
    ),
}


def moments(count):
    rng = Random(8)
    while count:
        match = Match.new("cuarenta", rng.choice((2, 4)), rng.choice(("classic", "torneo")), seed=count)
        play_on(match, rng, rng.randrange(100))
        if match.phase == "play" and len(choices(match.view(match.turn))) > 1:
            count -= 1
            yield match


def test_every_stated_fact_is_true_of_one_play_and_not_of_the_other():
    checked = Counter()
    endgame = cuarenta("5H KS|2S QH", "5S JH", last="5S", stock=STOCK, scores=[38, 0])
    for match in (endgame, *moments(150)):
        view = match.view(match.turn)
        trials = {play: Trial(match, play) for play in choices(view)}
        for play, other in permutations(trials, 2):
            this, that = trials[play], trials[other]
            reasons = [evident_reason(view, play, other)]
            if not this.won and not that.won:
                reasons += [reason for topic in TOPICS for reason in differences(view, play, other, topic)]
            for reason in filter(None, reasons):
                assert "{" not in explain(reason)
                facts = dict(reason.facts)
                assert facts.pop("other") == other
                if reason.code != "fourth_caida":
                    assert CLAIMS[reason.code](this, that, **facts), (match.position(), play, reason)
                    checked[reason.code] += 1
    assert set(checked) == set(CLAIMS)


def test_the_fourth_caida_and_an_overlooked_run_are_named():
    row = [{"seat": 0, "card": rank + "H", "base": rank + "S", "caida": True} for rank in "A23"]
    options = {"four_caidas": True, "runs": "by_hand"}
    view = cuarenta("5H KS|2D QH", "5S 6H 7H JH KH", last="KH", stock=STOCK, plays=row, options=options).view(
        0
    )
    whole, short = read_move("5H x 5S 6H 7H JH"), read_move("5H x 5S 6H")
    assert evident_reason(view, read_move("KS x KH"), whole).code == "fourth_caida"
    assert evident_reason(view, whole, short).facts["cards"] == read_cards("7H JH")


@pytest.mark.parametrize(("topic", "code"), [("their_caidas", "no_caida"), ("our_caidas", "keeps_for_caida")])
def test_the_reason_is_from_the_topic_that_makes_the_difference(topic, code):
    view = cuarenta("5H QS|2S QH", stock=STOCK).view(0)
    edge = dict.fromkeys(TOPICS, 0.1) | {topic: 1}
    assert likely_reason(view, read_move("5H"), read_move("QS"), edge).code == code
    assert (
        likely_reason(view, read_move("5H"), read_move("QS"), dict.fromkeys(TOPICS, -1)).code
        == "best_chances"
    )


def test_a_hint_that_declines_a_capture_says_why():
    # No unseen card can take the Q or the K.
    match = cuarenta("QS 2H|3S", "QH KH", stock="AC 2C 3C 4C 5C 6C 7C AD 3D 4D", dealer=0)
    reason = likely_reason(match.view(0), read_move("2H"), read_move("QS x QH KH"), None)
    assert (reason.code, reason.facts["cards"]) == ("can_wait", read_cards("QH KH"))


def test_a_solved_ending_is_what_the_rules_make_of_its_lines():
    rng, codes = Random(3), Counter()
    while codes.total() < 40:
        match = Match.new(
            "cuarenta", 2, rng.choice(("classic", "quito", "torneo")), seed=rng.randrange(10**6)
        )
        if play_on(match, rng, rng.randrange(33, 38)).phase != "play":
            continue
        scores = [rng.randrange(20, 40, 2) for _ in range(2)]
        match = Match.from_position(match.position() | {"scores": scores})
        view = match.view(match.turn)
        advice = conclude(COACH.advise(view))
        if advice.reason.code == "only_move":
            continue
        assert "{" not in explain(advice.reason)
        ending, facts = advice.ending, advice.reason.facts
        assert ending.hand == match.view(1 - view.seat).hand
        assert (ending.line[0].move, ending.other_line[0].move) == (advice.move, facts["other"])
        ends = []
        for line in ending.line, ending.other_line:
            trial = match.after(0)
            for step in line:
                assert (trial.turn, tuple(trial.play(step.move))) == (step.seat, step.events)
                assert trial.view(view.seat) == step.view
            assert trial.phase != "play"
            ends.append(trial.view(view.seat))
        codes[code := advice.reason.code] += 1
        ours, theirs, winners = view.side, 1 - view.side, tuple(end.winner for end in ends)
        results = [(end.scores[ours], end.scores[theirs]) for end in ends]
        expected = {
            "ending_decides": (ours, theirs),
            "ending_wins": (ours, None),
            "ending_saves": (None, theirs),
        }
        assert expected.get(code, winners) == winners
        if code == "ending_points":
            assert results == [(facts["ours"], facts["theirs"]), (facts["other_ours"], facts["other_theirs"])]
            assert results[0] != results[1]
    assert {"ending_wins", "ending_saves", "ending_points", "ending_same"} <= set(codes)


def test_a_hint_claims_to_have_solved_the_deal_only_if_it_had_the_time():
    view = cuarenta("5H QS|2S QH").view(0)
    assert conclude(COACH.advise(view)).ending
    hurried = conclude(COACH.advise(view, lambda: True))
    assert not hurried.ending and not hurried.reason.code.startswith("ending")


def test_a_chica_lost_in_the_last_deal_goes_from_sure_to_nothing():
    view = cuarenta("5H QS|QH", "KH", scores=[38, 38], dealer=0).view(0)
    verdict = conclude(COACH.review(view, read_move("QS")))
    assert (verdict.mistake, verdict.chances, verdict.advice.reason.code) == (True, (1, 0), "ending_decides")
    assert [str(step.move) for step in verdict.advice.ending.other_line] == ["QS", "QH x QS KH"]
