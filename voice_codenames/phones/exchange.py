"""Between the table and the phones: the newest scene goes out, and checked inputs queue to come in."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property

from voice_codenames.language import Language, current, find, using
from voice_codenames.phones import incoming, limits, outgoing, tokens
from voice_codenames.phones.presence import RollCall
from voice_codenames.table.display.scene import Scene
from voice_codenames.table.people.inputs import Claim, PhoneInput
from voice_codenames.table.people.phone_view import PhoneView
from voice_codenames.words.review import Ruling


@dataclass(frozen=True)
class Snapshot:
    """All that the table published at one moment."""

    scene: Scene
    views: Mapping[str, PhoneView]
    now: float  # on the scene's clock
    question: int  # counts the questions asked, since a new one need not change `scene.version`
    published: float = field(default_factory=time.monotonic)

    @cached_property
    def _public(self) -> outgoing.Json:
        return outgoing.public(self.scene, self.question, self.now)

    def message(self, phone: str) -> outgoing.Json:
        own = self.views.get(phone)
        return {
            "type": "state",
            "age": round(time.monotonic() - self.published, 1),
            "scene": self._public,
            "you": own and outgoing.seated(own),
        }


class Line:
    """One open page. It is sent only the newest scene, so a stalled phone builds no backlog."""

    def __init__(self) -> None:
        self.phone: str | None = None
        self.allowance = limits.Allowance(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND)
        self.has_news = asyncio.Event()
        self.shown: Snapshot | None = None
        self.replies: dict[str, outgoing.Json] = {}  # the newest of each type

    def reply(self, kind: str, **fields: object) -> None:
        self.replies[kind] = {"type": kind, **fields}
        self.has_news.set()


class Exchange:
    """Lives on the server's thread. Only `inputs` is touched from outside it."""

    def __init__(self) -> None:
        self.inputs: deque[PhoneInput] = deque()
        self.lines: set[Line] = set()
        self.microphone_port: int | None = None  # None while no phone can be the microphone
        self._latest: Snapshot | None = None
        self._roll = RollCall()
        self.language: Language = current()  # the table's

    @property
    def microphone(self) -> str | None:
        """The phone that the table has named as the room's microphone."""
        views = self._latest.views if self._latest else {}
        return next((phone for phone, own in views.items() if own.has_microphone), None)

    def is_seated(self, phone: str) -> bool:
        return self._latest is not None and phone in self._latest.views

    def publish(self, scene: Scene, views: Mapping[str, PhoneView], now: float) -> None:
        last = self._latest
        question = last.question + (scene.asking != last.scene.asking) if last else 0
        self._latest = Snapshot(scene, views, now, question)
        self.language = scene.language
        self._roll.seat(views, time.monotonic())
        for line in self.lines:
            line.has_news.set()

    def call_roll(self) -> None:
        """Tells the table of phones that have fallen silent."""
        self._hear(self.microphone)  # its page has no socket to ping on
        self.inputs += self._roll.missing(time.monotonic())

    def _hear(self, phone: str | None) -> None:
        self.inputs += self._roll.hear(phone, time.monotonic()) if phone else ()

    def tell(self, phone: str, notice: str) -> None:
        self._reply(phone, "notice", text=notice)

    def tell_rulings(self, phone: str, rulings: Sequence[Ruling]) -> None:
        self._reply(phone, "words", rulings=list(map(asdict, rulings)))

    def _reply(self, phone: str, kind: str, **fields: object) -> None:
        for line in self.lines:
            if line.phone == phone:
                line.reply(kind, **fields)

    async def next_message(self, line: Line) -> str:
        while not (message := self._take(line)):
            line.has_news.clear()
            await line.has_news.wait()
        return json.dumps(message, separators=(",", ":"))

    def _take(self, line: Line) -> outgoing.Json | None:
        if line.replies:
            return line.replies.pop(next(iter(line.replies)))
        if line.phone and self._latest and line.shown is not self._latest:
            line.shown = self._latest
            return self._latest.message(line.phone) | {"microphonePort": self.microphone_port}
        return None

    def receive(self, line: Line, data: object) -> None:
        self._hear(line.phone)
        fields: incoming.Fields = {}
        try:
            fields = incoming.decode(data)
            if fields.get("type") == "ping":
                line.reply("pong")
            elif line.phone:
                with using(self.language):
                    self._queue(incoming.read(line.phone, fields))
            else:
                _greet(line, fields)
                self._hear(line.phone)
        except incoming.BadMessage as reason:
            language = find(str(fields.get("language"))) or self.language  # the page says which it shows
            line.reply("notice", text=language.text(reason.key, **reason.fields))

    def _queue(self, item: PhoneInput | incoming.Answer) -> None:
        if self._latest is None or len(self.inputs) >= limits.MOST_WAITING_INPUTS:
            raise incoming.BadMessage("phones.refused.busy")
        if isinstance(item, incoming.Answer):
            if item.question != self._latest.question:
                raise incoming.BadMessage("phones.refused.question_gone")
            item = item.move
        if not isinstance(item, Claim) and not self.is_seated(item.phone):
            raise incoming.BadMessage("people.seats.take_one_first")
        self.inputs.append(item)


def _greet(line: Line, fields: incoming.Fields) -> None:
    if fields.get("type") != "hello":
        raise incoming.BadMessage("phones.refused.garbled")
    token = tokens.keep_or_issue(fields.get("token"))
    line.phone = tokens.digest(token)
    line.reply("welcome", token=token)
