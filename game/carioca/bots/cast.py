"""The twelve characters, weakest first. Each plays as its level does."""

from game.bots import Character
from game.carioca.bots.easy import Easy
from game.carioca.bots.hard import Hard
from game.carioca.bots.normal import Normal

CAST = (
    *(Character(name, 1200, "", Easy) for name in ("nico", "vale", "tomi", "cami")),
    *(Character(name, 1500, "", Normal) for name in ("rosa", "pancho", "ines", "lucho")),
    *(Character(name, 1700, "", Hard) for name in ("carmen", "efrain", "chela", "ramon")),
)
