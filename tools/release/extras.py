"""What tells each system about the executable, and the checksums that tell a player."""

import hashlib
import re
from pathlib import Path

from game import __version__
from tools.release import NAME, icons

CHECKSUMS = "SHA256SUMS"

DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Comment=Cuarenta and Carioca, two South American card games
Comment[es]=Cuarenta y Carioca, dos juegos de cartas sudamericanos
Exec={NAME} %f
Icon={NAME}
Terminal=false
Categories=Game;CardGame;
StartupWMClass={NAME}
"""

INFO_PLIST = {
    "NSHighResolutionCapable": True,
    "LSApplicationCategoryType": "public.app-category.card-games",
    # A record is JSON. "Alternate" offers the game under Open With and takes it on the Dock's icon, but
    # leaves a double click to the player's editor. SDL passes the file on as if it had been dropped.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "JSON",
            "CFBundleTypeRole": "Viewer",
            "LSItemContentTypes": ["public.json"],
            "LSHandlerRank": "Alternate",
        }
    ],
}


def write_desktop_entry(folder: Path) -> None:
    (folder / f"{NAME}.desktop").write_text(DESKTOP_ENTRY, encoding="utf-8")
    (folder / f"{NAME}.png").write_bytes(icons.png(256))


def version_details() -> object:
    """What Windows shows under Properties. PyInstaller's module for it imports on Windows only."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = dict.fromkeys(("ProductName", "FileDescription", "InternalName"), NAME)
    texts |= {"OriginalFilename": f"{NAME}.exe", "ProductVersion": __version__, "FileVersion": __version__}
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    translation = info.VarStruct("Translation", [0x0409, 0x04B0])
    details = [info.StringFileInfo([english_in_unicode]), info.VarFileInfo([translation])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), details)


def write_checksums(folder: Path) -> None:
    """Of every file in it, as `sha256sum --check` reads them."""
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file.name != CHECKSUMS)
    sums = ((hashlib.sha256(file.read_bytes()).hexdigest(), file.relative_to(folder)) for file in files)
    text = "".join(f"{digest}  {name.as_posix()}\n" for digest, name in sums)
    (folder / CHECKSUMS).write_text(text, encoding="utf-8", newline="\n")
