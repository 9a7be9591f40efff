"""The catalogues: complete, well formed, and chosen by language and region."""

import re

import pytest
from babel.messages import Catalog

from game import Match
from game.cards import read_cards
from game.catalog import GAMES
from scenes.games import FRONT_ENDS
from scenes.system.language import LOCALES, REGIONS, _, ngettext, speak
from scenes.words.cards import card_name, card_names
from tests.support.scenes import seats, sit
from tools import texts
from tools.driver import Driver
from tools.regions import localised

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


def test_a_text_inside_an_f_string_is_found():
    code = """line = f"{_('Round {n}', n=1)}: {pgettext('button', 'Play')}" + _("Deal")"""
    assert set(texts.marked(code)) == {("Round {n}", None), ("Play", "button"), ("Deal", None)}


def test_no_catalogue_has_a_fault(template):
    assert [fault for folder in LOCALES.iterdir() for fault in texts.faults(template, folder)] == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "Not in the game"\nmsgstr "No"', "no text of the game"),
        ('msgid "{name} deals"\nmsgstr "Reparte {nombre}"', "blanks differ"),
        ('msgid "Ready"\nmsgstr "Listo/a"', "o/a"),
        ('msgid "{name} deals"\nmsgstr "{name:m=Él|f=Ella} reparte"', "must suit anybody"),
        ('msgid "{name} deals"\nmsgstr "{name:she=Ella|#} reparte"', "no person has the trait 'she'"),
        ('msgid "{name} deals"\nmsgstr "{name:f=Ella|f pl=Ellas|#} reparte"', "hidden"),
        ('msgid "{name} deals"\nmsgstr "{name:you=Repartes|Reparte {name}}"', "write #"),
        ('msgid "Play"\nmsgstr ""', "empty"),
    ],
)
def test_the_check_finds_a_bad_entry(template, tmp_path, entry, fault):
    (tmp_path / "bad.po").write_text(HEADER + entry, encoding="utf-8")
    assert any(fault in line for line in texts.faults(template, tmp_path))
    assert len(texts.lacking(template, tmp_path)) > 100


@pytest.mark.parametrize("region", REGIONS)
def test_every_text_sounds_local(template, region):
    assert [each.draft for each in texts.foreign(template, region)] == []


@pytest.mark.parametrize(
    ("region", "english", "general", "local"),
    [
        ("AR", "Play a card, if you can", "Juega una carta, si puedes", "Jugá una carta, si podés"),
        ("AR", "Plays a card", "Juega una carta", "Juega una carta"),
        ("AR", "Drag it to a trio", "Arrástrala a un trío", "Arrastrala a una pierna"),
        ("AR", "Your bests", "Tus marcas", "Tus marcas"),
        ("AR", "Ana closes", "Ana cierra", "Ana corta"),
        ("AR", "Quit the game", "Cerrar el juego", "Cerrar el juego"),
        ("CL", "An escalera of one suit", "Una escalera del mismo palo", "Una escala de la misma pinta"),
        ("CL", "Do not draw", "No robes", "No saques"),
        ("EC", "Pass the machine", "Pasa la computadora", "Pasa el computador"),
    ],
)
def test_a_draft_has_the_regions_words_and_verbs(region, english, general, local):
    assert localised(general, region, english) == local


def test_a_new_text_is_reported_until_its_region_has_it(tmp_path):
    def write(locale, entries):
        (tmp_path / locale).mkdir(exist_ok=True)
        (tmp_path / locale / "new.po").write_text(HEADER + entries, encoding="utf-8")

    def reported():
        return [each.message.string for each in texts.foreign(template, "AR", tmp_path)]

    template = Catalog()
    template.add("You can")
    write("es", 'msgid "You can"\nmsgstr "Puedes"')
    write("es_AR", 'msgid "Gone"\nmsgstr "Ya no"')
    assert reported() == ["Puedes"]
    texts.write_drafts(template, "AR", tmp_path)
    assert [message.string for message, _file in texts.messages(tmp_path / "es_AR")] == ["Podés"]
    assert reported() == []
    write("es_AR", 'msgid "You can"\nmsgstr "Tú podés"')
    assert reported() == ["Tú podés"]
    write("es_AR", '# It quotes a visitor.\nmsgid "You can"\nmsgstr "Tú podés"')
    assert reported() == []


def test_one_act_has_one_verb():
    """To capture is levantar, a button is pressed, and nobody is called "quien sigue"."""
    verbs = r"[aá]lza\w*|llevar(te|se)?(?! la cuenta)|se lleva|calza\w*|pulsa|quien sigue"
    stray = re.compile(rf"\b({verbs})\b", re.IGNORECASE)
    said = (str(message.string) for folder in LOCALES.iterdir() for message, _file in texts.messages(folder))
    assert list(filter(stray.search, said)) == []


@pytest.mark.parametrize("game", GAMES)
def test_no_presets_description_tells_a_length_that_the_player_may_change(game):
    length = re.compile(r"\b(rounds|mesa|one game)\b", re.IGNORECASE)
    assert not any(length.search(preset.about) for preset in FRONT_ENDS[game].words.rules.presets.values())


def test_a_card_takes_its_article(spanish):
    names = list(map(card_name, read_cards("5H QH *")))
    assert [_("Discard the {card}", card=name) for name in names] == [
        "Botar el 5♥",
        "Botar la Q♥",
        "Botar el comodín",
    ]
    assert [f"{name:The}, {name:of_the}" for name in names[:2]] == ["El 5♥, del 5♥", "La Q♥, de la Q♥"]


def test_one_card_taken_has_its_article_and_several_have_none(spanish):
    taken = [_("taking {cards}", cards=card_names(read_cards(cards))) for cards in ("QH", "2C 3D")]
    assert taken == ["levantar la Q♥", "levantar 2♣ 3♦"]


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


def test_the_menus_keep_the_words_of_the_rules_left_chosen(driver, tmp_path):
    driver.app.change(language="es")
    for key in ("carioca", "preset:chile", "back", "cuarenta"):
        driver.click(key)
    assert _("Suit") == "Pinta"
    with Driver(tmp_path, painting=False, language="es") as again:
        assert _("Suit") == "Pinta"
        for key in ("carioca", "preset:classic"):
            again.click(key)
        assert _("Suit") == "Palo"


def test_the_menus_speak_as_the_systems_country_does(driver, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es_CL")
    driver.app.change(language="system")
    assert _("Suit") == "Pinta"


@pytest.mark.parametrize(
    ("picked", "preset", "suit"), [("CL", "argentina", "Pinta"), ("neutral", "chile", "Palo")]
)
def test_a_country_picked_in_the_settings_holds_under_any_rules(driver, picked, preset, suit):
    driver.app.change(language="es")
    for key in ("settings", f"region:{picked}"):
        driver.click(key)
    sit(driver, Match.new("carioca", preset=preset, seed=1, seats=seats("Ana", "easy")))
    assert _("Suit") == suit


@pytest.mark.parametrize(
    ("game", "preset", "words"),
    [("carioca", "argentina", "Dos piernas"), ("cuarenta", "quito", "data 1 de 4")],
)
def test_each_countrys_rules_are_played_in_its_words(driver, game, preset, words):
    driver.app.change(language="es")
    sit(driver, Match.new(game, preset=preset, seed=1, seats=seats("Ana", "easy")))
    assert driver.says(words)
