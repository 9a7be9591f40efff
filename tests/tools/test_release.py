"""The parts of a build. `.ci/run` makes a whole one and runs it."""

import hashlib
import io
import json
import os
import struct
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from scenes.system import notices
from tools.release import checks, contents, extras, icons, toolchains

GOLD = (233, 180, 76, 255)


def test_the_icon_keeps_its_colours_and_its_clear_corners():
    icon = pygame.image.load(io.BytesIO(icons.png(256)))
    assert (icon.get_at((0, 0)).a, icon.get_at((205, 138))) == (0, GOLD)


def test_each_entry_of_the_windows_icon_points_at_a_picture_of_its_size(tmp_path):
    ico = icons.write_ico(tmp_path / "icon.ico").read_bytes()
    assert struct.unpack_from("<3H", ico) == (0, 1, 7)
    for width, *_, length, start in struct.iter_unpack("<4B2H2I", ico[6 : 6 + 16 * 7]):
        assert pygame.image.load(io.BytesIO(ico[start : start + length])).width == (width or 256)
    assert start + length == len(ico)


def test_the_mac_icon_is_a_chain_of_pictures(tmp_path):
    icns = icons.write_icns(tmp_path / "icon.icns").read_bytes()
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    rest, widths = icns[8:], {}
    while rest:
        kind, length = struct.unpack_from(">4sI", rest)
        widths[kind], rest = pygame.image.load(io.BytesIO(rest[8:length])).width, rest[length:]
    assert (widths[b"ic07"], widths[b"ic10"]) == (128, 1024)


def test_checksums_cover_every_file_but_their_own(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "año").write_bytes(b"cards")
    for _ in range(2):
        extras.write_checksums(tmp_path)
    assert (
        tmp_path / "SHA256SUMS"
    ).read_bytes().decode() == f"{hashlib.sha256(b'cards').hexdigest()}  app/año\n"


def test_an_executable_shows_the_notices_that_its_build_stored(tmp_path, monkeypatch):
    stored = next(Path(file) for file, _ in contents.data_files(tmp_path) if file.endswith(".json"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(notices, "STORED", stored)
    texts = {notice.name: notice.text for notice in notices.notices()}
    assert len(texts) == len(json.loads(stored.read_bytes())) == 8
    assert all("LESSER GENERAL PUBLIC" in texts[name] for name in ("pygame-ce", "pytmx"))
    assert all("OPEN FONT LICENSE" in texts[name] for name in ("Source Sans Pro", "Source Serif Pro"))
    assert "PYTHON SOFTWARE FOUNDATION" in texts["Python"]


def test_versions_of_glibc_are_compared_as_numbers():
    binaries = [b"\0GLIBC_2.9\0GLIBC_2.17\0GLIBC_PRIVATE\0", b"\0GLIBC_2.2.5\0GLIBCXX_3.4.30\0"]
    assert checks.newest_glibc(binaries) == (2, 17)


def test_the_windows_build_gets_windows_packages_on_any_system():
    names = {pin.partition("==")[0] for pin in toolchains.windows_requirements()}
    assert {"pygame-ce", "pefile", "pywin32-ctypes"} <= names
    assert not {"macholib", "pytest"} & names


@pytest.mark.skipif(os.name == "nt", reason="the stand-in executable is a shell script")
def test_the_self_test_runs_elsewhere_with_no_environment_and_its_failure_counts(tmp_path):
    program, seen = tmp_path / "Sobremesa", tmp_path / "seen"
    program.write_text(f'#!/bin/sh\necho "$1 [$SDL_VIDEODRIVER$HOME] $0" > "{seen}"\nexit 1\n')
    program.chmod(0o755)
    with pytest.raises(subprocess.CalledProcessError):
        checks.self_test(program)
    assert seen.read_text(encoding="utf-8").startswith("--self-test [] ")
    assert seen.read_text(encoding="utf-8").endswith("/mi año/Sobremesa\n")


def test_an_executable_that_is_too_large_fails_its_check(tmp_path):
    program = tmp_path / "Sobremesa.exe"
    with program.open("wb") as file:
        file.truncate(25_000_001)
    with pytest.raises(SystemExit, match="at most 25 MB"):
        checks.check(program, portable=False)
