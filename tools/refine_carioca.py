"""Improve the networks for two players under Chile's rules, and rewrite game/carioca/bots/weights_chile.py.

    python -m tools.refine_carioca --generations 10

`tune_carioca` learns what positions are worth, but a move depends on the small differences between them.
Here each move is a trial between the favourite and one challenger, decided by lot, and the networks are
fitted to the difference that it made. A critic that sees both hands takes most of the luck out of that.
"""

import math
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game.bots import conclude
from game.carioca import rules
from game.carioca.bots import weights, weights_chile
from game.carioca.bots.judge import CLOSING, COLLECTING, Choice, Judge, Model, best, trained_model
from game.carioca.bots.network import POINTS, Network
from game.carioca.options import LONG, PRESETS
from game.carioca.view import view_of
from scenes.app.arguments import Parser
from tools.arena import positive
from tools.networks import AdamW, Array, answers, descend, random_layers, signals, source, stored, warm_start
from tools.tune_carioca import WIDE

CONTRACTS = [contract for contract in PRESETS["chile"].contracts if contract not in LONG]
NAMES = {COLLECTING: weights.COLLECTING.features.split(), CLOSING: weights.CLOSING.features.split()}
STARTS = {COLLECTING: 0, CLOSING: len(NAMES[COLLECTING])}  # Of each stage's features, in a row for both.
WIDTH = sum(map(len, NAMES.values()))
GENERALISTS = 0.5  # The share of rivals that play by the general networks, and so open at once as people do.
TEMPERATURE = 3  # Points. A challenger that is this much worse is tried a third as often.
LAMBDA = 0.9
LEVEL = 0.02  # The weight of a position's own worth, which keeps the answers in points.
BATCH, DECAY, FIRST_RATE, LAST_RATE = 1024, 0.01, 0.0015, 0.0003


class Trial(NamedTuple):
    """One decision. In a table of them, each field is an array."""

    favourite: Array  # A row of features.
    challenger: Array
    rival: Array  # The row of the rival's latest move, which only the critic sees.
    chance: Array  # Of playing the challenger.
    tried: Array
    seat: Array
    learns: Array
    outcome: Array = math.nan  # For the seat, if the round had no more decisions.


def row(choice: Choice) -> Array:
    assert choice.stage and choice.features
    found, start = np.zeros(WIDTH, np.float32), STARTS[choice.stage]
    found[start : start + len(choice.features)] = [choice.features[name] for name in NAMES[choice.stage]]
    return found


def challenge(choices: list[Choice], rng: random.Random) -> tuple[Choice, float]:
    """Another move than the best, if there is one, and the chance of trying it."""
    favourite = best(choices)
    others = [each for each in choices if each.features != favourite.features]
    if not others:
        return favourite, 0
    nearest = best(others).worth
    (other,) = rng.choices(others, [math.exp((each.worth - nearest) / TEMPERATURE) for each in others])
    gap = favourite.worth - other.worth
    return other, 0.46 * math.exp(-gap / TEMPERATURE) + 0.04 / (1 + gap / 10)


def play_round(model: Model, rng: random.Random) -> list[Trial]:
    options = PRESETS["chile"].changed({"contracts": [rng.choice(CONTRACTS)]})
    state, _ = rules.start(options, 2, rng.randrange(10**9, 10**12))
    models = [model, trained_model() if rng.random() < GENERALISTS else model]
    latest, trials, sample = [np.zeros(WIDTH, np.float32)] * 2, [], rng.randrange(1000)
    while (seat := state.turn) is not None:
        choices = conclude(Judge(view_of(state, seat), models[seat], sample=sample).choices())
        chosen = favourite = best(choices)
        if favourite.stage:
            learns = models[seat] is model
            challenger, chance = challenge(choices, rng) if learns else (favourite, 0)
            tried = rng.random() < chance
            trials.append(
                Trial(row(favourite), row(challenger), latest[1 - seat], chance, tried, seat, learns)
            )
            chosen = challenger if tried else favourite
            latest[seat] = row(chosen)
        state, _ = rules.apply(state, chosen.move)
    if trials:
        last = trials[-1]
        trials[-1] = last._replace(outcome=(state.scores[1 - last.seat] - state.scores[last.seat]) / POINTS)
    return trials


def returns(trials: Trial, favourites: Array, played: Array) -> Array:
    """What each move played led to, by TD(lambda) on the critic's values, less the cost of later trials."""
    found, later = np.zeros(len(played), np.float32), 0.0
    for step in reversed(range(len(played))):
        if math.isnan(trials.outcome[step]):
            found[step] = later if trials.seat[step] == trials.seat[step + 1] else -later
        else:
            found[step] = trials.outcome[step]
        later = favourites[step] + LAMBDA * (found[step] - played[step])
    return found


def criticise(critic: list[Array], trials: Trial, rate: float, rng: Any) -> tuple[Array, Array]:
    """Each move's return, and an unbiased estimate of its challenger's gain, times the trial's variance."""
    rows = [np.hstack([each, trials.rival]) for each in (trials.favourite, trials.challenger)]
    favourites, challengers = (answers(critic, each) for each in rows)
    played = np.where(trials.tried, challengers, favourites)
    targets, chance = returns(trials, favourites, played), trials.chance
    descend(critic, np.where(trials.tried[:, None], rows[1], rows[0]), targets, rate, DECAY, rng)
    surprise = (trials.tried - chance) * (targets - played)
    return targets, chance * (1 - chance) * (challengers - favourites) + surprise


def improve(optimisers: dict[str, AdamW], trials: Trial, targets: Array, gains: Array, rate: float) -> None:
    """One step, on one batch."""
    rows = np.vstack([trials.favourite, trials.challenger])
    worths, passes = np.zeros(len(rows)), []
    for stage, optimiser in optimisers.items():
        features = rows[:, STARTS[stage] :][:, : len(NAMES[stage])]
        those = features.any(axis=1)
        *inputs, outputs = signals(optimiser.layers, features[those])
        worths[those] = outputs[:, 0]
        passes.append((optimiser, those, inputs))
    favourites, challengers = np.split(worths, 2)
    apart = trials.chance * (1 - trials.chance) * (challengers - favourites) - gains
    level = LEVEL * (np.where(trials.tried, challengers, favourites) - targets)
    errors = np.concatenate([level * ~trials.tried - apart, level * trials.tried + apart])
    for optimiser, those, inputs in passes:
        optimiser.step(inputs, errors[those, None], rate)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = Parser(prog="refine_carioca", description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--generations", type=positive, default=10, metavar="N", help="default: 10")
    parser.add_argument("--rounds", type=positive, default=3000, metavar="N", help="in each; default: 3000")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--output", type=Path, default=Path(weights_chile.__file__), metavar="FILE")
    asked = parser.parse_args(arguments)
    rng, shuffler = random.Random(asked.seed), np.random.default_rng(asked.seed)
    trained = {COLLECTING: weights_chile.COLLECTING, CLOSING: weights_chile.CLOSING}
    optimisers = {stage: AdamW(warm_start(each, NAMES[stage]), DECAY) for stage, each in trained.items()}
    critic = random_layers((2 * WIDTH, *WIDE, 1), shuffler)
    model = trained_model(specialist=True)
    for generation, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, asked.generations), 1):
        played = [trial for _ in range(asked.rounds) for trial in play_round(model, rng)]
        trials = Trial(*map(np.array, zip(*played, strict=True)))
        for _ in range(6 if generation == 1 else 2):  # The critic is not kept, and has to catch up.
            targets, gains = criticise(critic, trials, FIRST_RATE, shuffler)
        own = shuffler.permutation(np.flatnonzero(trials.learns))
        for batch in np.array_split(own, len(own) // BATCH + 1):
            improve(optimisers, Trial(*(each[batch] for each in trials)), targets[batch], gains[batch], rate)
        trained = {stage: stored(each.layers, NAMES[stage]) for stage, each in optimisers.items()}
        model = model._replace(networks={stage: Network(each) for stage, each in trained.items()})
        made = [*weights_chile.MADE, f"{generation} x {asked.rounds} rounds of trials, seed {asked.seed}"]
        asked.output.write_text(source(weights_chile, made, trained), encoding="utf-8")
        print(f"generation {generation}: {len(own)} trials", flush=True)


if __name__ == "__main__":
    main()
