import signal

import pytest


@pytest.fixture(autouse=True)
def ordinary_sigterm():
    """Once a window has been opened SDL catches SIGTERM, and then forked workers cannot be ended."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
