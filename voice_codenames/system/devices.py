"""Sound devices: finding one by name, and keeping a stream open on it whatever happens to the cable.

PortAudio reads the device list once and may hang or abort when a device goes, so every stream has a
process of its own, and reopening means starting another.
"""

import math
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from voice_codenames.errors import UserError
from voice_codenames.language import text
from voice_codenames.system.processes import Child, Parent, Supervisor, answer, ask

OPENING_PATIENCE = 15.0  # seconds
STREAM_PATIENCE = 3.0
RETRY_AFTER = 1.0
LOOK_FOR_NAMED_EVERY = 3.0
LOOK_FOR_DEFAULT_EVERY = 10.0
DRIVER_BUFFER = 0.1  # seconds; a shorter one breaks up on a busy laptop
CALLBACK_FRAMES = 1024
LONGEST_LATENCY = 1.0  # seconds; a driver that claims more does not keep time
EXCLUSIVE_API = "Windows WDM-KS"  # takes the device away from every other program


class Direction(StrEnum):
    INPUT = "input"
    OUTPUT = "output"

    def text(self, message: str, **fields: object) -> str:
        return text(f"audio.{'microphone' if self is Direction.INPUT else 'loudspeaker'}.{message}", **fields)


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    channels: int
    stand_in: bool  # the default, taken because the named device is not there


def _portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise UserError(text("audio.system.no_portaudio")) from error
    except Exception as error:  # its own error class is out of reach when the import fails
        raise UserError(text("audio.system.not_running", reason=error)) from error
    return sounddevice


def _present(direction: Direction) -> list[dict[str, Any]]:
    portaudio = _portaudio()
    return [
        found
        for found in portaudio.query_devices()
        if found[f"max_{direction}_channels"]
        and portaudio.query_hostapis(found["hostapi"])["name"] != EXCLUSIVE_API
    ]


def _choose(direction: Direction, wanted: str | None) -> Device:
    portaudio, present = _portaudio(), _present(direction)
    if not present:
        raise UserError(direction.text("missing"))
    named = [found for found in present if wanted and wanted.casefold() in found["name"].casefold()]
    chosen = min(named or present, key=lambda found: found["name"].casefold() != (wanted or "").casefold())
    if not named:
        with suppress(portaudio.PortAudioError):
            chosen = portaudio.query_devices(kind=direction.value)
    channels = min(chosen[f"max_{direction}_channels"], 2)  # sound servers claim dozens
    rate = round(chosen["default_samplerate"])
    return Device(chosen["index"], chosen["name"], rate, channels, stand_in=bool(wanted and not named))


def _names(direction: Direction) -> list[str]:
    return list(dict.fromkeys(found["name"] for found in _present(direction)))


def find(direction: Direction, wanted: str | None) -> Device:
    """The device that a stream would open now. Waits; raises UserError when there is none."""
    no_answer = text("audio.system.no_answer")
    return ask(_choose, direction, wanted, patience=OPENING_PATIENCE, otherwise=no_answer)


def names(direction: Direction) -> list[str]:
    return ask(_names, direction, patience=OPENING_PATIENCE, otherwise=text("audio.system.no_answer"))


def open_stream(
    parent: Parent, direction: Direction, wanted: str | None, callback: Callable[[Any, float, bool], None]
) -> Any:
    """For a Stream's child: starts a float stream at the device's own rate. Keep what is returned.

    `callback(frames, when, after_gap)` reads or fills the frames, which were or will be at the device until
    the monotonic time `when`. Blocking streams would be plainer, but DirectSound leaves them unimplemented,
    and on macOS they add a third of a second that no clock reports.
    """
    portaudio, device = _portaudio(), _choose(direction, wanted)
    recording = direction is Direction.INPUT

    def on_buffer(frames: Any, count: int, times: Any, dropout: Any) -> None:
        offset = (times.inputBufferAdcTime if recording else times.outputBufferDacTime) - times.currentTime
        if not 0 < abs(offset) < LONGEST_LATENCY:  # some drivers leave these times at zero
            offset = -count / device.rate if recording else stream.latency
        now = time.monotonic()
        when = now + offset + count / device.rate
        callback(frames, min(when, now) if recording else when, bool(dropout))

    try:
        stream = (portaudio.InputStream if recording else portaudio.OutputStream)(
            device=device.index,
            samplerate=device.rate,
            channels=device.channels,
            dtype="float32",
            latency=DRIVER_BUFFER,
            blocksize=CALLBACK_FRAMES,
            callback=on_buffer,
            finished_callback=lambda: os._exit(0),  # the device has gone, and closing its stream can hang
        )
        stream.start()
    except portaudio.PortAudioError as error:
        raise UserError(direction.text("busy", name=device.name)) from error
    parent.send(device)
    return stream


class Stream:
    """Keeps `work(parent, wanted)` running on the best device. The work must send something every second."""

    def __init__(
        self, direction: Direction, wanted: str | None, work: Callable[[Parent, str | None], None]
    ) -> None:
        self.device: Device | None = None
        self.process = Supervisor(
            work,
            wanted,
            patience=STREAM_PATIENCE,
            first_patience=OPENING_PATIENCE,
            streaming=True,
            retry_after=(RETRY_AFTER,),
        )
        self._direction, self._wanted = direction, wanted
        self._lookup: Child | None = None
        self._look_at = math.inf

    @property
    def fault(self) -> str | None:
        return (self.process.complaint or self._direction.text("lost")) if self.process.failed else None

    @property
    def message(self) -> str | None:
        if self.device and self.device.stand_in:
            return self._direction.text("stand_in", wanted=self._wanted, name=self.device.name)
        return self.fault

    def poll(self, wait: float = 0.0) -> list[Any]:
        """The work's messages. A Device among them marks the start of a new stream."""
        messages = self.process.poll(wait)
        for message in messages:
            if isinstance(message, Device):
                self.device = message
                self._plan_next_look()
        if self._better_device_found():
            self.process.restart()
        if not self.process.ready:
            self.device = None
        return messages

    def close(self) -> None:
        self.process.close()
        self.device = None
        self._plan_next_look()

    def _plan_next_look(self) -> None:
        if self._lookup:
            self._lookup.close()
        self._lookup, self._look_at = None, math.inf
        if self.device and self.device.stand_in:
            self._look_at = time.monotonic() + LOOK_FOR_NAMED_EVERY
        elif not self._wanted and sys.platform != "linux":  # there, the sound server moves the stream
            self._look_at = time.monotonic() + LOOK_FOR_DEFAULT_EVERY

    def _better_device_found(self) -> bool:
        if self.device is None or time.monotonic() < self._look_at:
            return False
        self._lookup = self._lookup or Child(answer, _choose, self._direction, self._wanted)
        found = self._lookup.receive()
        if found or self._lookup.ended or self._lookup.quiet_for > OPENING_PATIENCE:
            self._plan_next_look()
        return any(device.name != self.device.name for device in found)


class SampleClock:
    """Tells the time of a stream's samples by counting them.

    The moments at which they are handed over jitter, and the echo canceller needs the two streams to keep
    step to the sample. So the count is corrected only when it has been wrong for a whole second.
    """

    TOLERANCE = 0.05  # seconds
    PERIOD = 1.0

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._time: float | None = None
        self._least_late = float("inf")
        self._counted = 0.0

    def advance(self, frames: int, now: float) -> float:
        """The time of the end of these frames, which were handed over at `now`."""
        self._time = now if self._time is None else self._time + frames / self._rate
        self._least_late = min(self._least_late, now - self._time)
        self._counted += frames / self._rate
        if self._counted >= self.PERIOD or self._least_late < -self.TOLERANCE:
            if abs(self._least_late) > self.TOLERANCE:
                self._time += self._least_late
            self._least_late, self._counted = float("inf"), 0.0
        return self._time
