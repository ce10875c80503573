"""What holds for the phrases of every language on offer."""

import random
from itertools import cycle

import pytest

from voice_codenames import embeddings, language
from voice_codenames.phrases import classifier, expected, phrasings
from voice_codenames.phrases.commands import (
    ChooseLanguage,
    GiveClue,
    GuessCard,
    Incomplete,
    Louder,
    Quieter,
    StartMatch,
)
from voice_codenames.phrases.context import Awaiting, Context, Leads, Situation
from voice_codenames.phrases.examples import examples
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.numbers import amounts, clue_numbers, number_homophones, number_name
from voice_codenames.phrases.templates import expand
from voice_codenames.phrases.text import split
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.phrases.vocabulary import move_lists, order_lists, word_lists
from voice_codenames.words import packs
from voice_codenames.words.text import unaccented

# Tables whose keys are the language's own words.
OWN_KEYS = {
    *("rules", "irregular", "other_names", "sound_alikes", "long_names", "typed_as", "miswritten"),
    *("miswritten_between", "samples", "side_forms", "values", "valued", "described", "fractions"),
}


@pytest.fixture(params=language.available(), ids=lambda each: each.code)
def spoken(request):
    with language.using(request.param):
        yield request.param


def obeyed(text, context):
    meanings = understand(text, context)
    return meanings[0].command if meanings and meanings[0].verdict is Verdict.ACT else None


def keys(table, path=""):
    for key, value in table.items():
        if key not in OWN_KEYS:
            yield from keys(value, f"{path}{key}.") if isinstance(value, dict) else [path + key]


@pytest.mark.parametrize("name", ["words", "moves", "slots", "orders"])
def test_no_list_is_missing(spoken, name):
    english, own = (set(keys(each.data(f"phrases/{name}"))) for each in (language.ENGLISH, spoken))
    assert english - own <= {"model"}


def test_the_weights_know_every_heading_of_the_examples(spoken):
    assert set(classifier.model().labels) == set(examples()) - {"before", "after"}


def test_every_card_can_be_guessed_and_given_as_a_clue(spoken):
    words, leads = packs.find(packs.main()).words, Leads()
    articles = cycle(("", *expand(move_lists()["clue"]["articles"])))
    missed = []
    for start in range(0, len(words), 25):
        guessing = Context(Awaiting.GUESS, tuple(words[start : start + 25]))
        for word in guessing.board:
            text = f"{leads.guess}, {next(articles)} {word}."
            if obeyed(text, guessing) != GuessCard(word):
                missed.append(text)
            text = f"{leads.clue} {word}, {number_name(2)}."
            if " " not in word and obeyed(text, Context(Awaiting.CLUE)) != GiveClue(word, 2):
                missed.append(text)
    assert missed == []


def test_every_example_in_the_help_gives_its_order(spoken, tmp_path, monkeypatch):
    monkeypatch.setattr(embeddings, "folder", lambda: tmp_path)
    context = Context(
        board=("tango",),
        players=("anna", "paul"),
        sides=tuple((language.text(f"play.side.{side}").lower(), side) for side in ("red", "blue")),
        packs=tuple(packs.available()),
        missions=("harbour",),
        situation=Situation.OVER,
    )
    missed = []
    for kind in phrasings.orders():
        example = phrasings.example(kind, context.leads)
        sentences = (example.replace("…", first, 1).replace("…", "Paul") for first in ("tango", "Anna"))
        if not any((order := obeyed(each, context)) and order.kind is kind for each in sentences):
            missed.append(example)
    assert missed == []


def test_every_wording_of_a_template_gives_its_order(spoken):
    lists, context = order_lists(), Context(situation=Situation.LOBBY)
    labelled = lists["valued"] | {kind: order["templates"] for kind, order in lists["orders"].items()}
    same = {Kind.PLAY_AGAIN: Kind.START}  # in the lobby
    for label, templates in labelled.items():
        kind = label.partition(".")[0]
        for wordings in (expand(each) for each in templates if "{" not in each):
            for wording in wordings[:: len(wordings) // 12 + 1]:
                order = understand(f"{context.leads.address}, {wording}", context)[0]
                assert order.kind in (kind, same.get(kind)), wording
                assert not isinstance(order.command, Incomplete), wording


@pytest.mark.parametrize(
    ("code", "text", "wanted"),
    [
        ("es", "Centro de control, habla más alto", Louder()),
        ("fr", "Centre de contrôle, parle plus bas", Quieter()),
        ("es", "Centro de control, cancela la serie", StartMatch(1)),
        ("fr", "Centre de contrôle, annule le match", StartMatch(1)),
        ("de", "Einsatzzentrale, Serie abbrechen", StartMatch(1)),
    ],
)
def test_an_order_that_begins_like_another_keeps_its_meaning(code, text, wanted):
    assert obeyed(text, Context(situation=Situation.LOBBY, language=language.Language(code))) == wanted


def test_numbers_are_read_as_they_are_written(spoken):
    assert [amounts().exactly(split(number_name(number))).value for number in range(100)] == [*range(100)]
    assert [name for name in number_homophones() if clue_numbers().exactly(split(name))] == []


@pytest.mark.parametrize("wanted", language.available(), ids=lambda each: each.code)
def test_a_language_answers_to_its_own_name_from_any_other(spoken, wanted):
    for address in (Leads().address, Leads.of(wanted).address):
        for name in (wanted.name, unaccented(wanted.name)):
            assert obeyed(f"{address}, {name}", Context()) == ChooseLanguage(wanted.code)
    assert understand(wanted.name, Context()) == ()


def test_a_recogniser_is_given_sentences_that_change_the_language(spoken):
    asked = {obeyed(call, Context()).code for call in expected.language_calls(Context())}
    assert asked == {each.code for each in language.available()} - {spoken.code}


def test_the_context_gives_the_language_whatever_is_bound(spoken):
    for other in language.available():
        context = Context(Awaiting.GUESS, ("tango",), language=other)
        passing = other.text("phrases/moves.pass.example")
        assert obeyed(f"{context.leads.guess}, tango", context) == GuessCard("tango")
        assert obeyed(passing, context).kind is Kind.PASS
        assert (obeyed(passing, Context(Awaiting.GUESS)) is None) == (other != spoken)


def test_no_jumble_of_the_languages_words_raises_an_error(spoken):
    rng, leads = random.Random(0), vars(Leads()).values()
    lists = ("and", "negations", "function_words", "name_prefixes", "late_negations", "requesting")
    pieces = [expand(word_lists()[name]) for name in lists]
    pieces += [expected.plain_orders(Context()), list(expected.number_words()), ["tango", "Anna", *"?,.'«¿-"]]
    for _ in range(200):
        text = " ".join(
            (rng.choice([*leads]), *(rng.choice(rng.choice(pieces)) for _ in range(rng.randrange(6))))
        )
        context = Context(rng.choice([*Awaiting]), ("tango",), question=rng.random() < 0.3, players=("anna",))
        assert all(all(each.options) for each in understand(text, context, spoken=rng.random() < 0.5))


@pytest.mark.parametrize(
    ("code", "text", "acts"),
    [
        ("es", "No, respuesta final, tango.", True),
        ("es", "No respuesta final, tango.", False),
        ("es", "Ya no, terminamos el turno.", False),
        ("es", "Según Pablo, respuesta final, tango.", False),
        ("de", "Laut Paul, letzte Antwort, Tango.", False),
        ("de", "Wir beenden unseren Zug noch lange nicht.", False),
        ("de", "Einsatzzentrale, Tango aufdecken.", True),
        ("de", "Einsatzzentrale, zeig den Schlüssel nicht.", False),
        ("de", "Letzte Antwort, Baer.", True),
        ("de", "Letzte Antwort, schon.", False),
    ],
)
def test_grammar_that_english_lacks(code, text, acts):
    context = Context(Awaiting.GUESS, ("tango", "bär", "schön"), language=language.Language(code))
    assert (obeyed(text, context) is not None) == acts
