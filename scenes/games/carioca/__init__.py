"""Carioca's front end."""

from game.cards import read_cards
from game.carioca.options import Options
from game.carioca.view import View
from scenes.games.carioca import habits, reasons, refusals, rulebook, score, sentences, summaries
from scenes.games.carioca.board import CariocaBoard
from scenes.games.carioca.gestures import keys
from scenes.games.carioca.handling import CariocaHandling
from scenes.games.carioca.honours import HONOURS
from scenes.games.carioca.house_rules import RULE_WORDS
from scenes.games.carioca.occasions import OCCASIONS
from scenes.games.carioca.position import draw_position
from scenes.games.carioca.puzzles import PUZZLE_WORDS
from scenes.games.carioca.reading import CariocaReading
from scenes.games.carioca.rounds import rounds_form
from scenes.games.carioca.story import side_colours
from scenes.games.carioca.words import contract_name
from scenes.system.language import N_
from scenes.table.front_end import FrontEnd, Words
from scenes.words.events import match_won

FRONT_END = FrontEnd[View, Options](
    name="carioca",
    words=Words(
        blurb=N_("The rummy of Chile and Argentina\n2 to 6 players"),
        goal=N_("The lowest score wins"),
        previous_hand=N_("Previous round"),
        next_hand=N_("Next round"),
        rules=RULE_WORDS,
        puzzles=PUZZLE_WORDS,
        keys=keys,
        seating=lambda players: "",
        event=sentences.sentence,
        move=sentences.move_line,
        reason=reasons.explain,
        habits=habits.HABITS,
        result=summaries.result,
        refusal=refusals.refusal,
        hand_name=summaries.round_name,
        hand_heading=summaries.round_heading,
        progress=summaries.progress,
        situation=lambda view: contract_name(view.contract),
        victory=lambda view, winners: match_won(winners),
    ),
    felt=(31, 59, 104),
    emblem=read_cards("8C 9C 10C *"),
    small_emblem=read_cards("9C 10C *"),
    usual_players=3,
    pondering=0.15,
    narrated=True,
    open_puzzles=False,
    lay_table=lambda shell, sight, referee: CariocaHandling(CariocaBoard(shell, sight), referee),
    reading=CariocaReading,
    score_sheet=score.CariocaSheet,
    side_colours=side_colours,
    chapters=rulebook.chapters,
    figures=summaries.figures,
    honours=HONOURS,
    draw_position=draw_position,
    occasions=OCCASIONS,
    length_form=rounds_form,
    suggestion=summaries.suggestion,
    standings=score.standings,
)
