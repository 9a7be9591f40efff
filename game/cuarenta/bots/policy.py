"""How a seasoned player weighs a play at a glance: a linear policy, fitted to the choices of `hard`.

Beyond what the steady player sees, it knows which cards are worth keeping for later in the deal, and that
whoever lets a caída go by lacks that rank. `hard` expects people to play roughly this way.
"""

from collections.abc import Mapping
from functools import cache
from itertools import product
from math import inf, log

from game.chance import Chance
from game.cuarenta.bots import weights
from game.cuarenta.bots.board import Board
from game.cuarenta.bots.ranks import ALL_RANKS, Mask, Tally, copies_by_rank, holdings, ranks_of
from game.cuarenta.bots.steady import CARD, Weighed, best_reply, count_matters, lacking, stakes_by_standing
from game.cuarenta.state import HAND_SIZE
from game.cuarenta.view import View

# A stage of the deal is the number of cards in hand, but the dealer's last but one is a stage of its own:
# the card that it keeps will be safe from a caída.
STAGES = ("last", "2", "3", "4", "5")
VERBS = ("leave", "take")
SHARPNESS = 0.7  # Of the noise in imagined plays: much of what the fit leaves unexplained is no error.
UNSEEN, HELD = range(4), ("single", "pair")

FEATURES = (
    "points",  # That the play makes.
    "cards",  # That it adds to the pile.
    "reply",  # What the next seat can expect from the table, as the steady player reckons it.
    "caida",  # The chance that the next seat can match the card left.
    *(f"cornered/{stage}" for stage in STAGES),  # The chance that the next seat can take nothing.
    *(f"{verb}/{rank}" for verb, rank in product(VERBS, ALL_RANKS)),
    *("/".join(map(str, kind)) for kind in product(VERBS, STAGES, UNSEEN, HELD)),  # The card that is spent.
)


@cache
def _noise_table() -> list[list[float]]:
    """Rows of Gumbel noise by rank. Rounding hides the last bits of log(), which differ between machines."""
    random = Chance("noise").random
    return [[round(-log(-log(random())), 3) for _ in ALL_RANKS] for _ in range(1021)]


class Policy:
    """Weighs plays in points, under the house rules of one view."""

    def __init__(self, view: View, logits: Mapping[str, float] = weights.LOGITS) -> None:
        if differing := logits.keys() ^ set(FEATURES):
            raise ValueError(
                f"the policy takes {len(FEATURES)} features, and these differ: {sorted(differing)}"
            )
        self.temperature = 1 / logits["points"]  # A play that is this much worse is e times rarer.
        worth = {name: logit * self.temperature for name, logit in logits.items()}
        cards_count = count_matters(view)
        self._gains = stakes_by_standing(view.options, worth["cards"] if cards_count else 0)
        self._replies = stakes_by_standing(view.options, CARD if cards_count else 0)
        self._reply, self._caida = worth["reply"], worth["caida"]
        self._cornered = [worth[f"cornered/{stage}"] for stage in STAGES]
        self._by_rank = [[worth[f"{verb}/{rank}"] for rank in ALL_RANKS] for verb in VERBS]
        self._by_copies = [
            [
                [[worth[f"{verb}/{stage}/{unseen}/{held}"] for held in HELD] for unseen in UNSEEN]
                for verb in VERBS
            ]
            for stage in STAGES
        ]
        self._noise = _noise_table()

    def weigh(self, board: Board, hand: Tally) -> list[Weighed]:
        """Each play from the hand whose turn it is, with its appeal. This is the search's inner loop."""
        players, left, table = board.players, board.left, board.table
        side, other = board.turn % 2, 1 - board.turn % 2
        gains = self._gains[board.rows[side]][board.scores[side]].plays(table, board.last)
        threats_on = self._replies[board.rows[other]][board.scores[other]].threats
        mine, next_holds = (left + players - 1) // players, (left + players - 2) // players
        stage = 0 if left <= players + 1 else mine - 1
        unseen, pool = copies_by_rank(board.unplayed - hand), board.stock + left - mine
        possible = unseen
        if next_holds and (lacked := board.passed[(board.turn + 1) % players]):
            possible, pool = _without(unseen, pool, lacked, next_holds)
        lacks = lacking(pool, next_holds if next_holds else min(HAND_SIZE, board.stock))
        by_copies, cornered, plays = self._by_copies[stage], self._cornered[stage], []
        for rank, held in holdings(hand):
            for appeal, _, taken in gains[rank]:
                if taken:
                    verb, threats = 1, threats_on(table ^ taken, 0)
                elif next_holds:
                    verb, threats = 0, threats_on(table | 1 << rank, 1 << rank)
                    appeal += self._caida * (1.0 - lacks[possible[rank]])
                else:
                    verb, threats = 0, threats_on(table | 1 << rank, 0)
                reply, no_reply = best_reply(threats, possible, lacks)
                appeal += self._reply * reply + cornered * no_reply
                appeal += self._by_rank[verb][rank]
                plays.append((appeal + by_copies[verb][unseen[rank]][held], rank, taken))
        return plays

    def sample(self, plays: list[Weighed], seed: int) -> tuple[int, Mask]:
        """The rank and capture of one play, each about as often as a seasoned player makes it."""
        if len(plays) == 1:
            return plays[0][1], plays[0][2]
        noise, temperature, most = self._noise[seed % len(self._noise)], SHARPNESS * self.temperature, -inf
        for appeal, rank, taken in plays:
            appeal += temperature * noise[rank]
            if appeal > most:
                most, best = appeal, (rank, taken)
        return best


def _without(unseen: list[int], pool: int, ranks: Mask, held: int) -> tuple[list[int], int]:
    """The unseen cards and their number, less those ranks, unless that leaves too few to make up the hand."""
    rest, fewer = unseen.copy(), pool
    for rank in ranks_of(ranks):
        fewer -= rest[rank]
        rest[rank] = 0
    return (rest, fewer) if fewer >= held else (unseen, pool)
