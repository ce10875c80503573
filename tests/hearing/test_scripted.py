"""The whole road, quickly: each word is a tone, which a scripted recogniser reads back without fail.

It scores other texts by their sound, as Vosk does, and has Vosk's unfitted weights.
"""

from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest

from voice_codenames.hearing import evidence
from voice_codenames.hearing.decision import Calibration
from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.pipeline import Pipeline
from voice_codenames.hearing.recogniser import Word
from voice_codenames.hearing.vosk.recogniser import Alternatives
from voice_codenames.hearing.windows import BLOCK_SECONDS, AudioBuffer, blocks
from voice_codenames.language import Language
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.utterance import Verdict

GUESSING = Context(Awaiting.GUESS, ("whale", "ship", "castle", "mouse", "pumpkin"))
CLUING = replace(GUESSING, awaiting=Awaiting.CLUE)
ASKED, COUNTING = replace(GUESSING, question=True), replace(GUESSING, countdown=True)
LOWEST_BIN, WORD, GAP = 10, blocks(0.3), 2
TALK = "they drove up north last summer then stayed near some harbour"


class Scripted:
    name = "vosk"

    def __init__(self):
        self.words, self.windows = [], 0

    def say(self, text, gain=1.0):
        parts = []
        for word in text.split():
            self.words += [word] * (word not in self.words)
            cycles = (LOWEST_BIN + self.words.index(word)) * np.arange(WORD * BLOCK) / BLOCK
            parts += [0.1 * gain * np.sin(2 * np.pi * cycles), np.zeros(GAP * BLOCK)]
        return np.concatenate(parts)

    def decode(self, samples):
        self.windows += 1
        spectra = np.abs(np.fft.rfft(samples.reshape(-1, BLOCK)))
        tones = np.where(spectra.max(axis=1) > 0.5, spectra.argmax(axis=1) - LOWEST_BIN, -1)
        runs = ((tone, [*run]) for tone, run in groupby(range(len(tones)), tones.__getitem__))
        whole = ((self.words[tone], run) for tone, run in runs if tone >= 0 and len(run) > WORD / 2)
        return Alternatives([[Word(x, run[0] * BLOCK_SECONDS, run[-1] * BLOCK_SECONDS) for x, run in whole]])


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(AudioBuffer, "_voice_probability", lambda *_: 1.0)
    return Scripted()


@pytest.fixture
def lighter(model, monkeypatch):
    """A second opinion, which is asked about every pass."""
    monkeypatch.setattr(evidence, "CLEAR_ALONE", 1.0)
    usual = Calibration.load(model.name)
    monkeypatch.setattr(Calibration, "load", lambda *_, **__: usual)
    lighter = Scripted()
    lighter.words = model.words
    return lighter


def reports(model, context, *parts, lead_in=1.0, announced=None, lighter=None):
    """Text is said, a number is a pause, and samples are taken as they are. A guess starts a countdown."""
    kinds = {str: model.say, float: lambda x: np.zeros(blocks(x) * BLOCK), np.ndarray: np.asarray}
    samples = np.concatenate([kinds[type(part)](part) for part in (lead_in, *parts, 3.0)])
    samples += np.random.default_rng(0).normal(0, 1e-4, len(samples))
    pipeline, found = Pipeline(model, lighter), []
    if announced is not None:
        pipeline.announcing(announced, 0, len(samples) / RATE)
    for block in samples.astype(np.float32).reshape(-1, BLOCK):
        found.append(pipeline.feed(block, context))
        if any((each.verdict, each.kind) == (Verdict.ACT, "guess") for each in found[-1].commands):
            context = replace(context, countdown=True)
    return found


def heard(*arguments, **options):
    commands = (each for report in reports(*arguments, **options) for each in report.commands)
    return [" ".join((x.verdict, x.kind, *x.options[:1])) for x in commands if x.verdict is not Verdict.HINT]


@pytest.mark.parametrize(
    ("parts", "wanted"),
    [
        (["final answer, whale."], ["act guess whale"]),
        (["whale, final answer."], ["act guess whale"]),
        (["final answer,", 1.5, "whale."], ["act guess whale"]),
        (["final answer."], ["ask guess"]),
        (["final answer, submarine."], ["ask guess"]),
        (["we end our turn."], ["act pass"]),
        (["final answer, pass."], ["ask pass"]),
        (["is whale our final answer?"], []),
        ([TALK], []),
    ],
)
def test_a_sentence_gets_one_verdict(model, parts, wanted):
    assert heard(model, GUESSING, *parts) == wanted


@pytest.mark.parametrize(
    ("text", "card"), [("final answer, mouth.", "mouse"), ("vinyl answer, whale.", "whale")]
)
def test_unfitted_weights_only_ask_about_a_near_reading(model, text, card):
    assert heard(model, GUESSING, text) == [f"ask guess {card}"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("last week yield final answer, whale.", "ask guess whale"),
        ("okay so final answer, whale.", "act guess whale"),
        ("nice one. final answer, whale.", "act guess whale"),
        ("whale final answer.", "act guess whale"),
    ],
)
def test_an_unsure_model_asks_if_unrelated_words_run_into_a_guess(model, monkeypatch, text, wanted):
    assert heard(model, GUESSING, text) == [wanted.replace("ask", "act")]
    monkeypatch.setattr(evidence, "CLEAR", 1.0)  # no reading is sure
    assert heard(model, GUESSING, text) == [wanted]


def test_a_plain_guess_is_read_once_and_acts_within_a_third_of_a_second(model):
    found = reports(model, GUESSING, "final answer, whale.")
    [acted] = [at for at, report in enumerate(found, 1) if report.commands]
    assert (acted - blocks(1.0) - 3 * WORD - 2 * GAP) * BLOCK_SECONDS <= 0.36
    assert model.windows == 1


def test_speech_from_the_very_first_sample_is_heard(model):
    assert heard(model, GUESSING, "final answer, whale.", lead_in=0.0) == ["act guess whale"]
    assert heard(model, ASKED, "yes.", lead_in=0.0) == ["act yes"]


@pytest.mark.parametrize("pause", [0.0, 0.15, 0.3, 0.5, 0.9, 1.4])
@pytest.mark.parametrize("correction", [["no, sorry, whale."], ["no,", 0.4, "sorry,", 0.4, "whale."]])
def test_a_corrected_guess_is_asked_about_or_stopped(model, pause, correction):
    found = heard(model, GUESSING, "final answer, ship,", pause, *correction)
    assert found == ["ask guess whale"] or found[:2] == ["act guess ship", "act no"]


def test_a_sentence_stays_open_for_its_number(model):
    found = reports(model, CLUING, "my clue is ocean,", 1.5, "two.")
    [clue] = [each for report in found for each in report.commands]
    assert (clue.verdict, clue.word, clue.number) == (Verdict.ACT, "ocean", 2)
    assert "clue" in [report.open_sentence for report in found]


@pytest.mark.parametrize(
    ("said", "junk"), [("lok, two.", "lok"), ("youre, two.", "youre"), ("okay.", "okay")]
)
def test_a_fragment_or_a_filler_is_no_clue(model, said, junk):
    [clue] = [each for report in reports(model, CLUING, f"my clue is {said}") for each in report.commands]
    assert (clue.verdict, clue.kind) == (Verdict.ASK, "clue")
    assert junk not in clue.options


def test_a_speaker_is_heard_though_a_model_follows_the_faint_voice_that_came_first(model):
    decode, faint = model.decode, model.say(TALK, 0.03)

    def following(samples):
        words = decode(samples).words
        is_faint = [x.text in TALK.split() for x in words]
        return Alternatives([[x for x, each in zip(words, is_faint, strict=True) if each == is_faint[0]]])

    model.decode = following
    assert heard(model, GUESSING, faint, 0.1, "we end our turn.") == ["act pass"]


def test_a_shout_stops_a_countdown_whatever_is_made_of_it(model):
    talk = model.say(TALK, 0.25)
    assert heard(model, COUNTING, talk) == []
    assert heard(model, COUNTING, talk, "oi", talk) == ["act no"]


def test_a_guess_said_again_loudly_does_not_stop_its_countdown(model):
    assert "act no" not in heard(model, COUNTING, model.say("okay then", 0.25), 0.8, "final answer, whale.")


def test_nothing_is_decided_past_a_wait_that_is_still_to_be_reported(model):
    found = reports(model, COUNTING, model.say("they drove up north"), "wait!", TALK)
    first = next(at for at, report in enumerate(found) if report.commands)
    assert found[first - 1].decided < 1.0 + 4 * (WORD + GAP) * BLOCK_SECONDS


@pytest.mark.parametrize("length", range(blocks(0.6), blocks(1.2), 2))
def test_a_countdown_gets_its_all_clear_wherever_the_talk_in_it_ends(model, length):
    found = reports(model, COUNTING, model.say(TALK)[: length * BLOCK])
    assert found[-1].decided == pytest.approx(len(found) * BLOCK_SECONDS, abs=0.2)


def test_the_games_own_words_are_not_obeyed(model):
    assert heard(model, ASKED, "yes.", announced="Whale? Yes or no") == []
    assert heard(model, COUNTING, "wait!", announced="To stop it, say wait") == []
    assert heard(model, GUESSING, "final answer, whale.", announced="Whale") == ["ask guess whale"]


@pytest.mark.parametrize("announced", ["", "Chess?"])
def test_a_chime_or_a_card_that_is_misheard_as_yes_is_no_answer(model, announced):
    assert heard(model, ASKED, "yes.", announced=announced) == []


def test_a_question_opens_no_question_because_the_announcer_shares_a_word_with_it(model):
    assert heard(model, GUESSING, "is whale our final answer?", announced="The agent is in") == []


def test_a_card_inside_the_guessed_cards_name_still_counts_as_a_correction(model):
    context = replace(GUESSING, board=("spaceship", *GUESSING.board))
    assert heard(model, context, "final answer, spaceship, weight ship.")[0].startswith("ask guess")
    assert heard(model, context, "final answer, spaceship, thanks.") == ["act guess spaceship"]


@pytest.mark.parametrize(
    ("code", "said", "card"),
    [
        ("fr", "réponse finale, l'arbre.", "arbre"),
        ("es", "respuesta final, el año.", "año"),
        ("de", "letzte antwort, den wal.", "wal"),
    ],
)
def test_a_guess_is_heard_in_its_contexts_language(model, code, said, card):
    context = Context(Awaiting.GUESS, (card, "piano", "tango"), language=Language(code))
    assert heard(model, context, said) == [f"act guess {card}"]


def test_a_spanish_question_keeps_its_opening_mark_when_the_lead_phrase_is_found(model):
    context = Context(Awaiting.GUESS, ("ballena", "piano"), language=Language("es"))
    assert heard(model, context, "respuesta final, ballena") == ["act guess ballena"]
    assert "act guess ballena" not in heard(model, context, "¿respuesta final, ballena")


def test_a_lead_phrase_that_is_misheard_by_itself_is_heard_with_its_card(model):
    decode = model.decode

    def deaf_to_short_windows(samples):
        found = decode(samples)
        return Alternatives([[]]) if [x.text for x in found.words] == ["final", "answer,"] else found

    model.decode = deaf_to_short_windows
    assert heard(model, GUESSING, "final answer,", 0.75, "whale.") == ["act guess whale"]


@pytest.mark.parametrize(("parts", "wanted"), [([], []), ([1.5, "yes."], ["act yes"]), ([7.0, "yes."], [])])
def test_two_unclear_yeses_in_a_row_count_as_one(model, monkeypatch, parts, wanted):
    usual = Calibration.load(model.name)
    monkeypatch.setattr(Calibration, "load", lambda *_, **__: replace(usual, act=usual.act | {"yes": 1.0}))
    assert heard(model, ASKED, "yes.", *parts) == wanted


@pytest.mark.parametrize(
    ("text", "announced", "verdict"),
    [
        ("whale our final answer.", None, "ask"),
        ("whale, final answer.", "The first agent is in from the cold", "ask"),
        ("it's whale final answer.", None, "ask"),
        ("it's whale, final answer.", None, "act"),
        ("whale is our final answer.", None, "act"),
        ("final answer, whale.", "The first agent is in from the cold", "act"),
    ],
)
def test_a_question_that_lost_its_first_word_turns_no_card(model, text, announced, verdict):
    assert heard(model, GUESSING, text, announced=announced) == [f"{verdict} guess whale"]


@pytest.mark.parametrize(("head", "clipped"), [("whale your", True), ("pump kin,", False)])
def test_a_card_that_is_tried_in_place_of_the_word_after_it_may_be_a_question(model, head, clipped):
    pipeline = Pipeline(model)
    for block in model.say(f"{head} final answer.").reshape(-1, BLOCK):
        pipeline.audio.add(block, answer_awaited=False)
    hypotheses = pipeline.reader.read(0, None, GUESSING)[0].evidence.hypotheses
    likeliest = next(x for x in hypotheses if x.utterance.verdict is Verdict.ACT)
    assert likeliest.measures["clipped"] == clipped


def test_a_card_with_a_twin_on_the_board_only_asks(model):
    context = replace(GUESSING, board=("cup", "cub", *GUESSING.board))
    assert heard(model, context, "final answer, cup.") == ["ask guess cup"]
    assert heard(model, context, "final answer, whale.") == ["act guess whale"]


@pytest.mark.parametrize("skipped", [0, 4])
def test_a_card_in_place_of_a_filler_is_doubted_if_later_speech_was_skipped(model, skipped):
    mumble = np.tile(model.say("ship")[: 4 * BLOCK] * (np.arange(4 * BLOCK) < 3 * BLOCK), 2 * skipped)
    samples = np.concatenate([np.zeros(blocks(1) * BLOCK), model.say("well, final answer."), mumble])
    pipeline = Pipeline(model)
    for block in (samples + np.random.default_rng(0).normal(0, 1e-4, len(samples))).reshape(-1, BLOCK):
        pipeline.audio.add(block.astype(np.float32), answer_awaited=False)
    hypotheses = pipeline.reader.read(0, None, GUESSING)[0].evidence.hypotheses
    assert {x.utterance.word: x.measures.get("unread") for x in hypotheses}["whale"] == bool(skipped)


def misreading(model, rewrite):
    """From now on the model writes `rewrite(words)` for each window. A word that becomes None is lost."""
    decode = model.decode

    def misread(samples):
        words = decode(samples).words
        pairs = zip(words, rewrite([x.text for x in words]), strict=True)
        return Alternatives([[replace(word, text=text) for word, text in pairs if text]])

    model.decode = misread


def test_a_quoted_guess_does_not_act_when_a_later_window_garbles_who_said_it(model):
    garbled = {"he": "fine.", "yelled": "okay,"}
    misreading(model, lambda words: [garbled.get(x, x) if "whale." in words else x for x in words])
    assert heard(model, GUESSING, "he yelled", 0.3, "final answer, whale.") == ["ask guess whale"]


@pytest.mark.parametrize(("word", "wanted"), [("yeld", "ask guess whale"), ("so,", "act guess whale")])
def test_a_word_that_is_timed_against_the_lead_phrase_is_not_lost_to_a_close_look(
    model, monkeypatch, word, wanted
):
    def timed_late(samples, decode=model.decode):
        words = decode(samples).words
        return Alternatives([[replace(x, began=x.ended) if x.text == word else x for x in words]])

    model.decode = timed_late
    monkeypatch.setattr(evidence.Gatherer, "is_settled", False)
    assert heard(model, GUESSING, f"right, okay, {word} final answer, whale.") == [wanted]


def test_a_card_that_is_misheard_before_a_pause_is_offered_for_a_lone_lead_phrase(model):
    assert heard(model, GUESSING, "mouth.", 0.75, "final answer.") == ["ask guess mouse"]
    assert heard(model, GUESSING, "mouth.", 0.75, "final answer,", 1.2, "ship.") == ["act guess ship"]


@pytest.mark.parametrize(
    ("second", "wanted"), [("end", "act pass"), ("and", "act pass"), ("own", "ask pass")]
)
def test_an_unsure_pass_needs_the_second_opinion_to_agree(model, lighter, second, wanted):
    misreading(lighter, lambda words: [second if x == "end" else x for x in words])
    assert heard(model, GUESSING, "we end our turn.", lighter=lighter) == [wanted]


def test_a_pass_that_the_second_opinion_once_denied_is_not_saved_by_a_later_reading(model, lighter):
    misreading(lighter, lambda words: ["own" if x == "end" and lighter.windows == 1 else x for x in words])
    assert heard(model, GUESSING, "we end our turn.", lighter=lighter) == ["ask pass"]
    assert lighter.windows > 1


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("pointing to", "ask"),
        ("related to, okay", "ask"),
        ("designed for", "ask"),
        ("sticky for two", "act"),
        ("cities too", "act"),
    ],
)
def test_a_remark_that_breaks_off_at_a_word_like_a_number_only_asks(model, said, verdict):
    assert heard(model, CLUING, f"my clue is {said}") == [f"{verdict} clue {said.split()[0]}"]


@pytest.mark.parametrize(("said", "is_asked"), [("two.", True), ("ocean,", False)])
def test_a_clue_with_only_its_number_gets_a_second_opinion_and_half_a_clue_none(
    model, lighter, monkeypatch, said, is_asked
):
    monkeypatch.setattr(evidence, "CLEAR", 1.0)  # no reading is sure
    heard(model, CLUING, f"my clue is {said}", lighter=lighter)
    assert bool(lighter.windows) is is_asked


def test_an_acronym_is_a_clue(model):
    assert heard(model, CLUING, "my clue is UFO, two.") == ["act clue ufo"]
