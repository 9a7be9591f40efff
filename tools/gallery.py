"""A tour of the scenes. The pictures are taken along it, and the test of layout walks it too."""

from collections.abc import Iterator, Sequence

import pygame

from game import Match
from game.catalog import GAMES
from game.moves import Move
from game.puzzles import best_line
from game.record import Seat
from scenes.screens.preferences import sections
from scenes.screens.puzzles.proved import ProvedTable
from scenes.screens.review.retrials import Retrials
from scenes.screens.review.scene import Review
from scenes.screens.score.scene import Score
from scenes.words.cast import named, seat_for
from tools.driver import Driver
from tools.examples import (
    last_deal,
    last_pass,
    long_contract,
    lost_in_last_deal,
    mid_hand_cuarenta,
    one_card_left,
    played_on,
    six_at_carioca,
    three_caidas,
)
from tools.gallery_occasions import cups, daily_deals

Tour = Iterator[str]  # It stops at each scene, and yields its name.


def tour(driver: Driver, names: Sequence[str]) -> Tour:
    """`names` are those of six people."""
    people = [Seat(name) for name in names]
    for part in (
        _menus,
        _cuarenta,
        _torneo,
        _ending,
        _carioca,
        _long_contracts,
        _people,
        _puzzles,
        cups,
        daily_deals,
        _stored,
    ):
        driver.app.home()
        for name in part(driver, people):
            yield name
            if driver.app.settings.type_size > 100:
                yield from _other_pages(driver, name)


def _other_pages(driver: Driver, name: str) -> Tour:
    """In large type, what shared a screen takes turns on it."""
    tabs = {key: each.value for key, each in driver.controls.items() if key.startswith(("page:", "game:"))}
    others = [key for key, chosen in tabs.items() if not chosen]
    for key in others:
        driver.click(key)
        yield f"{name}-{key.replace(':', '-')}"
    if others:
        driver.click(next(key for key, chosen in tabs.items() if chosen))
    if "chart" in driver.controls:
        driver.click("chart")
        yield f"{name}-chart"
        driver.click("chart")


def _visit(driver: Driver, key: str, name: str) -> Tour:
    driver.click(key)
    yield name
    driver.key(pygame.K_ESCAPE)


def _sit(driver: Driver, match: Match) -> None:
    driver.app.sit(match)
    driver.frame()
    driver.table.board.effects.clear()
    driver.table.board.company.hush()


def _menus(driver: Driver, people: list[Seat]) -> Tour:
    yield "menu"
    yield from _visit(driver, "about", "about")
    yield from _visit(driver, "matches", "no-matches")
    driver.click("settings")
    for section in sections():
        driver.click(f"section:{section}")
        yield f"settings-{section}"
    yield from _visit(driver, "keys", "keys")
    for game, players, presets in (
        ("cuarenta", 4, ("quito", "torneo")),
        ("carioca", 6, ("loba", "chile")),
    ):
        driver.app.home()
        for key in (game, f"players:{players}", "level:2:human", "level:1:hard", "name:0"):
            driver.click(key)
        driver.type(people[0].name)
        yield from _visit(driver, "face:1", f"{game}-opponents")
        yield from _visit(driver, "rules", f"{game}-rules")
        yield from _visit(driver, "tutorial", f"{game}-tutorial")
        for preset in ("classic", *presets):
            driver.click(f"preset:{preset}")
            yield f"{game}-setup-{preset}"
            yield from _visit(driver, "house", f"{game}-house-rules-{preset}")
        for key in ("house", "name"):
            driver.click(key)
        driver.type(people[0].name)
        driver.click("save")
        driver.app.toast.advance(60)
        driver.post(pygame.MOUSEWHEEL, y=-99)
        driver.frame()
        yield f"{game}-our-rules"
        driver.click("done")
        yield f"{game}-setup-ours"


def _cuarenta(driver: Driver, people: list[Seat]) -> Tour:
    _sit(driver, mid_hand_cuarenta(named([people[0], Seat(level="hard")])))
    driver.point(driver.card("5H", "hand"))
    yield "cuarenta"
    driver.hint()
    driver.point((640, 30))
    yield "cuarenta-hint"
    driver.drag(driver.card("3C", "hand"), driver.card("KS", "table"))
    yield "cuarenta-refusal"
    driver.tap(driver.card("3C", "hand"))
    yield "cuarenta-confirm"
    yield from _visit(driver, "pause", "pause")
    match = played_on(Match.new("cuarenta", 4, "quito", {"runs": "by_hand"}, 5, people[:4]), 27)
    _sit(driver, match)
    yield "cuarenta-curtain"
    driver.click("reveal")
    yield "cuarenta-four"
    yield from _visit(driver, "log", "cuarenta-log")
    yield from _scores(driver, match)


def _torneo(driver: Driver, people: list[Seat]) -> Tour:
    _sit(driver, three_caidas(named([people[0], Seat(level="normal")])))
    driver.point(driver.card("JH", "hand"))
    yield "cuarenta-torneo"
    driver.click(driver.card("JH", "hand"))
    driver.wait_for(lambda: isinstance(driver.app.scene, Score))
    yield "cuarenta-four-caidas"
    driver.app.change(cuarenta_expert_table=True)
    _sit(driver, mid_hand_cuarenta(named([people[0], Seat(level="normal")])))
    yield "cuarenta-expert"
    driver.app.change(cuarenta_expert_table=False)


def _carioca(driver: Driver, people: list[Seat]) -> Tour:
    bots = [Seat(level=level) for level in ("normal", "hard", "easy")]
    match = Match.new(
        "carioca", 4, "classic", {"contracts": ["TTE", "TEE", "EEE"]}, 4, named([people[0], *bots])
    )
    while match.length < 20 or match.turn != 0:
        played_on(match, 1)
    _sit(driver, match)
    for key in ("stock", "arrange"):
        driver.click(key)
    driver.point((640, 30))
    yield "carioca"
    _sit(driver, last_pass(named([people[0], *bots]), rebuilds=3))
    yield "carioca-last-pass"
    _sit(driver, played_on(one_card_left(named([people[0], bots[0]])), 3))
    yield "carioca-last-card"
    match = six_at_carioca(people)
    _sit(driver, match)
    for key in ("reveal", "discard"):
        driver.click(key)
    driver.click(driver.card("QH", "hand"))
    yield "carioca-crowded"
    driver.click("discard")
    yield "carioca-confirm"
    driver.click("keep")
    driver.drag(driver.card("*", "hand"), "meld:16")
    yield "carioca-which-end"
    match = played_on(Match.new("carioca", 6, "chile", {"packs": 3}, 2, people), 70)
    _sit(driver, match)
    yield "carioca-curtain"
    driver.click("reveal")
    yield from _visit(driver, "log", "carioca-log")
    driver.click("reveal")
    yield from _visit(driver, "standings", "carioca-standings")
    options = {"contracts": ["TT", "TE"], "packs": 3, "closing_bonus": 10, "one_go_bonus": 30}
    yield from _scores(driver, Match.new("carioca", 6, "chile", options, 2, people))
    yield from _review(driver)


def _long_contracts(driver: Driver, people: list[Seat]) -> Tour:
    for contract in ("sucia", "payaso"):
        _sit(driver, long_contract(contract, named([people[0], Seat(level="normal")])))
        driver.click("arrange")
        yield f"carioca-{contract}"


def _puzzles(driver: Driver, people: list[Seat]) -> Tour:
    for game in GAMES:
        driver.app.home()
        for key in (game, "puzzles"):
            driver.click(key)
        yield f"{game}-puzzles"
        for key in ("shelf:3", "solve"):
            driver.click(key)
        assert isinstance(driver.table, ProvedTable)
        yield from _try_puzzle(driver, driver.table)
        driver.click("list")
        yield f"{game}-puzzles-begun"
        driver.click("shelf:0")
        driver.wait(0.2)
        yield f"{game}-no-mistakes"


def _try_puzzle(driver: Driver, table: ProvedTable) -> Tour:
    name = f"{table.front.name}-puzzle"
    yield name
    table.attempt(next(move for move in reversed(driver.match.moves()) if _fails(driver.match, move)))
    driver.wait_for(lambda: table.ending)
    yield f"{name}-refuted"
    driver.click("again")
    while not table.ending:
        table.attempt(table.posed.best_line().moves[0])
        driver.wait_for(lambda: not table.narration)
    driver.frame()
    yield f"{name}-solved"


def _fails(match: Match, move: Move) -> bool:
    tried = match.after(match.length)
    tried.play(move)
    return not best_line(tried, 0).succeeds


def _scores(driver: Driver, match: Match) -> Tour:
    while match.phase != "between":
        played_on(match, 1)
    for name in ("score", "winner"):
        _sit(driver, match)
        driver.wait_for(lambda: isinstance(driver.app.scene, Score))
        yield f"{match.game}-{name}"
        if not match.outcome:
            yield from _visit(driver, "seats", f"{match.game}-seats")
        played_on(match)
    driver.table.sitting.store()
    yield from _visit(driver, "replay", f"{match.game}-replay")


def _review(driver: Driver) -> Tour:
    driver.click("review")
    yield "review-whose"
    driver.click("person:0")
    yield from _study(driver, "carioca")


def _study(driver: Driver, game: str) -> Tour:
    review = driver.app.scene
    assert isinstance(review, Review)
    driver.wait_for(lambda: review.items)
    yield f"{game}-review"


def _ending(driver: Driver, people: list[Seat]) -> Tour:
    match = last_deal(named([people[0], seat_for("carmen")]))
    _sit(driver, match)
    driver.hint()
    driver.point((640, 30))
    yield "cuarenta-hint-ending"
    yield from _visit(driver, "ending", "cuarenta-ending")
    _sit(driver, lost_in_last_deal(match.seats))
    driver.wait_for(lambda: "review" in driver.controls)
    driver.click("review")
    yield from _study(driver, "cuarenta")
    driver.click("retrials")
    driver.wait_for(lambda: isinstance(page := driver.app.scene, Retrials) and page.study.retried)
    yield "review-retrials"
    driver.key(pygame.K_ESCAPE)
    driver.click("try")
    yield "review-trial"
    driver.key(pygame.K_1)
    driver.wait_for(lambda: "done" in driver.controls)
    yield "review-comparison"


def _people(driver: Driver, people: list[Seat]) -> Tour:
    for key in ("cuarenta", "who:0"):
        driver.click(key)
    yield "people"
    yield from _visit(driver, "edit", "person")
    yield from _visit(driver, "new", "newcomer")


def _stored(driver: Driver, people: list[Seat]) -> Tour:
    # The latest, so that Continue offers it.
    damaged = driver.app.storage.library.unfinished / "22000101-000000-notes.json"
    damaged.write_text('{"format": 1, "game": "cua')
    driver.app.home()
    yield "menu-continue"
    yield from _visit(driver, "continue", "unreadable")
    driver.click("statistics")
    driver.wait_for(lambda: "cancel" not in driver.controls)
    yield "statistics"
    driver.click("person:0")
    for tab in ("rating", "rivals", "bests", "shelf", "figures"):
        driver.click(f"tab:{tab}")
        yield f"statistics-{tab}"
    yield from _visit(driver, "manage", "statistics-person")
    driver.key(pygame.K_ESCAPE)
    driver.click("matches")
    driver.wait(0.2)
    yield "matches"
    yield from _visit(driver, "delete:1", "delete")
    driver.click("shelf:True")
    driver.wait(0.2)
    yield "matches-finished"
