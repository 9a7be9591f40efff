"""Why one play is better than another: something true of it and not of the other, from the player's view.

Every reason has the fact `other`, the play that it is compared with. Many things may be true, so a
forecast says which topic really makes the difference, and the reason is taken from that topic.
"""

from collections.abc import Callable, Iterator

from game.bots import Fact, Reason
from game.cuarenta.bots.aftermath import Aftermath
from game.cuarenta.bots.forecast import TOPICS, Forecast
from game.cuarenta.captures import bases
from game.cuarenta.moves import Play
from game.cuarenta.scoring import HALF_THE_DECK
from game.cuarenta.view import View, wins_by

STOCK = ("best_chances", "waits", "ending_same")  # The codes that name no difference.

Reasons = Iterator[Reason]


def evident_reason(view: View, play: Play, other: Play) -> Reason | None:
    """One that needs no looking ahead."""
    this, that = Aftermath(view, play), Aftermath(view, other)
    if (by := wins_by(view, play)) and not wins_by(view, other):
        return Reason("wins" if by == "points" else "fourth_caida", {"other": other})
    if this.points > that.points:
        code = "_y_".join(kind for kind in this.paid if kind not in that.paid)
        return Reason(code, {"other": other, "points": this.points - that.points})
    if that.played.overlooked and not this.played.overlooked:
        return Reason("whole_run", {"other": other, "cards": that.played.overlooked})
    return None


def likely_reason(view: View, play: Play, other: Play, edge: Forecast | None) -> Reason:
    """`edge` is the forecast of the play less that of the other, if there was time for one."""
    topics = list(TOPICS)
    if edge is not None:
        topics = sorted((topic for topic in TOPICS if edge[topic] > 0), key=edge.__getitem__, reverse=True)
    for topic in topics:
        if reason := next(differences(view, play, other, topic), None):
            return reason
    return Reason("waits" if other.taken and not play.taken else "best_chances", {"other": other})


def differences(view: View, play: Play, other: Play, topic: str) -> Reasons:
    """All that can be said for the play on one topic, the most telling first."""
    for reason in _BY_TOPIC[topic](view, Aftermath(view, play), Aftermath(view, other)):
        yield Reason(reason.code, {"other": other, **reason.facts})


def _their_caidas(view: View, this: Aftermath, that: Aftermath) -> Reasons:
    if that.caidas and this.play.taken:
        yield Reason("takes_safely", {"card": that.card, "threats": that.caidas})
    elif that.caidas and not this.caidas:
        yield Reason("no_caida", {"card": this.card, "threats": that.caidas})
    if that.caidas and this.caidas and this.was_passed and not that.was_passed:
        yield Reason("passed", {"card": this.card, "threats": that.caidas})
    if 0 < len(this.caidas) < len(that.caidas):
        yield Reason("fewer_matches", {"card": this.card, "matches": this.caidas, "threats": that.caidas})
    yield from _can_wait(this, that)
    if this.card.rank == that.card.rank:
        return
    if len(view.hand) == 2 and view.seat == view.dealer and len(that.matches) > len(this.matches):
        yield Reason("keeps_for_last", {"card": that.card})
    yield from _leads_pair(this, that)
    if len(that.matches) < len(this.matches):
        yield Reason("keeps_safe", {"card": that.card, "spent": this.card})
    if that.play.taken and not this.play.taken:
        yield Reason("keeps_capture", {"card": that.card, "cards": that.play.taken})


def _leads_pair(this: Aftermath, that: Aftermath) -> Reasons:
    if this.twins and not this.play.taken and not that.twins:
        yield Reason("leads_pair", {"card": this.card, "twin": this.twins[0]})


def _can_wait(this: Aftermath, that: Aftermath) -> Reasons:
    wanted = that.play.taken
    if wanted and that.card in this.hand and set(wanted) <= set(this.table) and this.is_safe(wanted):
        yield Reason("can_wait", {"card": that.card, "cards": wanted})


def _their_limpias(view: View, this: Aftermath, that: Aftermath) -> Reasons:
    if that.limpias and not this.limpias:
        yield Reason("no_limpia", {"rank": that.limpias[0].rank})
    if 0 < len(this.limpias) < len(that.limpias):
        yield Reason("fewer_limpias", {"count": len(this.limpias), "other_count": len(that.limpias)})
    yield from _no_sums(this, that)


def _no_sums(this: Aftermath, that: Aftermath) -> Reasons:
    if not this.play.taken and not that.play.taken and this.card.rank >= 7 > that.card.rank:
        yield Reason("no_sums", {"card": this.card})


def _keeps_sums(view: View, this: Aftermath, that: Aftermath) -> Reasons:
    ways = len(bases(that.card.rank, view.options.sums))
    other_ways = len(bases(this.card.rank, view.options.sums))
    if ways > other_ways and not that.twins:
        facts: dict[str, Fact] = {
            "card": that.card,
            "spent": this.card,
            "count": ways,
            "other_count": other_ways,
        }
        yield Reason("keeps_sums", facts)


def _cards(view: View, this: Aftermath, that: Aftermath) -> Reasons:
    pile = len(view.piles[view.side])
    count_pays = view.scores[view.side] < view.options.count_limit
    if count_pays and pile + that.cards <= HALF_THE_DECK < pile + this.cards:
        yield Reason("over_twenty", {"count": pile + this.cards})
    if this.cards > that.cards:
        yield Reason("more_cards", {"cards": this.play.taken, "count": this.cards - that.cards})
    yield from _can_wait(this, that)
    (_, loss), (taker, other_loss) = this.best_catch(view.unseen), that.best_catch(view.unseen)
    (card, gain), (_, other_gain) = this.best_catch(this.hand), that.best_catch(that.hand)
    saved, gained = len(other_loss) - len(loss), len(gain) - len(other_gain)
    if taker and saved > 0 and saved >= gained:
        yield Reason("smaller_catch", {"rank": taker.rank, "cards": other_loss})
    if card and gained > 0:
        yield Reason("sets_up", {"card": card, "cards": gain})
    yield from _corners(this, that)
    yield from _no_sums(this, that)
    yield from _keeps_sums(view, this, that)


def _corners(this: Aftermath, that: Aftermath) -> Reasons:
    if len(this.takers) < len(that.takers):
        yield Reason("fewer_takers", {"count": len(this.takers), "other_count": len(that.takers)})


def _our_caidas(view: View, this: Aftermath, that: Aftermath) -> Reasons:
    yield from _leads_pair(this, that)
    kept = [card for card in this.hand if this.prey(card) and not that.prey(card)]
    given_up = max((len(that.prey(card)) for card in that.hand if not this.prey(card)), default=0)
    for card in kept:
        if len(this.prey(card)) > given_up:
            yield Reason("keeps_for_caida", {"card": card, "matches": this.prey(card)})
    yield from _corners(this, that)


def _our_limpias(view: View, this: Aftermath, that: Aftermath) -> Reasons:
    (card, catch), (_, other_catch) = this.best_catch(this.hand), that.best_catch(that.hand)
    other_clears = other_catch and other_catch == that.table
    pays = view.scores[view.side] + this.points < view.options.limpia_limit
    if card and catch and catch == this.table and pays and not other_clears:
        yield Reason("sets_up_limpia", {"card": card})
    yield from _keeps_sums(view, this, that)


_BY_TOPIC: dict[str, Callable[[View, Aftermath, Aftermath], Reasons]] = {
    "their_caidas": _their_caidas,
    "their_limpias": _their_limpias,
    "cards": _cards,
    "our_caidas": _our_caidas,
    "our_limpias": _our_limpias,
}
