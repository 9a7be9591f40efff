"""A small neural network in whole numbers, so that every machine gets the same answer.

The weights from one input to a whole layer lie side by side in one long integer, 64 bits to each:
a layer is then one multiplication for each input, which is what makes it cheap in plain Python.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

UNIT = 512  # Features and weights are multiples of one part in this many.
POINTS = 50  # The points that an answer of 1 stands for.
_ZERO = 1 << 63  # Added to every sum, so that a negative one borrows nothing from its neighbour.

Features = dict[str, float]  # Numbers of about 0 to 1 that describe a position, by name.
Layer = list[list[int]]  # A row of weights for each input, and a last row of biases.


class Weights(NamedTuple):
    """A trained network, as it is stored."""

    features: str  # The names of its inputs, in order, between spaces.
    shapes: tuple[tuple[int, int], ...]  # The inputs and units of each layer.
    numbers: str  # A paragraph for each layer, row by row.

    def layers(self) -> list[Layer]:
        layers: list[Layer] = []
        below = len(self.features.split())
        for paragraph, (inputs, units) in zip(self.numbers.split("\n\n"), self.shapes, strict=True):
            numbers = [int(word) for word in paragraph.split()]
            if inputs != below or len(numbers) != (inputs + 1) * units:
                raise ValueError(f"layer {len(layers) + 1} does not have the shape {below} by {units}")
            layers.append([numbers[start : start + units] for start in range(0, len(numbers), units)])
            below = units
        return layers


def _side_by_side(numbers: Sequence[int]) -> int:
    return sum(number << 64 * place for place, number in enumerate(numbers))


class Network:
    """A multilayer perceptron with ReLU units, which values a position in points."""

    def __init__(self, weights: Weights) -> None:
        layers = weights.layers()
        self.features = weights.features.split()
        self._known = set(self.features)
        self._scale: int = UNIT ** (len(layers) + 1)
        self._layers = []
        for depth, (*rows, biases) in enumerate(layers, 1):
            start = _side_by_side([bias * UNIT**depth + _ZERO for bias in biases])
            self._layers.append((list(map(_side_by_side, rows)), start, struct.Struct(f"<{len(biases)}Q")))

    def worth(self, features: Features) -> float:
        if features.keys() != self._known:
            differing = ", ".join(sorted(features.keys() ^ self._known))
            raise ValueError(f"the network takes {len(self._known)} features, and these differ: {differing}")
        signals = [int(features[name] * UNIT) for name in self.features]
        for rows, start, lanes in self._layers:
            total = sum([signal * row for signal, row in zip(signals, rows, strict=True) if signal], start)
            sums: tuple[int, ...] = lanes.unpack(total.to_bytes(lanes.size, "little"))
            signals = [each - _ZERO if each > _ZERO else 0 for each in sums]
        return POINTS * (sums[0] - _ZERO) / self._scale
