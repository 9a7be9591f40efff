"""Playing a card at Cuarenta. Where there is a choice, the player picks on the table."""

import math
from functools import partial

import pygame

from game.cards import Card, Cards, in_order
from game.cuarenta.captures import Capture, captures
from game.cuarenta.moves import Play
from game.moves import Move
from scenes.art.theme import CREAM, GOLD, MINT, Colour
from scenes.games.cuarenta import words
from scenes.games.cuarenta.board import CuarentaBoard
from scenes.games.cuarenta.tabletop import TABLE
from scenes.system.language import _, pgettext
from scenes.table.board import hand
from scenes.table.handling import CHOSEN, HOVER, Handling
from scenes.table.sprite import Sprite
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.widgets import button
from scenes.words.cards import card_name

SQUARELY = 36  # Dropped this near a card's middle, a card was meant to take it, not to lie beside it.


def keys() -> list[tuple[str, str]]:
    return [("1 – 5", _("Play that card")), ("D", _("Confirm the play")), ("E", _("See the ending"))]


class CuarentaHandling(Handling[CuarentaBoard]):
    """A card is played by a click or a drag. Where a slip is likely or final, a click only chooses it."""

    picked: Cards = ()  # Table cards, for the chosen card to take.
    ready = False  # The play is whole, and waits to be confirmed.

    def cancel(self) -> bool:
        self.picked, self.ready = (), False
        return super().cancel()

    @property
    def _by_hand(self) -> bool:
        return self.board.view.options.runs == "by_hand"

    @property
    def previewing(self) -> bool:
        return self.shell.settings.previews and not self.board.for_experts

    @property
    def _confirming(self) -> bool:
        setting = self.shell.settings.confirm_plays
        if setting == "auto":
            return self.shell.controls.by_touch or len(self.sight.people) > 1
        return setting == "always"

    def _captures(self, card: Card, picked: Cards = ()) -> list[Capture]:
        """Those that what has been picked still allows."""
        view = self.board.view
        low = {each for each in picked if each.rank <= card.rank}
        return [each for each in captures(card, view.table, view.options.sums) if low <= set(each.base)]

    def _choose(self, sprite: Sprite, picked: Cards = (), dropped: bool = False) -> None:
        """Plays the card if there is no more to decide, and otherwise waits for the table to be picked."""
        assert sprite.card
        card, possible = sprite.card, self._captures(sprite.card, picked)
        if not self.sight.viewers_turn or (picked and not possible):
            self.referee.attempt(Play(card, in_order(picked)))
        elif len(possible) > 1:
            self._wait(sprite, picked, {card for each in possible for card in each.base})
        elif possible and self._by_hand and len(possible[0].base) < len(self.board.view.table):
            self.chosen, self.picked = sprite, in_order({*picked, *possible[0].base})
            self.shell.controls.focus = "done"
        else:
            taken = possible[0].cards if possible else ()
            if self._confirming and not dropped:
                self.chosen, self.picked, self.ready = sprite, taken, True
                self.shell.controls.focus = "done"
            else:
                self.referee.attempt(Play(card, taken))

    def _wait(self, sprite: Sprite, picked: Cards, next_picks: set[Card]) -> None:
        """The focus goes on to a card that can be picked. At the expert's table it gives none away."""
        unpicked = [each for each in self.stage.zones[TABLE] if each.card not in picked]
        offered = [each for each in unpicked if each.card in next_picks or self.board.for_experts]
        self.shell.controls.focus = min(offered, key=lambda each: each.rest.x).key
        self.chosen, self.picked, self.ready = sprite, picked, False

    def _press(self, sprite: Sprite) -> None:
        if sprite is not self.chosen:
            self.cancel()
            self._choose(sprite)
        elif self.ready:
            self._done()
        else:
            self.cancel()

    def _drop(self, sprite: Sprite, target: Control | None) -> None:
        if target is None or sprite.card is None:
            return
        self.referee.director.finish()  # Until then the table may not yet show another's play.
        self.cancel()
        onto = next((each for each in self.stage.zones[TABLE] if each.key == target.key), None)
        possible = self._captures(sprite.card)
        if onto is None or onto.card is None or any(onto.card in each.run for each in possible):
            self._choose(sprite, dropped=True)
        elif any(onto.card in each.base for each in possible):
            self._choose(sprite, (onto.card,), dropped=True)
        elif math.dist(sprite.pose[:2], onto.rest[:2]) < SQUARELY:
            self.referee.attempt(Play(sprite.card, (onto.card,)))
        else:
            self._choose(sprite, dropped=True)

    def _pick(self, card: Card) -> None:
        chosen = self.chosen
        if chosen is None or chosen.card is None:
            self.referee.refuse(_("First choose a card from your hand."))
        elif card in self.picked and self.ready:
            self._done()
        elif card in self.picked:
            self.picked = tuple(each for each in self.picked if each != card)
        elif self.ready and not self.picked:
            self.referee.attempt(Play(chosen.card, (card,)))  # It can take nothing, and the rule says why.
        elif card.rank > chosen.card.rank and self._by_hand:
            self.picked += (card,)
        elif card.rank > chosen.card.rank:
            self.referee.refuse(_("Pick the match or the sum: the run comes with it."))
        else:
            # A card of another capture changes the player's mind; one of none gets the rule.
            more = (*self.picked, card)
            self._choose(chosen, more if self._captures(chosen.card, more) else (card,))

    def _done(self) -> None:
        if self.chosen and self.chosen.card:
            self.referee.attempt(Play(self.chosen.card, in_order(self.picked)))

    def draw(self, ui: Canvas) -> None:
        cloth = self.board.places["cloth"]
        ui.controls.add(
            Control("cloth", "place", _("The table"), cloth, self.cancel, focusable=False, target=True)
        )
        for sprite in self.stage.zones[TABLE]:
            pick = partial(self._pick, sprite.card) if sprite.card else self.cancel
            self.card(ui, sprite, pick, target=True, focusable=self.chosen is not None)
        for place, sprite in enumerate(self.stage.zones[hand(self.sight.viewer)]):
            press, drop = partial(self._press, sprite), partial(self._drop, sprite)
            self.card(ui, sprite, press, drop, default=place == 0, shortcuts=(pygame.K_1 + place,))
        if self.chosen and self.chosen.card and (self.ready or self._by_hand):
            decided = self.ready or len(self._captures(self.chosen.card, self.picked)) == 1
            why_not = "" if decided else _("First pick on the table what your card takes.")
            more = {"shortcuts": (pygame.K_d,), "default": False, "why_not": why_not}
            name = card_name(self.chosen.card)
            label = pgettext("button", "Play the {card}", card=name) if self.ready else _("Done")
            button(ui, "done", self.board.places["done"], label, self._done, True, 16, **more)

    def highlight(self) -> str:
        mine = self.sight.viewers_turn and self.board.view.turn == self.sight.viewer
        on_table, pointed = self.pointed_in(TABLE), self.pointed_in(hand(self.sight.viewer))
        if pointed:
            pointed.lift = HOVER * 2
        if self.chosen and self.chosen.card:
            self.chosen.lift, self.chosen.glow = CHOSEN, GOLD
            return self.picking(self.chosen.card, on_table.card if on_table else None)
        pointed = self.stage.held or pointed
        if mine and pointed and pointed.card in self.board.view.hand and self.previewing:
            assert pointed.card
            pointed.glow = GOLD
            return self._preview(pointed.card, self._captures(pointed.card))
        if mine and self.shell.by_keys:
            return _("Your turn")
        if mine and self._confirming:
            return _("Your turn: choose a card, or drag it to the table")
        return _("Your turn: click a card, or drag it to the table") if mine else ""

    def picking(self, card: Card, pointed: Card | None) -> str:
        possible = self._captures(card, self.picked)
        if self.ready and self.previewing:
            return self._preview(card, possible)
        if self.ready:
            return _("Press the card again to play it, or choose another")
        if len(possible) == 1:
            self._glow(self.picked, GOLD)
            return _("Pick up the run card by card, if there is one. Then press Done")
        if self.board.for_experts:
            self._glow(self.picked, GOLD)
            return _("Pick on the table what the {card} takes", card=card_name(card))
        narrowed = [each for each in possible if pointed in each.base]
        self._glow([card for each in possible for card in each.base], CREAM, 0)
        self._glow(self.picked, GOLD)
        if len(narrowed) == 1 and self.previewing:
            return self._preview(card, narrowed)
        return _(
            "Pick on the table what the {card} takes: {ways}", card=card_name(card), ways=words.ways(possible)
        )

    def _preview(self, card: Card, possible: list[Capture]) -> str:
        if len(possible) > 1:
            self._glow([card for each in possible for card in each.base], CREAM)
        else:
            self._glow(words.taken_at_once(self.board.view, possible), GOLD)
        return words.foreseen(self.board.view, card, possible)

    def _glow(self, cards: Cards | list[Card], colour: Colour, lift: float = HOVER) -> None:
        for sprite in self.stage:
            if sprite.card in cards:
                sprite.glow, sprite.lift = colour, max(lift, sprite.lift)

    def prepare(self, move: Move) -> None:
        super().prepare(move)
        if isinstance(move, Play):
            self.shell.controls.focus = next(each.key for each in self.stage if each.card == move.card)

    def light(self, move: Move) -> None:
        if isinstance(move, Play) and not self.chosen:
            for sprite in self.stage.zones[TABLE]:
                sprite.glow, sprite.lift = None, 0
            self._glow((move.card, *move.taken), MINT)
