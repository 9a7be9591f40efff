"""The twelve characters, weakest first. docs/opponents-carioca.md says how the ratings were measured."""

from game.bots import Character
from game.carioca.bots import characters
from game.carioca.bots.hard import Hard

CAST = (
    Character("nico", 1190, "keeps_pictures", characters.PictureLover),
    Character("vale", 1290, "own_melds", characters.Homebody),
    Character("cami", 1375, "picks_up", characters.Magpie),
    Character("tomi", 1380, "generous", characters.Generous),
    Character("pancho", 1450, "throws_aces", characters.AceShy),
    Character("rosa", 1485, "saves_jokers", characters.JokerSaver),
    Character("lucho", 1490, "echoes", characters.Echo),
    Character("ines", 1505, "never_feeds", characters.Watchful),
    Character("efrain", 1575, "secretive", characters.Secretive),
    Character("carmen", 1600, "opens_at_once", characters.Forthright),
    Character("chela", 1620, "spoils", characters.Spoiler),
    Character("ramon", 1655, "lies_in_wait", Hard),
)
