"""What there is to talk about at Cuarenta."""

from collections.abc import Iterator

from game.cards import RANK_NAMES
from game.cuarenta.captures import DECK
from game.cuarenta.events import Award, ChicaWon, FourShown, Played
from game.cuarenta.scoring import is_stuck
from game.cuarenta.view import View
from game.events import Dealt, Event, Outcome
from scenes.table.talk.topics import (
    BOASTING,
    CHEERING,
    COMMON_TOPICS,
    SUFFERING,
    Cue,
    Step,
    Talk,
    Topic,
    farewells,
    greetings,
)

LONG_RUN = 3  # Cards beyond the match or the sum.
CLEAR_LEAD, NEARLY_THERE = 12, 30
_RANKS = {RANK_NAMES[card.rank] for card in DECK}
_PAID = ("pays2", "pays4")

TOPICS = COMMON_TOPICS | {
    "leave": Topic(0.13, details=_RANKS),
    "take": Topic(0.1, details=_RANKS),
    "sum": Topic(0.3, "pleased"),
    "run": Topic(0.7, "pleased", BOASTING),
    "overlooked": Topic(0.8, "pleased"),
    "caida": Topic(0.85, "triumphant", BOASTING, call=True, details={*_RANKS, *_PAID}),
    "fallen": Topic(0.4, "dismayed", SUFFERING, details=_RANKS),
    "limpia": Topic(0.8, "triumphant", BOASTING, call=True, details=_PAID),
    "both": Topic(1, "triumphant", BOASTING, call=True),
    "swept": Topic(0.35, "dismayed", SUFFERING),
    "partner": Topic(0.3, "pleased", CHEERING),
    "unpaid": Topic(0.7, "dismayed"),
    "ronda": Topic(1, "pleased", BOASTING, call=True, details=_PAID),
    "four": Topic(1, "triumphant", call=True),
    "rival_ronda": Topic(0.35, "dismayed"),
    "thirty_eight": Topic(1, "pleased", call=True),
    "rival_38": Topic(0.7, "dismayed"),
    "neck_and_neck": Topic(0.7),
    "count": Topic(0.7, "pleased", call=True),
    "outcounted": Topic(0.4, "dismayed"),
    "falla": Topic(1, "pleased", call=True),
    "chica": Topic(1, "triumphant", call=True),
    "chica_lost": Topic(0.8, "dismayed"),
    "zapatero": Topic(1, "triumphant", call=True),
    "shod": Topic(1, "dismayed"),
}


def _cues(event: Event, step: Step[View]) -> Iterator[Cue]:
    zapatero = any(isinstance(each, ChicaWon) and each.zapatero for each in step.events)
    match event:
        case Dealt() if step.previous is None:
            yield from greetings(step.seats)
        case Dealt():
            yield from _standing(step)
        case Played():
            yield from _play(event, step)
        case Award():
            yield from _award(event, step)
        case FourShown(seat):
            yield Cue("four", [seat])
        case ChicaWon(side) if zapatero:
            yield from (Cue("zapatero", _side(side, step)), Cue("shod", _side(side + 1, step)))
        case ChicaWon(side) if step.view.phase != "over":
            yield from (Cue("chica", _side(side, step)), Cue("chica_lost", _side(side + 1, step)))
        case Outcome() if not zapatero:
            yield from farewells(event, len(step.seats))


def _side(seat: int, step: Step[View]) -> range:
    return range(seat % 2, len(step.seats), 2)


def _awards(step: Step[View], *kinds: str) -> list[Award]:
    return [each for each in step.events if isinstance(each, Award) and each.kind in kinds]


def _at_38(seat: int, view: View) -> bool:
    return is_stuck(view.scores[seat % 2]) and view.winner is None


def _standing(step: Step[View]) -> Iterator[Cue]:
    scores = step.view.scores
    leader = scores.index(max(scores))
    if max(scores) - min(scores) >= CLEAR_LEAD:
        yield from (Cue("behind", _side(leader + 1, step)), Cue("ahead", _side(leader, step)))
    elif min(scores) >= NEARLY_THERE:
        yield Cue("neck_and_neck", range(len(step.seats)))


def _play(played: Played, step: Step[View]) -> Iterator[Cue]:
    seat, rank = played.seat, RANK_NAMES[played.card.rank]
    before = (seat - 1) % len(step.seats)
    if any(each.unpaid != "limit" for each in _awards(step, "limpia")):
        return  # The limpia has the word.
    if played.caida:
        paid = (f"pays{each.points}" for each in _awards(step, "caida", "caida_en_ronda")[:1])
        yield Cue("caida", [seat], before, (rank, *paid))
        yield from _aftermath(Cue("fallen", [before], seat, (rank,)), step)
    elif played.overlooked:
        yield Cue("overlooked", _side(seat + 1, step), seat)
    elif len(played.run) >= LONG_RUN:
        yield Cue("run", [seat], before)
        yield from _aftermath(Cue("swept", [before], seat), step)
    elif len(played.base) > 1:
        yield Cue("sum", [seat], before)
    elif played.base:
        yield Cue("take", [seat], before, (rank,))
    elif len(step.events) == 1:  # Nobody can fall on the last card of a deal.
        yield Cue("leave", [seat], details=(rank,))


def _aftermath(victim: Cue, step: Step[View]) -> Iterator[Cue]:
    """The victim and the partner have their say, unless there is bigger news to come."""
    assert victim.to is not None
    if step.view.winner is None and not _at_38(victim.to, step.view):
        yield victim
        yield Cue("partner", [seat for seat in _side(victim.to, step) if seat != victim.to], victim.to)


def _award(award: Award, step: Step[View]) -> Iterator[Cue]:
    seat, paid = award.seat, (f"pays{award.points}",)
    before, rivals = (seat - 1) % len(step.seats), _side(seat + 1, step)
    scored = [
        each for each in step.events if isinstance(each, Award) and each.side == award.side and each.points
    ]
    if scored and award is scored[-1] and _at_38(seat, step.view):
        yield from (Cue("thirty_eight", [seat]), Cue("rival_38", rivals, seat))
    elif step.view.winner is not None:
        return
    elif award.unpaid == "limit":
        yield Cue("unpaid", [seat])
    elif award.kind == "limpia":
        caida = any(isinstance(each, Played) and each.caida for each in step.events)
        yield Cue("both", [seat], before) if caida else Cue("limpia", [seat], before, paid)
        yield from _aftermath(Cue("swept", [before], seat), step)
    elif award.kind == "ronda":
        yield from (Cue("ronda", [seat], details=paid), Cue("rival_ronda", rivals, seat))
    elif award.kind == "four_of_a_kind":
        yield from (Cue("four", [seat]), Cue("rival_ronda", rivals, seat))
    elif award.kind == "count" and award.points:
        yield from (Cue("count", _side(seat, step)), Cue("outcounted", rivals, seat))
    elif award.kind == "falla":
        yield Cue("falla", _side(seat, step))


TALK = Talk[View](TOPICS, _cues, lambda view: view.chica, rest=4)
