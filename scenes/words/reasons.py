"""A coach's reason, with its facts filled in."""

from collections.abc import Mapping
from typing import cast

from game.bots import Reason
from game.cards import RANK_NAMES, Card, Cards
from scenes.system.language import _
from scenes.words.agreement import amount
from scenes.words.cards import card_name, card_names


def worded(sentences: Mapping[str, str], reason: Reason) -> str:
    facts: dict[str, object] = dict(reason.facts)
    for name, fact in reason.facts.items():
        if isinstance(fact, Card):
            facts[name] = card_name(fact)
        elif isinstance(fact, int):
            facts[name] = amount(fact)
        elif isinstance(fact, tuple):
            facts[name] = card_names(cast("Cards", fact))
    if isinstance(card := reason.facts.get("card"), Card):
        facts["rank"] = RANK_NAMES[card.rank]
    return _(sentences[reason.code], **facts)
