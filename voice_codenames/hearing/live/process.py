"""The recogniser's process: audio in from a source, what was heard out to the game."""

from dataclasses import dataclass

from voice_codenames.hearing.live.echo import Announcement
from voice_codenames.hearing.live.listener import Listener
from voice_codenames.hearing.live.sources import Feed, Microphone
from voice_codenames.hearing.live.status import Source
from voice_codenames.phrases.commands import Context
from voice_codenames.system.processes import Parent


@dataclass(frozen=True)
class Pulse:
    """Sent on every turn of the loop, to show that the recogniser has not hung."""

    engine: str
    feeds_heard: int


def listen(parent: Parent, engine_name: str, microphone: str | None, kind: Source) -> None:
    from voice_codenames.hearing.engines import open_engine

    source: Microphone | Feed
    if kind is Source.MICROPHONE:
        source = Microphone(microphone, parent.send)  # opens while the model loads
    else:
        source = Feed(kind is Source.FED_FAST, parent.send)
    engine = open_engine(engine_name)
    listener = Listener(engine)
    source.take()  # from before the game was listening
    while True:
        blocks = source.take()
        for message in parent.receive():
            if isinstance(message, Context):
                listener.context = message
            elif isinstance(message, Announcement):
                listener.announcing(message)
            elif isinstance(source, Feed):
                source.add(message)
        if blocks:
            parent.send(listener.hear(blocks))
        parent.send(Pulse(engine.name, source.finished if isinstance(source, Feed) else 0))
