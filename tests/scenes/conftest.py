import pytest

from scenes.system import language
from tools.driver import Driver


@pytest.fixture
def size():
    """Of the window. A test that has a parameter of this name gets that size."""
    return 1280, 720


@pytest.fixture
def driver(tmp_path, size):
    with Driver(tmp_path, size, painting=False) as driver:
        yield driver
    language.speak("en")
