"""Every word that the game confirms is dealt, and every other is refused with the reason."""

import pytest

from tests.table.room import SHELF, Room
from voice_codenames.app import own_packs
from voice_codenames.phrases.commands import AddWords, DealWordsAgain, ListWords, RemoveWords, SaveWords
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES
from voice_codenames.table.effects import KeepPack, Reviewed
from voice_codenames.table.people.inputs import PasteWords
from voice_codenames.table.people.seats import Job
from voice_codenames.table.setup import dealing
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.state import Table
from voice_codenames.words import packs

SAYABLE = (
    *("night", "knight", "mouse", "mouth", "horse", "horseshoe", "glue", "bus stop", "birthday card"),
    *("charlie", "hotel", "fish and chips", "apollo 13", "łódź", "李明"),
)
GIVEN = (*SAYABLE, "weight", "pass", "blue", "moon", "vodka", "🎂", "x" * 41)


def dealable(mode):
    side = "blue" if Side.SUN in MODES[mode].sides else "moon"
    return {*SAYABLE, side, *(() if MODES[mode].for_children else ("vodka",))}


def dealt_in(table, games):
    names = set()
    for _ in range(games):
        table, deal = dealing.new_deal(table)
        board = {card.name for card in deal.cards}
        assert len(board) == MODES[table.settings.mode].size
        names |= board
    return names


def board(room):
    return {card.name for card in room.view.cards}


def paste(room, text):
    room.claim("Elm", room.table.mode.sides[0], Job.OPERATIVE).send(PasteWords("Elm's phone", text))
    return {
        each.word: each.refusal
        for effect in room.effects
        if isinstance(effect, Reviewed)
        for each in effect.rulings
    }


@pytest.mark.parametrize("mode", MODES)
def test_every_word_confirmed_by_voice_is_dealt(mode):
    room, confirmed = Room(mode=mode), set()
    for word in GIVEN:
        said = len(room.said)
        answer = room.command(AddWords((word,))).said[said]
        assert "joins tonight's cards" in answer or answer.startswith("I cannot add")
        confirmed |= {word} if "joins" in answer else set()
    assert confirmed == dealable(mode) <= dealt_in(room.table, 3)


@pytest.mark.parametrize("mode", MODES)
def test_every_word_confirmed_on_a_phone_is_dealt(mode):
    refusals = paste(room := Room(mode=mode), "\n".join(GIVEN))
    assert tuple(refusals) == GIVEN
    assert {word for word in GIVEN if not refusals[word]} == dealable(mode) <= dealt_in(room.table, 3)


@pytest.mark.parametrize("filler", [0, 40], ids=["short", "longer than a board"])
@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.pictures < mode.size])
def test_every_word_confirmed_from_a_file_is_dealt(tmp_path, mode, filler):
    given = {*GIVEN, *SHELF["easy"].words[:filler]}
    (tmp_path / "ours.txt").write_text("\n".join(sorted(given)), encoding="utf-8")
    settings = Settings(mode=mode, pack="ours")
    pack, _, warnings = own_packs.read(tmp_path / "ours.txt", settings)
    refused = {
        word
        for word in given
        for line in warnings
        if line.startswith("Not dealt") and f'"{word[:40]}' in line
    }
    assert set(SAYABLE) - refused >= set(SAYABLE) - {"charlie", "hotel"}
    assert given - refused <= dealt_in(Table({**SHELF, "ours": pack}, 1, settings), 12 if filler else 3)


def test_a_file_is_not_confirmed_for_a_board_of_pictures(tmp_path):
    (tmp_path / "ours.txt").write_text("heron\noboe")
    _, shown, warnings = own_packs.read(tmp_path / "ours.txt", Settings(mode="pictures"))
    assert shown == "None of its words can be dealt." and "deals pictures" in warnings[0]


@pytest.mark.parametrize(
    ("word", "mode", "said"),
    [
        ("weight", "classic", "I cannot add weight. It sounds like a command or a team: wait."),
        ("blue", "classic", "I cannot add blue. The game would take it for a command or a team."),
        ("shit", "classic", "I cannot add that word. I may have misheard, so please type it."),
        ("vodka", "family", "I cannot add that word. This game is for children."),
    ],
)
def test_a_refusal_gives_its_reason_and_loses_no_other_word(word, mode, said):
    room = Room(mode=mode).command(AddWords((word, "kazoo")))
    assert room.said[-2:] == ["Kazoo joins tonight's cards.", said]


def test_two_words_that_sound_the_same_are_told_apart_by_a_question():
    room = Room().command(AddWords(("night", "knight"))).order("start game")
    room.hear("My clue is zebra, one", "Final answer, night").wait(3)
    assert room.covered == [] and len(room.table.question.choices) == 2
    assert room.hear("two").wait(4).covered == ["knight"]


def test_a_word_among_pictures_is_no_legal_clue():
    assert Room(mode="pictures").command(AddWords(("kazoo",))).order("start game").view.visible_words == (
        "kazoo",
    )


def test_words_that_a_later_choice_of_game_rules_out_wait_and_the_room_is_told():
    room = Room().command(AddWords(("grandma", "vodka", "moon"))).order("play family", "start game")
    assert "One of your words is not for children, so it waits for another game." in room.said
    assert board(room) & {"grandma", "vodka", "moon"} == {"grandma", "moon"}
    room.command(DealWordsAgain()).order("play duet", "start game", "yes")
    assert "Moon sounds like a command or a team in this game, so it waits for another." in room.said
    assert room.table.evening.added_words == ("moon",) and "vodka" in board(room)


def test_words_are_dealt_once_unless_the_room_asks_again():
    room = Room().command(AddWords(("zamboni", "aunt maud"))).order("start game")
    assert {"zamboni", "aunt maud"} < board(room)
    assert not {"zamboni", "aunt maud"} & board(room.order("start game", "yes"))
    assert room.command(DealWordsAgain()).said[-1] == "2 words wait for the next board."
    assert {"zamboni", "aunt maud"} < board(room.order("start game", "yes"))


def test_the_room_hears_how_many_words_found_no_place():
    paste(room := Room(), ", ".join(f"guest {number}" for number in range(28)))
    assert "3 words wait for the next board." in room.order("start game").said


def test_words_are_listed_and_removed_however_they_are_spelled():
    room = (
        Room().command(AddWords(("kazoo",))).order("start game").command(AddWords(("knight", "tuba", "gary")))
    )
    assert room.command(RemoveWords(("night", "oboe"))).said[-2:] == [
        "I took out knight.",
        "I cannot find oboe among your words.",
    ]
    assert room.command(ListWords()).said[-2:] == [
        "Waiting for a board: tuba and gary.",
        "Dealt already: kazoo.",
    ]


def test_a_word_that_is_swapped_out_is_forgotten():
    room = Room().command(AddWords(("grandma", "tractor"))).order("start game", "swap tractor")
    assert room.command(DealWordsAgain()).table.evening.added_words == ("grandma",)


def test_words_are_saved_as_a_pack_that_replaces_no_other():
    def save(name):
        (pack,) = (
            each.pack for each in room.command(SaveWords(name)).effects[-1:] if isinstance(each, KeepPack)
        )
        room.table, said = own_packs.keep(room.table, pack)
        return said

    room = Room().command(AddWords(("kazoo",))).order("start game").command(AddWords(("tuba",)))
    assert save("Birthday") == "Your 2 words are saved as the pack birthday."
    assert packs.find("birthday").words == room.table.packs["birthday"].words == ("kazoo", "tuba")
    assert "already a pack" in save("wizards")
    assert [save(None).split(" pack ")[1] for _ in range(2)] == ["our words.", "our words 2."]


@pytest.mark.parametrize("command", [ListWords(), SaveWords("ours"), DealWordsAgain()])
def test_an_order_about_no_words_says_so(command):
    assert Room().command(command).said[-1] == "You have no words of your own yet."


def test_a_pasted_list_is_read_like_a_file_and_what_is_left_out_is_answered():
    refusals = paste(Room(), "For Saturday:\n-3d printer\n-Hen do\n-10 pin bowling")
    assert [word for word in refusals if not refusals[word]] == ["3d printer", "hen do", "10 pin bowling"]
    assert "heading" in refusals["For Saturday:"]


def test_a_team_name_is_measured_in_letters_however_its_accents_are_stored():
    assert Settings().change("red-name", "e\u0301" * 16).red_name == "é" * 16
