"""The tour's stops at the cups and the daily deal, empty and full. Quick bots play for everybody."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from game import Match
from game.catalog import brackets_of, rules_of
from game.cups import Cup, teams_of
from game.record import Seat
from scenes.games import FRONT_ENDS
from scenes.play import daily
from scenes.play.storage import Storage
from scenes.screens.cups.bracket import BracketPage
from scenes.screens.cups.venues import venues
from scenes.screens.daily.page import Daily, deals_of
from scenes.screens.score.scene import Score
from scenes.words.cast import named, seat_for
from tools.driver import Driver
from tools.examples import played_on

_SHORT: dict[str, dict[str, object]] = {"cuarenta": {"length": "chica"}, "carioca": {"contracts": ["TT"]}}


def example_cup(game: str, people: Sequence[Seat], town: int = 0, shape: int = 0, seed: int = 1) -> Cup:
    bracket, venue = brackets_of(game)[shape], venues(game)[town]
    players = named([*people, *map(seat_for, reversed(venue.rivals))][: bracket.players])
    preset = venue.preset or "classic"
    options, teams = rules_of(game).options(preset, _SHORT[game]), teams_of(bracket, players)
    return Cup(
        f"{game}{town}{seed}", game, bracket, venue.town, preset, options, seed, teams, "2026-12-06"
    ).drawn()


def played_through(cup: Cup, matches: int) -> Cup:
    for _ in range(matches):
        cup = cup.entering(played_on(cup.match(cup.due[0])))
    return cup


def store(storage: Storage, match: Match) -> None:
    storage.save(storage.slot_for(match), match)


def cups(driver: Driver, people: list[Seat]) -> Iterator[str]:
    app = driver.app
    app.storage.welcome(people)
    for game, shape, town, matches in (("cuarenta", 0, 2, 4), ("cuarenta", 1, 3, 1), ("carioca", 0, 1, 1)):
        name, venue = f"{game}-{brackets_of(game)[shape].name}", venues(game)[town]
        app.home()
        for key in (game, "cups"):
            driver.click(key)
        yield f"{name}-towns"
        driver.click(f"town:{venue.town or 'home'}")
        if shape:
            driver.click("bracket:pairs")
        yield f"{name}-entry"
        cup = played_through(example_cup(game, people, town, shape), matches)
        app.storage.keep_cup(cup)
        app.push(BracketPage(app, cup))
        yield f"{name}-bracket"
        app.storage.keep_cup(played_through(cup, len(cup.fixtures) - matches))
        app.scene.arrive()
        yield f"{name}-champions"


def daily_deals(driver: Driver, people: list[Seat]) -> Iterator[str]:
    app, today = driver.app, daily.today()
    for game, days_ago in (("carioca", ()), ("cuarenta", (1, 2, 4))):
        deals, yesterday = deals_of(FRONT_ENDS[game]), today - timedelta(1)
        app.home(Daily(app, FRONT_ENDS[game], people[0]))
        yield f"{game}-daily-empty"
        tries: list[tuple[date, Seat]] = [(today - timedelta(ago), people[0]) for ago in days_ago]
        for day, player in (*tries, *((today, other) for other in people[1 : 1 + len(days_ago)])):
            store(app.storage, played_on(deals.match(day, player)))
        store(app.storage, played_on(deals.match(yesterday - timedelta(2), people[0]), 3))
        app.storage.exhibitions.keep(played_on(deals.par(today)))
        match = played_on(deals.match(today, people[0]))
        store(app.storage, match)
        app.sit(match)
        driver.wait_for(lambda: isinstance(app.scene, Score))
        yield f"{game}-daily-winner"
        driver.click("occasion")
        driver.wait_for(lambda: getattr(app.scene, "par", None))
        yield f"{game}-daily"
