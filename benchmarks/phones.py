"""How long a move on one phone takes to reach all the others, through the whole running game.

    python benchmarks/phones.py

28 phones are seated, and one of them never reads. The time runs from sending a clue or a guess to the
last of the other 27 holding the new board, so it includes the table's step and saving the move.
"""

import asyncio
import json
import os
import socket
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect

from voice_codenames.words import packs

PHONES = 28
ROUNDS = 50
TARGET_MS = 100
PAUSE = 0.2  # seconds between rounds, which keeps a phone inside its rate
WORDS = packs.find(packs.main()).words[:25]
DEAL = {"mode": "classic", "words": WORDS, "key": "R" * 9 + "B" * 8 + "N" * 7 + "X"}
COMMAND = (sys.executable, "-m", "voice_codenames")

Scene = dict[str, Any]


class Phone:
    def __init__(self, link: ClientConnection) -> None:
        self.link = link
        self.version = 0
        self.scenes = 0

    async def send(self, **fields: object) -> None:
        await self.link.send(json.dumps(fields))

    async def sees(self, wanted: Callable[[Scene], object]) -> None:
        while True:
            message = json.loads(await asyncio.wait_for(self.link.recv(), 20))
            assert message["type"] != "notice", message["text"]
            if message["type"] == "state" and message["you"]:
                self.version = message["scene"]["version"]
                self.scenes += 1
                if wanted(message["scene"]):
                    return


@asynccontextmanager
async def game() -> AsyncIterator[tuple[int, asyncio.StreamWriter]]:
    with tempfile.TemporaryDirectory() as home, Path(home, "events").open("w") as output:
        deal, events = Path(home, "deal.json"), Path(output.name)
        deal.write_text(json.dumps(DEAL))
        process = await asyncio.create_subprocess_exec(
            *(*COMMAND, "--typed", "--headless", "--deal", deal, "--events", "-"),
            stdin=asyncio.subprocess.PIPE,
            stdout=output,
            env={**os.environ, "VOICE_CODENAMES_HOME": home},
        )
        assert process.stdin
        try:
            while not (serving := [line for line in events.read_text().splitlines() if '"serving"' in line]):
                assert process.returncode is None, "the game did not start"
                await asyncio.sleep(0.1)
            yield urlsplit(json.loads(serving[0])["url"]).port or 0, process.stdin
        finally:
            process.stdin.close()
            await process.wait()


async def seat(stack: AsyncExitStack, port: int, number: int) -> Phone:
    sock = socket.socket()
    stalled = number == PHONES - 1
    if stalled:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    sock.connect(("127.0.0.1", port))
    link = connect(
        f"ws://127.0.0.1:{port}/socket",
        sock=sock,
        origin=f"http://127.0.0.1:{port}",
        max_queue=1 if stalled else None,
        ping_interval=None,
    )
    phone = Phone(await stack.enter_async_context(link))
    await phone.send(type="hello")
    job = "spymaster" if number < 2 else "operative"
    await phone.send(type="claim", name=f"Agent {number}", side=("red", "blue")[number % 2], job=job)
    await phone.sees(lambda scene: True)
    return phone


async def measure() -> tuple[list[float], int, int]:
    async with game() as (port, keyboard), AsyncExitStack() as stack:
        *phones, stalled = [await seat(stack, port, number) for number in range(PHONES)]
        spymaster, operative = phones[0], phones[2]
        times = []

        async def all_see(wanted: Callable[[Scene], object]) -> None:
            await asyncio.gather(*(phone.sees(wanted) for phone in phones))

        async def time_move(phone: Phone, wanted: Callable[[Scene], object], **move: object) -> None:
            began = time.perf_counter()
            await phone.send(**move, version=phone.version)
            await all_see(wanted)
            times.append(1000 * (time.perf_counter() - began))

        for turn in range(ROUNDS):
            await time_move(spymaster, lambda s: s["board"]["clue"], type="clue", word="quixotic", number=2)
            await time_move(
                operative, lambda s: s["board"]["cards"][0]["covered"], type="guess", card=WORDS[0]
            )
            keyboard.write(b"mission control, undo\nyes\n" * 2)
            await all_see(lambda scene: not scene["board"]["turns"])
            if turn % 10 == 0:
                await asyncio.gather(*(phone.send(type="ping") for phone in (*phones, stalled)))
            await asyncio.sleep(PAUSE)
        await stalled.sees(lambda scene: scene["version"] == spymaster.version)
        return times, operative.scenes, stalled.scenes


def main() -> int:
    times, sent, sent_to_stalled = asyncio.run(measure())
    median, slow, worst = statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)
    print(f"{len(times)} moves: median {median:.0f} ms, 95% within {slow:.0f} ms, worst {worst:.0f} ms")
    print(f"the stalled phone caught up after {sent_to_stalled} of {sent} scenes")
    return 0 if worst <= TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
