"""Carioca's small networks in NumPy: running them, training them, and writing them out as source."""

import math
import textwrap
from collections.abc import Iterable, Sequence
from itertools import pairwise
from types import ModuleType
from typing import Any

import numpy as np

from game.carioca.bots import tells
from game.carioca.bots.network import UNIT, Weights

Array = Any
BATCH = 256


def random_layers(sizes: Sequence[int], rng: Any) -> list[Array]:
    """From the inputs to the answer. Each layer's last row is its bias."""
    return [rng.normal(0, 0.7 / math.sqrt(inputs), (inputs + 1, units)) for inputs, units in pairwise(sizes)]


def signals(layers: list[Array], features: Array) -> list[Array]:
    found = [features]
    for layer in layers:
        sums = found[-1] @ layer[:-1] + layer[-1]
        found.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    return found


def answers(layers: list[Array], features: Array) -> Array:
    return signals(layers, features)[-1][:, 0]


class AdamW:
    """Moves a network's layers against their errors. With `only`, just those rows of the first layer."""

    def __init__(self, layers: list[Array], decay: float, only: Array = None) -> None:
        self.layers, self.decay, self.only, self.steps = layers, decay, only, 0
        self.moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in layers]

    def step(self, inputs: list[Array], error: Array, rate: float) -> None:
        """`inputs` are those of each layer for a batch, and `error` is the loss's slope at each answer."""
        self.steps += 1
        rate *= min(self.steps / 50, 1)
        for layer, below, (mean, square) in reversed(
            list(zip(self.layers, inputs, self.moments, strict=True))
        ):
            slope = np.vstack([below.T @ error, error.sum(0)])
            error = error @ layer[:-1].T * (below > 0)
            mean += 0.1 * (slope - mean)
            square += max(0.01, 1 / self.steps) * (slope * slope - square)
            change = rate * (mean / (np.sqrt(square) + 1e-3) + self.decay * layer)
            if self.only is None:
                layer -= change
            elif layer is self.layers[0]:
                layer[self.only] -= change[self.only]


def descend(
    layers: list[Array],
    features: Array,
    targets: Array,
    step: float,
    decay: float,
    rng: Any,
    only: Array = None,
) -> None:
    """One pass over the squared error."""
    optimiser = AdamW(layers, decay, only)
    for batch in np.array_split(rng.permutation(len(targets)), len(targets) // BATCH + 1):
        *inputs, outputs = signals(layers, features[batch])
        optimiser.step(inputs, outputs - targets[batch, None], step)


def warm_start(trained: Weights, names: list[str]) -> list[Array]:
    """Its layers, for these features. One that it has not met starts with no weight."""
    first, *others = (np.array(layer, np.float32) / UNIT for layer in trained.layers())
    rows = dict(zip(trained.features.split(), first[:-1], strict=True))
    return [np.vstack([*(rows.get(name, 0 * first[0]) for name in names), first[-1]]), *others]


def stored(layers: list[Array], names: list[str]) -> Weights:
    shapes = tuple((len(layer) - 1, layer.shape[1]) for layer in layers)
    whole = ((layer * UNIT).round().astype(int).flat for layer in layers)
    return Weights(_paragraph(names), shapes, "\n\n".join(map(_paragraph, whole)))


def _paragraph(words: Iterable[object], width: int = 110) -> str:
    return textwrap.fill(" ".join(map(str, words)), width, break_on_hyphens=False)


def source(
    module: ModuleType, made: Sequence[str], networks: dict[str, Weights], factors: tells.Tells | None = None
) -> str:
    """The new text of a module of weights."""
    lines = [f'"""{module.__doc__}"""', "", "from game.carioca.bots.network import Weights", ""]
    lines += [
        "# The runs that made these, oldest first.",
        "MADE = [",
        *(f'    """{_paragraph(run.split(), 100)}""",' for run in made),
        "]",
    ]
    if factors:
        lines += ["", f"# Factors on the odds, for each relation: {', '.join(tells.RELATIONS)}.", "TELLS = {"]
        for kinds, clues in factors.items():
            lines += [
                f'    "{kinds}": {{',
                *(f'        "{clue}": {row},' for clue, row in clues.items()),
                "    },",
            ]
        lines.append("}")
    for stage, network in networks.items():
        lines += ["", f"{stage.upper()} = Weights(", '    features="""', network.features.strip(), '""",']
        lines += [f"    shapes={network.shapes},", '    numbers="""', network.numbers.strip(), '""",', ")"]
    return "\n".join(lines) + "\n"
