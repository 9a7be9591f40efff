"""Matches set up in a line, for tests of one rule. Cards are text, and `|` parts the hands."""

import pytest

from game import IllegalMove, Match

SPANISH = [rank + suit for rank in "A234567JQK" for suit in "CDHS"]


def cuarenta(hands, table="", *, stock="", pile=None, options=None, **keys):
    """Seat 0 is to play. The cards not named are in the piles: `pile` of them in that of side 0."""
    rest = [card for card in SPANISH if card not in f"{hands} {table} {stock}"]
    pile = len(rest) // 2 if pile is None else pile
    hands = hands.split("|")
    position = {"game": "cuarenta", "phase": "play", "dealer": len(hands) - 1, "turn": 0, "hands": hands}
    position |= {"table": table, "stock": stock, "piles": [" ".join(rest[:pile]), " ".join(rest[pile:])]}
    return Match.from_position(position | {"options": options} | keys)


def carioca(hands, *melds, contract="TT", options=None, **keys):
    """Seat 0 has drawn, in the first of two rounds. If there are melds, everybody has opened."""
    hands = hands.split("|")
    position = {"game": "carioca", "phase": "play", "dealer": len(hands) - 1, "turn": 0, "hands": hands}
    position |= {"opened": [bool(melds)] * len(hands), "melds": [{"seat": 1, "cards": m} for m in melds]}
    options = {"contracts": [contract, "TE" if contract == "TT" else "TT"], **(options or {})}
    return Match.from_position(position | {"options": options} | keys)


def after(match, *moves):
    """The position once those moves are made."""
    for move in moves:
        match.play(move)
    return match.position()


def refusal(match, move):
    """The code that refuses the move, which must have changed nothing."""
    before = match.position(), match.dumps()
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    assert (match.position(), match.dumps()) == before
    return refused.value.code


def late_in_sucia(hand, players=4, **position):
    """Each rival has been seen to pick up ten ranks."""
    rivals = ["A? 4? 5? 6? 7? 8? 9? 10? J? Q?".replace("?", suit) for suit in "DHS"[: players - 1]]
    hands = " | ".join([hand, *(f"{known} K{known[-1]} Q{known[-1]}" for known in rivals)])
    return carioca(hands, contract="sucia", known=["", *rivals], **position)
