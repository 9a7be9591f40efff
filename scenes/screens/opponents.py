"""The twelve characters, to choose a rival or a partner by face."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import cast
from game.bots import Character
from game.record import Seat
from scenes.art.portraits import portrait
from scenes.art.theme import BODY, CREAM, EDGE, GOLD, HEADING, INK, LABEL, MINT, NOTE, PANEL, SMALL, TEAL
from scenes.play.annals import Annals
from scenes.play.ratings import next_opponent
from scenes.play.thinker import Thinker
from scenes.shell.page import Page
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.front_end import AnyFrontEnd
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Control
from scenes.ui.form import Form
from scenes.ui.layout import FILL, GAP, TIGHT, centred, columns, inset, rows
from scenes.ui.widgets import bar, icon_button, pill
from scenes.words.cast import NAMES, Seats, face_of, seat_for
from scenes.words.names import LEVEL_NAMES, name_of

_FACE, _CORNER = 96, 16
_BELOW_WEAKEST = 100  # Where the bars of strength begin.


def draw_seat_button(
    ui: Canvas, box: FRect, front: AnyFrontEnd, seats: Seats, seat: int, press: Action
) -> None:
    """A bot's name and rating in its row, which lead to the page of faces."""
    name, character = name_of(seats, seat), seats[seat].character
    # A bot that is only a level has borrowed its face, and not that character's strength.
    rating = next((str(each.rating) for each in cast(front.name) if each.id == character), "")
    if ui.large and ui.measure(name + rating, *LABEL[:2]) > box.width - 4 * GAP:
        rating = ""  # The name comes first, and the page of faces has both.
    icon_button(ui, f"face:{seat}", box, name, press, tip=_("Choose another player for this seat"))
    words, figure, arrow = columns(
        inset(box, GAP, 0), FILL, ui.measure(rating, NOTE.size) + 2, GAP, gap=TIGHT / 2
    )
    ui.text(name, words, *LABEL)
    ui.text(rating, figure, *NOTE)
    ui.arrow(arrow.center, 270, GOLD, GAP)


class Opponents(Page):
    """A card for each character, weakest first. Choosing one who is already seated swaps the two."""

    def __init__(
        self, shell: Shell, front: AnyFrontEnd, seats: Seats, seat: int, put: Callable[[int, Seat], object]
    ) -> None:
        super().__init__(shell)
        self.front, self.cloth, self.cast = front, front.name, cast(front.name)
        self.seats, self.seat, self._put = tuple(seats), seat, put
        self.present = face_of(seats, seat)
        self.seated = {face_of(seats, each): each for each, player in enumerate(seats) if not player.human}
        # The suggestion is for the first person at the table, once the matches have been read.
        self._person = next(filter(None, map(shell.storage.household.member_in, seats)), None)
        self._reading = Thinker(lambda hurry: Annals.read(shell.storage))
        self.suggested: Character | None = None
        self._form = Form()

    def use_spare(self, seconds: float) -> bool:
        if not self._person or self.suggested or not (annals := self._reading.advance(seconds)):
            return False
        game = self.front.name
        self.suggested = next_opponent(game, annals.ratings[game].of(self._person.name))
        return True

    def heading(self) -> tuple[str, str]:
        return _("Choose a player"), _("In place of {name}", name=name_of(self.seats, self.seat))

    def draw_page(self, ui: Canvas, room: FRect) -> None:
        note = _(
            "The number is a rating: of two players 100 apart, the higher wins about two matches in three."
        )
        cards, foot = rows(room, FILL, ui.room_for(note, room.width, SMALL), gap=TIGHT)
        tiles = [partial(self._draw_card, character) for character in self.cast]
        self._form.tiles(ui, cards, tiles, *((3, 2) if ui.large else (4, 3)))
        ui.text(note, foot, *SMALL, "centre")

    def _draw_card(self, character: Character, ui: Canvas, box: FRect) -> None:
        name, chosen = NAMES[character.id], character.id == self.present
        level, habit = _(LEVEL_NAMES[character.level]), _(self.front.words.habits[character.habit])
        label, choose = f"{name}, {level}, {character.rating}. {habit}", partial(self._choose, character.id)
        key = f"character:{character.id}"
        pointed = ui.controls.add(
            Control(key, "list item", label, box, choose, chosen, default=chosen, radius=_CORNER)
        )
        ui.panel(box, PANEL, 240, _CORNER)
        if chosen or pointed:
            ui.panel(box, TEAL, 60, _CORNER, GOLD if chosen else EDGE, 2.5)
        head, body = rows(inset(box, GAP + TIGHT / 2, GAP), _FACE + ui.gained(32), FILL, gap=TIGHT)
        face, facts = columns(head, _FACE, FILL)
        ui.put(portrait(character.id, ui.pixels(_FACE)), face.center)
        title, line, strength = rows(inset(facts, 0, TIGHT), FILL, ui.line(LABEL), GAP, gap=TIGHT / 2)
        ui.text(name, title, *HEADING)
        ui.text(level, line, *NOTE)
        ui.text(str(character.rating), line, *LABEL, "right")
        bar(ui, centred(strength, height=TIGHT), self._strength(character), MINT)
        ui.text(habit, body, *BODY, top=True)
        if badge := self._badge(character):
            pill(ui, badge, (facts.centerx, box.top), facts.width, 14, CREAM, INK, slim=True)

    def _badge(self, character: Character) -> str:
        if character == self.suggested:
            return _("Your next opponent")
        return _("At the table") if character.id in self.seated else ""

    def _strength(self, character: Character) -> float:
        floor = self.cast[0].rating - _BELOW_WEAKEST
        return (character.rating - floor) / (self.cast[-1].rating - floor)

    def _choose(self, character: str) -> None:
        if character != self.present and character in self.seated:
            self._put(self.seated[character], seat_for(self.present))
        if character != self.seats[self.seat].character:
            self._put(self.seat, seat_for(character))
        self.shell.pop()
