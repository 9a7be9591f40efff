"""What is written for the eye, put for the ear: "5♥ Q♣  ·  +2" is "5 of hearts, queen of clubs. +2"."""

import re
from collections.abc import Iterable

from game.cards import Card
from scenes.system.language import _, pgettext
from scenes.words.lists import any_of

_CARD = re.compile(r"(?<!\w)(10|[2-9AJQK])([♣♦♥♠]+)")
_BREAK = re.compile(r"\s+·\s+|\n+")
_SUIT = re.compile("[♣♦♥♠]")


def aloud(text: str) -> str:
    card = f"(?:{_CARD.pattern}|{_('joker')})"
    text = re.sub(f"({card}) (?={card})", r"\1, ", text)
    text = _CARD.sub(_card, text)
    text = _SUIT.sub(lambda sign: _suits()[sign[0]], text)
    return " ".join(run_on(_BREAK.split(text.replace("  /  ", "; "))).split())


def run_on(lines: Iterable[str]) -> str:
    """One after another, with a stop between them for the voice to pause at."""
    *others, last = [line.strip() for line in lines if line.strip()] or [""]
    return " ".join([*(line if line[-1] in ".!?:;,…" else f"{line}." for line in others), last])


def ranks_aloud(card: Card) -> str:
    """Its rank in the plural."""
    plurals = pgettext(
        "ranks aloud", "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
    )
    return plurals.split()[card.rank - 1]


def _card(found: re.Match[str]) -> str:
    rank, signs = found.groups()
    return _("{rank} of {suit}", rank=_ranks()[rank], suit=any_of(_suits()[sign] for sign in signs))


def _ranks() -> dict[str, str]:
    spoken = pgettext("ranks aloud", "ace 2 3 4 5 6 7 8 9 10 jack queen king").split()
    return dict(zip(["A", *map(str, range(2, 11)), "J", "Q", "K"], spoken, strict=True))


def _suits() -> dict[str, str]:
    return dict(zip("♣♦♥♠", pgettext("suits aloud", "clubs diamonds hearts spades").split(), strict=True))
