"""The notices for exactly what a build has packed. If anything there has none, the build stops."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from scenes.system import notices
from scenes.system.notices import Notice, Package
from tools.release import libraries
from tools.release.contents import Entry, hidden_modules
from tools.release.libraries import Library

_BOOTLOADER = Package(
    "PyInstaller bootloader", "pyinstaller", "GPL 2 or later, with an exception", "COPYING*"
)

# Our own, PyInstaller's, and Python's record of how it was built.
_OTHER_MODULES = r"game|scenes|_pyi_rth_utils|_sysconfigdata_.*"
_FONTS = r"source(sans|serif)pro"

# On Windows and macOS each of these modules has a library compiled in, which Python's licence does not cover.
_HIDE_A_LIBRARY = {"_bz2", "_lzma", "_zstd", "_decimal"}


def store(packed: Sequence[Entry], folder: Path) -> Entry:
    """Write the file that About reads in an executable."""
    file = folder / notices.STORED.name
    file.write_text(json.dumps(notices_for(packed)), encoding="utf-8")
    return file.name, str(file), "DATA"


def notices_for(packed: Sequence[Entry]) -> list[Notice]:
    modules = {_top_module(name) for name, _, kind in packed if kind.startswith(("PYMODULE", "EXTENSION"))}
    files = {name: _short_name(name) for name, _, kind in packed if kind == "BINARY" or _is_font(name)}
    pages = [*notices.gather(), _BOOTLOADER.notice()]
    inside = [library for library in libraries.known() if library.is_in({*modules, *files.values()})]

    lacking = [module for module in modules if not _is_covered(module)]
    lacking += [file for file, name in files.items() if not _has_notice(name, inside)]
    lacking += [page.name for page in pages if not page.text]
    lacking += [library.name for library in inside if not library.licence]
    if lacking:
        sys.exit(
            f"The executable would hold these without their licences: {', '.join(sorted(lacking))}.\n"
            'See "Licences" in docs/building.md.'
        )
    return [_with(page, [library for library in inside if library.page == page.name]) for page in pages]


def _top_module(name: str) -> str:
    """Of a dotted name, or of the path of an extension."""
    return re.split(r"[./\\]", name.rpartition("lib-dynload/")[2])[0]


def _short_name(file: str) -> str:
    """The same on every system: `flac` for libFLAC-e7027ec5.so.14, libFLAC.14.dylib and FLAC.dll."""
    return re.split(r"[-.]", PureWindowsPath(file).name.lower().removeprefix("lib"))[0]


def _is_font(file: str) -> bool:
    return file.lower().endswith((".ttf", ".otf", ".ttc"))


def _is_covered(module: str) -> bool:
    standard = sys.stdlib_module_names - _HIDE_A_LIBRARY
    if module in hidden_modules():  # They are parts of a package that has its notice.
        return True
    return module in standard or module in notices.PACKAGES or bool(re.fullmatch(_OTHER_MODULES, module))


def _has_notice(name: str, inside: list[Library]) -> bool:
    return any(library.is_in({name}) for library in inside) or bool(re.fullmatch(_FONTS, name))


def _with(page: Notice, inside: list[Library]) -> Notice:
    """Their names go first, so that a reader knows what is further down."""
    if not inside:
        return page
    names = " · ".join([page.name, *(library.name for library in inside)])
    texts = [page.text, *(f"— {library.name} —\n\n{library.notice}" for library in inside)]
    return page._replace(text=f"{names}\n\n" + "\n\n\n".join(texts))
