"""A person's own reviewed mistakes, gathered to be tried again as puzzles."""

from collections.abc import Container
from typing import NamedTuple

from game import Match, names
from game.bots import Thinking
from game.record import BadRecord
from game.review import Mistake, items
from scenes.play.library import load
from scenes.play.reviews import stints
from scenes.play.storage import Storage

MOST, MOST_FROM_A_MATCH = 40, 4


class Lapse(NamedTuple):
    """A mistake, with the match in which it was made."""

    match: Match
    mistake: Mistake

    @property
    def id(self) -> str:
        return f"{self.match.fingerprint[:10]}-{self.mistake.step}"

    def position(self) -> Match:
        """As it stood before the move. How the cards were laid out belongs to the end of the match."""
        before = self.match.after(self.mistake.step)
        before.notes.clear()
        return before


def lapses(storage: Storage, game: str, person: Container[str]) -> Thinking[list[Lapse]]:
    """The costliest of each reviewed match, the latest match first. `person` has the keys of their names."""
    found: list[Lapse] = []
    for entry in (yield from storage.library.shelf(finished=True)):
        yield
        if not storage.reviews.has(entry.fingerprint):
            continue
        try:
            match = load(storage.library.path(entry))
        except (OSError, BadRecord):  # The list of matches says what is wrong with it.
            continue
        own = [each for each in stints(match) if match.game == game and names.key(each.player.name) in person]
        mistakes = [each for stint in own for each in storage.reviews.recall(match, stint).report.mistakes]
        found += [Lapse(match, item.worst) for item in items(match, mistakes)[:MOST_FROM_A_MATCH]]
        if len(found) >= MOST:
            break
    return found[:MOST]
