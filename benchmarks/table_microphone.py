"""The delay that a phone adds as the microphone, and how soon the laptop takes over from it.

    python -m benchmarks.table_microphone

Chromium, with the real page, and the laptop's own capture record the same beeps from a private sound server.
A beep has arrived once the recogniser could take it. The phone's audio travels over HTTPS on loopback.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from tests.phones.microphone_kit import ADA, Laptop, chromium_hearing, new_phone
from tests.rig import RATE, SoundServer, silence, wait_until
from voice_codenames.hearing.live.sources import Microphone, Phone, Source

BEEPS = 40
BEEP = np.concatenate([silence(0.71), 0.3 * np.sin(2 * np.pi * 1000 * np.arange(RATE // 20) / RATE)])
LOUD = 0.1
QUIET_BEFORE = 0.3  # seconds
FRAME = 1 / 60


class Onsets:
    """When each beep could be taken from a source, and the time that its first sample was stamped with."""

    def __init__(self, source: Source) -> None:
        self.arrived: list[float] = []
        self.stamped: list[float] = []
        self._source = source

    def poll(self) -> None:
        self._source.poll()
        for block in self._source.take():
            loud = np.flatnonzero(np.abs(block.samples) > LOUD)
            if len(loud) and block.ended > max(self.stamped, default=0) + QUIET_BEFORE:
                self.arrived.append(time.monotonic())
                self.stamped.append(block.ended - (len(block.samples) - loud[0]) / RATE)


def compare(sound: SoundServer, laptop: Laptop, microphone: Microphone) -> None:
    phone = Phone("Ada")
    by_laptop, by_phone = Onsets(microphone), Onsets(phone)
    player = sound.play(np.concatenate([silence(2), np.tile(BEEP, BEEPS), silence(1.5)]), wait=False)
    while player.poll() is None:
        while laptop.packets:
            packet = laptop.packets.pop(0)
            phone.receive(packet.samples, packet.rate, packet.recorded, packet.after_gap)
        by_laptop.poll()
        by_phone.poll()
        time.sleep(FRAME)
    if not len(by_laptop.arrived) == len(by_phone.arrived) == BEEPS:
        raise SystemExit("The sound broke up. Run this again on an idle machine.")
    for name, late in (
        ("arrives", np.subtract(by_phone.arrived, by_laptop.arrived) * 1000),
        ("is stamped", np.subtract(by_phone.stamped, by_laptop.stamped) * 1000),
    ):
        median, worst = statistics.median(late), max(late)
        print(f"a beep {name} {median:.0f} ms later by phone (median of {BEEPS}; worst {worst:.0f} ms)")


def time_hand_over(laptop: Laptop, what: str, interrupt: Callable[[], None]) -> None:
    assert wait_until(lambda: laptop.listens_to)
    began = time.monotonic()
    interrupt()
    assert wait_until(lambda: not laptop.listens_to)
    print(f"the laptop takes over {time.monotonic() - began:.2f} s after {what}")


def main() -> None:
    with SoundServer() as sound, tempfile.TemporaryDirectory() as home:
        os.environ.update(sound.env, VOICE_CODENAMES_HOME=home)
        # Chromium does not take a sink's monitor for a microphone.
        sound.pactl("load-module", "module-remap-source", "master=room.monitor", "source_name=table")
        sound.pactl("set-default-source", "table")
        with closing(Laptop()) as laptop, closing(Microphone()) as microphone, chromium_hearing() as browser:
            page = new_phone(browser)
            page.goto(f"https://127.0.0.1:{laptop.port}/#{ADA}")
            page.get_by_role("button", name="Start").tap()
            assert wait_until(lambda: microphone.poll() or (laptop.packets and microphone.stream.device))
            compare(sound, laptop, microphone)
            time_hand_over(laptop, "the network goes", lambda: page.context.set_offline(True))
            page.context.set_offline(False)
            time_hand_over(laptop, "the page closes", page.close)


if __name__ == "__main__":
    main()
