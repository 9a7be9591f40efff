"""The moves of a person's turn at Carioca: drawing, opening, adding and discarding."""

from functools import partial

from game.cards import JOKER
from game.carioca.melds import jokers_allowed
from game.carioca.moves import Discard, NewMeld, Open
from game.carioca.options import kinds_of
from game.carioca.rules import may_discard
from game.carioca.view import View
from game.moves import Move
from scenes.games.carioca.arranging import Arranger
from scenes.games.carioca.outlook import Way
from scenes.games.carioca.refusals import refusal
from scenes.shell.scene import Answer
from scenes.system.language import _
from scenes.table.board import STOCK
from scenes.table.handling import Referee
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.words.cards import card_name


class Turn:
    """Makes each move with the card that was touched, and notes how the others are left."""

    def __init__(self, arranger: Arranger, referee: Referee) -> None:
        self.arranger, self.referee = arranger, referee
        self.board, self.shell = arranger.board, arranger.board.shell
        self.hinted: tuple[View, Move] | None = None  # The latest hint, and where it was given.

    def in_phase(self, phase: str) -> bool:
        return self.board.sight.viewers_turn and self.board.view.phase == phase

    def why_wait(self) -> str:
        """Why no card can leave the hand yet. Nothing, if one can."""
        if self.in_phase("draw"):
            return refusal("draw_first")
        return "" if self.in_phase("play") else _("Wait for your turn.")

    def drawable(self, pile: Zone) -> Sprite | None:
        """The top card, if the turn may begin with it."""
        sprites = self.board.stage.zones[pile]
        allowed = self.in_phase("draw") and (pile == STOCK or self.board.view.may_take)
        return sprites[-1] if sprites and allowed else None

    def draw(self, move: Move) -> Sprite | None:
        """Gives the new card. The hand's order is noted first, so that the others keep theirs."""
        board = self.board
        if not self.referee.attempt(move, board.holding.as_note(board.view)) or not board.fresh:
            return None
        self.shell.controls.focus = board.fresh.key
        return board.fresh

    def lay_down(self) -> None:
        view, held = self.board.view, self.board.holding
        move = NewMeld(held.tray[0]) if view.opened[view.seat] else Open(held.tray)
        self.referee.attempt(move, held._replace(tray=()).as_note(view))

    def play(self, sprite: Sprite, move: Move) -> None:
        self.referee.attempt(move, self.arranger.note_without(sprite))

    def hinted_of(self, ways: list[Way]) -> Way | None:
        return next((way for way in ways if (self.board.view, way) == self.hinted), None)

    def discard(self, sprite: Sprite) -> None:
        """Asks first, if the card is too good to throw."""
        view, card = self.board.view, sprite.card
        assert card
        discard = partial(self.play, sprite, Discard(card))
        legal = self.in_phase("play") and may_discard(card, view.hand, view.contract, view.options)
        fits = self.board.outlook.ways(card)
        wild = card == JOKER and jokers_allowed(kinds_of(view.contract)[0], view.options.long_jokers)
        if legal and (fits or wild) and len(view.hand) > 1 and self.shell.settings.confirmations:
            why = (
                _("It can be added to a meld on the table.") if fits else _("A joker can stand for any card.")
            )
            answers = [Answer("keep", _("Keep it")), Answer("confirm", _("Discard"), discard)]
            self.shell.ask(_("Discard the {card}?", card=card_name(card)), why, answers)
        else:
            discard()
