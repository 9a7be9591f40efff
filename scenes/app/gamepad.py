"""Game controllers, turned into the keys that drive the focus."""

import contextlib

import pygame
from pygame._sdl2 import controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_X: pygame.K_h,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_u,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: pygame.K_y,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: pygame.K_8,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_l,
    pygame.CONTROLLER_BUTTON_START: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: pygame.K_PAGEUP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_PAGEDOWN,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.K_LEFT, pygame.K_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.K_UP, pygame.K_DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (pygame.K_7, pygame.K_7),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (pygame.K_9, pygame.K_9),
}
_TILTED, _UPRIGHT = 20_000, 10_000  # Two thresholds, so that a trembling stick steps once.


class Gamepads:
    """The controllers that are plugged in, whose buttons stand for keys."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pressed: set[int] = set()  # As keys.
        self._tilted: dict[int, int] = {}  # The key of each axis.
        self._started = False

    def start(self) -> None:
        """SDL then announces those that are plugged in. Without its support, the keyboard remains."""
        if not self._started:
            self._started = True
            with contextlib.suppress(pygame.error):
                controller.init()

    def key_for(self, event: pygame.Event) -> int | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with contextlib.suppress(RuntimeError):  # Unplugged again already.
                self._open = [pad for pad in self._open if pad.attached()]
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pressed, self._tilted = set(), {}
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            self._pressed.add(_BUTTONS[event.button])
            return _BUTTONS[event.button]
        elif event.type == pygame.CONTROLLERBUTTONUP and event.button in _BUTTONS:
            self._pressed.discard(_BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            key = _AXES[event.axis][event.value > 0]
            if abs(event.value) < _UPRIGHT:
                self._tilted.pop(event.axis, None)
            elif abs(event.value) > _TILTED and self._tilted.get(event.axis) != key:
                self._tilted[event.axis] = key
                return key
        return None

    def holds(self, key: int) -> bool:
        return key in self._pressed or key in self._tilted.values()
