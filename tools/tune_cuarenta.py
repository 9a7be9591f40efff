"""Fit Cuarenta's policy to the plays in some records, and rewrite its weights. It needs NumPy.

    python -m tools.arena cuarenta hard hard --games 600 --records games
    python -m tools.tune_cuarenta games

The fit is a conditional logit, by Newton's method. `hard` searches with the policy, so doing both again
is one more round of expert iteration.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from game import Match
from game.cuarenta.bots import weights
from game.cuarenta.bots.board import Board, choices
from game.cuarenta.bots.policy import FEATURES, Policy
from game.cuarenta.bots.ranks import mask, rank_of, tally
from game.cuarenta.bots.reading import holds_no_secrets
from game.cuarenta.moves import Play
from game.cuarenta.view import View, wins_by
from tools.arena.arguments import Parser

Array = Any
Decision = tuple[Array, int]  # A row of features for each play, and the number of the one that was made.
RIDGE = 1
STEPS = 8

TEMPLATE = '''"""The logits of the policy, by feature. Written by tools/tune_cuarenta.py: do not edit.

Fitted to {decisions:,} decisions, of which it makes the same play in {agreement:.0%}.
docs/opponents-cuarenta.md says whose they were.
"""

LOGITS = {{
{logits}}}
'''


def decisions(match: Match) -> Iterator[Decision]:
    """The appeal is linear in the logits, so a policy with one of them set gives that feature."""
    base = dict.fromkeys(FEATURES, 0.0) | {"points": 1.0}
    probes = [Policy(match.moment(0).public_view(), base | {name: 1.0}) for name in FEATURES]
    for step, (seat, move) in enumerate(match.history):
        view = match.moment(step).view(seat)
        if isinstance(move, Play) and _is_instructive(view):
            board, hand = Board.of(view), tally(view.hand)
            plays = [(rank, taken) for _, rank, taken in probes[0].weigh(board, hand)]
            rows = np.array([[appeal for appeal, *_ in probe.weigh(board, hand)] for probe in probes]).T
            rows[:, 1:] -= rows[:, :1]
            if (made := (rank_of(move.card), mask(move.taken))) in plays:
                yield rows, plays.index(made)


def _is_instructive(view: View) -> bool:
    """A choice of card that is not settled by a win in sight, or by knowing the other hand."""
    plays = choices(view)
    several_ranks = len({play.card.rank for play in plays}) > 1
    return several_ranks and not holds_no_secrets(view) and not any(wins_by(view, play) for play in plays)


def fit(made: Sequence[Decision]) -> tuple[dict[str, float], float]:
    """The logits, and the share of the decisions in which they favour the play that was made."""
    rows = np.concatenate([features for features, _ in made])
    sizes = [len(features) for features, _ in made]
    starts, decision_of = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(made)), sizes)
    chosen = starts + [play for _, play in made]
    logits = np.zeros(len(FEATURES))
    for _ in range(STEPS):
        appeal = rows @ logits
        odds = np.exp(appeal - np.maximum.reduceat(appeal, starts)[decision_of])
        chance = odds / np.add.reduceat(odds, starts)[decision_of]
        centred = rows - np.add.reduceat(rows * chance[:, None], starts)[decision_of]
        hessian = (centred * chance[:, None]).T @ centred + RIDGE * np.eye(len(FEATURES))
        logits += np.linalg.solve(hessian, centred[chosen].sum(axis=0) - RIDGE * logits)
    return dict(zip(FEATURES, logits.tolist(), strict=True)), float(np.mean(odds[chosen] == 1))


def tune(matches: Iterable[Match]) -> str:
    """The source of the weights."""
    made = [decision for match in matches if match.game == "cuarenta" for decision in decisions(match)]
    if not made:
        raise ValueError("there are no decisions of Cuarenta to learn from")
    logits, agreement = fit(made)
    lines = "".join(f'    "{name}": {round(logit, 2) + 0.0},\n' for name, logit in logits.items())
    return TEMPLATE.format(decisions=len(made), agreement=agreement, logits=lines)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="tune_cuarenta", description=__doc__)
    parser.add_argument("records", type=Path, metavar="DIR", help="a folder of records")
    paths = sorted(parser.parse_args(arguments).records.glob("*.json"))
    try:
        source = tune(Match.loads(path.read_bytes()) for path in paths)
    except (ValueError, OSError) as error:
        parser.error(str(error))
    Path(weights.__file__).write_text(source, encoding="utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
