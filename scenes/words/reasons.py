"""A coach's reason, with its facts filled in."""

from collections.abc import Mapping

from game.bots import Reason
from game.cards import RANK_NAMES, Card
from scenes.system.language import _
from scenes.words.cards import card_name


def worded(sentences: Mapping[str, str], reason: Reason) -> str:
    facts = dict(reason.facts)
    if isinstance(card := facts.get("card"), Card):
        facts |= {"card": card_name(card), "rank": RANK_NAMES[card.rank]}
    return _(sentences[reason.code], **facts)
