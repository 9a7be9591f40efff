"""The twelve characters, weakest first. docs/opponents-carioca.md says how the ratings were measured."""

from game.bots import Character
from game.carioca.bots import characters
from game.carioca.bots.hard import Hard

CAST = (
    Character("nico", 1196, "keeps_pictures", characters.PictureLover),
    Character("vale", 1288, "own_melds", characters.Homebody),
    Character("tomi", 1330, "generous", characters.Generous),
    Character("cami", 1426, "picks_up", characters.Magpie),
    Character("rosa", 1457, "saves_jokers", characters.JokerSaver),
    Character("pancho", 1474, "throws_aces", characters.AceShy),
    Character("ines", 1503, "never_feeds", characters.Watchful),
    Character("lucho", 1521, "echoes", characters.Echo),
    Character("efrain", 1549, "secretive", characters.Secretive),
    Character("carmen", 1607, "clears_a_suit", characters.Tidy),
    Character("ramon", 1656, "lies_in_wait", Hard),
    Character("chela", 1660, "spoils", characters.Spoiler),
)
