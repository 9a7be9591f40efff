"""What a game must supply to be shown. Shared screens ask it, and never ask which game this is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.bots import Ending, Reason, Step
from game.cards import Cards
from game.events import Event, Outcome
from game.moves import Move
from game.options import OptionSet
from game.statistics import Tally
from game.view import View
from scenes.art.theme import Colour
from scenes.shell.scene import Surroundings
from scenes.table.chapter import Chapter
from scenes.table.diagram import Marked
from scenes.table.handling import Handling, Referee
from scenes.table.honours import Honours
from scenes.table.occasions import Occasions
from scenes.table.reading import Reading
from scenes.table.sight import Sight
from scenes.table.story import Log, Scores, Story
from scenes.ui.canvas import Canvas
from scenes.ui.form import Item
from scenes.words.cast import Seats
from scenes.words.options import RuleWords
from scenes.words.puzzles import PuzzleWords

V = TypeVar("V", bound=View)
H = TypeVar("H", bound=OptionSet)
Page = Callable[[Canvas, FRect], None]


class ScoreSheet(ABC, Generic[V]):
    """A hand or round added up. It gets the public view."""

    width: float  # That it needs between hands.

    def __init__(self, view: V, seats: Seats) -> None:
        self.view, self.seats = view, seats

    @abstractmethod
    def next_up(self) -> str:
        """What the next deal begins."""

    @abstractmethod
    def draw(self, ui: Canvas, box: FRect) -> None: ...

    @abstractmethod
    def final_pages(self) -> Mapping[str, Page]:
        """By name: what can be turned to beside the winners, where there is less room."""

    @abstractmethod
    def story(self, log: Log, start: Scores) -> Story:
        """Of the whole match, once it is over. It began with those scores."""


class Switch(NamedTuple):
    """A setting of one game's own, which is on or off. Its words are translated when they are shown."""

    key: str
    name: str
    line: str


class Suggestion(NamedTuple):
    """A house rule that the set-up offers to change."""

    why: str
    label: str
    option: str
    value: object


@dataclass(frozen=True)
class Words(Generic[V, H]):
    """A game's sentences. Those that are plain strings are translated when they are shown."""

    blurb: str  # On the menu's tile.
    goal: str  # What the chart of scores should be read by.
    previous_hand: str  # The replay's long steps.
    next_hand: str
    rules: RuleWords
    puzzles: PuzzleWords[V]
    keys: Callable[[], list[tuple[str, str]]]  # Each key of its table, and what it does.
    seating: Callable[[int], str]  # Anything that so many players should know before they sit.
    event: Callable[[Event, Seats], str]  # Nothing, for one that is not told.
    move: Callable[[Move], str]
    reason: Callable[[Reason], str]
    habits: Mapping[str, str]  # What each character's card says, by its code.
    refusal: Callable[[str], str]
    hand_name: Callable[[V], str]  # "Hand 3", "Round 3".
    hand_heading: Callable[[int, H], str]  # The same by its number, in full.
    progress: Callable[[V], str]  # How far an unfinished match has come, beyond its scores.
    situation: Callable[[V], str]  # What was at stake in a decision.
    victory: Callable[[V, int], str]  # What so many winners have done: it follows their names.
    result: Callable[[Outcome, int, H], str]  # That seat's final score, in a few words.
    # These two are for a game whose coach solves endings.
    standing: Callable[[V], str] = lambda view: ""  # The score, or who has won, to the view's seat.
    # What a slip lost, given how the hand ended.
    forfeit: Callable[[Ending, V], str] = lambda ending, view: ""

    def move_in_a_sentence(self, move: Move) -> str:
        line = self.move(move)
        return line[0].lower() + line[1:]

    def events(self, events: Iterable[Event], seats: Seats) -> list[str]:
        return [line for event in events if (line := self.event(event, seats))]


@dataclass(frozen=True)
class FrontEnd(Generic[V, H]):
    """All that the screen knows of one game. Its map and its lesson lie in assets/, under its name."""

    name: str
    words: Words[V, H]
    felt: Colour  # Its cloth as one colour.
    emblem: Cards  # On the menu's tile.
    small_emblem: Cards
    usual_players: int
    pondering: float  # Seconds before a bot's move: one that answers at once is hard to follow.
    narrated: bool  # A turn is several moves, so each one's sentence stays until the next.
    open_puzzles: bool  # In its puzzles every hand is face up.
    lay_table: Callable[[Surroundings, Sight[V], Referee], Handling[Any]]
    reading: Callable[[Any, Callable[[Event, Seats], str]], Reading[V, Any]]  # Of that handling.
    score_sheet: Callable[[V, Seats], ScoreSheet[V]]
    side_colours: Callable[[Scores], Sequence[Colour]]  # On every chart of a match with those final scores.
    chapters: Callable[[H], Sequence[Chapter]]  # Of the rulebook.
    figures: Callable[[Tally], dict[str, int]]  # Its own columns of the statistics.
    honours: Honours
    draw_position: Callable[[Canvas, FRect, V, Seats, Marked], None]
    occasions: Occasions  # Its cups and its daily deal.
    # The form for house rules that no row of choices can show. It gets a way to change an option.
    length_form: Callable[[H, Callable[[str, object], None]], Item] | None = None
    switches: Sequence[Switch] = ()  # Its rows of the settings page.
    suggestion: Callable[[int, H], Suggestion | None] = lambda players, options: None  # For so many players.
    # A moment of a solved ending: the rival's hand as it began, and the step that comes next.
    draw_ending: Callable[[Canvas, FRect, V, Seats, Cards, Step | None], None] | None = None
    standings: Callable[[V, Seats], Page] | None = None  # A sheet to consult in mid-hand.

    @property
    def title(self) -> str:
        return self.name.title()


AnyFrontEnd = FrontEnd[Any, Any]
