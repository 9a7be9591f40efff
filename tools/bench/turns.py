"""From one's discard to one's next turn at Carioca for four, at normal speed, when nobody lays down."""

from collections.abc import Iterator
from random import Random

from game import Match
from game.carioca.moves import Discard, Draw, Take
from game.record import Seat
from scenes.words.cast import named
from tools.bench import Figure, percentile
from tools.bench.wait import seconds_until
from tools.driver import Driver, passing_driver
from tools.examples import last_pass, played_on
from tools.hands import Mouse

WAITS, LONGEST = 12, 4  # For each level and preset; seconds.


def discards(preset: str) -> list[tuple[Match, Discard]]:
    """Seat 0's, from all the rounds of a match, shuffled."""
    match = played_on(Match.new("carioca", 4, preset, seed=1))
    steps = enumerate(match.history)
    found = [
        (match.after(step), move) for step, (seat, move) in steps if seat == 0 and isinstance(move, Discard)
    ]
    return Random(1).sample(found, len(found))


def wait_after(driver: Driver, moment: Match, discard: Discard, level: str) -> float | None:
    """By the clock, with every frame painted. None if somebody laid down, or the round ended."""
    match = Match.from_position(moment.position(), moment.seed, named([Seat(), *[Seat(level=level)] * 3]))
    driver.app.sit(match)
    driver.wait(0.5)
    Mouse(driver).make(discard)
    table = driver.table

    def plain() -> bool:
        turns = all(isinstance(move, Draw | Take | Discard) for _seat, move in match.history)
        return turns and table.sitting.mover is not None

    seconds = seconds_until(driver, lambda: not plain() or (table.sitting.viewers_turn and not table.busy))
    return seconds if plain() else None


def measure() -> Iterator[Figure]:
    with passing_driver(speed="normal") as driver:
        for level, preset in (("normal", "classic"), ("hard", "classic"), ("hard", "chile")):
            waits: list[float] = []
            for moment, discard in discards(preset):
                if len(waits) < WAITS and (seconds := wait_after(driver, moment, discard, level)):
                    waits.append(seconds)
            yield Figure(f"three `{level}`, {preset}: median of {len(waits)}", percentile(waits, 50), "s")
            yield Figure(f"three `{level}`, {preset}: longest", max(waits), "s", at_most=LONGEST)
        moment = last_pass([Seat()] * 4)
        seconds = wait_after(driver, moment, Discard(moment.view(0).hand[-1]), "hard")
        yield Figure(
            "three `hard`, while the stock is rebuilt", seconds or float("inf"), "s", at_most=LONGEST
        )
