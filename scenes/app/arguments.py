"""The command line. It imports no pygame, so that `--help` and a wrong argument answer at once."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.bots import LEVELS
from game.catalog import GAMES
from game.characters import LEVEL_OF
from game.record import HUMAN

SMALLEST, LARGEST = (960, 600), (7680, 4320)


class Parser(argparse.ArgumentParser):
    """A wrong argument gets one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    size = int(found[1]), int(found[2])
    if not all(low <= side <= high for low, side, high in zip(SMALLEST, size, LARGEST, strict=True)):
        raise argparse.ArgumentTypeError("a window is from {}x{} to {}x{}".format(*SMALLEST, *LARGEST))
    return size


def _levels(text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    for level in levels:
        if level not in (HUMAN, *LEVELS, *LEVEL_OF):
            raise argparse.ArgumentTypeError(
                f"{level!r} is not one of {', '.join((HUMAN, *LEVELS, *LEVEL_OF))}"
            )
    return levels


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Exits with 2, after one line, if an argument is wrong."""
    titles = " and ".join(game.title() for game in GAMES)
    parser = Parser(prog="sobremesa", description=f"{titles}, two South American card games.")
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="open a saved match; the file is not changed")
    add("--game", choices=GAMES, help="go straight to the table")
    add("--seats", type=_levels, help="who plays, such as human,hard,carmen (default: human,normal)")
    add("--preset", help="; ".join(f"{game}: {', '.join(rules.presets)}" for game, rules in GAMES.items()))
    add("--seed", type=int, help="the same seed gives the same deals")
    add("--lang", choices=("es", "en"), help="the language, for this run")
    add("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    add("--data-dir", type=Path, metavar="DIR", help="where matches and settings are kept")
    add("--self-test", action="store_true", help="play a match of each game with no window, and exit")
    add("--version", action="version", version=f"Sobremesa {__version__}")
    given = parser.parse_args(argv)
    if given.game and given.file:
        parser.error("give either FILE or --game, not both")
    for name in ("seats", "preset", "seed"):
        if getattr(given, name) is not None and not given.game:
            parser.error(f"--{name} needs --game")
    if given.game:
        given.seats = given.seats or [HUMAN, "normal"]
        given.preset = "classic" if given.preset is None else given.preset
        try:
            GAMES[given.game].check_players(len(given.seats))
            GAMES[given.game].options(given.preset)
        except ValueError as error:
            parser.error(str(error))
    return given
