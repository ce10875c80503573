from dataclasses import replace

import pytest

from voice_codenames.language import Language
from voice_codenames.phrases.commands import SetNumber
from voice_codenames.phrases.context import Awaiting, Context, Leads
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict

BOARD = ("otter", "banjo", "ice lolly", "café", "glacier", "ice")
GUESSING = Context(Awaiting.GUESS, BOARD)
CLUING = Context(Awaiting.CLUE, BOARD)


def parse(text, context, spoken=False):
    return next(iter(understand(text, context, spoken=spoken)), None)


def heard(text, context=GUESSING, spoken=False):
    command = parse(text, context, spoken)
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
        ("Right, we've argued enough, final answer, um, the otters, please", "otter"),
        ("Final answer-otter", "otter"),
        ("Mission control, turn over otter", "otter"),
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
        "Final answer, banjo, no, sorry, otter",
    ],
)
def test_guesses_that_only_ask(text):
    assert heard(text) == (Verdict.ASK, Kind.GUESS, "otter")


@pytest.mark.parametrize("context", [GUESSING, CLUING])
@pytest.mark.parametrize(
    "text",
    [
        "I guess otter",
        "Don't say final answer otter",
        "That's not our final answer",
        "Why is it called mission control?",
        "Would otter be the final answer?",
        "Please don't lock in banjo",
        "Nobody said final answer, otter is only an idea",
        "Otter, final answer?",
        "Shall we pass now?",
        "If we end our turn they win",
        "Who said the clue is river, two?",
        "My clue is not ready",
        "My clue is so good you'll get all four",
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
        ("My clue is, uh, river, and it's for two", "river", 2),
        ("Okay, my clue is, um, river, for two, no, three. Good luck", "river", 3),
        ("My clue is lake, no, river, two", "river", 2),
        ("My clue is well, two", "well", 2),
        ("My clue is just, two", "just", 2),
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
    assert (command.verdict, command.word, command.command.then) == (Verdict.ACT, "otter", ("banjo",))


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


@pytest.mark.parametrize(
    "text", ["I meant banjo", "Actually, let's go with banjo", "Not that one", "No, not otter"]
)
def test_a_correction_stops_a_countdown(text):
    assert parse(text, replace(GUESSING, countdown=True)).kind is Kind.NO


@pytest.mark.parametrize(
    "text", ["No, sorry", "No, sorry, Helmut", "I meant hell", "No banjo", "No, it's banjo"]
)
def test_a_correction_that_is_cut_short_or_partly_misheard_stops_a_countdown(text):
    assert parse(text, replace(GUESSING, countdown=True)).kind is Kind.NO


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("fr", ["Non, pardon", "Je voulais dire", "Non, le banjo"]),
        ("es", ["No, perdón", "Quise decir", "No, el banjo"]),
        ("de", ["Nein, Quatsch", "Ich meinte", "Nein, das Banjo"]),
    ],
)
def test_half_a_correction_stops_a_countdown_in_every_language(code, texts):
    counting = replace(GUESSING, countdown=True, language=Language(code))
    assert [parse(text, counting).kind for text in texts] == [Kind.NO] * 3


@pytest.mark.parametrize("text", ["I mean, it must be", "There's no other word for it", "Sorry I'm late"])
def test_talk_with_one_word_of_a_correction_does_not_stop_a_countdown(text):
    assert parse(text, replace(GUESSING, countdown=True)) is None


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
    assert heard("Final answer, otter", context) == (Verdict.HINT, Kind.GUESS, "otter")


@pytest.mark.parametrize("number", ["2.5", "2,5", "1/2", "-2", "2-3", "two or three"])
def test_a_doubtful_number_never_acts(number):
    command = parse(f"My clue is river, {number}", CLUING)
    assert (command.verdict, command.word) == (Verdict.ASK, "river")


def test_a_remark_that_ends_in_too_never_acts():
    assert parse("My clue is terrible too", CLUING).verdict is Verdict.ASK


def test_a_card_that_begins_like_a_pass():
    context = replace(GUESSING, board=("pass the parcel",))
    assert heard("Final answer, pass the parcel", context) == (Verdict.ACT, Kind.GUESS, "pass the parcel")


def test_cards_that_differ_only_in_signs():
    context = replace(GUESSING, board=("c++", "c#"))
    assert [parse(f"Final answer, {card}", context).word for card in context.board] == ["c++", "c#"]


def test_what_follows_the_lead_phrase_beats_the_card_before_it():
    assert heard("I like banjo. Final answer, pass") == (Verdict.ACT, Kind.PASS, None)
    assert heard("Banjo. Final answer, walrus") == (Verdict.ASK, Kind.GUESS, None)


@pytest.mark.parametrize(
    ("text", "context", "kind", "word"),
    [
        ("Let's go with otter", GUESSING, Kind.GUESS, "otter"),
        ("We'll stop there", GUESSING, Kind.PASS, None),
        ("I'll go with river, two", CLUING, Kind.CLUE, "river"),
    ],
)
def test_a_move_without_its_lead_phrase_is_a_hint(text, context, kind, word):
    assert heard(text, context) == (Verdict.HINT, kind, word)


@pytest.mark.parametrize(
    ("text", "context", "kind", "word"),
    [
        ("my clue is river too", CLUING, Kind.CLUE, "river"),
        ("My clue is. River. 42.", CLUING, Kind.CLUE, "river"),
        ("final answer icelolly", GUESSING, Kind.GUESS, "ice lolly"),
        ("Final answer, ban jo.", GUESSING, Kind.GUESS, "banjo"),
        ("and so we drove home final answer otter", GUESSING, Kind.GUESS, "otter"),
        ("We end are turn.", GUESSING, Kind.PASS, None),
    ],
)
def test_what_a_recogniser_writes(text, context, kind, word):
    assert heard(text, context, spoken=True) == (Verdict.ACT, kind, word)


@pytest.mark.parametrize("padding", ["the word", "going to be", "simply the"])
def test_a_clue_behind_padding_waits_for_its_number(padding):
    clue = parse(f"My clue is {padding} river", CLUING, spoken=True)
    assert (clue.word, clue.number, clue.unfinished) == ("river", None, True)


def test_a_forecast_of_the_clue_is_no_clue():
    assert parse("My clue is going to be terrible.", CLUING, spoken=True) is None


@pytest.mark.parametrize("text", ["Final answer", "My clue is", "My clue is river", "Mission control"])
def test_an_open_sentence_is_marked_unfinished(text):
    assert parse(text, CLUING, spoken=True).unfinished


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Yeah, that's right", Kind.YES),
        ("Yes, otter", Kind.YES),
        ("Never mind", Kind.NO),
        ("Yeah, no", Kind.NO),
        ("God no, sorry, my mistake", Kind.NO),
        ("Not otter", Kind.NO),
        ("Yes or no?", None),
        ("Yeah, but what about banjo?", None),
        ("Don't say yes", None),
    ],
)
def test_answers_in_other_words(text, kind):
    command = parse(text, replace(GUESSING, question=True, offered=("otter",)))
    assert (command and command.kind) == kind


def test_a_side_may_be_written_as_its_homophone():
    duet = Context(Awaiting.GUESS, ("otter",), sides=(("sun", "a"), ("moon", "b")))
    assert understand("Son, final answer, otter", duet, spoken=True)[0].side == "a"
    assert understand("Son, final answer, otter", duet)[0].side is None


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("No, wait, three.", 3),
        ("I mean three.", 3),
        ("No, make that one.", 1),
        ("No, wait, two.", None),
        ("No one.", None),
        ("No, wait, three?", None),
        ("No, wait, three of them fit.", None),
    ],
)
def test_a_number_that_is_corrected_after_a_pause_is_asked_about(text, number):
    context = Context(Awaiting.GUESS, ("whale",), has_clue=True, clue=("fire", 2))
    asked = [(x.command, x.verdict) for x in understand(text, context, spoken=True)]
    assert asked == ([(SetNumber(number), Verdict.ASK)] if number else [])


def test_a_number_answers_an_open_question_before_it_corrects_the_clue():
    context = Context(Awaiting.GUESS, ("whale",), has_clue=True, clue=("fire", 2), choices=3)
    assert understand("I mean three", context)[0].kind is Kind.CHOOSE


@pytest.mark.parametrize(("text", "kind"), [("We end our turn.", Kind.PASS), ("Yes, end it.", Kind.YES)])
def test_a_pass_that_is_said_again_stays_a_pass(text, kind):
    context = Context(Awaiting.GUESS, ("whale",), question=True, topic=Kind.PASS)
    assert understand(text, context, spoken=True)[0].kind is kind
