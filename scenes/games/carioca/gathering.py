"""Carioca's tray in a lesson: it takes only the opening that is being taught."""

from collections.abc import Sequence

from game.cards import Cards
from game.carioca.moves import Open
from game.moves import Move
from scenes.games.carioca.arranging import Arranger
from scenes.table.course import Gathering
from scenes.table.sprite import Sprite


class TrayGathering(Gathering):
    """Keeps the tray to the lesson's opening."""

    def __init__(self, arranger: Arranger, opening: tuple[Cards, ...]) -> None:
        self.arranger, self.opening = arranger, opening

    def needed(self, moves: Sequence[Move]) -> Cards:
        return tuple(card for move in moves if isinstance(move, Open) for meld in move.melds for card in meld)

    def lacking(self, cards: Cards) -> list[Sprite]:
        return [each for each in self.arranger.stage.zones[self.arranger.hand] if each.card in cards]

    def tidy(self) -> bool:
        tray = self.arranger.board.holding.tray
        kept = tuple(
            tuple(card for card in draft if card in meld)
            for draft, meld in zip(tray, self.opening, strict=True)
        )
        if kept != tray:
            self.arranger.fill(kept)
        return kept != tray

    def put(self, cards: Cards) -> None:
        there = {card for draft in self.arranger.board.holding.tray for card in draft} | set(cards)
        self.arranger.fill([tuple(card for card in meld if card in there) for meld in self.opening])
