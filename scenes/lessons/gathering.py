"""Carioca's tray in a lesson: it takes only the opening that is being taught."""

from game.cards import Cards
from scenes.table.carioca.arranging import Arranger
from scenes.table.sprite import Sprite


class Gathering:
    def __init__(self, arranger: Arranger, opening: tuple[Cards, ...]) -> None:
        self.arranger, self.opening = arranger, opening

    def lacking(self, cards: Cards) -> list[Sprite]:
        """Those of them that are still in the hand."""
        return [each for each in self.arranger.stage.zones[self.arranger.hand] if each.card in cards]

    def tidy(self) -> bool:
        """Sends back to the hand what does not belong. True if there was any."""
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
