"""A room that says only what the TV offers."""

from dataclasses import replace

import pytest

from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import Unclear
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.rules.game import MODES
from voice_codenames.rules.position import Phase
from voice_codenames.table.context import context
from voice_codenames.table.people.seats import Job

NAMES = "Ada, Ben, Cleo, Dev, Esme and Farid"


def offered(room):
    return [prompt.text for prompt in room.scene.prompts]


def filled(room, prompt):
    """The prompt with its gap filled, as by players who know the key."""
    if room.view is None:
        return prompt.replace("…", NAMES)
    view, game = room.view, room.table.game
    if prompt.startswith("My clue is"):
        return prompt.replace("…", "zeppelin")
    wanted = view.turn.other.agent if view.phase is Phase.COVER else view.turn.agent
    cards = zip(view.cards, game.deal.key_of(view.turn), strict=True)
    return prompt.replace(
        "…", next((card.name for card, role in cards if role is wanted and not card.covered), "")
    )


def follow(room):
    """Check that every whole prompt is understood, and say the first."""
    for prompt in (*room.scene.prompts, *room.scene.menu):
        if prompt.complete:
            assert [each.verdict for each in understand(prompt.text, context(room.table))[:1]] == [
                Verdict.ACT
            ], prompt
    return room.hear(filled(room, offered(room)[0])).wait(8)


def test_six_newcomers_without_phones_give_the_first_clue_by_their_fifth_sentence():
    room = Room(table=replace(Room().table, phones_served=True))
    seen = [follow(room).scene for _ in range(5)]
    assert len(room.table.evening.roster) == 6 and room.view.clue.word == "zeppelin"
    assert any(scene.look_away and scene.look_away.view for scene in seen)


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_is_played_to_its_debrief_and_again_from_the_first_prompt_alone(mode):
    room = Room(mode=mode)
    for _ in range(60):
        if follow(room).view and room.view.outcome:
            break
    assert room.wait(13).scene.recap.highlights
    assert follow(room).view.outcome is None


def test_a_page_opened_in_a_pause_offers_no_move():
    room = Room(dealt()).hear("My clue is water, two").order("pause", "help")
    assert offered(room) == ["Mission control, close", "Mission control, resume"]


def test_a_hint_offers_its_sentence_and_lights_its_card():
    room = Room(dealt()).hear("My clue is water, two", "Let's go with otter")
    assert offered(room) == ["Final answer, otter"] and room.view.cards[room.scene.glowing].name == "otter"


def test_an_order_that_means_nothing_shows_its_words_and_what_comes_nearest():
    room = Room(dealt())
    usual = offered(room)
    assert "kettle" in room.order("put the kettle on").scene.heard
    assert room.scene.suggesting and offered(room)[0] == usual[0] and "cannot" in room.said[-1]
    assert offered(room.command(Unclear((Kind.STATUS,))))[0] == "Mission control, whose turn is it?"


def test_the_nearest_orders_leave_out_moves_that_would_be_refused():
    def nearest(room):
        return offered(room.command(Unclear((Kind.PASS, Kind.CHALLENGE, Kind.GUESS))))

    room = Room(dealt())
    assert nearest(room) == ["Mission control, help"]
    assert nearest(room.hear("My clue is water, two")) == ["Mission control, challenge", "Final answer, …"]
    assert nearest(room.guess("otter")) == ["We end our turn", "Final answer, …"]


@pytest.mark.parametrize("dealing", [False, True])
def test_nobody_is_prompted_for_the_computers_clue(dealing):
    room = Room(None if dealing else dealt())
    room.table = room.table.with_party(computers=frozenset((team, Job.SPYMASTER) for team in (0, 1)))
    scene = room.order("start game").scene if dealing else room.scene
    assert scene.thinking and "thinking" in scene.headline
    assert not any("clue" in prompt for prompt in offered(room))


@pytest.mark.parametrize("mode", ["duet", "coop"])
def test_somebody_alone_is_offered_the_computer(mode):
    room = Room(mode=mode).order("add player Ada")
    assert follow(room).table.evening.party.computers and offered(room)[0] == "Mission control, start game"
