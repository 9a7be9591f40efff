"""What a play tends to lead to in the rest of the deal, topic by topic, so that a reason is the real one."""

from collections import Counter

from game.bots import Thinking
from game.cuarenta.bots.board import Board, is_caida
from game.cuarenta.bots.policy import Policy
from game.cuarenta.bots.ranks import ONE, rank_of
from game.cuarenta.bots.reading import World
from game.cuarenta.bots.steady import CARD, count_matters
from game.cuarenta.moves import Play
from game.cuarenta.view import View

WORLDS = 160
Forecast = dict[str, float]  # Points for the player, by topic.
TOPICS = ("their_caidas", "their_limpias", "cards", "our_caidas", "our_limpias")


def forecast(view: View, play: Play, worlds: list[World]) -> Thinking[Forecast]:
    policy, start, totals = Policy(view), Board.of(view).after_play(view, play), Counter[str]()
    for number, world in enumerate(worlds):
        board, hands = start, list(world.hands)
        hands[view.seat] -= ONE[rank_of(play.card)]
        while not board.finished:
            seat, side = board.turn, board.turn % 2
            plays = policy.weigh(board, hands[seat])
            rank, taken = (
                max(plays)[1:] if seat == view.seat else policy.sample(plays, world.seed + board.left)
            )
            after = board.after(rank, taken)
            if paid := after.scores[side] - board.scores[side]:
                whose, sign = ("our", 1) if side == view.side else ("their", -1)
                caida = 2 if is_caida(rank, taken, board.last) else 0
                totals[f"{whose}_caidas"] += sign * caida
                totals[f"{whose}_limpias"] += sign * (paid - caida)
            hands[seat] -= ONE[rank]
            board = after
        totals["cards"] += board.piles[view.side] - board.piles[1 - view.side]
        if number % 8 == 0:
            yield
    means = {topic: totals[topic] / len(worlds) for topic in TOPICS}
    means["cards"] *= CARD if count_matters(view) else 0
    return means
