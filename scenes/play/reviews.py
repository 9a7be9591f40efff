"""What the reviews have found, kept beside the records so that nothing is worked out twice.

It is only a cache. A file that is damaged, or that another version wrote, is as good as none.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from game import Match, __version__
from game.bots import Advice, Ending, Fact, Reason, Step, Verdict
from game.cards import Card, read_card, read_cards, write_cards
from game.catalog import rules_of
from game.events import Outcome
from game.moves import Move
from game.record import BadRecord, Seat
from game.review import Mistake, Report
from scenes.system import files

VERSION = 3  # Raise it when a coach's judgement or reasons change, or what is written here.


class Stint(NamedTuple):
    """One person's time in one seat."""

    seat: int
    player: Seat
    since: int  # The step at which they first sat there.


def stints(match: Match) -> list[Stint]:
    """Of all the people who sat at it. One who left a seat and came back to it has one."""
    first: dict[tuple[int, Seat], int] = {}
    for step in (0, *(each.until for each in match.replaced)):
        for seat, player in enumerate(match.seats_at(step)):
            if player.human:
                first.setdefault((seat, player), step)
    return [Stint(seat, player, since) for (seat, player), since in first.items()]


@dataclass
class Findings:
    """As much as is known yet of one stint."""

    report: Report = field(default_factory=lambda: Report(0, []))
    finished: bool = False  # Every decision has been judged.
    chances: list[float] | None = None  # Of winning, by step. Empty in a game that is judged in points.
    retrials: list[Outcome] = field(default_factory=list)


class Reviews:
    """A file for each stint: a checksum, and a line of JSON. Nothing here raises because of the disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "reviews"

    def recall(self, match: Match, stint: Stint) -> Findings:
        with suppress(OSError, BadRecord):
            path = self._path(match, stint)
            checksum, _newline, content = files.read(path).partition(b"\n")
            if checksum == _checksum(path, content):
                return _read_findings(match, stint.seat, json.loads(content))
        return Findings()

    def keep(self, match: Match, stint: Stint, findings: Findings) -> None:
        with suppress(OSError, BadRecord):
            path, content = self._path(match, stint), json.dumps(_write_findings(findings)).encode()
            files.write(path, _checksum(path, content) + b"\n" + content, flush=False)

    def has(self, fingerprint: str) -> bool:
        """Whether it is worth loading the match of a library entry to `recall` anything."""
        return bool(self._paths(fingerprint))

    def forget(self, fingerprint: str) -> None:
        for path in self._paths(fingerprint):
            with suppress(OSError):
                path.unlink()

    def _path(self, match: Match, stint: Stint) -> Path:
        return self.folder / f"{match.fingerprint}-{stint.seat}-{stint.since}.review"

    def _paths(self, fingerprint: str) -> list[Path]:
        with suppress(OSError):
            return list(self.folder.glob(f"{fingerprint}-*.review"))
        return []


def _checksum(path: Path, content: bytes) -> bytes:
    return b"%08x" % crc32(f"{__version__} {VERSION} {path.name}".encode() + content)


def _write_findings(findings: Findings) -> dict[str, Any]:
    return {
        "decisions": findings.report.decisions,
        "mistakes": [_write_mistake(mistake) for mistake in findings.report.mistakes],
        "finished": findings.finished,
        "chances": findings.chances,
        "retrials": [[each.winners, each.scores] for each in findings.retrials],
    }


def _read_findings(match: Match, seat: int, data: dict[str, Any]) -> Findings:
    report = Report(data["decisions"], [_read_mistake(match, seat, each) for each in data["mistakes"]])
    retrials = [Outcome(tuple(winners), tuple(scores)) for winners, scores in data["retrials"]]
    return Findings(report, data["finished"], data["chances"], retrials)


def _write_mistake(mistake: Mistake) -> dict[str, Any]:
    """Its views are left out, since the record has them."""
    verdict, advice = mistake.verdict, mistake.verdict.advice
    lines = (advice.ending.line, advice.ending.other_line) if advice.ending else ()
    return {
        "step": mistake.step,
        "better": str(advice.move),
        "reason": advice.reason.code,
        "facts": {name: _write_fact(fact) for name, fact in advice.reason.facts.items()},
        "cost": verdict.cost,
        "noise": verdict.noise,
        "chances": verdict.chances,
        "hand": advice.ending and write_cards(advice.ending.hand),
        "lines": [[str(step.move) for step in line] for line in lines],
    }


def _read_mistake(match: Match, seat: int, data: dict[str, Any]) -> Mistake:
    step, ending = data["step"], None
    if data["lines"]:
        line, other_line = (_played_out(match.after(step), seat, moves) for moves in data["lines"])
        ending = Ending(read_cards(data["hand"]), line, other_line)
    facts = {name: _read_fact(match.game, fact) for name, fact in data["facts"].items()}
    advice = Advice(rules_of(match.game).read_move(data["better"]), Reason(data["reason"], facts), ending)
    verdict = Verdict(advice, data["cost"], data["noise"], data["chances"] and tuple(data["chances"]))
    before = match.moment(step)
    assert before.move
    return Mistake(step, before.view(seat), before.move, verdict)


def _played_out(match: Match, seat: int, moves: list[str]) -> tuple[Step, ...]:
    steps = []
    for text in moves:
        match.play(text)
        mover, move = match.history[-1]
        steps.append(Step(mover, move, tuple(match.events(seat, match.length)), match.view(seat)))
    return tuple(steps)


def _write_fact(fact: Fact) -> object:
    match fact:
        case Card():
            return {"card": str(fact)}
        case Move():
            return {"move": str(fact)}
        case int() | str():
            return fact
    return {"cards": write_cards(fact)}


def _read_fact(game: str, data: Any) -> Fact:
    match data:
        case {"card": text}:
            return read_card(text)
        case {"cards": text}:
            return read_cards(text)
        case {"move": text}:
            return rules_of(game).read_move(text)
    plain: int | str = data
    return plain
