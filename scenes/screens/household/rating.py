"""A person's rating in each game: where it stands, how it got there, and whom to play next."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.bots import Character
from scenes.art.theme import CREAM, EDGE, GOLD, INK, LABEL, MUTED, NOTE, PANEL, TEAL
from scenes.play.annals import Annals
from scenes.play.ratings import UNKNOWN, Rating, next_opponent
from scenes.screens.household.panes import GamePanes, day_of, draw_invitation
from scenes.screens.setup import Setup
from scenes.shell.scene import Shell
from scenes.system.household import Member
from scenes.system.language import _, ngettext
from scenes.table.front_end import AnyFrontEnd
from scenes.table.seats import avatar, person_face
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.layout import CHOICE, FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.ui.marks import Curve, curves
from scenes.ui.widgets import button, button_width, pill
from scenes.words.cast import seat_for
from scenes.words.names import name_of

_HEAD, _OFFER, _AXIS, _MARKER, _MOST_POINTS = 72, 76, 38, 30, 120


def draw_ratings(
    shell: Shell, annals: Annals, member: Member, panes: GamePanes, ui: Canvas, room: FRect
) -> None:
    for front, box in panes.draw(ui, room):
        ratings = annals.ratings[front.name]
        rival = next_opponent(front.name, ratings.of(member.name))
        body, offer = rows(box, FILL, _OFFER + ui.gained(36))
        if history := ratings.history.get(member.name):
            head, chart, days = rows(body, _HEAD + ui.gained(WIDE), FILL, ui.line(NOTE), gap=TIGHT)
            with ui.together():
                _draw_figure(ui, head, member, history)
            matches = annals.rated_matches(member.name, front.name)
            with ui.described(_chart_in_words([UNKNOWN, *history]), chart):
                _draw_chart(ui, chart, [UNKNOWN, *history], rival)
                ui.text(day_of(matches[0]), inset(days, ui.grown(_AXIS) + TIGHT, 0), *NOTE)
                ui.text(day_of(matches[-1]), inset(days, ui.grown(_AXIS) + TIGHT, 0), *NOTE, "right")
        else:
            how = _("Finish a match with no hints, take-backs or change of players to get a rating.")
            draw_invitation(ui, body, front, how)
        _draw_offer(ui, offer, front, rival, partial(_set_up, shell, front, member, rival))


def _draw_figure(ui: Canvas, box: FRect, member: Member, history: Sequence[Rating]) -> None:
    now = history[-1]
    figure = f"{now.value:.0f}"
    face, number, notes = columns(box, _HEAD - TIGHT, ui.measure(figure, 52, "black") + TIGHT, FILL)
    person_face(ui, member, face.center, face.width)
    ui.text(figure, number, 52, "black", CREAM)
    first, second = rows(inset(notes, 0, GAP), FILL, FILL, gap=TIGHT / 2)
    if now.provisional:
        pill(ui, _("provisional"), first.center, first.width, 15, GOLD, INK, slim=True)
    else:
        ui.text(_("give or take {n}", n=round(now.doubt)), first, *LABEL._replace(colour=GOLD), "centre")
    ui.text(ngettext("{n} rated match", "{n} rated matches", len(history)), second, *NOTE, "centre")


def _chart_in_words(history: Sequence[Rating]) -> str:
    values = [round(each.value) for each in history]
    return _(
        "Chart: the rating went from {first} to {last}. Its highest was {high}, and its lowest {low}.",
        first=values[0],
        last=values[-1],
        high=max(values),
        low=min(values),
    )


def _draw_chart(ui: Canvas, box: FRect, history: Sequence[Rating], rival: Character) -> None:
    """The line is pale while it is provisional. The rival's level crosses it."""
    axis, plot, marker = columns(inset(box, 0, _MARKER / 2), ui.grown(_AXIS), FILL, _MARKER, gap=TIGHT)
    shown = [*history[: -1 : math.ceil(len(history) / _MOST_POINTS)], history[-1]]
    values = [rival.rating, *(each.value for each in shown)]
    step = 100 * math.ceil((max(values) - min(values) + 1) / (100 * ui.fewer(5)))
    low, high = step * math.floor((min(values) - 1) / step), step * math.ceil((max(values) + 1) / step)

    def height(value: float) -> float:
        return plot.bottom - plot.height * (value - low) / (high - low)

    for value in range(low, high + 1, step):
        ui.panel((plot.left, height(value), plot.width, 1), EDGE, 80, 0)
        ui.text(
            str(value),
            axis.move_to(height=ui.line(NOTE), centery=height(value)),
            14,
            colour=MUTED,
            align="right",
        )
    for dash in range(0, int(plot.width), GAP):
        ui.panel((plot.left + dash, height(rival.rating) - 1, TIGHT, 2), CREAM, 150, 0)
    avatar(ui, [seat_for(rival.id)], 0, (marker.centerx, height(rival.rating)), _MARKER)
    across = (plot.width - TIGHT) / (len(shown) - 1)
    line = tuple((plot.left + across * number, height(each.value)) for number, each in enumerate(shown))
    doubtful = sum(each.provisional for each in shown)
    curves(ui, Curve(line[: doubtful + 1], MUTED, 3), Curve(line[doubtful:], GOLD, 4))
    ui.panel(FRect(0, 0, GAP + 2, GAP + 2).move_to(center=line[-1]), GOLD, 255, GAP, PANEL, 2)


def _draw_offer(ui: Canvas, box: FRect, front: AnyFrontEnd, rival: Character, accept: Action) -> None:
    ui.panel(inset(box, -TIGHT, 0), TEAL, 60, GAP - 2)
    seats, label = [seat_for(rival.id)], _("Challenge")
    face, words, play = columns(
        inset(box, TIGHT, GAP - 2), _OFFER - 2 * GAP + 4, FILL, button_width(ui, label, 13)
    )
    avatar(ui, seats, 0, face.center, face.width)
    first, second = rows(inset(words, 0, TIGHT / 2), ui.line(NOTE), FILL, gap=0)
    ui.text(_("Your next opponent"), first, *NOTE)
    ui.text(f"{name_of(seats, 0)}  ·  {rival.rating}", second, 20, "serif", CREAM)
    button(ui, f"challenge:{front.name}", centred(play, height=CHOICE), label, accept, True, default=False)


def _set_up(shell: Shell, front: AnyFrontEnd, member: Member, rival: Character) -> None:
    setup = Setup(shell, front)
    setup.plan.players, setup.plan.seats[:2] = 2, [member.seat, seat_for(rival.id)]
    shell.push(setup)
