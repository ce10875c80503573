from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hearing.vosk.transcripts import sentences
from voice_codenames.phrases.commands import Awaiting, Context, Kind, Verdict

BOARD = ("whale", "ship", "knight", "mouse", "mouth", "ice", "ice cream", "zorblax", "spellbook")
GUESSING = Context(Awaiting.GUESS, BOARD)
CLUEING = Context(Awaiting.CLUE, BOARD)


def heard(context, *transcripts, **options):
    commands = (sentence.command for sentence in sentences(context, *transcripts, **options))
    return [" ".join((command.verdict, command.kind, *command.options)) for command in commands if command]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("final answer whale", ["act guess whale"]),
        ("okay final answer. whale", ["act guess whale"]),
        ("whale, final answer", ["act guess whale"]),
        ("final answer ice cream", ["act guess ice cream"]),
        ("i like ship. final answer whale. pass the crisps", ["act guess whale"]),
        ("final answer whale. final answer ship", ["act guess whale", "act guess ship"]),
        ("final answer pass", ["act pass"]),
        ("we end our turn", ["act pass"]),
        ("mission control, read the board", ["act read_board"]),
        ("mission control add player maria", ["act add_player maria"]),
        ("mission control final answer whale", ["act guess whale"]),
        ("ship. final answer", ["ask guess ship"]),
        ("lock in whale", ["ask guess whale"]),
        ("final answer whale is too risky", ["ask guess whale"]),
        ("final answer whale. no wait", ["ask guess whale"]),
        ("final answer biscuit", ["ask guess"]),
        ("went home early final answer whale and then she", ["ask guess whale"]),
        ("went home early mission control score and then she", ["ask score"]),
    ],
)
def test_what_both_recognisers_heard(said, expected):
    assert heard(GUESSING, said) == expected


@pytest.mark.parametrize(
    "said",
    [
        "whale",
        "i guess whale",
        "is whale our final answer",
        "that's not our final answer",
        "don't say final answer whale",
        "don't lock in whale",
        "should we end our turn",
        "we end our turn if it goes wrong",
        "my clue is going to be terrible",
        "read the board",
        "yes",
        "wait",
    ],
)
def test_table_talk_does_nothing(said):
    assert heard(GUESSING, said) == []


@pytest.mark.parametrize(
    ("grammar", "free", "expected"),
    [
        ("final answer whale", ["final dancer wail"], ["act guess whale"]),
        ("final answer whale", ["final answer well", "final answer whale"], ["act guess whale"]),
        ("final answer spell+book", ["final answer spell+book"], ["act guess spellbook"]),
        ("final answer whale", ["final answer mail"], ["ask guess whale"]),
        ("final answer whale", ["final answer biscuit"], ["ask guess"]),
        ("final answer whale", ["final answer ship"], ["ask guess ship"]),
        ("final answer mouse", ["final answer mouse", "final answer mouth"], ["ask guess mouse mouth"]),
        ("final answer whale", ["find ants whale"], ["ask guess whale"]),
        ("final answer whale", ["more pizza please"], []),
        ("final answer whale", ["find ants well"], []),
        ("_ final answer whale", ["not final answer whale"], []),
        ("we end our turn", ["we had our turn"], []),
        ("mission control names on", ["mission control names off"], ["ask set names"]),
    ],
)
def test_when_they_differ(grammar, free, expected):
    assert heard(GUESSING, grammar, *free, unknown={"spellbook", "llbook", "lbook"}) == expected


def test_a_card_that_the_model_lacks_is_offered_by_its_sound_and_taken_by_its_number():
    unknown = {"zorblax", "zor", "zorb", "blax"}
    assert heard(GUESSING, "final answer _", "final answer borax", unknown=unknown) == ["ask guess zorblax"]
    numbered = replace(GUESSING, numbered=True)
    assert heard(numbered, "final answer card eight", unknown=unknown) == ["act guess zorblax"]


def test_a_clue_comes_from_the_free_readings():
    free = ("my clue is o+shun to", "my clue is ocean to", "my clue is motion to", "my clue is ocean too")
    (sentence,) = sentences(CLUEING, "my clue is [unk] two", *free)
    command = sentence.command
    assert (command.verdict, command.options, command.number) == (Verdict.ACT, ("ocean", "motion"), 2)


def test_the_grammar_never_rewrites_the_clue():
    assert heard(CLUEING, "my clue is knight two", "my clue is night two") == ["act clue night"]
    assert heard(CLUEING, "my clue is three two", "my clue is tree two") == ["act clue tree"]


def test_a_clue_without_its_lead_only_asks():
    assert heard(CLUEING, "[unk] two", "ocean two") == ["ask clue ocean"]


@pytest.mark.parametrize(
    ("said", "awaits"),
    [
        ("final answer", Kind.GUESS),
        ("final answer um", Kind.GUESS),
        ("ship. final answer", Kind.GUESS),
        ("my clue is", Kind.CLUE),
        ("my clue is ocean", Kind.CLUE),
        ("mission control", Kind.UNCLEAR),
        ("mission control the number is", Kind.UNCLEAR),
        ("mission control spell k n", Kind.SPELL),
        ("whale final answer", None),
        ("my clue is ocean two", None),
    ],
)
def test_open_sentences(said, awaits):
    assert [sentence.awaits for sentence in sentences(CLUEING, said)] == [awaits]


def test_answers_need_both_recognisers():
    question = replace(GUESSING, question=True)
    assert heard(question, "yes") == ["act yes"]
    assert heard(question, "no", "know") == ["act no"]
    assert heard(question, "yes", "guess") == []
    assert heard(question, "_ yes _", "said yes yesterday") == []
    assert heard(replace(GUESSING, choices=2), "two", "too") == ["act choose"]


def test_wait_is_heard_inside_other_talk_with_its_own_span():
    countdown = replace(GUESSING, countdown=True)
    (sentence,) = sentences(countdown, "_ _ wait _", "oh hang weight there")
    assert (sentence.command.kind, sentence.began, sentence.ended) == (Kind.NO, 0.6, pytest.approx(0.9))


def test_a_span_holds_the_command_alone():
    (sentence,) = sentences(GUESSING, "ship maybe. final answer whale. good luck")
    assert [phrase.text for phrase in sentence.phrases] == ["final answer", "whale"]


PIECES = st.sampled_from(
    [
        "final answer",
        "my clue is",
        "mission control",
        "whale",
        "ship.",
        "two",
        "wait",
        "our",
        "spell",
        "[unk]",
    ]
)
TALK = st.lists(PIECES, max_size=8).map(" ".join)


@given(TALK, TALK, st.sampled_from([GUESSING, CLUEING, replace(GUESSING, countdown=True, which_card=True)]))
def test_a_card_acts_only_if_both_recognisers_heard_it(grammar, free, context):
    for sentence in sentences(context, grammar, free):
        command = sentence.command
        if command and (command.kind, command.verdict) == (Kind.GUESS, Verdict.ACT):
            assert command.word in grammar and command.word in free
