"""The table microphone's routes, over real HTTPS to a real table."""

import asyncio
import ssl
import time
from contextlib import closing
from http.client import HTTPSConnection
from types import SimpleNamespace

import numpy as np
import pytest

from tests.phones.kit import dial, until
from tests.phones.microphone_kit import ADA, BEN, STRANGER, Laptop
from voice_codenames.hearing.live.capture import BLOCK_SECONDS
from voice_codenames.hearing.live.sources import Phone
from voice_codenames.language import text
from voice_codenames.phones import certificate, limits, microphone
from voice_codenames.phones import server as serving
from voice_codenames.phones.microphone import Refusal, TableMicrophone
from voice_codenames.phones.tokens import digest
from voice_codenames.phrases.commands import UseLaptopMicrophone
from voice_codenames.system import paths
from voice_codenames.table.people.inputs import Leave, MicrophoneLost

CHUNK = np.arange(640, dtype="<i2").tobytes()  # 0.04 s


@pytest.fixture
def laptop(monkeypatch):
    monkeypatch.setattr(serving, "USUAL_PORTS", ())
    monkeypatch.setattr(microphone, "STALLED_AFTER", 60)
    with closing(Laptop()) as laptop:
        until((paths.home() / certificate.FILE).exists)
        yield laptop


def request(laptop, path, token=ADA, body=None, method="POST", **headers):
    """The status, and the refusal's reason or the body. The certificate is checked as a browser would."""
    trusted = ssl.create_default_context(cafile=paths.home() / certificate.FILE)
    headers = {"Origin": f"https://127.0.0.1:{laptop.port}", "Authorization": f"Bearer {token}", **headers}
    with closing(HTTPSConnection("127.0.0.1", laptop.port, timeout=20, context=trusted)) as connection:
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        words, reason = reply.read().decode(), reply.getheader("Refusal")
    assert reason is None or words == text(f"server.refused.{reason}")
    return reply.status, reason or words


def audio(laptop, token=ADA, body=CHUNK, query="rate=16000&time={}", **headers):
    return request(laptop, "/audio?" + query.format(time.monotonic()), token, body, **headers)


def test_audio_is_taken_only_from_the_seated_phone_that_the_tv_names_and_is_not_stored(laptop, home):
    assert audio(laptop) == (409, "not_named")
    assert request(laptop, "/take", STRANGER) == request(laptop, "/take", "") == (403, "no_seat")
    assert request(laptop, "/take") == (204, "")
    until(lambda: laptop.listens_to == "Ada")
    assert request(laptop, "/take", BEN) == (409, "taken")
    assert request(laptop, "/give-back", BEN) == (204, "")
    assert (audio(laptop, BEN), audio(laptop, STRANGER)) == ((409, "not_named"), (403, "no_seat"))
    assert audio(laptop) == audio(laptop) == (204, "")
    until(lambda: len(laptop.packets) == 2)
    assert [packet.after_gap for packet in laptop.packets] == [True, False]
    assert np.array_equal(laptop.packets[0].samples * 2**15, np.arange(640))
    assert [path.name for path in home.iterdir()] == [certificate.FILE]


@pytest.mark.parametrize(
    ("ending", "reason"), [(UseLaptopMicrophone(), "not_named"), (Leave(digest(ADA)), "no_seat")]
)
def test_the_host_or_leaving_the_game_ends_it(laptop, ending, reason):
    request(laptop, "/take")
    until(lambda: laptop.listens_to)
    laptop.send(ending)
    until(lambda: not laptop.listens_to)
    assert audio(laptop)[1] == reason
    assert request(laptop, "/take", BEN) == (204, "")


def test_a_phone_that_stalls_is_replaced_by_the_laptop_and_may_come_back(laptop, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(microphone, "STALLED_AFTER", 0.1)
        request(laptop, "/take")
        until(lambda: text("people.microphone.laptop") in laptop.said and not laptop.listens_to)
    assert audio(laptop) == (409, "stalled")
    assert request(laptop, "/take") == audio(laptop) == (204, "")


def test_bad_audio_is_refused_without_a_traceback(laptop, caplog):
    request(laptop, "/take")
    for query in ("", "rate=16000", "rate=x&time=1", "rate=0&time=1", "rate=999999&time=1"):
        assert audio(laptop, query=query) == (400, "bad_audio")
    for sent in ("nan", "inf", "-inf"):
        assert audio(laptop, query=f"rate=16000&time={sent}") == (400, "bad_audio")
    assert audio(laptop, body=b"") == audio(laptop, body=b"odd") == (400, "bad_audio")
    too_long = {"Content-Length": str(limits.LONGEST_AUDIO + 2)}
    assert (
        audio(laptop, body=None, **too_long) == audio(laptop, body=iter([CHUNK])) == (413, "too_much_audio")
    )
    assert audio(laptop, body=bytes(limits.LONGEST_AUDIO)) == (429, "too_much_audio")
    with dial(laptop.port) as plain:
        plain.sendall(b"GET / HTTP/1.1\r\n\r\n")
        assert b"HTTP" not in plain.recv(100)
    assert audio(laptop) == (204, "")
    assert not caplog.records


def test_the_secure_port_serves_only_the_microphones_page_and_only_to_itself(laptop):
    status, page = request(laptop, "/", method="GET")
    assert (status, f'href="http://127.0.0.1:{laptop.server.port}/"' in page) == (200, True)
    for path in ("/socket", "/index.html", "/app.js", f"/{certificate.FILE}"):
        assert request(laptop, path, method="GET") == (404, "no_such_page")
    assert request(laptop, "/take", Origin=f"http://127.0.0.1:{laptop.server.port}") == (403, "wrong_page")
    assert request(laptop, "/take", Host="games.example.org") == (403, "wrong_address")


def test_a_home_that_cannot_be_written_costs_only_the_microphone(home, monkeypatch, caplog):
    monkeypatch.setattr(serving, "USUAL_PORTS", ())
    home.write_text("not a folder")
    with closing(serving.Server(microphone=True)) as server:
        server.start()
        until(lambda: server.microphone_url is None)
        with dial(server.port) as plain:
            plain.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert b" 200 " in plain.recv(100)
    assert "certificate" in caplog.text


class Wire:
    """A named phone, with a clock that the test moves."""

    def __init__(self):
        self.now = time.monotonic()
        self.exchange = SimpleNamespace(microphone="ada", is_seated=lambda _: True, inputs=[])
        self.microphone = TableMicrophone(self.exchange, lambda: self.now)
        asyncio.run(self.microphone.take("ada"))
        self.began, self._sent = self.now, 0.0

    def send(self, delay=0.0):
        self._sent += 0.04
        self.now = max(self.now, self.began + self._sent + delay)
        self.microphone.check()
        self.microphone.receive("ada", CHUNK, 16_000, self._sent)


def test_jitter_and_a_slow_spell_do_not_move_the_audio_in_time():
    wire, phone, rng = Wire(), Phone("ada"), np.random.default_rng(0)
    for delay in (0.01, *rng.uniform(0.01, 0.3, 50), *[0.9] * 60, *rng.uniform(0.01, 0.3, 50)):
        wire.send(delay)
        packet = wire.microphone.packets.popleft()
        phone.receive(packet.samples, packet.rate, packet.recorded, packet.after_gap)
    ends = np.array([block.ended for block in phone.take()]) - wire.began
    assert ends == pytest.approx(0.01 + BLOCK_SECONDS * np.arange(1, 202), abs=1e-6)


def test_audio_that_falls_ever_further_behind_counts_as_a_stall():
    wire = Wire()
    with pytest.raises(Refusal, match="stalled"):
        for step in range(100):
            wire.send(delay=0.05 * step)
    assert wire.exchange.inputs[-1] == MicrophoneLost("ada")
    assert 1 < 0.05 * step < 2


def test_audio_faster_than_real_time_is_refused_after_a_burst():
    wire = Wire()
    with pytest.raises(Refusal, match="too_much_audio"):
        for step in range(1000):
            wire.microphone.receive("ada", CHUNK, 16_000, step)
    assert 0.04 * step == pytest.approx(limits.AUDIO_BURST, abs=0.05)


def test_audio_that_nobody_collects_does_not_pile_up():
    wire = Wire()
    for _ in range(1000):
        wire.send()
    assert len(wire.microphone.packets) <= limits.MOST_WAITING_PACKETS
    assert wire.microphone.packets[0].after_gap
