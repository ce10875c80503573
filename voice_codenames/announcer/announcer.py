"""The game's handle on its voice and sounds. Nothing here waits."""

import re
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from voice_codenames.announcer import piper, sounds
from voice_codenames.announcer.loudspeaker import Started, play
from voice_codenames.announcer.sounds import RATE, Samples
from voice_codenames.announcer.voice import VOICES, Voice
from voice_codenames.errors import UserError
from voice_codenames.language import ENGLISH, current, text
from voice_codenames.system import devices

SAME_EVENT = 0.5  # seconds; announcements this close together belong to one event
LONGEST_WAIT = 2.0  # behind older announcements, whose remaining sentences are then dropped
STALLED = 5.0  # without a voice or a loudspeaker for this long, what was to be said is out of date
SENTENCE_PAUSE = 0.1
MESSAGE_DELAY = 0.04  # until the loudspeaker's process has acted on a message
LONGEST_SENTENCE = 300  # characters
MOST_WAITING = 100
NOTICE_SECONDS = 15.0


@dataclass(frozen=True)
class Playback:
    text: str  # empty for a sound
    samples: Samples
    rate: int
    began: float

    @property
    def ended(self) -> float:
        return self.began + len(self.samples) / self.rate


@dataclass(frozen=True)
class _Item:
    said: float
    sentence: str = ""
    sound: str | None = None


def sentences(text: str) -> list[str]:
    parts = re.split(r"(?<=[.?!])\s+", " ".join(text.replace("\0", " ").split()))
    return [part[:LONGEST_SENTENCE] for part in parts if any(letter.isalnum() for letter in part)]


class Announcer:
    def __init__(self, voice: str = "system", loudspeaker: str | None = None) -> None:
        if voice not in VOICES:
            raise UserError(text("audio.voice.unknown", name=voice))
        self.volume = 0.8
        self._wanted = voice
        self._find_voice()
        self.stream = devices.Stream(devices.Direction.OUTPUT, loudspeaker, play)
        self._waiting: deque[_Item] = deque(maxlen=MOST_WAITING)
        self._sent: Playback | None = None  # its start is not yet known
        self._playing: Playback | None = None
        self._hushed = False
        self._progressed = 0.0  # when the queue last moved
        self._latency = 0.0
        self.poll()
        self._sounds = {name: sounds.synthesise(name) for name in sounds.NAMES}

    def _find_voice(self) -> None:
        self._language = current()
        self._notice, self._notice_until = None, time.monotonic() + NOTICE_SECONDS
        if self._wanted == "piper" and self._language != ENGLISH:
            self._notice = text("audio.piper.english_only")
        elif self._wanted == "piper" and not piper.installed():
            self._notice = text("audio.piper.not_installed")
        self.voice = Voice("system" if self._notice else self._wanted)

    def follow_language(self) -> None:
        """A voice and its cache serve one language, so both are replaced when another is bound."""
        if self._language != current():
            self.hush()
            self.voice.close()
            self._find_voice()

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._sent or self._playing)

    @property
    def message(self) -> str | None:
        notice = self._notice if time.monotonic() < self._notice_until else None
        return self.stream.message or self.voice.message or notice

    def say(self, text: str, sound: str | None = None) -> None:
        now = time.monotonic()
        if not self.busy:
            self._progressed = now
        if sound:
            assert sound in self._sounds, sound
            self._waiting.append(_Item(now, sound=sound))
        self._waiting.extend(_Item(now, sentence) for sentence in sentences(text))

    def prepare(self, texts: Iterable[str]) -> None:
        self.voice.prepare(sentence for text in texts for sentence in sentences(text))

    def hush(self) -> None:
        self._waiting.clear()
        self._hushed = bool(self._sent or self._playing)

    def poll(self, *, hold: bool = False) -> list[Playback]:
        """What has started to play. One that is cut short comes again, with only the part that was played.

        While on `hold`, it finishes its sentence and begins no other.
        """
        now = time.monotonic()
        playbacks = self._follow_loudspeaker(now)
        self._drop_stale(now)
        self.voice.poll(item.sentence for item in self._waiting if item.sentence)
        if hold:
            self._progressed = now
        elif self._waiting and self.stream.device and not (self._sent or self._playing):
            self._play_next(now)
        return playbacks

    def close(self) -> None:
        self.voice.close()
        self.stream.close()

    def _follow_loudspeaker(self, now: float) -> list[Playback]:
        playbacks = []
        for message in self.stream.poll():
            if isinstance(message, Started) and self._sent:
                self._playing, self._sent = replace(self._sent, began=message.began), None
                self._latency = message.latency
                playbacks.append(self._playing)
        if self._hushed and self._playing:  # not before it has started, or its start would go unreported
            self.stream.process.send(np.zeros(0, np.float32))
            played = max(round((now + self._latency + MESSAGE_DELAY - self._playing.began) * RATE), 0)
            playbacks.append(replace(self._playing, samples=self._playing.samples[:played]))
            self._playing, self._hushed = None, False
        if self._playing:
            self._progressed = now
            if now > self._playing.ended + (SENTENCE_PAUSE if self._playing.text else 0) - self._latency:
                self._playing = None
        if self.stream.device is None:
            self._sent, self._playing, self._hushed = None, None, False
        return playbacks

    def _drop_stale(self, now: float) -> None:
        overdue = [item.said for item in self._waiting if now - item.said > LONGEST_WAIT]
        oldest = max(overdue, default=0.0) - SAME_EVENT
        if now - self._progressed > STALLED:
            oldest = max(oldest, now - STALLED)
        while self._waiting and self._waiting[0].said < oldest:
            self._waiting.popleft()

    def _play_next(self, now: float) -> None:
        item = self._waiting[0]
        samples = self._sounds[item.sound] if item.sound else self.voice.speech(item.sentence)
        if samples is None and not self.voice.failing:
            return
        self._waiting.popleft()
        if samples is not None and len(samples):
            gain = min(max(self.volume, 0.0), 1.0) ** 2  # equal steps then sound about equal
            self._sent, self._progressed = Playback(item.sentence, samples * np.float32(gain), RATE, now), now
            self.stream.process.send(self._sent.samples)
