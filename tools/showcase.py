"""The README's pictures and its animation, into docs/images.

python -m tools.showcase
"""

from pathlib import Path

import pygame
from PIL import Image

from game import Match
from game.record import Identity, Seat
from scenes.words.cast import named, seat_for
from tools.driver import Driver, passing_driver
from tools.examples import mid_hand_cuarenta
from tools.gallery import tour
from tools.pictures import NAMES, frames, table_of

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
SHOWN = ("menu", "carioca", "cuarenta-pairs-towns")
FRAMES_A_SECOND = 20


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _save(driver: Driver, name: str) -> None:
    driver.picture()  # The first drawing settles what is pointed at, and the second lifts it.
    driver.frame()
    _image(driver.picture()).save(FOLDER / f"{name}.jpg", quality=85, subsampling=0)


def _sit(driver: Driver, match: Match) -> None:
    match.identity = Identity("showcase")  # The talk is then the same every time.
    driver.app.sit(match)


def _in_company(driver: Driver) -> None:
    """A rival has just made a caída, and has something to say."""
    position = {
        "game": "cuarenta",
        "preset": "quito",
        "dealer": 2,
        "turn": 3,
        "hands": ["3H 7D JD QH", "2D QC 4S 7C", "2H KH 7S 4D", "5H JS 2C AC"],
        "table": "KS 3C QS 5D",
        "last": "5D",
        "scores": [22, 16],
    }
    seats = named([Seat(NAMES[0]), *map(seat_for, ("ines", "lucho", "pancho"))])
    _sit(driver, Match.from_position(position, 1, seats))
    driver.wait_for(lambda: driver.table.sitting.viewers_turn and not driver.table.busy)


def _animation(driver: Driver) -> list[Image.Image]:
    film: list[Image.Image] = []

    def record(seconds: float) -> None:
        film.extend(map(_image, frames(driver, round(seconds * FRAMES_A_SECOND), seconds)))

    _sit(driver, mid_hand_cuarenta(table_of(2)))
    driver.wait(0.5)
    for card, seconds in (("5H", 1.6), ("KH", 1.1), ("5H", 0.7)):
        driver.point(driver.card(card, "hand"))
        record(seconds)
    driver.click(driver.card("5H", "hand"))
    driver.point((640, 30))
    record(5.5)
    return film


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with passing_driver(painting=False) as driver:
        for name in tour(driver, NAMES):
            if name in SHOWN:
                _save(driver, name)
    with passing_driver(speed="normal") as driver:
        _in_company(driver)
        driver.wait(0.3)
        _save(driver, "cuarenta-four")
    with passing_driver((1024, 600), speed="normal") as driver:
        film = _animation(driver)
    # With one palette and no dithering, the file holds only what moves.
    samples = Image.new("RGB", (film[0].width, film[0].height * 2))
    samples.paste(film[0])
    samples.paste(film[len(film) * 2 // 3], (0, film[0].height))
    palette = samples.quantize(255, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film)
    first.save(
        FOLDER / "caida.gif", save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, loop=0
    )


if __name__ == "__main__":
    main()
