"""What may open a question, and what answers one."""

from dataclasses import replace

import pytest

from voice_codenames.phrases.commands import EndTurn, GuessCard, No, Yes
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.templates import expand
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.phrases.vocabulary import move_lists

CLUING = Context(Awaiting.CLUE, ("spider", "ship", "pig", "horse", "rabbit"))
GUESSING = replace(CLUING, awaiting=Awaiting.GUESS, has_clue=True, clue=("river", 2))

either_way = pytest.mark.parametrize("spoken", [False, True])


def asked(topic):
    return replace(GUESSING, question=True, topic=topic, offered=("ship",) if topic == "guess" else ())


def first(text, context=GUESSING, spoken=False):
    return next(iter(understand(text, context, spoken=spoken)), None)


def outcome(text, context=GUESSING, spoken=False):
    heard = first(text, context, spoken)
    return heard and (heard.verdict, heard.command)


@either_way
@pytest.mark.parametrize(
    "text",
    [
        "Imagine if I went final answer, spider, right now",
        "Final answer, spider, and we lose",
        "Final answer, spider, game over",
        "Suppose it's final answer spider",
        "If nobody minds, final answer, spider",
        "I nearly went final answer spider",
        "Last game we did final answer, spider",
        "Final answer, spider. Just kidding",
        "Final answer, spider, would be a disaster",
        "Lock in spider and we're dead",
        "Lock in spider, if you dare",
        "My final answer would be spider",
        "Spider, final answer, and they win",
        "Get it wrong and we end our turn",
        "We pass and they win",
        "If it's a bystander, we end our turn",
        "She told me, final answer, spider",
    ],
)
def test_what_is_no_decision_opens_no_question(text, spoken):
    heard = first(text, spoken=spoken)
    assert heard is None or heard.verdict is Verdict.HINT


@pytest.mark.parametrize(
    "text",
    ["Sorry, one", "Nine, ten", "Probably two", "Yeah, three", "Ship, two", "Rope, two?"],
)
def test_talk_that_ends_in_a_number_is_not_offered_as_a_clue(text):
    heard = first(text, CLUING)
    assert heard is None or heard.verdict is Verdict.HINT


@either_way
@pytest.mark.parametrize("topic", ["guess", "pass", "penalty", "challenge", "quit", "show_key", ""])
@pytest.mark.parametrize("text", ["Mhm", "Uh-huh", "Yeah, right", "Yeah, exactly", "Right", "Mm-hmm, yeah"])
def test_a_murmur_confirms_nothing_that_is_final(text, topic, spoken):
    assert outcome(text, asked(topic), spoken) == (Verdict.ASK, Yes())


def test_a_murmur_confirms_what_can_be_taken_back():
    assert outcome("Mhm", asked("set")) == (Verdict.ACT, Yes())


@pytest.mark.parametrize("text", ["Yeah", "Yes, exactly", "Yeah, that's right", "Yeah, yeah, turn it over"])
def test_a_plain_yes_turns_the_card(text):
    assert outcome(text, asked("guess"), spoken=True) == (Verdict.ACT, Yes())


@pytest.mark.parametrize("topic", move_lists()["answer"]["topics"])
def test_every_question_is_answered_in_its_own_words(topic):
    for kind, answer in (("agreeing", Yes()), ("refusing", No())):
        for text in filter(None, expand(move_lists()["answer"]["topics"][topic].get(kind, ""))):
            for sentence in (text, f"Mission control, {text}"):
                assert outcome(sentence, asked(topic)) == (Verdict.ACT, answer), sentence


def test_own_words_answer_only_their_own_question():
    assert outcome("Take it back", asked("undo")) == (Verdict.ACT, Yes())
    assert outcome("Take it back", asked("guess")) == (Verdict.ACT, No())
    assert outcome("We uphold it", asked("guess")) is None
    assert outcome("Should we uphold it?", asked("challenge")) is None
    assert outcome("Turn it over and we lose", asked("guess")) != (Verdict.ACT, Yes())


@either_way
@pytest.mark.parametrize(
    ("text", "topic", "move"),
    [
        ("We pass", "pass", EndTurn()),
        ("I said, we pass", "pass", EndTurn()),
        ("Lock in ship", "guess", GuessCard("ship")),
        ("I said lock in ship", "guess", GuessCard("ship")),
    ],
)
def test_a_move_that_is_said_again_is_firm(text, topic, move, spoken):
    heard = first(text, asked(topic), spoken)
    assert (heard.verdict, heard.command) in ((Verdict.ACT, Yes()), (Verdict.ASK, move))
    assert not heard.wavering


@pytest.mark.parametrize(
    "text",
    ["Final answer, ship?", "Lock in ship or pig", "Final answer, ship, no wait", "Lock in ship, I think"],
)
def test_a_doubt_is_marked(text):
    heard = first(text, asked("guess"))
    assert (heard.verdict, heard.wavering) == (Verdict.ASK, True)


@pytest.mark.parametrize(
    ("text", "card"),
    [("Final answer, the piggy", "pig"), ("Horsie, final answer", "horse"), ("Lock in the bunny", "rabbit")],
)
def test_a_childs_word_is_offered(text, card):
    assert outcome(text) == (Verdict.ASK, GuessCard(card))


def test_a_thing_is_offered_when_one_picture_shows_it():
    pictures = Context(
        Awaiting.GUESS,
        ("alpha", "bravo"),
        depicted=(("alpha", "sea turtle"), ("alpha", "hat"), ("bravo", "hat")),
    )
    assert outcome("Final answer, the turtle", pictures) == (Verdict.ASK, GuessCard("alpha"))
    assert outcome("Final answer, the hat", pictures) == (Verdict.ASK, GuessCard())
    assert outcome("Final answer, the hat", replace(pictures, covered=frozenset({"alpha"}))) == (
        Verdict.ASK,
        GuessCard("bravo"),
    )
