import json
from pathlib import Path

import pygame
import pytest

from game import Match
from scenes.app.loop import App
from scenes.screens.preferences import sections
from scenes.system import language
from scenes.system.settings import Settings, SettingsFile
from tests.support.scenes import who
from tools.driver import Driver

SAMPLE = (Path(__file__).parents[1] / "samples" / "settings.json").read_text(encoding="utf-8")


def test_the_settings_of_format_1_open_whole(tmp_path):
    (tmp_path / "settings.json").write_text(SAMPLE, encoding="utf-8")
    stored = json.loads(SAMPLE)
    setup = stored.pop("cuarenta_setup")
    assert stored.items() <= {"format": 1, **SettingsFile(tmp_path).settings.as_data()}.items()
    with Driver(tmp_path, painting=False) as driver:
        driver.click("cuarenta")
        driver.click("play")
        match = driver.match
    assert who(match) == ["Iñaki", "hard", "Sofía", "easy"]
    assert match.preset == "quito" and setup["options"].items() <= match.options.as_data().items()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_load_as_an_editor_saves_them(tmp_path, encoding):
    (tmp_path / "settings.json").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    stored = json.loads(SAMPLE)
    assert {key: SettingsFile(tmp_path).recall(key) for key in stored} == stored


def test_every_choice_of_every_setting_is_read_as_it_was_written(tmp_path):
    for name, choices in Settings.choices().items():
        for choice in choices:
            (tmp_path / "settings.json").write_text(json.dumps({name: choice}))
            file = SettingsFile(tmp_path)
            assert (getattr(file.settings, name), file.bad_values) == (choice, [])


def test_one_bad_setting_falls_back_alone_and_unknown_ones_are_kept(tmp_path):
    stored = {
        "speed": "warp",
        "volume": 25,
        "previews": 0,
        "later": [1],
        "carioca_setup": {
            "players": 9,
            "seats": [{"name": "Ana", "level": "human"}, {"level": "expert"}],
            "options": {"deal": 5, "wrap": True},
        },
    }
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    file = SettingsFile(tmp_path)
    assert file.settings == Settings(volume=25)
    with Driver(tmp_path, painting=False) as driver:
        driver.click("carioca")
        assert driver.says("3 values in settings.json") and driver.says(
            "“level” in entry 2 of “seats” must be"
        )
        driver.click("play")
        match = driver.match
        assert (match.players, match.seats[0].name, match.options.wrap) == (3, "Ana", True)
        driver.app.change(volume=50)
    assert SettingsFile(tmp_path).recall("later") == [1]


def test_unreadable_settings_are_named_and_kept(tmp_path):
    (tmp_path / "settings.json").write_text('{"speed": "fa')
    with Driver(tmp_path, painting=False) as driver:
        assert driver.says("cut short") or driver.says("cortado")
        driver.app.change(volume=50)
    assert (tmp_path / "settings.damaged.json").read_text() == '{"speed": "fa'


def test_a_setting_applies_at_once_in_mid_game_and_is_remembered(driver):
    for key in ("cuarenta", "play", "pause", "settings", "language:es", "volume:50"):
        driver.click(key)
    assert driver.says("Idioma")
    driver.key(pygame.K_ESCAPE)
    driver.click("resume")
    assert driver.says("Deshacer")
    assert SettingsFile(driver.app.storage.folder).settings.volume == 50


def test_every_setting_has_a_row_in_some_section_that_sets_it(driver):
    driver.painting = False
    driver.click("settings")
    offered = set()
    for section, (_name, settings) in sections().items():
        driver.click(f"section:{section}")
        for key in (setting.key for setting in settings if setting.key != "full_screen"):
            before, radios = getattr(driver.app.settings, key), driver.controls.items()
            driver.click([name for name, each in radios if name.startswith(f"{key}:") and not each.value][-1])
            assert getattr(driver.app.settings, key) != before
            offered.add(key)
    unlisted = {key for key in Settings().as_data() if key.endswith("_offered")} | {
        "full_screen",
    }
    assert offered - {"talk"} == Settings().as_data().keys() - unlisted - {"table_talk", "quiet_talk"}


@pytest.mark.parametrize("setting", ["four_colours", "large_indices"])
def test_the_deck_follows_the_settings(driver, setting):
    driver.click("carioca")
    driver.click("play")
    driver.wait_for(lambda: driver.table.sitting.viewers_turn)
    before = pygame.image.tobytes(driver.picture(), "RGB")
    driver.app.change(**{setting: True})
    assert pygame.image.tobytes(driver.picture(), "RGB") != before


def test_with_reduced_motion_no_card_is_ever_in_the_air(driver):
    driver.app.change(speed="fast", reduced_motion=True)
    driver.click("cuarenta")
    driver.click("play")
    assert driver.table.busy
    while driver.table.busy:
        driver.frame(0.05)
        driver.picture()
        assert all(sprite.pose == sprite.rest for sprite in driver.table.board.stage)


def test_the_last_set_up_is_remembered_with_its_accents(driver):
    for key in (
        "carioca",
        "players:2",
        "level:1:hard",
        "preset:chile",
        "house",
        "wrap:False",
        "contract:TE",
        "done",
    ):
        driver.click(key)
    driver.click("name:0")
    driver.type("Begoñá😀❤️⚽李s")
    driver.key(pygame.K_BACKSPACE)
    driver.click("play")
    with Driver(driver.app.storage.folder, painting=False) as later:
        later.click("carioca")
        later.click("play")
        match = later.match
    assert who(match) == ["Begoñá", "hard"]
    assert (match.options.wrap, match.options.contracts[:2]) == (False, ("TT", "EE"))


@pytest.mark.parametrize(
    ("environment", "locales", "spoken"),
    [
        ("", ["es"], "es"),
        ("", ["qu", "es", "en"], "es"),
        ("", ["fr"], "en"),
        ("", [], "en"),
        ("LANG=en_US.UTF-8 LANGUAGE=es_EC:es", ["en", "es"], "es"),
        ("LANG=en_US.UTF-8 LC_MESSAGES=es_CL.UTF-8", ["en"], "es"),
        ("LANG=es_EC LC_MESSAGES=es_EC LC_ALL=C", ["es"], "en"),
        ("LANG=es_EC LANGUAGE=qu LC_ALL=", [], "es"),
    ],
)
def test_the_language_is_the_systems(driver, monkeypatch, environment, locales, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for variable in environment.split():
        monkeypatch.setenv(*variable.split("="))
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": each} for each in locales])
    App(driver.app.storage.folder).close()
    assert language.spoken() == spoken


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "settings.json is wrong, so the usual one applies. “volume” must be from 0 to 100."),
        ("es", "«volume» debe estar entre 0 y 100"),
    ],
)
def test_a_bad_value_is_named(tmp_path, language, words):
    (tmp_path / "settings.json").write_text(json.dumps({"language": language, "volume": 250}))
    with Driver(tmp_path, painting=False) as driver:
        assert driver.says(words)


def test_the_last_set_up_is_read_as_meant(tmp_path):
    people = '[{"Name": "ANA", "level": "Human"}, {"level": "Easy"},]'
    setup = f'{{"Players": "2", "seats": {people}, "preset": "Chile"}}'
    (tmp_path / "settings.json").write_text(f'{{"Carioca_Setup": {setup},}}')
    with Driver(tmp_path, painting=False) as driver:
        driver.click("carioca")
        driver.click("play")
        assert (who(driver.match), driver.match.preset) == (["ANA", "easy"], "chile")


@pytest.mark.parametrize("already_at_the_set_up", [False, True])
def test_a_second_copy_of_the_program_keeps_the_firsts_names_and_rules(driver, already_at_the_set_up):
    if already_at_the_set_up:
        driver.click("cuarenta")
    with Driver(driver.app.storage.folder, painting=False) as first:
        for key in ("cuarenta", "preset:quito", "name:0"):
            first.click(key)
        first.type("Ana")
        first.click("play")
    if not already_at_the_set_up:
        driver.click("cuarenta")
    for key in ("level:1:hard", "play"):
        driver.click(key)
    driver.app.home()
    for key in ("cuarenta", "play"):
        driver.click(key)
    assert who(driver.match) == ["Ana", "hard"]
    assert driver.match.options == Match.new("cuarenta", preset=driver.match.preset).options
    assert driver.match.preset == "quito"
