import math
import random
import re
from collections import defaultdict
from functools import cache, partial

import pytest

from game.bots import conclude
from game.catalog import make_coach
from scenes.system import language
from scenes.system.language import filled
from tools import gallery, texts
from tools.driver import Driver


@pytest.fixture
def size():
    """Of the window. A test that has a parameter of this name gets that size."""
    return 1280, 720


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """A busy machine must not hurry the bots. The tests of hurrying have a clock of their own."""
    monkeypatch.setattr("scenes.play.thinker.PATIENCE", math.inf)


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """New matches get the same seeds and ids in every run, and so the same deals and table talk."""
    for source in ("os.urandom", "random._urandom"):
        monkeypatch.setattr(source, random.Random(source).randbytes)


@cache
def translations():
    """By English text, in every locale."""
    found = defaultdict(list)
    for folder in language.LOCALES.iterdir():
        for message, _file in texts.messages(folder):
            for english, local in zip(texts.forms(message.id), texts.forms(message.string), strict=True):
                if re.search(r"{\w+:", local):
                    found[english].append(local)
    return found


@pytest.fixture(autouse=True)
def agreement(monkeypatch):
    """The game puts up with a value that cannot agree with its text. No test does, in whatever language."""

    def strictly(text, /, **values):
        if values:
            for each in (text, *translations().get(text, ())):
                each.format(**values)
        return filled(text, **values)

    monkeypatch.setattr(language, "filled", strictly)


@pytest.fixture
def driver(tmp_path, size):
    with Driver(tmp_path, size, painting=False) as driver:
        yield driver
    language.speak("en")


@cache
class Remembering:
    """The real coach, who works out each answer once for all the tours."""

    def __init__(self, game):
        coach = make_coach(game)
        self.winning_chance = coach.winning_chance
        self._advice = cache(lambda view: conclude(coach.advise(view)))
        self._verdict = cache(lambda view, played: conclude(coach.review(view, played)))

    def advise(self, view, hurry):
        yield
        return self._advice(view)

    def review(self, view, played):
        yield
        return self._verdict(view, played)


@pytest.fixture
def tour(driver, monkeypatch):
    """Given six names, it stops at each scene."""
    for module in ("scenes.play.sitting", "scenes.play.study"):
        monkeypatch.setattr(f"{module}.make_coach", Remembering)
    return partial(gallery.tour, driver)
