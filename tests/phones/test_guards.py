import json
import sys
import tracemalloc
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.phones.kit import desk_of, dial, new_game, open_socket, scene_of, taps, until
from voice_codenames.phones import limits
from voice_codenames.rules.cards import Side
from voice_codenames.table.people.seats import Job
from voice_codenames.words import pictures

GAME = new_game()
TUNNEL = "games.example.org"
GUEST, OTHER_GUEST = "127.0.0.2", "127.0.0.3"
many_loopbacks = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")


def get(server, path="/", host=None, source="127.0.0.1", method="GET", body=None):
    connection = HTTPConnection("127.0.0.1", server.port)
    with dial(server.port, source) as connection.sock:
        connection.request(method, path, body, {"Host": host} if host is not None else {})
        response = connection.getresponse()
        response.body = response.read()
        return response


def served(server, source):
    try:
        return get(server, source=source).status == 200
    except ConnectionError:
        return False


def close_code(phone):
    with pytest.raises(ConnectionClosed) as closed:
        phone.next("nothing")
    return closed.value.rcvd.code


def test_the_first_page_is_the_same_for_everyone_in_every_run(start_server, join):
    lobby, playing = start_server(), start_server(f"https://{TUNNEL}")
    playing.publish(scene_of(GAME), {join(playing).id: desk_of(GAME, Side.RED, Job.SPYMASTER)}, 0.0)
    pages = [get(lobby), get(playing), get(playing, "/?seat=red", host=TUNNEL)]
    assert {page.body for page in pages} == {pages[0].body}
    assert b"Voice Codenames" in pages[0].body
    assert not any(page.getheader("Set-Cookie") for page in pages)


def test_the_policy_allows_only_the_laptop(server):
    policy = dict(
        rule.split(maxsplit=1) for rule in get(server).getheader("Content-Security-Policy").split(";")
    )
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


def test_the_laptops_own_addresses_are_accepted_as_host(server):
    for host in (server.url.removeprefix("http://"), "127.0.0.1", f"LOCALHOST:{server.port}"):
        assert get(server, host=host).status == 200


@pytest.mark.parametrize(
    "host",
    [
        TUNNEL,
        "localhost.example.org",
        "127.0.0.1.example.org",
        "x@127.0.0.1",
        "127.0.0.1:80@x",
        "203.0.113.9",
    ],
)
def test_any_other_host_is_refused(server, host):
    assert get(server, host=host).status == 403
    assert get(server, "/socket", host=host).status == 403


@pytest.mark.parametrize(
    "origin", [None, "null", "http://example.org", "http://127.0.0.1:1", f"http://{TUNNEL}"]
)
def test_another_page_cannot_open_the_socket(start_server, origin):
    server = start_server(f"https://{TUNNEL}")
    for host in (None, TUNNEL):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(server.port, host, origin=origin)


@pytest.mark.parametrize("host", [TUNNEL, "localhost"])
def test_a_tunnel_gets_in_whether_or_not_it_rewrites_host(start_server, join, host):
    server = start_server(f"https://{TUNNEL}/")
    assert server.url == f"https://{TUNNEL}"
    assert join(server, host=host, origin=f"https://{TUNNEL}").token


def test_only_the_drawings_in_use_are_served(server):
    used = pictures.compositions()[0].layers[0].svg
    response = get(server, f"/pictures/{used.name}")
    assert (response.body, response.getheader("Content-Type")) == (used.read_bytes(), "image/svg+xml")
    unused = pictures.svg_folder() / "1F1FA-1F1F3.svg"
    assert unused.exists()
    assert get(server, f"/pictures/{unused.name}").status == 404


@pytest.mark.parametrize(
    "path", ["/../theme.toml", "/%2e%2e/theme.toml", "/theme/../decency.toml", "/pictures/", "/%00"]
)
def test_no_other_file_is_served(server, path):
    assert get(server, path).status == 404


def test_uploads_and_malformed_requests_are_refused_without_a_traceback(server, caplog):
    assert get(server, method="POST", body=b"x").status == 400
    assert get(server, "/socket").status == 403
    with dial(server.port) as sock:
        sock.sendall(b"GET / HTTP/1.1\r\nno colon\r\n\r\n")
        assert b" 400 " in sock.recv(100)
    assert not caplog.records


def test_a_long_message_closes_the_socket(server, join):
    phone = join(server)
    phone.socket.send('{"type":"ping"}'.ljust(limits.LONGEST_MESSAGE - 1))
    phone.next("pong")
    phone.socket.send('{"type":"ping"}'.ljust(limits.LONGEST_MESSAGE + 1))
    assert close_code(phone) == 1009


@pytest.mark.parametrize("frame", ["send", "ping"])
def test_a_flood_closes_only_its_own_socket(server, join, frame):
    flooder, other = join(server), join(server)
    with pytest.raises(ConnectionClosed, match="1008"):
        for count in range(3 * limits.MESSAGE_BURST):
            getattr(flooder.socket, frame)(str(count))
        flooder.next("nothing")
    other.flush()


def test_an_allowance_refills_up_to_its_burst():
    now = 0.0
    allowance = limits.Allowance(3, 2, lambda: now)
    assert [allowance.spend() for _ in range(4)] == [True, True, True, False]
    now = 0.5
    assert [allowance.spend() for _ in range(2)] == [True, False]
    now = 1000.0
    assert sum(allowance.spend() for _ in range(10)) == 3


def test_inputs_that_nobody_collects_do_not_pile_up(server, join, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WAITING_INPUTS", 3)
    server.publish(scene_of(GAME), {}, 0.0)
    phone = join(server)
    for _ in range(5):
        phone.send(type="claim", name="Ada", side="red", job="operative")
    phone.flush()
    assert "busy" in phone.log[-2]["text"]
    assert len(taps(server)) == 3


@many_loopbacks
def test_one_guest_cannot_take_every_connection(server):
    with ExitStack() as held:
        for _ in range(limits.MOST_CONNECTIONS_EACH):
            held.enter_context(dial(server.port, GUEST))
        assert not served(server, GUEST)
        assert served(server, OTHER_GUEST)
    until(lambda: served(server, GUEST))


@many_loopbacks
def test_one_guest_cannot_make_endless_requests(server, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BURST", 2)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    assert [get(server, source=GUEST).status for _ in range(3)] == [200, 200, 429]
    assert served(server, OTHER_GUEST)


def test_connections_are_limited_and_silent_ones_make_room(server, join, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 3)
    asleep = join(server)
    with dial(server.port) as idle, dial(server.port):
        assert not served(server, "127.0.0.1")
        monkeypatch.setattr(limits, "LONGEST_SILENCE", 0.5)
        until(lambda: served(server, "127.0.0.1"))
        assert idle.recv(1) == b""
    with pytest.raises(ConnectionClosed):
        asleep.next("nothing")


def test_a_stalled_phone_delays_nobody_holds_little_and_catches_up(server, join):
    scenes, caption = 200, "x" * 100_000  # far more than the system's buffers take
    stalled = join(server, sock=dial(server.port, buffer=4096), max_queue=1)
    lively = join(server)
    tracemalloc.start()
    try:
        for version in range(scenes):
            server.publish(scene_of(GAME, version=version, caption=caption), {}, 0.0)
            assert json.loads(lively.socket.recv(20))["scene"]["version"] == version
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 2_000_000
    stalled.state(lambda state: state["scene"]["version"] == scenes - 1)
    assert len(stalled.log) < scenes / 2
