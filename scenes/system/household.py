"""The people of the house. A record holds only names, and this says whose each name is."""

import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game import data, names
from game.record import Seat

FORMAT = 1
FACES = (
    *("llama", "puma", "bear", "fox", "cuy", "condor"),
    *("owl", "toucan", "flamingo", "penguin", "frog", "monkey"),
)
ADDRESSES = ("neutral", "feminine", "masculine")  # What the Spanish words about a person agree with.


@dataclass(frozen=True)
class Member:
    """A person of the house."""

    name: str
    face: str = FACES[0]
    address: str = ADDRESSES[0]
    other_names: tuple[str, ...] = ()  # Left by a renaming or a merge. Their matches are this person's.
    removed: bool = False  # Out of the lists, but still known, so that old matches do not bring them back.

    @property
    def seat(self) -> Seat:
        return Seat(self.name)

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.other_names

    @classmethod
    def read(cls, value: object) -> "Member":
        """A later version's face or form of address gives way to the first."""
        fields = data.Fields(value, "a person")
        name = fields.get("name", _read_name)
        face, address = fields.get("face", data.text, ""), fields.get("address", data.text, "")
        return cls(
            name,
            face if face in FACES else FACES[0],
            address if address in ADDRESSES else ADDRESSES[0],
            fields.get("other_names", data.list_of(_read_name), ()),
            fields.get("removed", data.flag, False),
        )


def _read_name(value: object) -> str:
    name = names.tidy(data.text(value).encode(errors="replace").decode())
    if not name:
        raise data.BadValue("is empty", "missing")
    return name


@dataclass(frozen=True)
class Household:
    """No name belongs to two of them. Each change gives a new household, and ignores a stranger."""

    members: tuple[Member, ...] = ()

    @cached_property
    def _by_name(self) -> dict[str, Member]:
        return {names.key(name): member for member in self.members for name in member.names}

    @property
    def people(self) -> list[Member]:
        """Those who have not been removed, by name."""
        return sorted(
            (each for each in self.members if not each.removed), key=lambda each: names.key(each.name)
        )

    def find(self, name: str) -> Member | None:
        """Whoever has that name, or once had it."""
        return self._by_name.get(names.key(name))

    def member_in(self, seat: Seat) -> Member | None:
        """None for a guest or a bot."""
        return self.find(seat.name) if seat.human else None

    def up_to_date(self, seat: Seat) -> Seat:
        """With the name that its person has now."""
        member = self.member_in(seat)
        return member.seat if member else seat

    def newcomer(self, name: str) -> Member:
        """With a face that is as little used as can be."""
        worn = Counter(member.face for member in self.people)
        start = zlib.crc32(names.key(name).encode(errors="replace")) % len(FACES)
        return Member(names.tidy(name), min(FACES[start:] + FACES[:start], key=worn.__getitem__))

    def welcoming(self, players: Iterable[str]) -> "Household":
        """With a person for each name that is nobody's yet."""
        household = self
        for name in players:
            if names.key(name) and not household.find(name):
                household = Household((*household.members, household.newcomer(name)))
        return household

    def changing(self, name: str, /, **traits: Any) -> "Household":
        """`face`, `address` or `removed`."""
        member = self.find(name)
        return self._replacing(member, replace(member, **traits)) if member else self

    def renaming(self, name: str, new_name: str) -> "Household":
        """Unless the new name is empty, or somebody else's."""
        member, key = self.find(name), names.key(new_name)
        if not member or not key or self.find(new_name) not in (None, member):
            return self
        others = tuple(each for each in member.names if names.key(each) != key)
        return self._replacing(member, replace(member, name=names.tidy(new_name), other_names=others))

    def merging(self, name: str, into: str) -> "Household":
        gone, kept = self.find(name), self.find(into)
        if not gone or not kept or gone == kept:
            return self
        both = replace(kept, other_names=kept.other_names + gone.names)
        return self._replacing(gone)._replacing(kept, both)

    def parting(self, name: str) -> "Household":
        """One of somebody's other names becomes a person again, with the matches played under it."""
        member = self.find(name)
        if not member:
            return self
        others = tuple(each for each in member.other_names if names.key(each) != names.key(name))
        return self._replacing(member, replace(member, other_names=others)).welcoming([name])

    def _replacing(self, old: Member, *new: Member) -> "Household":
        place = self.members.index(old)
        return Household((*self.members[:place], *new, *self.members[place + 1 :]))

    def as_data(self) -> dict[str, Any]:
        return {"format": FORMAT, "people": [vars(member) for member in self.members]}

    @classmethod
    def read(cls, entries: object) -> "Household":
        """Raises BadValue. Where two people claim a name, the first keeps it."""
        household = cls()
        for member in data.Fields(entries).get("people", data.list_of(Member.read)):
            if free := [name for name in member.names if not household.find(name)]:
                household = cls(
                    (*household.members, replace(member, name=free[0], other_names=tuple(free[1:])))
                )
        return household
