"""How far from its own rating a character lands, when it is entered as a person and plays 60 matches.

Each match is really played, for two under the classic rules, against the suggested opponent. The `hard`
characters think too long for that, so they are neither entered nor met.
"""

import statistics
from collections.abc import Iterator

from game import Match, cast, make_bot
from game.bots import Character
from game.catalog import GAMES
from game.record import Seat
from game.results import result_of
from scenes.play.ratings import Bout, Ratings, next_opponent, players_of
from scenes.system.household import Household
from scenes.words.cast import seat_for
from tools.bench import Figure

MATCHES, TOLERANCE = 60, 100
_NAME = "Newcomer"
_HOUSEHOLD = Household().welcoming([_NAME])


def _play(game: str, person: Character, rival: Character, seed: int) -> Bout:
    players = [(Seat(_NAME), person), (seat_for(rival.id), rival)][:: -1 if seed % 2 else 1]
    match = Match.new(game, 2, seed=seed, seats=[seat for seat, _character in players])
    bots = [make_bot(game, character.id, seed) for _seat, character in players]
    while match.turn is not None:
        match.play(bots[match.turn].choose(match.view(match.turn)))
    result = result_of(match)
    return Bout(players_of(game, result.seats, _HOUSEHOLD), result.places, result.span)


def _error(game: str, person: Character, strongest: Character, first_seed: int) -> float:
    ratings = Ratings()
    for seed in range(first_seed, first_seed + MATCHES):
        rival = min(next_opponent(game, ratings.of(_NAME)), strongest, key=lambda each: each.rating)
        ratings.add(_play(game, person, rival, seed))
    return ratings.of(_NAME).value - person.rating


def measure() -> Iterator[Figure]:
    for game in GAMES:
        quick = [each for each in cast(game) if each.level != "hard"]
        errors = [_error(game, person, quick[-1], number * MATCHES) for number, person in enumerate(quick)]
        what = f"{game.title()}, {len(errors)} careers"
        yield Figure(f"{what}: mean error", statistics.fmean(map(abs, errors)), "points", at_most=TOLERANCE)
        yield Figure(f"{what}: largest error", max(map(abs, errors)), "points")
        yield Figure(f"{what}: bias", statistics.fmean(errors), "points")
