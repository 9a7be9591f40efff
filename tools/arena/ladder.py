"""Rate the characters: two players, classic rules, and `normal` at 1500.

    python -m tools.arena.ladder cuarenta --games 400
    python -m tools.arena.ladder cuarenta normal lucho carmen --reach 1 --results ladder.jsonl

Each bot plays the next few in the list. With none named, the list is the game's characters, weakest
first, and each of them also plays `normal`. A file of results lets a long ladder be measured in parts:
its contests are not played again, and all of them count towards the ratings.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from game import cast
from tools.arena.arguments import common_parser, positive
from tools.arena.contest import Contest, measure
from tools.arena.ratings import ANCHOR, Score, errors, fit

SEEDS_APART = 10_000  # Each contest has deals of its own, so that their errors are independent.


def pairings(bots: Sequence[str], reach: int) -> list[tuple[str, str]]:
    return [(higher, bot) for place, bot in enumerate(bots, 1) for higher in bots[place : place + reach]]


def table(scores: Sequence[Score]) -> Iterator[str]:
    ratings, error = fit(scores), errors(scores)
    yield f"{'':<8}{'rating':>7}{'95%':>6}{'games':>8}"
    for bot in sorted(ratings, key=ratings.__getitem__):
        games = sum(score.games for score in scores if bot in (score.bot, score.rival))
        yield f"{bot:<8}{ratings[bot]:>7.0f}{f'±{error[bot]:.0f}':>6}{games:>8}"


def _read(results: Path | None) -> list[Score]:
    if results is None or not results.exists():
        return []
    try:
        return [Score(**json.loads(line)) for line in results.read_text("utf-8").splitlines()]
    except (TypeError, ValueError):
        raise ValueError(f"{results} is not a file of results") from None


def main(arguments: Sequence[str] | None = None) -> int:
    parser = common_parser("ladder", __doc__)
    add = parser.add_argument
    add("bots", nargs="*", metavar="BOT", help="levels or characters, weakest first")
    add("--reach", type=positive, default=2, metavar="N", help="how many above it each plays; default: 2")
    add("--results", type=Path, metavar="FILE", help="results so far, to which the new ones are added")
    asked = parser.parse_intermixed_args(arguments)
    pairs = pairings(asked.bots, asked.reach)
    if not asked.bots:
        characters = [character.id for character in cast(asked.game)]
        pairs = pairings(characters, asked.reach) + [(character, ANCHOR) for character in characters]
    try:
        scores = _read(asked.results)
        for pair in pairs:
            if any({score.bot, score.rival} == set(pair) for score in scores):
                continue
            contest = Contest(asked.game, pair, seed=asked.seed + SEEDS_APART * len(scores))
            result = measure(contest, asked.games, asked.jobs, progress=True)
            print(str(result).splitlines()[0], flush=True)
            scores.append(Score(*pair, round(result.win_rate * result.games, 1), result.games))
            if asked.results:
                with asked.results.open("a", encoding="utf-8") as file:
                    print(json.dumps(scores[-1]._asdict()), file=file)
        print(*table(scores), sep="\n")
    except (ValueError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
