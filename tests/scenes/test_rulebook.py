import pygame
import pytest

from game import Match
from game.cards import read_card, read_cards
from game.carioca import melds
from game.carioca.options import CONTRACTS
from game.carioca.rules import contract_melds
from game.catalog import GAMES, rules_of
from game.cuarenta.captures import DECK
from game.cuarenta.events import Award
from scenes.games import FRONT_ENDS
from scenes.screens.lessons import Lesson
from scenes.screens.rulebook import Rulebook
from tests.support.looks import SIZES, assert_legible
from tests.support.scenes import seats, sit

WORDIEST = {
    "cuarenta": {"runs": "by_hand", "length": "mesa", "caida_en_ronda": "ten", "count_limit": 30}
    | {"four_caidas": True, "falla": True, "short_count": "tie", "limpia_limit": 30},
    "carioca": {"contracts": CONTRACTS, "jokers": "apart", "joker_discard": False, "same_turn": False}
    | {"packs": 3, "take_when_open": False, "twin_trios": False, "closing_bonus": 10, "one_go_bonus": 30}
    | {"joker_swap": True, "swapped_joker": "hand"},
}


def variants(game):
    """The presets, and the classic rules with each value of each option."""
    presets = rules_of(game).presets
    choices = presets["classic"].choices().items()
    return [
        *presets.values(),
        *(presets["classic"].changed({name: v}) for name, values in choices for v in values),
    ]


def figures(game, options):
    passages = (passage for chapter in FRONT_ENDS[game].chapters(options) for passage in chapter.passages)
    return [passage.figure for passage in passages if passage.figure]


def pages(driver):
    for number in range(len(driver.app.scene.chapters)):
        driver.click(f"chapter:{number}")
        yield number


def test_every_capture_shown_is_one_that_the_engine_plays():
    shown = [(each, figure) for each in variants("cuarenta") for figure in figures("cuarenta", each)]
    plays = [(options, *figure) for options, figure in shown if figure[0].played]
    assert len({(card, table) for _, card, table in plays}) >= 10
    for options, card, table in plays:
        lying = read_cards(table.cards)
        spare = [str(each) for each in DECK if each not in (*lying, read_card(card.cards))]
        position = {
            "game": "cuarenta",
            "options": options.as_data(),
            "dealer": 1,
            "turn": 0,
            "hands": [card.cards, spare[0]],
            "table": table.cards,
            "last": table.lit.split()[0] if "caida" in card.award else None,
            "piles": [" ".join(spare[1:]), ""],
        }
        events = Match.from_position(position).play(
            f"{card.cards} x {table.lit}" if table.lit else card.cards
        )
        assert not events[0].overlooked
        assert [event.kind for event in events if isinstance(event, Award)] == card.award.split()


def test_every_meld_shown_is_right_or_wrong_as_it_claims():
    verdicts = set()
    for options in variants("carioca"):
        for figure in figures("carioca", options):
            for group in (group for group in figure if group.meld):
                cards = read_cards(group.cards)
                if figure[0].played:
                    fits = melds.fits(melds.make_meld(0, group.meld, cards, options.wrap), options)
                    right = read_card(figure[0].cards) in {fit.card for fit in fits}
                else:
                    right = melds.fault(group.meld, cards, options.wrap) is None
                assert right != group.wrong, group
                verdicts.add((figure[0].played, right))
    assert len(verdicts) == 4


def test_each_contract_is_shown_by_an_opening_of_it():
    options = rules_of("carioca").presets["chile"].changed({"contracts": CONTRACTS[::-1]})
    (chapter,) = (each for each in FRONT_ENDS["carioca"].chapters(options) if each.title == "Contracts")
    for contract, passage in zip(options.contracts, chapter.passages, strict=True):
        assert contract_melds(
            0, tuple(read_cards(group.cards) for group in passage.figure), contract, options
        )


@pytest.mark.parametrize(
    ("game", "preset", "phrases"),
    [
        ("cuarenta", "classic", ["Ronda: 4 points", "at 20 each it pays 6", "and so can the count"]),
        ("cuarenta", "quito", ["Ronda: 2 points", "Caída y limpia: 2 points", "from 38 up, so only a caída"]),
        ("cuarenta", "torneo", ["had under 30 before", "only equal piles pay 2", "may cross a deal"]),
        ("carioca", "classic", ["has 7 rounds", "ace costs 15, and a joker 25", "No: past the ace"]),
        ("carioca", "chile", ["has 10 rounds", "ace costs 20, and a joker 30", "Everybody gets 12 cards"]),
    ],
)
def test_from_the_table_it_states_the_rules_in_force(driver, game, preset, phrases):
    match = sit(driver, Match.new(game, 2, preset, seed=1, seats=seats("Ana", "easy")))
    driver.key(pygame.K_F1)
    assert not {"tutorial", "game:carioca"} & set(driver.controls)
    read = [" ".join(driver.lines()) for _ in pages(driver)]
    assert [phrase for phrase in phrases if phrase not in " ".join(read)] == []
    listed = next(each for each in driver.app.scene.chapters if each.title == "House rules").passages
    rules = FRONT_ENDS[game].words.rules
    in_force = {rules.in_force(match.options, name) for name in vars(match.options) if name != "contracts"}
    assert in_force <= {passage.text for passage in listed}


def test_from_the_menu_it_has_both_games_and_their_tutorials(driver):
    driver.click("rules")
    assert driver.says("reach 40 points")
    driver.click("game:carioca")
    assert driver.says("108 cards")
    driver.click("tutorial")
    assert isinstance(driver.app.scene, Lesson) and driver.says("Welcome to Carioca")


def test_the_keyboard_turns_the_pages_and_stops_at_the_covers(driver):
    driver.click("rules")
    book = driver.app.scene
    driver.key(pygame.K_PAGEUP)
    assert book.number == 0
    for key in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN):
        driver.key(key)
    assert book.number == 1
    for _ in range(3 * len(book.chapters)):
        driver.key(pygame.K_PAGEDOWN)
    assert book.chapters[book.number].title == "Glossary"
    driver.key(pygame.K_ESCAPE)
    assert book not in driver.app.navigator.stack


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", SIZES)
def test_every_page_is_legible(driver, game, language, size):
    driver.app.change(language=language)
    for options in (None, rules_of(game).options("classic", WORDIEST[game])):
        driver.app.home(Rulebook(driver.app, FRONT_ENDS[game], options))
        for _ in pages(driver):
            assert_legible(driver)
