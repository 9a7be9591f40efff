import pytest

from game import Match
from game.cuarenta.bots import weights
from game.cuarenta.bots.policy import FEATURES, Policy
from tools.examples import played_on
from tools.tune_cuarenta import main, tune


def test_the_policy_learns_what_the_steady_player_weighs():
    written = {}
    exec(tune(played_on(Match.new("cuarenta", seed=seed), level="normal") for seed in range(3)), written)
    logits = written["LOGITS"]
    assert tuple(logits) == FEATURES
    assert logits["points"] > 0 > logits["reply"]


def test_a_policy_refuses_weights_of_other_features():
    with pytest.raises(ValueError, match="luck"):
        Policy(Match.new("cuarenta", seed=1).view(0), weights.LOGITS | {"luck": 1})


def test_a_folder_without_games_is_named_as_the_cause(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path)])
    assert "no decisions" in capsys.readouterr().err
