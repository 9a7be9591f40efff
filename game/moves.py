"""What moves of both games share."""

from dataclasses import dataclass

from game.cards import Cards, read_cards


class IllegalMove(ValueError):
    """A refused move. `code` is stable, and names the rule that refuses it."""

    def __init__(self, code: str, message: str = "") -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1] or self.code.replace("_", " "))


@dataclass(frozen=True, slots=True)
class Move:
    """Something that a player does. `str(move)` is its text, and reads back as the same move."""


@dataclass(frozen=True, slots=True)
class Deal(Move):
    """Start the next hand, chica or round."""

    def __str__(self) -> str:
        return "deal"


DEAL = Deal()


def unreadable(text: str) -> IllegalMove:
    return IllegalMove("unreadable", f"{text[:60]!r} is not a move of this game")


def cards_of_move(text: str) -> Cards:
    try:
        return read_cards(text)
    except ValueError as error:
        raise IllegalMove("unreadable", str(error)) from None
