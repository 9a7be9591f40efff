"""A person's hands on Carioca's table: what is lifted and lit, and the parts that make the moves."""

from game.carioca.melds import likely_kind
from game.carioca.moves import DRAW, HIGH, TAKE, Add, Discard, NewMeld, Open, Swap
from game.carioca.options import kinds_of
from game.moves import Move
from scenes.art.theme import CREAM, GOLD, MINT
from scenes.games.carioca import words
from scenes.games.carioca.arranging import Arranger
from scenes.games.carioca.board import DISCARD, CariocaBoard, meld
from scenes.games.carioca.controls import TableControls
from scenes.games.carioca.gathering import TrayGathering
from scenes.games.carioca.gestures import Gestures
from scenes.games.carioca.turn import Turn
from scenes.system.language import _
from scenes.table.board import STOCK
from scenes.table.course import Course, Gathering
from scenes.table.handling import CHOSEN, HOVER, Handling, Referee
from scenes.table.sprite import Sprite
from scenes.ui.canvas import Canvas

HOVER_ON_PILE = 5


class CariocaHandling(Handling[CariocaBoard]):
    """Its controls call the gestures, which arrange the cards or make the turn's moves."""

    def __init__(self, board: CariocaBoard, referee: Referee) -> None:
        super().__init__(board, referee)
        self.arranger = Arranger(board)
        self.turn = Turn(self.arranger, referee)
        self.gestures = Gestures(self, self.turn)
        self.controls = TableControls(self.gestures)

    def gathering(self, course: Course) -> Gathering:
        return TrayGathering(self.arranger, course.tray)

    def cancel(self) -> bool:
        self.gestures.put_back()
        return super().cancel()

    def key(self, key: int, shift: bool) -> bool:
        return self.gestures.key(key, shift)

    def draw(self, ui: Canvas) -> None:
        if self.board.view.in_play:
            self.controls.declare(ui)

    def draw_over(self, ui: Canvas) -> None:
        if self.board.view.in_play:
            self.controls.declare_over(ui)

    def highlight(self) -> str:
        view, controls = self.board.view, self.shell.controls
        if not view.in_play:
            return ""
        for zone in (STOCK, DISCARD):
            if top := self.turn.drawable(zone):
                top.glow = CREAM
                if controls.pointed == zone.kind:
                    top.glow, top.lift, top.focused = GOLD, HOVER_ON_PILE, controls.by_keys
        pointed, active = self.pointed_in(self.arranger.hand), self.gestures.active()
        if pointed:
            pointed.lift = HOVER
        if self.chosen and self.arranger.holds(self.chosen):
            self.chosen.glow = GOLD
            self.chosen.lift = CHOSEN if self.chosen in self.stage.zones[self.arranger.hand] else 0
        for end in self.gestures.ends:
            if isinstance(end.way, Swap):
                for joker in self._joker_of(end.way):
                    joker.glow = GOLD
        carried = active is not pointed or active is self.chosen
        return self._prompt(active, carried) if self.sight.viewers_turn else ""

    def _prompt(self, active: Sprite | None, carried: bool) -> str:
        outlook, card = self.board.outlook, active.card if active else None
        aimed = next((way for way in outlook.ways(card) if str(way) == self.shell.controls.pointed), None)
        answer = words.placing(outlook.view, aimed) if aimed else ""
        if self.gestures.ends:
            question = words.which_end([end.way for end in self.gestures.ends])
            return "  ".join((question, answer or _("Choose an end")))
        complete = all(slot.progress.complete for slot in self.board.slots)
        return answer or words.prompt(outlook, card, carried, complete, self.shell.settings.previews)

    def _joker_of(self, swap: Swap) -> list[Sprite]:
        return [each for each in self.stage.zones[meld(swap.meld)] if each.rest.means == swap.card]

    def prepare(self, move: Move) -> None:
        super().prepare(move)
        self.turn.hinted = self.board.view, move
        if isinstance(move, Add | Swap | Discard):
            self.shell.controls.focus = self.arranger.find(move.card).key
        elif move in (DRAW, TAKE):
            self.shell.controls.focus = (STOCK if move == DRAW else DISCARD).kind
        elif isinstance(move, Open | NewMeld):
            self.shell.controls.focus = "open"
        if isinstance(move, NewMeld):
            self.arranger.fill([move.cards])
        elif isinstance(move, Open):
            kinds = kinds_of(self.board.view.contract)
            self.arranger.fill(sorted(move.melds, key=lambda cards: likely_kind(cards) != kinds[0]))

    def light(self, move: Move) -> None:
        zones, lit = self.stage.zones, []
        if isinstance(move, Swap) and move.end is None:
            lit = self._joker_of(move)
        elif isinstance(move, Add | Swap) and move.meld != self.board.raised:  # That shows its own ends.
            lit = zones[meld(move.meld)][-1:] if move.end == HIGH else zones[meld(move.meld)][:1]
        if isinstance(move, Add | Swap | Discard):
            lit.append(self.arranger.find(move.card))
            if lit[-1] in zones[self.arranger.hand]:
                lit[-1].lift = max(lit[-1].lift, HOVER)
        elif move in (DRAW, TAKE):
            lit = zones[STOCK if move == DRAW else DISCARD][-1:]
        for sprite in lit:
            sprite.glow = MINT
