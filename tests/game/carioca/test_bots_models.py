"""The bots' private models, held equal to the rules."""

import random

import pytest

from game import Match
from game.bots import conclude
from game.cards import JOKER, PACK, in_order, write_cards
from game.carioca.bots import weights, weights_chile
from game.carioca.bots.closing import Closing
from game.carioca.bots.drafts import nearest
from game.carioca.bots.futures import FUTURES, TURNS, arrivals, shares_by_length
from game.carioca.bots.laying import Lay, layings, lightest, sheds_more, unseen, view_after
from game.carioca.bots.network import POINTS, UNIT, Network
from game.carioca.bots.plans import Planner
from game.carioca.bots.reading import Reading
from game.carioca.melds import DECK
from game.carioca.options import CONTRACTS, Options
from game.carioca.solver import can_open
from tests.support.play import random_options
from tests.support.positions import carioca

TELLS = weights.TELLS
MELDS = ("4H 5H * 7H", "9C 9D 9S", "JH QH KH AH")
NEAR_MELDS = [card for card in PACK if card.suit == "H" or card.rank in (3, 9)] + [JOKER] * 2


def crowded(rng, contract, size):
    """A hand that is often near its contract."""
    suits = {"sucia": "CDHS", "color": "DH", "real": "H"}.get(contract, "HS" if "E" in contract else "CDHS")
    ranks = range(1, 14) if len(contract) > 3 and contract != "TTTT" else (12, 13, 1, 2, 3, 4, 5)
    cards = [card for card in DECK if card == JOKER or (card.suit in suits and card.rank in ranks)]
    return in_order(rng.sample(list(dict.fromkeys(cards)) if contract == "real" else cards, size))


def opened_hand(rng, size):
    options = random_options("carioca", rng) | {"contracts": ["TE"]}
    return carioca(f"{write_cards(rng.sample(NEAR_MELDS, size))} | 2C", *MELDS, options=options)


def fewest_left(match):
    """By trying every order of the engine's own moves."""
    fewest = len(match.view(0).hand)
    for move in match.moves():
        if isinstance(move, Lay):
            then = match.after(match.length)
            then.play(move)
            fewest = min(fewest, fewest_left(then))
    return fewest


@pytest.mark.parametrize("contract", CONTRACTS)
def test_the_count_of_missing_cards_agrees_with_the_solver(contract):
    rng, counts = random.Random(1), set()
    for _ in range(40):
        hand, wrap = crowded(rng, contract, rng.randint(9, 13)), rng.random() < 0.5
        options = Options(wrap=wrap, twin_trios=rng.random() < 0.5, long_jokers=rng.randrange(2))
        missing = nearest(hand, contract, options).missing
        one_more = any(can_open(in_order((*hand, card)), contract, options) for card in PACK)
        assert (missing == 0, missing <= 1) == (can_open(hand, contract, options), one_more)
        counts.add(missing)
    assert len(counts) > 1


def test_the_search_lays_down_as_much_as_the_rules_allow():
    rng = random.Random(2)
    for _ in range(40):
        match = opened_hand(rng, 4)
        view = match.view(0)
        assert max(len(conclude(lightest(view, view.hand)).hand), 1) == max(fewest_left(match), 1)


def test_a_search_that_is_cut_short_still_finds_every_close(monkeypatch):
    rng, closes = random.Random(7), []
    views = [opened_hand(rng, 4).view(0) for _ in range(150)]
    for most in 10_000, 1:
        monkeypatch.setattr("game.carioca.bots.laying.MOST_LAYINGS", most)
        closes.append([conclude(lightest(view, view.hand)).closes for view in views])
    assert closes[0] == closes[1]
    assert 20 < sum(closes[0]) < 130


def test_every_laying_goes_as_foreseen():
    rng, checked = random.Random(3), 0
    for _ in range(25):
        options = random_options("carioca", rng) | {"contracts": ["TE"]}
        start = carioca(f"{write_cards(crowded(rng, 'TE', 12))} | 2C", options=options)
        for laying in conclude(layings(start.view(0), start.view(0).hand))[:5]:
            match = start.after(0)
            for move in laying.moves:
                foreseen = view_after(match.view(0), move)
                match.play(move)
                assert (match.view(0).hand, match.view(0).melds) == (foreseen.hand, foreseen.melds)
                checked += 1
            assert (match.view(0).hand, match.view(0).melds) == (laying.hand, laying.melds)
    assert checked > 50


def test_the_outs_after_opening_are_the_cards_that_could_be_laid_down():
    rng, checked = random.Random(4), 0
    while checked < 15:
        view = opened_hand(rng, 3).view(0)
        if not conclude(lightest(view, view.hand)).moves:
            outs = Closing(Reading(view, TELLS), view.hand, view.melds).outs
            assert set(outs) == {card for card in (*PACK, JOKER) if conclude(sheds_more(view, card))}
            checked += 1


@pytest.mark.parametrize("contract", ["TTT", "EE", "EEE"])
@pytest.mark.parametrize("options", [{}, {"packs": 3, "twin_trios": False}])
def test_a_plan_succeeds_only_in_futures_where_the_solver_opens(contract, options):
    rng, successes = random.Random(5), 0
    for _ in range(4):
        hand = crowded(rng, contract, 8 if contract in ("TTT", "EE") else 11)
        view = carioca(f"{write_cards(hand)} | 8C", contract=contract, options=options).view(0)
        coming = conclude(arrivals(Reading(view, TELLS), (), 0))
        planner, futures = Planner(coming, contract, view.options), 0
        for plan in conclude(planner.plans(hand)):
            futures |= planner.successes(plan, hand.count(JOKER))
        for future in range(0, FUTURES, 41):
            if futures >> future & 1:
                come = [card for card in (*PACK, JOKER) for some in coming[card][1:] if some >> future & 1]
                assert can_open(in_order((*hand, *come)), contract, view.options)
                successes += 1
    assert successes > 10


@pytest.mark.parametrize("packs", [2, 3])
def test_cards_come_as_often_as_the_reading_says(packs):
    view = Match.new("carioca", options={"packs": packs}, seed=1).view(0)
    reading = Reading(view, TELLS)
    coming = conclude(arrivals(reading, (), 0))
    for card in PACK:
        expected = [1 - (1 - turns * reading.rate(card, ())) ** unseen(view)[card] for turns in TURNS]
        assert shares_by_length(coming[card][1]) == pytest.approx(expected, abs=0.025)


@pytest.mark.parametrize(
    "trained", [weights.COLLECTING, weights_chile.CLOSING], ids=["collecting", "closing"]
)
def test_the_packed_network_does_plain_arithmetic(trained):
    layers, rng = trained.layers(), random.Random(6)
    features = signals = [rng.randint(-UNIT, 2 * UNIT) / UNIT for _ in layers[0][1:]]
    for layer in layers:
        inputs = [*signals, 1]
        sums = [sum(map(float.__mul__, map(float, inputs), row)) / UNIT for row in zip(*layer, strict=True)]
        signals = [max(each, 0) for each in sums]
    named = dict(zip(trained.features.split(), features, strict=True))
    assert Network(trained).worth(named) == pytest.approx(POINTS * sums[0])


def test_a_network_refuses_features_that_it_was_not_trained_on():
    network = Network(weights.CLOSING)
    right = dict.fromkeys(network.features, 0)
    too_few = dict.fromkeys(network.features[:3], 0)
    renamed = {name.replace("speed", "pace"): 0 for name in right}
    for wrong in too_few, right | {"luck": 1}, renamed:
        with pytest.raises(ValueError, match=f"takes {len(right)} features"):
            network.worth(wrong)


@pytest.mark.parametrize("change", [{"features": "one two"}, {"numbers": "7" + weights.CLOSING.numbers}])
def test_weights_must_have_the_shapes_that_they_declare(change):
    with pytest.raises(ValueError, match="layer 1 does not have the shape"):
        Network(weights.CLOSING._replace(**change))
