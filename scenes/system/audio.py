"""Plays the sounds of assets/sounds. The game never depends on them: without a device it is silent."""

import logging
import os
import random
from time import monotonic

import pygame

from scenes.system.paths import ASSETS

_CHANNELS = 16  # A quick deal overlaps many sounds.
FIRST_WAIT, LONGEST_WAIT = 2, 60  # Seconds before a device that failed is tried again.


class Audio:
    """The mixer, opened when the first sound is due."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._retry_at, self._wait = 0.0, FIRST_WAIT
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}  # The one played last is at the end.
        self._chance = random.Random()

    def play(self, name: str) -> None:
        """Starts a take of the sound, other than the one heard last time."""
        if self.volume <= 0 or not self._open():
            return
        if not self._takes.get(name):
            self._takes[name] = _load(name)
        if takes := self._takes[name]:
            take = takes.pop(self._chance.randrange(max(1, len(takes) - 1)))
            takes.append(take)
            take.set_volume(min(1.0, self.volume))
            take.play()

    def close(self) -> None:
        """A device has been unplugged. The next sound opens whichever is left."""
        pygame.mixer.quit()

    def _open(self) -> bool:
        """Opening a device can be slow, so it waits for a sound, and longer after each failure."""
        if monotonic() < self._retry_at:
            return False
        if os.name == "nt":  # With no device, SDL's usual driver there waits eight seconds for one.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            if not pygame.mixer.get_init():
                self._takes.clear()  # Sounds do not outlive the mixer that loaded them.
                pygame.mixer.init(buffer=512)
                pygame.mixer.set_num_channels(_CHANNELS)
        except (pygame.error, NotImplementedError) as error:  # The second: pygame built with no mixer.
            if self._wait == FIRST_WAIT:
                logging.getLogger(__name__).warning("Playing without sound: %s", error)
            self._retry_at, self._wait = monotonic() + self._wait, min(LONGEST_WAIT, 2 * self._wait)
            return False
        self._wait = FIRST_WAIT
        return True


def _load(name: str) -> list[pygame.mixer.Sound]:
    try:
        return [pygame.mixer.Sound(path) for path in sorted((ASSETS / "sounds").glob(f"{name}-*.wav"))]
    except (pygame.error, OSError) as error:
        logging.getLogger(__name__).warning("Cannot load the sound %r: %s", name, error)
        return []
