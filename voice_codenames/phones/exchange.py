"""Between the table and the phones: the newest scene goes out, and checked inputs queue to come in."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from voice_codenames.phones import incoming, limits, outgoing, tokens
from voice_codenames.table.display.scene import Desk, Scene
from voice_codenames.table.inputs import Claim, Leave, PhoneMove

Input = Claim | Leave | PhoneMove


@dataclass(frozen=True)
class Bulletin:
    scene: Scene
    desks: Mapping[str, Desk]
    now: float  # on the scene's clock
    question: int  # counts the questions asked, since a new one need not change `scene.version`
    posted: float = field(default_factory=time.monotonic)

    @cached_property
    def _public(self) -> outgoing.Json:
        return outgoing.public(self.scene, self.question, self.now)

    def message(self, phone: str) -> outgoing.Json:
        desk = self.desks.get(phone)
        return {
            "type": "state",
            "age": round(time.monotonic() - self.posted, 1),
            "scene": self._public,
            "you": desk and outgoing.seated(self.scene, desk),
        }


class Line:
    """One open page. It is owed the newest scene and no older one, so a stalled phone builds no backlog."""

    def __init__(self) -> None:
        self.phone: str | None = None
        self.allowance = limits.Allowance(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND)
        self.owed = asyncio.Event()
        self.shown: Bulletin | None = None
        self.replies: dict[str, outgoing.Json] = {}  # the newest of each type

    def reply(self, kind: str, **fields: str) -> None:
        self.replies[kind] = {"type": kind, **fields}
        self.owed.set()


class Exchange:
    """Lives on the server's thread. Only `inputs` is touched from outside it."""

    def __init__(self) -> None:
        self.inputs: deque[Input] = deque()
        self.lines: set[Line] = set()
        self._bulletin: Bulletin | None = None

    def publish(self, scene: Scene, desks: Mapping[str, Desk], now: float) -> None:
        last = self._bulletin
        question = last.question + (scene.asking != last.scene.asking) if last else 0
        self._bulletin = Bulletin(scene, desks, now, question)
        for line in self.lines:
            line.owed.set()

    def tell(self, phone: str, text: str) -> None:
        for line in self.lines:
            if line.phone == phone:
                line.reply("notice", text=text)

    async def next_message(self, line: Line) -> str:
        while not (message := self._take(line)):
            line.owed.clear()
            await line.owed.wait()
        return json.dumps(message, separators=(",", ":"))

    def _take(self, line: Line) -> outgoing.Json | None:
        if line.replies:
            return line.replies.pop(next(iter(line.replies)))
        if line.phone and self._bulletin and line.shown is not self._bulletin:
            line.shown = self._bulletin
            return self._bulletin.message(line.phone)
        return None

    def receive(self, line: Line, data: object) -> None:
        try:
            fields = incoming.decode(data)
            if fields.get("type") == "ping":
                line.reply("pong")
            elif line.phone:
                self._queue(incoming.read(line.phone, fields))
            else:
                _greet(line, fields)
        except incoming.Refused as reason:
            line.reply("notice", text=str(reason))

    def _queue(self, item: Input | incoming.Answer) -> None:
        bulletin = self._bulletin
        if bulletin is None or len(self.inputs) >= limits.MOST_WAITING_INPUTS:
            raise incoming.Refused("The game is busy. Try again.")
        if isinstance(item, incoming.Answer):
            if item.question != bulletin.question:
                raise incoming.Refused("That question has gone.")
            item = item.move
        if not isinstance(item, Claim) and item.phone not in bulletin.desks:
            raise incoming.Refused("Take a seat first.")
        self.inputs.append(item)


def _greet(line: Line, fields: incoming.Fields) -> None:
    if fields.get("type") != "hello":
        raise incoming.Refused("This phone has not said hello. Reload the page.")
    token = tokens.keep_or_issue(fields.get("token"))
    line.phone = tokens.digest(token)
    line.reply("welcome", token=token)
