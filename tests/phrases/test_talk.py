import re
from dataclasses import replace
from pathlib import Path

import pytest

from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict

CLUING = Context(Awaiting.CLUE, ("otter", "banjo", "castle", "spider", "bank", "spring", "break"))
GUESSING = replace(CLUING, awaiting=Awaiting.GUESS, has_clue=True, clue=("river", 2))
SCENES = {
    "clue": CLUING,
    "guess": GUESSING,
    "later": replace(GUESSING, has_clue=False),
    "question": replace(GUESSING, question=True, offered=("banjo",)),
}


def talk():
    for line in Path(__file__).with_name("table-talk.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            scene = SCENES[line.strip("[]")]
        elif not line.startswith("#"):
            yield line, scene


def acts(text, context=GUESSING, *, spoken=False):
    return [each.kind for each in understand(text, context, spoken=spoken)[:1] if each.verdict is Verdict.ACT]


def test_typed_talk_never_acts():
    assert [text for text, scene in talk() if acts(text, scene)] == []


def test_talk_without_punctuation_never_acts():
    bare = ((re.sub(r"[^\w' ]", "", text).lower(), scene) for text, scene in talk())
    assert [text for text, scene in bare if acts(text, scene, spoken=True)] == []


@pytest.mark.parametrize(
    "text",
    [
        "If it were up to me. Final answer, bank.",
        "For example. Final answer. Bank.",
        "Final answer, bank. Is what Dave wants.",
        "Final answer, bank. What do you reckon.",
        "Our final answer is bank. Right.",
        "If you want. We end our turn.",
        "He said. Mission control, turn over bank.",
    ],
)
def test_a_full_stop_at_a_pause_does_not_free_a_command(text):
    assert not acts(text, spoken=True)


@pytest.mark.parametrize(
    "text",
    ["Mission control, well done", "Mission control, that's enough", "Mission control, give us a break"],
)
def test_an_everyday_remark_to_the_address_makes_no_move(text):
    assert not {Kind.GUESS, Kind.PASS} & set(acts(text))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Is it the castle? I doubt it. Final answer, bank.", Kind.GUESS),
        ("I don't love it but final answer bank", Kind.GUESS),
        ("Final answer, bank. Who wants a drink?", Kind.GUESS),
        ("We've got nothing, we end our turn, over to blue", Kind.PASS),
        ("It's too risky so we end our turn", Kind.PASS),
        ("We end our turn, because the rest are a mystery", Kind.PASS),
    ],
)
def test_a_move_among_other_talk_still_acts(text, kind):
    assert acts(text) == acts(text, spoken=True) == [kind]


@pytest.mark.parametrize(
    "text",
    [
        "My clue is desert, one S, two",
        "Our clue is desert and the number's two",
        "my clue is desert which covers two",
        "My clue is desert, three, oh wait, two",
        "My clue is desert, one, no, hang on, two",
        "my clue is desert and that'll be two",
        "My clue is desert, two. No peeking",
        "i'm not proud of this my clue is desert two",
    ],
)
def test_an_aside_is_no_part_of_the_clue(text):
    clue = understand(text, CLUING, spoken=True)[0]
    assert (clue.word, clue.number) == ("desert", 2)


@pytest.mark.parametrize(
    "text", ["Final answer bank was a mistake", "Final answer, bank, he said", "Don't say final answer, bank"]
)
def test_a_guess_that_is_only_talked_about_gets_no_reply(text):
    assert not understand(text, GUESSING)


def test_a_contradiction_offers_to_change_the_clue():
    clue = understand("No, the clue is liver", GUESSING)[0]
    assert (clue.verdict, clue.word, clue.number) == (Verdict.ASK, "liver", 2)
    assert not understand("No, the clue is useless", GUESSING)


@pytest.mark.parametrize(
    ("text", "context"),
    [
        ("My clue is lava, two, and we lose.", CLUING),
        ('"Final answer, bank", of all the things.', GUESSING),
        ("For example, mission control, quit the game.", GUESSING),
        ("Mission control, don't stop the timer.", GUESSING),
    ],
)
def test_a_command_that_is_only_talked_about_does_not_act(text, context):
    assert acts(text, context) == []
