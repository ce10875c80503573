import socket
import threading

import pytest

from tests.phones.kit import desk_of, new_game, scene_of, taps, until
from voice_codenames.errors import UserError
from voice_codenames.phones import presence
from voice_codenames.phones import server as serving
from voice_codenames.phrases.commands import EndTurn, GiveClue, GuessCard, Yes
from voice_codenames.rules.cards import Side
from voice_codenames.table.display.scene import Asking, Countdown, Span
from voice_codenames.table.people.inputs import Claim, Leave, PhoneMove, Presence, Unreachable, Wait
from voice_codenames.table.people.seats import Job, Seat

GAME = new_game()


def seat(server, phone, job=Job.OPERATIVE, now=0.0, **changes):
    server.publish(scene_of(GAME, **changes), {phone.id: desk_of(GAME, Side.RED, job)}, now)
    return phone.state(lambda state: state["you"])


def test_a_claim_carries_a_digest_and_not_the_token(server, join):
    server.publish(scene_of(GAME), {}, 0.0)
    phone = join(server)
    assert phone.state()["you"] is None
    phone.send(type="claim", name="Ada", side="red", job="spymaster")
    assert until(lambda: taps(server)) == [Claim(phone.id, "Ada", Seat(Side.RED, Job.SPYMASTER))]
    assert phone.token not in phone.id
    assert taps(server) == []


def test_moves_arrive_in_order_with_the_version_shown(server, join):
    phone = join(server)
    seat(server, phone)
    phone.send(type="clue", word=" Ocean ", number="unlimited", version=4)
    phone.send(type="guess", card="ice cream", version=5)
    phone.send(type="pass", version=6)
    phone.send(type="no", version=6)
    phone.send(type="leave")
    phone.flush()
    assert taps(server) == [
        PhoneMove(phone.id, GiveClue("ocean", "unlimited"), 4),
        PhoneMove(phone.id, GuessCard("ice cream"), 5),
        PhoneMove(phone.id, EndTurn(), 6),
        Wait(phone.id),
        Leave(phone.id),
    ]


def test_a_phone_without_a_seat_cannot_move(server, join):
    server.publish(scene_of(GAME), {}, 0.0)
    phone = join(server)
    phone.send(type="guess", card="whale", version=0)
    assert phone.next("notice")["text"] == "Take a seat first."
    assert taps(server) == []


def test_a_yes_counts_only_for_the_question_that_was_shown(server, join):
    phone = join(server)
    whale = seat(server, phone, asking=Asking("Whale?", (0,), (), True, Span(0, 8)))["scene"]["asking"]
    ship = seat(server, phone, asking=Asking("Ship?", (1,), (), True, Span(1, 9)))["scene"]["asking"]
    phone.send(type="yes", version=0, question=whale["question"])
    assert phone.next("notice")["text"] == "That question has gone."
    assert taps(server) == []
    phone.send(type="yes", version=0, question=ship["question"])
    assert until(lambda: taps(server)) == [PhoneMove(phone.id, Yes(), 0)]


def test_times_are_sent_as_durations(server, join):
    state = seat(server, join(server), now=1000.5, countdown=Countdown(3, Span(1000, 1002)))
    assert state["scene"]["countdown"] == {"card": 3, "guesser": "", "span": {"length": 2, "left": 1.5}}


def test_a_refusal_reaches_only_its_phone(server, join):
    told, other = join(server), join(server)
    server.tell(told.id, "It is not your turn.")
    assert told.next("notice")["text"] == "It is not your turn."
    other.flush()
    assert [message["type"] for message in other.log] == ["welcome", "pong"]


def test_a_token_gets_its_seat_back_from_a_restarted_game(start_server, join):
    first = start_server()
    phone = join(first)
    first.close()
    second = start_server()
    second.publish(scene_of(GAME), {phone.id: desk_of(GAME, Side.RED, Job.SPYMASTER)}, 0.0)
    assert join(second, phone.token).state()["you"]["key"] == list(GAME.deal.keys[0])


def test_the_digest_in_a_saved_game_is_not_a_token(server, join):
    phone = join(server)
    seat(server, phone, Job.SPYMASTER)
    assert join(server, phone.id).state()["you"] is None


@pytest.mark.parametrize("offered", [None, "", "1234", 7, ["a"], "g" * 64])
def test_anything_but_a_token_is_replaced(server, join, offered):
    tokens = {join(server, offered).token for _ in range(2)}
    assert [len(bytes.fromhex(token)) for token in tokens] == [32, 32]


def test_a_restart_takes_the_same_port_and_a_second_game_another(start_server, join, monkeypatch):
    first = start_server()
    monkeypatch.setattr(serving, "USUAL_PORTS", (first.port,))
    join(first)
    beside = start_server()
    assert beside.port != first.port
    assert beside.url.endswith(f":{beside.port}")
    first.close()
    assert start_server().port == first.port


def test_no_port_at_all_is_explained(monkeypatch):
    def refuse(address):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(UserError, match=r"Permission denied.*--no-phones"):
        serving.Server().start()


def test_closing_ends_the_thread_and_later_calls_do_nothing(server, join):
    join(server)
    server.close()
    assert "phones" not in [thread.name for thread in threading.enumerate()]
    server.publish(scene_of(GAME), {}, 0.0)
    server.close()
    serving.Server().close()


def test_a_seated_phone_is_reported_when_it_comes_falls_silent_and_comes_back(server, join, monkeypatch):
    phone, stranger = join(server), join(server)
    seat(server, phone)
    phone.flush()
    stranger.flush()
    assert server.poll() == [Presence(phone.id, online=True)]
    phone.socket.close()
    monkeypatch.setattr(presence, "UNREACHABLE_AFTER", 0)
    assert until(server.poll) == [Unreachable(phone.id)]
    join(server, phone.token)
    assert until(server.poll)[0] == Presence(phone.id, online=True)


def test_a_phone_is_gone_only_after_far_longer_than_a_screen_takes_to_sleep():
    roll = presence.RollCall()
    roll.seat(["ada"], now=0)
    assert [roll.missing(now) for now in (5, 10, 300, 700, 800)] == [
        [],
        [Unreachable("ada")],
        [],
        [Presence("ada", online=False)],
        [],
    ]
