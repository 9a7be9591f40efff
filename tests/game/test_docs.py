"""The examples and tables of the docs, held against the engine."""

import json
import re
from pathlib import Path

import pytest

from game import Match
from game.carioca.melds import FAULTS
from game.catalog import GAMES

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", page("interface"), re.DOTALL)


def test_the_python_example_runs(capsys):
    (example,) = examples("python")
    exec(example, {})
    assert capsys.readouterr().out.startswith("Won by")


def test_the_positions_and_the_record_load():
    cuarenta, carioca, record = examples("json")
    Match.from_position(json.loads(cuarenta)).play("6S x 2D 4C 7H")
    match = Match.from_position(json.loads(carioca))
    match.play("take")
    match.play("open 8C 8D * / 9H 10H JH QH")
    assert Match.loads(record).length == 3


def test_every_refusal_is_listed():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))
    table = page("interface").partition("| Game | Codes |")[2].partition("\n\n")[0]
    assert set(re.findall(r"`(\w+)`", table)) == {*re.findall(r'IllegalMove\("(\w+)"', source), *FAULTS}


@pytest.mark.parametrize("game", GAMES)
def test_every_key_of_a_position_is_described(game):
    assert [key for key in Match.new(game).position() if f"`{key}`" not in page("interface")] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_table_of_presets_is_true(game):
    columns = r" (.+) \|" * len(GAMES[game].presets)
    rows = re.findall(rf"^\| `(\w+)` \|.*\|{columns}$", page(game), re.MULTILINE)
    for column, preset in enumerate(GAMES[game].presets.values(), 1):
        written = {row[0]: row[column] for row in rows if row[0] != "contracts"}
        assert written == {
            name: str(value).lower() for name, value in vars(preset).items() if name != "contracts"
        }
