"""The twelve characters, weakest first. docs/opponents-carioca.md says how the ratings were measured."""

from game.bots import Character
from game.carioca.bots import characters
from game.carioca.bots.hard import Hard

CAST = (
    Character("nico", 1200, "keeps_pictures", characters.PictureLover),
    Character("vale", 1200, "own_melds", characters.Homebody),
    Character("tomi", 1200, "generous", characters.Generous),
    Character("cami", 1200, "picks_up", characters.Magpie),
    Character("rosa", 1500, "saves_jokers", characters.JokerSaver),
    Character("pancho", 1500, "throws_aces", characters.AceShy),
    Character("ines", 1500, "never_feeds", characters.Watchful),
    Character("lucho", 1500, "echoes", characters.Echo),
    Character("carmen", 1700, "opens_at_once", characters.Forthright),
    Character("efrain", 1700, "secretive", characters.Secretive),
    Character("chela", 1700, "spoils", characters.Spoiler),
    Character("ramon", 1700, "lies_in_wait", Hard),
)
