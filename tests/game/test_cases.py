"""The worked examples of both games' rules."""

import json
from pathlib import Path

import pytest

from game import IllegalMove, Match

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]


def comparable(key, value):
    """Only the stock, the discards and escaleras have an order that means something."""
    if key in ("hands", "piles"):
        return [sorted(cards.split()) for cards in value]
    if key == "table":
        return sorted(value.split())
    if key == "melds":
        return [(meld["seat"], meld_order(meld["cards"].split())) for meld in value]
    return value


def meld_order(cards):
    is_trio = len({card[:-1] for card in cards if card != "*"}) == 1
    return sorted(cards) if is_trio else cards


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    match = Match.from_position(case["position"])
    for step in case["steps"]:
        if "refuse" in step:
            before = match.position(), match.dumps()
            with pytest.raises(IllegalMove):
                match.play(step["refuse"])
            assert (match.position(), match.dumps()) == before
        else:
            match.play(step["play"])
            for key, value in step.get("then", {}).items():
                assert comparable(key, match.position()[key]) == comparable(key, value), key
            if "winners" in step:
                assert list(match.outcome.winners) == step["winners"]
