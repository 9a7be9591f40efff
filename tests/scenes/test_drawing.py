"""On every screen, drawing changes nothing, and each control says what it is."""

from functools import cached_property

from game import Match
from scenes.ui.controls import Controls


def state(thing, seen):
    """All that a scene holds, but for the program around it."""
    if isinstance(thing, Match):
        return thing.length, repr(thing.notes)
    if isinstance(thing, Controls):  # Declaring them is what drawing is for.
        return None
    if isinstance(thing, dict):
        # A zone that was only looked into is made empty.
        return [
            (key, state(value, seen))
            for key, value in thing.items()
            if key not in ("shell", "_shell") and value != []
        ]
    if isinstance(thing, list):
        return [state(each, seen) for each in thing]
    if not (type(thing).__module__.startswith("scenes.") and hasattr(thing, "__dict__")):
        return repr(thing)
    if id(thing) in seen:
        return id(thing)
    seen.add(id(thing))
    derived = {key for key in vars(thing) if isinstance(getattr(type(thing), key, None), cached_property)}
    passed_over = {"front", "_front", "words", *derived}
    return state({key: value for key, value in vars(thing).items() if key not in passed_over}, seen)


def test_drawing_changes_nothing_and_every_control_is_described(driver, tour):
    roles = set()
    for name in tour(["Ana", "Beto", "Caro", "Dani", "Eva", "Fer"]):
        scene, ui = driver.app.scene, driver.app.display.canvas()
        scene.lay_out(ui)
        before = state(scene, set())
        scene.draw(ui)
        assert state(scene, set()) == before, name
        for control in driver.controls.values():
            roles.add(control.role)
            assert control.label, (name, control.key)
            if control.role in ("radio", "list item", "text field", "slider"):
                assert control.value is not None, (name, control.key)
    assert roles >= {"button", "radio", "list item", "text field", "slider", "card", "place"}
