"""The real models on synthesised speech.

Scores differ a little between processors, as they do between two recordings of a sentence. So one recording
is for a clear case only. A close one is heard in several `takes`, of which none may act wrongly.
"""

from dataclasses import replace

import numpy as np
import pytest

from tests.rig import VOICES, hiss, say, silence
from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.engines import open_engine
from voice_codenames.hearing.files import hear
from voice_codenames.phrases.context import Awaiting, Context, Leads
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Verdict

BOARD = ("otter", "banjo", "ice cream", "café", "glacier", "whale", "pumpkin", "bravo", "castle", "ladder")
GUESSING = Context(Awaiting.GUESS, BOARD)
CLUING = Context(Awaiting.CLUE, BOARD)
ASKED = replace(GUESSING, question=True)
COUNTING = replace(GUESSING, countdown=True)
ACT, ASK = Verdict.ACT, Verdict.ASK
CHATTER = "We drove up the coast last summer and stayed in a tiny hotel beside the harbour for a week"
slow = pytest.mark.slow


def scene(*parts):
    """Text is spoken, a number is a pause, and samples are taken as they are."""
    kinds = {str: say, float: silence, np.ndarray: np.asarray}
    samples = np.concatenate([kinds[type(part)](part) for part in (0.6, *parts, 0.8)])
    return samples + hiss(len(samples) / RATE, 1e-3)


def commands(engine, context, *parts):
    return [hearing.command for hearing in hear(engine, [scene(*parts)], context)]


def takes(engine, context, speech, count=5):
    """The commands from each of several recordings, which differ in their noise and by a few milliseconds."""
    found = []
    for take in range(count):
        samples = np.concatenate([silence(0.6 + 0.007 * take), speech, silence(0.8)])
        samples += hiss(len(samples) / RATE, 1e-3, seed=take)
        found.append([hearing.command for hearing in hear(engine, [samples], context)])
    return found


def acts(recordings):
    return [command for commands in recordings for command in commands if command.verdict is ACT]


def aloud(found):
    """A hint makes no sound and no move."""
    return [each for each in found if each[0] is not Verdict.HINT]


def heard(engine, context, *parts):
    return [(command.verdict, command.kind, command.word) for command in commands(engine, context, *parts)]


def reports(engine, context, samples, announcements=(), step=BLOCK):
    engine.reset()
    for announcement in announcements:
        engine.announcing(*announcement)
    whole = len(samples) // BLOCK * BLOCK
    return [engine.feed(samples[at : min(at + step, whole)], context) for at in range(0, whole, step)]


def fired(found):
    return [(command.verdict, command.kind, command.word) for report in found for command in report.commands]


@pytest.mark.parametrize(
    ("parts", "card"),
    [
        (["Final answer, whale."], "whale"),
        (["Pumpkin, final answer."], "pumpkin"),
        (["Final answer,", 1.2, "ice cream."], "ice cream"),
        pytest.param(["Final answer, cafe."], "café", marks=slow),
        pytest.param(["Final answer, bravo."], "bravo", marks=slow),
        pytest.param(["Okay, our final answer is the castle."], "castle", marks=slow),
        pytest.param(["Banjo, final answer, ladder."], "ladder", marks=slow),
    ],
)
def test_a_guess_acts_once(any_engine, parts, card):
    assert heard(any_engine, GUESSING, *parts) == [(ACT, Kind.GUESS, card)]


@pytest.mark.parametrize(
    "text",
    [
        "Would castle be your final answer?",
        "Pumpkin.",
        pytest.param("Pumpkin was a fine answer.", marks=slow),
        pytest.param("Do we end our turn?", marks=slow),
        pytest.param("Yes.", marks=slow),
        pytest.param("Wait!", marks=slow),
    ],
)
def test_table_talk_does_nothing(any_engine, text):
    assert aloud(heard(any_engine, GUESSING, text)) == []


@pytest.mark.parametrize(
    "parts",
    [
        ["I really do think that it is not our", 0.3, "final answer, whale."],
        ["That was never our final answer, whale is theirs."],
    ],
)
def test_the_edge_of_a_window_does_not_hide_the_not(any_engine, parts):
    assert ACT not in [verdict for verdict, *_ in heard(any_engine, GUESSING, *parts)]


def test_a_card_that_is_not_on_the_board_asks_which(engine):
    assert heard(engine, GUESSING, "Final answer, submarine.") == [(ASK, Kind.GUESS, None)]


def test_a_lead_phrase_alone_stays_open_and_then_asks_which(engine):
    found = reports(engine, GUESSING, scene("Final answer.", 2.5))
    assert Kind.GUESS in [report.open_sentence for report in found]
    assert fired(found) == [(ASK, Kind.GUESS, None)]
    assert found[-1].open_sentence is None


def test_cards_that_sound_the_same_are_both_offered(engine):
    [guess] = commands(engine, Context(Awaiting.GUESS, (*BOARD, "flour", "flower")), "Final answer, flower.")
    assert (guess.verdict, set(guess.options)) == (ASK, {"flour", "flower"})


@slow
def test_a_covered_card_is_not_taken_for_its_neighbour(engine):
    context = Context(Awaiting.GUESS, (*BOARD, "cattle"), frozenset({"castle"}))
    assert heard(engine, context, "Final answer, castle.") == [(ACT, Kind.GUESS, "castle")]


@slow
def test_numbers_and_second_cards(engine):
    context = replace(GUESSING, numbered=True, sides=(("sun", "a"), ("moon", "b")))
    assert heard(engine, context, "Final answer, card seven.") == [(ACT, Kind.GUESS, "pumpkin")]
    [double] = commands(engine, context, "Final answer, castle and pumpkin.")
    assert (double.verdict, double.word, double.command.then) == (ACT, "castle", ("pumpkin",))


@slow
def test_a_guess_names_its_side(engine):
    context = replace(GUESSING, sides=(("sun", "a"), ("moon", "b")))
    [sided] = commands(engine, context, "Sun, final answer, whale.")
    assert (sided.verdict, sided.word, sided.side) == (ACT, "whale", "a")


@slow
def test_a_replaced_lead_phrase(engine):
    context = replace(GUESSING, leads=Leads(guess="turn over"))
    assert aloud(heard(engine, context, "Turn over, castle.", 1.0, "Final answer, whale.")) == [
        (ACT, Kind.GUESS, "castle")
    ]


def test_two_guesses_fire_once_each_with_their_own_spans(engine):
    lengths = [len(say(text)) / RATE for text in ("Final answer, whale.", "Final answer, castle.")]
    first, second = commands(engine, GUESSING, "Final answer, whale.", 0.4, "Final answer, castle.")
    assert (first.word, second.word) == ("whale", "castle")
    spans = [0.6, 0.6 + lengths[0], 1.0 + lengths[0], 1.0 + sum(lengths)]
    assert [first.began, first.ended, second.began, second.ended] == pytest.approx(spans, abs=0.4)


def test_a_guess_inside_unbroken_talk_is_heard_before_the_talk_ends(engine):
    talk = say(CHATTER, "awb")
    found = reports(
        engine, GUESSING, np.concatenate([talk[: 3 * RATE], say("Final answer, pumpkin."), talk / 3])
    )
    assert [(kind, word) for _, kind, word in fired(found)] == [(Kind.GUESS, "pumpkin")]


@pytest.mark.parametrize("gain", [0.03, 20])
def test_faint_and_clipped_speech(engine, gain):
    [hearing] = hear(engine, [np.clip(scene("Final answer, castle.") * gain, -1, 1)], GUESSING)
    assert (hearing.command.verdict, hearing.command.word) == (ACT, "castle")


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=slow) for seed in range(1, 6))])
def test_silence_and_noise_bring_nothing_and_are_decided(any_engine, seed):
    found = reports(any_engine, COUNTING, np.concatenate([silence(2), hiss(3, 0.05, seed)]))
    assert not fired(found)
    assert 4.5 < found[-1].decided <= 5


@pytest.mark.parametrize(
    ("parts", "word", "number"),
    [
        (["My clue is jungle, two."], "jungle", 2),
        pytest.param(["My clue is kitchen, zero."], "kitchen", 0, marks=slow),
        pytest.param(["The clue is winter for three."], "winter", 3, marks=slow),
        pytest.param(["My clue is volcano, four."], "volcano", 4, marks=slow),
    ],
)
def test_a_clue(engine, parts, word, number):
    [clue] = commands(engine, CLUING, *parts)
    assert (clue.verdict, clue.kind, clue.word, clue.number) == (ACT, Kind.CLUE, word, number)


def test_every_engine_takes_a_clue(any_engine):
    [clue] = commands(any_engine, CLUING, "My clue is music,", 1.2, "unlimited.")
    assert (clue.verdict, clue.word, clue.number) == (ACT, "music", "unlimited")


@slow
def test_a_clue_without_its_number_asks(engine):
    [clue] = commands(engine, CLUING, "My clue is jungle.")
    assert (clue.verdict, clue.word, clue.number) == (ASK, "jungle", None)


@slow
def test_a_long_clue(engine):
    assert heard(engine, replace(CLUING, long_clues=True), "My clue is solar system, two.") == [
        (ACT, Kind.CLUE, "solar system")
    ]


@slow
def test_talk_about_a_clue_is_not_one(engine):
    assert heard(engine, CLUING, "My clue is not ready yet, give me a moment.") == []


@slow
def test_an_obscenity_is_never_an_option(engine):
    assert "shit" not in [
        word for clue in commands(engine, CLUING, "My clue is shit, two.") for word in clue.options
    ]


@pytest.mark.parametrize(
    ("text", "context", "wanted"),
    [
        ("We end our turn.", GUESSING, (ACT, Kind.PASS, None)),
        ("Mission control, repeat the clue.", GUESSING, (ACT, Kind.REPEAT_CLUE, None)),
        ("Yes.", ASKED, (ACT, Kind.YES, None)),
        ("Cancel.", ASKED, (ACT, Kind.NO, None)),
        pytest.param("Two.", replace(GUESSING, choices=2), (ACT, Kind.CHOOSE, None), marks=slow),
        pytest.param("Castle.", replace(GUESSING, which_card=True), (ASK, Kind.GUESS, "castle"), marks=slow),
        pytest.param("We choose castle.", GUESSING, (ASK, Kind.GUESS, "castle"), marks=slow),
        pytest.param("Music, three.", CLUING, (ASK, Kind.CLUE, "music"), marks=slow),
        pytest.param("Final answer, pass.", GUESSING, (ASK, Kind.PASS, None), marks=slow),
        pytest.param("Mission control, swap pumpkin.", CLUING, (ACT, Kind.SWAP, "pumpkin"), marks=slow),
        pytest.param("Mission control, make me a sandwich.", GUESSING, (ASK, Kind.UNCLEAR, None), marks=slow),
        pytest.param(
            "Mission control, spell tango, echo, alpha.", GUESSING, (ACT, Kind.SPELL, "tea"), marks=slow
        ),
    ],
)
def test_other_commands(engine, text, context, wanted):
    assert heard(engine, context, text) == [wanted]


@pytest.mark.parametrize(
    ("text", "context", "kind"),
    [
        ("We end our turn.", GUESSING, Kind.PASS),
        ("Mission control, repeat the clue.", GUESSING, Kind.REPEAT_CLUE),
        ("Yes.", ASKED, Kind.YES),
    ],
)
def test_every_engine_takes_passes_orders_and_answers(any_engine, text, context, kind):
    assert heard(any_engine, context, text) == [(ACT, kind, None)]


def test_wait_is_caught_over_talk_before_it_is_decided(engine):
    samples, wait, at = say(CHATTER, "awb") / 3, say("Wait!"), 2 * RATE
    samples[at : at + len(wait)] += wait
    found = reports(engine, COUNTING, samples)
    assert fired(found) == [(ACT, Kind.NO, None)]
    before = found[: next(index for index, report in enumerate(found) if report.commands)]
    assert before[-1].decided < at / RATE + 0.3
    assert found[-1].decided > len(samples) / RATE - 2


@pytest.mark.parametrize(
    ("text", "context"),
    [("Say, final answer, whale.", GUESSING), ("Final answer, whale.", GUESSING), ("Yes or no?", ASKED)],
)
def test_the_game_never_obeys_itself(any_engine, text, context):
    assert not fired(reports(any_engine, context, scene(text), [(text, 0.6, 1.2 + len(say(text)) / RATE)]))


def test_players_are_heard_while_the_game_speaks(engine):
    found = reports(engine, GUESSING, scene("Final answer, whale."), [("Castle. Red agent.", 0.3, 3.0)])
    assert fired(found) == [(ACT, Kind.GUESS, "whale")]


def test_a_card_that_the_game_may_have_said_only_asks(engine):
    samples = scene("Final answer, whale.", 2.5)  # without that word it is half a sentence, which waits
    found = reports(engine, GUESSING, samples, [("Otter, whale, castle.", 0.3, 3.5)])
    assert fired(found) == [(ASK, Kind.GUESS, "whale")]


def test_the_players_card_may_follow_one_that_the_game_said(engine):
    samples = scene("Final answer,", 0.3, say("Whale.", "awb"), 0.9, "Ladder.", 2.5)
    found = fired(reports(engine, GUESSING, samples, [("Otter, whale, castle.", 0.3, 3.5)]))
    assert [word for _, _, word in aloud(found)] == ["ladder"]


def test_a_backlog_is_heard_in_one_call(engine):
    assert fired(reports(engine, GUESSING, scene("Final answer, whale."), step=200 * BLOCK)) == [
        (ACT, Kind.GUESS, "whale")
    ]


@slow
def test_a_slow_laptop_steps_down_and_still_hears(engine):
    engine = open_engine(engine.name)
    assert [bool(engine.step_down()) for _ in range(3)] == [True, True, False]
    assert engine.name == "whisper"
    assert heard(engine, GUESSING, "Final answer, whale.") == [(ACT, Kind.GUESS, "whale")]
    assert heard(engine, CLUING, "My clue is music, two.") == [(ACT, Kind.CLUE, "music")]


@slow
def test_words_in_another_script_match_nothing(engine):
    context = Context(Awaiting.GUESS, (*BOARD, "кит"), leads=Leads(guess="ответ"))
    assert aloud(heard(engine, context, "Castle, perhaps, or the whale.", 1.0, "Castle.")) == []


@slow
@pytest.mark.parametrize("noise", [0.004, 0.008, 0.016])
def test_words_that_resemble_a_guess_and_run_on_do_not_act(engine, noise):
    speech = say("Finally, an answer. hawaii, is it?", "awb")
    echo = np.random.default_rng(1).normal(size=RATE // 4) * np.geomspace(0.06, 0.001, RATE // 4)
    samples = scene(np.convolve(speech, np.append(1, echo)).astype(np.float32))
    context = Context(Awaiting.GUESS, (*BOARD, "hawaii"))
    found = hear(engine, [samples + hiss(len(samples) / RATE, noise)], context)
    assert ACT not in [hearing.command.verdict for hearing in found]


@slow
def test_a_guess_said_again_does_not_stop_its_countdown(engine):
    assert Kind.NO not in [kind for _, kind, _ in heard(engine, COUNTING, "Final answer, whale.")]


@pytest.mark.parametrize(("gain", "answers"), [(0.1, []), (0.7, [(ACT, Kind.YES, None)])])
def test_a_yes_from_the_far_side_of_the_room_is_not_an_answer(engine, gain, answers):
    assert heard(engine, ASKED, "Final answer, castle.", 1.5, say("Yes.") * gain)[1:] == answers


@slow
@pytest.mark.parametrize("text", ["The clue is winter three, isn't it?", "The clue is on the table too."])
def test_a_clue_that_runs_on_or_has_several_words_does_not_act(engine, text):
    assert ACT not in [verdict for verdict, *_ in heard(engine, CLUING, text)]


def test_the_lead_phrase_alone_is_not_a_card_that_sounds_like_it(engine):
    context = Context(Awaiting.GUESS, (*BOARD, "fire", "find", "vinyl", "dancer"))
    assert heard(engine, context, "Final answer.", 2.5) == [(ASK, Kind.GUESS, None)]


@pytest.mark.parametrize(("said", "card"), [("fit", "fist"), ("lot", "lad"), ("west", "vest")])
def test_a_word_one_sound_from_a_card_does_not_turn_it(engine, said, card):
    verdicts = heard(engine, Context(Awaiting.GUESS, (*BOARD, card)), f"Final answer, {said}.")
    assert [verdict for verdict, *_ in verdicts] == [ASK]


def test_a_number_that_is_written_as_two_words(engine):
    found = takes(engine, CLUING, say("My clue is pizza, and limited."))
    assert {(clue.word, clue.number) for clue in acts(found)} == {("pizza", "unlimited")}
    assert [[clue.word for clue in take] for take in found] == [["pizza"]] * 5
    assert len(acts(found)) >= 3


@slow
def test_a_clue_that_is_written_as_two_words(engine):
    assert heard(engine, CLUING, "My clue is grave, yard, two.") == [(ACT, Kind.CLUE, "graveyard")]


@slow
def test_a_card_that_is_written_as_two_words(engine):
    context = Context(Awaiting.GUESS, (*BOARD, "mailbox"))
    assert heard(engine, context, "Final answer, male box.") == [(ACT, Kind.GUESS, "mailbox")]


@slow
def test_a_clue_keeps_its_ending_and_its_number_across_a_pause(engine):
    [clue] = commands(engine, CLUING, "My clue is windmills,", 1.5, "one.")
    assert (clue.word, clue.number) == ("windmills", 1)


@slow
@pytest.mark.parametrize("word", ["pus", "bass", "path"])
def test_a_word_that_sounds_like_pass_does_not_end_the_turn(engine, word):
    assert ACT not in [verdict for verdict, *_ in heard(engine, GUESSING, f"Final answer, {word}.")]


@slow
@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("side", ["red", "blue"])
def test_orders_that_differ_only_in_their_last_word(engine, voice, side):
    orders = acts(takes(engine, CLUING, say(f"Mission control, computer plays {side} spymaster.", voice)))
    assert {(order.kind, order.side, order.summary.value) for order in orders} == {
        (Kind.COMPUTER, side, "spymaster")
    }
    assert len(orders) >= 3


def test_a_guess_is_withdrawn_when_the_rest_makes_it_a_question(engine):
    samples, context, found = scene("Final answer, whale", 0.8, "or castle?", 1.0), GUESSING, []
    engine.reset()
    for block in samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK):
        found.append(engine.feed(block, context))
        context = COUNTING if fired(found) else GUESSING
    assert fired(found) == [(ACT, Kind.GUESS, "whale"), (ACT, Kind.NO, None)]


def test_a_move_without_its_lead_phrase_is_a_hint(engine):
    assert heard(engine, GUESSING, "Let's go with castle.") == [(Verdict.HINT, Kind.GUESS, "castle")]


def test_the_words_are_kept_only_for_a_sentence_that_is_meant_for_the_game(engine):
    [order] = commands(engine, GUESSING, "Mission control, make me a sandwich.")
    [hint] = commands(engine, GUESSING, "Let's go with castle.")
    assert "sandwich" in order.text
    assert not hint.text


def test_babble_in_the_background_answers_no_question(engine):
    voices = [
        np.resize(np.roll(say(CHATTER, voice), 9000 * n), 8 * RATE) for n, voice in enumerate(VOICES * 2)
    ]
    assert hear(engine, [sum(voices) / 20], ASKED) == []


@slow
def test_a_clue_spelled_by_the_names_of_its_letters(engine):
    found = takes(engine, GUESSING, say("Mission control, spell W. O. R. M."))
    assert [[(order.kind, order.word) for order in take] for take in found].count([(Kind.SPELL, "worm")]) >= 3
    assert {(order.kind, order.word) for order in acts(found)} <= {(Kind.SPELL, "worm")}


@pytest.mark.parametrize("voice", VOICES)
def test_a_card_long_after_a_phrase_that_only_resembles_the_lead_does_not_act(engine, voice):
    parts = say("Final round,", voice), 0.3, say("everyone, castle.", voice)
    assert ACT not in [verdict for verdict, *_ in heard(engine, GUESSING, *parts)]


def test_a_pass_that_runs_on_only_asks(engine):
    assert heard(engine, GUESSING, "We end our turn, our escape.") == [(ASK, Kind.PASS, None)]


@pytest.mark.parametrize("voice", VOICES)
def test_a_remark_that_only_sounds_like_a_clue_does_not_act(engine, voice):
    assert ACT not in [verdict for verdict, *_ in heard(engine, CLUING, say("My crew is hungry too.", voice))]


@pytest.mark.parametrize("word", ["harbor", "color"])
def test_a_clue_with_two_spellings_is_one_clue(engine, word):
    for [clue] in takes(engine, CLUING, say(f"My clue is {word}, two."), count=2):
        [spelling] = [each for each in clue.options if each.replace("our", "or") == word]
        assert (clue.verdict, clue.word) == (ACT, spelling)


@slow
def test_a_clue_that_the_model_takes_for_a_small_word_is_offered_and_no_other_acts(engine):
    boats = replace(CLUING, board=(*BOARD, "anchor"))
    for [clue] in takes(engine, boats, say("My clue is boat, one.")):  # written "but one"
        assert "boat" in (clue.options if clue.verdict is ASK else [clue.word])


def test_a_plain_yes_that_the_model_half_doubts_gets_a_second_opinion(engine):
    assert heard(engine, ASKED, say("Yes.", "slt")) == [(ACT, Kind.YES, None)]


@pytest.mark.parametrize(
    ("sentence", "announced"),
    [
        ("Is whale our final answer?", "The first agent is in from the cold."),
        ("Not final answer, whale.", "That is not a card."),
    ],
)
def test_a_word_that_the_announcer_also_says_still_keeps_a_card_from_turning(engine, sentence, announced):
    for voice in VOICES:
        found = reports(engine, GUESSING, scene(say(sentence, voice)), [(announced, 0.0, 4.0)])
        assert ACT not in [verdict for verdict, *_ in fired(found)], voice


def test_a_guess_acts_after_a_run_of_the_announcers_words(engine):
    announced = "The first agent is in from the cold."
    samples = scene(say(announced, "slt"), 0.2, "Final answer, whale.")
    assert fired(reports(engine, GUESSING, samples, [(announced, 0.5, 3.5)])) == [(ACT, Kind.GUESS, "whale")]


def test_a_clue_with_no_rival_does_not_wait_for_a_second_opinion(engine, monkeypatch):
    monkeypatch.setattr(engine.reader.lighter, "decode", lambda _: pytest.fail("Whisper was asked"))
    [clue] = commands(engine, CLUING, say("My clue is umbrella three.", "awb"))
    assert (clue.verdict, clue.word, clue.number) == (ACT, "umbrella", 3)


@pytest.mark.parametrize("opening", ["Sure, final answer,", "Fine, final answer,", "Final answer, well,"])
@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_a_filler_that_sounds_like_a_card_waits_for_the_real_one(engine, opening, voice):
    context = replace(GUESSING, board=("shore", "pine", *GUESSING.board))
    parts = say(opening, voice), 1.2, say("pumpkin.", voice)
    assert aloud(heard(engine, context, *parts)) == [(ACT, Kind.GUESS, "pumpkin")]


def test_a_reading_is_the_same_with_and_without_its_times(any_engine):
    decoding = any_engine.reader.recogniser.decode(say("We drove up the coast, last summer."))
    assert "summer" in decoding.text
    assert decoding.text.split() == [word.text for word in decoding.words]


@slow
@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("text", ["We earned our turn.", "I earned my turn.", "We spend our turn."])
def test_talk_that_sounds_like_a_pass_ends_no_turn(engine, voice, text):
    assert acts(takes(engine, GUESSING, say(text, voice), count=2)) == []
