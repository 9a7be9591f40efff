"""When a stored match was played. Its record says, or else its file's name; never the file's own times."""

import re
import time
from contextlib import suppress
from datetime import datetime

from game.record import Identity

_IN_NAME = re.compile(r"[0-9]{8}-[0-9]{6}")
_LAST_ORDER = 10**13  # Orders are milliseconds since 1970 while the clock is right, and this is in 2286.
_NO_SUCH_TIME = (ValueError, OverflowError, OSError)


def now() -> float:
    return time.time()


def written(moment: datetime | None) -> str:
    return moment.isoformat(timespec="seconds") if moment else ""


def local(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds).astimezone()


def in_name(name: str) -> datetime | None:
    with suppress(*_NO_SUCH_TIME):
        if found := _IN_NAME.search(name):
            return datetime.fromisoformat(found[0].replace("-", "T")).astimezone()
    return None


def last_played(identity: Identity, name: str) -> datetime | None:
    """By the clock of the place where it was played."""
    with suppress(*_NO_SUCH_TIME):
        moment = datetime.fromisoformat(identity.played)
        return moment if moment.tzinfo else moment.astimezone()
    return in_name(name)


def order_of(identity: Identity, name: str) -> int:
    """Higher in a match that was played later; 0 if nothing tells."""
    if 0 < identity.order < _LAST_ORDER:
        return identity.order
    moment = last_played(identity, name)
    order = int(moment.timestamp() * 1000) if moment else 0
    return order if 0 < order < _LAST_ORDER else 0


def latest_order(names: list[str]) -> int:
    """No match under one of these names has a higher order, if `for_name` dated it."""
    latest = max(filter(_IN_NAME.match, names), default="")
    return order_of(Identity(), latest) + 999


def for_name(order: int) -> str:
    return f"{local(order / 1000):%Y%m%d-%H%M%S}"
