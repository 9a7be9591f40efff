"""The draw for the first deal, the cut, the slap and the count."""

import pytest

from game import Match
from game.catalog import GAMES
from game.record import Identity
from game.review import beginnings
from scenes.screens.score.scene import Score
from scenes.table.pack import lots
from scenes.table.stage import Zone
from tests.support.finished import finished
from tests.support.positions import cuarenta
from tests.support.scenes import faces, pixels, seats, sit


def new(game, players, seed=5):
    match = Match.new(game, players, seed=seed, seats=seats("Ana", *["easy"] * (players - 1)))
    match.identity = Identity(id="one-and-the-same")
    return match


def captions(driver):
    """Each that shows, until the table is at rest."""
    shown = []
    while driver.table.busy:
        caption = driver.table.board.caption
        if caption and caption not in shown:
            assert driver.says(caption)
            shown.append(caption)
        driver.frame(0.05)
    return shown


def last_card(driver, **keys):
    """Ana's king ends the hand: 21 cards to 18, and one is left on the table."""
    driver.app.change(speed="normal")
    sit(driver, cuarenta("KH|", "KS 2D", pile=19, **keys), "Ana", "easy")
    driver.click(driver.card("KH", "hand"))


@pytest.mark.parametrize("players", range(2, 7))
def test_the_dealer_alone_draws_the_highest_card(players):
    for dealer in range(players):
        draws = [[card.rank for card in lots(str(number), players, dealer)] for number in range(20)]
        assert all(len(set(ranks)) == players and max(ranks) == ranks[dealer] for ranks in draws)
        assert len(set(map(tuple, draws))) > 5


@pytest.mark.parametrize(("game", "players"), [("cuarenta", 2), ("cuarenta", 4), ("carioca", 6)])
def test_the_draw_shows_who_deals_and_no_sooner(driver, game, players):
    driver.app.change(speed="normal")
    match = sit(driver, new(game, players))
    dealer, board = match.public_view().dealer, driver.table.board
    driver.wait_for(lambda: faces(driver, "drawn", players - 1))
    drawn = [board.stage.faces(Zone("drawn", seat))[0].rank for seat in range(players)]
    assert drawn.index(max(drawn)) == dealer
    assert not driver.says("Dealer") and not driver.says(f"{match.seats[dealer].name} deals")
    driver.wait_for(lambda: faces(driver, "highest", dealer))
    assert driver.says(f"{match.seats[dealer].name} has the highest card") and driver.says("Dealer")


@pytest.mark.parametrize("game", GAMES)
def test_nothing_before_the_deal_depends_on_the_order_of_the_cards(driver, game):
    def film(match):
        sit(driver, match)
        driver.frame(0.3)  # The scene before it fades away.
        frames = []
        while driver.table.board.caption:
            frames.append(hash(pixels(driver)))
            driver.frame(0.2)
        return frames

    driver.app.change(speed="normal")
    first = new(game, 4)
    others = (new(game, 4, seed) for seed in range(6, 99))
    twin = next(each for each in others if each.public_view().dealer == first.public_view().dealer)
    assert twin.view(0).hand != first.view(0).hand
    frames = film(first)
    assert frames == film(twin) and len(set(frames)) > 6


def test_a_rival_cuts_each_hand_but_only_the_first_is_drawn_for(driver):
    driver.app.change(speed="normal")
    match = finished("cuarenta", "Ana", "easy", "easy", "easy")
    match = sit(driver, match.after(beginnings(match)[1] - 1))
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    driver.click("deal")
    dealer = match.public_view().dealer
    assert captions(driver) == [
        f"{match.seats[dealer].name} shuffles",
        f"{match.seats[dealer - 1].name} cuts",
    ]


def test_with_reduced_motion_the_pack_is_neither_riffled_nor_cut(driver):
    driver.app.change(speed="normal", reduced_motion=True)
    sit(driver, new("cuarenta", 2))
    assert all("highest card" in caption for caption in captions(driver))


@pytest.mark.parametrize("game", GAMES)
def test_one_click_skips_from_the_draw_to_the_cards_that_the_seed_deals(driver, game):
    driver.app.change(speed="normal")
    match = sit(driver, new(game, 4))
    driver.wait_for(lambda: faces(driver, "drawn", 1))
    driver.click((640, 300))
    stage = driver.table.board.stage
    assert not driver.table.busy and not driver.says("highest card")
    assert sorted(map(str, stage.faces(Zone("hand", 0)))) == sorted(map(str, match.view(0).hand))
    assert {zone.kind for zone in stage.zones if stage.zones[zone]} <= {"stock", "discard", "hand"}


def test_the_caida_is_called_with_the_slap_while_the_cards_still_lie_there(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.app.audio, "play", heard.append)
    driver.app.change(speed="normal")
    sit(driver, cuarenta("5H JD|2D QC", "5D 6C KS", last="5D"), "Ana", "easy")
    driver.click(driver.card("5H", "hand"))
    driver.wait_for(lambda: driver.table.board.effects.announcing)
    assert heard[-1] == "slap"
    driver.wait(0.2)
    assert driver.says("Caída!") and faces(driver, "table") == "5D 6C KS"


def test_a_caida_y_limpia_is_paid_at_once(driver):
    driver.app.change(speed="fast")
    sit(driver, cuarenta("5H JD|2D QC", "5D", last="5D"), "Ana", "easy")
    driver.click(driver.card("5H", "hand"))
    scores = set()
    while driver.table.busy:
        scores.add(driver.table.board.view.scores)
        driver.frame()
    assert scores == {(0, 0), (4, 0)}


def test_the_count_is_told_card_by_card_face_down_and_then_paid(driver):
    last_card(driver)
    board, rows = driver.table.board, []
    driver.wait_for(lambda: board.caption)
    assert faces(driver, "aside") == "2D" and not driver.says("21 and 18")
    while not board.effects.announcing:
        rows.append([board.stage.faces(Zone("counted", side)) for side in (0, 1)])
        driver.frame()
    assert {len(ours) for ours, _theirs in rows} == set(range(22))
    assert rows[-1] == [[None] * 21, [None] * 18]
    driver.wait(0.2)
    assert {"21", "18", "Ana  +8"} <= set(driver.lines())


def test_a_click_skips_the_count(driver):
    last_card(driver)
    driver.wait_for(lambda: faces(driver, "counted"))
    driver.click((640, 300))
    assert not driver.table.busy and driver.table.board.view.scores == (8, 0)


@pytest.mark.parametrize(
    ("options", "score", "notice"),
    [
        ({}, 36, []),
        ({}, 38, ["38 que no juega", "Only these score now: caída, the count"]),
        ({"count_limit": 38}, 38, ["38 que no juega", "Only a caída can win now"]),
        ({"count_limit": 30}, 30, ["Only these score now: caída, limpia"]),
        ({"count_limit": 30, "limpia_limit": 30}, 32, ["Only a caída can win now"]),
    ],
)
def test_what_can_still_pay_a_side_stays_on_the_scoreboard(driver, options, score, notice):
    sit(driver, cuarenta("5H JD|2D QC", "KS", scores=[4, score], options=options), "Ana", "easy")
    assert [line for line in driver.lines() if "juega" in line or "Only" in line] == notice


def test_the_rivals_sit_left_and_right_and_the_partner_opposite(driver):
    sit(driver, cuarenta("5H|2D|QC|JD"), "Ana", "easy", "easy", "easy")
    board = driver.table.board
    table, (_own, left, partner, right) = board.places["table"], map(board.plate, range(4))
    assert left.right < table.left < partner.centerx < table.right < right.left
    assert partner.bottom < table.top < left.centery == right.centery < table.bottom


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_cards_are_in_hand_within_four_and_a_half_seconds(driver, players):
    driver.app.change(speed="normal")
    sit(driver, new("cuarenta", players))
    driver.wait(4.5)
    assert not driver.table.board.dealing


@pytest.mark.parametrize("seat", range(4))
def test_no_cut_lies_under_its_caption(driver, seat):
    sit(driver, new("cuarenta", 4))
    board = driver.table.board
    lowest = board.stock_poses(Zone("cut", seat), 1)[0].box
    assert lowest.bottom < board.places["prompt"].centery - 15
