"""The score after a hand or a round, and the winner after the last."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from scenes.games import FRONT_ENDS
from scenes.play.our_rules import RuleShelf
from scenes.play.sitting import Sitting
from scenes.screens.change_seats import ChangeSeats
from scenes.screens.confetti import Confetti
from scenes.screens.occasions import occasion_of
from scenes.screens.pause import Pause
from scenes.screens.plans import rules_name
from scenes.screens.score.epilogue import Epilogue
from scenes.screens.score.moments import draw_moments, draw_story
from scenes.screens.score.race import Race
from scenes.screens.score.winners import draw_winners
from scenes.shell.page import ROOM, title_bar
from scenes.shell.scene import Answer, Scene, Shell
from scenes.system.language import _
from scenes.system.settings import PACES
from scenes.table.front_end import Page
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.layout import BUTTON, CHOICE, FILL, GAP, MAIN_BUTTON, WIDE, centred, columns, rows
from scenes.ui.widgets import button, button_width, choice, choice_width
from scenes.words.names import name_of

WATCHING_SECONDS = 4
_WINNERS_WIDTH, _DEAL_WIDTH = 364, 260


class Score(Scene):
    """The game's score sheet, with the next deal or the winners."""

    def __init__(self, shell: Shell, sitting: Sitting, deal: Action) -> None:
        super().__init__(shell)
        self.sitting, self.deal, self.front = sitting, deal, FRONT_ENDS[sitting.game]
        self.view = sitting.public_view
        self.sheet = self.front.score_sheet(self.view, sitting.seats)
        self.watching = not sitting.people
        self.confetti: Confetti | None = None
        self.occasion = occasion_of(shell, sitting)
        self.epilogue = (
            Epilogue(shell, sitting.finished_match()) if sitting.outcome and sitting.people else None
        )
        self._shelf = RuleShelf(shell.storage, sitting.game)
        self._shown, self._page = 0.0, 0
        self._race: Race | None = None
        if sitting.outcome:
            match = sitting.finished_match()
            # The first deal of a whole match may already have scored.
            start = match.moment(0).scores if match.began_from_position else (0,) * len(self.view.scores)
            self._race = Race(self.sheet.story(sitting.log(), start), sitting.seats, sitting.outcome.winners)
            won = self.watching or any(seat in sitting.people for seat in sitting.outcome.winners)
            shell.audio.play("win" if won else "loss")
            self.confetti = Confetti() if won and not shell.still else None

    @property
    def read_on_arrival(self) -> bool:
        return True

    def update(self, seconds: float) -> bool:
        self._shown += seconds
        if (
            self.watching
            and not self.sitting.outcome
            and not self.shell.announcer.busy
            and self._shown >= WATCHING_SECONDS / PACES[self.shell.settings.speed]
        ):
            self._deal()
        return bool(self.confetti and self.confetti.advance(seconds))

    def use_spare(self, seconds: float) -> bool:
        return bool(self.epilogue and self.epilogue.read(seconds))

    def _deal(self) -> None:
        self.shell.pop()
        self.deal()

    def _ask_to_end(self) -> None:
        message = _("The scores stand as they are, and whoever leads wins. The other rounds are not played.")
        answers = [Answer("keep", _("Play on")), Answer("confirm", _("End the match"), self._end)]
        self.shell.ask(_("End the match here?"), message, answers)

    def _end(self) -> None:
        self.sitting.end()
        self.shell.sit_again()

    def _draw_offers(self, ui: Canvas, box: FRect) -> FRect:
        """Gives the room that they leave."""
        offers = [
            ("seats", _("Change players"), lambda: self.shell.push(ChangeSeats(self.shell, self.sitting)))
        ]
        if self.sitting.can_end and not self.occasion:  # Whoever led would end it at once.
            offers.append(("end", _("End here"), self._ask_to_end))
        *places, rest = columns(box, *(button_width(ui, label, 15) for _key, label, _press in offers), FILL)
        for (key, label, press), place in zip(offers, places, strict=True):
            button(ui, key, centred(place, height=BUTTON), label, press)
        return rest

    def _pages(self, ui: Canvas) -> Mapping[str, Page]:
        """In large type, what shared a page gets one each."""
        race, sheets = self._race, self.sheet.final_pages()
        if race is None:
            return sheets if ui.large else {"": self.sheet.draw}
        if not ui.large:
            return {_("The whole match"): partial(draw_story, race=race), **sheets}
        moments = {_("Highlights"): partial(draw_moments, race=race)} if race.story.moments else {}
        return {_("The whole match"): race.draw, **moments, **sheets}

    def _draw_pages(self, ui: Canvas, box: FRect) -> None:
        names, pages = dict(enumerate(self._pages(ui))), list(self._pages(ui).values())
        if len(pages) == 1:
            pages[0](ui, box)
            return
        page, foot = rows(box, FILL, CHOICE, gap=GAP - 2)
        chosen = min(self._page, len(pages) - 1)
        pages[chosen](ui, page)
        tabs = centred(foot, min(foot.width, choice_width(ui, names) + 2 * WIDE * len(names)))
        choice(ui, "page", tabs, names, chosen, self._turn_to, _("Page"))

    def _turn_to(self, page: int) -> None:
        self._page = page

    def back(self) -> None:
        if self.sitting.outcome:
            self.shell.home()
        else:
            self.shell.push(Pause(self.shell, self.sitting))

    def draw(self, ui: Canvas) -> None:
        sitting, front = self.sitting, self.front
        subtitle = rules_name(front, self._shelf, sitting.preset, sitting.options)
        if self.occasion:
            subtitle = f"{self.occasion.name()}  ·  {subtitle}"
        if sitting.assisted:
            subtitle += f"  ·  {_('assisted')}"
        (corner,) = title_bar(ui, front.name, front.title, subtitle)
        if sitting.outcome:
            leave = corner.move_to(width=button_width(ui, _("Main menu"), 15), right=corner.right)
            button(ui, "leave", leave, _("Main menu"), self.back, size=15)
            winners, sheet = columns(ROOM, _WINNERS_WIDTH + ui.gained(80), FILL)
            draw_winners(ui, winners, self.shell, sitting.finished_match(), self.epilogue, self.occasion)
            self._draw_pages(ui, sheet)
        else:
            button(ui, "menu", corner, _("Menu"), self.back, size=15)
            sheet, foot = rows(centred(ROOM, min(ROOM.width, ui.grown(self.sheet.width))), FILL, MAIN_BUTTON)
            self._draw_pages(ui, sheet)
            line, deal = columns(self._draw_offers(ui, foot), FILL, _DEAL_WIDTH, gap=WIDE)
            dealer = _("{name} deals", name=name_of(sitting.seats, self.view.turn))
            between = "\n" if ui.large else "  ·  "
            ui.text(
                self.sheet.next_up() + between + dealer,
                line.inflate(0, ui.gained(2 * GAP)),
                17 if ui.large else 19,
                "semibold",
                align="right",
            )
            button(ui, "deal", deal, _("Deal"), self._deal, True, 22)
        if self.confetti:
            self.confetti.draw(ui)
