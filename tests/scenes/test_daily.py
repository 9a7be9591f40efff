"""The daily deal, through the real scenes."""

import re
import time
from datetime import date, datetime, timedelta

import pygame
import pytest

from game import Match, make_bot
from game.catalog import GAMES
from game.record import Seat
from scenes.games import FRONT_ENDS
from scenes.play import daily
from scenes.screens.daily.page import Daily, deals_of
from scenes.screens.replay import Replay
from scenes.screens.score.scene import Score
from tests.support.transcripts import TESTS
from tools.driver import Driver
from tools.examples import played_on
from tools.gallery_occasions import store
from tools.hands import Mouse

ANA, BETO, DAY = Seat("Ana"), Seat("Beto"), date(2026, 12, 7)
DEALS = deals_of(FRONT_ENDS["cuarenta"])


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Sets the date. The characters who are asked to play do so as `easy` does."""

    def set_to(day):
        monkeypatch.setattr("scenes.play.dates.now", datetime(day.year, day.month, day.day, 12).timestamp)

    def quick(game, who, seed):
        set_to.asked.append((seed, who))
        return make_bot(game, "easy", seed)

    set_to.asked = []
    for module in ("sitting", "exhibitions"):
        monkeypatch.setattr(f"scenes.play.{module}.make_bot", quick)
    set_to(DAY)
    return set_to


def look(driver, player=ANA):
    driver.app.home(Daily(driver.app, FRONT_ENDS["cuarenta"], player))
    return settled(driver)


def settled(driver):
    page = driver.app.scene
    driver.wait_for(lambda: page._work.answer)
    return page


def tried(driver, day, player=ANA, level="normal"):
    match = played_on(DEALS.match(day, player), level=level)
    driver.app.storage.welcome([player])
    store(driver.app.storage, match)
    return "{}–{}".format(*match.outcome.scores)


@pytest.mark.parametrize("game", GAMES)
def test_a_daily_deal_with_a_restart_in_the_middle(tmp_path, game, clock):
    with Driver(tmp_path, painting=False) as driver:
        driver.click(game)
        assert "waiting" in driver.controls["daily"].tip
        for key in ("daily", "play"):
            driver.click(key)
        begun = Mouse(driver).play_match(until=lambda match: match.length >= 6)
    with Driver(tmp_path, painting=False) as driver:
        for key in (game, "daily", "play"):
            driver.click(key)
        assert driver.match.history[:6] == begun.history[:6] and driver.says("Deal of 7 December")
        match = Mouse(driver).play_match()
        driver.wait_for(lambda: isinstance(driver.app.scene, Score))
        driver.click("occasion")
        par, mark = settled(driver).par, FRONT_ENDS[game].occasions.mark
        assert (par.seed, par.seats[1:]) == (match.seed, match.seats[1:]) and (0, "ramon") in clock.asked
        assert "play" not in driver.controls
        driver.click("copy")
        line = pygame.scrap.get_text()
        assert "2026-12-07" in line and mark(match.outcome).full in line
        assert line.lower().endswith(f"don ramón: {mark(par.outcome).full.lower()}")
        assert not re.search(rf"{match.seed}|\n|\b(10|[2-9AJQK])[CDHS]\b", line)
        driver.app.home()
        driver.click(game)
        assert not driver.controls["daily"].tip


@pytest.mark.parametrize("game", GAMES)
def test_the_date_alone_makes_the_deal(game):
    """The sample stands for every other machine."""
    deals = deals_of(FRONT_ENDS[game])
    sample = Match.loads((TESTS / "samples" / "daily" / f"{game}.json").read_bytes())
    made = deals.match(date(2026, 12, 25), Seat("ANA"))
    assert (made.id, made.seats[1:], made.position()) == (
        sample.id,
        sample.seats[1:],
        sample.after(0).position(),
    )
    year = [deals.match(DAY + timedelta(days), BETO) for days in range(56)]
    assert len({match.seed for match in year}) == 56
    assert {seat.level for match in year[::7] for seat in match.seats[1:]} == {"easy"}
    assert {seat.level for match in year[6::7] for seat in match.seats[1:]} == {"hard"}


def test_only_the_first_try_counts(driver):
    score = tried(driver, DAY)
    look(driver)
    driver.click("again")
    again = played_on(driver.match, level="easy")
    driver.table.sitting.store()
    assert again.identity.repeats and "{}–{}".format(*again.outcome.scores) != score
    tried(driver, DAY, level="easy")  # On another machine, whose folder is then copied here.
    look(driver)
    assert score in driver.lines()


def test_the_house_is_ranked_and_its_replays_wait_until_one_has_played(driver):
    tried(driver, DAY, BETO, "easy")
    look(driver)
    assert driver.says("Beto") and driver.says("Not played yet")
    driver.click("try:0")
    assert isinstance(driver.app.scene, Daily)
    tried(driver, DAY)
    look(driver)
    scores = [
        re.findall(r"\d+", each.label) for key, each in driver.controls.items() if key.startswith("try:")
    ]
    margins = [int(ours) - int(theirs) for ours, theirs in scores]
    assert len(margins) == 3 and margins == sorted(margins, reverse=True) and margins[0] > margins[-1]
    driver.click("try:0")
    assert isinstance(driver.app.scene, Replay)


def test_a_missed_day_is_played_later_and_mends_the_run(driver):
    for ago in (1, 2, 4, 5, 6, 7):
        tried(driver, DAY - timedelta(ago))
    look(driver)
    assert driver.says("2 days in a row") and "day:8" not in driver.controls
    for key in ("day:4", "play"):
        driver.click(key)
    assert driver.match.seed == DEALS.match(date(2026, 12, 4), BETO).seed
    played_on(driver.match)
    driver.table.sitting.store()
    look(driver)
    assert driver.says("7 days in a row")
    driver.click("earlier")
    assert driver.says("November 2026") and "copy" in driver.controls


def test_a_person_keeps_their_days_under_a_new_name_and_another_has_their_own(driver):
    score = tried(driver, DAY)
    driver.app.storage.welcome([BETO])
    driver.app.storage.change_people(lambda household: household.renaming("Ana", "Zoe"))
    look(driver, Seat("Zoe"))
    assert score in driver.lines() and "play" not in driver.controls
    for key in ("who", "person:0", "play"):
        driver.click(key)
    assert driver.match.seats[0] == BETO


def test_a_clock_that_is_set_back_hides_no_day_and_gives_no_second_try(driver, clock):
    score = tried(driver, DAY)
    clock(date(2026, 11, 20))
    look(driver)
    driver.click("later")
    assert score in driver.lines() and "play" not in driver.controls and "day:6" not in driver.controls


def test_midnight_brings_a_new_day_to_an_open_page(driver, clock):
    look(driver)
    clock(DAY + timedelta(1))
    driver.frame()
    assert "day:8" in driver.controls and driver.app.scene.day == DAY


@pytest.mark.parametrize("seconds", [0, -1e9, 253402214400, 1e18])
def test_a_clock_that_is_far_out_still_gives_a_calendar(driver, monkeypatch, seconds):
    monkeypatch.setattr("scenes.play.dates.now", lambda: seconds)
    for key in ("cuarenta", "daily", "later", "earlier"):
        driver.click(key)
    assert not driver.controls["play"].why_not


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The system cannot change the zone of one process.")
def test_a_try_keeps_its_day_in_another_time_zone(driver, monkeypatch):
    score, noon, days = tried(driver, DAY), datetime(2026, 12, 7, 12).timestamp(), set()
    try:
        with monkeypatch.context() as patch:
            patch.setattr("scenes.play.dates.now", lambda: noon)
            for zone in ("EAST-14", "WEST+12"):
                patch.setenv("TZ", zone)
                time.tzset()
                days.add(daily.today())
                look(driver)
                driver.click("day:7")
                assert score in driver.lines() and "copy" in driver.controls
    finally:
        time.tzset()
    assert len(days) > 1


def test_the_list_of_matches_says_which_is_a_daily_deal(driver):
    tried(driver, DAY)
    driver.click("matches")
    driver.wait_for(lambda: driver.says("Deal of"), frames=100)
