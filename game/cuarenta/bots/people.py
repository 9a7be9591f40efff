"""Players with a person's limits: what they remember, what they look at, and how far ahead they think.

None of them throws dice. Chance only picks between plays that look exactly alike to them.
"""

from dataclasses import dataclass, replace

from game.bots import Bot, Hurry, Thinking
from game.cuarenta.bots.board import Board, choices
from game.cuarenta.bots.habits import Habit, shunned
from game.cuarenta.bots.planning import best_play
from game.cuarenta.bots.policy import Policy
from game.cuarenta.bots.ranks import tally
from game.cuarenta.bots.reading import holds_no_secrets
from game.cuarenta.bots.steady import Steady, appeals
from game.cuarenta.moves import Play
from game.cuarenta.view import View, preview, wins_by
from game.moves import Move


@dataclass(frozen=True)
class Attention:
    """How much of the game a casual player takes in."""

    memory: int  # The latest plays whose cards it can recall.
    caution: float  # The weight that it gives to the next seat's reply, from 0 to 1.
    longest_run: int = 9  # Picking up by hand, it overlooks whatever comes after so many cards.
    wary_from: int = 0  # Until its rivals have so many points, it gives no thought to the reply.


@dataclass(frozen=True)
class Foresight:
    """When a seasoned player stops going by a glance, and thinks the deal through as `hard` does."""

    cards: int  # With this many in hand, or fewer.
    cards_in_last_deal: int  # The same, once two players can tell each other's hands.


class Casual(Bot[View]):
    """Weighs plays as the steady player does, as far as its attention goes."""

    def __init__(self, habit: Habit, attention: Attention, seed: int = 0) -> None:
        super().__init__(seed)
        self._habit, self._attention = habit, attention

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        yield
        steady, board, hand = Steady(view), self._remembered(view), tally(view.hand)
        wary = view.scores[1 - view.side] >= self._attention.wary_from
        caution = self._attention.caution if wary else 0
        weighed = [
            (gain + caution * (appeal - gain), rank, taken)
            for (gain, rank, taken), (appeal, *_) in zip(
                steady.plays(board, hand), steady.weigh(board, hand), strict=True
            )
        ]
        appeal = appeals(view, self.chance(view).shuffled(_considered(self._habit, view)), weighed)
        play = max(appeal, key=appeal.__getitem__)
        if view.options.runs == "by_hand":
            played = preview(view, play)[0]
            return Play(play.card, played.base + played.run[: self._attention.longest_run])
        return play

    def _remembered(self, view: View) -> Board:
        """The cards that it has forgotten go back to the stock, as far as it knows."""
        recent = view.plays[max(0, len(view.plays) - self._attention.memory) :]
        recalled = {card for play in recent for card in (play.card, *play.base, *play.run, *play.overlooked)}
        forgotten = [card for pile in view.piles for card in pile if card not in recalled]
        board = Board.of(view)
        return replace(board, unplayed=board.unplayed + tally(forgotten), stock=board.stock + len(forgotten))


class Seasoned(Bot[View]):
    """Counts every card and plays by the policy, until few enough cards are left to think them through."""

    def __init__(self, habit: Habit, foresight: Foresight, seed: int = 0) -> None:
        super().__init__(seed)
        self._habit, self._foresight = habit, foresight

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        yield
        weighed = Policy(view).weigh(Board.of(view), tally(view.hand))
        appeal = appeals(view, _considered(self._habit, view), weighed)
        foresight = self._foresight
        if len(view.hand) <= (foresight.cards_in_last_deal if holds_no_secrets(view) else foresight.cards):
            return (yield from best_play(view, self.chance(view), appeal, hurry))
        return max(appeal, key=appeal.__getitem__)


def _considered(habit: Habit, view: View) -> list[Play]:
    against = shunned(habit, view)
    return [play for play in choices(view) if play not in against or wins_by(view, play)]
