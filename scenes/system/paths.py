"""Where things are. The program only ever writes under the data folder."""

from pathlib import Path

import pygame

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def usual_data_folder() -> Path:
    try:
        return Path(pygame.system.get_pref_path("", "Sobremesa"))
    except pygame.error:  # It could not be made: saving will say so, and play goes on.
        return Path.home() / ".sobremesa"
