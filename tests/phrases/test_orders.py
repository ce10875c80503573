import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_codenames.phrases.commands import Awaiting, Command, Context, Kind, Leads
from voice_codenames.phrases.orders import order_sentences
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.phrasings import example
from voice_codenames.phrases.legacy import ORDERS

CONTEXT = Context(
    Awaiting.GUESS,
    ("otter", "banjo"),
    packs=("fairy tales", "wizards"),
    players=("otter",),
    missions=("harbour",),
)


def test_every_order_parses_to_itself():
    for sentence, command in order_sentences(CONTEXT).items():
        parsed = parse("Mission control, " + sentence.format(name="otter", letters="o x"), CONTEXT)
        assert (parsed.kind, parsed.side, parsed.value) == (command.kind, command.side, command.value), (
            sentence
        )


@pytest.mark.parametrize("kind", ORDERS)
def test_every_example_in_the_help_works(kind):
    assert parse(example(kind, Leads()).replace("…", "otter"), CONTEXT).kind is kind


@pytest.mark.parametrize("letters", ["K N E E", "k-n-e-e", "kay en double e", "kilo, november, echo, echo"])
def test_spelling(letters):
    assert parse(f"Mission control, spell {letters}", CONTEXT).word == "knee"


def test_the_address_alone_gets_an_answer():
    assert parse("Mission control, make the tea", CONTEXT).kind is Kind.UNCLEAR


PIECES = [
    "mission control",
    "final answer",
    "my clue is",
    "otter",
    "and",
    "or",
    "two",
    "spell",
    "card",
    "?",
    ",",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=8))
def test_any_text_gives_a_command_or_nothing(pieces):
    context = Context(Awaiting.CLUE, ("otter",), question=True, choices=2, which_card=True, numbered=True)
    assert isinstance(parse(" ".join(pieces), context), Command | None)
