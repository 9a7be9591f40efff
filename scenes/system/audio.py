"""Plays the sounds of assets/sounds. The game never depends on them: without a device it is silent."""

import logging
import os
import random

import pygame

from scenes.system.paths import ASSETS

_CHANNELS = 16  # A quick deal overlaps many sounds.


class Audio:
    """The mixer, opened when the first sound is due."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._failed = False
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}  # The one played last is at the end.
        self._chance = random.Random()

    def play(self, name: str) -> None:
        """Starts a take of the sound, other than the one heard last time."""
        if self._failed or self.volume <= 0 or not self._open():
            return
        if name not in self._takes:
            self._takes[name] = _load(name)
        if takes := self._takes[name]:
            take = takes.pop(self._chance.randrange(max(1, len(takes) - 1)))
            takes.append(take)
            take.set_volume(min(1.0, self.volume))
            take.play()

    def _open(self) -> bool:
        """Opening a device can be slow, so it waits for the first sound and a failure is not retried."""
        if os.name == "nt":  # With no device, SDL's usual driver there waits eight seconds for one.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            if not pygame.mixer.get_init():
                self._takes.clear()  # Sounds do not outlive the mixer that loaded them.
                pygame.mixer.init(buffer=512)
                pygame.mixer.set_num_channels(_CHANNELS)
        except (pygame.error, NotImplementedError) as error:  # The second: pygame built with no mixer.
            logging.getLogger(__name__).warning("Playing without sound: %s", error)
            self._failed = True
        return not self._failed


def _load(name: str) -> list[pygame.mixer.Sound]:
    try:
        return [pygame.mixer.Sound(path) for path in sorted((ASSETS / "sounds").glob(f"{name}-*.wav"))]
    except (pygame.error, OSError) as error:
        logging.getLogger(__name__).warning("Cannot load the sound %r: %s", name, error)
        return []
