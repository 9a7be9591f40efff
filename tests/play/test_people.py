"""Whose each name is, and the file that says so."""

import json
import random
import shutil

import pytest

from game.record import Seat
from scenes.play.storage import Storage
from scenes.system.household import FACES, Household, Member
from tests.support.transcripts import TESTS

SAMPLE = TESTS / "samples" / "people.json"


def test_the_sample_is_read_and_written_back(tmp_path):
    shutil.copyfile(SAMPLE, tmp_path / "people.json")
    storage = Storage(tmp_path)
    assert storage.household.find(" JOSÉ") == Member("Pepe", "condor", "masculine", ("José",))
    assert [each.name for each in storage.household.people] == ["Ana", "Pepe"]
    storage.people_file.write()
    assert json.loads(storage.people_file.path.read_bytes()) == json.loads(SAMPLE.read_bytes())


def test_no_run_of_changes_loses_a_name_or_gives_it_to_two():
    chance, names = random.Random(1), ["Ana", "ana", "Beto", "Caro", "Dani", "Eli", "Fito"]
    for _ in range(100):
        household = Household().welcoming(names[:4])
        for _ in range(12):
            one, other = chance.choices(names, k=2)
            known = [name for name in names if household.find(name)]
            household = chance.choice(
                [
                    household.renaming(one, other),
                    household.merging(one, other),
                    household.parting(one),
                    household.changing(one, removed=True),
                ]
            )
            held = [name.lower() for member in household.members for name in member.names]
            assert len(held) == len(set(held)) and all(map(household.find, known))
        assert Household.read(json.loads(json.dumps(household.as_data()))) == household


def test_newcomers_get_different_faces_while_there_are_any():
    household = Household().welcoming(f"Primo {number}" for number in range(len(FACES)))
    assert {each.face for each in household.people} == set(FACES)


def test_a_guest_and_a_bot_are_nobody(tmp_path):
    storage = Storage(tmp_path)
    storage.welcome([Seat(), Seat(" "), Seat("Rosa", "normal")])
    assert not storage.people_file.path.exists()
    storage.welcome([Seat("Rosa")])
    assert storage.household.member_in(Seat("Rosa", "normal")) is None


def test_two_copies_of_the_program_keep_each_others_people(tmp_path):
    one, other = Storage(tmp_path), Storage(tmp_path)
    one.welcome([Seat("Ana")])
    other.welcome([Seat("Beto")])
    assert [each.name for each in Storage(tmp_path).household.people] == ["Ana", "Beto"]


def test_a_change_that_cannot_be_written_holds_and_is_written_later(tmp_path):
    (tmp_path / "people.json").mkdir()
    storage = Storage(tmp_path)
    storage.welcome([Seat("Ana")])
    assert storage.household.find("Ana") and storage.trouble
    (tmp_path / "people.json").rmdir()
    storage.advance(1, still=True)
    storage.write_due()
    assert storage.all_saved and Storage(tmp_path).household.find("Ana")


@pytest.mark.parametrize(
    "content",
    ["", '{"format": 1, "peo', "[]", '{"format": 2}', '{"format": 1, "people": [{"name": " "}]}'],
)
def test_a_damaged_file_is_kept_once_before_it_is_replaced(tmp_path, content):
    (tmp_path / "people.json").write_text(content)
    storage = Storage(tmp_path)
    assert storage.people_file.trouble
    storage.welcome([Seat("Ana")])
    assert [path.read_text() for path in tmp_path.glob("people.damaged*")] == [content]
    assert Storage(tmp_path).household.find("Ana")
