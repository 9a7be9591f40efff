"""Pictures of every scene, and strips of frames through each animation.

python -m tools.pictures FOLDER [--lang es] [--size 1920x1080] [--type 150]
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from pygame import Surface

from game import Match
from game.record import Seat
from scenes.words.cast import named
from tools.driver import Driver, passing_driver
from tools.examples import crowded_carioca, last_pass, mid_hand_cuarenta, one_card_left, played_on
from tools.gallery import tour

NAMES = ("Mateo", "Sofía", "Andrés", "Camila", "Tomás", "Lucía")
COLUMNS, ROWS = 4, 4
Animation = Callable[[Driver], None]  # Sets it going.


def table_of(players: int) -> list[Seat]:
    return named([Seat(NAMES[0]), *[Seat(level="normal")] * (players - 1)])


def cuarenta_deal(driver: Driver) -> None:
    driver.app.sit(Match.new("cuarenta", 4, seed=5, seats=table_of(4)))


def caida(driver: Driver) -> None:
    driver.app.sit(mid_hand_cuarenta(table_of(2)))
    driver.wait(0.3)
    driver.click(driver.card("5H", "hand"))


def caida_y_limpia(driver: Driver) -> None:
    position = {"game": "cuarenta", "dealer": 3, "turn": 0, "hands": ["5H JD", "2D QC", "3C KH", "AS"]}
    position |= {
        "table": "5D 6C",
        "last": "5D",
        "scores": [34, 16],
        "piles": ["AD AC 2C 2H 2S", "3D 3H 3S 4C 4D 4H"],
    }
    driver.app.sit(Match.from_position(position, 1, table_of(4)))
    driver.wait(0.3)
    driver.click(driver.card("5H", "hand"))


def banter(driver: Driver) -> None:
    """A character's caída, a person's answer, and the retort."""
    position = {"game": "cuarenta", "dealer": 0, "turn": 1, "hands": ["2D QC", "5H JD"], "table": "5D KS"}
    position |= {"last": "5D", "piles": ["AD AC 2C 2H", ""]}
    driver.app.sit(Match.from_position(position, 5, [Seat(NAMES[0]), Seat(level="hard")]))
    driver.wait_for(lambda: driver.table.board.company.offered)
    driver.wait(0.5)
    driver.click("say:1")


def count(driver: Driver) -> None:
    match = played_on(Match.new("cuarenta", 4, seed=5, seats=[Seat(level="easy")] * 4), 39, "easy")
    driver.app.sit(match)
    driver.wait_for(lambda: driver.table.board.caption)


def winners(driver: Driver) -> None:
    driver.app.sit(
        played_on(Match.new("cuarenta", 4, "quito", seed=7, seats=[Seat(level="easy")] * 4), level="easy")
    )


def carioca_deal(driver: Driver) -> None:
    driver.app.sit(Match.new("carioca", 3, seed=3, seats=table_of(3)))


def opening(driver: Driver) -> None:
    match = Match.new("carioca", 3, seed=3, seats=table_of(3))
    while match.turn != 0 or not any(str(move).startswith("open") for move in match.moves()):
        played_on(match, 1)
    driver.app.sit(match)
    driver.click("arrange")
    driver.wait(0.5)
    driver.click("open")


def bots_turns(driver: Driver) -> None:
    driver.app.sit(played_on(crowded_carioca(table_of(5)), 1))
    driver.app.change(confirmations=False)
    driver.drag(driver.card("KH", "hand"), "discard")


def last_card(driver: Driver) -> None:
    driver.app.sit(one_card_left(table_of(2)))


def stocks_last_pass(driver: Driver) -> None:
    driver.app.sit(last_pass(table_of(4)))
    driver.wait(0.3)
    driver.click(driver.card("KH", "hand"), times=2)


def choosing_an_end(driver: Driver) -> None:
    driver.app.sit(played_on(crowded_carioca(table_of(5)), 1))
    driver.wait(0.3)
    driver.drag(driver.card("*", "hand"), "meld:16")


ANIMATIONS: dict[Animation, float] = {
    cuarenta_deal: 6,
    caida: 2.6,
    caida_y_limpia: 4,
    banter: 5.6,
    count: 3.8,
    winners: 5.2,
    carioca_deal: 5.6,
    opening: 1.4,
    bots_turns: 3,
    last_card: 3.2,
    stocks_last_pass: 4,
    choosing_an_end: 0.5,
}


def frames(driver: Driver, number: int, seconds: float) -> Iterator[Surface]:
    for _ in range(number):
        driver.wait(seconds / number)
        yield driver.picture()


def strip(driver: Driver, seconds: float) -> Surface:
    wide, high = 480, round(480 * driver.app.window.surface.height / driver.app.window.surface.width)
    sheet = Surface((wide * COLUMNS, high * ROWS))
    for number, frame in enumerate(frames(driver, COLUMNS * ROWS, seconds)):
        sheet.blit(
            pygame.transform.smoothscale(frame, (wide, high)),
            (number % COLUMNS * wide, number // COLUMNS * high),
        )
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", choices=("es", "en"), default="en")
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--type", type=int, choices=(100, 125, 150), default=100)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, given.size.split("x"))
    with passing_driver((width, height), language=given.lang, type_size=given.type) as driver:
        driver.painting = False
        for name in tour(driver, NAMES):
            driver.picture()
            driver.frame(0)  # What is pointed at rises.
            pygame.image.save(driver.picture(), given.folder / f"{name}.png")
        driver.painting = True
        driver.app.change(speed="normal")
        for animation, seconds in ANIMATIONS.items():
            animation(driver)
            pygame.image.save(strip(driver, seconds), given.folder / f"strip-{animation.__name__}.png")


if __name__ == "__main__":
    main()
