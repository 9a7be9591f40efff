"""A round of Carioca added up: the hands left, beside the sheet of rounds by players."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.carioca.melds import points
from game.carioca.options import LONG
from game.carioca.view import View
from scenes.art.theme import (
    CREAM,
    GOLD,
    HEADING,
    LABEL,
    MINT,
    MUTED,
    NOTE,
    PROSE,
    SMALL,
    TITLE,
    Colour,
    Face,
    TextStyle,
)
from scenes.games.carioca.packing import STEP
from scenes.games.carioca.slots import as_shown
from scenes.games.carioca.story import story
from scenes.games.carioca.words import bonus_line, contract_name, ending
from scenes.system.language import N_, _, ngettext
from scenes.table.front_end import Page, ScoreSheet
from scenes.table.seats import avatar
from scenes.table.story import Log, Scores, Story
from scenes.ui.canvas import SMALLEST_TYPE, Canvas
from scenes.ui.layout import FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.scroller import BAR, Scroller
from scenes.ui.widgets import divider, pane
from scenes.words.cards import card_names
from scenes.words.cast import Seats
from scenes.words.names import name_of
from scenes.words.numbers import signed

_SHEET_WIDTH, _SEAT_WIDTH = 640, 32  # The sheet is that much wider for each seat.
_CONTRACT_WIDTH, _WIDEST_COLUMN, _TALLEST_ROW, _FACE = 216, 150, 72, 48
_NARROWEST_COLUMN = 88
_NAME = TextStyle(16, "bold", CREAM)
_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"))


class CariocaSheet(ScoreSheet[View]):
    """The hands that were left, and the sheet."""

    width = 1232

    def __init__(self, view: View, seats: Seats) -> None:
        super().__init__(view, seats)
        self._sheet = _sheet(view, seats)

    def next_up(self) -> str:
        return _("Next: {contract}", contract=contract_name(self.view.options.contracts[self.view.round]))

    def draw(self, ui: Canvas, box: FRect) -> None:
        hands, sheet = columns(box, FILL, _SHEET_WIDTH + _SEAT_WIDTH * len(self.seats))
        _draw_hands(ui, hands, self.view, self.seats)
        self._sheet(ui, sheet)

    def final_pages(self) -> dict[str, Page]:
        return {
            _("Score sheet"): self._sheet,
            _("Last round"): partial(_draw_hands, view=self.view, seats=self.seats),
        }

    def story(self, log: Log, start: Scores) -> Story:
        return story(log, start, self.view, self.seats)


def standings(view: View, seats: Seats) -> Page:
    """The sheet alone, in the middle of a round."""
    draw, width = _sheet(view, seats), _SHEET_WIDTH + 2 * _SEAT_WIDTH * len(seats)
    return lambda ui, box: draw(ui, centred(box, min(box.width, ui.grown(width))))


def _sheet(view: View, seats: Seats) -> Page:
    """If its rounds must scroll, it opens at the latest."""
    return partial(_draw_sheet, view=view, seats=seats, scroller=Scroller(view.round - 3))


def _draw_hands(ui: Canvas, box: FRect, view: View, seats: Seats) -> None:
    why = ending(view.ending) if view.ending and view.ending != "closed" else ""
    heights = ui.line(TITLE) + TIGHT, ui.line(SMALL) if why else 0
    across = 2 if ui.large and len(seats) > 3 else 1
    head, note, *lines = rows(
        pane(ui, box), *heights, *[FILL] * math.ceil(len(seats) / across), gap=TIGHT / 2
    )
    places = [cell for line in lines for cell in columns(line, *[FILL] * across, gap=WIDE)][: len(seats)]
    title = _("Nobody closed.")
    if () in view.shown:
        title = _("{name} closes the round", name=name_of(seats, view.shown.index(())))
    ui.text(title, head, *TITLE, "centre")
    ui.text(why, note, *SMALL, "centre")
    for seat, place in enumerate(places):
        _draw_hand(ui, place, view, seats, seat)


def _draw_hand(ui: Canvas, box: FRect, view: View, seats: Seats, seat: int) -> None:
    divider(ui, box)
    cards = view.shown[seat]
    head, room = rows(inset(box, 0, TIGHT / 2), min(_FACE + GAP, box.height * 0.36), FILL, gap=1)
    face, line = columns(head, head.height - TIGHT, FILL)
    avatar(ui, seats, seat, face.center, face.width)
    ui.text(name_of(seats, seat), line, *LABEL)
    bonuses = [bonus for bonus in view.bonuses if bonus.seat == seat]
    cost = points(cards, view.options) - sum(bonus.points for bonus in bonuses)
    ui.text(signed(cost, "+"), line, 26, "black", CREAM if cards else MINT, "right")
    if ui.reads:
        ui.describe(card_names(cards), room, quiet=True)
        ui.describe("\n".join(map(bonus_line, bonuses)), room)
        return
    if not cards and view.contract in LONG:  # The round's one meld deserves to be seen.
        cards = next((as_shown(meld) for meld in view.melds if meld.seat == seat), ())
    width = min(110, room.height / 1.4, room.width / (1 + STEP * max(0, len(cards) - 1)))
    step = min(width + 4, (room.width - width) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        ui.card(card, (room.left + place * step, room.top), width)
    if not cards:
        ui.panel(room, MINT, 20, 10)
        ui.text(
            "\n".join(map(bonus_line, bonuses)) or _("No cards left"), room, 18, "semibold", MINT, "centre"
        )


def _cells(row: FRect, players: int) -> list[FRect]:
    """The label's, and then each seat's."""
    wide = min(_WIDEST_COLUMN, max(_NARROWEST_COLUMN, (row.width - _CONTRACT_WIDTH) / players))
    label, *cells = columns(row, FILL, *[wide] * players, gap=0)
    return [inset(label, TIGHT, 0), *cells]


def _played(view: View) -> dict[int, tuple[int, ...]]:
    """The costs of each round, by its number. A match begun from a position lacks the earliest."""
    scored = view.round - 1 if view.in_play else view.round
    return dict(zip(range(scored, 0, -1), reversed(view.sheet), strict=False))


def _describe_sheet(ui: Canvas, box: FRect, view: View, seats: Seats) -> None:
    def listed(figures: Sequence[int]) -> str:
        order = sorted(range(len(figures)), key=view.scores.__getitem__)
        return "; ".join(f"{name_of(seats, seat)}, {signed(figures[seat])}" for seat in order)

    ui.describe(f"{_('Total: the lowest wins')}  ·  {listed(view.scores)}", box)
    for number, contract in enumerate(view.options.contracts, 1):
        costs = listed(_played(view).get(number, ()))
        ui.describe(f"{_('Round {n}', n=number)}  ·  {contract_name(contract)}  ·  {costs}", box, quiet=True)


def _draw_sheet(ui: Canvas, box: FRect, view: View, seats: Seats, scroller: Scroller) -> None:
    if ui.reads:
        _describe_sheet(ui, box, view, seats)
        return
    inside = pane(ui, box, GAP + TIGHT)
    names, bar, style = float(_FACE - TIGHT), inside, _NAME
    if ui.large:
        inside, bar = columns(inset(box, GAP, GAP + TIGHT), FILL, BAR, gap=TIGHT)
        width = _cells(inside, len(seats))[1].width - TIGHT
        style = _NAME if width > 100 else _NAME._replace(size=SMALLEST_TYPE)
        names = max(ui.room_for(name_of(seats, seat), width, style) for seat in range(len(seats))) + TIGHT
    head, body, foot = rows(inside, _FACE + TIGHT + names, FILL, _TALLEST_ROW + ui.gained(32), gap=0)
    (_label, *wholes), (title, *tops), (total, *sums) = (
        _cells(row, len(seats)) for row in (inside, head, foot)
    )
    ui.text(_("Score sheet"), title, *HEADING)
    divider(ui, foot, 255)
    ui.text(_("Total: the lowest wins"), total, *LABEL)
    ranked = len(set(view.scores)) > 1 or view.phase == "over"  # While all are level, nobody leads.
    for seat, score in enumerate(view.scores):
        place = sum(other < score for other in view.scores)
        colour = GOLD if ranked and place == 0 else CREAM
        if place == 0 and score < max(view.scores):
            ui.panel(inset(wholes[seat], 1, -TIGHT), GOLD, 22, 12, GOLD, 1.5)
        face, name = rows(tops[seat], _FACE + TIGHT, FILL, gap=0)
        avatar(ui, seats, seat, face.center, _FACE)
        ui.text(name_of(seats, seat), inset(name, TIGHT / 2, 0), *style._replace(colour=colour), "centre")
        number, rank = rows(inset(sums[seat], 0, TIGHT), FILL, ui.line(NOTE), gap=0)
        ui.text(signed(score), number, 32, "black", colour, "centre")
        if ranked:
            ui.text(_(_PLACES[place]), rank, NOTE.size, "semibold", colour, "centre")
    contracts = view.options.contracts
    room = len(contracts)
    if ui.large:
        width = total.width - ui.grown(WIDE)
        room = int(
            body.height // max(ui.room_for(contract_name(each), width, SMALL) + 2 for each in contracts)
        )
    shown = scroller.in_sight(len(contracts), room)
    _draw_rounds(ui, body, view, shown)
    scroller.draw_bar(ui, bar, shown, len(contracts))


def _draw_rounds(ui: Canvas, box: FRect, view: View, shown: range) -> None:
    contracts = view.options.contracts
    in_play = view.round if view.in_play else None
    played = _played(view)
    lines = rows(box, *[min(_TALLEST_ROW, box.height / len(shown))] * len(shown), gap=0)
    for number, row in enumerate(lines, shown.start + 1):
        contract = contracts[number - 1]
        latest = number == view.round and view.phase != "over"
        face: Face = "bold" if latest else "regular"
        if latest or number % 2:
            ui.panel(row, CREAM, 30 if latest else 9, 8)
        label, *cells = _cells(row, view.players)
        count, name = columns(label, ui.grown(WIDE), FILL, gap=0)
        ui.text(str(number), count, NOTE.size, "bold", MUTED)
        ui.text(contract_name(contract), name, SMALL.size, face, CREAM if number <= view.round else MUTED)
        if number == in_play:
            for cell, held in zip(cells, view.hand_sizes, strict=True):
                ui.text(ngettext("{n} card", "{n} cards", held), cell, *NOTE, "centre")
        for cell, cost in zip(cells, played.get(number, ()), strict=False):
            style: tuple[Face, Colour] = (face, CREAM) if cost > 0 else ("bold", MINT)
            ui.text(signed(cost), cell, PROSE.size, *style, "centre")
