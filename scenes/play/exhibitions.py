"""Matches between bots alone: those of a cup, and the strongest character's daily deal."""

from contextlib import suppress
from pathlib import Path

from game import Match, make_bot
from game.bots import Thinking
from game.record import BadRecord
from scenes.play.library import load
from scenes.system import files


class Exhibitions:
    """Their records lie apart from the people's. One that is lost is simply played again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "exhibitions"
        self._begun: dict[str, Match] = {}

    def under_way(self, start: Match) -> Match:
        """That match as far as it has come in this run: a page that was left takes it up again."""
        return self._begun.setdefault(start.id, start)

    def recall(self, start: Match) -> Match | None:
        """That match as it was played to its end, if it has been."""
        with suppress(OSError, BadRecord):
            kept = load(self._path(start))
            if (
                kept.outcome
                and kept.id == start.id
                and kept.after(0).fingerprint == start.after(0).fingerprint
            ):
                return kept
        return None

    def play(self, start: Match) -> Thinking[Match]:
        """Nobody is hurried, so that all machines agree."""
        if kept := self.recall(start):
            return kept
        match = self.under_way(start)
        # Each one's seed is its seat, as at the table.
        bots = [make_bot(match.game, each.bot, seat) for seat, each in enumerate(match.seats)]
        while match.turn is not None:
            match.play((yield from bots[match.turn].think(match.view(match.turn))))
            yield
        self.keep(match)
        self._begun.pop(match.id, None)
        return match

    def keep(self, match: Match) -> None:
        with suppress(OSError, BadRecord):
            files.write(self._path(match), match.dumps().encode(), flush=False)

    def _path(self, match: Match) -> Path:
        return self.folder / f"{match.identity.id}.json"
