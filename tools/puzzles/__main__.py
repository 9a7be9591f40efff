"""python -m tools.puzzles {mine,grade} GAME"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from game.puzzles import Puzzle
from scenes.system.paths import ASSETS
from tools.puzzles import carioca, cuarenta
from tools.puzzles.finds import choose
from tools.puzzles.grading import graded, tried_by_all

MINERS = {"cuarenta": cuarenta, "carioca": carioca}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description="Mines and grades puzzles.")
    parser.add_argument("step", choices=("mine", "grade"), help="grade after mining, and when a bot changes")
    parser.add_argument("game", choices=MINERS)
    parser.add_argument("--deals", type=int, help="how many hands or rounds the bots play")
    parser.add_argument("--keep", type=int, default=200, help="how many puzzles to keep")
    parser.add_argument("--folder", type=Path, default=ASSETS / "puzzles")
    asked = parser.parse_args(arguments)
    miner, path = MINERS[asked.game], asked.folder / f"{asked.game}.json"
    if asked.step == "mine":
        seeds = tqdm(range(asked.deals or miner.DEALS), unit="deal", disable=None)
        finds = [find for seed in seeds for find in miner.mine(seed)]
        puzzles = choose(finds, asked.keep, miner.traits)
        print(f"Kept {len(puzzles)} of {len(finds)} finds.")
    elif path.is_file():
        stored = json.loads(path.read_text(encoding="utf-8"))
        puzzles = [tried_by_all(Puzzle.read(each)) for each in tqdm(stored, unit="puzzle", disable=None)]
    else:
        parser.error(f"there is no {path}: mine first")
    lines = ",\n".join(json.dumps(asdict(puzzle)) for puzzle in graded(puzzles))
    path.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
