"""The three levels, weakest first. docs/opponents-cuarenta.md says how they think."""

from game.cuarenta.bots.easy import Easy
from game.cuarenta.bots.hard import Hard
from game.cuarenta.bots.normal import Normal

BOTS = (Easy, Normal, Hard)
