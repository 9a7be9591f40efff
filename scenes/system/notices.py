"""The notices of the software and fonts that Sobremesa is made with, read from their own packages.

An executable has no packages to read, so its build stores what `gather` found.
"""

import json
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import pygame

from scenes.system.paths import ASSETS

STORED = ASSETS.parent / "notices.json"

# By distribution: its usual name, its licence, and the file in it that holds the text.
_PACKAGES = {
    "pygame-ce": ("pygame-ce", "LGPL 2.1 or later", "LGPL.txt"),
    "PyTMX": ("pytmx", "LGPL 3 or later", "LICENSE*"),
    "polib": ("polib", "MIT", "LICENSE*"),
    "font-source-sans-pro": ("Source Sans Pro", "SIL OFL 1.1", "LICENSE*"),
    "font-source-serif-pro": ("Source Serif Pro", "SIL OFL 1.1", "LICENSE*"),
    "pyinstaller": ("PyInstaller bootloader", "GPL 2 or later, with an exception", "COPYING*"),
}

# pygame-ce's wheels carry SDL and its helpers without their licence files.
_SDL = """\
Simple DirectMedia Layer, with SDL_image, SDL_mixer and SDL_ttf
Copyright (C) Sam Lantinga <slouken@libsdl.org>

This software is provided 'as-is', without any express or implied warranty. In no event will the \
authors be held liable for any damages arising from the use of this software.

Permission is granted to anyone to use this software for any purpose, including commercial \
applications, and to alter it and redistribute it freely, subject to the following restrictions:

1. The origin of this software must not be misrepresented; you must not claim that you wrote the \
original software. If you use this software in a product, an acknowledgment in the product \
documentation would be appreciated but is not required.

2. Altered source versions must be plainly marked as such, and must not be misrepresented as being \
the original software.

3. This notice may not be removed or altered from any source distribution.

Depending on the system, pygame-ce builds SDL with these libraries: FreeType (FreeType License); \
HarfBuzz and Brotli (MIT); libpng, libjpeg-turbo and libtiff (their own permissive licences); libwebp, \
Ogg, Vorbis, Opus, FLAC and WavPack (BSD); libxmp and PortMidi (MIT); ALSA, FluidSynth, libsndfile and \
mpg123 (LGPL 2.1). Their licences are in docs/licenses of pygame-ce's source, at \
https://github.com/pygame-community/pygame-ce

Portions of this software are copyright (C) The FreeType Project (www.freetype.org). All rights \
reserved. This software is based in part on the work of the Independent JPEG Group."""

# Python needs these, and a build packs whichever its Python was linked with.
_WITHIN_PYTHON = """\
zlib: Copyright (C) Jean-loup Gailly and Mark Adler, under the zlib licence, as SDL is.

Expat: Copyright (c) Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers.
libffi: Copyright (c) Anthony Green, Red Hat, Inc and others.
Both are under the MIT licence, whose terms are given in full for polib."""


class Notice(NamedTuple):
    name: str
    version: str
    licence: str
    text: str  # Empty only where a repackager has moved the licence file elsewhere.


def notices() -> list[Notice]:
    if getattr(sys, "frozen", False):
        return [Notice(*entry) for entry in json.loads(STORED.read_text(encoding="utf-8"))]
    return gather(bootloader=False)


def gather(bootloader: bool) -> list[Notice]:
    """PyInstaller's bootloader is part of an executable only."""
    pygame_ce, *others = (_of_package(name) for name in _PACKAGES if bootloader or name != "pyinstaller")
    sdl = Notice("SDL", ".".join(map(str, pygame.get_sdl_version())), "zlib", _SDL)
    return [_of_python(), pygame_ce, sdl, *others]


def _of_python() -> Notice:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))]
    return Notice(
        "Python", sys.version.split()[0], "PSF License", f"{_first_text(files)}\n\n{_WITHIN_PYTHON}".strip()
    )


def _of_package(distribution: str) -> Notice:
    name, licence, pattern = _PACKAGES[distribution]
    try:
        package = metadata.distribution(distribution)
    except metadata.PackageNotFoundError:
        return Notice(name, "", licence, "")
    files = [Path(file.locate()) for file in package.files or () if file.match(pattern)]
    return Notice(name, package.version, licence, _first_text(files))


def _first_text(files: list[Path]) -> str:
    texts = (file.read_text(encoding="utf-8-sig", errors="replace") for file in files if file.is_file())
    return next(texts, "").replace("\f", "").strip()
