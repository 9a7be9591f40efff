"""A small neural network in whole numbers, so that every machine gets the same answer.

The weights from one input to a whole layer lie side by side in one long integer, 64 bits to each:
a layer is then one multiplication for each input, which is what makes it cheap in plain Python.
"""

import struct
from collections.abc import Sequence
from operator import mul

HIDDEN = (32, 16)  # The units of each layer between the features and the answer.
UNIT = 512  # Features and weights are multiples of one part in this many.
POINTS = 50  # The points that an answer of 1 stands for.
_ZERO = 1 << 63  # Added to every sum, so that a negative one borrows nothing from its neighbour.

Layer = list[list[int]]  # A row of weights for each input, and a last row of biases.


def read_layers(text: str) -> list[Layer]:
    """Layers are paragraphs of numbers."""
    paragraphs = ([int(word) for word in part.split()] for part in text.split("\n\n"))
    return [
        [numbers[start : start + width] for start in range(0, len(numbers), width)]
        for numbers, width in zip(paragraphs, (*HIDDEN, 1), strict=True)
    ]


def _side_by_side(numbers: Sequence[int]) -> int:
    return sum(number << 64 * place for place, number in enumerate(numbers))


class Network:
    def __init__(self, layers: list[Layer]) -> None:
        self._scale: int = UNIT ** (len(layers) + 1)
        self._layers = []
        for depth, (*rows, biases) in enumerate(layers, 1):
            start = _side_by_side([bias * UNIT**depth + _ZERO for bias in biases])
            self._layers.append((list(map(_side_by_side, rows)), start, struct.Struct(f"<{len(biases)}Q")))

    def worth(self, features: Sequence[float]) -> float:
        signals = [int(feature * UNIT) for feature in features]
        for rows, start, lanes in self._layers:
            sums: tuple[int, ...] = lanes.unpack(
                sum(map(mul, signals, rows), start).to_bytes(lanes.size, "little")
            )
            signals = [each - _ZERO if each > _ZERO else 0 for each in sums]
        return POINTS * (sums[0] - _ZERO) / self._scale
