"""Sound devices: finding one by name, and keeping a stream open on it whatever happens to the cable.

PortAudio reads the device list once and may hang or abort when a device goes, so every stream has a
process of its own, and reopening means starting another.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from voice_codenames.errors import UserError
from voice_codenames.system.processes import Child, Parent, answer, ask

OPENING_PATIENCE = 15.0  # seconds
STREAM_PATIENCE = 3.0
RETRY_AFTER = 1.0
LOOK_FOR_NAMED_EVERY = 3.0
LOOK_FOR_DEFAULT_EVERY = 10.0
NO_BLOCKING_STREAMS = "Windows WDM-KS"

NO_PORTAUDIO = (
    "The PortAudio sound library is missing. Install it (on Debian or Ubuntu: "
    "sudo apt install libportaudio2; elsewhere the package is called portaudio)."
)


@dataclass(frozen=True)
class Role:
    noun: str
    direction: str
    cure: str

    @property
    def lost(self) -> str:
        return f"The {self.noun} has stopped. {self.cure}"


MICROPHONE = Role("microphone", "input", "Plug it in, or choose another in the system's sound settings.")
LOUDSPEAKER = Role("loudspeaker", "output", "Check the TV's cable and the system's sound settings.")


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
        raise UserError(NO_PORTAUDIO) from error
    except Exception as error:  # its own error class is out of reach when the import fails
        raise UserError(f"The sound system is not running ({error}). Start it, or log in again.") from error
    return sounddevice


def _present(role: Role) -> list[dict[str, Any]]:
    portaudio = _portaudio()
    return [
        found
        for found in portaudio.query_devices()
        if found[f"max_{role.direction}_channels"]
        and portaudio.query_hostapis(found["hostapi"])["name"] != NO_BLOCKING_STREAMS
    ]


def _choose(role: Role, wanted: str | None) -> Device:
    portaudio, present = _portaudio(), _present(role)
    if not present:
        raise UserError(f"No {role.noun} was found. {role.cure}")
    named = [found for found in present if wanted and wanted.casefold() in found["name"].casefold()]
    chosen = min(named or present, key=lambda found: found["name"].casefold() != (wanted or "").casefold())
    if not named:
        with suppress(portaudio.PortAudioError):
            chosen = portaudio.query_devices(kind=role.direction)
    channels = min(chosen[f"max_{role.direction}_channels"], 2)  # sound servers claim dozens
    rate = round(chosen["default_samplerate"])
    return Device(chosen["index"], chosen["name"], rate, channels, stand_in=bool(wanted and not named))


def _names(role: Role) -> list[str]:
    return list(dict.fromkeys(found["name"] for found in _present(role)))


def _no_answer(role: Role) -> str:
    return f"The sound system did not answer when asked for a {role.noun}. Restart it, or log in again."


def find(role: Role, wanted: str | None) -> Device:
    """The device that a stream would open now. Waits; raises UserError when there is none."""
    return ask(_choose, role, wanted, patience=OPENING_PATIENCE, otherwise=_no_answer(role))


def names(role: Role) -> list[str]:
    return ask(_names, role, patience=OPENING_PATIENCE, otherwise=_no_answer(role))


@contextmanager
def stream(parent: Parent, role: Role, wanted: str | None, **options: float) -> Iterator[Any]:
    """For a Line's child: a blocking float stream at the device's own rate."""
    portaudio, device = _portaudio(), _choose(role, wanted)
    kind = portaudio.InputStream if role.direction == "input" else portaudio.OutputStream
    try:
        opened = kind(
            device=device.index, samplerate=device.rate, channels=device.channels, dtype="float32", **options
        )
        opened.start()
    except portaudio.PortAudioError as error:
        raise UserError(
            f"The {role.noun} “{device.name}” would not open. Close other programs that use it, "
            "and allow this one in the system's privacy settings."
        ) from error
    parent.send(device)
    try:
        yield opened  # never closed: that can hang once the device has gone, and the process ends next
    except portaudio.PortAudioError as error:
        raise UserError(role.lost) from error


class Line:
    """Keeps `work(parent, wanted)` running on a device. The work must send something every second."""

    def __init__(self, role: Role, wanted: str | None, work: Callable[[Parent, str | None], None]) -> None:
        self.device: Device | None = None
        self.fault: str | None = None
        self.child: Child | None = None
        self._role, self._wanted, self._work = role, wanted, work
        self._scout: Child | None = None
        self._due = 0.0  # of the next opening, or of the next look for a better device

    @property
    def message(self) -> str | None:
        if self.device and self.device.stand_in:
            noun = self._role.noun
            return f"No {noun} is called “{self._wanted}”. Using “{self.device.name}” until it is plugged in."
        return self.fault

    def send(self, message: object) -> None:
        if self.child:
            self.child.send(message)

    def poll(self, wait: float = 0.0) -> list[Any]:
        """The work's messages. A Device among them marks the start of a new stream."""
        if self.child is None:
            if time.monotonic() < self._due:
                time.sleep(wait)
                return []
            self.child = Child(self._work, self._wanted)
        messages = self.child.receive(wait)
        for message in messages:
            if isinstance(message, Device):
                self.device, self.fault = message, None
                self._plan_next_look()
        if self.child.ended or self.child.quiet_for > (STREAM_PATIENCE if self.device else OPENING_PATIENCE):
            self.fault = self.child.complaint or self._role.lost
            self.close()
            self._due = time.monotonic() + RETRY_AFTER
        elif self._better_device_found():
            self.close()
            self._due = 0.0
        return messages

    def close(self) -> None:
        for child in (self.child, self._scout):
            if child:
                child.close()
        self.child = self._scout = self.device = None

    def _plan_next_look(self) -> None:
        if self.device and self.device.stand_in:
            self._due = time.monotonic() + LOOK_FOR_NAMED_EVERY
        elif not self._wanted and sys.platform != "linux":  # there, the sound server moves the stream
            self._due = time.monotonic() + LOOK_FOR_DEFAULT_EVERY
        else:
            self._due = float("inf")

    def _better_device_found(self) -> bool:
        if self.device is None or time.monotonic() < self._due:
            return False
        self._scout = self._scout or Child(answer, _choose, self._role, self._wanted)
        found = self._scout.receive()
        if found or self._scout.ended or self._scout.quiet_for > OPENING_PATIENCE:
            self._scout.close()
            self._scout = None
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
