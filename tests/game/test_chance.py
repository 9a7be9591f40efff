"""A record keeps only its seed, so a change to any of these would spoil every saved match."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from game import Match
from game.chance import Chance, first_dealer

SHORT_MATCHES = """
from game import Match, make_bot
for game in ("cuarenta", "carioca"):
    match, bots = Match.new(game, seed=1), [make_bot(game, level) for level in ("easy", "normal")]
    while match.length < 80 and match.outcome is None:
        print(*match.moves(), match.play(bots[match.turn].choose(match.view(match.turn))))
"""


def test_the_shuffle_is_pinned():
    assert Chance(7, "pin").shuffled(range(10)) == [5, 0, 1, 6, 9, 7, 4, 8, 3, 2]


def test_the_first_dealer_is_pinned():
    assert [first_dealer(seed, 4) for seed in range(12)] == [2, 3, 3, 0, 1, 3, 0, 3, 3, 1, 2, 3]


def test_the_deals_are_pinned():
    assert Match.new("cuarenta", seed=7).position()["hands"] == ["AD 3C 4C 7D 7H", "2C 4D 5H JH QC"]
    assert Match.new("carioca", seed=7).position()["hands"][0] == "* * 2H 3S 4H 6H 7D 9D QS KD KS"


def test_every_order_is_as_likely():
    orders = Counter("".join(Chance(seed).shuffled("abcd")) for seed in range(12_000))
    assert len(orders) == 24
    assert sum((times - 500) ** 2 / 500 for times in orders.values()) < 49.7  # Chi-squared, at 0.1%.


def test_without_a_seed_matches_differ():
    assert len({Match.new("carioca").seed for _ in range(5)}) > 1


def test_play_does_not_depend_on_how_python_hashes_text():
    def played(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", SHORT_MATCHES]
        return subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[2])

    assert played("1") == played("2")
