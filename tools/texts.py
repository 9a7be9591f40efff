"""`python -m tools.texts` prints what is wrong in the catalogues, and the entries that Spanish lacks.

With `--draft` it first brings the regional catalogues up to date with the general one.
"""

import argparse
import ast
import io
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import polib
from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from game.catalog import GAMES
from scenes.system.language import LOCALES, REGIONS
from scenes.table.course import texts_of
from scenes.words.agreement import TRAITS, cases
from tools.regions import localised

SCENES = Path(__file__).resolve().parents[1] / "scenes"
_HEADER = r"""
msgid ""
msgstr ""
"Language: es_{}\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""


def marked(code: str) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    """Each text, with its context. Babel does not look inside f-strings, so it gets their blanks apart."""
    nodes = ast.walk(ast.parse(code)) if re.search(r"{.*(_|gettext)\(", code) else ()
    blanks = [ast.unparse(node.value) for node in nodes if isinstance(node, ast.FormattedValue)]
    for _line, text, _comments, context in extract("python", io.BytesIO("\n".join([code, *blanks]).encode())):
        yield text, context


def template() -> Catalog:
    """Every text that is marked for translation, in the code and in the lessons."""
    found = Catalog()
    for path in sorted(SCENES.rglob("*.py")):
        source = path.relative_to(SCENES).as_posix()
        for text, context in marked(path.read_text(encoding="utf-8")):
            found.add(text, locations=[(source, None)], context=context)  # type: ignore[list-item]
    for game in GAMES:
        for text in texts_of(game):
            found.add(text, locations=[(f"lessons/{game}.toml", None)])  # type: ignore[list-item]
    return found


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def messages(folder: Path) -> list[tuple[Message, Catalog]]:
    """Each with the file that it is in."""
    catalogs = map(_read, sorted(folder.glob("*.po")))
    return [(message, catalog) for catalog in catalogs for message in catalog if message.id]


def _key(message: Message) -> tuple[object, ...]:
    return message.context, message.id if isinstance(message.id, str) else tuple(message.id)


def forms(text: object) -> list[str]:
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
        if not all(forms(message.string)):
            problems.append("its translation is empty")
        elif list(map(_blanks, forms(message.id))) != list(map(_blanks, forms(message.string))):
            problems.append("its blanks differ from the original's")
        problems += [problem for form in forms(message.string) for problem in disagreements(form)]
        yield from (f"{folder.name}: {message.id!r}: {problem}" for problem in problems)


class Foreign(NamedTuple):
    """A text that would not sound local in a region."""

    file: str  # Of the general catalogue.
    message: Message  # What is said there now: the region's own entry, or else the general one.
    draft: list[str]


def foreign(texts: Catalog, region: str, locales: Path = LOCALES) -> Iterator[Foreign]:
    """A regional entry with a comment is passed: the comment says why it is right as it is."""
    own = {_key(message): message for message, _catalog in messages(locales / f"es_{region}")}
    sources = {_key(text): " ".join(source for source, _line in text.locations) for text in texts}
    for path in sorted((locales / "es").glob("*.po")):
        for general in filter(lambda message: message.id, _read(path)):
            said = own.get(_key(general), general)
            english, source = forms(general.id)[-1], sources.get(_key(general), "")
            draft = [localised(form, region, english, source) for form in forms(said.string)]
            if draft != forms(said.string) and not (said is not general and said.user_comments):
                yield Foreign(path.name, said, draft)


def write_drafts(texts: Catalog, region: str, locales: Path = LOCALES) -> list[Foreign]:
    """Adds the entries that a region lacks, and drops those of texts that are gone. No other is changed."""
    folder, wanted = locales / f"es_{region}", {_key(message) for message in texts}
    folder.mkdir(exist_ok=True)
    has = {_key(message) for message, _catalog in messages(folder)}
    drafts = [each for each in foreign(texts, region, locales) if _key(each.message) not in has]
    for name in {*(path.name for path in folder.glob("*.po")), *(each.file for each in drafts)}:
        path = folder / name
        file = polib.pofile(path if path.exists() else _HEADER.format(region), wrapwidth=0)
        file[:] = [entry for entry in file if _entry_key(entry) in wanted]
        file.extend(_entry(each.message, each.draft) for each in drafts if each.file == name)
        if file:
            path.write_text(str(file), encoding="utf-8", newline="\n")
        else:
            path.unlink()
    return drafts


def _entry_key(entry: polib.POEntry) -> tuple[object, ...]:
    return entry.msgctxt, (entry.msgid, entry.msgid_plural) if entry.msgid_plural else entry.msgid


def _entry(message: Message, translated: list[str]) -> polib.POEntry:
    if isinstance(message.id, str):
        return polib.POEntry(msgctxt=message.context, msgid=message.id, msgstr=translated[0])
    one, many = message.id
    return polib.POEntry(
        msgctxt=message.context, msgid=one, msgid_plural=many, msgstr_plural=dict(enumerate(translated))
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draft", action="store_true", help="write the regional entries that are lacking")
    drafting, texts = parser.parse_args().draft, template()
    for region in REGIONS if drafting else ():
        for each in write_drafts(texts, region):
            print(f"# es_{region}: drafted, to be read: {' | '.join(each.draft)!r}")
    wrong = [fault for folder in sorted(LOCALES.iterdir()) for fault in faults(texts, folder)]
    wrong += [
        f"es_{region}: {each.message.string!r} may need to be {each.draft[-1]!r} (--draft writes new entries)"
        for region in REGIONS
        for each in foreign(texts, region)
    ]
    for fault in wrong:
        print(f"# {fault}")
    sys.stdout.flush()
    missing = lacking(texts, LOCALES / "es")
    write_po(sys.stdout.buffer, missing, width=0, omit_header=True)
    return 1 if wrong or len(missing) else 0


if __name__ == "__main__":
    sys.exit(main())
