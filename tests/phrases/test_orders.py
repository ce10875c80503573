import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from voice_codenames import embeddings
from voice_codenames.phrases import classifier, expected, phrasings
from voice_codenames.phrases.commands import AddPlayers, StartMatch
from voice_codenames.phrases.context import Awaiting, Context, Leads, Situation
from voice_codenames.phrases.examples import examples
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.table.setup.settings import Settings

LOBBY = Context(
    situation=Situation.LOBBY,
    packs=("fairy tales", "wizards", "mum + dad"),
    players=("anna", "otter"),
    missions=("harbour",),
)
PLAYING = replace(
    LOBBY, situation=Situation.PLAYING, awaiting=Awaiting.GUESS, board=("otter", "banjo"), has_clue=True
)


@pytest.fixture
def no_model(tmp_path, monkeypatch):
    monkeypatch.setattr(embeddings, "folder", lambda: tmp_path)


def order(text, context=PLAYING):
    return understand(f"Mission control, {text}", context)[0]


@pytest.mark.parametrize("kind", phrasings.orders())
def test_every_example_in_the_help_works_without_the_model(kind, no_model):
    sentence = phrasings.example(kind, Leads()).replace("…", "otter", 1).replace("…", "Anna")
    command = understand(sentence, replace(PLAYING, situation=Situation.OVER))[0]
    assert (command.kind, command.verdict) == (kind, Verdict.ACT)
    assert "{" not in phrasings.describe(command.command)


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("timer five minutes", "timer", "300"),
        ("timer 45 seconds", "timer", "45"),
        ("set the timer to a minute and a half", "timer", "90"),
        ("timer two minutes thirty", "timer", "150"),
        ("timer one hundred and twenty five seconds", "timer", "125"),
        ("countdown 1.5", "countdown", "1.5"),
        ("countdown two point five seconds", "countdown", "2.5"),
        ("countdown back to default", "countdown", "auto"),
        ("tokens three", "tokens", "3"),
        ("eleven turns in Duet", "tokens", "11"),
        ("penalty auto", "penalty", "auto"),
        ("the penalty is try again", "penalty", "retry"),
        ("mission none", "mission", "none"),
        ("volume zero", "volume", "0"),
        ("risk bold", "risk", "bold"),
        ("allow two-word clues", "compounds", "on"),
        ("turn off initials", "acronyms", "off"),
        ("ban words inside words", "strict-substrings", "on"),
        ("allow words inside words", "strict-substrings", "off"),
        ("talk less", "brief", "on"),
        ("talk more", "brief", "off"),
    ],
)
def test_settings(text, name, value, no_model):
    command = order(text, LOBBY)
    assert (command.verdict, command.kind, command.word, command.summary.value) == (
        Verdict.ACT,
        Kind.SET,
        name,
        value,
    )
    assert Settings().change(name, value).text(name) == value


def test_stopping_the_timer_never_starts_it(no_model):
    assert [order(text).summary.value for text in ("stop the timer", "start the timer", "timer")] == [
        "stop",
        "start",
        None,
    ]


@pytest.mark.parametrize("letters", ["K N E E", "k-n-e-e", "kay en double e", "kilo, november, echo, echo"])
def test_spelling(letters, no_model):
    assert order(f"spell {letters}").word == "knee"


@pytest.mark.parametrize("names", ["Ada, Mary Jane and the Kid", "Ada and Mary Jane and the Kid"])
def test_several_players_in_one_breath(names, no_model):
    command = order(f"our names are {names}", LOBBY)
    assert command.command == AddPlayers(("ada", "mary jane", "the kid"))


def test_names_that_are_also_words(no_model):
    assert order("add Rose, Will and Mark", LOBBY).command.names == ("rose", "will", "mark")


@pytest.mark.parametrize("name", ["mum and dad", "mum plus dad", "mum + dad"])
def test_a_pack_with_a_sign_in_its_name(name, no_model):
    assert order(f"use {name}", LOBBY).word == "mum + dad"


@pytest.mark.parametrize(
    ("text", "context", "kind", "word"),
    [
        ("Which lot are meant to be playing, mission control?", PLAYING, Kind.STATUS, None),
        ("Sorry, mission control, what in the world is a banjo?", PLAYING, Kind.DEFINE, "banjo"),
        ("Mission control, what I said was liver", PLAYING, Kind.CLUE, "liver"),
        ("Mission control, Gwen's playing with us", LOBBY, Kind.ADD_PLAYER, "gwen"),
        ("Mission control, Anna has to go home", LOBBY, Kind.REMOVE_PLAYER, "anna"),
        ("Mission control, could we have the wizard words?", LOBBY, Kind.PACK, "wizards"),
    ],
)
def test_orders_in_the_speakers_own_words(text, context, kind, word):
    command = understand(text, context)[0]
    assert (command.verdict, command.kind, command.word) == (Verdict.ACT, kind, word)


def test_a_question_about_a_rule_has_its_topic():
    command = order("what happens when we pick the black card?")
    assert (command.kind, command.summary.value) == (Kind.RULES, "assassin")


def test_a_match_by_meaning_never_turns_a_card():
    command = order("our money is all on banjo")
    assert (command.verdict, command.kind, command.word) == (Verdict.ASK, Kind.GUESS, "banjo")


def test_what_means_nothing_gets_the_words_heard_and_no_order_that_is_far_off():
    command = order("feed the goldfish")
    assert (command.kind, command.text) == (Kind.UNCLEAR, "Mission control, feed the goldfish")
    assert command.command.nearest == ()


def test_without_the_model_other_words_lead_to_the_help(no_model):
    assert order("which lot are meant to be playing?").command.nearest == (Kind.HELP,)


def test_asking_how_a_word_is_spelled_never_changes_the_clue():
    assert order("how would you spell necessary?", replace(PLAYING, clue=("river", 2))).word is None


def test_thanks_need_no_reply():
    assert understand("Thank you so much, mission control", PLAYING) == ()


def test_the_weights_were_fitted_to_the_present_headings():
    assert classifier.model().labels == [label for label in examples() if label not in ("before", "after")]


def test_what_recognisers_listen_for_is_understood(no_model):
    asked = replace(PLAYING, question=True, choices=3)
    assert all(understand(answer, asked) for answer in expected.short_answers(asked))
    for lead, kind in expected.lead_phrases(PLAYING).items():
        rest = {Kind.GUESS: ", otter", Kind.CLUE: " river, two"}.get(kind, "")
        assert understand(lead + rest, PLAYING)[0].kind is kind


def test_moves_and_templates_load_no_model():
    program = """
import sys
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.understanding import understand
assert understand("My clue is river, two", Context()) and understand("Mission control, undo", Context())
assert not {"numpy", "onnxruntime"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_first_releases_orders_keep_their_meaning(no_model):
    """Each line is an order, then the kind, word, number, side and value that the first release gave it."""
    context = replace(PLAYING, board=("otter", "banjo", "ice lolly"), players=("anna", "mary jane"))
    for line in Path(__file__).with_name("released-orders.tsv").read_text(encoding="utf-8").splitlines():
        text = line.partition("\t")[0]
        command = order(text, context)
        fields = (text, command.kind, command.word, command.number, command.side, command.summary.value)
        assert command.verdict is Verdict.ACT, text
        assert "\t".join("" if field is None else str(field) for field in fields).rstrip() == line


@pytest.mark.parametrize("verb", ["cancel", "end", "stop", "call off"])
def test_a_match_is_called_off_in_any_of_its_wordings(verb):
    assert understand(f"Mission control, {verb} the match", LOBBY)[0].command == StartMatch(1)


def test_putting_a_covered_card_back_is_no_swap():
    covered = replace(PLAYING, covered=frozenset({"banjo"}))
    assert understand("Mission control, get rid of banjo", PLAYING)[0].kind is Kind.SWAP
    assert understand("Mission control, get rid of banjo", covered)[0].kind is Kind.UNDO


@pytest.mark.parametrize("written", ["at", "ad", "and"])
def test_a_miswritten_add_still_adds_players_but_only_in_speech(written):
    text = f"Mission control {written} David, Helen and Peter."
    assert understand(text, LOBBY, spoken=True)[0].command == AddPlayers(("david", "helen", "peter"))
    assert not understand("Mission control at its very best", LOBBY, spoken=True)
    assert not understand("Mission control at David, Helen and Peter.", LOBBY)


@pytest.mark.parametrize(
    ("heard", "wanted"),
    [
        ("and Do", (Kind.UNDO, Verdict.ACT)),
        ("and do.", (Kind.UNDO, Verdict.ACT)),
        ("and Turn", (Kind.PASS, Verdict.ASK)),
        ("and Ben and Cleo", (Kind.ADD_PLAYER, Verdict.ACT)),
        ("add Ben", (Kind.ADD_PLAYER, Verdict.ACT)),
    ],
)
def test_a_miswritten_order_adds_no_player_to_a_game(heard, wanted):
    meant = understand(f"Mission Control {heard}", PLAYING, spoken=True)[0]
    assert (meant.kind, meant.verdict) == wanted


def test_one_name_after_a_miswritten_add_is_a_player_in_the_lobby():
    assert understand("Mission control and Ben", LOBBY, spoken=True)[0].command == AddPlayers(("ben",))


@pytest.mark.parametrize(
    ("heard", "names"),
    [
        ("add Mary Ann George", ("mary", "george")),
        ("at Ben, Mary Anne George", ("ben", "mary", "george")),
        ("add Mary, Ann, George", ("mary", "ann", "george")),
        ("add Mary Ann and Ben", ("mary ann", "ben")),
        ("add player Ann Marie", ("ann marie",)),
    ],
)
def test_a_spoken_and_between_two_names_is_no_name(heard, names):
    assert understand(f"Mission control, {heard}.", LOBBY, spoken=True)[0].command == AddPlayers(names)
