from dataclasses import replace
from random import Random

import pytest

from tests.table.room import Room, dealt
from voice_codenames import language
from voice_codenames.language import ENGLISH, Language
from voice_codenames.phrases import phrasings
from voice_codenames.phrases.commands import (
    AddPlayers,
    ChooseLanguage,
    Define,
    DescribeParty,
    EndTurn,
    GiveClue,
    GuessCard,
    NameTeam,
    No,
    Resume,
    SeatComputer,
    ShowHelp,
    ShowLanguages,
    ShowModes,
    ShowPacks,
    ShowSettings,
    Start,
    StartLesson,
    Undo,
    Yes,
)
from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES
from voice_codenames.storage import journal
from voice_codenames.table.context import context
from voice_codenames.table.effects import FetchLanguage, KeepSetting
from voice_codenames.table.inputs import Downloads, Typed
from voice_codenames.table.people.inputs import PhoneOrder
from voice_codenames.table.people.seats import Job
from voice_codenames.table.setup import dealing
from voice_codenames.table.setup.settings import Settings
from voice_codenames.words import packs
from voice_codenames.words.pack import Pack

FRENCH = Language("fr")
OTHERS = [each.code for each in language.available() if each != ENGLISH]


def pack_names(room):
    with language.using(room.table.language):
        return dealing.pack_names(room.table)


@pytest.mark.parametrize("code", OTHERS)
def test_a_tile_leads_to_its_language_and_the_screen_shows_the_way_back(code):
    room, wanted = Room().send(ShowLanguages()), Language(code)
    assert room.scene.way_back is None
    room.send(Typed(next(tile.say for tile in room.scene.panel.tiles if tile.title == wanted.name)))
    assert room.scene.language == context(room.table).language == wanted
    assert room.said[-1] == wanted.text("lobby.language.chosen") and KeepSetting("language") in room.effects
    assert room.scene.teams[0].name == wanted.text("play.side.red")
    assert room.send(Typed(room.scene.way_back.text)).table.language == ENGLISH
    assert room.scene.way_back.text == f"Mission control, {wanted.name}"


def test_a_phone_changes_the_language_and_undo_takes_it_back():
    room = Room().claim("Ash", Side.RED, Job.OPERATIVE)
    room.send(PhoneOrder("Ash's phone", Kind.LANGUAGES, "Français", room.table.version))
    assert room.table.language == FRENCH and room.desk("Ash")
    assert room.send(Undo()).table.language == ENGLISH and "double meanings" in room.table.packs


def test_a_game_keeps_its_language_and_its_computer_players():
    room = Room(dealt()).order("computer plays blue").hear("My clue is river, two").order("Français")
    assert room.table.language == ENGLISH and room.scene.asking
    assert room.send(No()).table.in_game
    room.order("Français", "Français")  # somebody who knows no "yes" in the table's language says it again
    assert room.table.language == FRENCH and not room.table.evening.party.computers
    assert room.said[-1] == FRENCH.text("lobby.language.game_waits", language="English")
    room.send(Resume())
    assert room.table.language == ENGLISH and room.said[-1] == "Red to guess. River, for two."
    assert room.scene.teams[1].spymaster == "Computer"


def test_a_finished_game_does_not_bring_its_language_back():
    room = Room(dealt()).order("we give up", "yes", "Français").send(Resume())
    assert room.table.language == FRENCH and room.table.evening.wins == (0, 1)


def test_packs_give_way_to_the_languages_own_and_come_back():
    mine = Pack("mine", ("pavlova",))
    room = Room(
        table=replace(Room(pack="wizards + easy + mine").table, packs={**packs.shipped(), "mine": mine})
    )
    with language.using(FRENCH):
        easy = packs.easy()
    assert pack_names(room.send(ChooseLanguage("fr"))) == (easy, "mine") and "wizards" not in room.table.packs
    assert room.scene.teams[0].name == "Rouge"
    assert pack_names(room.send(ChooseLanguage("en"))) == ("wizards", "easy", "mine")
    assert room.scene.teams[0].name.lower() == packs.find("wizards").sides[0]


def test_the_players_own_phrases_stay_with_their_language():
    english = Settings().change("guess", "turn over").change("address", "hey butler")
    french = english.change("language", "fr")
    assert french.leads == Settings(language="fr").leads
    assert french.change("language", "en").leads == english.leads
    given = french.change("guess", "on retourne")
    assert (given.leads.guess, given.leads.address) == ("on retourne", "centre de contrôle")


def test_a_download_is_sized_and_agreed_to_and_the_room_is_heard_meanwhile():
    room = Room().send(Downloads({FRENCH: 2803})).send(ShowLanguages())
    assert "2803" in next(tile.label for tile in room.scene.panel.tiles if tile.title == "Français")
    assert "2803 megabytes" in room.order("Français").said[-1] and FetchLanguage(FRENCH) not in room.effects
    assert FetchLanguage(FRENCH) in room.order("yes").effects
    assert room.send(Downloads({FRENCH: 2509})).table.language == ENGLISH
    assert room.send(Downloads({})).table.language == FRENCH


def test_a_language_that_arrives_in_mid_game_waits_to_be_asked_for():
    room = Room(dealt()).send(Downloads({FRENCH: 294})).order("Français", "yes").send(Downloads({}))
    assert room.table.in_game and room.scene.caption == "Français is ready, for whenever you ask."


def test_a_team_cannot_take_the_other_teams_colour_in_the_tables_language():
    room = Room(language="fr", red_name="Requins").send(NameTeam("rouge", "blue"))
    assert room.said[-1] == FRENCH.text("lobby.team.taken")


def test_vosk_stays_in_english():
    room = Room(engine="vosk").order("Français")
    assert room.table.language == ENGLISH and room.said[-1].startswith("Vosk hears only English")


@pytest.mark.parametrize("code", OTHERS)
def test_what_a_language_lacks_is_not_offered_and_gets_a_plain_answer(code):
    room, spoken = Room(language=code), Language(code)
    for command in (SeatComputer(), DescribeParty(size=1)):
        assert room.send(command).said[-1] == spoken.text("lobby.language.no_computer")
    assert room.send(Define("x")).said[-1] == spoken.text("lobby.language.no_definitions")
    assert "mode-solo" not in {tile.picture for tile in room.send(ShowModes()).scene.panel.tiles}
    assert len(room.send(ShowPacks()).scene.panel.tiles) == 2
    assert room.send(ShowSettings()).scene.panel and room.send(ShowHelp()).scene.panel


@pytest.mark.parametrize("code", OTHERS)
def test_one_player_is_not_offered_the_computer(code):
    room = Room(language=code, mode="duet").send(AddPlayers(("anna",))).send(Start())
    assert room.send(No()).said[-1] == Language(code).text("people.missing.no_cure")
    assert room.send(Start()).send(Yes()).table.in_game and not room.table.evening.party.computers


@pytest.mark.parametrize("code", OTHERS)
def test_every_mode_has_its_lesson_and_its_deal(code):
    for mode in MODES:
        room = Room(language=code, mode=mode)
        assert room.send(StartLesson()).scene.panel
        assert len(room.send(Start()).view.cards) == MODES[mode].size and room.table.evening.language == code


def meddle(room, rng):
    cards = [card.name for card in room.view.cards] if room.view else ["x"]
    with language.using(room.table.language):
        order = phrasings.example(rng.choice(list(phrasings.orders())), room.table.settings.leads)
    move = rng.choice(
        [GiveClue("zyzomys", 2), GuessCard(rng.choice(cards)), EndTurn(), Yes(), No(), Resume()]
    )
    rng.choices(
        [
            lambda: room.send(move).wait(rng.choice([0, 4])),
            lambda: room.hear(order.replace("…", rng.choice([*cards[:2], "Anna"]))),
            lambda: room.send(ChooseLanguage(rng.choice(language.available()).code)),
            lambda: room.send(Start(rng.choice(list(MODES)))).send(Yes()),
            lambda: room.claim(rng.choice(["Ash", "Elm"]), rng.choice(list(Side)), rng.choice(list(Job))),
        ],
        (20, 10, 2, 1, 1),
    )[0]()


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))])
def test_an_evening_that_keeps_changing_language(tmp_path, seed):
    room, rng = Room(seed=seed), Random(seed)
    for _ in range(400):
        meddle(room, rng)
        table = room.table
        assert not table.at_board or table.evening.language == room.scene.language.code
        assert table.language.has_computer_players or not table.evening.party.computers
        assert room.scene.prompts and (room.scene.way_back or table.language == ENGLISH)
        room.desk("Ash")
    journal.save(tmp_path / "journal.json", room.table.evening)
    assert journal.load(tmp_path / "journal.json") == room.table.evening


def test_each_word_of_a_german_clue_has_its_capital():
    room = Room(dealt(), language="de", compounds=True).send(GiveClue("erste hilfe", 2))
    assert room.said[-1].startswith("Erste Hilfe")
