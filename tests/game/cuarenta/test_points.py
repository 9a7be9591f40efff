"""Every award, at both sides of its limit."""

import pytest

from game import Match
from tests.support.positions import after, cuarenta

PLAIN = ["AH 2H 3H 4H 5H", "AS 2S 3S 4S 5S"]
RONDAS = ["7C 7D 7H AC 2C", "JC JD JH 3C 4C", "QC QD QH 5C 6C"]
FOURS = ["7C 7D 7H 7S AC", "JC JD JH JS 3C"]


def dealt(*batches, **keys):
    """Just after a deal of those batches, to seat 0 first."""
    match = cuarenta("|" * (len(batches) - 1) + "KS", stock=" ".join(batches), turn=len(batches) - 1, **keys)
    match.play("KS")
    return match


def counted(pile, other, **keys):
    """Just after a hand that ended with piles of those sizes. Seat 1 dealt it."""
    table = " ".join(rank + "S" for rank in "A234567"[: 39 - pile - other])
    match = cuarenta("|KS", table, turn=1, pile=pile, **keys)
    match.play("KS")
    return match


@pytest.mark.parametrize(
    ("both", "score", "end"), [(4, 0, 4), (2, 0, 2), (4, 36, 40), (2, 36, 38), (4, 37, 41), (4, 38, 40)]
)
def test_caida_y_limpia_is_one_award(both, score, end):
    match = cuarenta("5S|KH", "5D", last="5D", scores=[score, 0], options={"caida_y_limpia": both})
    assert after(match, "5S x 5D")["scores"] == [end, 0]
    assert (match.outcome is not None) == (end >= 40)


@pytest.mark.parametrize(("score", "end"), [(36, 38), (38, 38)])
def test_limpia_only_under_38(score, end):
    assert after(cuarenta("5S|KH", "5D", scores=[score, 0]), "5S x 5D")["scores"] == [end, 0]


def test_a_card_is_open_to_a_caida_for_one_play_only():
    match = cuarenta("5D 2C|KH 3C|5S 4C|QH 6C", "JD")
    assert after(match, "5D", "KH", "5S x 5D")["scores"] == [0, 0]


@pytest.mark.parametrize(("ronda", "score", "end"), [(4, 28, 32), (2, 28, 30), (4, 30, 30)])
def test_ronda_only_under_30(ronda, score, end):
    match = dealt(RONDAS[0], PLAIN[0], scores=[score, 0], options={"ronda": ronda})
    assert match.position()["scores"] == [end, 0]


def test_a_ronda_that_is_not_announced_leaves_no_trace_for_others():
    ronda, none = dealt(RONDAS[0], PLAIN[0], scores=[30, 0]), dealt(PLAIN[1], PLAIN[0], scores=[30, 0])
    assert ronda.events(1) == none.events(1)
    assert (ronda.view(1).awards, ronda.view(1).announced) == ((), (False, False))
    assert [award.limit for award in ronda.view(0).awards] == [30]


@pytest.mark.parametrize(("score", "end"), [(24, 32), (26, 30)])
def test_partners_rondas_each_meet_the_limit_as_it_then_stands(score, end):
    match = dealt(RONDAS[0], RONDAS[1], RONDAS[2], PLAIN[0], scores=[score, 0])
    assert match.position()["scores"] == [end, 4]


def test_four_of_a_kind_comes_before_rondas_and_leaves_the_scores():
    match = dealt(RONDAS[0], FOURS[1], scores=[6, 34])
    assert (match.outcome.winners, match.outcome.scores) == ((1,), (6, 34))


@pytest.mark.parametrize(("dealer", "winners"), [(1, (0,)), (0, (1,))])
def test_of_two_fours_the_first_in_order_of_play_wins(dealer, winners):
    assert dealt(*FOURS, dealer=dealer).outcome.winners == winners


def test_four_of_a_kind_wins_only_the_chica_and_makes_nobody_zapatero():
    match = dealt(FOURS[0], PLAIN[0], scores=[20, 0], options={"length": "mesa"})
    assert (match.phase, match.position()["chicas"]) == ("between", [1, 0])


@pytest.mark.parametrize(("score", "end"), [(28, 32), (30, 30)])
def test_four_of_a_kind_paid_like_a_ronda(score, end):
    match = dealt(FOURS[0], PLAIN[0], scores=[score, 0], options={"four_of_a_kind": "four", "ronda": 2})
    assert (match.phase, match.position()["scores"]) == ("play", [end, 0])


def test_a_match_can_be_over_before_its_first_play():
    match = next(match for seed in range(9999) if (match := Match.new("cuarenta", 4, seed=seed)).outcome)
    assert (match.turn, match.moves(), match.outcome.scores) == (None, [], (0, 0))
    assert Match.loads(match.dumps()).outcome == match.outcome


@pytest.mark.parametrize(
    ("rule", "scores", "card", "paid"),
    [
        ("none", [0, 0], "7C", 2),
        ("four", [0, 28], "7C", 4),
        ("four", [30, 0], "7C", 4),  # The ronda was not announced.
        ("four", [0, 30], "7C", 2),
        ("four", [0, 0], "2C", 2),
        ("ten", [0, 0], "7C", 2),
    ],
)
def test_caida_en_ronda_at_once(rule, scores, card, paid):
    match = dealt(RONDAS[0], "7S 2S 3S 4S 5S", scores=scores, options={"caida_en_ronda": rule})
    assert after(match, card, f"{card[0]}S x {card}")["scores"][1] == scores[1] + paid


@pytest.mark.parametrize(("rondas", "paid"), [([None, None, 7, None], 4), ([7, None, None, None], 2)])
def test_caida_en_ronda_is_on_the_previous_seats_ronda_and_not_its_partners(rondas, paid):
    match = cuarenta("2C|3C|7C 4C|7S 5C", "KS", turn=2, rondas=rondas, options={"caida_en_ronda": "four"})
    assert after(match, "7C", "7S x 7C")["scores"] == [0, paid]


@pytest.mark.parametrize(("score", "end"), [(0, 12), (26, 38), (28, 30)])
def test_ten_more_when_the_hand_ends_if_the_side_is_then_under_30(score, end):
    keys = {"scores": [0, score], "rondas": [7, None], "options": {"caida_en_ronda": "ten"}}
    match = cuarenta("7C|7S", "KS", pile=37, **keys)
    assert after(match, "7C", "7S x 7C")["scores"][1] == end


def test_claims_and_the_count_all_look_at_the_scores_that_the_last_card_left():
    options = {"caida_en_ronda": "ten", "count_limit": 30}
    assert counted(20, 19, scores=[22, 12], claims=[0], options=options).position()["scores"] == [38, 12]
    assert counted(19, 20, scores=[28, 12], claims=[0, 0], options=options).outcome.scores == (48, 12)


def test_the_first_claim_to_reach_40_ends_the_payments():
    match = counted(20, 19, scores=[28, 28], claims=[1, 0, 1, 0], options={"caida_en_ronda": "ten"})
    assert (match.outcome.winners, match.outcome.scores) == ((1,), (38, 48))


@pytest.mark.parametrize(
    ("piles", "scores"),
    [
        ((20, 19), [6, 0]),
        ((18, 21), [0, 8]),
        ((22, 17), [8, 0]),
        ((23, 16), [10, 0]),
        ((39, 0), [26, 0]),
        ((17, 19), [0, 2]),
        ((18, 18), [2, 0]),
    ],
)
def test_the_count(piles, scores):
    assert counted(*piles).position()["scores"] == scores


@pytest.mark.parametrize(("tie", "dealer", "scores"), [(6, 1, [6, 2]), (2, 1, [2, 2]), (6, 0, [0, 8])])
def test_twenty_each_pays_the_side_that_did_not_deal(tie, dealer, scores):
    match = cuarenta("|KS", "KD", turn=1, dealer=dealer, pile=20, options={"tie_at_20": tie})
    assert after(match, "KS x KD")["scores"] == scores  # With the last play's limpia.


@pytest.mark.parametrize(
    ("limit", "score", "end"), [(40, 38, 44), (38, 36, 42), (38, 38, 38), (30, 28, 34), (30, 30, 30)]
)
def test_a_count_that_the_limit_blocks_goes_to_nobody(limit, score, end):
    assert counted(20, 19, scores=[score, 12], options={"count_limit": limit}).position()["scores"] == [
        end,
        12,
    ]


def test_nothing_is_dealt_after_the_winning_play():
    match = cuarenta("|5S", "5D", last="5D", turn=1, stock=f"{FOURS[0]} {PLAIN[0]}", scores=[12, 38])
    assert after(match, "5S x 5D")["hands"] == ["", ""]
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize(
    ("chicas", "other", "phase"),
    [
        ([0, 0], 10, "between"),
        ([0, 0], 8, "over"),
        ([0, 1], 8, "between"),
        ([1, 0], 30, "over"),
        ([1, 1], 30, "over"),
    ],
)
def test_a_mesa_takes_two_chicas_or_a_zapatero_in_the_first(chicas, other, phase):
    match = cuarenta(
        "5S|KH|KC|KD", "5D", last="5D", scores=[38, other], chicas=chicas, options={"length": "mesa"}
    )
    assert after(match, "5S x 5D")["phase"] == phase
    assert phase == "between" or match.outcome.winners == (0, 2)


@pytest.mark.parametrize(("score", "kept"), [(38, False), (20, True)])
def test_the_deal_passes_on_and_a_new_chica_starts_from_nothing(score, kept):
    match = counted(20, 19, scores=[score, 20], options={"length": "mesa"})
    assert (match.phase, match.turn) == ("between", 0)
    start = after(match, "deal")
    assert (start["dealer"], start["turn"], start["table"], start["piles"]) == (0, 1, "", ["", ""])
    assert (min(start["scores"]) >= 20) == kept


def test_each_seat_gets_a_batch_of_five_starting_after_the_dealer():
    hands = dealt(*RONDAS, PLAIN[0], dealer=1).position()["hands"]
    assert [set(hand.split()) for hand in hands[2:] + hands[:2]] == [
        set(b.split()) for b in (*RONDAS, PLAIN[0])
    ]


def test_the_direction_changes_nothing_of_the_play():
    ways = [
        Match.new("cuarenta", 4, options={"direction": way}, seed=1)
        for way in ("clockwise", "counterclockwise")
    ]
    one, other = (after(match, match.moves()[0]) | {"options": None} for match in ways)
    assert one == other
