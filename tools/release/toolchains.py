"""The Pythons that can run PyInstaller: this one, one for old Linuxes, and Windows' own under Wine."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.release import BUILD, DIST, NAME, ROOT
from tools.run import requirements

PYTHON = "3.11"  # Python 3.12 crashes Wine 8.
PATIENCE = 600  # Seconds. A program that fails under Wine may wait for ever behind a dialog.
Command = Sequence[str | Path]


def need(**packages: str) -> None:
    """Each program, with where to get it."""
    for program, source in packages.items():
        if not shutil.which(program):
            sys.exit(f"This build needs the program {program}, from {source}.")


def build_native() -> Path:
    _run([sys.executable, *_pyinstaller("native")])
    return executable(sys.platform)


def build_portable() -> Path:
    """An executable needs as new a glibc as its Python does, and conda-forge's needs a very old one."""
    python = _conda_python("portable") / "bin" / "python"
    _run([python, "-m", "pip", "install", "-q", "--root-user-action=ignore", *requirements(2)])
    _run([python, *_pyinstaller("portable")])
    return executable("linux")


def build_windows() -> Path:
    need(wine="the package wine")
    home = _conda_python("windows", "--platform", "win-64")
    # micromamba lays pure packages out as for Linux, and Wine would mistake their lib for Lib.
    shutil.rmtree(home / "lib", ignore_errors=True)
    packages = home / "Lib" / "site-packages"
    shutil.rmtree(packages, ignore_errors=True)
    wheels = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:", "--no-deps"]
    pip = [sys.executable, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-compile"]
    _run([*pip, "--target", packages, *wheels, *windows_requirements()])
    libraries = f"Z:{home / 'Library' / 'bin'}".replace("/", "\\")
    wine(home.parent / "wine", [home / "python.exe", *_pyinstaller("windows")], ROOT, WINEPATH=libraries)
    return executable("win32")


def executable(platform: str) -> Path:
    return DIST / {"win32": f"{NAME}.exe", "darwin": f"{NAME}.app/Contents/MacOS/{NAME}"}.get(platform, NAME)


def windows_requirements() -> list[str]:
    """pip judges markers by the system that it runs on, whatever --platform says."""
    lines = (line.partition(";") for line in requirements(2))
    return [pin for pin, _, marker in lines if not marker or "win32" in marker]


def wine(prefix: Path, command: Command, folder: Path, **variables: str) -> None:
    """Run a Windows program in that prefix, which is made if need be."""
    quiet = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d"}
    environment = os.environ | quiet | variables | {"WINEPREFIX": str(prefix), "LC_ALL": "C.UTF-8"}
    steps: list[Command] = [] if prefix.exists() else [["wine", "winecfg", "-v", "win10"]]
    for step in [*steps, ["wine", *command]]:
        # Python under Wine cannot start with a file for its input or output: it must have pipes.
        done = subprocess.run(
            step, cwd=folder, env=environment, input=b"", capture_output=True, timeout=PATIENCE
        )
        print((done.stdout + done.stderr).decode(errors="replace"), end="", flush=True)
        done.check_returncode()


def _conda_python(name: str, *options: str) -> Path:
    home = BUILD / name / "python"
    if not any(home.glob("conda-meta/python-*.json")):
        need(micromamba="conda-forge")
        _run(
            [
                "micromamba",
                "create",
                "-qy",
                "-p",
                home,
                "-c",
                "conda-forge",
                *options,
                f"python={PYTHON}",
                "pip",
            ]
        )
    return home


def _pyinstaller(name: str) -> list[str]:
    """Each toolchain has a work folder of its own."""
    work = (BUILD / name / "work").relative_to(ROOT).as_posix()
    return [
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level",
        "WARN",
        "--workpath",
        work,
        "build.spec",
    ]


def _run(command: Command) -> None:
    subprocess.run(command, cwd=ROOT, check=True)
