"""Cuarenta's front end."""

from game.cards import read_cards
from game.cuarenta.options import Options
from game.cuarenta.view import View
from scenes.games.cuarenta import expert, habits, reasons, refusals, rulebook, score, sentences, summaries
from scenes.games.cuarenta.board import CuarentaBoard
from scenes.games.cuarenta.handling import CuarentaHandling, keys
from scenes.games.cuarenta.honours import HONOURS
from scenes.games.cuarenta.house_rules import RULE_WORDS
from scenes.games.cuarenta.occasions import OCCASIONS
from scenes.games.cuarenta.position import draw_ending, draw_position
from scenes.games.cuarenta.puzzles import PUZZLE_WORDS
from scenes.games.cuarenta.reading import CuarentaReading
from scenes.system.language import N_
from scenes.table.front_end import FrontEnd, Words
from scenes.table.seats import SIDES

FRONT_END = FrontEnd[View, Options](
    name="cuarenta",
    words=Words(
        blurb=N_("Ecuador's quick game of captures\n2 or 4 players"),
        goal=N_("Points: the first to 40 wins"),
        previous_hand=N_("Previous hand"),
        next_hand=N_("Next hand"),
        rules=RULE_WORDS,
        puzzles=PUZZLE_WORDS,
        keys=keys,
        seating=summaries.seating,
        event=sentences.sentence,
        move=sentences.move_line,
        reason=reasons.explain,
        habits=habits.HABITS,
        refusal=refusals.refusal,
        hand_name=lambda view: summaries.hand_name(view.number),
        hand_heading=lambda number, options: summaries.hand_name(number),
        progress=summaries.progress,
        situation=summaries.situation,
        victory=summaries.victory,
        result=summaries.result,
        standing=summaries.standing,
        forfeit=summaries.forfeit,
    ),
    felt=(22, 84, 70),
    emblem=read_cards("5H JD QH KS"),
    small_emblem=read_cards("5H JD QH"),
    usual_players=2,
    pondering=0.55,
    narrated=False,
    open_puzzles=True,
    lay_table=lambda shell, sight, referee: CuarentaHandling(CuarentaBoard(shell, sight), referee),
    reading=CuarentaReading,
    score_sheet=score.CuarentaSheet,
    side_colours=lambda finals: [side.colour for side in SIDES],
    chapters=rulebook.chapters,
    figures=summaries.figures,
    honours=HONOURS,
    draw_position=draw_position,
    occasions=OCCASIONS,
    draw_ending=draw_ending,
    switches=(expert.SWITCH,),
)
