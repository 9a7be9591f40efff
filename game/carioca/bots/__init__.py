"""The three levels, weakest first."""

from game.carioca.bots.easy import Easy
from game.carioca.bots.hard import Hard
from game.carioca.bots.normal import Normal

BOTS = (Easy, Normal, Hard)
