"""What a finished match did for those who played it: the evening's tally, their ratings and their feats."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from game import Match
from game.results import Result
from scenes.art.theme import CREAM, MINT, MUTED, NOTE, ROSE, TEAL, Colour
from scenes.play.annals import Annals
from scenes.play.ratings import UNKNOWN
from scenes.play.thinker import Thinker
from scenes.screens.feats import feat_words
from scenes.shell.scene import Shell
from scenes.system.language import _
from scenes.table.seats import avatar
from scenes.ui.canvas import Canvas
from scenes.ui.layout import CHOICE, FILL, GAP, TIGHT, abreast, centred, columns, grid, rows
from scenes.words.names import name_of, names_of
from scenes.words.numbers import signed

_FACE, _CHIP = 26, 150


class Chip(NamedTuple):
    """A figure, after the faces of those whose it is."""

    seats: range
    figure: str
    colour: Colour = CREAM


class Epilogue:
    """It reads the stored matches between frames, and shows nothing until then."""

    height = 136

    def __init__(self, shell: Shell, match: Match) -> None:
        self._shell, self._finished = shell, match
        self._reading = Thinker(lambda hurry: Annals.read(shell.storage))
        self.tally: list[Chip] = []
        self.ratings: list[Chip] = []
        self._provisional = True  # Of all the ratings.

    def read(self, seconds: float) -> bool:
        if self._reading.answer or not (annals := self._reading.advance(seconds)):
            return False
        match = self._finished
        assert match.outcome
        wins, sides = Counter(match.outcome.winners), len(match.outcome.scores)  # If it could not be stored.
        if result := next((each for each in reversed(annals.results) if each.id == match.id), None):
            wins = Counter(seat for each in annals.evening(result) for seat in each.winners)
            self._tell_of_people(annals, result)
        self.tally = [Chip(range(side, match.players, sides), str(wins[side])) for side in range(sides)]
        return True

    def _tell_of_people(self, annals: Annals, result: Result) -> None:
        members = {
            seat: member
            for seat, each in enumerate(result.seats)
            if (member := annals.household.member_in(each))
        }
        news = []
        for seat, member in members.items():
            matches = annals.rated_matches(member.name, result.game)
            if result not in matches:
                continue
            history = [UNKNOWN, *annals.ratings[result.game].history[member.name]]
            before, after = history[matches.index(result) :][:2]
            change = round(after.value) - round(before.value)
            figure = f"{after.value:.0f}  " if len(members) <= 2 else ""
            self._provisional &= after.provisional
            figure += signed(change, "+")
            self.ratings.append(Chip(range(seat, seat + 1), figure, MINT if change >= 0 else ROSE))
            if feats := annals.feats_first_earned(member.name, result):
                names = ", ".join(feat_words(feat).name for feat in feats)
                news.append(
                    _("New on {name}'s shelf: {feats}.", name=name_of(result.seats, seat), feats=names)
                )
        if news and result is annals.results[-1]:
            self._shell.notify(" ".join(news))

    def draw(self, ui: Canvas, box: FRect) -> None:
        if not self.tally:
            return
        above, below = grid(box.move_to(height=box.height - GAP), 2, 1, TIGHT + 2)
        title = _("Provisional rating") if self._provisional else _("Rating")
        self._draw_line(ui, above, title, self.ratings)
        if not self.ratings:
            ui.text(self._why_unrated(), above, *NOTE, "centre")
        self._draw_line(ui, below, _("Wins this evening"), self.tally)

    def _why_unrated(self) -> str:
        match = self._finished
        if not any(map(self._shell.storage.household.member_in, match.seats)):
            return _("Play under your name to get a rating.")
        if match.identity.branched_from or match.identity.repeats:
            return _("Not rated: these deals were played before.")
        if match.replaced:
            seat, until, _player = match.replaced[0]
            return _(
                "Not rated, since a rating needs the same rivals throughout: {new} took over from {old}.",
                new=name_of(match.seats_at(until), seat),
                old=name_of(match.seats_at(until - 1), seat),
            )
        if match.assisted:
            return _("Not rated: a hint or a take-back was used.")
        return _("This match is not rated.")

    def _draw_line(self, ui: Canvas, box: FRect, title: str, chips: list[Chip]) -> None:
        if not chips:
            return
        if ui.reads:
            figures = (f"{names_of(self._finished.seats, chip.seats)}, {chip.figure}" for chip in chips)
            ui.describe(f"{title}: {'; '.join(figures)}", box)
            return
        label, line = rows(box, ui.line(NOTE), FILL, gap=TIGHT / 2)
        ui.text(title, label, *NOTE._replace(colour=MUTED), "centre")
        for chip, place in zip(chips, abreast(line, len(chips), ui.grown(_CHIP), TIGHT / 2), strict=True):
            ui.panel(place, TEAL, 60, min(CHOICE, place.height) / 2)
            if ui.large and len(chips) > 2:  # The figure goes under its face.
                above, below = rows(place, FILL, ui.line(NOTE), gap=0)
                avatar(ui, self._finished.seats, chip.seats[0], above.center, _FACE)
                ui.text(chip.figure, below, 14, "bold", chip.colour, "centre")
                continue
            face = min(ui.grown(_FACE), place.width * 0.4, place.height - 2)
            size = 18 if len(chips) <= 3 else 14
            wide = (
                len(chip.seats) * (face + 2)
                + ui.measure(chip.figure, size, "bold")
                + (GAP if len(chips) <= 3 else 2)
            )
            *faces, figure = columns(centred(place, wide), *[face] * len(chip.seats), FILL, gap=2)
            for seat, each in zip(chip.seats, faces, strict=True):
                avatar(ui, self._finished.seats, seat, each.center, face)
            ui.text(chip.figure, figure, size, "bold", chip.colour, "right")
