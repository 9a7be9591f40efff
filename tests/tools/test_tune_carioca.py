"""The trainer of Carioca's `hard`, on a handful of rounds."""

import runpy

import numpy as np
import pytest

from game import Match
from game.bots import conclude
from game.carioca.bots import weights
from game.carioca.bots.judge import CLOSING, COLLECTING, Judge, Model, best
from game.carioca.bots.network import Network
from tools import tune_carioca
from tools.networks import answers, descend, warm_start


@pytest.mark.parametrize("flags", [[], ["--fresh", "--teachers", "1"]])
def test_it_writes_weights_that_play_and_say_how_they_were_made(tmp_path, monkeypatch, flags):
    monkeypatch.setattr(tune_carioca, "ROUNDS", {"TT": 1})
    monkeypatch.setattr("tools.networks.BATCH", 8)
    output = tmp_path / "weights.py"
    tune_carioca.main(["--generations", "1", "--rounds", "2", "--output", str(output), *flags])
    written = runpy.run_path(str(output))
    assert written["MADE"][:-1] == ([] if flags else weights.MADE)
    assert "1 x 2 rounds" in written["MADE"][-1]
    assert written["CLOSING"].shapes == weights.CLOSING.shapes
    assert written["CLOSING"].numbers != weights.CLOSING.numbers
    model = Model(
        written["TELLS"], {stage: Network(written[stage.upper()]) for stage in (COLLECTING, CLOSING)}
    )
    match = Match.new("carioca", seed=1)
    match.play(best(conclude(Judge(match.view(match.turn), model).choices())).move)


def test_gradient_descent_learns_a_curve():
    rng = np.random.default_rng(0)
    features = rng.uniform(-1, 1, (4000, 2))
    targets = np.abs(features[:, 0]) - features[:, 1]
    layers = [rng.normal(0, 0.5, (3, 16)), rng.normal(0, 0.2, (17, 1))]
    for _ in range(30):
        descend(layers, features, targets, 0.03, 0, rng)
    assert np.std(answers(layers, features) - targets) < 0.05


def test_the_tells_recover_the_odds_that_made_the_takes():
    rng = np.random.default_rng(0)
    counts = rng.integers(0, 3, (5000, 2))
    odds = 3.0 ** counts[:, 0] * 0.5 ** counts[:, 1]
    offers = np.column_stack([counts, rng.random(5000) < odds / (1 + odds)])
    assert tune_carioca.fit_tells(offers) == pytest.approx([3, 0.5], rel=0.1)


def test_a_new_feature_starts_with_no_weight():
    names = weights.CLOSING.features.split()
    first = warm_start(weights.CLOSING, ["new", *names])[0]
    assert not first[0].any()
    assert (first[1:] == warm_start(weights.CLOSING, names)[0]).all()


def test_with_only_some_rows_the_rest_of_the_network_is_left_alone():
    rng = np.random.default_rng(0)
    before = [rng.normal(0, 0.5, (4, 8)), rng.normal(0, 0.5, (9, 1))]
    layers = [layer.copy() for layer in before]
    descend(layers, rng.random((600, 3)), rng.random(600), 0.03, 0.1, rng, only=[1])
    assert (layers[0] != before[0]).any(axis=1).tolist() == [False, True, False, False]
    assert (layers[1] == before[1]).all()
