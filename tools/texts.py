"""Finds the texts that need translating. `python -m tools.texts` prints those that Spanish lacks."""

import ast
import json
from pathlib import Path

from game.catalog import GAMES
from scenes.lessons.steps import course_of
from scenes.system.language import catalogue

SCENES = Path(__file__).resolve().parents[1] / "scenes"
_TEXT_ARGUMENTS = {"_": slice(0, 1), "later": slice(0, 1), "counted": slice(1, 3)}


def marked_texts() -> dict[str, Path]:
    """Each with the first file that has it."""
    texts: dict[str, Path] = {}
    for path in sorted(SCENES.rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            for argument in call.args[_TEXT_ARGUMENTS.get(getattr(call.func, "id", ""), slice(0))]:
                if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                    texts.setdefault(argument.value, path.relative_to(SCENES))
    for game in GAMES:
        for text in (text for step in course_of(game).steps for text in step.texts):
            texts.setdefault(text, Path("lessons", f"{game}.toml"))
    return texts


if __name__ == "__main__":
    for text, source in marked_texts().items():
        if not catalogue("es").get(text):
            print(f'#: {source.as_posix()}\nmsgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n')
