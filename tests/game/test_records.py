"""Records: those of format 1 always open, an editor does them no harm, and a bad one says why."""

import json

import pytest

from game import Match
from game.record import BadRecord, Seat
from tests.support.transcripts import SAMPLES, TESTS, stored, transcript

samples = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)


def edited(text, **entries):
    return json.dumps(json.loads(text) | entries, ensure_ascii=False)


def retyped(text, change):
    return edited(text, moves=[change(move) for move in json.loads(text)["moves"]])


def refused(text):
    with pytest.raises(BadRecord) as refusal:
        Match.loads(text)
    return refusal.value


@pytest.fixture
def record():
    match = Match.new("cuarenta", seed=7, seats=[Seat('Ñusta {0} \\ "[['), Seat("Efraín", "normal")])
    for _ in range(6):
        match.play(match.moves()[0])
    return match.dumps()


def test_there_are_samples_of_both_games():
    assert {Match.loads(sample.read_bytes()).game for sample in SAMPLES} == {"cuarenta", "carioca"}


@samples
def test_a_sample_of_format_1_plays_as_it_always_has(sample):
    assert transcript(sample) == stored(sample).read_text(encoding="utf-8")


@samples
def test_a_sample_is_written_back_with_nothing_lost(sample):
    assert json.loads(Match.loads(sample.read_bytes()).dumps()) == json.loads(sample.read_bytes())


EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "byte-order mark, read as text": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs and sorted keys": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True),
    "one line": lambda text: json.dumps(json.loads(text), separators=(",", ":")),
    "blank lines around": lambda text: f"\n\n{text}\n \n",
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "Windows' code page": lambda text: text.encode("cp1252"),
    "lower case": lambda text: retyped(text, str.lower),
    "upper case": lambda text: retyped(text, str.upper),
    "extra spaces": lambda text: retyped(text, lambda move: f" {move} ".replace(" ", "  ")),
}


@samples
@pytest.mark.parametrize("editor", EDITORS)
def test_a_record_loads_the_same_as_an_editor_saves_it(sample, editor):
    text = sample.read_text(encoding="utf-8")
    assert Match.loads(EDITORS[editor](text)).dumps() == Match.loads(text).dumps()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_cut_anywhere_is_called_cut_short(record, encoding):
    whole = record.strip().encode(encoding)
    assert {refused(whole[:size]).code for size in range(4, len(whole) - 1)} == {"cut_short"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "empty"),
        (b"\0" * 500, "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "foreign"),
        ("Dear diary", "foreign"),
        ("[1, 2]", "foreign"),
        ('{"volume": 3}', "foreign"),
        (None, "foreign"),
    ],
)
def test_what_is_no_record(text, code):
    assert refused(text).code == code


@pytest.mark.parametrize(
    ("entries", "code", "place"),
    [
        ({"format": 2, "moves": {"of": "another shape"}}, "newer", "2"),
        ({"format": "1"}, "damaged", "format"),
        ({"game": "truco"}, "damaged", "game"),
        ({"seed": None}, "damaged", "seed"),
        ({"seed": 1.5}, "damaged", "seed"),
        ({"preset": "chile"}, "damaged", "preset"),
        ({"options": {"ronda": 3}}, "damaged", "option"),
        ({"seats": [{"level": "human"}] * 3}, "damaged", "players"),
        ({"seats": [{"level": "expert"}] * 2}, "damaged", "seats"),
        ({"position": {"hands": ["7H", "7H"], "dealer": 0}}, "damaged", "position"),
        ({"moves": ["7H", 5]}, "damaged", "moves"),
        ({"moves": ["AD", "AD"]}, "bad_move", "2"),
    ],
)
def test_a_fault_is_named_with_its_place(record, entries, code, place):
    refusal = refused(edited(record, **entries))
    assert (refusal.code, refusal.place) == (code, place)


def test_a_slip_of_the_pen_is_named_with_its_line(record):
    refusal = refused(record.replace('"seed": 7,', '"seed" 7,'))
    assert (refusal.code, refusal.place) == ("damaged", "#7")


@pytest.mark.parametrize("form", [str, str.encode])
def test_the_limit_of_2_mb_is_in_bytes(record, form):
    full = record + " " * (2_000_000 - len(record.encode()))
    assert Match.loads(form(full)).dumps() == record
    assert refused(form(full + " ")).code == "too_large"


def test_the_limit_of_100_000_moves_comes_before_any_is_played(record):
    assert refused(edited(record, moves=["deal"] * 100_000)).code == "bad_move"
    assert refused(edited(record, moves=["deal"] * 100_001)).code == "too_long"


def test_the_limit_of_nesting(record):
    def nested(depth):
        return record.replace('"notes": {}', '"notes": ' + '{"in": ' * (depth - 1) + "0" + "}" * (depth - 1))

    assert Match.loads(nested(20)).notes
    assert {refused(text).code for text in (nested(21), nested(100_000), "[" * 10**6)} == {"too_deep"}


def test_a_number_too_long_for_python_is_damage(record):
    assert refused(record.replace('"seed": 7', '"seed": ' + "7" * 10**5)).code == "damaged"


def test_notes_and_the_mark_of_assistance_are_kept():
    match = Match.new("carioca", seed=1)
    match.assisted, match.notes["order"] = True, ["7H", "\ud83c"]
    loaded = Match.loads(match.dumps().encode())
    assert (loaded.assisted, loaded.notes) == (True, {"order": ["7H", "\ud83c"]})


def test_an_earlier_moment_is_a_match_of_its_own(record):
    match = Match.loads(record)
    earlier = match.after(2)
    earlier.notes["order"] = ["7H"]
    earlier.play(earlier.moves()[-1])
    assert (earlier.length, match.dumps()) == (3, record)


def test_a_character_is_stored_only_where_there_is_one():
    seats = [Seat("Ana"), Seat("Rosa", "normal", "rosa"), Seat("", "easy", "rosa"), Seat("", "hard", "zoe")]
    text = Match.new("cuarenta", 4, seats=seats).dumps()
    assert ["character" in seat for seat in json.loads(text)["seats"]] == [False, True, False, False]
    assert [seat.character for seat in Match.loads(text).seats] == ["", "rosa", "", ""]


def test_every_match_of_the_first_release_is_written_back_as_it_was():
    paths = list((TESTS / "samples" / "first-release").glob("*/*.json"))
    assert len(paths) == 7
    for path in paths:
        match = Match.loads(path.read_bytes())
        assert match.dumps().encode() == path.read_bytes()
        assert bool(match.outcome) == (path.parent.name == "finished")
