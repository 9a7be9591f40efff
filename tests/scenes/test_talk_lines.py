"""The files of assets/talk, and the conversations that are made from them."""

import random
import tomllib
from collections import Counter
from functools import cache
from string import Formatter

import pytest

from game import Match
from scenes.games.carioca.talk import TALK as CARIOCA
from scenes.games.cuarenta.talk import TALK as CUARENTA
from scenes.play.sitting import Sitting
from scenes.system import language
from scenes.table.talk.conversation import Conversation
from scenes.table.talk.lines import ANYONE, EVERY_GAME, FOLDER, PERSON, SAYINGS, lines_for, repertoire
from scenes.table.talk.topics import TONES
from scenes.words.cast import NAMES
from tests.support.play import play_on
from tests.support.positions import carioca, cuarenta
from tests.support.scenes import cast
from tools.texts import disagreements

TALKS = {"cuarenta": CUARENTA, "carioca": CARIOCA}
VOICES = [*NAMES, ANYONE, SAYINGS, PERSON]
RETORTS = {f"after_{tone}" for tone in TONES}
LONGEST, LONGEST_ANSWER = 54, 26


def lines_of(voice, game):
    return [line for lines in repertoire(voice, game).values() for line in lines]


def followed(match, conversation=None):
    sitting = Sitting(match)
    conversation = conversation or Conversation(match.game, TALKS[match.game], str(match.seed))
    for step in range(len(conversation.steps), match.length + 1):
        conversation.follow(*sitting.public_step(step))
    return conversation


def remarks(reactions):
    return [remark for reaction in reactions for remark in reaction.remarks]


def raised(match):
    cues = [cue for step in followed(match).reactions for each in step for cue in each.cues if cue.seats]
    return ", ".join(f"{cue.topic} {cue.seats[0]}" for cue in cues)


@cache
def whole_match(game, seed):
    who = ["Ana", *random.Random(seed).sample(list(NAMES), 3)][: 2 + seed % 2 * 2]
    options = {"length": "mesa"} if game == "cuarenta" else {"contracts": ["TT", "TE"]}
    match = Match.new(game, len(who), options=options, seed=seed, seats=cast(*who))
    return play_on(match, random.Random(seed))


def test_each_voice_has_a_file_with_known_sections():
    assert {path.stem for path in FOLDER.iterdir()} == set(VOICES)
    for path in FOLDER.iterdir():
        assert set(tomllib.loads(path.read_text(encoding="utf-8"))) <= {EVERY_GAME, *TALKS}


@pytest.mark.parametrize("game", TALKS)
@pytest.mark.parametrize("voice", VOICES)
def test_every_line_is_short_and_sound_and_has_an_occasion(voice, game):
    topics, seats = TALKS[game].topics, cast("carmen", "ramon")
    for topic, lines in repertoire(voice, game).items():
        assert topic in (TONES if voice == PERSON else {*topics, *RETORTS})
        for line in lines:
            assert not line.detail or line.detail in topics[topic].details
            assert line.spanish.count("¡") == line.spanish.count("!"), line
            assert line.spanish.count("¿") == line.spanish.count("?"), line
            assert ("{to}" in line.spanish) == ("{to}" in line.english), line
            for text in (line.spanish, line.english):
                assert {name for _, name, _, _ in Formatter().parse(text)} <= {None, "me", "to"}
                assert not list(disagreements(text))
            for spoken in ("es", "en"):
                language.speak(spoken)
                longest = max(map(len, line.words(seats, 0, 1)))
                assert 0 < longest <= (LONGEST_ANSWER if voice == PERSON else LONGEST), line


@pytest.mark.parametrize("game", TALKS)
def test_every_character_has_a_voice_of_their_own_and_a_word_for_every_occasion(game):
    owners = Counter(text for voice in VOICES for text in {line.spanish for line in lines_of(voice, game)})
    assert [text for text, voices in owners.items() if voices > 1] == []
    for voice in NAMES:
        assert len(lines_of(voice, game)) >= 45
        for topic in (*TALKS[game].topics, *RETORTS):
            assert list(lines_for([voice, ANYONE, SAYINGS], game, topic)), (voice, topic)
    assert set(repertoire(PERSON, game)) == TONES


@pytest.mark.parametrize(
    ("victim", "words"), [("carmen", "shunsha!"), ("ramon", "shunsho!"), ("Ana", "shunsho, como dicen!")]
)
def test_a_saying_agrees_with_its_victim_and_has_a_gloss_in_english_alone(victim, words):
    saying = next(line for line in lines_of(SAYINGS, "cuarenta") if "Dos por shunsho" in line.spanish)
    for spoken, gloss in (("es", ""), ("en", "Two for being a dope!")):
        language.speak(spoken)
        assert saying.words(cast("nico", victim), 0, 1) == (f"¡Dos por {words}", gloss)


@pytest.mark.parametrize("game", TALKS)
@pytest.mark.parametrize("seed", range(4))
def test_no_line_comes_twice_in_a_chica_or_round_and_most_moves_pass_in_silence(game, seed):
    talk = followed(whole_match(game, seed))
    said = [(step, remarks(each)) for step, each in zip(talk.steps, talk.reactions, strict=True)]
    lines = [(TALKS[game].spell(step.view), each.line.spanish) for step, some in said for each in some]
    assert len(lines) == len(set(lines)) > 8
    assert sum(bool(some) for _, some in said) < len(said) / 3
    assert {each.line.voice for _, some in said for each in some if each.seat == 0} <= {SAYINGS}


@pytest.mark.parametrize("game", TALKS)
def test_the_same_is_said_after_an_undo_and_after_loading(game):
    match = whole_match(game, 1)
    talk = followed(Match.loads(match.dumps()))
    first = list(talk.reactions)
    talk.rewind(20)
    followed(play_on(match.after(19), random.Random(9), 30), talk)
    talk.rewind(20)
    assert followed(match, talk).reactions == first == followed(match).reactions


@pytest.mark.parametrize(
    ("match", "cues"),
    [
        (cuarenta("5H JD|2D QC", "5D KS", last="5D"), "caida 0, fallen 1"),
        (cuarenta("5H JD|2D QC", "5D", last="5D"), "both 0, swept 1"),
        (cuarenta("5H JD|2D QC", "5D"), "limpia 0, swept 1"),
        (cuarenta("5H JD|2D QC", "5D", scores=[38, 12]), "take 0, unpaid 0"),
        (cuarenta("5H JD|2D QC", "5D", scores=[36, 12]), "thirty_eight 0, rival_38 1"),
        (cuarenta("5H JD|2D QC", "5D KS", last="5D", scores=[38, 12]), "caida 0, won 0, lost 1"),
        (cuarenta("5H JD|2D QC", "5D KS", last="5D", scores=[38, 8]), "caida 0, zapatero 0, shod 1"),
        (cuarenta("5H JD|2D QC", "AS 5D 6D 7D JS"), "run 0, swept 1"),
        (carioca("2C 2D 2H 5C 5D 5H 9S KD|KC QD"), "open 0, rival_open 1, one_card 0, rival_one_card 1"),
        (carioca("2C 2D 2H 5C 5D 5H 9S|* QD"), "open 0, rival_open 1, close 0, caught 1"),
    ],
)
def test_each_moment_concerns_the_right_seats(match, cues):
    while match.turn == 0 and match.phase == "play":
        match.play(max(match.moves(), key=lambda move: len(str(move))))
    assert raised(match) == cues


@pytest.mark.parametrize(
    ("match", "moves", "cues"),
    [
        (carioca("2C 9D 9H|KC", "4H * 6H 7H", phase="draw", discard="8H"), ["take"], "gift 0, feeding 1"),
        (carioca("2C 9D 9H|KC", "4H * 6H 7H", phase="draw", discard="8S"), ["take"], "take 0, fed 1"),
        (
            carioca("5H 9D 9H|KC", "4H * 6H 7H", options={"joker_swap": True}),
            ["swap 5H 0 high"],
            "swap 0, robbed 1",
        ),
        (carioca("9D|KC KD", "4H * 6H 7H", phase="draw", stock="QS JS"), ["draw", "discard QS"], "throw 0"),
    ],
)
def test_so_does_each_moment_after_the_openings(match, moves, cues):
    for move in moves:
        match.play(move)
    assert raised(match) == cues
