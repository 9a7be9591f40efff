"""What a play leaves behind, in facts that its player could check on the table."""

from game.cards import Card, Cards, in_order, without
from game.cuarenta.bots.board import passed_by_seat, plays_of_deal
from game.cuarenta.bots.ranks import rank_of
from game.cuarenta.captures import captures
from game.cuarenta.moves import Play
from game.cuarenta.view import View, preview


class Aftermath:
    """The table and the hand just after a play, and what the unseen cards could do there."""

    def __init__(self, view: View, play: Play) -> None:
        self._view, self._unseen = view, view.unseen
        self.play, self.card = play, play.card
        self.played, awards = preview(view, play)
        self.paid = {award.kind: award.points for award in awards if award.points}
        self.points = sum(self.paid.values())
        self.cards = len(play.taken) + 1 if play.taken else 0
        self.hand = without(view.hand, [play.card])
        if play.taken:
            self.table = without(view.table, play.taken + self.played.overlooked)
        else:
            self.table = in_order([*view.table, play.card])
        self.matches = tuple(card for card in self._unseen if card.rank == play.card.rank)
        self.twins = tuple(card for card in self.hand if card.rank == play.card.rank)

    @property
    def open_to_caida(self) -> bool:
        """Whether it is left for a seat that has still to play in this deal."""
        return not self.play.taken and sum(self._view.hand_sizes) > 1

    @property
    def caidas(self) -> Cards:
        """The unseen cards that would make one."""
        return self.matches if self.open_to_caida else ()

    @property
    def was_passed(self) -> bool:
        """Whether the next seat has let a caída on this rank go by, in this deal."""
        view = self._view
        passed = passed_by_seat(plays_of_deal(view), view.players)[(view.seat + 1) % view.players]
        return bool(passed >> rank_of(self.card) & 1)

    def prey(self, card: Card) -> Cards:
        """The unseen cards on which the hand could make a caída with this rank, were they left."""
        held = any(each.rank == card.rank for each in self.hand)
        lying = any(
            each.rank == card.rank for each in self.table
        )  # Then they would capture, and not be left.
        return tuple(each for each in self._unseen if each.rank == card.rank) if held and not lying else ()

    def catch(self, card: Card) -> Cards:
        """The most that a card could take from the table."""
        possible = captures(card, self.table, self._view.options.sums)
        return max((capture.cards for capture in possible), key=len, default=())

    @property
    def takers(self) -> Cards:
        return tuple(card for card in self._unseen if self.catch(card))

    @property
    def limpias(self) -> Cards:
        """The unseen cards that would be paid for one."""
        if self._view.scores[1 - self._view.side] >= self._view.options.limpia_limit:
            return ()
        return tuple(card for card in self.takers if len(self.catch(card)) == len(self.table))

    def best_catch(self, cards: Cards) -> tuple[Card | None, Cards]:
        """Which of those cards could take most, and what."""
        card = max(cards, key=lambda card: len(self.catch(card)), default=None)
        return (card, self.catch(card)) if card else (None, ())

    def is_safe(self, cards: Cards) -> bool:
        """Whether no unseen card could take any of those from the table."""
        sums = self._view.options.sums
        possible = (capture for card in self._unseen for capture in captures(card, self.table, sums))
        return all(set(cards).isdisjoint(capture.cards) for capture in possible)
