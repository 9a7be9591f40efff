"""Saving, through every way that a disk can let it down."""

import errno
import json
import os
import shutil
from itertools import count

import pytest

from game import Match
from game.bots import conclude
from game.record import BadRecord
from scenes.play.library import load
from scenes.play.storage import Storage
from tests.support.positions import cuarenta
from tests.support.scenes import seated, seats
from tools.disks import Disk, full
from tools.examples import played_on

MOVES = ("KH", "2C", "4D", "QC", "5S", "5C x 5S")


def short_match():
    match = seated(cuarenta("KH 4D 5S | 2C QC 5C", scores=[38, 38]), "Ana", "Beto")
    assert not match.outcome
    return match


def sit(storage, match=None):
    storage.sit(storage.slot_for(match or Match.new("cuarenta", seed=5, seats=seats("Ana", "easy"))))
    return storage.table


def play(storage, moves=1):
    for _ in range(moves):
        storage.save(storage.table, played_on(storage.table.match, 1, "easy"))


def wait(storage, seconds, still=True):
    for _ in range(round(seconds * 20)):
        storage.advance(0.05, still)
        storage.write_due()


def lengths(folder):
    """Of the matches that a new start finds. It fails on a file that is damaged."""
    library = Storage(folder).library
    return [load(path).length for finished in (False, True) for path in library.paths(finished)]


class Evening:
    """A short match in two sittings, with a change of settings. It notes what was reported as safe."""

    def __init__(self, folder):
        self.folder = folder
        self.saved = self.flushed = -1  # Moves; -1 is not even the deal.
        self.volume = None

    def play(self):
        storage = self.storage = Storage(self.folder)
        sit(storage, short_match())
        self._note()
        for move in MOVES:
            storage.table.match.play(move)
            storage.save(storage.table, storage.table.match)
            self._note()
            if move == "2C":
                wait(storage, 0.4)
                self._note(flushed=True)
                storage.remember(volume=10)
                self.volume = 10 if not storage.settings_file.unsaved else None
            if move == "4D":
                self._leave_and_resume()
        assert storage.table.match.outcome
        self._note(flushed=True)
        storage.leave()

    def _leave_and_resume(self):
        storage, path = self.storage, self.storage.table.path
        storage.leave()
        if not storage.catch_up():
            self.flushed = self.saved = 3
        try:
            storage.sit(storage.open(path, in_place=True))
        except OSError:  # The player is told, and tries again.
            storage.sit(storage.open(path, in_place=True))

    def _note(self, flushed=False):
        if not self.storage.unsaved_matches:
            self.saved = self.storage.table.match.length
            if flushed and not self.storage.trouble:
                self.flushed = self.saved


def test_each_file_operation_fails_in_turn_and_all_is_saved_in_the_end(tmp_path):
    for turn in count():
        folder, operations = tmp_path / str(turn), count()
        with Disk(folder) as disk:
            disk.fault = lambda *_, turn=turn, at=operations: OSError() if next(at) == turn else None
            evening = Evening(folder)
            evening.play()
            wait(evening.storage, 0.6)
            disk.fault = None
            assert evening.storage.trouble is None
            assert (lengths(folder), Storage(folder).settings_file.settings.volume) == ([6], 10), turn
            assert [path.parent.name for path in folder.glob("*/*")] == ["finished"], turn
        if next(operations) <= turn:
            break
    assert turn > 50


@pytest.mark.parametrize("end", ["kill", "cut, names kept", "cut, names lost"])
def test_each_file_operation_is_the_last_in_turn_and_nothing_reported_is_missing(tmp_path, end):
    if end == "cut, names lost" and os.name == "nt":
        pytest.skip("Windows has no way to flush a folder")
    folder, endings = tmp_path / "data", set()
    evening = Evening(folder)

    def stop_here(*_):
        if end == "kill":
            endings.add((frozenset(disk.after_kill().items()), evening.saved, evening.volume))
        else:
            left = disk.after_power_cut(names_kept=end.endswith("kept"))
            endings.add((frozenset(left.items()), evening.flushed, evening.volume))

    with Disk(folder) as disk:
        disk.fault = stop_here
        evening.play()
        stop_here()
    assert {promised for _, promised, _ in endings} >= {-1, 2, 3, 6}
    for number, (left, promised, volume) in enumerate(endings):
        later = tmp_path / str(number)
        for path, content in left:
            (later / path.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
            (later / path.relative_to(folder)).write_bytes(content)
        (length,) = lengths(later) or [-1]
        storage = Storage(later)
        assert length >= promised
        assert (storage.latest() is not None) == (0 <= length < 6)
        assert len(conclude(storage.library.results()).finished) == (length == 6)
        assert storage.settings_file.trouble is None
        assert volume in (None, storage.settings_file.settings.volume)


def test_with_no_lull_a_power_cut_costs_ten_seconds_at_most(tmp_path):
    with Disk(tmp_path) as disk:
        storage = Storage(tmp_path)
        sit(storage)
        play(storage, 3)
        wait(storage, 10.1, still=False)
        left = disk.after_power_cut(names_kept=True)
    for path, content in left.items():
        path.write_bytes(content)
    assert lengths(tmp_path) == [3]


def test_a_move_is_not_held_up_by_a_flush(tmp_path):
    with Disk(tmp_path) as disk:
        storage, operations = Storage(tmp_path), []
        sit(storage)
        disk.fault = lambda operation, path: operations.append(operation)
        play(storage, 3)
        wait(storage, 1, still=False)
    assert "write" in operations and "flush" not in operations


def test_a_match_that_left_the_table_unsaved_can_be_continued_and_is_saved_when_it_can_be(tmp_path):
    with Disk(tmp_path) as disk:
        storage = Storage(tmp_path)
        sit(storage)
        play(storage)
        disk.fault = full
        play(storage, 6)
        storage.leave()
        wait(storage, 5)
        assert (storage.trouble.errno, storage.unsaved_matches) == (errno.ENOSPC, 1)
        assert storage.open(storage.latest(), in_place=True).match.length == 7
        disk.fault = None
        wait(storage, 0.6)
    assert (storage.trouble, lengths(tmp_path)) == (None, [7])


def test_a_file_that_is_held_raises_the_alarm_only_if_that_lasts(tmp_path):
    with Disk(tmp_path) as disk:
        storage = Storage(tmp_path)
        sit(storage)
        disk.fault = lambda operation, path: PermissionError() if operation == "rename" else None
        play(storage)
        wait(storage, 0.9)
        assert storage.trouble is None
        wait(storage, 0.5)
        assert isinstance(storage.trouble, PermissionError)


@pytest.mark.parametrize("then", [Storage.leave, Storage.catch_up, lambda storage: wait(storage, 0.6)])
def test_a_deleted_folder_is_written_again(tmp_path, then):
    storage = Storage(tmp_path / "data")
    sit(storage)
    play(storage, 2)
    storage.catch_up()
    shutil.rmtree(storage.folder)
    then(storage)
    assert [load(path).length for path in storage.library.paths(finished=False)] == [2]


@pytest.mark.parametrize(
    "touch",
    [
        lambda path: os.utime(path, (1e9, 1e9)),
        lambda path: shutil.copy(path, path.with_suffix(".tmp")).replace(path),
        lambda path: path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n")),
    ],
)
def test_a_sync_tool_makes_no_second_match(tmp_path, touch):
    storage = Storage(tmp_path)
    slot = sit(storage)
    for _ in range(3):
        touch(slot.path)
        play(storage)
    assert [load(path).length for path in storage.library.unfinished.iterdir()] == [3]


def test_what_somebody_else_wrote_is_never_written_over(tmp_path):
    storage = Storage(tmp_path)
    path = sit(storage).path
    path.write_text('{"moves": "mine"}')
    play(storage)
    storage.leave()
    Storage(tmp_path)
    assert (path.read_text(), load(storage.latest()).length) == ('{"moves": "mine"}', 1)


def test_two_copies_of_the_program_that_part_ways_keep_both_and_count_one(tmp_path):
    first, second = Storage(tmp_path), Storage(tmp_path)
    second.sit(second.open(sit(first).path, in_place=True))
    for choice, storage in enumerate((first, second)):
        storage.table.match.play(storage.table.match.moves()[choice])
        play(storage)
    assert lengths(tmp_path) == [2, 2]
    for storage in (first, second):
        storage.save(storage.table, played_on(storage.table.match, level="easy"))
    assert len(first.library.paths(finished=True)) == 2
    assert len(conclude(first.library.results()).finished) == 1


def test_a_match_that_outgrows_a_record_leaves_the_last_good_one(tmp_path):
    storage = Storage(tmp_path)
    sit(storage).match.notes["long"] = "x" * 2_000_000
    play(storage)
    assert isinstance(storage.catch_up(), BadRecord)
    assert lengths(tmp_path) == [0]


def test_settings_changed_while_saving_fails_are_all_kept(tmp_path):
    with Disk(tmp_path) as disk:
        storage = Storage(tmp_path)
        disk.fault = full
        storage.remember(volume=10)
        assert (storage.trouble.errno, storage.recall("volume")) == (errno.ENOSPC, 10)
        disk.fault = None
        storage.remember(speed="fast")
    assert json.loads((tmp_path / "settings.json").read_text()) == {
        "format": 1,
        "volume": 10,
        "speed": "fast",
    }


def test_settings_that_cannot_be_read_are_not_written_over(tmp_path):
    (tmp_path / "settings.json").write_text('{"volume": 10}')
    with Disk(tmp_path) as disk:
        disk.fault = lambda operation, path: PermissionError() if operation == "read" else None
        storage = Storage(tmp_path)
        storage.remember(speed="fast")
        disk.fault = None
        wait(storage, 0.6)
    settings = Storage(tmp_path).settings_file.settings
    assert (settings.volume, settings.speed) == (10, "fast")


def test_settings_are_read_as_meant_and_a_bad_value_falls_back_alone(tmp_path):
    text = '{"Volume": "25", "speed": "Fast", "previews": False, "language": "fr", "Later": "As Typed",}'
    (tmp_path / "settings.json").write_text(text)
    storage = Storage(tmp_path)
    settings, (fault,) = storage.settings_file.settings, storage.settings_file.bad_values
    assert (settings.volume, settings.speed, settings.previews) == (25, "fast", False)
    assert (fault.path[-1], fault.cause, settings.language) == ("language", "not_a_choice", "system")
    storage.remember(volume=50)
    written = json.loads((tmp_path / "settings.json").read_text())
    assert (written["volume"], written["Later"], "Volume" in written) == (50, "As Typed", False)


def test_each_damaged_settings_file_is_kept_once(tmp_path):
    for damage in ("{first", "{first", "{second"):
        (tmp_path / "settings.json").write_text(damage)
        Storage(tmp_path).remember(volume=1)
    kept = {path.name: path.read_text() for path in tmp_path.glob("*damaged*")}
    assert kept == {"settings.damaged.json": "{first", "settings.damaged-2.json": "{second"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no way to flush a folder")
def test_a_finished_match_outlasts_a_power_cut_in_the_next(tmp_path):
    with Disk(tmp_path) as disk:
        storage = Storage(tmp_path)
        slot = sit(storage, short_match())
        storage.save(slot, played_on(slot.match))
        sit(storage)
        storage.leave()
        assert Match.loads(disk.after_power_cut(names_kept=False)[slot.path]).outcome


def test_a_backup_left_by_a_kill_goes_when_its_match_ends(tmp_path):
    path = sit(Storage(tmp_path), short_match()).path
    storage = Storage(tmp_path)
    storage.sit(slot := storage.open(path, in_place=True))
    storage.save(slot, played_on(slot.match))
    assert [path.parent.name for path in tmp_path.glob("*/*")] == ["finished"]
