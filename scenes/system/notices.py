"""The notices of the software and fonts that Sobremesa is made with, read from their own packages.

An executable has no packages to read. Its build stores these, with the licences of the libraries it packs.
"""

import json
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import pygame

from scenes.system.paths import ASSETS

STORED = ASSETS.parent / "notices.json"


class Notice(NamedTuple):
    """One page of About."""

    name: str
    version: str
    licence: str
    text: str  # Empty only where a repackager has moved the licence file elsewhere.


class Package(NamedTuple):
    """A distribution, and the pattern that finds its licence among its files."""

    name: str
    distribution: str
    licence: str
    file: str = "LICENSE*"

    def notice(self) -> Notice:
        try:
            version = metadata.version(self.distribution)
        except metadata.PackageNotFoundError:
            version = ""
        return Notice(self.name, version, self.licence, installed_text(self.distribution, self.file))


# By the name that imports it.
PACKAGES = {
    "pygame": Package("pygame-ce", "pygame-ce", "LGPL 2.1 or later", "LGPL.txt"),
    "pytmx": Package("pytmx", "PyTMX", "LGPL 3 or later"),
    "polib": Package("polib", "polib", "MIT"),
    "openskill": Package("OpenSkill", "openskill", "MIT"),
    "accesskit": Package("AccessKit", "accesskit", "MIT or Apache 2.0", "LICENSE-MIT"),
    "font_source_sans_pro": Package("Source Sans Pro", "font-source-sans-pro", "SIL OFL 1.1"),
    "font_source_serif_pro": Package("Source Serif Pro", "font-source-serif-pro", "SIL OFL 1.1"),
}


def notices() -> list[Notice]:
    if getattr(sys, "frozen", False):
        return [Notice(*entry) for entry in json.loads(STORED.read_text(encoding="utf-8"))]
    return gather()


def gather() -> list[Notice]:
    pygame_ce, *others = (package.notice() for package in PACKAGES.values())
    sdl = Notice("SDL", ".".join(map(str, pygame.get_sdl_version())), "zlib", kept_text("sdl"))
    return [_of_python(), pygame_ce, sdl, *others]


def installed_text(distribution: str, pattern: str) -> str:
    """Empty if the distribution, or that file in it, is missing."""
    try:
        files = metadata.files(distribution) or []
    except metadata.PackageNotFoundError:
        return ""
    return _first_text(Path(file.locate()) for file in files if file.match(pattern))


def kept_text(name: str) -> str:
    """One of the few licences that must be reproduced and that no installed package carries."""
    return _first_text([ASSETS / "licences" / f"{name}.txt"])


def _of_python() -> Notice:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = (file for folder in folders for file in sorted(folder.glob("LICENSE*.txt")))
    return Notice("Python", sys.version.split()[0], "PSF License", _first_text(files))


def _first_text(files: Iterable[Path]) -> str:
    texts = (file.read_text(encoding="utf-8-sig", errors="replace") for file in files if file.is_file())
    return next(texts, "").replace("\f", "").strip()
