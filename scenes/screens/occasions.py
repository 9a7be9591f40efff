"""What a match is part of, if it is a cup's or a daily deal; and the ways to those from a set-up."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.cups import Cup, Fixture, cup_id_of
from game.record import Seat
from scenes.games import FRONT_ENDS
from scenes.play import daily
from scenes.play.sitting import Sitting
from scenes.screens.cups.bracket import BracketPage
from scenes.screens.cups.towns import Towns
from scenes.screens.cups.venues import fixture_name, venue_of
from scenes.screens.daily.page import Daily, deals_of
from scenes.shell.scene import Answer, Shell
from scenes.system.language import N_, _
from scenes.table.front_end import AnyFrontEnd
from scenes.ui.controls import Action
from scenes.words.calendar import day_name


class Occasion(NamedTuple):
    """Its name, and the way back to it."""

    name: Callable[[], str]  # The language may change while it is played.
    way_back: str
    go_back: Action
    cup_won: Cup | None = None  # By the winners of this match, its final.


def _deal_name(day: date) -> str:
    return _("Deal of {day}", day=day_name(day))


def _cup_name(cup: Cup, fixture: Fixture) -> str:
    return f"{_(venue_of(cup).cup)}, {fixture_name(cup, fixture).lower()}"


def occasion_name(shell: Shell, match_id: str) -> str:
    """Nothing, for an ordinary match. It may read a cup's file."""
    if day := daily.day_of(match_id):
        return _deal_name(day)
    cup = shell.storage.cups.find(cup_id_of(match_id))
    fixture = cup.fixture_of(match_id) if cup else None
    return _cup_name(cup, fixture) if cup and fixture else ""


def occasion_of(shell: Shell, sitting: Sitting) -> Occasion | None:
    game, match_id, first_seat = sitting.game, sitting.id, sitting.seats[0]
    front, cups = FRONT_ENDS[game], shell.storage.cups
    if day := daily.day_of(match_id):
        player = first_seat if first_seat.human else Seat()
        return Occasion(
            lambda: _deal_name(day),
            N_("See how it compares"),
            lambda: shell.home(Daily(shell, front, player, day)),
        )
    cup = cups.find(cup_id_of(match_id))
    if cup and cup.game == game and (fixture := cup.fixture_of(match_id)):

        def to_bracket() -> None:
            shell.home(Towns(shell, front), BracketPage(shell, cups.find(cup.id) or cup, just_played=True))

        return Occasion(
            lambda: _cup_name(cup, fixture),
            N_("Back to the bracket"),
            to_bracket,
            _won_at(sitting, cup) if fixture == cup.final else None,
        )
    return None


def _won_at(final: Sitting, cup: Cup) -> Cup | None:
    """None after a tie, which the bracket breaks."""
    if final.outcome is None or len(final.outcome.winners) != cup.bracket.team:
        return None
    cup = cup.entering(final.finished_match())
    return cup if cup.champions else None


def links(shell: Shell, front: AnyFrontEnd, player: Seat) -> list[Answer]:
    return [
        Answer("daily", _("Daily deal"), lambda: shell.push(Daily(shell, front, player))),
        Answer("cups", "Campeonato", lambda: shell.push(Towns(shell, front))),
    ]


def deal_awaits(shell: Shell, front: AnyFrontEnd, player: Seat) -> bool:
    tries = daily.Tries(deals_of(front), shell.storage.finder(), shell.storage.household)
    return not tries.finished(daily.today(), player)
