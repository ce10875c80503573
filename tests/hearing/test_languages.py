"""Parakeet in the other languages, on the voices of SVOX Pico."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.hearing.sound import say
from tests.hearing.conftest import opened
from tests.hearing.test_pipeline import acts, takes
from tests.rig import require
from voice_codenames import language
from voice_codenames.hearing import pitch
from voice_codenames.hearing.engine import RATE
from voice_codenames.phrases.commands import ChooseLanguage
from voice_codenames.phrases.context import Awaiting, Context, Situation

BOARDS = {
    "en": ("whale", "guitar", "tiger"),
    "fr": ("araignée", "guitare", "tigre"),
    "es": ("ballena", "guitarra", "tigre"),
    "de": ("wal", "gitarre", "tiger"),
}


def heard(code, *parts, **context):
    """The commands from each of three takes. A part is a text, or a text and its language."""
    require("pico2wave")
    said = (part if isinstance(part, tuple) else (part, code) for part in parts)
    voices = {"en": "en-US", "fr": "fr-FR", "es": "es-ES", "de": "de-DE"}
    speech = np.concatenate([say(text, f"pico2wave:{voices[spoken]}") for text, spoken in said])
    with language.using(language.Language(code)):
        asked = replace(Context(Awaiting.GUESS, BOARDS[code]), **context)
        return takes(opened("parakeet"), asked, speech, 3)


def acted(*arguments, **context):
    return [(each.kind, each.word) for each in acts(heard(*arguments, **context))]


@pytest.mark.parametrize(("end", "falls"), [(150, True), (200, False), (260, False)])
def test_only_a_pitch_that_drops_at_the_end_falls(end, falls):
    hertz = np.concatenate([np.full(RATE, 200.0), np.linspace(200, end, RATE // 5)])
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    assert pitch.falls(np.sin(phase) + np.sin(2 * phase) + np.sin(3 * phase)) is falls


@pytest.mark.slow
@pytest.mark.parametrize(("code", "word"), [("fr", "Oui."), ("es", "Sí."), ("de", "Ja.")])
def test_a_lone_yes_is_not_read_as_english(code, word):
    assert acted(code, word, question=True).count(("yes", None)) >= 2  # Pico's "oui" is a close case


@pytest.mark.slow
def test_an_elision_inside_an_answer_does_not_weaken_it():
    found = heard("fr", "Oui, c'est ça.", question=True)
    assert [{each.kind for each in acts([take])} for take in found] == [{"yes"}] * 3


@pytest.mark.slow
def test_an_elided_article_does_not_contradict_its_card():
    assert acted("fr", "Réponse finale, l'araignée.") == [("guess", "araignée")] * 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "words"), [("es", "Terminamos el turno"), ("fr", "Nous terminons notre tour")]
)
def test_a_pass_that_is_a_question_by_its_tone_does_not_act(code, words):
    assert acted(code, f"{words}?") == []
    assert acted(code, f"{words}.") == [("pass", None)] * 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "address", "name"),
    [
        ("en", "Mission control,", ("Français.", "fr")),
        ("en", "Mission control,", ("Español.", "es")),
        ("fr", "Centre de contrôle,", ("Deutsch.", "de")),
        ("de", "Einsatzzentrale,", ("English.", "en")),
    ],
)
def test_a_languages_own_name_is_heard_from_another(code, address, name):
    lobby = {"awaiting": Awaiting.NOTHING, "board": (), "situation": Situation.LOBBY}
    found = heard(code, address, name, **lobby)  # it may ask first
    assert [[each.command for each in take] for take in found] == [[ChooseLanguage(name[1])]] * 3
