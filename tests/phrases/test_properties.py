"""Talk about a command never gives it, and no text raises an error."""

import re
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from voice_codenames.phrases.context import Awaiting, Context, Leads
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict

CONTEXT = Context(Awaiting.GUESS, ("otter", "banjo"), players=("anna",), packs=("wizards",))
COMMANDS = st.sampled_from(
    [
        "final answer, otter",
        "our final answer is otter",
        "otter, final answer",
        "my clue is river, two",
        "we end our turn",
        "final answer, pass",
        "mission control, turn over otter",
        "mission control, we're done",
        "mission control, undo",
        "mission control, start game",
        "yes",
    ]
)
NEGATIONS = [
    "don't say {}",
    "never say {}",
    "nobody say {}",
    "I didn't say {}",
    "it's not {}",
    "do not shout {} yet",
]
QUESTIONS = [
    "should we say {}?",
    "is it {}?",
    "what if {}?",
    "did you say {}?",
    "why {}?",
    "do I have to say {}?",
]
REPORTS = [
    "she said {}",
    "if you say {} it happens",
    'he shouted "{}"',
    "you have to say {}",
    "they told us {}",
    "last time it was {}",
    "if {} we lose",
]
FILLERS = st.sampled_from(["", "um, ", "okay so ", "Look, ", "I like banjo. "])
ENDINGS = st.sampled_from(["", " okay", " please", ", guys"])


def acts(text, spoken):
    meanings = understand(text, replace(CONTEXT, question=True), spoken=spoken)
    return any(command.verdict is Verdict.ACT for command in meanings)


def bare(text):
    return " ".join(re.findall(r"[\w']+", text.lower()))


@given(COMMANDS, ENDINGS)
def test_the_commands_act_by_themselves(command, ending):
    assert acts(command + ending, spoken=False)
    assert acts(bare(command + ending), spoken=True)


@settings(max_examples=300)
@given(FILLERS, st.sampled_from(NEGATIONS + QUESTIONS + REPORTS), COMMANDS, ENDINGS)
def test_a_negation_a_question_or_a_report_never_acts(filler, wrapping, command, ending):
    text = filler + wrapping.format(command + ending)
    assert not acts(text, spoken=False)
    assert not acts(text, spoken=True)
    assert not acts(bare(text), spoken=True)


PIECES = [
    *("mission control", "final answer", "my clue is", "my clue", "we end our turn", "otter", "anna", "red"),
    *("and", "or", "not", "no", "yes", "um", "two", "to", "for", "is", "2.5", "²", "٣", "½"),
    *("spell", "card", "timer", "minutes", "add", "add player", "call the red team", *'?,.-"&'),
]
CONTEXTS = st.builds(
    Context,
    awaiting=st.sampled_from(Awaiting),
    board=st.sampled_from([(), CONTEXT.board, ("pass", "c++", "7", "um")]),
    players=st.just(CONTEXT.players),
    leads=st.sampled_from([Leads(), Leads("so (my", "um, {no}", "can you")]),
    choices=st.integers(0, 3),
    **dict.fromkeys(
        ("question", "countdown", "which_card", "how_many", "numbered", "has_clue"), st.booleans()
    ),
)


@settings(max_examples=300)
@given(
    st.sampled_from(["", "mission control ", "my clue is ", "final answer "]),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=9),
    CONTEXTS,
    st.booleans(),
)
def test_no_text_raises_an_error(lead, pieces, context, spoken):
    for command in understand(lead + " ".join(pieces), context, spoken=spoken):
        assert len(command.options) <= 3 and all(command.options)
