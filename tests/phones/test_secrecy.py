"""Two games that differ only in their keys must look the same from every phone without one."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from tests.phones.kit import desk_of, new_game, scene_of
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.rules.views import view
from voice_codenames.table.scene import LookAway, Span, Stage
from voice_codenames.table.seats import Job

OPERATIVE, STRANGER = "0" * 64, "1" * 64


def twins(mode):
    """One card is the starter's agent in both; the rest of the keys is shuffled."""
    deal = new_game(mode).deal
    card = deal.key_of(deal.first).index(deal.first.agent)
    order = [index for index in range(len(deal.cards)) if index != card]
    Random(7).shuffle(order)
    order.insert(card, card)
    twin = replace(deal, keys=tuple(tuple(key[index] for index in order) for key in deal.keys))
    assert all(a != b for a, b in zip(deal.keys, twin.keys, strict=True))
    return [deal, twin], [Clue("ocean", 2), Guess(card), Pass()]


def transcripts(server, join, deal, moves):
    phones = {
        "operative": join(server, OPERATIVE),
        "stranger": join(server, STRANGER),
        "spymaster": join(server),
    }
    versions = count()
    for played in range(len(moves) + 1):
        game = Game.start(deal, moves[:played])
        desks = {
            phones["operative"].id: desk_of(game, deal.first, Job.OPERATIVE),
            phones["spymaster"].id: desk_of(game, deal.first, Job.SPYMASTER),
        }
        for look_away in (None, LookAway("Look away", Span(0, 5), view(game, deal.first))):
            server.publish(scene_of(game, version=next(versions), look_away=look_away), desks, 0.0)
            for phone in phones.values():
                del phone.state()["age"]  # the time since the scene was published
    return {name: phone.log for name, phone in phones.items()}


@pytest.mark.parametrize("mode", MODES)
def test_phones_without_the_key_are_told_the_same_whatever_it_is(start_server, join, mode):
    deals, moves = twins(mode)
    one, other = (transcripts(start_server(), join, deal, moves) for deal in deals)
    assert one["operative"] == other["operative"]
    assert one["stranger"] == other["stranger"]
    assert one["spymaster"][1:] != other["spymaster"][1:]


def test_each_duet_side_gets_only_its_own_key(start_server, join):
    sun_key, moon_key = new_game("duet").deal.keys
    game = new_game("duet")
    server = start_server()
    sun = join(server)
    look_away = LookAway("Look away", Span(0, 5), view(game, Side.MOON))
    server.publish(scene_of(game, look_away=look_away), {sun.id: desk_of(game, Side.SUN, Job.SPYMASTER)}, 0.0)
    state = sun.state()
    assert state["you"].pop("key") == list(sun_key) != list(moon_key)
    assert "assassin" not in str(state)


def test_a_key_put_in_the_wrong_view_still_stays_home(server, join):
    game, phone = new_game(), join(server)
    keyed = view(game, Side.RED)
    desk = replace(desk_of(game, Side.RED, Job.OPERATIVE), view=keyed)
    server.publish(scene_of(game, view=keyed), {phone.id: desk}, 0.0)
    assert "assassin" not in str(phone.state())


def test_the_key_is_not_laid_over_a_lessons_board(server, join):
    phone = join(server)
    lesson = scene_of(new_game("family"), stage=Stage.LESSON)
    server.publish(lesson, {phone.id: desk_of(new_game(), Side.RED, Job.SPYMASTER)}, 0.0)
    assert phone.state()["you"]["key"] is None


def test_a_revoked_seat_gets_no_more_keys(server, join):
    game, phone = new_game(), join(server)
    server.publish(scene_of(game), {phone.id: desk_of(game, Side.RED, Job.SPYMASTER)}, 0.0)
    assert phone.state()["you"]["key"]
    server.publish(scene_of(new_game(seed=2)), {}, 0.0)
    assert "assassin" not in str(phone.state())
    assert join(server, phone.token).state()["you"] is None
