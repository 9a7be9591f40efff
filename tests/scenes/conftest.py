import pytest

from scenes.system import language
from tools.driver import Driver


@pytest.fixture
def driver(tmp_path):
    with Driver(tmp_path) as driver:
        driver.painting = False
        yield driver
    language.speak("en")
