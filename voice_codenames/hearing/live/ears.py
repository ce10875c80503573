"""The old names, until their importers have moved."""

from voice_codenames.hearing.engine import Samples
from voice_codenames.hearing.live.recogniser import LiveRecogniser
from voice_codenames.hearing.live.sources import Microphone, Recordings
from voice_codenames.hearing.live.status import Source


class Ears(LiveRecogniser):
    def __init__(self, engine: str, name: str | None = None, source: Source = Source.MICROPHONE) -> None:
        self._fed = Recordings(source is Source.FED_FAST)
        super().__init__(engine, Microphone(name) if source is Source.MICROPHONE else self._fed)

    def start(self) -> None:
        pass

    def feed(self, samples: Samples) -> None:
        self._fed.play(samples)

    @property
    def feeding(self) -> bool:
        return self._fed.playing
