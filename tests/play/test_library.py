"""The stored matches: their order, their copies, and an index that is only a cache."""

import os
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game import Match
from game.bots import conclude
from game.record import Identity, Record
from scenes.play import dates, library
from scenes.play.annals import Annals
from scenes.play.library import Library, load
from scenes.play.storage import Storage
from tests.support.finished import blundered
from tests.support.scenes import seats
from tests.support.transcripts import TESTS
from tools.examples import played_on

FIRST_RELEASE = TESTS / "samples" / "first-release"
SEEDS = {True: [15, 14, 13, 12, 11], False: [17, 16]}  # By whether they are finished, the latest first.


@pytest.fixture
def folder(tmp_path):
    """Copied file by file, so that the files' own times run against the order of play."""
    for number, path in enumerate(sorted(FIRST_RELEASE.rglob("*.json"))):
        copy = tmp_path / path.relative_to(FIRST_RELEASE)
        copy.parent.mkdir(exist_ok=True)
        copy.write_bytes(path.read_bytes())
        os.utime(copy, (2e9 - number,) * 2)
    return tmp_path


@pytest.fixture
def replays(monkeypatch):
    """The names of the files that the library has replayed."""
    names = []
    monkeypatch.setattr(library, "load", lambda path: names.append(path.name) or load(path))
    return names


def seeds(folder):
    return {shelf: [load(path).seed for path in Library(folder).paths(shelf)] for shelf in (True, False)}


def results(folder):
    return conclude(Library(folder).results())


def store(folder, seed, moves):
    storage, match = Storage(folder), Match.new("cuarenta", seed=seed, seats=seats("Ana", "easy"))
    storage.sit(slot := storage.slot_for(match))
    storage.save(slot, played_on(match, moves, "easy"))
    storage.leave()
    return slot.path


def test_the_first_releases_matches_take_their_order_from_their_names(folder):
    assert seeds(folder) == SEEDS
    assert load(Library(folder).latest()).seed == 17
    assert [result.length for result in results(folder).finished] == [115, 163, 133, 163, 132]


def test_a_first_release_match_keeps_its_file_and_its_date_when_it_is_played_on(folder):
    storage, path = Storage(folder), Library(folder).paths(finished=False)[1]
    shutil.copy(path, path.with_name("copy.json"))
    storage.sit(slot := storage.open(path, in_place=True))
    storage.save(slot, played_on(slot.match, 1))
    assert load(path).identity.began.startswith("2026-11-10T17:30:00")
    assert seeds(folder)[False] == [16, 17]


def test_the_order_of_play_outlasts_a_clock_set_back_and_new_names(tmp_path, monkeypatch):
    for seed, year in enumerate((2030, 2020, 2010, 2000, 1990)):
        monkeypatch.setattr(dates, "now", lambda year=year: (year - 1969.5) * 365.25 * 86400)
        path = store(tmp_path, seed, moves=1000 if seed < 3 else 2)
        assert load(path).identity.played.startswith(str(year))
    for number, path in enumerate(sorted(tmp_path.glob("*/*.json"), reverse=True)):
        path.rename(path.with_name(f"{number}.json"))
    assert seeds(tmp_path) == {True: [2, 1, 0], False: [4, 3]}


@pytest.mark.parametrize(
    ("identity", "name", "date"),
    [
        (Identity(played="2026-12-24T20:00:00-05:00"), "20200101-000000.json", "2026-12-24 20:00"),
        (Identity(played="2026-12-24", order=10**30), "x.json", "2026-12-24 00:00"),
        (Identity(played="yesterday"), "Copy of 20261101-190500-cuarenta.json", "2026-11-01 19:05"),
        (Identity(played="0001-01-01", order=-1), "99999999-999999.json", None),
    ],
)
def test_a_date_comes_from_the_record_or_else_the_name(identity, name, date):
    moment = dates.last_played(identity, name)
    assert (moment and f"{moment:%Y-%m-%d %H:%M}") == date
    assert dates.order_of(identity, name) == (moment.timestamp() * 1000 if moment else 0)


def test_copies_are_one_match_and_are_deleted_with_it(folder):
    for path in list(folder.glob("*/*.json")):
        shutil.copy(path, path.with_name(f"{path.stem} (conflicted copy).json"))
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")
    assert (seeds(folder), len(results(folder).finished), results(folder).unreadable) == (SEEDS, 5, 0)
    shelves = Library(folder)
    shelves.delete(conclude(shelves.shelf(finished=True))[0])
    assert seeds(folder)[True] == SEEDS[True][1:]


def test_an_old_copy_of_a_match_that_has_since_ended_is_not_offered(tmp_path):
    path = store(tmp_path, 1, moves=4)
    old, storage = path.read_bytes(), Storage(tmp_path)
    storage.sit(slot := storage.open(path, in_place=True))
    storage.save(slot, played_on(slot.match, level="easy"))
    path.write_bytes(old)
    assert Library(tmp_path).latest() is None


@pytest.mark.parametrize("look", [Library.latest, lambda shelves: conclude(shelves.results())])
def test_a_finished_match_left_among_the_unfinished_is_finished(folder, look):
    (folder / "matches" / "20261201-120000-cuarenta-00000000.json").write_text(blundered("cuarenta").dumps())
    look(Library(folder))
    assert seeds(folder) == {True: [0, *SEEDS[True]], False: SEEDS[False]}
    assert len(results(folder).finished) == 6


def test_only_what_is_new_or_changed_is_replayed(folder, replays):
    before = results(folder)
    assert len(replays) == 7
    replays.clear()
    for path in folder.glob("*/*.json"):
        os.utime(path)
    assert (results(folder), replays) == (before, [])
    oldest, second, *_ = sorted((folder / "finished").iterdir())
    times = oldest.stat()
    oldest.write_bytes(oldest.read_bytes().replace("José".encode(), b"Pedro"))
    os.utime(oldest, ns=(times.st_atime_ns, times.st_mtime_ns))
    second.unlink()
    after = results(folder).finished
    assert (after[0].seats[0].name, after[1:], replays) == ("Pedro", before.finished[2:], [oldest.name])


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


SPOILERS = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "another file": lambda path: path.write_text("Dear diary" * 100),
    "a figure changed": lambda path: path.write_bytes(path.read_bytes().replace(b'"caidas":', b'"closed":')),
    "another table": lambda path: run_sql(path, "DROP TABLE matches; CREATE TABLE matches (shelf, other)"),
    "other types": lambda path: run_sql(path, "UPDATE matches SET facts = 'text', checksum = NULL"),
}


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_spoilt_index_is_rebuilt_quietly(folder, replays, spoiler):
    before = results(folder)
    SPOILERS[spoiler](folder / "index.sqlite")
    assert results(folder) == before
    replays.clear()
    assert (results(folder), replays) == (before, [])


def test_no_damage_to_the_index_changes_a_result(tmp_path):
    (tmp_path / "finished").mkdir()
    for game in ("cuarenta", "carioca"):
        (tmp_path / "finished" / f"{game}.json").write_text(blundered(game).dumps())
    before, index, chance = results(tmp_path), tmp_path / "index.sqlite", Random(1)
    whole = index.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for place in chance.sample(used, 150):
        index.write_bytes(whole[:place] + chance.randbytes(1) + whole[place + 1 :])
        assert results(tmp_path) == before, place


def test_a_locked_index_is_done_without_and_left_alone(folder, replays):
    before = results(folder)
    with closing(sqlite3.connect(folder / "index.sqlite")) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert results(folder) == before
    replays.clear()
    assert (results(folder), replays) == (before, [])


def test_a_folder_in_the_place_of_the_index_does_no_harm(folder):
    (folder / "index.sqlite").mkdir()
    assert (seeds(folder), len(results(folder).finished)) == (SEEDS, 5)


def test_names_stay_text(tmp_path, replays):
    match = blundered("cuarenta")
    match.identity = Identity("../'); DROP TABLE matches; --\ud83c")
    storage = Storage(tmp_path / "it's 100%?")
    storage.sit(slot := storage.slot_for(match))
    storage.save(slot, match)
    assert slot.path.parent == storage.library.finished
    slot.path.rename(slot.path.with_name("ñ'); --.json"))
    assert [results(storage.folder).finished[0].id for _ in range(2)] == [match.id] * 2
    assert len(replays) == 1


def test_a_file_has_the_fingerprint_of_its_match():
    """The library knows a file without replaying it, and the table knows the match."""
    samples = (TESTS / "samples").rglob("*.json")
    records = [
        text
        for path in samples
        if '"moves"' in (text := path.read_text(encoding="utf-8")) and '"seed"' in text
    ]
    assert len(records) > 12
    for text in records:
        assert Record.loads(text).fingerprint == Match.loads(text).fingerprint, text[:200]


def test_a_first_release_carioca_that_is_played_on_hides_its_stale_copy(folder):
    storage = Storage(folder)
    path = next(path for path in Library(folder).paths(finished=False) if "carioca" in path.name)
    shutil.copy(path, path.with_name("copy.json"))
    storage.sit(slot := storage.open(path, in_place=True))
    storage.save(slot, played_on(slot.match, 1))
    assert sorted(seeds(folder)[False]) == [16, 17]


def test_the_ranking_is_kept_until_a_match_or_a_person_changes(folder, monkeypatch):
    def figures():
        annals = conclude(Annals.read(Storage(folder)))
        return annals.played, {game: each.history for game, each in annals.ratings.items()}

    first = figures()
    with monkeypatch.context() as patch:
        patch.delattr(Library, "results")
        assert figures() == first
    assert len(conclude(Annals.read(Storage(folder))).results) == len(SEEDS[True])
    Library(folder).paths(finished=True)[0].unlink()
    fewer = figures()
    assert fewer[0].total() < first[0].total()
    name = fewer[0].most_common(1)[0][0].name
    Storage(folder).change_people(lambda household: household.renaming(name, "Otra"))
    assert figures()[0].most_common(1)[0][0].name == "Otra"


def test_a_ranking_that_lacked_a_file_for_a_moment_is_not_kept(folder, monkeypatch):
    def locked(path):
        raise PermissionError(path)

    with monkeypatch.context() as patch:
        patch.setattr(library, "load", locked)
        assert conclude(Annals.read(Storage(folder))).unreadable
    annals = conclude(Annals.read(Storage(folder)))
    assert annals.unreadable == 0 and annals.played
