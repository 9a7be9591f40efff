"""How a person has fared against each rival, and beside each partner."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.record import Seat
from scenes.art.theme import CREAM, LABEL, MINT, NOTE, ROSE, SUBHEADING
from scenes.games import FRONT_ENDS
from scenes.play.annals import Annals
from scenes.play.careers import Balance
from scenes.screens.household.panes import GamePanes, draw_invitation
from scenes.system.household import Member
from scenes.system.language import _, ngettext
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.form import Form, Item, fixed
from scenes.ui.layout import CHOICE, FILL, TIGHT, WIDE, columns, inset, rows
from scenes.ui.widgets import bar
from scenes.words.names import name_of

_ROW, _SCORE = 46, 104


class Rivals:
    """People come before characters, and then whoever was met most."""

    def __init__(self, annals: Annals, member: Member) -> None:
        self._careers = {game: annals.career(member.name, game) for game in FRONT_ENDS}
        self._forms = {game: Form(name=game) for game in FRONT_ENDS}

    def draw(self, panes: GamePanes, ui: Canvas, room: FRect) -> None:
        for front, box in panes.draw(ui, room):
            career = self._careers[front.name]
            if items := _section(_("Head to head"), career.rivals) + _section(
                _("As partners"), career.partners
            ):
                self._forms[front.name].draw(ui, box, items, TIGHT)
            else:
                draw_invitation(ui, box, front, _("Everybody you play will be here, with who is ahead."))


def _section(title: str, balances: Mapping[Seat, Balance]) -> list[Item]:
    def draw_title(ui: Canvas, box: FRect) -> None:
        name, legend = columns(box, FILL, FILL)
        ui.text(title, name, *SUBHEADING)
        ui.text(_("won – lost"), legend, *NOTE, "right")

    order = sorted(balances, key=lambda seat: (not seat.human, -balances[seat].matches))
    lines = [Item(_row_height, partial(_draw_balance, seat, balances[seat])) for seat in order]
    return [fixed(CHOICE - TIGHT, draw_title), *lines] if lines else []


def _row_height(ui: Canvas, width: float) -> float:
    return _ROW + ui.gained(WIDE)


def _draw_balance(seat: Seat, balance: Balance, ui: Canvas, box: FRect) -> None:
    face, middle, score = columns(box, _ROW - TIGHT, FILL, ui.grown(_SCORE))
    avatar(ui, [seat], 0, face.center, face.width)
    name, track = rows(inset(middle, 0, TIGHT), FILL, TIGHT, gap=TIGHT / 2)
    ui.text(name_of([seat], 0), name, *LABEL)
    if balance.tied:
        ui.text(ngettext("{n} tie", "{n} ties", balance.tied), name, *NOTE, "right")
    bar(ui, track, (balance.won + balance.tied / 2) / balance.matches, MINT)
    colour = MINT if balance.won > balance.lost else ROSE if balance.won < balance.lost else CREAM
    ui.text(f"{balance.won} – {balance.lost}", score, 22, "black", colour, "right")
