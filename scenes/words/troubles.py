"""What went wrong with a file, or with the program."""

import errno
from pathlib import Path

from game.record import BadRecord
from scenes.system.language import N_, _
from scenes.ui.text import printable

_BAD_RECORD = {
    "too_large": N_("It is larger than 2 MB."),
    "too_long": N_("It has more than 100,000 moves."),
    "too_deep": N_("Its data is nested far too deep."),
    "empty": N_("It is empty."),
    "cut_short": N_("It is cut short: its end is missing."),
    "foreign": N_("It is not a Sobremesa file."),
    "newer": N_("It needs a newer version of Sobremesa (format {place})."),
    "damaged": N_("It is damaged at “{place}”."),
    "bad_move": N_("Its move number {place} is against the rules."),
}


def cause(error: OSError | BadRecord) -> str:
    if isinstance(error, BadRecord):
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
    return _("The system says: {reason}.", reason=printable(str(error.strerror)))


def unreadable(path: Path, error: OSError | BadRecord) -> tuple[str, str]:
    message = _("{cause} The file has been left as it was.", cause=cause(error))
    if isinstance(error, FileNotFoundError):
        message = cause(error)
    return _("This match cannot be opened"), f"{printable(path.name)[-120:]}\n{message}"


def settings_unreadable(error: OSError | BadRecord) -> str:
    return _("The settings file cannot be read, so the usual settings apply. {cause}", cause=cause(error))


def cannot_store(error: OSError, folder: Path) -> str:
    place = printable(str(folder))[-120:]
    return _(
        "Nothing can be saved in {folder}. {cause} You can go on playing.", folder=place, cause=cause(error)
    )


def fault(report: Path | None) -> tuple[str, str]:
    message = _("Sorry, Sobremesa ran into a fault. Your match is saved up to its last move.")
    if report:
        message += "\n" + _("There is a report in {path}", path=printable(str(report)))
    return _("Something went wrong"), message
