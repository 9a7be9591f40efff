"""What went wrong with a file, or with the program."""

import errno
import json
from collections.abc import Sequence
from pathlib import Path

from game.data import BadValue
from game.record import BadRecord
from scenes.system.language import N_, _, ngettext
from scenes.ui.text import printable
from scenes.words.lists import any_of

_BAD_RECORD = {
    "too_large": N_("It is larger than 2 MB."),
    "too_long": N_("It has more than 100,000 moves."),
    "too_deep": N_("Its data is nested far too deep."),
    "empty": N_("It is empty."),
    "cut_short": N_("It is cut short: its end is missing."),
    "foreign": N_("It is not a Sobremesa file."),
    "newer": N_("It needs a newer version of Sobremesa (format {place})."),
    "damaged": N_("It is damaged at “{place}”."),
}
_BAD_VALUE = {
    "syntax": N_("At line {line}, column {column}, a comma or some other sign is missing or misplaced."),
    "huge_number": N_("One of its numbers has thousands of digits."),
    "missing": N_("{place} is missing."),
    "unknown_key": N_("{place} is not a house rule of this game."),
    "not_text": N_("{place} must be text, in quotation marks."),
    "not_number": N_("{place} must be a whole number."),
    "not_flag": N_("{place} must be true or false."),
    "not_list": N_("{place} must be a list, in square brackets."),
    "not_object": N_("{place} must be a set of keys, in braces."),
    "not_cards": N_("{place} must be cards, written like 7H or 10S."),
    "not_a_choice": N_("{place} must be {choices}."),
    "out_of_range": N_("{place} must be from {low} to {high}."),
    "wrong_length": N_("{place} must have {length} entries."),
    "players": N_("This game is for {choices} players."),
    "extra_card": N_("Its position has one {card} more than the deck has."),
    "impossible": N_("{place} holds something that the rules do not allow."),
    "refused": N_("Its move number {number}, “{move}”, is against the rules."),
}


def _either(choices: Sequence[object]) -> str:
    """As they would be typed in the file."""
    return any_of(each if isinstance(each, str) else json.dumps(each) for each in choices)


def _place(path: Sequence[str | int]) -> str:
    """From the inside out: “level” in entry 2 of “seats”."""
    place, entry = "", None
    for step in reversed([step for step in path if step != "option"] or path):
        if isinstance(step, int):
            entry = entry or step
            continue
        key = _("“{key}”", key=printable(step[:30]))
        if entry:
            key, entry = _("entry {n} of {key}", n=entry, key=key), None
        place = _("{inner} in {outer}", inner=place, outer=key) if place else key
    return place[:1].upper() + place[1:]


def bad_value(fault: BadValue) -> str:
    facts = fault.facts | {"place": _place(fault.path)}
    if "choices" in facts:
        facts["choices"] = _either(facts["choices"])
    if "move" in facts:
        facts |= {"move": printable(facts["move"][:40]), "number": fault.path[-1]}
    return _(_BAD_VALUE.get(fault.cause, _BAD_VALUE["impossible"]), **facts)


def cause(error: OSError | BadRecord) -> str:
    if isinstance(error, BadRecord):
        if error.fault:
            return bad_value(error.fault)
        return _(_BAD_RECORD[error.code], place=printable(error.place[:30]))
    if isinstance(error, FileNotFoundError):
        return _("It does not exist.")
    if isinstance(error, IsADirectoryError):
        return _("It is not a file.")
    if isinstance(error, NotADirectoryError | FileExistsError):
        return _("A file is in the way of the folder.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return _("The system does not give permission.")
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("The disk is full.")
    if error.errno == errno.EIO:
        return _("The disk does not answer.")
    return _("The system says: {reason}.", reason=printable(str(error.strerror)))


def unreadable(path: Path, error: OSError | BadRecord) -> tuple[str, str]:
    message = _("{cause} The file has been left as it was.", cause=cause(error))
    if isinstance(error, FileNotFoundError):
        message = cause(error)
    return _("This match cannot be opened"), f"{printable(path.name)[-120:]}\n{message}"


def settings_unreadable(path: Path, error: OSError | BadRecord, kept_as: Path | None) -> str:
    told = _(
        "{file} cannot be read, so the usual settings apply. {cause}", file=path.name, cause=cause(error)
    )
    if kept_as:
        told += " " + _("It is kept as {file}.", file=kept_as.name)
    return told


def people_unreadable(path: Path, error: OSError | BadRecord, kept_as: Path | None) -> tuple[str, str]:
    told = [f"{path.name}\n{cause(error)}"]
    if kept_as:
        told.append(_("It is kept as {file}.", file=kept_as.name))
    told.append(_("No match is lost: everybody comes back under the names that they played with."))
    return _("The list of people cannot be read"), " ".join(told)


def cup_unreadable(
    path: Path, error: OSError | BadRecord, kept_as: Path | None, rebuilt: bool
) -> tuple[str, str]:
    told = [f"{printable(path.name)[-120:]}\n{cause(error)}"]
    if kept_as:
        told.append(_("It is kept as {file}.", file=printable(kept_as.name)[-120:]))
    told.append(_("The cup has been rebuilt from its matches.") if rebuilt else _("No match is lost."))
    return _("A cup's file cannot be read"), " ".join(told)


def bad_settings(path: Path, faults: Sequence[BadValue]) -> str:
    heading = ngettext(
        "One value in {file} is wrong, so the usual one applies.",
        "{n} values in {file} are wrong, so the usual ones apply.",
        len(faults),
        file=path.name,
    )
    return " ".join([heading, *map(bad_value, faults[:3])])


def not_saved(error: OSError | BadRecord) -> str:
    return _("Not saved. {cause}", cause=cause(error))


def cannot_store(error: OSError | BadRecord, folder: Path) -> str:
    if isinstance(error, BadRecord):
        return _("It no longer fits in a file. {cause}", cause=cause(error))
    return _(
        "Nothing can be saved in {folder}. {cause}", folder=printable(str(folder))[-120:], cause=cause(error)
    )


def at_stake(matches: int) -> str:
    if not matches:
        return _("Your changes to the settings, the people or a cup will be lost.")
    return ngettext(
        "The unsaved moves of one match will be lost.",
        "The unsaved moves of {n} matches will be lost.",
        matches,
    )


def fault(report: Path | None, saved: bool = True) -> tuple[str, str]:
    message = _("Sorry, Sobremesa ran into a fault.")
    if saved:
        message += " " + _("Your match is saved up to its last move.")
    if report:
        message += "\n" + _("There is a report in {path}", path=printable(str(report)))
    return _("Something went wrong"), message
