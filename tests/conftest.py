import gc
import os

import pygame
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
pygame.font.init()  # Naming the seats measures text, in tests with no window too.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would walk every module and test.
    gc.set_threshold(20_000)  # Matches keep all their states, and none of those is ever garbage.
