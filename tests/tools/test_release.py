"""The parts of a build. `.ci/run` makes a whole one and runs it."""

import hashlib
import io
import os
import plistlib
import re
import struct
import subprocess

import pygame
import pytest

from tools.release import ROOT, checks, contents, extras, icons, toolchains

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


def test_no_module_that_the_game_imports_is_left_out_of_the_executable():
    sources = [ROOT / "main.py", *ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")]
    text = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    imported = {"sqlite3", "gettext", *re.findall(r"^ *(?:from|import) ([\w.]+)", text, re.MULTILINE)}
    assert {"pygame", "polib"} <= imported
    assert not {*imported, *(name.partition(".")[0] for name in imported)} & {*contents.UNUSED_MODULES}


def test_a_mac_offers_the_game_for_records_without_taking_over_every_json_file():
    [record] = plistlib.loads(plistlib.dumps(extras.INFO_PLIST))["CFBundleDocumentTypes"]
    assert (record["LSItemContentTypes"], record["LSHandlerRank"]) == (["public.json"], "Alternate")


def test_the_release_has_a_download_for_each_kind_of_mac_and_the_docs_name_them_all():
    workflow = (ROOT / ".github/workflows/ci.yml").read_text(encoding="utf-8")
    manual = (ROOT / "docs/building.md").read_text(encoding="utf-8")
    built = dict(re.findall(r"- os: (\S+)\n(?:.*options.*\n)?.*pack: .*?(Sobremesa[-.][^a]\S+)", workflow))
    macs = {download: runner.endswith("-intel") for runner, download in built.items() if "macos" in runner}
    assert macs == {"Sobremesa-macos-apple-silicon.zip": False, "Sobremesa-macos-intel.zip": True}
    assert len(built) == 4
    assert [download for download in built.values() if f"`{download}`" not in manual] == []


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
