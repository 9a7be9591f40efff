"""`--self-test`: a match of each game through the real scenes, and every asset read once."""

import os
import sys
import tempfile
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path

import pygame

from game import Match
from game.bots import LEVELS
from game.catalog import GAMES
from game.record import Seat
from scenes.access.tree import Tree
from scenes.app.loop import App
from scenes.art.vector import render
from scenes.games import FRONT_ENDS
from scenes.play.library import load
from scenes.play.ratings import Bout, Ratings
from scenes.play.thinker import SLICE
from scenes.screens.about import About
from scenes.screens.lessons import Lesson
from scenes.screens.rulebook import Rulebook
from scenes.screens.score.scene import Score
from scenes.system import language
from scenes.system.paths import ASSETS
from scenes.words.cast import named

MOST_FRAMES = 1_000_000
PAINT_EVERY = 7  # Moves. It shares no factor with the length of a turn or the number of seats.


class SelfTestFailed(Exception):
    """Something that the executable should hold or do is missing."""


def _check(holds: object, otherwise: str) -> None:
    if not holds:
        raise SelfTestFailed(otherwise)


def self_test(size: tuple[int, int] | None, spoken: str | None) -> list[str]:
    """A line for each game. Raises whatever goes wrong."""
    with tempfile.TemporaryDirectory(prefix="sobremesa-") as folder:
        app = App(Path(folder), size or (1280, 720), spoken)
        app.change(speed="instant", volume=0)
        app.step(0)
        _read_assets(app)
        _rate()
        _read_aloud(app)
        lines = [_play(app, game) for game in GAMES]
        stored = [load(path) for path in app.storage.library.paths(finished=True)]
        _check(
            len(stored) == len(GAMES) and all(match.outcome for match in stored), "the matches were not saved"
        )
        app.close()
    return lines


def _read_assets(app: App) -> None:
    _check(language.catalogue("es").gettext("Play") == "Jugar", "the Spanish texts are missing")
    for path in (ASSETS / "art").rglob("*.svg"):
        render(path.relative_to(ASSETS / "art").with_suffix("").as_posix(), (32, 32))
    pygame.mixer.init()
    _check([pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob("*.wav")], "the sounds are missing")
    for scene in (
        About(app),
        *(kind(app, front) for kind in (Rulebook, Lesson) for front in FRONT_ENDS.values()),
    ):
        app.home(scene)
        app.step(0)


def _read_aloud(app: App) -> None:
    """The screen readers' library is loaded only for a real window, and the game hides its absence."""
    _check(find_spec("accesskit"), "the screen readers' library is missing")
    system = Path(os.environ.get("SYSTEMROOT", ""), "System32")
    if sys.platform == "win32" and not (system / "bcryptprimitives.dll").exists():
        return  # Wine 8 lacks this part of Windows, which the library needs.
    from scenes.access.updates import Updates

    nodes = app.display.transcribe()
    _check(
        len(Updates().of(Tree(nodes), "", "en").nodes) > len(nodes) > 0, "screen readers would get nothing"
    )


def _rate() -> None:
    """The library of ratings is imported only when it is needed."""
    ratings = Ratings()
    ratings.add(Bout(("winner", "loser"), (0, 1), 1))
    _check(ratings.of("winner") > ratings.of("loser"), "the ratings do not work")


def _play(app: App, game: str) -> str:
    """The shortest match for four, with every level in it."""
    words = FRONT_ENDS[game].words.rules
    seats = named([Seat(level=level) for level in islice(cycle(LEVELS), 4)])
    options = {words.length: next(iter(words.lengths()))}
    match = Match.new(game, len(seats), options=options, seed=7, seats=seats)
    app.sit(match)
    painted = None
    for _ in range(MOST_FRAMES):
        app.advance(0)
        app.use_spare(SLICE)
        if (moment := (app.scene, match.length // PAINT_EVERY)) != painted:
            painted = moment
            app.paint()
        if match.outcome and isinstance(app.scene, Score):
            return f"{game}: {match.length} moves, scores {match.outcome.scores}"
    raise SelfTestFailed(f"the match of {game} did not end")
