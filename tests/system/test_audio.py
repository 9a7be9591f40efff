import math
import struct
import wave
from itertools import pairwise

import pygame
import pytest

from scenes.system import audio
from scenes.system.audio import Audio
from tools.make_sounds import FOLDER, RECIPES, loudness, samples


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def read(name, take):
    with wave.open(str(FOLDER / f"{name}-{take + 1}.wav")) as file:
        return struct.unpack(f"{file.getnframes()}h", file.readframes(file.getnframes()))


def heard(player, name):
    player.play(name)
    sound = pygame.mixer.Channel(0).get_sound()
    pygame.mixer.stop()
    return sound


@pytest.mark.parametrize("name", RECIPES)
def test_takes_differ_at_an_even_level_and_neither_clip_nor_click(name):
    takes = {read(name, take) for take in range(RECIPES[name].takes)}
    assert len(takes) == RECIPES[name].takes > 1
    for take in takes:
        assert max(map(abs, take)) < 32767 * 0.71
        assert abs(take[0]) < 50 and abs(take[-1]) < 50
        assert 20 * math.log10(loudness(take) / 32767) == pytest.approx(RECIPES[name].decibels, abs=0.5)


@pytest.mark.parametrize("name", ["deal", "slap", "points"])
def test_the_files_are_what_the_script_makes(name):
    assert read(name, 0) == pytest.approx(samples(name, 0), abs=1)


def test_the_sounds_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1_200_000


def test_the_mixer_opens_at_the_first_audible_sound():
    player = Audio()
    player.volume = 0
    player.play("win")
    assert not pygame.mixer.get_init()
    player.volume = 0.5
    assert heard(player, "win").get_volume() == 0.5


@pytest.mark.parametrize("name", ["shuffle", "refusal"])
def test_no_take_is_heard_twice_running(name):
    player = Audio()
    takes = [heard(player, name) for _ in range(12)]
    assert all(one is not other for one, other in pairwise(takes))


def test_no_audio_device_is_harmless_and_is_tried_again_ever_less_often(monkeypatch, caplog):
    player, tries, init = Audio(), [], pygame.mixer.init
    monkeypatch.setattr(pygame.mixer, "init", lambda **how: (tries.append(audio.monotonic()), init(**how)))
    for second in range(15):
        monkeypatch.setattr(audio, "monotonic", lambda second=second: second)
        monkeypatch.setenv("SDL_AUDIODRIVER", "absent" if second < 10 else "dummy")
        player.play("deal")
    assert tries == [0, 2, 6, 14]
    assert heard(player, "win")
    assert len(caplog.records) == 1


def test_missing_and_damaged_files_are_harmless(monkeypatch, tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "deal-1.wav").write_bytes(b"RIFF")
    monkeypatch.setattr(audio, "ASSETS", tmp_path)
    assert heard(Audio(), "deal") is None
    assert heard(Audio(), "win") is None


def test_sound_returns_after_the_mixer_was_closed():
    player = Audio()
    player.play("win")
    player.close()
    assert not pygame.mixer.get_init()
    assert heard(player, "win")
