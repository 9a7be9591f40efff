"""The trainer of the networks for two under Chile's rules."""

import math
import runpy

import numpy as np
import pytest

from game.carioca.bots import weights_chile
from game.carioca.bots.judge import COLLECTING
from game.carioca.bots.network import Network
from tools import refine_carioca
from tools.networks import AdamW, answers
from tools.refine_carioca import NAMES, WIDTH, Trial


def test_it_writes_networks_and_says_how_they_were_made(tmp_path, monkeypatch):
    monkeypatch.setattr(refine_carioca, "CONTRACTS", ["TTT"])
    monkeypatch.setattr(refine_carioca, "BATCH", 4)
    monkeypatch.setattr(refine_carioca, "FIRST_RATE", 0.05)  # So that a few steps outlast the rounding.
    output = tmp_path / "weights.py"
    refine_carioca.main(["--generations", "1", "--rounds", "2", "--output", str(output)])
    written = runpy.run_path(str(output))
    assert written["MADE"] == [*weights_chile.MADE, "1 x 2 rounds of trials, seed 0"]
    assert Network(written["COLLECTING"]).features == NAMES[COLLECTING]
    assert written["COLLECTING"].numbers != weights_chile.COLLECTING.numbers


def test_an_outcome_counts_for_one_seat_and_against_the_other():
    trials = Trial(*[None] * 5, seat=[0, 0, 1, 1], learns=None, outcome=[math.nan, math.nan, 2, -1])
    nothing, fading = np.zeros(4), refine_carioca.LAMBDA
    assert refine_carioca.returns(trials, nothing, nothing) == pytest.approx(
        [-2 * fading**2, -2 * fading, 2, -1]
    )


def test_trials_teach_what_a_move_changes_and_not_what_goes_with_good_hands():
    """The first feature is high in good positions, but to raise it costs."""
    rng, count = np.random.default_rng(0), 1000
    favourite = np.zeros((count, WIDTH))
    favourite[:, 0] = rng.uniform(0.5, 1, count)
    challenger = favourite.copy()
    challenger[:, 0] += 0.3
    tried, same = rng.random(count) < 0.5, np.zeros(count)
    trials = Trial(
        favourite, challenger, 0 * favourite, same + 0.5, tried, same, same, favourite[:, 0] - tried / 2
    )
    critic = [np.zeros((2 * WIDTH + 1, 1))]
    targets, gains = refine_carioca.criticise(critic, trials, 0, rng)
    layers = [np.zeros((len(NAMES[COLLECTING]) + 1, 1))]
    optimisers = {COLLECTING: AdamW(layers, 0)}
    for _ in range(120):
        refine_carioca.improve(optimisers, trials, targets, gains, 0.03)
    rows = [each[:, : len(NAMES[COLLECTING])] for each in (challenger, favourite)]
    assert np.mean(answers(layers, rows[0]) - answers(layers, rows[1])) == pytest.approx(-0.5, abs=0.15)
