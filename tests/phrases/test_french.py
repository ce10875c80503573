import re
from dataclasses import replace
from pathlib import Path

import pytest

from voice_codenames import language
from voice_codenames.phrases import phrasings
from voice_codenames.phrases.commands import (
    AddPlayers,
    Assign,
    ChangeSetting,
    ChooseLanguage,
    ChooseMission,
    EndTurn,
    GiveClue,
    GuessCard,
    Incomplete,
    Louder,
    No,
    Spell,
    Start,
)
from voice_codenames.phrases.context import Awaiting, Context, Situation
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict

FRENCH = language.Language("fr")
BOARD = ("château", "cheval", "arme", "larme", "pêche", "péché", "côte", "mois", "pomme de terre", "ecole")
SIDES = (("rouge", "red"), ("bleu", "blue"))
CLUING = Context(Awaiting.CLUE, BOARD, sides=SIDES, language=FRENCH)
GUESSING = replace(CLUING, awaiting=Awaiting.GUESS, has_clue=True, clue=("rivière", 2))
ASKED = replace(GUESSING, question=True, topic="guess", offered=("cheval",))
LOBBY = Context(
    sides=SIDES, players=("anna",), missions=("harbour",), situation=Situation.LOBBY, language=FRENCH
)
SCENES = {"clue": CLUING, "guess": GUESSING, "question": ASKED, "lobby": LOBBY}


def obeyed(text, context=GUESSING, *, spoken=False):
    meanings = understand(text, context, spoken=spoken)
    return meanings[0].command if meanings and meanings[0].verdict is Verdict.ACT else None


@pytest.mark.parametrize(
    ("said", "card"),
    [
        ("le château", "château"),
        ("chateau", "château"),
        ("château, s'il te plaît", "château"),
        ("« château »\N{NO-BREAK SPACE}!", "château"),
        ("les chevaux", "cheval"),
        ("des pommes de terre", "pomme de terre"),
        ("l’arme", "arme"),
        ("la larme", "larme"),
        ("pêche", "pêche"),
        ("péché", "péché"),
        ("peche", None),
        ("côté", None),
        ("moi", None),
    ],
)
def test_cards_with_their_articles_and_accents(said, card):
    assert obeyed(f"Réponse finale, {said}") == (card and GuessCard(card))


def test_a_card_that_was_stored_without_its_accent_is_offered():
    (guess,) = understand("Réponse finale, l'école", GUESSING)
    assert (guess.command, guess.verdict) == (GuessCard("ecole"), Verdict.ASK)


@pytest.mark.parametrize(
    ("text", "word", "number"),
    [
        ("Mon indice est l'été, un.", "été", 1),
        ("Mon indice c'est un oiseau, deux.", "oiseau", 2),
        ("Mon indice est océan, pour une seule carte.", "océan", 1),
        ("Mon indice est aujourd'hui, vingt et un.", "aujourd'hui", 21),
        ("Mon indice est rendez-vous en deux, non, trois.", "rendez-vous", 3),
        ("Centre de contrôle, concert en deux.", "concert", 2),
        ("Mon indice : métal, à l'infini.", "métal", "unlimited"),
    ],
)
def test_clues(text, word, number):
    assert obeyed(text, CLUING) == GiveClue(word, number)


@pytest.mark.parametrize(
    ("request_", "context", "command"),
    [
        ("on a fini", GUESSING, EndTurn()),
        ("annule", ASKED, No()),
        ("ça s'écrit R, E accent circonflexe, V, E", GUESSING, Spell("rêve")),
        ("j'épelle V, E, deux R, E", GUESSING, Spell("verre")),
        ("ajoute Zoé et Jean-Luc à la partie", LOBBY, AddPlayers(("zoé", "jean-luc"))),
        ("mets Anna dans l'équipe bleue", LOBBY, Assign(("anna",), "blue")),
        ("règle le chrono sur quatre-vingt-dix secondes", LOBBY, ChangeSetting("timer", "90")),
        ("mets le chrono à nonante secondes", LOBBY, ChangeSetting("timer", "90")),
        ("mets le chrono à 1,5 minute", LOBBY, ChangeSetting("timer", "90")),
        ("mets le chrono à une demi-minute", LOBBY, ChangeSetting("timer", "30")),
        ("mission port", LOBBY, ChooseMission("harbour")),
        ("on joue en anglais", LOBBY, ChooseLanguage("en")),
        ("tout le monde est prêt, on peut démarrer", LOBBY, Start()),
        ("on ne t'entend pas", GUESSING, Louder()),
    ],
)
def test_orders(request_, context, command):
    assert obeyed(f"Centre de contrôle, {request_}", context) == command


def test_a_question_by_tone_alone_opens_no_question():
    assert understand("On valide château.", GUESSING)[0].verdict is Verdict.ASK
    assert understand("On valide château ?", GUESSING, spoken=True)[0].verdict is Verdict.HINT


def test_a_meaning_that_names_no_card_adds_no_player():
    over = replace(GUESSING, awaiting=Awaiting.NOTHING, situation=Situation.OVER)
    assert understand("Centre de contrôle, je visais baleine", over)[0].command == Incomplete(Kind.MEANT)


def test_an_order_is_described_in_french():
    with language.using(FRENCH):
        assert phrasings.describe(ChooseLanguage("de")) == "jouer en allemand"
        assert phrasings.describe(ChooseMission("harbour")) == "choisir la mission port"
        assert phrasings.describe(ChangeSetting("penalty", "forfeit")).endswith("sur forfait")


def talk():
    for line in Path(__file__).with_name("table-talk-fr.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            scene = SCENES[line.strip("[]")]
        elif not line.startswith("#"):
            yield line, scene


def test_typed_talk_never_acts():
    assert [text for text, scene in talk() if obeyed(text, scene)] == []


def test_talk_without_punctuation_never_acts():
    bare = ((re.sub(r"[^\w' -]", "", text).lower(), scene) for text, scene in talk())
    assert [text for text, scene in bare if obeyed(text, scene, spoken=True)] == []
