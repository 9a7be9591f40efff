"""Ratings, rivalries and the evening's tally, from stored matches."""

import random
import statistics
import subprocess
import sys
from dataclasses import replace

import pytest

from game import cast
from game.bots import conclude
from game.catalog import GAMES
from game.record import Identity, Seat
from game.results import Person
from scenes.play.annals import Annals
from scenes.play.careers import Balance
from scenes.play.ratings import UNKNOWN, Bout, Rating, Ratings, next_opponent
from scenes.play.storage import Storage
from scenes.words.cast import seat_for
from tests.support.finished import finished, won_by
from tests.support.transcripts import TESTS


def after(*bouts):
    ratings = Ratings()
    for bout in bouts:
        ratings.add(bout)
    return ratings


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("partner", [False, True])
def test_whoever_wins_at_a_characters_odds_gets_its_rating(game, partner):
    chance, errors = random.Random(1), []
    for character in cast(game) * 3:
        ratings = Ratings()
        for _ in range(120 if partner else 60):
            rival = next_opponent(game, ratings.of("Ana")).rating
            lead = (character.rating - rival) / (2 if partner else 1)
            won = chance.random() < 1 / (1 + 10 ** (-lead / 400))
            ratings.add(Bout(("Ana", *[rival] * (3 if partner else 1)), (0, 1) if won else (1, 0), 1))
        errors.append(ratings.of("Ana").value - character.rating)
        assert not ratings.of("Ana").provisional
    assert statistics.fmean(map(abs, errors)) < 80 and abs(statistics.fmean(errors)) < 30


def test_a_table_of_six_is_rated_by_its_places_and_a_tie_moves_both_alike():
    ratings = after(Bout(tuple("ABCDEF"), (5, 0, 1, 1, 3, 4), 1))
    assert "".join(sorted("ABCDEF", key=lambda name: -ratings.of(name).value)) == "BCDEFA"
    assert ratings.of("C").value == pytest.approx(ratings.of("D").value) and ratings.of("B").provisional


def test_a_short_match_says_less():
    short, whole = (after(Bout(("Ana", 1400), (0, 1), span)).of("Ana") for span in (1 / 7, 1))
    assert UNKNOWN.value < short.value < whole.value and short.doubt > whole.doubt


@pytest.mark.parametrize("game", GAMES)
def test_the_next_opponent_is_the_next_step_up(game):
    characters = cast(game)
    assert next_opponent(game, Rating(0, 50)) == characters[0]
    assert next_opponent(game, Rating(characters[7].rating + 1, 50)).rating == characters[8].rating
    assert next_opponent(game, Rating(9000, 50)) == characters[-1]


def test_the_library_of_ratings_is_not_imported_at_launch():
    code = "import sys, scenes.app.launch, scenes.app.loop; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=TESTS.parent, check=False).returncode == 0


@pytest.fixture
def storage(tmp_path):
    return Storage(tmp_path)


def play(storage, *matches):
    for match in matches:
        storage.save(storage.slot_for(match), match)
    return conclude(Annals.read(storage))


def history(annals, name="Ana"):
    return annals.ratings["cuarenta"].history.get(name, [])


def changed_seats():
    match = won_by(0, "Ana", "easy")
    unfinished = match.after(4)
    unfinished.change_seat(1, Seat(level="hard"))
    for _seat, move in match.history[4:]:
        unfinished.play(move)
    return unfinished


@pytest.mark.parametrize(
    "spoil",
    [
        lambda match: setattr(match, "assisted", True),
        lambda match: setattr(match, "identity", Identity(repeats="x")),
        lambda match: setattr(match, "identity", Identity(branched_from="x")),
        lambda match: changed_seats(),
    ],
)
def test_assisted_repeated_branched_and_seat_changed_matches_do_not_count(storage, spoil):
    match = won_by(0, "Ana", "easy")
    annals = play(storage, spoil(match) or match)
    assert history(annals) == [] and annals.career("Ana", "cuarenta").matches == 0
    assert len(history(play(storage, won_by(0, "Ana", "easy")))) == 1


def test_a_win_over_a_stronger_character_is_worth_more_and_the_strongest_is_a_feat(storage):
    weakest, *_others, strongest = (each.id for each in cast("cuarenta"))
    annals = play(storage, won_by(0, "Ana", seat_for(weakest)), won_by(0, "Beto", seat_for(strongest)))
    assert UNKNOWN.value < history(annals)[0].value < history(annals, "Beto")[0].value
    assert ["summit" in annals.career(name, "cuarenta").feats for name in ("Ana", "Beto")] == [False, True]


def test_rivals_and_partners_keep_their_own_records(storage):
    table = "Ana", "Beto", "Caro", seat_for("rosa")
    career = play(storage, won_by(0, *table), won_by(1, *table), won_by(1, "Beto", "Ana")).career(
        "Ana", "cuarenta"
    )
    assert career.rivals == {Seat("Beto"): Balance(2, 0, 1), seat_for("rosa"): Balance(1, 0, 1)}
    assert career.partners == {Seat("Caro"): Balance(1, 0, 1)}


def test_at_carioca_the_lower_score_is_ahead(storage):
    match = finished("carioca", "Ana", "Beto", "Caro")
    annals, (ana, beto, caro) = play(storage, match), match.outcome.scores
    rivals = annals.career("Ana", "carioca").rivals
    assert (rivals[Seat("Beto")].won, rivals[Seat("Caro")].won) == (ana < beto, ana < caro)
    by_rating = sorted(("Ana", "Beto", "Caro"), key=annals.ratings["carioca"].of, reverse=True)
    assert by_rating == [name for _score, name in sorted([(ana, "Ana"), (beto, "Beto"), (caro, "Caro")])]


def test_five_wins_make_a_streak_only_in_a_row(storage):
    annals = play(storage, *(won_by(side, "Ana", "easy") for side in (0, 0, 1, 0, 0, 0, 0)))
    assert "streak" not in annals.career("Ana", "cuarenta").feats
    annals = play(storage, won_by(0, "Ana", "easy"))
    assert annals.feats_first_earned("Ana", annals.results[-1]) == ["streak"]


def test_renaming_merging_parting_and_removing_lose_no_match(storage):
    first = play(storage, won_by(0, "Ana", "easy"), won_by(1, "Anita", "Beto"), won_by(0, "Ana", "Anita"))
    storage.change_people(lambda household: household.renaming("Ana", "Ana María"))
    assert history(play(storage), "Ana María") == history(first)
    storage.change_people(lambda household: household.merging("Anita", "Ana"))
    merged = play(storage)
    assert merged.played[Person("Ana María")] == 3
    assert len(history(merged, "Ana María")) == 2  # Nobody is rated for beating themselves.
    storage.change_people(lambda household: household.parting("Anita").changing("Anita", removed=True))
    last = play(storage)
    assert history(last, "Ana María") == history(first) and history(last, "Beto") == history(first, "Beto")
    assert "Anita" not in [each.name for each in storage.household.people]


def test_kept_ratings_are_those_that_the_records_give(storage, monkeypatch):
    play(storage, won_by(0, "Ana", "easy"), won_by(1, "Ana", "Beto"))
    added, add = [], Ratings.add
    monkeypatch.setattr(Ratings, "add", lambda self, bout: added.append(bout) or add(self, bout))
    kept = history(play(storage, won_by(0, "Ana", "Beto")))
    assert len(added) == 1
    storage.library.index.path.unlink()
    assert history(play(Storage(storage.folder))) == kept
    storage.library.paths(finished=True)[-1].unlink()
    assert history(play(storage))[0].value < UNKNOWN.value


def test_a_clock_that_jumps_changes_no_rating(tmp_path, monkeypatch):
    histories = []
    for times in ([1.8e9, 1.8e9 + 600, 1.8e9 + 1200], [1.8e9, 1e9, 4e9]):
        folder = tmp_path / str(len(histories))
        for time, side in zip(times, (0, 1, 1), strict=True):
            monkeypatch.setattr("scenes.play.dates.now", lambda time=time: time)
            storage, match = Storage(folder), won_by(side, "Ana", "easy")
            storage.sit(slot := storage.slot_for(match.after(0)))
            match.identity = replace(match.identity, id=slot.match.id)
            storage.save(slot, match)
            storage.leave()
        histories.append(history(play(Storage(folder))))
    assert histories[0] == histories[1] and len(histories[0]) == 3


def test_an_evening_is_one_tables_matches_since_a_long_break(storage, monkeypatch):
    tables = [(0, "Beto"), (9, "Beto"), (10, "Caro"), (11, "Beto"), (12, "Beto")]
    for hour, rival in tables:
        monkeypatch.setattr("scenes.play.dates.now", lambda hour=hour: 1.8e9 + hour * 3600)
        annals = play(storage, won_by(0, "Ana", rival))
    assert [len(annals.evening(result)) for result in annals.results] == [1, 1, 1, 2, 3]
