from dataclasses import replace

import pytest

from voice_codenames.phrases.commands import Awaiting, Context, Kind, Leads, Verdict
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.plays import Footing, footing
from voice_codenames.phrases.text import split

BOARD = ("otter", "banjo", "ice lolly", "café", "glacier", "ice")
GUESSING = Context(Awaiting.GUESS, BOARD)
CLUING = Context(Awaiting.CLUE, BOARD)


def heard(text, context=GUESSING):
    command = parse(text, context)
    return command and (command.verdict, command.kind, command.word)


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Final answer, otter.", "otter"),
        ("okay so our final answer is the otter", "otter"),
        ("Otter, final answer", "otter"),
        ("Banjo, final answer, otter", "otter"),
        ("I like banjo. Final answer: ICE-LOLLY!", "ice lolly"),
        ("final answer ice", "ice"),
        ("Final answer, cafe", "café"),
    ],
)
def test_guesses_that_act(text, card):
    assert heard(text) == (Verdict.ACT, Kind.GUESS, card)


@pytest.mark.parametrize(
    "text",
    [
        "Lock in otter",
        "We guess otter",
        "Final answer? Otter's too risky",
        "Final answer, otter?",
        "Final answer, otter, no wait",
        "Final answer otter or banjo",
    ],
)
def test_guesses_that_only_ask(text):
    assert heard(text) == (Verdict.ASK, Kind.GUESS, "otter")


@pytest.mark.parametrize("context", [GUESSING, CLUING])
@pytest.mark.parametrize(
    "text",
    [
        "otter",
        "I guess otter",
        "Would otter be the final answer?",
        "Please don't lock in banjo",
        "Nobody said final answer, otter is only an idea",
        "Otter, final answer?",
        "Shall we pass now?",
        "If we end our turn they win",
        "Who said the clue is river, two?",
        "My clue is not ready",
        "My clue is going to be two",
        "They only need two",
        "yes",
        "wait",
        "undo",
        "I work at mission control",
        "",
    ],
)
def test_table_talk_does_nothing(text, context):
    assert parse(text, context) is None


@pytest.mark.parametrize(
    ("text", "word", "number"),
    [
        ("My clue is river, two.", "river", 2),
        ("the clue is River for 1", "river", 1),
        ("my clue is river for", "river", 4),
        ("My clue is seven, three", "seven", 3),
        ("My clue is river, zero", "river", 0),
        ("My clue is river, infinity", "river", "unlimited"),
        ("My clue is sister-in-law, one", "sister-in-law", 1),
        ("My clue is fish tank, two", "fish tank", 2),
    ],
)
def test_clues(text, word, number):
    command = parse(text, CLUING)
    assert (command.verdict, command.kind, command.word, command.number) == (
        Verdict.ACT,
        Kind.CLUE,
        word,
        number,
    )


def test_a_bare_clue_asks_only_while_one_is_awaited():
    assert heard("River, two", CLUING) == (Verdict.ASK, Kind.CLUE, "river")
    assert heard("River, two") is None


def test_a_lead_phrase_without_a_card_asks_which():
    assert heard("Final answer, walrus") == (Verdict.ASK, Kind.GUESS, None)


def test_two_cards_in_one_breath():
    command = parse("Final answer, otter and banjo", GUESSING)
    assert (command.verdict, command.word, command.also) == (Verdict.ACT, "otter", ("banjo",))


def test_passes():
    assert heard("We end our turn") == heard("Final answer, pass") == (Verdict.ACT, Kind.PASS, None)
    assert heard("We pass") == (Verdict.ASK, Kind.PASS, None)
    assert heard("Final answer, pass", replace(GUESSING, board=("pass",))) == (
        Verdict.ASK,
        Kind.GUESS,
        "pass",
    )


def test_a_groan_does_not_stop_a_countdown():
    counting = replace(GUESSING, countdown=True)
    assert parse("oh no", counting) is None
    assert parse("no no wait a second", counting).kind is Kind.NO


def test_answers_count_while_a_question_is_open():
    assert parse("Yeah, yeah.", replace(GUESSING, question=True)).kind is Kind.YES
    assert parse("two", replace(GUESSING, choices=2)).number == 2
    assert parse("three", replace(GUESSING, choices=2)) is None


def test_card_numbers_and_sides():
    assert parse("Final answer, card two", replace(GUESSING, numbered=True)).word == "banjo"
    assert parse("Moon, final answer, otter", replace(GUESSING, sides=(("moon", "b"),))).side == "b"


def test_a_replaced_lead_phrase():
    context = replace(GUESSING, leads=Leads(guess="turn over"))
    assert heard("Turn over otter", context) == (Verdict.ACT, Kind.GUESS, "otter")
    assert heard("Final answer, otter", context) is None


@pytest.mark.parametrize(
    ("before", "wanted"),
    [
        ("", Footing.OPENS),
        ("Okay, so our", Footing.OPENS),
        ("I like banjo.", Footing.OPENS),
        ("Red", Footing.OPENS),
        ("and then we drove home", Footing.INTERRUPTS),
        ("That's not our", Footing.CONTINUES),
        ("Nobody say,", Footing.CONTINUES),
        ("What if", Footing.CONTINUES),
        ("Is otter hour", Footing.CONTINUES),
    ],
)
def test_what_comes_before_a_spoken_lead_phrase(before, wanted):
    assert footing(split(before), GUESSING) is wanted
