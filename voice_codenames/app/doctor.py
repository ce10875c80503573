"""`voice-codenames doctor`: tries each part for real, and names the cure for each fault."""

import io
import sys
import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from voice_codenames.announcer import piper
from voice_codenames.announcer.announcer import Announcer
from voice_codenames.announcer.voice import Voice
from voice_codenames.app import demo_voice
from voice_codenames.errors import UserError
from voice_codenames.hearing import engines
from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.live.ears import Ears
from voice_codenames.hearing.live.microphone import BLOCK_SECONDS, Block, capture
from voice_codenames.hearing.live.sound_check import MOST_CLIPPED, Finding, decibels
from voice_codenames.hearing.live.sources import DIGITAL_SILENCE, MUTED
from voice_codenames.hearing.live.status import Source, State
from voice_codenames.phrases.commands import Awaiting, Command, Context
from voice_codenames.system import devices
from voice_codenames.system.processes import ask

LISTEN_SECONDS = 2.0
SLOWEST_VERDICT = 1.5  # seconds after the end of speech
DISPLAY_PATIENCE = 20.0
TICK = 0.01
TEST_SENTENCE = "This is the announcer."
TEST_BOARD = ("castle", "guitar", "lemon", "rocket", "tiger")
TEST_CARD = "lemon"


def run(
    engine: str = "auto", microphone: str | None = None, loudspeaker: str | None = None, voice: str = "system"
) -> int:
    """Prints a line for each part. Returns 1 if any has a fault."""
    engine = engines.choose_engine(engine)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a device's name may be outside the console's code page
    checks: dict[str, Callable[[], str]] = {
        "Microphone": lambda: _microphone(microphone),
        "Loudspeaker": lambda: _loudspeaker(loudspeaker),
        "Voice": lambda: _voice(voice),
        "Display": _display,
        "Models": lambda: _models(engine),
        "Speed": lambda: _speed(engine),
    }
    healthy = [_report(part, check) for part, check in checks.items()]
    return 0 if all(healthy) else 1


def _report(part: str, check: Callable[[], str]) -> bool:
    try:
        healthy, text = True, check()
    except UserError as fault:
        healthy, text = False, str(fault)
    heading = f"{'ok' if healthy else 'FAULT':<6}{part:<13}"
    print(heading + text.replace("\n", "\n" + " " * len(heading)), flush=True)
    return healthy


def _find(role: devices.Role, wanted: str | None) -> tuple[devices.Device, str]:
    device = devices.find(role, wanted)
    choices = "\nTo choose from:" + "".join(f"\n  {name}" for name in devices.names(role))
    if device.stand_in:
        raise UserError(f"No {role.noun} is called “{wanted}”. Plug it in, or name another.{choices}")
    return device, choices


def _microphone(name: str | None) -> str:
    device, choices = _find(devices.MICROPHONE, name)
    blocks: list[Block] = []
    with closing(devices.Line(devices.MICROPHONE, name, capture)) as line:
        while len(blocks) * BLOCK_SECONDS < LISTEN_SECONDS:
            blocks += [message for message in line.poll(TICK) if isinstance(message, Block)]
            if line.fault:
                raise UserError(line.fault + choices)
    samples = np.concatenate([block.samples for block in blocks])
    if np.ptp(samples) < DIGITAL_SILENCE:
        raise UserError(MUTED + choices)
    if np.mean([block.clipped for block in blocks]) > MOST_CLIPPED:
        raise UserError(Finding.CLIPPING.value + choices)
    return f"“{device.name}” at {device.rate} Hz; the room is at {decibels(samples):.0f} dB.{choices}"


def _loudspeaker(name: str | None) -> str:
    device, choices = _find(devices.LOUDSPEAKER, name)
    with closing(Announcer(loudspeaker=name)) as announcer:
        while announcer.line.device is None and not announcer.line.fault:
            announcer.poll()
            time.sleep(TICK)
        announcer.say("", "win")
        while announcer.busy and not announcer.line.fault:
            announcer.poll()
            time.sleep(TICK)
        if announcer.line.fault:
            raise UserError(announcer.line.fault + choices)
    return f"“{device.name}” played a fanfare. If you heard none, turn it up or choose another.{choices}"


def _voice(name: str) -> str:
    if name == "piper" and not piper.installed():
        raise UserError(piper.NOT_INSTALLED)
    with closing(Voice(name)) as voice:
        while voice.speech(TEST_SENTENCE) is None:
            voice.poll([TEST_SENTENCE])
            if voice.message:
                raise UserError(voice.message)
            time.sleep(TICK)
    return f"The {name} voice speaks."


def _display_problem() -> str | None:
    from voice_codenames.screen.window import display_problem

    return display_problem()


def _display() -> str:
    crashed = "The display driver crashed. Update it, or play in the terminal with --headless."
    if problem := ask(_display_problem, patience=DISPLAY_PATIENCE, otherwise=crashed):
        raise UserError(problem)
    return "A window can be opened."


def _models(engine: str) -> str:
    if not engines.installed(engine):
        raise UserError(f"The {engine} model is missing. Run “voice-codenames setup --engine {engine}”.")
    return f"The {engine} model is installed."


def _hear_until(ears: Ears, done: Callable[[], bool]) -> list[tuple[Command, float]]:
    heard = []
    while not done():
        heard += [(command, time.monotonic()) for command in ears.poll()]
        if ears.status.state is State.FAILED:
            raise UserError(ears.status.message)
        time.sleep(TICK)
    return heard


def _speed(engine: str) -> str:
    context = Context(Awaiting.GUESS, TEST_BOARD)
    speech = demo_voice.speak(f"{context.leads.guess}, {TEST_CARD}.")
    with closing(Ears(engine, source=Source.FED)) as ears:
        started = time.monotonic()
        ears.set_context(context)
        ears.start()
        _hear_until(ears, lambda: ears.status.hearing)
        ready = time.monotonic()
        ears.feed(speech)
        heard = _hear_until(ears, lambda: not ears.feeding)
    delays = [at - ready - len(speech) / RATE for command, at in heard if command.word == TEST_CARD]
    if not delays:
        raise UserError(f"A test guess was not recognised. Run “voice-codenames setup --engine {engine}”.")
    figures = f"Ready in {ready - started:.1f} s; a test guess was heard {delays[0]:.1f} s after it ended."
    if delays[0] > SLOWEST_VERDICT:
        raise UserError(f"{figures} Close other programs, plug the laptop in and turn power saving off.")
    return figures
