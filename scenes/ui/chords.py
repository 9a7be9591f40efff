"""Keys with their modifiers, and those that differ on a Mac."""

import sys
from typing import NamedTuple

import pygame

MAC = sys.platform == "darwin"


class Chord(NamedTuple):
    """A key, and just the modifiers that are down with it."""

    key: int
    shift: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac.
    alt: bool = False


Shortcut = int | Chord  # A key alone answers only when no modifier is down.

UNDO = pygame.K_u, pygame.K_z, Chord(pygame.K_z, command=True)
REDO = pygame.K_y, Chord(pygame.K_y, command=True), Chord(pygame.K_z, shift=True, command=True)


def full_screen_chords() -> tuple[Chord, ...]:
    """macOS keeps F11 for itself."""
    own = Chord(pygame.K_f, command=True) if MAC else Chord(pygame.K_F11)
    return own, Chord(pygame.K_RETURN, alt=True)


def full_screen_name() -> str:
    return "Cmd+F" if MAC else "F11"


def command_name() -> str:
    return "Cmd" if MAC else "Ctrl"
