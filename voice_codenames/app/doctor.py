"""`voice-codenames doctor`: tries each part for real, and names the cure for each fault."""

import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from voice_codenames.announcer import piper
from voice_codenames.announcer.announcer import Announcer
from voice_codenames.announcer.voice import Voice
from voice_codenames.app import demo_voice, models
from voice_codenames.errors import UserError
from voice_codenames.hearing import engines
from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.live.capture import BLOCK_SECONDS, Block, capture
from voice_codenames.hearing.live.recogniser import LiveRecogniser
from voice_codenames.hearing.live.sound_check import MOST_CLIPPED, Finding, decibels
from voice_codenames.hearing.live.sources import DIGITAL_SILENCE, Recordings
from voice_codenames.hearing.live.status import InputState
from voice_codenames.language import ENGLISH, current, text, texts
from voice_codenames.phrases.context import Awaiting, Context
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.system import devices
from voice_codenames.system.devices import Direction
from voice_codenames.system.libraries import require_cpp_runtime
from voice_codenames.system.processes import ask

LISTEN_SECONDS = 2.0
SLOWEST_VERDICT = 1.5  # seconds after the end of speech
DISPLAY_PATIENCE = 20.0
TICK = 0.01


def run(
    engine: str = "auto", microphone: str | None = None, loudspeaker: str | None = None, voice: str = "system"
) -> int:
    """Prints a line for each part. Returns 1 if any has a fault."""
    checks: dict[str, Callable[[], str]] = {
        text("doctor.microphone.title"): lambda: _microphone(microphone),
        text("doctor.loudspeaker.title"): lambda: _loudspeaker(loudspeaker),
        text("doctor.voice.title"): lambda: _voice(voice),
        text("doctor.display.title"): _display,
        text("doctor.models.title"): lambda: _models(engines.preferred(engine)),
        text("doctor.speed.title"): lambda: _speed(engines.available(engine) or engines.preferred(engine)),
    }
    healthy = [_report(part, check) for part, check in checks.items()]
    return 0 if all(healthy) else 1


def _report(part: str, check: Callable[[], str]) -> bool:
    try:
        healthy, finding = True, check()
    except UserError as fault:
        healthy, finding = False, str(fault)
    mark = text("doctor.ok" if healthy else "doctor.fault")
    heading = f"{mark:<6}{part:<13}"
    print(heading + finding.replace("\n", "\n" + " " * len(heading)), flush=True)
    return healthy


def _find(direction: Direction, wanted: str | None, unknown: str) -> tuple[devices.Device, str]:
    """The device, and the lines that list the others."""
    device = devices.find(direction, wanted)
    choices = "\n  ".join(["\n" + text("doctor.choices"), *devices.names(direction)])
    if device.stand_in:
        raise UserError(unknown + choices)
    return device, choices


def _microphone(name: str | None) -> str:
    device, choices = _find(Direction.INPUT, name, text("doctor.microphone.unknown", wanted=name))
    blocks: list[Block] = []
    with closing(devices.Stream(Direction.INPUT, name, capture)) as stream:
        while len(blocks) * BLOCK_SECONDS < LISTEN_SECONDS:
            blocks += [message for message in stream.poll(TICK) if isinstance(message, Block)]
            if stream.fault:
                raise UserError(stream.fault + choices)
    samples = np.concatenate([block.samples for block in blocks])
    if np.ptp(samples) < DIGITAL_SILENCE:
        raise UserError(text("audio.microphone.muted") + choices)
    if np.mean([block.clipped for block in blocks]) > MOST_CLIPPED:
        raise UserError(Finding.CLIPPING.advice + choices)
    finding = text("doctor.microphone.works", name=device.name, rate=device.rate, decibels=decibels(samples))
    return finding + choices


def _loudspeaker(name: str | None) -> str:
    device, choices = _find(Direction.OUTPUT, name, text("doctor.loudspeaker.unknown", wanted=name))
    with closing(Announcer(loudspeaker=name)) as announcer:
        while announcer.stream.device is None and not announcer.stream.fault:
            announcer.poll()
            time.sleep(TICK)
        announcer.say("", "win")
        while announcer.busy and not announcer.stream.fault:
            announcer.poll()
            time.sleep(TICK)
        if announcer.stream.fault:
            raise UserError(announcer.stream.fault + choices)
    return text("doctor.loudspeaker.works", name=device.name) + choices


def _voice(name: str) -> str:
    name = name if current() == ENGLISH else "system"  # Piper speaks only English
    if name == "piper" and not piper.installed():
        raise UserError(text("audio.piper.not_installed"))
    sentence = text("doctor.voice.test")
    with closing(Voice(name)) as voice:
        while voice.speech(sentence) is None:
            voice.poll([sentence])
            if voice.message:
                raise UserError(voice.message)
            time.sleep(TICK)
    return text("doctor.voice.works", name=name)


def _display_problem() -> str | None:
    from voice_codenames.screen.window import display_problem

    return display_problem()


def _display() -> str:
    if problem := ask(_display_problem, patience=DISPLAY_PATIENCE, otherwise=text("doctor.display.crashed")):
        raise UserError(problem)
    return text("doctor.display.works")


def _models(engine: str) -> str:
    require_cpp_runtime()
    if missing := [model.title for model in models.wanted(engine) if not model.installed()]:
        raise UserError(text("doctor.models.missing", titles=", ".join(missing), engine=engine))
    return text("doctor.models.works", engine=engine)


def _hear_until(recogniser: LiveRecogniser, done: Callable[[], bool]) -> list[tuple[Utterance, float]]:
    heard = []
    while not done():
        heard += [(command, time.monotonic()) for command in recogniser.poll()]
        if recogniser.status.state is InputState.FAILED:
            raise UserError(recogniser.status.message)
        time.sleep(TICK)
    return heard


def _speed(engine: str) -> str:
    board = texts("doctor.speed.board")
    context, recordings = Context(Awaiting.GUESS, board), Recordings()
    speech = demo_voice.speak(text("demo.lines.guess", lead=context.leads.guess, card=board[0]))
    started = time.monotonic()
    with closing(LiveRecogniser(engine, recordings)) as recogniser:
        recogniser.set_context(context)
        _hear_until(recogniser, lambda: recogniser.status.hearing)
        ready = time.monotonic()
        recordings.play(speech)
        heard = _hear_until(recogniser, lambda: not recordings.playing)
    delays = [at - ready - len(speech) / RATE for command, at in heard if command.word == board[0]]
    if not delays:
        raise UserError(text("doctor.speed.unheard", engine=engine))
    figures = text("doctor.speed.works", ready=ready - started, delay=delays[0])
    if delays[0] > SLOWEST_VERDICT:
        raise UserError(figures + "\n" + text("doctor.speed.slow"))
    return figures
