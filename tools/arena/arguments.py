"""What the arena's commands take."""

import argparse
import json
import os
from typing import Any

from game.catalog import GAMES
from scenes.app.arguments import Parser

__all__ = ["Parser", "common_parser", "house_rule", "positive"]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def house_rule(text: str) -> tuple[str, Any]:
    """`name=value`, where the value is JSON or a bare word."""
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"must be NAME=VALUE, not {text!r}")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def common_parser(program: str, description: str | None) -> Parser:
    parser = Parser(program, description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("game", choices=GAMES)
    add("--games", type=positive, default=200, metavar="N", help="in a contest; default: 200")
    add("--jobs", type=positive, default=os.cpu_count() or 1, metavar="N", help="default: one for each core")
    add("--seed", type=int, default=0, metavar="S", help="of the first deals; default: 0")
    return parser
