"""Two games that differ only in their keys must look the same from every phone without one."""

from dataclasses import replace
from random import Random

import pytest

from tests.phones.kit import desk_of, new_game, scene_of
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import EndTurn, GiveClue, GuessCard, ShowKey, Yes
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.views import view
from voice_codenames.table import dialogue
from voice_codenames.table.display.scene import LookAway, Span
from voice_codenames.table.display.staging import scene
from voice_codenames.table.people.inputs import Claim, LookAtKey, Mark
from voice_codenames.table.people.phone_view import views
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.state import Table


def twins(mode):
    """One card is the starter's agent in both; the rest of the keys is shuffled."""
    deal = new_game(mode).deal
    card = deal.key_of(deal.first).index(deal.first.agent)
    order = [index for index in range(len(deal.cards)) if index != card]
    Random(7).shuffle(order)
    order.insert(card, card)
    twin = replace(deal, keys=tuple(tuple(key[index] for index in order) for key in deal.keys))
    assert all(a != b for a, b in zip(deal.keys, twin.keys, strict=True))
    return [deal, twin], deal.cards[card].name


def transcripts(server, join, deal, agent):
    """What three phones are told while the real table plays a turn and puts the key on the TV."""
    phones = {job: join(server, str(number) * 64) for number, job in enumerate([*Job, "stranger"])}
    guesser = deal.first.other if deal.mode == "duet" else deal.first
    agents = [card for card, role in enumerate(deal.key_of(deal.first)) if role is deal.first.agent]
    events = [
        Claim(phones[Job.SPYMASTER].id, "Ada", Seat(deal.first, Job.SPYMASTER)),
        Claim(phones[Job.OPERATIVE].id, "Bo", Seat(guesser, Job.OPERATIVE)),
        LookAtKey(phones[Job.SPYMASTER].id, version=1),
        Utterance(GiveClue("quixotic", 2), typed=True),
        Mark(phones[Job.SPYMASTER].id, 0, frozenset(agents)),
        *(Utterance(each, typed=True) for each in (GuessCard(agent), EndTurn(), ShowKey(), Yes())),
    ]
    table, _ = dialogue.open_table(Table({}, seed=1, instant=True), Game.start(deal))
    for event in events:
        table, _ = dialogue.step(table, event, 0.0)
        server.publish(scene(table), views(table), 0.0)
        for phone in phones.values():
            del phone.state()["age"]  # the time since the scene was published
    assert len(table.game.moves) == 3 and table.evening.meant
    assert scene(table).look_away.view.key
    return {name: phone.log for name, phone in phones.items()}


@pytest.mark.parametrize("mode", MODES)
def test_phones_without_the_key_are_told_the_same_whatever_it_is(start_server, join, mode):
    deals, agent = twins(mode)
    one, other = (transcripts(start_server(), join, deal, agent) for deal in deals)
    assert one[Job.OPERATIVE][-1]["you"]["name"] == "Bo"
    assert one[Job.OPERATIVE] == other[Job.OPERATIVE]
    assert one["stranger"] == other["stranger"]
    assert one[Job.SPYMASTER] != other[Job.SPYMASTER]


def test_each_duet_side_gets_only_its_own_key(start_server, join):
    game = new_game("duet")
    sun_key, moon_key = game.deal.keys
    server = start_server()
    sun = join(server)
    look_away = LookAway("Look away", Span(0, 5), view(game, Side.MOON))
    server.publish(scene_of(game, look_away=look_away), {sun.id: desk_of(game, Side.SUN, Job.SPYMASTER)}, 0.0)
    state = sun.state()
    assert state["you"].pop("key") == list(sun_key) != list(moon_key)
    assert "assassin" not in str(state)


def test_a_key_put_in_the_public_view_still_stays_home(server, join):
    game, phone = new_game(), join(server)
    own = desk_of(game, Side.RED, Job.OPERATIVE)
    server.publish(scene_of(game, view=view(game, Side.RED)), {phone.id: own}, 0.0)
    assert "assassin" not in str(phone.state())


def test_the_key_is_not_laid_over_a_lessons_board():
    room = Room(dealt()).claim("Ada", Side.RED, Job.SPYMASTER).order("lobby", "how to play")
    assert room.view and room.desk("Ada").key is None


def test_a_revoked_seat_gets_no_more_keys(server, join):
    game, phone = new_game(), join(server)
    server.publish(scene_of(game), {phone.id: desk_of(game, Side.RED, Job.SPYMASTER)}, 0.0)
    assert phone.state()["you"]["key"]
    server.publish(scene_of(new_game(seed=2)), {}, 0.0)
    assert "assassin" not in str(phone.state())
    assert join(server, phone.token).state()["you"] is None
