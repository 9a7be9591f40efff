"""The README's pictures and its animation, into docs/images.

python -m tools.showcase
"""

from pathlib import Path

import pygame
from PIL import Image

from tools.driver import Driver, passing_driver
from tools.examples import mid_hand_cuarenta
from tools.gallery import tour
from tools.pictures import NAMES, frames, table_of

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
SHOWN = ("menu", "carioca", "carioca-crowded", "cuarenta-four")
FRAMES_A_SECOND = 20


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _animation(driver: Driver) -> list[Image.Image]:
    film: list[Image.Image] = []

    def record(seconds: float) -> None:
        film.extend(map(_image, frames(driver, round(seconds * FRAMES_A_SECOND), seconds)))

    driver.app.sit(mid_hand_cuarenta(table_of(2)))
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
    with passing_driver() as driver:
        for name in tour(driver, NAMES):
            if name in SHOWN:
                driver.frame()
                _image(driver.picture()).save(FOLDER / f"{name}.jpg", quality=85, subsampling=0)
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
