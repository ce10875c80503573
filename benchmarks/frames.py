"""How long the TV takes over each frame, in a real window at 60 frames a second.

Run from the checkout, on a desktop or under Xvfb:

    xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.frames [--recogniser whisper]
"""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from tests.screen import scenes
from voice_codenames.app.demo_voice import speak
from voice_codenames.hearing.live.recogniser import LiveRecogniser
from voice_codenames.hearing.live.sources import Recordings
from voice_codenames.hearing.live.status import InputState
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.rules.cards import Role
from voice_codenames.screen.window import Screen
from voice_codenames.table.display.scene import Countdown, Scene, Span

FRAME = 1 / 60
TALK = "I think it could be the whale or the anchor, so final answer, whale"


def shots() -> Iterator[tuple[str, float, Scene]]:
    """What happens, for how many seconds. Shots with no name only lead up to the next."""
    game, won, samples = scenes.under_way(), scenes.won(), scenes.samples()
    yield "", 1, scenes.lobby()
    yield "lobby", 3, scenes.lobby()
    yield "page of modes", 1.5, samples["modes"][0]
    yield "deal", 1.2, scenes.playing(game)
    yield "quiet board", 3, scenes.playing(game)
    yield "talking", 3, scenes.playing(game)
    yield "hint", 1, samples["hint"][0]
    yield "computer thinks", 2, scenes.playing(game, thinking=True)
    after = scenes.guess(game, Role.BYSTANDER)
    card, now = after.position.last_reveal.card, time.monotonic()
    yield "countdown", 2, scenes.playing(game, countdown=Countdown(card, Span(now, now + 2)))
    yield "card turns", 0.6, scenes.playing(after)
    yield "", 0.6, scenes.playing(won.undo())
    yield "win", 5.8, scenes.playing(won)
    yield "debrief", 1.5, samples["recap"][0]
    yield "deal pictures", 1.2, scenes.playing(scenes.dealt("pictures"))
    yield "close-up", 1, samples["close-up"][0]


@contextmanager
def recognising(engine: str | None) -> Iterator[Callable[[], None]]:
    """Gives a function to call every frame, which keeps the recogniser hearing speech with no break."""
    if engine is None:
        yield lambda: None
        return
    speech, source = speak(TALK), Recordings()
    recogniser = LiveRecogniser(engine, source)
    recogniser.set_context(Context(Awaiting.GUESS, tuple(scenes.WORDS)))

    def keep_talking() -> None:
        recogniser.poll()
        if not source.playing:
            source.play(speech)

    try:
        while recogniser.status.state is InputState.STARTING:
            recogniser.poll()
            time.sleep(FRAME)
        if not recogniser.status.hearing:
            raise SystemExit(recogniser.status.message)
        yield keep_talking
    finally:
        recogniser.close()


def measure(screen: Screen, name: str, seconds: float, scene: Scene, beside: Callable[[], None]) -> None:
    waits, work, ends = [], [], time.monotonic() + seconds
    while (now := time.monotonic()) < ends:
        level = 0.0 if name == "quiet board" else abs(math.sin(now * 9))
        began = time.thread_time()
        screen.poll()
        screen.draw(scene, replace(scenes.INDICATORS, level=level), None, now)
        work.append(time.thread_time() - began)
        waits.append(time.monotonic() - now)
        beside()
        time.sleep(max(0.0, now + FRAME - time.monotonic()))
    if name:
        figures = (statistics.mean(work), max(work), statistics.quantiles(waits, n=20)[-1])
        late = f"{sum(wait > FRAME for wait in waits)} of {len(waits)}"
        print(f"| {name} | {' | '.join(f'{figure * 1000:.1f}' for figure in figures)} | {late} |")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--recogniser", metavar="ENGINE", help="keep this engine hearing speech meanwhile")
    with recognising(parser.parse_args().recogniser) as beside:
        screen = Screen(windowed=False)
        print("{} by {} pixels\n".format(*screen.panes.board.pixels))
        print("| Scene | CPU, mean ms | CPU, worst ms | Clock, 95th percentile ms | Late frames |")
        print("|---|---|---|---|---|")
        for shot in shots():
            measure(screen, *shot, beside)
        screen.close()


if __name__ == "__main__":
    main()
