"""Making the executables. docs/building.md says how."""

from pathlib import Path

NAME = "Sobremesa"
ROOT = Path(__file__).resolve().parents[2]
BUILD, DIST = ROOT / "build", ROOT / "dist"
