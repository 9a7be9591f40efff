"""Measure one bot against another, on the same deals from every side.

    python -m tools.arena carioca hard normal --games 400
    python -m tools.arena cuarenta rosa normal --report --option runs=by_hand

A bot is a level or a character's id. Cuarenta for four is two partners of each. Carioca for more than
two is one of the first against a table of the second, so par is one game in as many as there are players.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from tools.arena.arguments import common_parser, house_rule, positive
from tools.arena.contest import Contest, measure


def main(arguments: Sequence[str] | None = None) -> int:
    parser = common_parser("arena", __doc__)
    add = parser.add_argument
    add("level", help="the level or character whose wins are counted")
    add("rival", help="the one that it plays against")
    add("--players", type=positive, default=2, metavar="N", help="default: 2")
    add("--preset", default="classic", metavar="P", help="default: classic")
    add("--option", type=house_rule, action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    add("--report", action="store_true", help="also count how each plays: points, habits and foolish moves")
    add("--records", type=Path, metavar="DIR", help="save the games there, to be read or watched")
    asked = parser.parse_args(arguments)
    try:
        contest = Contest(
            asked.game,
            (asked.level, asked.rival),
            asked.players,
            asked.preset,
            asked.seed,
            dict(asked.option),
            asked.report,
            asked.records,
        )
        if asked.records:
            asked.records.mkdir(parents=True, exist_ok=True)
    except (ValueError, OSError) as error:
        parser.error(str(error))
    try:
        print(measure(contest, asked.games, asked.jobs, progress=True))
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
