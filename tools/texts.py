"""`python -m tools.texts` prints what is wrong in the catalogues, and the entries that Spanish lacks."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from game.catalog import GAMES
from scenes.system.language import LOCALES
from scenes.table.course import texts_of
from scenes.words.agreement import TRAITS, cases

SCENES = Path(__file__).resolve().parents[1] / "scenes"


def template() -> Catalog:
    """Every text that is marked for translation, in the code and in the lessons."""
    found = Catalog()
    for source, _line, text, _comments, context in extract_from_dir(SCENES, keywords=DEFAULT_KEYWORDS):
        found.add(text, locations=[(source, None)], context=context)  # type: ignore[list-item]
    for game in GAMES:
        for text in texts_of(game):
            found.add(text, locations=[(f"lessons/{game}.toml", None)])  # type: ignore[list-item]
    return found


def messages(folder: Path) -> list[tuple[Message, Catalog]]:
    """Each with the file that it is in."""
    found = []
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
        found += [(message, catalog) for message in catalog if message.id]
    return found


def _key(message: Message) -> tuple[object, ...]:
    return message.context, message.id if isinstance(message.id, str) else tuple(message.id)


def _forms(text: object) -> list[str]:
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def _blanks(text: str) -> set[str]:
    return {name for _before, name, _form, _conversion in Formatter().parse(text) if name}


def disagreements(text: str) -> Iterator[str]:
    """What is wrong in the way that a text chooses its words for a person."""
    if re.search(r"(?<=\w)(os?/as?|os?\(as?\)|@s?)(?!\w)", text):
        yield "it says o/a: give the cases, and neutral words for the last"
    for _before, _name, form, _conversion in Formatter().parse(text):
        if not form or not re.search("[=|{]", form):
            continue
        *chosen, last = cases(form)
        if "{" in form:
            yield "a case holds a blank: write # for the name, and keep other blanks outside"
        if unknown := {trait for case in chosen for trait in case.traits} - set(TRAITS):
            yield f"no person has the trait {min(unknown)!r}"
        if last.traits:
            yield "its last case must suit anybody"
        if any(earlier.traits <= later.traits for earlier, later in combinations([*chosen, last], 2)):
            yield "a case is hidden by one before it"


def lacking(texts: Catalog, folder: Path) -> Catalog:
    translated = {_key(message) for message, _catalog in messages(folder)}
    missing = Catalog()
    for message in texts:
        if message.id and _key(message) not in translated:
            missing[message.id] = message
    return missing


def faults(texts: Catalog, folder: Path) -> Iterator[str]:
    """Of the entries that one locale has."""
    wanted, entries = {_key(message) for message in texts}, messages(folder)
    copies = Counter(_key(message) for message, _catalog in entries)
    for message, catalog in entries:
        problems = [str(error) for error in message.check(catalog)]
        if _key(message) not in wanted:
            problems.append("no text of the game reads so")
        if copies[_key(message)] > 1:
            problems.append("it is translated twice")
        if not all(_forms(message.string)):
            problems.append("its translation is empty")
        elif list(map(_blanks, _forms(message.id))) != list(map(_blanks, _forms(message.string))):
            problems.append("its blanks differ from the original's")
        problems += [problem for form in _forms(message.string) for problem in disagreements(form)]
        yield from (f"{folder.name}: {message.id!r}: {problem}" for problem in problems)


def main() -> int:
    texts = template()
    wrong = [fault for folder in sorted(LOCALES.iterdir()) for fault in faults(texts, folder)]
    for fault in wrong:
        print(f"# {fault}", flush=True)
    missing = lacking(texts, LOCALES / "es")
    write_po(sys.stdout.buffer, missing, width=0, omit_header=True)
    return 1 if wrong or len(missing) else 0


if __name__ == "__main__":
    sys.exit(main())
