import pytest

from tests.rules.random_play import WORDS, new_game
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import GiveClue
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Phase
from voice_codenames.table.inputs import Typed


@pytest.fixture
def doubtful():
    return Room(dealt()).hear("My clue is liver, two", alternatives=("river", "otters"))


def test_a_doubtful_clue_plays_on_and_announces_only_its_number(doubtful):
    assert (doubtful.view.clue, doubtful.said[-1]) == (Clue("liver", 2), "A clue for two.")
    assert doubtful.scene.clue_options == ("liver", "river")


@pytest.mark.parametrize(
    "correction", ["Mission control, option two", "Mission control, spell R I V E R", "My clue is river, two"]
)
def test_a_clue_is_corrected_until_the_first_guess(doubtful, correction):
    late = Room(dealt()).hear("My clue is liver, two", alternatives=("river",)).guess("otter")
    assert doubtful.hear(correction).view.clue == Clue("river", 2)
    assert late.hear(correction).view.clue == Clue("liver", 2)


def test_a_correction_keeps_the_number(doubtful):
    assert doubtful.command(GiveClue("stream")).view.clue == Clue("stream", 2)
    assert doubtful.hear("My clue is lake").view.clue == Clue("stream", 2)
    assert doubtful.hear("yes").view.clue == Clue("lake", 2)


def test_spelling_the_best_reading_settles_the_doubt(doubtful):
    assert doubtful.order("spell L I V E R").scene.clue_options == ()


def test_the_number_is_corrected_all_turn(doubtful):
    assert doubtful.guess("otter").order("the number is three").view.guesses_left == 3


def test_a_missing_number_is_asked_for():
    assert Room(dealt()).hear("My clue is river", "three").view.clue == Clue("river", 3)


@pytest.mark.parametrize("reply", ["no", "My clue is river, one", None])
def test_a_mishearing_costs_nothing(reply):
    room = Room(dealt(), penalty="forfeit").hear("My clue is otter, one")
    assert room.scene.asking.yes_or_no
    room.hear(reply or "").wait(20)
    assert room.view.turn is Side.RED and not any(turn.penalised for turn in room.view.turns)


@pytest.mark.parametrize(
    ("penalty", "word", "phase"),
    [
        ("official", "otter", Phase.COVER),
        ("retry", "otter", Phase.CLUE),
        ("forfeit", "otter", Phase.OVER),
        ("forfeit", "otters", Phase.COVER),
    ],
)
def test_penalties(penalty, word, phase):
    assert Room(dealt(), penalty=penalty).hear(f"My clue is {word}, one", "yes").view.phase is phase


def test_the_other_spymaster_has_the_last_word_both_ways():
    room = Room(dealt()).hear("My clue is otters, one").wait(20).order("allow it")
    assert room.view.clue == Clue("otters", 1)
    assert room.order("challenge", "no").view.phase is Phase.GUESS
    assert room.order("challenge", "yes").view.phase is Phase.COVER


def test_a_homophone_of_a_card_is_asked_about_unless_it_was_typed():
    game = dealt(words=["flower", *WORDS[1:]])
    room = Room(game).hear("My clue is flower, one")
    assert room.scene.asking.choices == ("flour", "flower")
    assert room.hear("one").view.clue == Clue("flour", 1)
    assert Room(game).send(Typed("My clue is flower, one")).scene.asking.yes_or_no


def test_house_rules_are_set_by_voice():
    room = Room(dealt()).hear("My clue is post office, one")
    assert room.view.clue is None
    assert room.order("compounds on").hear("My clue is post office, one").view.clue == Clue("post office", 1)


def test_a_mishearing_never_puts_an_obscenity_on_the_tv():
    room = Room(dealt()).command(GiveClue("shit", 1), alternatives=("ship",))
    assert "shit" not in repr(room.scene) and room.view.clue.word == "ship"


def test_family_refuses_even_a_typed_obscenity():
    assert Room(new_game("family")).send(Typed("My clue is shit, one")).view.clue is None


def test_a_drawings_printed_name_is_a_visible_word():
    room = Room(mode="drawings").order("start game")
    name = room.view.cards[0].name
    assert room.hear(f"My clue is {name}, one").view.clue is None and room.scene.asking
