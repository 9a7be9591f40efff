"""The reviews that are kept on disk."""

from functools import cache

import pytest

from game.bots import conclude
from game.catalog import GAMES, make_coach
from game.events import Outcome
from game.review import review
from scenes.play.reviews import Findings, Reviews, stints
from scenes.play.storage import Storage
from tests.support.finished import blundered, finished
from tests.support.scenes import seats
from tools.examples import lost_in_last_deal


@cache
def reviewed(game):
    match = (
        lost_in_last_deal(seats("Ana", "easy")) if game == "cuarenta" else finished(game, contracts=("TT",))
    )
    report = conclude(review(match, 0, make_coach(game)))
    assert report.mistakes
    return match, stints(match)[0], Findings(report, True, [0.5, 1], [Outcome((0,), (40, 2))])


@pytest.mark.parametrize("game", GAMES)
def test_all_that_was_found_comes_back(tmp_path, game):
    match, stint, findings = reviewed(game)
    Reviews(tmp_path).keep(match, stint, findings)
    assert Reviews(tmp_path).recall(match, stint) == findings
    assert Reviews(tmp_path).recall(blundered(game), stint) == Findings()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: text[:-9],
        lambda text: text.replace(b"JS", b"QH"),
        lambda text: b"\xff" * 99,
    ],
)
def test_a_damaged_file_is_as_good_as_none(tmp_path, damage):
    (match, stint, findings), reviews = reviewed("cuarenta"), Reviews(tmp_path)
    reviews.keep(match, stint, findings)
    (path,) = reviews.folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert reviews.recall(match, stint) == Findings()


@pytest.mark.parametrize("version", ["VERSION", "__version__"])
def test_so_is_one_of_another_version(tmp_path, monkeypatch, version):
    match, stint, findings = reviewed("cuarenta")
    Reviews(tmp_path).keep(match, stint, findings)
    monkeypatch.setattr(f"scenes.play.reviews.{version}", 0)
    assert Reviews(tmp_path).recall(match, stint) == Findings()


def test_a_folder_that_cannot_be_written_keeps_nothing_and_raises_nothing(tmp_path):
    (match, stint, findings), reviews = reviewed("cuarenta"), Reviews(tmp_path)
    reviews.folder.write_text("in the way")
    reviews.keep(match, stint, findings)
    assert reviews.recall(match, stint) == Findings()


@pytest.mark.parametrize("game", GAMES)
def test_deleting_a_match_deletes_its_reviews(tmp_path, game):
    (match, stint, findings), storage = reviewed(game), Storage(tmp_path)
    storage.library.finished.mkdir()
    (storage.library.finished / "match.json").write_text(match.dumps())
    storage.reviews.keep(match, stint, findings)
    (entry,) = conclude(storage.library.shelf(finished=True))
    assert storage.reviews.has(entry.fingerprint)
    storage.delete(entry)
    assert not storage.reviews.has(entry.fingerprint)
