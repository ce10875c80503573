import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.phones.kit import desk_of, new_game, scene_of
from voice_codenames.phones import incoming, limits
from voice_codenames.phones.exchange import Exchange, Line
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.summary import summarise
from voice_codenames.rules.cards import Side
from voice_codenames.table.people.inputs import LONGEST_NAME, Claim, PhoneMove, Presence
from voice_codenames.table.people.seats import Job

GAME = new_game()
GOOD = [
    {"type": "claim", "name": "Ada", "side": "red", "job": "operative"},
    {"type": "leave"},
    {"type": "clue", "word": "ocean", "number": 2, "version": 0},
    {"type": "guess", "card": "whale", "version": 0},
    {"type": "pass", "version": 0},
    {"type": "yes", "version": 0, "question": 0},
    {"type": "no", "version": 0, "question": 0},
    {"type": "no", "version": 0},
    {"type": "look", "version": 0},
    {"type": "point", "card": 3, "on": True},
    {"type": "add-word", "word": "zeppelin", "version": 0},
    {"type": "remove-word", "word": "zeppelin"},
    {"type": "laptop-microphone"},
    {"type": "order", "kind": "modes", "choice": "Duet", "version": 0},
    {"type": "mark", "turn": 0, "cards": [1, 2]},
    {"type": "choose", "number": 1, "version": 0, "question": 0},
]
TEXT = st.text(
    st.characters(exclude_categories=()) | st.sampled_from("aZ \n\x1b\u202e\u2066\ud800<"), max_size=50
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | TEXT
    | st.sampled_from([*Kind, "unlimited", "hello"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def damaged(draw):
    fields = dict(draw(st.sampled_from(GOOD)))
    name = draw(st.sampled_from(sorted(fields)))
    if draw(st.integers(0, 5)):
        fields[name] = draw(VALUES)
    else:
        del fields[name]
    return json.dumps(fields)


def deliver(*messages):
    exchange, line = Exchange(), Line()
    exchange.receive(line, '{"type": "hello"}')
    exchange.publish(scene_of(GAME), {line.phone: desk_of(GAME, Side.RED, Job.OPERATIVE)}, 0.0)
    for message in messages:
        exchange.receive(line, message)
    return [each for each in exchange.inputs if not isinstance(each, Presence)], line


def is_plain(text):
    return text and not {unicodedata.category(c) for c in text} & {"Cc", "Cf", "Cs", "Zl", "Zp"}


def test_every_good_message_is_one_input():
    inputs, line = deliver(*map(json.dumps, GOOD))
    assert len(inputs) == len(GOOD)
    assert "notice" not in line.replies


@given(st.lists(damaged() | VALUES.map(json.dumps) | TEXT | st.binary(), min_size=5, max_size=10))
def test_any_message_gives_a_sound_input_or_a_reason(messages):
    for message in messages:
        inputs, line = deliver(message)
        assert len(inputs) + ("notice" in line.replies) == 1
        match inputs:
            case [Claim(phone, name)]:
                assert phone == line.phone and is_plain(name) and len(name) <= LONGEST_NAME
            case [PhoneMove(phone, command, version)]:
                assert phone == line.phone and type(version) is int
                assert command.kind in ("clue", "guess", "pass", "yes", "no", "choose")
                _, words, number, *_ = summarise(command)
                assert number in (None, "unlimited") or type(number) is int
                assert all(map(is_plain, words))


@pytest.mark.parametrize(
    "message",
    [
        "[" * limits.LONGEST_MESSAGE,
        '{"type": "undo", "version": 0}',
        '{"type": "clue", "word": "ocean", "number": true, "version": 0}',
        '{"type": "clue", "word": "ocean", "number": 10, "version": 0}',
        '{"type": "clue", "word": "?", "number": 1, "version": 0}',
        json.dumps({"type": "clue", "word": "o" * 41, "number": 1, "version": 0}),
        '{"type": "choose", "number": 0, "version": 0, "question": 0}',
        '{"type": "pass", "version": NaN}',
        '{"type": "point", "card": -1, "on": true}',
        '{"type": "claim", "name": "Ada", "side": "green", "job": "operative"}',
        '{"type": "hello"}',
        '{"type": "order", "kind": "pizza", "choice": "", "version": 0}',
        '{"type": "mark", "turn": -1, "cards": [0]}',
        '{"type": "mark", "turn": 0, "cards": [[]]}',
        '{"type": "add-word", "word": " \\n "}',
        json.dumps({"type": "add-word", "word": "o" * (limits.LONGEST_LIST + 1)}),
    ],
    ids=lambda message: message[:70],
)
def test_a_bad_message_is_refused(message):
    inputs, line = deliver(message)
    assert not inputs
    assert line.replies["notice"]["text"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada\n\tL ", "Ada L"),
        ("\x1b[2JAda", "[2JAda"),
        ("\u202eAda\u2066\u200f", "Ada"),
        ("Zoe\u0308", "Zoë"),
        ("<b>Ada</b>", "<b>Ada</b>"),
        ("李明", "李明"),
    ],
)
def test_a_name_stays_text(typed, kept):
    assert incoming.read("phone", {**GOOD[0], "name": typed}).name == kept


@pytest.mark.parametrize("typed", ["", " \u202e", "a" * (LONGEST_NAME + 1)])
def test_an_empty_or_long_name_is_refused(typed):
    with pytest.raises(incoming.BadMessage, match="name"):
        incoming.read("phone", {**GOOD[0], "name": typed})
