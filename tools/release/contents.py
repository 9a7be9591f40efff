"""What goes into an executable, beyond the modules that PyInstaller finds, and what stays out."""

import json
from pathlib import Path

from scenes.art.theme import FONT_FILES
from scenes.system import notices
from scenes.system.paths import ASSETS

# Imported somewhere in Python or pygame-ce, on paths that the game never takes.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_decimal", "sqlite3", "readline"),
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "multiprocessing", "asyncio", "http", "xmlrpc"),
    *("setuptools", "pkg_resources", "numpy", "OpenGL"),
]

# On Linux, an old copy of these would hide the newer one that the player's graphics driver needs, and a
# new copy would need a new glibc. Windows 10 and later have the C runtime built in.
_SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "ucrtbase.dll", "api-ms-win-")


def comes_with_the_system(library: str) -> bool:
    return Path(library).name.lower().startswith(_SYSTEM_LIBRARIES)


def data_files(work: Path) -> list[tuple[str, str]]:
    """Pairs of a file or folder and the folder that it goes to. All of assets/ goes, so none is forgotten."""
    stored = work / notices.STORED.name
    stored.write_text(json.dumps(notices.gather(bootloader=True)), encoding="utf-8")
    fonts = [(str(font), "/".join(font.parts[-3:-1])) for font in FONT_FILES.values()]
    return [(str(ASSETS), ASSETS.name), (str(stored), "."), *fonts]
