"""What goes into an executable, beyond the modules that PyInstaller finds, and what stays out."""

from importlib import metadata
from pathlib import PureWindowsPath

from scenes.art.theme import FONT_FILES
from scenes.system.paths import ASSETS

Entry = tuple[str, str, str]  # As PyInstaller lists what it packs: the name inside, the source and the kind.

# Imported somewhere in Python or pygame-ce, on paths that the game never takes.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_decimal", "_uuid", "readline"),
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "multiprocessing", "asyncio", "http", "xmlrpc"),
    *("setuptools", "pkg_resources", "typing_extensions", "numpy", "babel", "PIL", "OpenGL"),
    *("pygame.freetype", "pygame.ftfont", "pygame._freetype", "pygame.midi", "pygame.pypm"),
]

# On Linux, an old copy of these would hide the newer one that the player's graphics driver needs, and a
# new copy would need a new glibc. Windows 10 and later have the C runtime built in.
_FROM_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so", "ucrtbase.dll", "api-ms-win-")

# pygame-ce's hook adds its default font, and on Windows the libraries of modules that are left out.
_UNUSED_FILES = ("freesansbold.ttf", "portmidi.dll", "freetype.dll")


def needed(entries: list[Entry]) -> list[Entry]:
    unwanted = _FROM_THE_SYSTEM + _UNUSED_FILES
    return [entry for entry in entries if not PureWindowsPath(entry[0]).name.lower().startswith(unwanted)]


def hidden_modules() -> list[str]:
    """openskill is compiled, and imports from C a module that has a hash for a name."""
    files = metadata.files("openskill") or []
    return [file.name.partition(".")[0] for file in files if "__mypyc." in file.name]


def data_files() -> list[tuple[str, str]]:
    """Pairs of a file or folder and the folder that it goes to. All of assets/ goes, so none is forgotten."""
    fonts = [(str(font), "/".join(font.parts[-3:-1])) for font in FONT_FILES.values()]
    return [(str(ASSETS), ASSETS.name), *fonts]
