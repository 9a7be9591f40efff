"""Matches put on the real table."""

from unittest import mock

from pygame import FRect

from game import Match
from game.bots import LEVELS
from game.record import Seat
from scenes.table.stage import Zone
from scenes.words.cast import NAMES, named, seat_for
from tests.support.play import play_on, random_match


def seats(*who):
    """Each is a level, or a person's name."""
    return named([Seat(level=each) if each in LEVELS else Seat(each) for each in who])


def cast(*who):
    """Each is a character, or a person's name."""
    return named([seat_for(each) if each in NAMES else Seat(each) for each in who])


def who(match):
    """As `seats` takes them."""
    return [seat.name if seat.human else seat.level for seat in match.seats]


def seated(match, *who):
    """The position of a match, with these players."""
    return Match.from_position(match.position(), match.seed, seats(*who))


def sit(driver, match, *who):
    match = seated(match, *who) if who else match
    driver.app.sit(match)
    driver.frame()
    return match


def moves(match):
    return [str(move) for _, move in match.history]


def faces(driver, kind, number=0):
    return " ".join(map(str, driver.table.board.stage.faces(Zone(kind, number))))


def pixels(driver):
    return driver.picture().get_buffer().raw


def lit(driver):
    driver.lines()
    return {str(sprite.card) for sprite in driver.table.board.stage if sprite.glow}


def store(driver, *records):
    """Finished matches or any text, oldest first, under the names that the first release gave."""
    folder = driver.app.storage.library.finished
    folder.mkdir(exist_ok=True)
    for minute, record in enumerate(records):
        text = record.dumps() if isinstance(record, Match) else record
        (folder / f"20261101-19{minute:02}00-match.json").write_text(text, encoding="utf-8")


def at_turn_of_seat_0(game, players, who, rng):
    while True:
        match = play_on(random_match(game, players, rng, seats(*who)), rng, rng.randrange(1, 30))
        while match.turn not in (0, None):
            play_on(match, rng, 1)
        if match.phase in ("draw", "play"):
            return match


def panels(driver):
    """The box of each that is drawn, with the rest of its arguments."""
    with mock.patch("scenes.ui.canvas.Rehearsal.panel") as panel:
        driver.lines()
    return [(FRect(call.args[0]), call.args[1:]) for call in panel.call_args_list]


def ground_of(driver, colour):
    """The widest panel that is filled or edged with it."""
    return max((box for box, look in panels(driver) if colour in look), key=lambda box: box.width)
