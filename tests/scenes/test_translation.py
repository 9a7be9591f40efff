"""The catalogues: complete, well formed, and chosen by language and region."""

import pytest

from game import Match
from game.cards import read_cards
from scenes.system.language import LOCALES, _, ngettext, speak
from scenes.words.cards import card_name
from tests.support.scenes import seats, sit
from tools import texts

HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'


@pytest.fixture(scope="module")
def template():
    return texts.template()


@pytest.fixture
def spanish():
    speak("es")
    yield
    speak("en")


def test_spanish_has_every_text(template):
    assert [message.id for message in texts.lacking(template, LOCALES / "es") if message.id] == []


def test_no_catalogue_has_a_fault(template):
    assert [fault for folder in LOCALES.iterdir() for fault in texts.faults(template, folder)] == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "Not in the game"\nmsgstr "No"', "no text of the game"),
        ('msgid "{name} deals"\nmsgstr "Reparte {nombre}"', "blanks differ"),
        ('msgid "Play"\nmsgstr ""', "empty"),
    ],
)
def test_the_check_finds_a_bad_entry(template, tmp_path, entry, fault):
    (tmp_path / "bad.po").write_text(HEADER + entry, encoding="utf-8")
    assert any(fault in line for line in texts.faults(template, tmp_path))
    assert len(texts.lacking(template, tmp_path)) > 100


def test_a_card_takes_its_article(spanish):
    names = list(map(card_name, read_cards("5H QH *")))
    assert [_("Discard the {card}", card=name) for name in names] == [
        "Botar el 5♥",
        "Botar la Q♥",
        "Botar el comodín",
    ]
    assert [f"{name:The}, {name:of_the}" for name in names[:2]] == ["El 5♥, del 5♥", "La Q♥, de la Q♥"]


def test_a_name_that_looks_like_a_card_stays_as_typed(spanish):
    assert _("{name} deals", name="el Q♥ {n}") == "Reparte el Q♥ {n}"


def test_a_number_chooses_the_plural_form(spanish):
    assert [ngettext("{n} card", "{n} cards", n) for n in (0, 1, 2)] == ["0 cartas", "1 carta", "2 cartas"]


def test_chiles_rules_bring_chiles_words_and_take_them_away_again(driver):
    driver.app.change(language="es")
    sit(driver, Match.new("carioca", preset="chile", seed=1, seats=seats("Ana", "easy")))
    assert driver.says("Pinta") and driver.says("Deshacer")
    driver.click("log")
    assert _("Suit") == "Pinta"
    driver.app.home()
    for key, suit in (("carioca", "Palo"), ("preset:chile", "Pinta"), ("preset:argentina", "Palo")):
        driver.click(key)
        assert _("Suit") == suit
