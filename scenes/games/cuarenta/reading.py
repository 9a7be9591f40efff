"""Cuarenta's table in words. The expert's table tells no more than it shows."""

from collections.abc import Sequence

from game.cards import Card
from game.cuarenta.captures import captures
from game.cuarenta.events import Award, Played
from game.cuarenta.scoring import GOAL
from game.cuarenta.view import View
from game.events import NOBODY, Dealt, Event, Shuffled
from scenes.games.cuarenta import expert, words
from scenes.games.cuarenta.handling import CuarentaHandling
from scenes.games.cuarenta.tabletop import TABLE
from scenes.system.language import _, ngettext
from scenes.table.reading import Reading
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.ui.controls import Control
from scenes.words.cards import card_name, card_names
from scenes.words.lists import all_of


class CuarentaReading(Reading[View, CuarentaHandling]):
    """The cards on the table, the two sides' points, and what each card would take."""

    @property
    def _unaided(self) -> bool:
        return self.handling.board.for_experts and self.view.phase == "play"

    def _sides(self) -> list[int]:
        """The viewer's first."""
        return [1, 0] if self.sight.anchor % 2 else [0, 1]

    def table(self) -> list[str]:
        view = self.view
        cards = sorted(view.table, key=expert.spots_of(view).__getitem__) if self._unaided else view.table
        lines = [_("On the table: {cards}", cards=card_names(cards)) if cards else _("The table is empty")]
        if view.last in view.table:
            assert view.last
            lines.append(_("Just played: {card}", card=card_name(view.last)))
        if rondas := [self.handling.board.name(seat) for seat, has in enumerate(view.announced) if has]:
            lines.append(_("Ronda: {names}", names=all_of(rondas)))
        return lines

    def score(self) -> list[str]:
        return list(map(self._score_of, self._sides()))

    def _score_of(self, side: int) -> str:
        view = self.view
        parts = [ngettext("{n} point", "{n} points", view.scores[side])]
        if view.options.length == "mesa":
            parts.append(ngettext("{n} chica", "{n} chicas", view.chicas[side]))
        if not self._unaided:
            parts.append(ngettext("{n} card taken", "{n} cards taken", len(view.piles[side])))
        parts.append(words.in_a_row(view.caidas_in_a_row[side]))
        return f"{words.side_names(self.sight.seats, side)}: {', '.join(filter(None, parts))}"

    def goal(self) -> list[str]:
        view, board = self.view, self.handling.board
        lines = [board.subtitle(), _("{name} deals", name=board.name(view.dealer))]
        if self.sight.viewer == NOBODY or view.winner is not None:
            return lines
        lacking = GOAL - view.scores[view.side]
        return [
            ngettext("You lack {n} point", "You lack {n} points", lacking),
            self._still_scoring(),
            *lines,
        ]

    def _still_scoring(self) -> str:
        return words.still_scoring(self.view.options, self.view.scores[self.view.side])

    def last_plays(self) -> Sequence[Event]:
        """A turn of the table."""
        events = self.sight.recent_events(len(self.sight.seats))
        start = max((place for place, each in enumerate(events) if isinstance(each, Shuffled)), default=0)
        return events[max(start, self.handling.board.withheld(events).stop) :]

    def news(self, events: Sequence[Event]) -> list[str]:
        player = next((each.seat for each in events if isinstance(each, Played)), None)
        lines = [self._briefly(event, player) for event in events]
        paid = {each.side for each in events if isinstance(each, Award) and each.points}
        if paid and self.view.phase == "play":
            ours, theirs = (self.view.scores[side] for side in self._sides())
            lines.append(_("{ours} to {theirs}", ours=ours, theirs=theirs))
            if self.view.side in paid:
                lines.append(self._still_scoring())
        if any(isinstance(event, Dealt) for event in events) and self.sight.viewer != NOBODY:
            lines += self.hand()
        return lines

    def _briefly(self, event: Event, player: int | None) -> str:
        """The viewer needs no name, and whoever has just played needs theirs only once."""
        match event:
            case Played(seat, card, base=()) if seat == self.sight.viewer:
                return _("You leave {card:the}", card=card_name(card))
            case Played(seat, base=base, run=run, overlooked=()) if seat == self.sight.viewer:
                return _("You take {cards}", cards=card_names(base + run))
            case Award(seat=seat, kind="caida" | "caida_en_ronda" | "limpia") if seat == player:
                return words.award_line(event)
        return self.sentence(event)

    def prompt(self) -> str:
        handling = self.handling
        if handling.chosen is None or handling.chosen.card is None:
            return _("Your turn")
        line = handling.picking(handling.chosen.card, None)
        if handling.picked and not handling.ready:
            return _("Picked: {cards}", cards=card_names(handling.picked)) + f"  ·  {line}"
        return line

    def label(self, control: Control, zone: Zone | None, sprite: Sprite | None) -> None:
        if control.key == "cloth":
            control.read = False
        elif zone == TABLE and sprite:
            control.group, control.value = _("The table"), sprite.card in self.handling.picked
            control.tip = _("just played") if sprite.card == self.view.last else ""
        elif sprite and sprite.card:
            control.group, control.tip = _("Your hand"), self._would_do(sprite.card)

    def _would_do(self, card: Card) -> str:
        view = self.view
        if not (self.handling.previewing and self.sight.viewers_turn and card in view.hand):
            return ""
        possible = captures(card, view.table, view.options.sums)
        return words.foreseen(view, card, possible) if possible else _("Takes nothing")
