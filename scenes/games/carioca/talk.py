"""What there is to talk about at Carioca."""

from collections.abc import Iterator
from itertools import takewhile

from game.cards import JOKER, RANK_NAMES, Card
from game.carioca.events import Added, Discarded, Drew, LaidDown, Rebuilt, RoundEnded, Took, TurnedUp
from game.carioca.melds import fits
from game.carioca.options import CONTRACTS, LONG
from game.carioca.view import View
from game.events import Dealt, Event, Outcome
from scenes.table.talk.topics import (
    BOASTING,
    COMMON_TOPICS,
    SUFFERING,
    Cue,
    Step,
    Talk,
    Topic,
    farewells,
    greetings,
)

FAT_HAND, THIN_HAND, CLEAR_LEAD = 70, 10, 60  # In points.
LONG_WAIT = 7  # Turns each, since the deal.
_RANKS = {"joker", *RANK_NAMES[1:]}

TOPICS = COMMON_TOPICS | {
    "round": Topic(0.8, call=True, details={*CONTRACTS, "long", "last"}),
    "take": Topic(0.25, "pleased", details=_RANKS),
    "fed": Topic(0.1),
    "throw": Topic(0.08, details=_RANKS),
    "waiting": Topic(0.15),
    "gift": Topic(0.6, "pleased", BOASTING),
    "feeding": Topic(0.4, "dismayed", SUFFERING),
    "open": Topic(0.9, "triumphant", BOASTING, call=True, details=("first", "late")),
    "rival_open": Topic(0.3, "dismayed", SUFFERING),
    "add": Topic(0.2, "pleased"),
    "swap": Topic(0.8, "triumphant", BOASTING, call=True),
    "robbed": Topic(0.5, "dismayed", SUFFERING),
    "one_card": Topic(0.75, "pleased", BOASTING, call=True),
    "rival_one_card": Topic(0.45, "dismayed", SUFFERING),
    "new_stock": Topic(0.7),
    "last_pass": Topic(1, call=True),
    "close": Topic(1, "triumphant", call=True, details=("long", "one_go")),
    "caught": Topic(0.85, "dismayed", details=("joker",)),
    "light": Topic(0.5, "pleased"),
    "stalled": Topic(1, "dismayed", call=True),
}


def _cues(event: Event, step: Step[View]) -> Iterator[Cue]:
    view, everybody = step.view, range(len(step.seats))
    match event:
        case Dealt() if step.previous is None:
            yield from greetings(step.seats)
        case TurnedUp() if view.round > 1:
            yield from _new_round(step)
        case Rebuilt():
            yield Cue("last_pass" if view.last_pass else "new_stock", everybody)
        case RoundEnded() if view.phase != "over":
            yield from _ending(event, step)
        case Outcome():
            yield from farewells(event, len(step.seats))
        case _ if view.ending is None:
            yield from _move(event, step)


def _rank(card: Card) -> str:
    return "joker" if card == JOKER else RANK_NAMES[card.rank]


def _new_round(step: Step[View]) -> Iterator[Cue]:
    view, scores = step.view, step.view.scores
    kinds = {"long": view.contract in LONG, "last": view.round == len(view.options.contracts)}
    yield Cue("round", range(len(scores)), details=(view.contract, *(kind for kind in kinds if kinds[kind])))
    if max(scores) - min(scores) >= CLEAR_LEAD:
        first, last = scores.index(min(scores)), scores.index(max(scores))
        yield from (Cue("behind", [last], first), Cue("ahead", [first], last))


def _move(event: Event, step: Step[View]) -> Iterator[Cue]:
    view = step.view
    match event:
        case Drew(seat) if not view.opened[seat] and _dragging(view):
            yield Cue("waiting", [seat])
        case Took(seat, card) if not _turned_up(step):
            giver = (seat - 1) % len(step.seats)
            if view.opened[seat] and _can_be_added(card, view):
                yield from (Cue("gift", [seat], giver), Cue("feeding", [giver], seat))
            else:
                yield from (Cue("take", [seat], giver, (_rank(card),)), Cue("fed", [giver], seat))
        case LaidDown(seat, opening=True):
            shut = [other for other in step.others(seat) if not view.opened[other]]
            order = ("first",) if sum(view.opened) == 1 else ("late",) if _dragging(view) and not shut else ()
            yield from (Cue("open", [seat], details=order), Cue("rival_open", shut, seat))
        case Added(seat, meld=meld, swap=True) if meld.seat != seat:
            yield from (Cue("swap", [seat], meld.seat), Cue("robbed", [meld.seat], seat))
        case Added(seat, swap=True):
            yield Cue("swap", [seat])
        case Added(seat, meld=meld) if meld.seat != seat:
            yield Cue("add", [seat], meld.seat)
        case Discarded(seat) if view.hand_sizes[seat] == 1 and _laid(step):
            worried = [other for other in step.others(seat) if view.hand_sizes[other] > 1]
            yield from (Cue("one_card", [seat]), Cue("rival_one_card", worried, seat))
        case Discarded(seat, card):
            yield Cue("throw", [seat], details=(_rank(card),))


def _turned_up(step: Step[View]) -> bool:
    """The top discard was nobody's."""
    return step.previous is not None and any(isinstance(event, TurnedUp) for event in step.previous.events)


def _dragging(view: View) -> bool:
    return len(view.turns) > LONG_WAIT * view.players


def _can_be_added(card: Card, view: View) -> bool:
    return any(fit.card == card for meld in view.melds for fit in fits(meld, view.options))


def _laid(step: Step[View]) -> list[Added | LaidDown]:
    """In the latest turn."""
    turn = takewhile(lambda event: not isinstance(event, Drew | Took), step.backwards())
    return [event for event in turn if isinstance(event, Added | LaidDown)]


def _ending(ended: RoundEnded, step: Step[View]) -> Iterator[Cue]:
    if ended.closer is None:
        yield Cue("stalled", range(len(step.seats)))
        return
    view, closer = step.view, ended.closer
    one_go = any(isinstance(event, LaidDown) and event.opening for event in _laid(step))
    yield Cue(
        "close", [closer], details=("long",) if view.contract in LONG else ("one_go",) if one_go else ()
    )
    for seat in sorted(step.others(closer), key=lambda seat: -ended.points[seat]):
        if JOKER in ended.hands[seat]:
            yield Cue("caught", [seat], closer, ("joker",))
        elif ended.points[seat] >= FAT_HAND:
            yield Cue("caught", [seat], closer)
        elif ended.points[seat] <= THIN_HAND:
            yield Cue("light", [seat], closer)


TALK = Talk[View](TOPICS, _cues, lambda view: view.round, rest=9)
