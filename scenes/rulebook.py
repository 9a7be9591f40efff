"""The rules of a game."""

from typing import TYPE_CHECKING

from game.options import OptionSet
from scenes.page import Page
from scenes.system.language import _
from scenes.ui.canvas import Canvas
from scenes.words.options import explanation

if TYPE_CHECKING:
    from scenes.app import App


class Rulebook(Page):
    def __init__(self, app: "App", game: str, options: OptionSet | None = None) -> None:
        super().__init__(app)
        self.cloth, self.options = game, options

    def heading(self) -> tuple[str, str]:
        return _("Rules"), self.cloth.title()

    def draw_page(self, ui: Canvas) -> None:
        rules = vars(self.options).items() if self.options else ()
        lines = [explanation(name, value) for name, value in rules if name != "contracts"]
        ui.text("\n".join(lines), (100, 100, 1080, 580), 18)
