"""What an executable must pass before it is handed out."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from PyInstaller.archive.readers import CArchiveReader

from tools.release import toolchains

LARGEST_MEGABYTES = 25
NEWEST_GLIBC = (2, 17)  # CentOS 7's. Ubuntu 22.04 has 2.35.


def download(executable: Path) -> Path:
    """What a player gets: the file itself, or on macOS the app around it."""
    return next(
        (folder for folder in executable.parents if folder.name == f"{executable.name}.app"), executable
    )


def megabytes(executable: Path) -> float:
    """An app is a folder, which travels as a zip."""
    whole = download(executable)
    with tempfile.TemporaryDirectory() as folder:
        if whole.is_dir():
            whole, app = Path(folder, "app.zip"), whole
            subprocess.run(["ditto", "-c", "-k", app, whole], check=True)
        return whole.stat().st_size / 10**6


def newest_glibc(binaries: Iterable[bytes]) -> tuple[int, ...]:
    versions = (found for binary in binaries for found in re.findall(rb"\0GLIBC_(\d[\d.]+)(?=\0)", binary))
    return max(tuple(map(int, version.split(b"."))) for version in versions)


def glibc_needed(executable: Path) -> tuple[int, ...]:
    """By its launcher and by every library packed inside it."""
    archive = CArchiveReader(str(executable))
    return newest_glibc([executable.read_bytes(), *map(archive.extract, archive.toc)])


def self_test(executable: Path) -> None:
    """Far from the checkout, under an awkward name and with no environment, nothing can stand in for
    a file that was left out."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder, whole = Path(scratch, "mi año"), download(executable)
        folder.mkdir()
        if whole.is_dir():
            shutil.copytree(whole, folder / whole.name, symlinks=True)
        else:
            shutil.copy(whole, folder)
        command = [str(folder / executable.relative_to(whole.parent)), "--self-test"]
        if executable.suffix == ".exe" and os.name != "nt":
            toolchains.wine(Path(scratch, "wine"), command, folder)
        else:
            # No program starts on Windows without these.
            bare = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if os.name == "nt"}
            subprocess.run(command, cwd=folder, env=bare, check=True, timeout=toolchains.PATIENCE)


def check(executable: Path, portable: bool) -> None:
    size = megabytes(executable)
    print(f"Size: {size:.1f} MB", flush=True)
    if size > LARGEST_MEGABYTES:
        sys.exit(f"It must be at most {LARGEST_MEGABYTES} MB.")
    if executable == toolchains.executable("linux"):
        glibc = glibc_needed(executable)
        print("Needs glibc {}.{}".format(*glibc), flush=True)
        if portable and glibc > NEWEST_GLIBC:
            sys.exit("It must run on glibc {}.{}.".format(*NEWEST_GLIBC))
    self_test(executable)
    print("Self-test: passed")
