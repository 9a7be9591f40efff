"""Words agree with the person, and lists with the word that follows."""

from dataclasses import replace

import pytest

from game import Match
from game.bots import Reason
from game.cards import read_card
from game.carioca.events import Added
from game.record import Seat
from scenes.games.carioca.reasons import explain
from scenes.games.carioca.sentences import sentence
from scenes.games.cuarenta.words import zapatero_cry
from scenes.system.household import Household, Member
from scenes.system.language import _, filled, speak
from scenes.table.talk.lines import SAYINGS, lines_for
from scenes.words.agreement import amount
from scenes.words.cards import card_name
from scenes.words.cast import NAMES, WOMEN, seat_for
from scenes.words.lists import against, all_of, any_of
from scenes.words.names import name_of, names_of
from scenes.words.people import introduce
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import sit

HOUSE = Household((Member("Ana", address="feminine"), Member("Luis", address="masculine"), Member("Alex")))


@pytest.fixture(autouse=True)
def spanish_house():
    speak("es")
    introduce(lambda: HOUSE)
    yield
    introduce()
    speak("en")


def table(*who):
    return [seat_for(each) if each in NAMES else Seat(each) for each in who]


@pytest.mark.parametrize(
    ("who", "cry"),
    [
        ("carmen", "¡Zapatera!"),
        ("pancho", "¡Zapatero!"),
        ("Ana", "¡Zapatera!"),
        ("Luis", "¡Zapatero!"),
        ("Alex", "¡Zapatería!"),
        ("Guest", "¡Zapatería!"),
        ("Ana ines", "¡Zapateras!"),
        ("Ana pancho", "¡Zapateros!"),
        ("Alex Luis", "¡Zapateros!"),
        ("Alex Ana", "¡Zapatería!"),
    ],
)
def test_a_word_takes_the_gender_and_number_of_those_it_is_said_of(who, cry):
    seats = table(*who.split())
    assert zapatero_cry(names_of(seats, range(len(seats)))) == cry


def test_the_women_are_all_characters():
    assert NAMES.keys() > WOMEN


def test_a_bot_with_a_name_of_its_own_has_no_known_gender():
    assert zapatero_cry(name_of([Seat("Robot", "easy")], 0)) == "¡Zapatería!"


def test_the_viewer_is_spoken_to():
    seats = table("Ana", "rosa")
    said = [_("{who:Overlooked!}", who=name_of(seats, seat, viewer=0)) for seat in (0, 1)]
    assert said == ["¡Se te pasó!", "¡Se le pasó!"]


def test_english_has_one_form():
    speak("en")
    assert _("{who:Partner}", who=name_of(table("rosa"), 0)) == "Partner"


@pytest.mark.parametrize(
    ("text", "value", "said"),
    [
        ("Botar {x:the}", "5♥", "Botar 5♥"),
        ("{x:The} sobran", amount(3), "3 sobran"),
        ("{x:you=Te toca|Le toca a #}", "Ana", "Le toca a Ana"),
        ("{x:pl=# cartas|# en total}", 3, "3 en total"),
        ("{x:f=Lista|Ya está #}", card_name(read_card("QH")), "Ya está Q♥"),
    ],
)
def test_a_value_that_cannot_agree_is_said_plainly(text, value, said):
    queen = card_name(read_card("QS"))
    assert filled(text + ", y {card:the}", x=value, card=queen) == said + ", y la Q♠"


def test_such_a_value_fails_a_test_even_in_english():
    speak("en")
    with pytest.raises(ValueError, match="the"):
        _("Discard the {card}", card="5♥")


def test_a_name_is_never_read_as_cases():
    assert f"{name_of(table('a|f=b #{n}'), 0):you=Repartes|Reparte #}" == "Reparte a|f=b #{n}"


@pytest.mark.parametrize(
    ("join", "items", "said"),
    [
        (all_of, "Ana", "Ana"),
        (all_of, "Rosa Pancho Inés", "Rosa, Pancho e Inés"),
        (all_of, "Ana Hilda", "Ana e Hilda"),
        (all_of, "Ana Ian", "Ana y Ian"),
        (any_of, "Ana Olga", "Ana u Olga"),
        (any_of, "Ana Óscar", "Ana u Óscar"),
        (any_of, "3♠ 8♠", "3♠ u 8♠"),
        (any_of, "6 7 10", "6, 7 o 10"),
        (against, "Ana Pancho Inés", "Ana contra Pancho e Inés"),
    ],
)
def test_a_list_is_joined_by_ear(join, items, said):
    assert join(items.split()) == said


def test_the_list_of_matches_sets_one_side_against_the_other(driver):
    driver.app.change(language="es")
    sit(driver, Match.new("cuarenta", 4, seed=1, seats=table("Ana", "pancho", "rosa", "ines")))
    driver.app.home()
    driver.click("matches")
    driver.wait(0.2)
    assert driver.says("Ana y Rosa contra Pancho e Inés")


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("es", ["Rosa agrega el 8♥ a su juego", "Rosa agrega el 8♥ al juego de Luis"]),
        ("en", ["Rosa adds the 8♥ to her own meld", "Rosa adds the 8♥ to Luis's meld"]),
    ],
)
def test_nobody_is_named_twice_in_a_sentence(language, sentences):
    speak(language)
    added = next(
        each for each in carioca("8H KS | 2C 3D", "4H 5H 6H 7H").play("add 8H 0") if isinstance(each, Added)
    )
    events = [replace(added, meld=added.meld._replace(seat=owner)) for owner in (0, 1)]
    assert [sentence(event, table("rosa", "Luis")) for event in events] == sentences


@pytest.mark.parametrize(
    ("outs", "ending"),
    [(0, "contrato."), (1, "y queda una por salir que sí."), (7, "y quedan 7 cartas por salir que sí.")],
)
def test_a_count_in_a_reason_is_never_taken_for_a_card(outs, ending):
    assert explain(Reason("no_nearer", {"card": read_card("8H"), "outs": outs})).endswith(ending)


def test_dona_carmen_is_zapatera_at_the_table_and_on_the_score_sheet(driver):
    driver.app.change(language="es")
    sit(driver, cuarenta("4C 6D | 2S 3S", "2C 4H", last="4H", scores=[38, 4]), "Ana", "hard")
    driver.click(driver.card("4C", "hand"))
    driver.wait_for(lambda: "rematch" in driver.controls)
    assert driver.says("¡Zapatera!") and not driver.says("Semilla")


@pytest.mark.parametrize(
    ("who", "call"),
    [("carmen", "¡Dos por guapa!"), ("Luis", "¡Dos por guapo!"), ("Guest", "¡Dos por mi linda cara!")],
)
def test_a_ronda_is_called_in_words_that_suit_the_caller(who, call):
    calls = lines_for([SAYINGS], "cuarenta", "ronda", ["pays2"])
    assert call in [line.words(table(who, "nico"), 0, 1)[0] for line in calls]
