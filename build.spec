# What PyInstaller makes on each system: see docs/building.md.
# ruff: noqa: F821  (PyInstaller supplies Analysis, EXE, SPECPATH and the other capitalised names.)
import os
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game import __version__
from tools.release import NAME, ROOT, contents, extras, icons, licences

work, dist = Path(workpath), Path(DISTPATH)

found = Analysis(
    [str(ROOT / "main.py")],
    datas=contents.data_files(),
    hiddenimports=contents.hidden_modules(),
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.needed(found.binaries), contents.needed(found.datas)
datas.append(licences.store([*found.pure, *binaries, *datas], work))
program = PYZ(found.pure), found.scripts
plain = {"name": NAME, "upx": False}  # Antivirus programs take packed executables for malware.

if sys.platform == "darwin":
    # An app is a folder already: as one file it would only unpack itself at every launch.
    executable = EXE(*program, exclude_binaries=True, console=False, **plain)
    folder = COLLECT(executable, binaries, datas, name=f"{NAME}-parts", upx=False)
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(icons.write_icns(work / "icon.icns")),
        bundle_identifier="org.sobremesa.Sobremesa",
        version=__version__,
        info_plist=extras.INFO_PLIST,
    )
    shutil.rmtree(folder.name)
elif sys.platform == "win32":
    icon = str(icons.write_ico(work / "icon.ico"))
    EXE(*program, binaries, datas, console=False, icon=icon, version=extras.version_details(), **plain)
else:
    EXE(*program, binaries, datas, strip=True, **plain)
    extras.write_desktop_entry(dist)

extras.write_checksums(dist)
