"""Finished matches, and a coach whose verdicts a test can foresee."""

from functools import cache

from game import Match
from game.bots import Advice, Reason, Verdict
from game.catalog import rules_of
from game.record import Seat
from tests.support.looks import LONG_NAMES
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import seated, seats
from tools.examples import played_on


@cache
def _record(game, who, preset, seed, contracts):
    options = {"contracts": contracts} if game == "carioca" and contracts else None
    return played_on(Match.new(game, len(who), preset, options, seed, seats(*who)), level="easy").dumps()


def finished(game, *who, preset="classic", seed=3, contracts=("TT", "TE")):
    """`easy` plays for everybody."""
    return Match.loads(_record(game, who or ("Ana", "easy"), preset, seed, contracts))


def fullest(game):
    """The most players, the longest names and the longest match."""
    if game == "cuarenta":
        return finished(game, *LONG_NAMES[:4], preset="quito", seed=10**30)
    return finished(game, *LONG_NAMES, preset="chile", contracts=None)


def played(match, *moves):
    for move in moves:
        match.play(move)
    return match


def blundered(game):
    """Ana's first move throws away a sure win, and loses the match."""
    if game == "cuarenta":
        start = cuarenta("5S KH | KC 3C", "5D", last="5D", scores=[38, 38])
        return played(seated(start, "Ana", "easy"), "KH", "KC x KH")
    start = carioca("KS 9S | 9H", "9C 9D 9H", options={"contracts": ["TT"]})
    return played(seated(start, "Ana", "easy"), "discard 9S", "take", "add 9S 0", "add 9H 0")


class Contrary:
    """It always prefers another move, by as many points as the hand has cards."""

    def __init__(self, game, noise=0):
        self.rules, self.noise, self.seen = rules_of(game), noise, []

    def review(self, view, move):
        self.seen.append(view)
        yield
        other = next(each for each in self.rules.moves(view) if each != move)
        reason = Reason("same_move" if self.rules.name == "cuarenta" else "least_use")
        return Verdict(Advice(other, reason), len(view.hand), self.noise)

    def winning_chance(self, view):
        yield


def won_by(side, *who):
    """A whole chica of Cuarenta. Each player is a name, a level or a Seat."""
    players = [each if isinstance(each, Seat) else seats(each)[0] for each in who]
    guests = [""] * len(who)
    model = next(
        each
        for seed in range(20)
        if side in (each := finished("cuarenta", *guests, seed=seed)).outcome.winners
    )
    match = Match.new("cuarenta", len(who), seed=model.seed, seats=players)
    return played(match, *(move for _seat, move in model.history))
