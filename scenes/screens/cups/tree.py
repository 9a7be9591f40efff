"""A cup's bracket, drawn: a column for each stage, and lines that lead to the final."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.cups import Cup, Fixture
from scenes.art.theme import CREAM, EDGE, GOLD, HEADING, MINT, MUTED, NOTE, PANEL, TEAL, TextStyle
from scenes.games import FRONT_ENDS
from scenes.screens.cups.venues import fixture_name
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Control
from scenes.ui.layout import FILL, GAP, TIGHT, WIDE, centred, columns, inset, rows
from scenes.words.lists import against, all_of
from scenes.words.names import name_of, names_of

_HEAD, _PLAYER, _TALLEST_PLAYER, _BETWEEN, _LINE, _SCORE = 28, 46, 50, 40, 2.5, 44
Live = Mapping[str, Sequence[int]]  # The scores so far, by the name of each fixture that has begun.


def draw_tree(ui: Canvas, box: FRect, cup: Cup, live: Live, press: Callable[[Fixture], object]) -> None:
    bracket = cup.bracket
    words = FRONT_ENDS[cup.game].occasions.brackets[bracket.name]
    high = (
        _HEAD + TIGHT + bracket.table * bracket.team * (_PLAYER if bracket.stages[0] > 2 else _TALLEST_PLAYER)
    )
    before: list[tuple[Fixture, FRect]] = []
    stages = columns(box, *[FILL] * len(cup.stages), gap=_BETWEEN - ui.gained(_BETWEEN))
    for fixtures, (name, _one), column in zip(cup.stages, words.stages, stages, strict=True):
        title, body = rows(column, ui.line(HEADING), FILL, gap=TIGHT)
        ui.text(_(name), title, *HEADING, "centre")
        cells = rows(body, *[FILL] * len(fixtures), gap=0)
        places = [centred(cell, height=min(high, cell.height - TIGHT)) for cell in cells]
        for fixture, place in before:
            _draw_line(ui, place, places[fixture.table * len(places) // len(before)], bool(fixture.played))
        before = list(zip(fixtures, places, strict=True))
        for fixture, place in before:
            _draw_fixture(ui, place, cup, fixture, live, partial(press, fixture))


def _draw_line(ui: Canvas, start: FRect, end: FRect, lit: bool) -> None:
    middle, colour = (start.right + end.left) / 2, GOLD if lit else EDGE
    top, bottom = sorted((start.centery, end.centery))
    for part in (
        FRect(start.right, start.centery, middle - start.right, _LINE),
        FRect(middle, top, _LINE, bottom - top + _LINE),
        FRect(middle, end.centery, end.left - middle, _LINE),
    ):
        ui.panel(part, colour, 255, 0)


def _state(cup: Cup, fixture: Fixture, live: Live) -> str:
    if fixture.played:
        return _("assisted") if fixture.played.assisted else ""
    if fixture not in cup.due:
        return ""
    if cup.has_people(fixture):
        return _("Continue") if fixture.name in live else _("Play")
    return _("Playing…") if fixture.name in live else _("Waiting")


def _scores(fixture: Fixture, live: Live) -> Sequence[int]:
    return fixture.played.scores if fixture.played else live.get(fixture.name, ())


def _unit(cup: Cup, fixture: Fixture) -> str:
    return _(FRONT_ENDS[cup.game].occasions.unit(cup.options_of(fixture)))


def _in_words(cup: Cup, fixture: Fixture, live: Live) -> str:
    def names(entrant: int | None) -> str:
        team = () if entrant is None else cup.entrants[entrant]
        return names_of(team, range(len(team))) if team else _("To be decided")

    scores = _scores(fixture, live)
    order = fixture.played.ranking if fixture.played else range(len(fixture.sides))
    sides = against(names(fixture.sides[side]) + (f" ({scores[side]})" if scores else "") for side in order)
    if scores:
        sides += ", " + _("in {unit}", unit=_unit(cup, fixture))
    through = [names(entrant) for entrant in cup.through(fixture)] if fixture.played else []
    result = _("Won by {names}", names=all_of(through)) if through else ""
    return "  ·  ".join(
        filter(None, (f"{fixture_name(cup, fixture)}: {sides}", result, _state(cup, fixture, live)))
    )


def _draw_fixture(
    ui: Canvas, box: FRect, cup: Cup, fixture: Fixture, live: Live, press: Callable[[], object]
) -> None:
    name, ours = fixture_name(cup, fixture), fixture in cup.due and cup.has_people(fixture)
    pointed, label = False, _in_words(cup, fixture, live)
    if ours or fixture.played:
        tip = _("Watch replay") if fixture.played else ""
        pointed = ui.controls.add(
            Control(f"match:{fixture.name}", "button", label, box, press, tip=tip, radius=12)
        )
    else:
        ui.describe(label, box)
    if ui.reads:
        return
    ui.panel(box, PANEL, 255, 12, GOLD if ours or pointed else EDGE, 2.5 if ours or pointed else 1)
    top = _HEAD + ui.gained(GAP)
    head, body = rows(inset(box, TIGHT, 0), top, box.height - top - TIGHT, gap=0)
    scores, state = _scores(fixture, live), _state(cup, fixture, live)
    head, lit = inset(head, TIGHT, 0), TextStyle(15, "bold", GOLD if ours else MINT)
    if scores:  # Their unit stands over them.
        ui.text(state or name, head, *(lit if state else NOTE))
        ui.text(_unit(cup, fixture), head, *NOTE, "right")
    else:
        ui.text(name, head, *NOTE)
        ui.text(state, head, *lit, "right")
    sides = list(range(len(fixture.sides)))
    if fixture.played and len(sides) > 2:
        sides = list(fixture.played.ranking)
    for side, row in zip(sides, rows(body, *[FILL] * len(sides), gap=2 * cup.bracket.team), strict=True):
        _draw_side(ui, row, cup, fixture, fixture.sides[side], str(scores[side]) if scores else "")


def _draw_side(ui: Canvas, box: FRect, cup: Cup, fixture: Fixture, entrant: int | None, score: str) -> None:
    if entrant is None:
        size = min(box.height, _PLAYER) - GAP
        face, words = columns(inset(box, TIGHT, 0), size, FILL)
        ui.outline(centred(face, size, size), EDGE, size / 2, 1)
        ui.text(_("To be decided"), words, *NOTE)
        return
    team, through = cup.entrants[entrant], entrant in cup.through(fixture)
    ui.panel(box, TEAL, 130 if through else 48, 9)
    players, points, mark = columns(inset(box, TIGHT, 0), FILL, _SCORE + ui.gained(GAP), GAP, gap=TIGHT / 2)
    for member, row in enumerate(rows(players, *[FILL] * len(team), gap=0)):
        words = row
        if not ui.large or len(cup.stages) < 3:  # Or the name needs the face's room.
            face, words = columns(row, row.height - TIGHT, FILL, gap=WIDE / 3)
            avatar(ui, team, member, face.center, face.width)
        colour = GOLD if team[member].human else MUTED if fixture.played and not through else CREAM
        ui.text(
            name_of(team, member), words, 17, "bold" if through or team[member].human else "regular", colour
        )
    ui.text(score, points, 21, "serif", CREAM if through or not fixture.played else MUTED, "right")
    if through:
        ui.arrow(mark.center, 0, GOLD, GAP)
