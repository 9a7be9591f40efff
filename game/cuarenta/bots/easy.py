"""A beginner.

It grabs what catches its eye: a pair always, a caída usually, a sum only now and then. It counts no
cards and never looks at what it leaves, so with nothing to take it throws a card that it has twice, or
any. Picking up a run by hand, it sometimes misses the last card.
"""

from game.bots import Bot, Hurry, Thinking
from game.cuarenta.bots.board import choices
from game.cuarenta.moves import Play
from game.cuarenta.view import View, preview
from game.moves import Move

SEES_SUM = 0.4
SEES_POINTS = 0.7
MISSES_END_OF_RUN = 0.25


class Easy(Bot[View]):
    """The level `easy`."""

    def decide(self, view: View, hurry: Hurry) -> Thinking[Move]:
        yield
        chance = self.chance(view)
        sees_sums, sees_points = chance.random() < SEES_SUM, chance.random() < SEES_POINTS

        def appeal(play: Play) -> tuple[int, int, int]:
            """Any capture that it sees comes before any card to leave."""
            played, awards = preview(view, play)
            if len(played.base) == 1 or (played.base and sees_sums):
                points = sum(award.points for award in awards) if sees_points else 0
                return 1, points, len(played.base)
            return 0, 0, sum(card.rank == play.card.rank for card in view.hand)

        play = max(chance.shuffled(choices(view)), key=appeal)
        run = preview(view, play)[0].run
        if view.options.runs == "by_hand" and run and chance.random() < MISSES_END_OF_RUN:
            return Play(play.card, play.taken[:-1])
        return play
