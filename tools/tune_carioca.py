"""Teach Carioca's `hard` by self-play, and rewrite game/carioca/bots/weights.py. It needs NumPy.

    python -m tools.tune_carioca --generations 10

Each generation plays some rounds with the present weights, then fits them again to the latest rounds:
the networks by temporal differences, and the tells by logistic regression on who took which discard.
"""

import pickle
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from game.bots import conclude
from game.cards import JOKER, Card
from game.carioca import rules
from game.carioca.bots import tells, weights
from game.carioca.bots.judge import CLOSING, COLLECTING, Choice, Judge, Model, best
from game.carioca.bots.laying import wanted_by
from game.carioca.bots.network import POINTS, Features, Network
from game.carioca.bots.normal import Normal
from game.carioca.moves import DRAW, TAKE, Discard
from game.carioca.options import CONTRACTS, LONG, PRESETS, Options
from game.carioca.view import View, view_of
from scenes.app.arguments import Parser
from tools.arena import positive
from tools.networks import Array, answers, descend, random_layers, source, stored, warm_start

Networks = dict[str, list[Array]]  # The layers, by stage.
PLAYERS = {2: 55, 3: 12, 4: 23, 5: 5, 6: 5}  # How often each is played, and likewise the contracts.
ROUNDS = {contract: 4 if contract == "TTTT" else 10 for contract in CONTRACTS if contract not in LONG}
PLAYED = {"classic": 70, "argentina": 12, "chile": 18}
MIXED = 0.2  # The share of rounds whose house rules are drawn by lot.
NORMALS = 0.3  # The share of rivals that are `normal`, which plays more as people do.
EPSILON, NOISE = 0.15, 6  # The share of moves chosen with noise, to explore, and that noise in points.
LAMBDA = 0.6  # The weight of what happened later against the next estimate.
DECAY = 0.03
HIDDEN, WIDE = (32, 16), (64, 32)  # The hidden units of the networks, and of their teachers.
LEARNING_RATES = [0.003 * (left / 12) ** 2 for left in range(12, 0, -1)]  # By epoch.


@dataclass
class Experience:
    """The positions that players chose, in order. A line of play ends with its outcome in points."""

    names: dict[str, list[str]] = field(default_factory=dict)  # Of the features, by stage.
    stages: list[str] = field(default_factory=list)
    outcomes: list[float | None] = field(default_factory=list)
    # Rows of features by stage, and of clues and whether the card was taken by what was sought.
    rows: dict[str, bytearray] = field(default_factory=lambda: defaultdict(bytearray))

    def add(self, line: list[Choice], outcome: float) -> None:
        for choice in line:
            assert choice.stage and choice.features
            names = self.names.setdefault(choice.stage, list(choice.features))
            self.stages.append(choice.stage)
            self.rows[choice.stage] += np.array(
                [choice.features[name] for name in names], np.float32
            ).tobytes()
            self.outcomes.append(outcome if choice is line[-1] else None)
        line.clear()

    def add_offer(self, view: View, card: Card, taker: int, took: bool) -> None:
        kinds = tells.sought(view, taker)
        if kinds and card != JOKER and card not in wanted_by(view.melds, view.options):
            counts = np.zeros((len(tells.CLUES), len(tells.RELATIONS)), np.float32)
            relations = dict(tells.related(card, view.options.wrap))
            for clue, seen in tells.clues(view, taker):
                counts[tells.CLUES.index(clue), 0] += 1
                if seen in relations:
                    counts[tells.CLUES.index(clue), relations[seen]] += 1
            self.rows[kinds] += np.append(counts, np.float32(took)).tobytes()


class Tolerant(Network):
    """Plays the first generation, when the features may have changed since it was trained."""

    def worth(self, features: Features) -> float:
        return super().worth({name: features.get(name, 0) for name in self.features})


def recalled(memory: list[Experience], name: str) -> Array:
    return np.frombuffer(b"".join(each.rows[name] for each in memory), np.float32)


def some_options(rng: random.Random, mixed: float) -> Options:
    """One round of a preset or, that share of the time, of house rules drawn by lot."""
    options = PRESETS[rng.choices(list(PLAYED), list(PLAYED.values()))[0]]
    if rng.random() < mixed:
        options = options.changed(
            {name: rng.choice(each) for name, each in Options.choices().items() if each}
        )
    return options.changed({"contracts": rng.choices(list(ROUNDS), list(ROUNDS.values()))})


def play_round(
    model: Model, options: Options, rng: random.Random, experience: Experience, imitate: bool
) -> None:
    players = rng.choices(list(PLAYERS), list(PLAYERS.values()))[0]
    state, _ = rules.start(options, players, rng.randrange(10**9, 10**12))
    lines: dict[int, list[Choice]] = {
        seat: [] for seat in range(players) if seat == 0 or rng.random() > NORMALS
    }
    offer = None
    while (seat := state.turn) is not None:
        view = view_of(state, seat)
        if seat in lines:
            choices = conclude(Judge(view, model).choices())
            chosen = favourite = best(choices)
            if imitate:
                move = Normal().choose(view)
                chosen = best([choice for choice in choices if choice.move == move] or [Choice(0, move)])
            elif rng.random() < EPSILON and favourite.stage:
                chosen = max(choices, key=lambda choice: choice.worth + rng.gauss(0, NOISE))
                if chosen is not favourite:  # What follows exploring says nothing of what led to it.
                    experience.add(lines[seat], favourite.worth)
            move = chosen.move
            if chosen.stage and (move == DRAW or isinstance(move, Discard)):
                lines[seat].append(chosen)
        else:
            move = Normal().choose(view)
        if offer and view.may_take:
            experience.add_offer(*offer, seat, move == TAKE)
        offer = (view, move.card) if isinstance(move, Discard) else None
        state, _ = rules.apply(state, move)
    for seat, line in lines.items():
        own = state.scores[seat]
        experience.add(line, (sum(state.scores) - own) / (players - 1) - own)


def fit_tells(offers: Array) -> Array:
    """Newton's method, with a pull towards factors of 1."""
    counts, took = offers[:, :-1].astype(float), offers[:, -1]
    logs, pull = np.zeros(counts.shape[1]), 10 * np.eye(counts.shape[1])
    for _ in range(8):
        chance = 1 / (1 + np.exp(-counts @ logs))
        curvature = counts.T * (chance * (1 - chance)) @ counts + pull
        logs += np.linalg.solve(curvature, counts.T @ (took - chance) - pull @ logs)
    return np.exp(logs)


def features_of(memory: list[Experience]) -> dict[str, Array]:
    counts = Counter(stage for each in memory for stage in each.stages)
    return {stage: recalled(memory, stage).reshape(counts[stage], -1) for stage in (COLLECTING, CLOSING)}


def untrained(memory: list[Experience], hidden: tuple[int, ...], rng: Any) -> Networks:
    return {
        stage: [layer.astype(np.float32) for layer in random_layers((rows.shape[1], *hidden, 1), rng)]
        for stage, rows in features_of(memory).items()
    }


def fit_networks(
    networks: Networks, memory: list[Experience], rng: Any, only: Sequence[str] = ()
) -> Networks:
    stages = np.array([stage for each in memory for stage in each.stages])
    outcomes = [outcome for each in memory for outcome in each.outcomes]
    features = features_of(memory)
    for step in LEARNING_RATES:
        estimates = np.zeros(len(stages))
        for stage, layers in networks.items():
            estimates[stages == stage] = answers(layers, features[stage])
        backwards, later = [], 0.0
        for estimate, outcome in zip(estimates[::-1].tolist(), reversed(outcomes), strict=True):
            backwards.append(later if outcome is None else outcome / POINTS)
            later = LAMBDA * backwards[-1] + (1 - LAMBDA) * estimate
        targets = np.array(backwards[::-1], np.float32)
        for stage, layers in networks.items():
            rows = [row for row, name in enumerate(memory[-1].names[stage]) if name in only] if only else None
            descend(layers, features[stage], targets[stages == stage], step, DECAY, rng, rows)
    return networks


def distil(networks: Networks, memory: list[Experience], teachers: int, rng: Any) -> None:
    """Copy the average of some wider networks, in which much of the luck of the cards cancels out."""
    taught = [fit_networks(untrained(memory, WIDE, rng), memory, rng) for _ in range(teachers)]
    for stage, rows in features_of(memory).items():
        targets = np.mean([answers(teacher[stage], rows) for teacher in taught], 0)
        for step in LEARNING_RATES * 2:
            descend(networks[stage], rows, targets, step, DECAY / 10, rng)


def tells_of(memory: list[Experience]) -> tells.Tells:
    found = {}
    for kinds in tells.SOUGHT:
        offers = recalled(memory, kinds).reshape(-1, len(tells.CLUES) * len(tells.RELATIONS) + 1)
        factors = fit_tells(offers).round(3).reshape(len(tells.CLUES), -1).tolist()
        found[kinds] = dict(zip(tells.CLUES, factors, strict=True))
    return found


def main(arguments: Sequence[str] | None = None) -> None:
    parser = Parser(prog="tune_carioca", description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--generations", type=positive, default=10, metavar="N", help="default: 10")
    parser.add_argument("--rounds", type=positive, default=2000, metavar="N", help="in each; default: 2000")
    parser.add_argument("--recall", type=positive, default=12, metavar="N", help="generations fitted to")
    parser.add_argument("--teachers", type=positive, metavar="N", help="end by copying N wider networks")
    parser.add_argument("--memory", type=Path, metavar="FILE", help="keeps the rounds from run to run")
    parser.add_argument("--fresh", action="store_true", help="start again, from watching `normal`")
    parser.add_argument("--only", nargs="+", default=(), metavar="FEATURE", help="fit just their weights")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--output", type=Path, default=Path(weights.__file__), metavar="FILE")
    asked = parser.parse_args(arguments)
    trained, factors = {COLLECTING: weights.COLLECTING, CLOSING: weights.CLOSING}, dict(weights.TELLS)
    model = Model(factors, {stage: Tolerant(each) for stage, each in trained.items()})
    resumes = asked.memory and asked.memory.exists() and not asked.fresh
    memory: list[Experience] = pickle.loads(asked.memory.read_bytes()) if resumes else []
    rng, shuffler = random.Random(asked.seed), np.random.default_rng(asked.seed)
    for generation in range(1, asked.generations + 1):
        memory = [*memory, Experience()][-asked.recall :]
        beginning = asked.fresh and generation == 1
        for _ in range(asked.rounds):
            play_round(
                model, some_options(rng, 1 if asked.only else MIXED), rng, memory[-1], imitate=beginning
            )
        names = memory[-1].names
        if beginning:
            networks = untrained(memory, HIDDEN, shuffler)
        else:
            networks = {stage: warm_start(each, names[stage]) for stage, each in trained.items()}
        fit_networks(networks, memory, shuffler, asked.only)
        run = f"{generation} x {asked.rounds} rounds, TD(lambda), seed {asked.seed}"
        if asked.only:
            run += f", mixed house rules, fitting only {' '.join(asked.only)}"
        if asked.teachers and generation == asked.generations:
            distil(networks, memory, asked.teachers, shuffler)
            run += f", distilled from {asked.teachers} teachers"
        trained = {stage: stored(layers, names[stage]) for stage, layers in networks.items()}
        model = Model(
            factors if asked.only else tells_of(memory),
            {stage: Network(each) for stage, each in trained.items()},
        )
        made = [run] if asked.fresh else [*weights.MADE, run]
        asked.output.write_text(source(weights, made, trained, model.tells), encoding="utf-8")
        if asked.memory:
            asked.memory.write_bytes(pickle.dumps(memory))
        print(f"generation {generation}: {sum(len(each.stages) for each in memory)} positions", flush=True)


if __name__ == "__main__":
    main()
