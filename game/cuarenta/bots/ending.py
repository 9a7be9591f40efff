"""The last deal of two players, played out by the rules with the best play on both sides."""

from game.bots import Ending, Fact, Reason, Step, Thinking
from game.cuarenta import rules
from game.cuarenta.bots.board import choices
from game.cuarenta.bots.planning import solved
from game.cuarenta.bots.ranks import ranks_of
from game.cuarenta.bots.reading import deduced_world, holds_no_secrets
from game.cuarenta.captures import RANKS
from game.cuarenta.moves import Play
from game.cuarenta.state import State
from game.cuarenta.view import View, view_of


def can_be_shown(view: View) -> bool:
    """Claims of ten made in earlier deals are secret, so the end of the hand is not sure where they count."""
    return holds_no_secrets(view) and view.options.caida_en_ronda != "ten"


def ending_of(view: View, play: Play, other: Play) -> Thinking[Ending]:
    line = yield from _line(view, play)
    other_line = yield from _line(view, other)
    return Ending(view.unseen, line, other_line)


def ending_reason(view: View, ending: Ending, better: bool) -> Reason:
    """`better` says that the first line is worth more than the other."""
    end, other_end = ending.line[-1].view, ending.other_line[-1].view
    ours, theirs = view.side, 1 - view.side
    facts: dict[str, Fact] = {"other": ending.other_line[0].move, "hand": ending.hand}
    if end.winner == ours and other_end.winner != ours:
        return Reason("ending_decides" if other_end.winner == theirs else "ending_wins", facts)
    if end.winner != theirs and other_end.winner == theirs:
        return Reason("ending_saves", facts)
    scores = {"ours": end.scores[ours], "theirs": end.scores[theirs]}
    if not better:
        return Reason("ending_same", facts | scores)
    other_scores = {"other_ours": other_end.scores[ours], "other_theirs": other_end.scores[theirs]}
    return Reason("ending_points", facts | scores | other_scores)


def _line(view: View, play: Play) -> Thinking[tuple[Step, ...]]:
    state, seat, steps = _deduced_state(view), view.seat, []
    while True:
        state, events = rules.apply(state, play)
        steps.append(Step(seat, play, tuple(events), view_of(state, view.seat)))
        if state.phase != "play":
            return tuple(steps)
        seat = 1 - seat
        mover = view_of(state, seat)
        sure = yield from solved(mover, choices(mover))
        play = max(sure, key=lambda each: (sure[each], len(each.taken)))


def _deduced_state(view: View) -> State:
    rondas = tuple(RANKS[ranks_of(ronda)[0]] if ronda else None for ronda in deduced_world(view).rondas)
    return State(
        view.options,
        seed=0,
        number=view.number,
        phase=view.phase,
        dealer=view.dealer,
        turn=view.turn,
        hands=tuple(view.hand if seat == view.seat else view.unseen for seat in (0, 1)),
        table=view.table,
        last=view.last,
        piles=view.piles,
        stock=(),
        scores=view.scores,
        chicas=view.chicas,
        rondas=rondas,
        announced=view.announced,
        plays=view.plays,
        awards=view.awards,
    )
