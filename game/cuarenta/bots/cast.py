"""The twelve characters, weakest first. Each plays as its level does."""

from game.bots import Character
from game.cuarenta.bots.easy import Easy
from game.cuarenta.bots.hard import Hard
from game.cuarenta.bots.normal import Normal

CAST = (
    *(Character(name, 1200, "", Easy) for name in ("nico", "vale", "tomi", "cami")),
    *(Character(name, 1500, "", Normal) for name in ("rosa", "pancho", "ines", "lucho")),
    *(Character(name, 1740, "", Hard) for name in ("carmen", "efrain", "chela", "ramon")),
)
