"""What the arena counts in Carioca: each contract's rounds, the characters' habits, and foolish moves."""

from collections.abc import Iterator
from statistics import fmean

from game import Match
from game.bots import conclude
from game.cards import ACE, JACK, JOKER, Card, in_order, without
from game.carioca.bots.characters import echoes, follows_suit, is_abroad, might_feed, spends_a_joker
from game.carioca.bots.counting import mates, missing
from game.carioca.bots.easy import finishes_a_meld
from game.carioca.bots.laying import Lay, discardable, feeds, has_use_for_jokers, just_taken, lightest
from game.carioca.bots.tells import takes_near
from game.carioca.events import Drew, RoundEnded, Took
from game.carioca.melds import naturals
from game.carioca.moves import TAKE, Add, Discard, Open
from game.carioca.options import CONTRACTS, LONG
from game.carioca.view import View, legal_moves
from game.moves import Move
from tools.arena.referee import Counts, Referee, Seats, Trait


def margin(match: Match, seats: Seats) -> float:
    """Against the mean of the others. The lowest score wins."""
    scores = match.public_view().scores
    others = [score for seat, score in enumerate(scores) if seat not in seats]
    return fmean(others) - fmean(scores[seat] for seat in seats)


def count(match: Match, seats: Seats) -> Counts:
    counts, contracts, turns = Counts(), iter(match.public_view().options.contracts), 0
    for event in match.events():
        if isinstance(event, Drew | Took):
            turns += 1
        elif isinstance(event, RoundEnded):
            found = {
                "rounds": 1,
                "turns": turns,
                "closed": event.closer is not None,
                "closes": event.closer in seats,
                "hands": len(seats),
                "points": sum(event.points[seat] for seat in seats),
                "jokers": sum(event.hands[seat].count(JOKER) for seat in seats),
            }
            contract, turns = next(contracts), 0
            counts.update({(contract, name): number for name, number in found.items()})
    return counts


def report(counts: Counts) -> Iterator[str]:
    yield "contract  rounds   turns  closed  by this bot  its points  its jokers left"
    for contract in CONTRACTS:
        if rounds := counts[contract, "rounds"]:
            turns, closed, closes = (
                counts[contract, name] / rounds for name in ("turns", "closed", "closes")
            )
            points, jokers = (
                counts[contract, name] / counts[contract, "hands"] for name in ("points", "jokers")
            )
            row = f"{contract:<8}{rounds:>8}{turns:>8.1f}{closed:>8.0%}"
            yield f"{row}{closes:>13.0%}{points:>12.1f}{jokers:>17.2f}"


def _collecting(view: View) -> bool:
    return not view.opened[view.seat] and view.contract not in LONG


def _offer(view: View) -> Card | None:
    """The discard, when there is a choice of piles."""
    return view.discard[0] if view.phase == "draw" and view.may_take and view.stock_size else None


def _needs(view: View, card: Card) -> bool:
    return not view.opened[view.seat] and missing(view, in_order((*view.hand, card))) < missing(
        view, view.hand
    )


def _spare(view: View) -> list[Card]:
    """The discards that would not set the contract back."""
    allowed = [card for card in discardable(view, view.hand) if card != JOKER]
    if view.opened[view.seat]:
        return allowed
    lacking = missing(view, view.hand)
    return [card for card in allowed if missing(view, without(view.hand, [card])) == lacking]


def _throws(card: Card, kind: list[Card], choices: list[Card]) -> bool | None:
    """Whether the discard is of that kind, if there was a choice both of it and not."""
    if any(each in kind for each in choices) and any(each not in kind for each in choices):
        return card in kind
    return None


def _not(shown: bool | None) -> bool | None:
    return None if shown is None else not shown


def keeps_pictures(view: View, move: Move) -> bool | None:
    if not isinstance(move, Discard):
        return None
    return _throws(move.card, [card for card in view.hand if card.rank < JACK], _spare(view))


def own_melds(view: View, move: Move) -> bool | None:
    if isinstance(move, Lay) and is_abroad(view, move):
        return False
    if isinstance(move, Discard) and view.may_lay:
        return any(isinstance(each, Add) and is_abroad(view, each) for each in legal_moves(view)) or None
    return None


def generous(view: View, move: Move) -> bool | None:
    if not isinstance(move, Discard) or not feeds(view):
        return None
    return _throws(move.card, list(feeds(view)), _spare(view))


def picks_up(view: View, move: Move) -> bool | None:
    card = _offer(view)
    if not card or not _collecting(view) or not mates(view, card, (*view.hand, card)) or _needs(view, card):
        return None
    return move == TAKE


def _openings(view: View) -> list[Open]:
    if view.phase != "play" or not _collecting(view):
        return []
    return [each for each in legal_moves(view) if isinstance(each, Open)]


def saves_jokers(view: View, move: Move) -> bool | None:
    openings = [] if any(view.opened) else _openings(view)
    return not isinstance(move, Open) if openings and all(map(spends_a_joker, openings)) else None


def throws_aces(view: View, move: Move) -> bool | None:
    if not isinstance(move, Discard) or not _collecting(view):
        return None
    aces = [card for card in view.hand if card.rank == ACE and len(mates(view, card, view.hand)) == 1]
    return move.card.rank == ACE if aces else None


def never_feeds(view: View, move: Move) -> bool | None:
    if not isinstance(move, Discard) or not feeds(view):
        return None
    choices = naturals(view.hand)
    return _not(_throws(move.card, [card for card in choices if might_feed(view, card)], choices))


def echoing(view: View, move: Move) -> bool | None:
    if not isinstance(move, Discard):
        return None
    return _throws(move.card, [card for card in view.hand if echoes(view, card)], _spare(view))


def clears_a_suit(view: View, move: Move) -> bool | None:
    if not isinstance(move, Discard) or not _collecting(view) or _openings(view):
        return None
    return _throws(move.card, [card for card in view.hand if follows_suit(view, card)], _spare(view))


def lies_in_wait(view: View, move: Move) -> bool | None:
    """Where opening would not close the round."""
    if not _openings(view) or conclude(lightest(view, view.hand)).closes:
        return None
    return not isinstance(move, Open)


def secretive(view: View, move: Move) -> bool | None:
    card = _offer(view)
    if not card or not _collecting(view) or not _needs(view, card) or finishes_a_meld(view, card):
        return None
    return move != TAKE


def spoils(view: View, move: Move) -> bool | None:
    if not isinstance(move, Discard):
        return None
    near = [card for card in view.hand if takes_near(view, card)]
    return move.card not in near if near else None


def misses_the_close(view: View, move: Move) -> bool | None:
    if view.phase != "play" or len(view.hand) == 1 or not conclude(lightest(view, view.hand)).closes:
        return None
    return isinstance(move, Discard)


def passes_a_needed_card(view: View, move: Move) -> bool | None:
    card = _offer(view)
    return move != TAKE if card and view.contract in LONG and _needs(view, card) else None


def keeps_an_idle_joker(view: View, move: Move) -> bool | None:
    if not isinstance(move, Discard) or JOKER not in discardable(view, view.hand):
        return None
    return None if has_use_for_jokers(view, view.hand) else move.card != JOKER


def takes_an_idle_joker(view: View, move: Move) -> bool | None:
    return (
        move == TAKE if _offer(view) == JOKER and not has_use_for_jokers(view, (*view.hand, JOKER)) else None
    )


def feeds_a_closer(view: View, move: Move) -> bool | None:
    return generous(view, move) if view.hand_sizes[(view.seat + 1) % view.players] <= 2 else None


def throws_back_its_take(view: View, move: Move) -> bool | None:
    return move.card == just_taken(view) if isinstance(move, Discard) and just_taken(view) else None


HABITS: dict[str, Trait] = {
    "keeps_pictures": keeps_pictures,
    "own_melds": own_melds,
    "generous": generous,
    "picks_up": picks_up,
    "saves_jokers": saves_jokers,
    "throws_aces": throws_aces,
    "never_feeds": never_feeds,
    "echoes": echoing,
    "clears_a_suit": clears_a_suit,
    "secretive": secretive,
    "spoils": spoils,
    "lies_in_wait": lies_in_wait,
}
FOLLIES: dict[str, Trait] = {
    "discards when it could close": misses_the_close,
    "passes a card that its long contract needs": passes_a_needed_card,
    "takes a joker that it cannot use": takes_an_idle_joker,
    "keeps a joker that it cannot use": keeps_an_idle_joker,
    "needlessly feeds a next player who holds one or two cards": feeds_a_closer,
    "throws back the card that it has just taken": throws_back_its_take,
}
REFEREE = Referee(
    sides=lambda players: players, margin=margin, habits=HABITS, follies=FOLLIES, count=count, report=report
)
