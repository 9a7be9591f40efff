"""Where things are. The program only ever writes under the data folder."""

import os
from pathlib import Path

import pygame

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def usual_data_folder() -> Path:
    try:
        return Path(pygame.system.get_pref_path("", "Sobremesa"))
    except pygame.error:  # It could not be made: saving will say so, and play goes on.
        return Path(os.path.expanduser("~/.sobremesa"))  # noqa: PTH111  Path.home() raises where there is none.
