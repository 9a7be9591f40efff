"""The wheel, built from a copy of the checkout and installed with no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from tools.release import ROOT

SHIPPED = ("game", "scenes", "assets")
NO_CACHES = shutil.ignore_patterns("__pycache__")


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name in (*SHIPPED, "tools"):
        shutil.copytree(ROOT / name, source / name, ignore=NO_CACHES)
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, source)
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", *offline, "--target", site, source], check=True
    )
    return site


def test_it_adds_only_the_name_sobremesa(site):
    assert {path.name for path in site.iterdir()} - {"bin"} == {
        "sobremesa",
        f"sobremesa-{__version__}.dist-info",
    }


def test_it_holds_every_module_and_asset_and_no_tools(site):
    assert {path.name for path in (site / "sobremesa").iterdir()} - {"__pycache__"} == {"main.py", *SHIPPED}
    for name in SHIPPED:
        assert files(site / "sobremesa" / name) == files(ROOT / name)


def test_its_command_works_from_a_folder_with_a_game_of_its_own(site, tmp_path):
    (tmp_path / "game.py").write_text("raise ImportError")
    command = [shutil.which("sobremesa", path=site / "bin"), "--version"]
    said = subprocess.check_output(
        command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, text=True
    )
    assert said.split()[-1] == __version__
