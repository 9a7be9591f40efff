"""Synthesises assets/sounds/<name>-<take>.wav. Run as `python -m tools.make_sounds`."""

import math
import struct
import wave
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 24_000

Signal = list[float]
Part = tuple[float, float, Signal]  # When it starts, in seconds; its gain; its samples.

# The tunes keep to A minor pentatonic. Chords are voiced as on a charango. Notes are MIDI numbers.
E4, G4, A4, C5, D5, E5, G5, A5, C6, D6, E6 = 64, 67, 69, 72, 74, 76, 79, 81, 84, 86, 88
C_MAJOR, A_MINOR, G_OPEN = (G4, C5, E5, G5), (E4, A4, C5, E5), (G4, D5, G5)


def times(seconds: float) -> list[float]:
    return [sample / RATE for sample in range(round(seconds * RATE))]


def hertz(note: float) -> float:
    return 440 * math.pow(2, (note - A4) / 12)


def mix(parts: Iterable[Part]) -> Signal:
    mixed: Signal = []
    for start, gain, signal in parts:
        first = round(start * RATE)
        mixed += [0.0] * (first + len(signal) - len(mixed))
        for at, sample in enumerate(signal, first):
            mixed[at] += gain * sample
    return mixed


def loudness(signal: Sequence[float]) -> float:
    """The RMS of the loudest tenth of a second, which is about how the ear weighs a short sound."""
    window = RATE // 10
    energy = [0.0] * window + list(accumulate(sample * sample for sample in signal))
    return math.sqrt(max(late - early for early, late in zip(energy, energy[window:], strict=False)) / window)


def ring(pitch: float, decay: float) -> Signal:
    """One mode of something struck."""
    return [
        math.sin(math.tau * pitch * t) * math.exp(-t / decay) * min(1, t / 0.002) for t in times(7 * decay)
    ]


def hiss(chance: Random, seconds: float, start: float, end: float, damping: float = 1.1) -> Signal:
    """Noise through a state-variable band-pass whose centre glides from `start` to `end` hertz."""
    low = band = 0.0
    signal = []
    for t in times(seconds):
        tuning = math.tan(math.pi * (start + (end - start) * t / seconds) / RATE)
        high = (chance.uniform(-1, 1) - (damping + tuning) * band - low) / (1 + tuning * (damping + tuning))
        passed = band + tuning * high
        band = passed + tuning * high
        low += 2 * tuning * passed
        signal.append(passed)
    return signal


def snap(chance: Random, pitch: float, decay: float) -> Signal:
    """The edge of a card, let go."""
    noise = hiss(chance, 7 * decay, pitch, pitch * 0.7)
    return [x * math.exp(-at / RATE / decay) * min(1, at / 24) for at, x in enumerate(noise)]


def slide(chance: Random, seconds: float, start: float, end: float) -> Signal:
    """A card over the cloth."""
    noise = hiss(chance, seconds, start, end)
    return [x * math.sin(math.pi * (at / len(noise)) ** 0.7) ** 2 for at, x in enumerate(noise)]


def knock(pitch: float, decay: float) -> Signal:
    """Wood, whose overtones are out of tune and die first. Low, it serves as the bombo drum."""
    return mix((0, 1 / ratio, ring(pitch * ratio, decay / ratio)) for ratio in (1, 1.59, 2.65, 4.1))


def charango(chance: Random, note: int, decay: float) -> Signal:
    """A course of two strings, a shade apart, plucked near the bridge."""
    pitches = [hertz(note + detune) for detune in (-0.03, chance.uniform(0.02, 0.05))]
    strings = [
        (0.003 * string, math.sin(0.55 * n) / n**1.3, ring(pitch * n, decay / n**0.7))
        for string, pitch in enumerate(pitches)
        for n in range(1, min(9, int(7000 / pitch)))
    ]
    return mix([*strings, (0, 0.25, snap(chance, 2600, 0.003))])


def strum(chance: Random, chord: Sequence[int], decay: float) -> Signal:
    return mix((0.011 * at, 0.5, charango(chance, note, decay)) for at, note in enumerate(chord))


def quena(chance: Random, note: int, seconds: float) -> Signal:
    """A cane flute: it scoops up to the note, breathes, and wavers once the note is held."""
    pitch, phase, signal = hertz(note), 0.0, []
    breath = hiss(chance, seconds, 2 * pitch, 2 * pitch, damping=0.5)
    for t, air in zip(times(seconds), breath, strict=True):
        waver = math.sin(math.tau * 5.4 * t) * min(1, t / 0.5) ** 2
        phase += math.tau * pitch / RATE * (1 + 0.006 * waver - 0.025 * math.exp(-t / 0.025))
        tone = math.sin(phase) + 0.2 * math.sin(2 * phase) + 0.16 * math.sin(3 * phase)
        swell = min(1, t / 0.03) * min(1, (seconds - t) / (0.35 * seconds)) * (1 + 0.1 * waver)
        signal.append(swell * (tone + air * (0.16 + 0.7 * math.exp(-t / 0.04))))
    return signal


def melody(chance: Random, notes: Iterable[tuple[int, int]], beat: float) -> Signal:
    parts, start = [], 0.0
    for note, beats in notes:
        parts.append((start, 1.0, quena(chance, note, beats * beat + 0.02)))
        start += beats * beat
    return mix(parts)


def in_a_room(signal: Signal) -> Signal:
    echoes = [(0.023 * 1.31**n, 0.17 * (-0.8) ** n, signal) for n in range(9)]
    return mix([(0, 1, signal), *echoes])


def shuffle(chance: Random, take: int) -> Signal:
    """A riffle that speeds up, the halves pushed home, and two taps to square the pack."""
    cards = 26 + 3 * take
    riffle = [
        (
            0.5 * (card / cards) ** 0.8 + chance.uniform(0, 0.006),
            chance.uniform(0.5, 1) * (0.4 + 0.6 * math.sin(math.pi * card / cards)),
            snap(chance, chance.uniform(1900, 3300), 0.005),
        )
        for card in range(cards)
    ]
    taps = [(start, 0.11, knock(chance.uniform(230, 280), 0.012)) for start in (0.76, 0.86)]
    return mix([*riffle, (0.52, 0.3, slide(chance, 0.2, 2600, 1300)), *taps])


def deal(chance: Random, take: int) -> Signal:
    pitch = 1900 + 170 * take
    return mix([(0, 0.6, slide(chance, 0.09, pitch, pitch * 1.5)), (0.05, 0.7, snap(chance, pitch, 0.006))])


def place(chance: Random, take: int) -> Signal:
    return mix([(0, 1, snap(chance, 1500 + 140 * take, 0.013)), (0.003, 0.22, knock(165 + 11 * take, 0.02))])


def slap(chance: Random, take: int) -> Signal:
    """The crack of the card, the palm, the table under it, and a cup that jumps on its saucer."""
    cup = [(start, 0.018, ring(2900 + 210 * take, 0.018)) for start in (0.055, 0.105)]
    crack, palm = snap(chance, 2100, 0.014), snap(chance, 750 + 60 * take, 0.028)
    return in_a_room(
        mix([(0, 1, crack), (0.002, 1.4, palm), (0.002, 0.33, knock(112 + 8 * take, 0.04)), *cup])
    )


def sweep(chance: Random, take: int) -> Signal:
    edges = [
        (0.1 + 0.05 * card + chance.uniform(0, 0.02), 0.5, snap(chance, 2300, 0.004)) for card in range(4)
    ]
    return mix([(0, 1, slide(chance, 0.36, 800 + 100 * take, 2300)), *edges, (0.31, 0.12, knock(220, 0.012))])


def points(chance: Random, take: int) -> Signal:
    low, high = ((G5, C6), (A5, D6), (A5, E6))[take]
    return mix([(0, 0.7, charango(chance, low, 0.06)), (0.075, 1, charango(chance, high, 0.09))])


def refusal(chance: Random, take: int) -> Signal:
    """Two falling knocks: a shake of the head, not a buzzer."""
    pitch = chance.uniform(290, 300) + 20 * take
    return mix([(0, 1, knock(pitch, 0.024)), (0.11, 1, knock(pitch * 0.8, 0.032))])


def tick(chance: Random, take: int) -> Signal:
    return mix([(0, 1, knock(820 + 50 * take, 0.008)), (0, 0.5, snap(chance, 2400, 0.002))])


def call(chance: Random, take: int) -> Signal:
    """Two raps on the table, and the flute asks a question: look out."""
    raps = [(start, 0.8, knock(190 + 15 * take, 0.03)) for start in (0, 0.12)]
    tune = melody(chance, zip(((A5, D6), (G5, D6))[take], (1, 3), strict=True), 0.1)
    return in_a_room(mix([*raps, (0.24, 0.5, tune)]))


def fanfare(chance: Random, take: int) -> Signal:
    run = ((E5, G5, C6), (G5, A5, C6), (C5, E5, G5))[take]
    tune = melody(chance, zip(run, (1, 1, 5), strict=True), 0.09)
    strums = [(0.09 * at, 0.7, strum(chance, C_MAJOR, decay)) for at, decay in enumerate((0.05, 0.05, 0.17))]
    return in_a_room(mix([(0, 0.6, tune), *strums, (0.18, 0.6, knock(98, 0.07))]))


def win(chance: Random, take: int) -> Signal:
    """A huayno: the charango gallops, long-short-short, under a tune that climbs."""
    notes = ((E5, G5, E5, A5, G5, A5, G5, A5, D6, C6), (C5, D5, E5, A5, G5, E5, G5, A5, G5, C6))[take]
    beat = 0.115
    parts: list[Part] = [
        (0, 0.75, melody(chance, zip(notes, (1, 2, 1, 2, 1, 1, 1, 2, 1, 8), strict=True), beat))
    ]
    for bar, chord in enumerate((C_MAJOR, A_MINOR, G_OPEN)):
        parts.append((4 * bar * beat, 0.6, knock(98, 0.07)))
        for offset, gain in ((0, 0.7), (2, 0.45), (3, 0.45)):
            parts.append(((4 * bar + offset) * beat, gain, strum(chance, chord, 0.09)))
    parts += [(12 * beat, 0.8, knock(98, 0.1)), (12 * beat, 0.9, strum(chance, C_MAJOR, 0.28))]
    return in_a_room(mix(parts))


def loss(chance: Random, take: int) -> Signal:
    """A yaraví: the flute comes down slowly to rest."""
    notes = ((E5, D5, C5, D5, C5, A4), (G5, E5, D5, E5, C5, A4))[take]
    beat = 0.17
    tune = melody(chance, zip(notes, (2, 1, 1, 1, 2, 5), strict=True), beat)
    chords = [(0, 0.45, strum(chance, C_MAJOR, 0.25)), (7 * beat, 0.5, strum(chance, A_MINOR, 0.25))]
    return in_a_room(mix([(0, 0.7, tune), *chords]))


class Recipe(NamedTuple):
    """How one sound is made."""

    make: Callable[[Random, int], Signal]
    takes: int
    decibels: int  # Its loudness, below full scale. What is heard most often is softest.


RECIPES = {
    "shuffle": Recipe(shuffle, 3, -26),
    "deal": Recipe(deal, 4, -28),
    "place": Recipe(place, 4, -26),
    "slap": Recipe(slap, 3, -20),
    "sweep": Recipe(sweep, 3, -26),
    "points": Recipe(points, 3, -24),
    "refusal": Recipe(refusal, 2, -24),
    "fanfare": Recipe(fanfare, 3, -21),
    "call": Recipe(call, 2, -23),
    "tick": Recipe(tick, 3, -30),
    "win": Recipe(win, 2, -20),
    "loss": Recipe(loss, 2, -22),
}


def samples(name: str, take: int) -> list[int]:
    """One take as 16-bit samples: levelled, cut where it dies away, and faded so that it cannot click."""
    recipe = RECIPES[name]
    signal = recipe.make(Random(f"{name}-{take}"), take)
    gain = 32767 * math.pow(10, recipe.decibels / 20) / loudness(signal)
    end = max(at for at, sample in enumerate(signal) if abs(sample * gain) > 24)
    return [round(signal[at] * gain * min(1, (end - at) / (0.01 * RATE))) for at in range(end + 1)]


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, recipe in RECIPES.items():
        for take in range(recipe.takes):
            frames = samples(name, take)
            with wave.open(str(FOLDER / f"{name}-{take + 1}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, len(frames), "NONE", ""))
                file.writeframes(struct.pack(f"{len(frames)}h", *frames))


if __name__ == "__main__":
    main()
