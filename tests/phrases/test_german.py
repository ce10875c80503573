"""What German word order asks of the phrasings."""

import re

import pytest

from voice_codenames import language
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.text import split
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict

GERMAN = language.Language("de")


def meaning(sentence, awaiting=Awaiting.GUESS, spoken=False, **changes):
    context = Context(awaiting, board=("spinne", "baum", "eisen", "maus"), language=GERMAN, **changes)
    return next(iter(understand(sentence, context, spoken=spoken)), None)


@pytest.mark.parametrize(
    "sentence",
    [
        "Nehmen wir Baum als letzte Antwort?",
        "Bleibt Baum unsere letzte Antwort?",
        "Traust du dich, letzte Antwort Spinne?",
        "Ihr wollt ernsthaft letzte Antwort Spinne?",
        "Und der Jürgen so: letzte Antwort Spinne.",
        "Auf dem Fernseher steht letzte Antwort, Baum.",
        "Andere Idee, letzte Antwort Baum.",
        "Letzte Antwort Spinne sagen wir auf keinen Fall.",
        "Letzte Antwort, Eis.",
        "Beenden wir unseren Zug?",
        "Wir beenden unseren Zug noch nicht.",
        "Ich dachte, wir beenden unseren Zug.",
        "Noch eine Karte, dann beenden wir unseren Zug.",
        "Mein Hinweis ist diesmal nur für eine Karte.",
    ],
)
def test_talk_makes_no_move_with_or_without_its_marks(sentence):
    bare = re.sub(r"[,:?.]", "", sentence.lower())
    for awaiting in (Awaiting.CLUE, Awaiting.GUESS):
        for heard in (meaning(sentence, awaiting), meaning(bare, awaiting, spoken=True)):
            assert not heard or heard.verdict is not Verdict.ACT


@pytest.mark.parametrize(
    ("sentence", "kind", "word"),
    [
        ("Dann ist unsere letzte Antwort der Baum.", "guess", "baum"),
        ("Letzte Antwort, die Mäuse.", "guess", "maus"),
        ("Du, Einsatzzentrale, deck bitte die Spinne auf.", "guess", "spinne"),
        ("Einsatzzentrale, kannst du Eisen umdrehen?", "guess", "eisen"),
        ("Okay, dann beenden wir unseren Zug.", "pass", None),
    ],
)
def test_a_move_acts_wherever_its_verb_stands(sentence, kind, word):
    heard = meaning(sentence)
    assert (heard.verdict, heard.kind, heard.word) == (Verdict.ACT, kind, word)


@pytest.mark.parametrize(
    ("key", "topic"),
    [
        ("play.guess.confirm", "guess"),
        ("play.guess.confirm_pass", "pass"),
        ("play.undo.card", "undo"),
        ("play.game.confirm_deal", "start"),
        ("people.keys.show", "show_key"),
    ],
)
def test_no_word_of_a_question_answers_it(key, topic):
    with language.using(GERMAN):
        words = split(language.text(key, card="Wal"))
    assert [word.text for word in words if meaning(word.text, question=True, topic=topic)] == []
