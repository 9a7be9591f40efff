"""Every move of a sample record with what it caused, so that a change of rule shows as a diff.

After a change that is meant, write them again: python -m tests.support.transcripts
"""

from dataclasses import astuple
from pathlib import Path

from game import Match

TESTS = Path(__file__).parents[1]
SAMPLES = sorted((TESTS / "samples").glob("c*.json"))


def stored(sample):
    return TESTS / "game" / "transcripts" / f"{sample.stem}.txt"


def transcript(sample):
    match = Match.loads(sample.read_bytes())
    steps = [(0, "start"), *match.history]
    lines = (
        " | ".join([f"{seat} {move}", *map(_words, match.events(seat, step, step + 1))])
        for step, (seat, move) in enumerate(steps)
    )
    return "\n".join(lines) + "\n"


def _words(event):
    return " ".join([type(event).__name__, *map(str, astuple(event))]).replace("None", "-").replace(",", "")


if __name__ == "__main__":
    for sample in SAMPLES:
        stored(sample).write_text(transcript(sample), encoding="utf-8", newline="\n")
