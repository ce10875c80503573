import pytest

from tests.table.room import Room, dealt
from voice_codenames import language
from voice_codenames.rules.cards import Role
from voice_codenames.rules.game import MODES
from voice_codenames.table.display.scene import Stage
from voice_codenames.words import pictures


def steps(room):
    """The scene at each step, up to the practice guess."""
    scenes = [room.order("how to play").scene]
    while "Say" not in dict(scenes[-1].panel.rows):
        scenes.append(room.hear("Next").scene)
    return scenes


@pytest.mark.parametrize("mode", MODES)
def test_the_lesson_shows_the_key_a_link_every_kind_of_card_and_an_illegal_clue(mode):
    scenes = steps(Room(mode=mode))
    first, link = scenes[0], next(scene for scene in scenes if scene.view.clue)
    assert first.view.mode is MODES[mode] and first.view.key is None
    assert [link.practice_key.key[card] for card in link.demonstrated] == [link.view.turn.agent] * 2
    assert {scene.view.last_reveal.role for scene in scenes if scene.view.last_reveal} == {
        *first.practice_key.key
    }
    assert any(len(turn.guesses) > turn.clue.number for scene in scenes for turn in scene.view.turns)
    assert "Not allowed" in dict(scenes[-2].panel.rows)
    assert sum(bool(card.picture) for card in first.view.cards) == MODES[mode].pictures


@pytest.mark.parametrize("mode", MODES)
def test_the_practice_guess_turns_its_card_and_ends_the_lesson(mode):
    room = Room(mode=mode)
    last = steps(room)[-1]
    room.hear(dict(last.panel.rows)["Say"])
    assert room.view.cards[last.demonstrated[0]].covered in (Role.RED, Role.BLUE, Role.AGENT)
    assert room.said[-1].endswith("Loud and clear.")
    assert room.wait(6).scene.stage is Stage.LOBBY and room.table.evening.game is None


def test_the_lesson_runs_by_itself_and_never_says_what_it_would_obey():
    room = Room().order("how to play").wait(130)
    assert room.scene.stage is Stage.LOBBY and len(room.said) == 11
    spoken = " ".join(room.said).lower()
    assert [words for words in ("final answer", "my clue is", "next", "skip") if words in spoken] == []


def test_skip_leaves_and_an_early_guess_turns_nothing():
    room = Room().order("how to play").hear("Next")
    assert room.hear("Final answer, banana").covered == []
    assert room.hear("Skip").scene.stage is Stage.LOBBY


def test_the_lesson_names_no_card_of_a_game_that_may_be_resumed():
    board = language.data("lesson")["board"]
    live = ["banana", "rainbow", *board["others"][:23]]
    cards = Room(dealt(words=live)).order("how to play").view.cards
    assert len(cards) == 25 and {card.name for card in cards}.isdisjoint(live)


def test_every_practice_card_has_a_drawing():
    board = language.data("lesson")["board"]
    cards = {*board["others"], *(card for _, *cards in board["links"] + board["compounds"] for card in cards)}
    assert cards <= pictures.plain_drawings().keys()
