"""Carioca's table in words."""

from collections.abc import Sequence

from game.cards import JOKER, Card, Cards
from game.carioca.events import Added, Discarded, Drew, LaidDown, Rebuilt, Took, TurnedUp
from game.carioca.melds import Meld
from game.carioca.moves import Swap
from game.carioca.options import ESCALERA, LONG, kinds_of
from game.carioca.solver import can_open
from game.carioca.tray import arranged, gaps, progresses
from game.carioca.view import View, placings
from game.events import NOBODY, Event
from scenes.games.carioca import summaries, words
from scenes.games.carioca.handling import CariocaHandling
from scenes.games.carioca.holding import Holding, holding_of
from scenes.games.carioca.sentences import move_line
from scenes.system.language import _, ngettext
from scenes.table.reading import Reading
from scenes.table.sprite import Sprite
from scenes.table.stage import Zone
from scenes.ui.controls import Control
from scenes.words.agreement import Name
from scenes.words.aloud import ranks_aloud
from scenes.words.cards import card_name, card_names
from scenes.words.names import names_of

_LONGEST_TURN = 16  # Moves: a draw, every card laid down, and a discard.


def meld_in_words(meld: Meld) -> str:
    """As a player would say it: an escalera by its ends, and a trio by its rank."""
    kind, jokers = words.kind_name(meld.kind), meld.cards.count(JOKER)
    if meld.kind in LONG:
        return kind
    if meld.kind == ESCALERA:
        low, *_between, high = map(card_name, meld.meaning)
        line = _("{meld} from {low:the} {high:to_the}", meld=kind, low=low, high=high)
        meant = [card for card in meld.stand_ins if card]
        return _("{meld}, joker as {cards}", meld=line, cards=card_names(meant)) if meant else line
    line = _("{meld} of {rank}", meld=kind, rank=ranks_aloud(meld.cards[0]))
    return ngettext("{meld}, with a joker", "{meld}, with {n} jokers", jokers, meld=line) if jokers else line


class CariocaReading(Reading[View, CariocaHandling]):
    """The piles, each seat's melds, the contract, and where each card fits."""

    def _name(self, seat: int) -> Name:
        return self.handling.board.name(seat)

    @property
    def _holding(self) -> Holding:
        return holding_of(self.view, self.sight.note)

    def held(self) -> Cards:
        return self._holding.hand

    def shown_hands(self) -> list[str]:
        return [] if self.view.shown else super().shown_hands()  # The score sheet has those.

    def layout(self) -> list[str]:
        slots = enumerate(self.handling.board.slots, 1) if self.sight.viewer != NOBODY else ()
        return [
            _("Slot {n}: {cards}", n=number, cards=card_names(slot.cards))
            + f"  ·  {words.slot_label(slot.kind, slot.cards, slot.progress, slot.gaps)}"
            for number, slot in slots
            if slot.cards
        ]

    def table(self) -> list[str]:
        view = self.view
        piles = f"{self._discards()}  ·  {_('Stock: {n}', n=view.stock_size)}"
        return [piles, self._last_pass(), *map(self._seat, range(view.players))]

    def _last_pass(self) -> str:
        return _("When this stock runs out, the round ends") if self.view.last_pass else ""

    def _discards(self) -> str:
        pile = self.view.discard
        return _("Discards: {card}", card=card_name(pile[0])) if pile else _("No discards")

    def _seat(self, seat: int) -> str:
        view = self.view
        parts = [f"{self._name(seat)}, {ngettext('{n} card', '{n} cards', view.hand_sizes[seat])}"]
        parts += [meld_in_words(meld) for meld in view.melds if meld.seat == seat]
        if not view.opened[seat]:
            parts.append(_("Not opened yet"))
        if view.known[seat]:
            parts.append(_("Took {cards}", cards=card_names(view.known[seat])))
        return "  ·  ".join(parts)

    def score(self) -> list[str]:
        view = self.view
        seats = sorted(range(view.players), key=view.scores.__getitem__)
        scores = "; ".join(f"{self._name(seat)}, {view.scores[seat]}" for seat in seats)
        return [_("Points: {scores}", scores=scores)]

    def goal(self) -> list[str]:
        view = self.view
        lines = [summaries.progress(view), words.contract_name(view.contract)]
        if self.sight.viewer == NOBODY or not view.in_play:
            return lines
        if view.opened[view.seat]:
            fitting = self._fitting()
            fit = _("These fit a meld: {cards}", cards=card_names(fitting))
            return [*lines, _("You have opened"), fit if fitting else _("None of your cards fits a meld")]
        kinds, drafts = kinds_of(view.contract), arranged(view.hand, view.contract, view.options)
        for kind, cards, progress in zip(kinds, drafts, progresses(kinds, drafts, view.options), strict=True):
            label = words.slot_label(kind, cards, progress, gaps(kind, cards) if kind in LONG else [])
            lines.append(
                _("{meld}. You have {cards}", meld=label, cards=card_names(cards))
                if cards
                else _("{meld}: nothing yet", meld=label)
            )
        return lines

    def _fitting(self) -> list[Card]:
        return [card for card in dict.fromkeys(self.view.hand) if placings(self.view, card)]

    def last_plays(self) -> Sequence[Event]:
        """A turn of the table."""
        players = self.view.players
        events = self.sight.recent_events(players * _LONGEST_TURN)
        start = max((place for place, each in enumerate(events) if isinstance(each, TurnedUp)), default=0)
        turns = [place for place in range(start, len(events)) if isinstance(events[place], Drew | Took)]
        return events[turns[-players] if len(turns) >= players else start :]

    def news(self, events: Sequence[Event]) -> list[str]:
        view, lines = self.view, []
        for event in events:
            match event:
                case TurnedUp():
                    lines += self.hand() if self.sight.viewer != NOBODY else []
                    lines.append(self.sentence(event))
                case Drew(seat, card) if card and seat == self.sight.viewer:
                    lines.append(_("You draw {card:the}", card=card_name(card)))
                case Took(seat, card) if seat == self.sight.viewer:
                    lines.append(_("You pick up {card:the}", card=card_name(card)))
                case Discarded(seat, card) if seat == self.sight.viewer:
                    lines.append(_("You discard {card:the}", card=card_name(card)))
                case LaidDown(seat, melds=melds, opening=True):
                    laid = "; ".join(map(meld_in_words, melds))
                    lines.append(
                        _("{name:you=You open|# opens} with {cards}", name=self._name(seat), cards=laid)
                    )
                case Added(seat, card=card, swap=False) if seat == self.sight.viewer:
                    lines.append(_("You add {card:the}", card=card_name(card)))
                case Rebuilt():
                    lines += [self.sentence(event), self._last_pass()]
                case Discarded(seat) if view.hand_sizes[seat] == 1:
                    lines += [self.sentence(event), _("{name} has one card left!", name=self._name(seat))]
                case _:
                    lines.append(self.sentence(event))
        return lines

    def prompt(self) -> str:
        view, chosen = self.view, self.handling.chosen
        if view.phase == "draw":
            if view.may_take:
                return _("Your turn. D draws, T takes {card:the}", card=card_name(view.discard[0]))
            return _("Your turn. D draws")
        if ends := self.handling.gestures.ends:
            return words.which_end([end.way for end in ends])
        if chosen and chosen.card:
            return self._ways_for(chosen.card)
        if view.opened[view.seat]:
            if view.may_lay and (fitting := self._fitting()):
                return _("F adds a card that fits: {cards}", cards=card_names(fitting))
        elif all(slot.progress.complete for slot in self.handling.board.slots):
            return _("The contract is ready: O opens")
        elif can_open(view.hand, view.contract, view.options):
            return _("You can open! A arranges your cards")
        return _("X discards a card")

    def _ways_for(self, card: Card) -> str:
        ways = [_("Chosen: {card}", card=card_name(card))]
        melds = len({way.meld for way in placings(self.view, card)}) if self.view.may_lay else 0
        if melds > 1 and str(self.handling.shell.controls.focus).startswith("meld:"):
            return _(
                "{card:The} fits {n} melds: Tab goes from one to the next", card=card_name(card), n=melds
            )
        if melds:
            ways.append(_("F adds it"))
        if not self.view.opened[self.view.seat]:
            ways.append(_("A slot's number puts it in the tray"))
        return "  ·  ".join([*ways, _("X discards it")])

    def label(self, control: Control, zone: Zone | None, sprite: Sprite | None) -> None:
        view, (kind, _colon, number) = self.view, control.key.partition(":")
        if kind in ("hand", "ends") or (control.role == "place" and kind.startswith("add ")):
            control.read = False
        elif kind == "stock":
            control.label = _("Stock: {n}", n=view.stock_size)
            control.why_not = self._why_not_draw()
        elif kind == "discard":
            control.label, control.tip = self._discards(), self._fits(view.discard[0]) if view.discard else ""
        elif kind == "tray":
            control.group = _("Slot {n}", n=int(number) + 1)
        elif kind == "meld":
            meld = self.handling.board.view.melds[int(number)]
            control.label, control.tip = meld_in_words(meld), self._takes(int(number))
            control.group = _("{name:you=Your melds|Melds of #}", name=self._name(meld.seat))
        elif kind in ("rank", "suit"):
            control.group = _("Sort by")
        elif zone and zone.kind == "tray":
            control.group = _("Slot {n}", n=zone.number + 1)
        elif sprite and sprite.card:
            control.group, control.tip = _("Your hand"), self._fits(sprite.card)
            control.label = card_name(sprite.card)

    def _why_not_draw(self) -> str:
        if not self.sight.viewers_turn:
            return _("Wait for your turn.")
        return "" if self.view.phase == "draw" else _("You have drawn.")

    def _takes(self, meld: int) -> str:
        view, chosen = self.view, self.handling.chosen
        if not (chosen and chosen.card and view.may_lay):
            return ""
        return "  ·  ".join(move_line(way) for way in placings(view, chosen.card) if way.meld == meld)

    def _fits(self, card: Card) -> str:
        view = self.view
        if not (self.handling.shell.settings.previews and view.seat != NOBODY and view.opened[view.seat]):
            return ""
        ways = placings(view, card)
        if not ways:
            return ""
        owners = list(dict.fromkeys(view.melds[way.meld].seat for way in ways))
        names = self._name(owners[0]) if len(owners) == 1 else names_of(self.sight.seats, owners)
        if all(isinstance(way, Swap) for way in ways):
            return _("Takes the place of a joker of {names:you=yours|#}", names=names)
        return _("Fits a meld of {names:you=yours|#}", names=names)
