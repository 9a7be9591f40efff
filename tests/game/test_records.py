"""Records: those of format 1 always open, an editor does them no harm, and a bad one says why."""

import json
import re

import pytest

from game import Match
from game.record import BadRecord, Identity, Seat
from tests.support.transcripts import SAMPLES, TESTS, stored, transcript

samples = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)


def edited(text, **entries):
    return json.dumps(json.loads(text) | entries, ensure_ascii=False)


def retyped(text, change):
    return edited(text, moves=[change(move) for move in json.loads(text)["moves"]])


def capitals(found):
    return found[0].title()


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
    "trailing commas": lambda text: text.replace('"}]', '",},]').replace('"]\n}', '", ],\n}'),
    "comments": lambda text: "// Ana's \"best\n" + text.replace("]\n}", "], // [the end\n}"),
    "keys with capitals": lambda text: re.sub(r'"(name|level|seed|moves|ronda|deal|hands)":', capitals, text),
    "values with capitals": lambda text: re.sub(
        r'"(human|easy|classic|cuarenta|carioca|any)"', capitals, text
    ),
    "contracts in lower case": lambda text: text.replace('"TT"', '"tt"'),
    "True and FALSE": lambda text: text.replace(": true", ": True").replace(": false", ": FALSE"),
    "quoted numbers and flags": lambda text: re.sub(
        r'("(?:format|seed|ronda|deal|wrap|dealer|assisted)": )(\w+)', r'\1"\2"', text
    ),
    "whole numbers with a point": lambda text: re.sub(r'("(?:seed|ronda)": \d+)', r"\1.0", text),
    "curly quotation marks": lambda text: text.replace('"human"', "“human”").replace('"seed"', '“seed"'),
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
        ({"format": 3, "moves": {"of": "another shape"}}, "newer", "3"),
        ({"format": "one"}, "damaged", "format"),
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


@pytest.mark.parametrize(
    ("entries", "cause", "path", "facts"),
    [
        ({"seed": None}, "missing", ("seed",), {}),
        ({"seed": "seven"}, "not_number", ("seed",), {}),
        ({"assisted": 2}, "not_flag", ("assisted",), {}),
        ({"seats": "two"}, "not_list", ("seats",), {}),
        ({"seats": [{"level": "easy"}, 3]}, "not_object", ("seats", 2), {}),
        ({"seats": [{"level": "easy"}, {"name": 3}]}, "not_text", ("seats", 2, "name"), {}),
        ({"seats": [{"level": "easy"}] * 3}, "players", ("players",), {"choices": (2, 4)}),
        ({"options": {"ronda": 3}}, "not_a_choice", ("option", "ronda"), {"choices": (4, 2)}),
        ({"options": {"rhonda": 2}}, "unknown_key", ("option", "rhonda"), {}),
        ({"position": {"hands": ["7H", "7X"], "dealer": 0}}, "not_cards", ("hands", 2), {}),
        ({"position": {"hands": ["7H", "7H"], "dealer": 0}}, "extra_card", ("position",), {"card": "7H"}),
        (
            {"position": {"hands": ["7H", "2H"], "dealer": 2}},
            "out_of_range",
            ("dealer",),
            {"low": 0, "high": 1},
        ),
        ({"position": {"hands": ["7H", "2H"], "dealer": 0}}, "impossible", ("turn",), {}),
        ({"moves": ["AD", "AD"]}, "refused", ("moves", 2), {"move": "AD", "refusal": "not_in_hand"}),
    ],
)
def test_a_fault_has_a_cause_and_a_path_that_any_language_can_tell(record, entries, cause, path, facts):
    fault = refused(edited(record, **entries)).fault
    assert (fault.cause, fault.path, fault.facts) == (cause, path, facts)


def test_names_and_notes_are_never_corrected():
    match = Match.new("cuarenta", seats=[Seat("TRUE ,] “40” //"), Seat("40")])
    match.notes = {"Key": ["25", "Null,}", 2.0]}
    match.identity = Identity("0012", "2026-12-25T13:05:00Z", branched_from="AB")
    assert Match.loads(match.dumps().replace('"moves": []', '"moves": [],')).dumps() == match.dumps()


def test_a_slip_keeps_its_line_and_column_after_blank_lines_and_mended_slips(record):
    text = "\n\n" + record.replace('"normal"}]', '"normal",}] oops')
    lines = text.splitlines()
    assert refused(text).fault.facts == {"line": 6, "column": lines[5].index("oops") + 1}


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


def test_it_never_writes_a_record_that_it_would_refuse(record, monkeypatch):
    match = Match.loads(record)
    for notes, code in (
        ({"long": "ñ" * 10**6}, "too_large"),
        (json.loads('{"a":' * 20 + "0" + "}" * 20), "too_deep"),
    ):
        match.notes = notes
        with pytest.raises(BadRecord) as refusal:
            match.dumps()
        assert refusal.value.code == code
    monkeypatch.setattr("game.record.MAX_MOVES", 5)
    with pytest.raises(BadRecord, match="at most 5 moves"):
        match.dumps()


def test_notes_that_were_read_can_be_written_again(record):
    tight = record.replace('"notes": {}', '"notes": {"zeros":[' + "0," * 700_000 + "0]}")
    assert len(Match.loads(Match.loads(tight).dumps()).notes["zeros"]) == 700_001


def test_a_moment_shows_what_the_match_did_then(record):
    match = Match.loads(record)
    for length, (seat, move) in enumerate(match.history):
        moment, then = match.moment(length), match.after(length)
        assert (moment.turn, moment.move, moment.moves()) == (seat, move, then.moves())
        assert (moment.view(1), moment.public_view()) == (then.view(1), then.public_view())
    assert match.moment(match.length).move is None
    with pytest.raises(ValueError, match="has 6 moves"):
        match.moment(-1)


def test_an_identity_is_kept_in_format_1_and_a_spoilt_one_costs_no_match(record):
    match = Match.loads(record)
    match.identity = Identity("a1", "2026-12-24T20:00:00-05:00", "2026-12-25T09:00:00-05:00", 12)
    assert json.loads(match.dumps())["format"] == 1
    assert Match.loads(match.dumps()).after(2).identity == match.identity
    spoilt = Match.loads(edited(match.dumps(), began=[], order="soon"))
    assert spoilt.identity == Identity("a1", played=match.identity.played)


def test_a_match_without_an_id_is_known_by_its_play(record):
    match, copy = Match.loads(record), Match.loads(edited(record, assisted=True, notes={"a": 1}))
    assert match.id == copy.id != match.after(5).id
    assert (
        match.id == "31c47caf3e28142674ba89cfd46f7e45"
    )  # Branches name their parent by it, so it may never change.


def test_a_branch_and_a_repeat_name_their_source(record):
    match = Match.loads(edited(record, id="a1", began="2026-12-24", assisted=True))
    branch, again = Match.loads(match.branch(2).dumps()), Match.loads(match.again().dumps())
    assert (branch.identity, branch.history) == (Identity(branched_from="a1"), match.history[:2])
    assert (again.identity, again.position()) == (Identity(repeats="a1"), match.after(0).position())
    assert not again.assisted
