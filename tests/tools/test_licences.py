"""An executable carries the licence of everything in it, or it is not built."""

import sys
from importlib import metadata
from pathlib import Path

import pytest

from scenes.system import notices
from tools.release import contents, libraries, licences

# The libraries in the wheels of this version of pygame-ce. Both kinds of Mac share one wheel.
LISTED_VERSION = "2.5.8"
WINDOWS = """
    SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll freetype.dll libjpeg-62.dll libogg-0.dll
    libopus-0.dll libopusfile-0.dll libpng16-16.dll libtiff-5.dll libwavpack-1.dll libwebp-7.dll
    libwebpdemux-2.dll libxmp.dll portmidi.dll
"""
MACOS = """
    libFLAC.14.0.0.dylib libSDL2-2.0.0.dylib libSDL2_image-2.0.0.800.12.dylib
    libSDL2_mixer-2.0.0.800.2.dylib libSDL2_ttf-2.0.0.2400.0.dylib libbrotlicommon.1.2.0.dylib
    libbrotlidec.1.2.0.dylib libfluidsynth.3.5.6.dylib libfreetype.6.dylib libharfbuzz.0.dylib
    libjpeg.62.4.0.dylib libmpg123.0.dylib libogg.0.8.6.dylib libopus.0.dylib libopusfile.0.dylib
    libpng16.16.58.0.dylib libportmidi.2.0.7.dylib libsharpyuv.0.1.2.dylib libsndfile.1.0.37.dylib
    libtiff.6.3.0.dylib libvorbis.0.4.9.dylib libvorbisenc.2.0.12.dylib libvorbisfile.3.3.8.dylib
    libwavpack.1.dylib libwebp.7.2.0.dylib libwebpdemux.2.0.17.dylib libxmp.4.7.2.dylib
    libz.1.3.1.zlib-ng.dylib
"""
INSTALLED = " ".join(
    file.name for file in metadata.files("pygame-ce") if file.parent.name in ("pygame_ce.libs", ".dylibs")
)

# Only pygame.midi links to these, so PyInstaller never reaches them.
MIDI = ("libportmidi", "libasound")
MODULES = ["game.match", "scenes.system.notices", "sqlite3", "gettext", "pygame.font", "pytmx", "polib"]


def packed(files=""):
    """As build.spec hands them over."""
    binaries = [(file, "", "BINARY") for file in files.split() if not file.startswith(MIDI)]
    return [*((name, "", "PYMODULE") for name in MODULES), *contents.needed(binaries)]


def texts(files=""):
    return {notice.name: " ".join(notice.text.split()) for notice in licences.notices_for(packed(files))}


def test_the_lists_are_of_the_pinned_version():
    """For a new pin, list its wheels again: docs/building.md says how."""
    assert metadata.version("pygame-ce") == LISTED_VERSION


@pytest.mark.parametrize(
    "files",
    [
        f"{INSTALLED or WINDOWS} libpython3.11.so.1.0 libz.so.1 libexpat.so.1 libffi.so.8 libsqlite3.so.0",
        f"{WINDOWS} python311.dll VCRUNTIME140.dll zlib.dll libexpat.dll ffi-8.dll libffi-8.dll sqlite3.dll",
        f"{MACOS} Python.framework/Versions/3.11/Python",
    ],
    ids=["this system", "Windows", "macOS"],
)
def test_each_system_gets_the_full_text_of_its_libraries(files):
    shown = texts(files)
    for words in ("FreeType Project LICENSE", "Behdad Esfahbod", "Conifer Software", "Claudio Matsuoka"):
        assert words in shown["SDL"]
    for words in ("PYTHON SOFTWARE FOUNDATION", "SQLite", "Mark Adler", "Thai Open Source", "Matsumoto"):
        assert words in shown["Python"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE Version 2.1" in shown["pygame-ce"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE Version 3" in shown["pytmx"]
    assert "GNU GENERAL PUBLIC LICENSE Version 3" in shown["pytmx"]
    assert all("OPEN FONT LICENSE" in shown[name] for name in ("Source Sans Pro", "Source Serif Pro"))


def test_only_what_is_packed_is_named():
    mac, windows = (" ".join(texts(files).values()) for files in (MACOS, f"{WINDOWS} vcruntime140.dll"))
    assert all(words in mac and words not in windows for words in ("Brotli Authors", "libsndfile"))
    assert "Visual C++ runtime" in windows
    assert "Visual C++ runtime" not in mac


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        (("pygame_ce.libs/libasound-2b3a3662.so.2.0.0", "", "BINARY"), "libasound"),
        (("pygame\\libavif-16.dll", "", "BINARY"), "libavif"),
        (("libzstd.so.1", "", "BINARY"), "libzstd"),
        (("pythoncom311.dll", "", "BINARY"), "pythoncom311"),
        (("numpy.linalg", "", "PYMODULE"), "numpy"),
        (("yaml/_yaml.abi3.so", "", "EXTENSION"), "yaml"),
        (("python3.11/lib-dynload/_lzma.cpython-311-darwin.so", "", "EXTENSION"), "_lzma"),
        (("pygame/freesansbold.ttf", "", "DATA"), "freesansbold.ttf"),
    ],
)
def test_the_build_stops_at_anything_without_a_licence_and_names_it(entry, named):
    with pytest.raises(SystemExit, match=named):
        licences.notices_for([*packed(), entry])


@pytest.mark.parametrize(
    ("module", "distribution", "named"),
    [(notices, "PyTMX", "pytmx"), (libraries, "pillow", "HarfBuzz"), (libraries, "polib", "libxmp")],
)
def test_the_build_stops_when_a_licence_file_has_gone(monkeypatch, module, distribution, named):
    read = notices.installed_text
    monkeypatch.setattr(
        module, "installed_text", lambda name, file: "" if name == distribution else read(name, file)
    )
    with pytest.raises(SystemExit, match=named):
        texts(MACOS)


def test_the_default_font_of_pygame_stays_out():
    ours = ("font_source_sans_pro/files/SourceSansPro-Bold.ttf", "", "DATA")
    assert contents.needed([("pygame\\freesansbold.ttf", "", "DATA"), ours]) == [ours]


@pytest.mark.parametrize(
    "licence_file",
    [
        "Own\n\n----\n\nLIBTIFF\n\nTerms\n-----\n\nMORE\n\n----\n\nZLIB\n\nOther",
        "Own\n===== tiff-4.7.2 =====\nTerms\n-----\n\nMORE\n===== zlib-ng-2.3.3 =====\nOther",
    ],
)
def test_a_licence_is_cut_whole_from_the_list_of_any_system(licence_file):
    found = [libraries.section(licence_file, name) for name in ("(lib)?tiff", "zlib(-ng)?", "brotli")]
    assert found == ["Terms\n-----\n\nMORE", "Other", ""]


def test_an_executable_shows_the_notices_that_its_build_stored(tmp_path, monkeypatch):
    built = licences.notices_for(packed(MACOS))
    name, file, _ = licences.store(packed(MACOS), tmp_path)
    assert name == notices.STORED.name
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(notices, "STORED", Path(file))
    assert notices.notices() == built
