"""Players talking over the announcer: no echo canceller, WebRTC's, and ours.

    python -m benchmarks.echo [--cases 20] [--recognise] [--recordings FOLDER --set SET]

The guesses, rooms and noise are those of the hearing benchmark, which describes the recordings and the sets.
Each evening has its own room, TV delay, clock drift and a loudspeaker that distorts. Every guess starts just
after the announcer does. WebRTC's canceller needs `pip install pywebrtc-audio`.

The error is whatever differs from the same evening with the TV off: echo that is left, and harm to players.
It is given in dB below the echo for the first announcement, the second, and those with a player talking; and
in dB below the player for a muted TV, at worst. With --recognise, the guesses also go through the engine.
"""

import random
import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import soxr

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import outcomes, studio_options
from benchmarks.hearing.sound import Studio
from voice_codenames.announcer import sounds, system_voice
from voice_codenames.announcer.voice import polish
from voice_codenames.hearing.engine import BLOCK, RATE
from voice_codenames.hearing.engines import open_engine
from voice_codenames.hearing.live.echo import Announcement, EchoCanceller
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.system.processes import ask

NOISE_BELOW, NO_NOISE = 18, 200  # dB
GUESSES_AN_EVENING = 5
TURN = 10 * RATE
OPENING = ("Welcome, agents. The red team starts.", "Spymasters, take a good look at the key.")
LINES = (
    "Harbour is a red agent, and the red team may guess again.",
    "The blue team has four agents left, and two more guesses.",
    "Volcano was a bystander, so it is now the blue team's turn.",
    "Astronomy, for three, and the red team has the floor.",
)


@dataclass
class Guess:
    start: int
    end: int
    case: corpus.Case
    over: Announcement


@dataclass
class Evening:
    microphone: np.ndarray
    without_tv: np.ndarray
    announcements: list[Announcement]
    guesses: list[Guess]


@cache
def announced(text: str) -> np.ndarray:
    speech = ask(system_voice.synthesise, text, patience=30, otherwise=system_voice.cure())
    return np.concatenate(
        [soxr.resample(sounds.synthesise("agent"), sounds.RATE, RATE), polish(*speech, RATE)]
    )


def far_end(announcements: list[Announcement], length: int) -> np.ndarray:
    samples = np.zeros(length, np.float32)
    for announcement in announcements:
        start = round(announcement.began * RATE)
        samples[start : start + len(announcement.samples)] = announcement.samples
    return samples


def through_a_tv(samples: np.ndarray, rng: random.Random) -> np.ndarray:
    drifted = soxr.resample(np.tanh(1.5 * samples), RATE, RATE * (1 + rng.uniform(-60e-6, 60e-6)))
    return np.pad(drifted, (round(rng.uniform(0.05, 0.4) * RATE), RATE))[: len(samples)]


def evening(studio: Studio, make: corpus.Maker, tv_above: float, rng: random.Random) -> Evening:
    texts = [*OPENING, *rng.choices(LINES, k=GUESSES_AN_EVENING)]
    announcements = [
        Announcement(text, announced(text), RATE, (turn * TURN + rng.randrange(RATE, 2 * RATE)) / RATE)
        for turn, text in enumerate(texts)
    ]
    length = len(texts) * TURN // BLOCK * BLOCK
    players, guesses = np.zeros(length), []
    for announcement in announcements[len(OPENING) :]:
        case, start = make(studio, rng), round((announcement.began + rng.uniform(0.5, 1.2)) * RATE)
        players[start : start + len(case.speech)] = case.speech
        guesses.append(Guess(start, start + len(case.speech), case, announcement))
    players = studio.in_a_room(players, NOISE_BELOW, rng)
    echo = studio.in_a_room(through_a_tv(far_end(announcements, length), rng), NO_NOISE, rng)
    microphone = np.clip(players + echo * 10 ** (tv_above / 20), -1, 1)
    return Evening(microphone.astype(np.float32), players.astype(np.float32), announcements, guesses)


def webrtc(night: Evening) -> np.ndarray:
    import pywebrtc_audio

    return pywebrtc_audio.EchoCanceller(RATE).process(
        night.microphone, far_end(night.announcements, len(night.microphone))
    )


def ours(night: Evening) -> np.ndarray:
    canceller, waiting, cleaned = EchoCanceller(), list(night.announcements), []
    for count, block in enumerate(night.microphone.reshape(-1, BLOCK), start=1):
        now = count * BLOCK / RATE
        if waiting and waiting[0].began < now:
            canceller.playing(waiting.pop(0))
        cleaned.append(canceller.cancel(block, now))
    return np.concatenate(cleaned)


CANCELLERS = {
    "silent-tv": lambda night: night.without_tv,
    "none": lambda night: night.microphone,
    "webrtc": webrtc,
    "ours": ours,
}


def decibels_above_error(night: Evening, cleaned: np.ndarray, signal: np.ndarray, span: slice) -> float:
    error = (cleaned - night.without_tv)[span]
    return 10 * np.log10(signal[span].var() / (error.var() + signal[span].var() / 1e6))


def echo_reduction(night: Evening, cleaned: np.ndarray) -> list[float]:
    """In the two opening announcements, and on average under the guesses."""
    spans = [slice(round(each.began * RATE), round(each.heard_until * RATE)) for each in night.announcements]
    spans[len(OPENING) :] = [slice(guess.start, guess.end) for guess in night.guesses]
    echo = night.microphone - night.without_tv
    first, second, *rest = (decibels_above_error(night, cleaned, echo, span) for span in spans)
    return [first, second, np.mean(rest)]


def harm(night: Evening, canceller) -> float:
    cleaned = canceller(replace(night, microphone=night.without_tv))
    spans = (slice(guess.start, guess.end) for guess in night.guesses)
    return min(decibels_above_error(night, cleaned, night.without_tv, span) for span in spans)


def outcome(engine, samples: np.ndarray, guess: Guess) -> set[str]:
    start, context = round(guess.over.began * RATE) - RATE // 2, guess.case.context
    engine.reset()
    engine.announcing(guess.over.text, guess.over.began - start / RATE, guess.over.heard_until - start / RATE)
    blocks = range(start, guess.end + 3 * RATE // 2, BLOCK)
    heard = [command for at in blocks for command in engine.feed(samples[at : at + BLOCK], context).commands]
    return set(outcomes([each for each in heard if each.verdict is not Verdict.HINT], guess.case.wanted))


def main() -> None:
    parser = studio_options(__doc__)
    parser.add_argument("--set", default="guess-18")
    parser.add_argument("--cases", type=int, default=20)
    parser.add_argument("--tv", type=float, nargs="+", default=[0, 10], help="dB above the players")
    parser.add_argument("--cancellers", nargs="+", choices=CANCELLERS, default=["ours"])
    parser.add_argument("--recognise", action="store_true")
    options = parser.parse_args()
    studio = Studio(recordings=options.recordings)
    if options.set not in (sets := corpus.sets(studio)):
        parser.error(f"no set is called {options.set}. There are: {', '.join(sets)}")
    make, engine = sets[options.set][0], options.recognise and open_engine(options.engine)
    for tv_above in options.tv:
        rng = random.Random(options.seed)
        nights = [evening(studio, make, tv_above, rng) for _ in range(options.cases // GUESSES_AN_EVENING)]
        for name in options.cancellers:
            started = time.process_time()
            cleaned = [CANCELLERS[name](night) for night in nights]
            busy = (time.process_time() - started) * RATE / sum(map(len, cleaned))
            first, second, overlap = np.mean(list(map(echo_reduction, nights, cleaned)), axis=0)
            muted = min(harm(night, CANCELLERS[name]) for night in nights)
            line = f"first {first:4.1f}  second {second:4.1f}  overlap {overlap:4.1f}  muted {muted:4.1f}"
            if engine:
                counts = Counter(
                    kind
                    for night, samples in zip(nights, cleaned, strict=True)
                    for guess in night.guesses
                    for kind in outcome(engine, samples, guess)
                )
                line += "".join(f"  {kind} {counts[kind]:3}" for kind in ("acted", "asked", "wrong"))
            print(f"TV {tv_above:+3.0f} dB  {name:10} {line}  busy {busy:.1%}", flush=True)


if __name__ == "__main__":
    main()
