"""The libraries that come inside Python and pygame-ce, and where each one's licence is found.

pygame-ce's wheels carry some twenty of them and none of their licences. So each text is taken from another
installed package that has it, and from assets/licences only where none does.
"""

import re
from typing import NamedTuple

from scenes.system.notices import installed_text, kept_text

_SQLITE = """\
SQLite's authors have dedicated it to the public domain, so it has no licence.
https://sqlite.org/copyright.html"""

_MICROSOFT = """\
Copyright (c) Microsoft Corporation. All rights reserved.
This is Distributable Code of Visual Studio, passed on unchanged as it comes with Python for Windows."""

_MIT_WITHIN_SDL = """\
QOI: Copyright (c) 2021 Dominic Szablewski
EDID parser: Copyright 2007 Red Hat, Inc.
X11 key symbols: Copyright (C) 2003-2006,2008 Jamey Sharp, Josh Triplett; 2009 Red Hat, Inc.; \
1990-1992,1999,2000,2004,2009,2010 Oracle and/or its affiliates
Wayland protocols: Copyright 2008-2013 Kristian Høgsberg; 2010-2013 Intel Corporation; \
2012-2016 Collabora, Ltd.; 2015-2018 Red Hat, Inc.; and others"""

_WITHIN_ACCESSKIT = """\
AccessKit is by the AccessKit Authors. Compiled into it are Rust's standard library, PyO3, serde and others:
on Linux zbus, atspi and the smol-rs crates, on Windows windows-rs, and on macOS objc2. Each is the copyright
of its own authors, and is used under the MIT licence. Cargo.lock lists them all, in its source:
https://github.com/AccessKit/accesskit-python"""

_LGPL = """\
Copyright (C) {holder}
Used unchanged, under the GNU Lesser General Public License 2.1, whose full text is under pygame-ce.
Source: {source}"""


class Library(NamedTuple):
    """Someone else's code, with the notice that must go wherever it does."""

    name: str
    page: str  # The notice that it is shown under.
    found_in: str  # A regular expression for the short names of the files or modules that hold it.
    licence: str  # Empty if it was not found.
    credit: str = ""

    @property
    def notice(self) -> str:
        return f"{self.credit}\n\n{self.licence}".strip()

    def is_in(self, names: set[str]) -> bool:
        return any(re.fullmatch(self.found_in, name) for name in names)


def known() -> list[Library]:
    return [*_with_python(), *_with_the_packages(), *_for_pictures_and_type(), *_for_sound()]


def _with_python() -> list[Library]:
    """Most are files of their own on some systems, and compiled into Python on others."""
    return [
        Library("SQLite", "Python", r"sqlite3", _SQLITE),
        Library("Microsoft Visual C++ runtime", "Python", r"vcruntime140(_1)?", _MICROSOFT),
        Library("zlib", "Python", r"python\d*|z|zlib1?", _from_pillow(r"zlib(-ng)?")),
        Library("Expat, libffi and others", "Python", r"python\d*|expat|ffi", kept_text("within-python")),
    ]


def _with_the_packages() -> list[Library]:
    sse2neon = "By John W. Ratcliff, Brandon Rowlett, Ken Fast and others, under the MIT licence."
    source = "Used unchanged. Source: https://github.com/{}".format
    return [
        Library("Source code", "pygame-ce", r"pygame", source("pygame-community/pygame-ce")),
        Library("Source code", "pytmx", r"pytmx", source("bitcraft/pytmx")),
        Library("sse2neon", "pygame-ce", r"pygame", _mit(), sse2neon),
        # Version 3 of the LGPL is only a supplement to this, and must be accompanied by it.
        Library("GNU General Public License", "pytmx", r"pytmx", kept_text("gpl-3")),
        Library("Chromium", "AccessKit", r"accesskit", installed_text("accesskit", "LICENSE.chromium")),
        Library("Rust crates", "AccessKit", r"accesskit", _mit(), _WITHIN_ACCESSKIT),
    ]


def _for_pictures_and_type() -> list[Library]:
    freetype = "Portions of this software are copyright (C) The FreeType Project (www.freetype.org)."
    jpeg = "This software is based in part on the work of the Independent JPEG Group."
    return [
        Library("QOI and others", "SDL", r"sdl2(_image)?", _mit(), _MIT_WITHIN_SDL),
        # On Windows these two are compiled into SDL_ttf.
        Library("FreeType", "SDL", r"freetype|sdl2_ttf", _from_pillow(r"freetype2?"), freetype),
        Library("HarfBuzz", "SDL", r"harfbuzz|sdl2_ttf", _from_pillow(r"harfbuzz")),
        Library("Brotli", "SDL", r"brotli(common|dec)", _from_pillow(r"brotli")),
        Library("libpng", "SDL", r"png16", _from_pillow(r"libpng")),
        Library("libjpeg-turbo", "SDL", r"jpeg", _from_pillow(r"libjpeg(-turbo)?"), jpeg),
        Library("libtiff", "SDL", r"tiff", _from_pillow(r"(lib)?tiff")),
        Library("libwebp", "SDL", r"webp(demux)?|sharpyuv", _from_pillow(r"libwebp")),
    ]


def _for_sound() -> list[Library]:
    """The game needs none of their formats, but on Linux and macOS SDL_mixer will not load without them."""
    xmp = "Copyright (C) 1996-2026 Claudio Matsuoka and Hipolito Carraro Jr"
    apache = installed_text("packaging", "LICENSE.APACHE")
    return [
        Library("Ogg, Vorbis and opusfile", "SDL", r"ogg|vorbis(enc|file)?|opusfile", kept_text("xiph")),
        Library("Opus", "SDL", r"opus", kept_text("opus")),
        Library("FLAC", "SDL", r"flac", kept_text("flac")),
        Library("WavPack", "SDL", r"wavpack", kept_text("wavpack")),
        Library("libxmp", "SDL", r"xmp", _mit(), xmp),
        _lgpl("TiMidity", r"sdl2_mixer", "Tuukka Toivonen", "https://github.com/libsdl-org/SDL_mixer"),
        _lgpl("FluidSynth", r"fluidsynth", "Peter Hanappe and others", "https://www.fluidsynth.org"),
        _lgpl("mpg123", r"mpg123", "the mpg123 project", "https://www.mpg123.de"),
        _lgpl("libsndfile", r"sndfile", "Erik de Castro Lopo", "https://github.com/libsndfile/libsndfile"),
        Library("GSM 06.10", "SDL", r"sndfile", kept_text("gsm")),
        Library("ALAC", "SDL", r"sndfile", apache, "Copyright (c) 2011 Apple Inc."),
    ]


def _lgpl(name: str, found_in: str, holder: str, source: str) -> Library:
    return Library(name, "SDL", found_in, _LGPL.format(holder=holder, source=source))


def _mit() -> str:
    """The terms alone, which are the same for every holder."""
    _, start, rest = installed_text("polib", "LICENSE").partition("Permission is hereby granted")
    return start + rest


def _from_pillow(library: str) -> str:
    """Pillow's wheels pack the same libraries, and list their licences after its own."""
    return section(installed_text("pillow", "LICENSE"), library)


def section(licences: str, library: str) -> str:
    """A heading is a name in capitals under four dashes, or on Windows `===== name-1.2.3 =====`."""
    _, *pieces = re.split(r"^(?:----\n\n|===== )([\w-]+?)(?:-[\d.]+ =====)?$", licences, flags=re.MULTILINE)
    sections = zip(pieces[::2], pieces[1::2], strict=True)
    return next((text.strip() for name, text in sections if re.fullmatch(library, name.lower())), "")
