"""How well each kind of spoken command is heard, in synthetic voices and real rooms at 18 dB.

    python benchmarks/commands.py RECORDINGS [SET ...] [--cases 50] [--seed 1] [--show]

A case is right when the only act is the command that the same words give when typed.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice, product
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import soxr
from staging import VOICES, Recordings, deal, deck, levelled, say, silence

from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.engines import open_engine
from voice_codenames.hearing.files import hear_file
from voice_codenames.phrases.commands import Awaiting, Command, Context, Kind, Leads, Verdict
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.phrasings import ORDERS, example
from voice_codenames.words.sounds import same_sound

SNR = 18
TARGET = 90  # per cent
TWO_WORD_CARDS = (
    *("ice cream", "fire engine", "polar bear", "hot dog", "north pole", "teddy bear", "traffic light"),
    *("post office", "magic wand", "roller coaster", "shooting star", "tennis ball", "swimming pool"),
)
NATO = (
    *("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet", "kilo"),
    *("lima", "mike", "november", "oscar", "papa", "quebec", "romeo", "sierra", "tango", "uniform"),
    *("victor", "whiskey", "x-ray", "yankee", "zulu"),
)


@dataclass(frozen=True)
class Case:
    text: str
    context: Context
    over_talk: bool = False  # other people go on talking, 10 dB lower
    gain: int = 0  # dB
    rate: int = RATE
    channels: int = 1


def guessing(rng: Random) -> Context:
    return Context(
        Awaiting.GUESS,
        deal(rng),
        packs=("fairy tales", "wizards"),
        players=("sam", "maria"),
        missions=("harbour",),
    )


def passes(rng: Random) -> Iterator[Case]:
    for text in cycle(["We end our turn.", "Final answer, pass."]):
        yield Case(text, guessing(rng))


def orders(rng: Random) -> Iterator[Case]:
    for kind in cycle(kind for kind in ORDERS if kind is not Kind.SPELL):
        context = guessing(rng)
        blank = {Kind.SWAP: context.board[0], Kind.NAME_TEAM: "tigers"}.get(kind, "Maria")
        yield Case(example(kind, Leads()).replace("…", blank) + ".", context)


def waits(rng: Random) -> Iterator[Case]:
    for text, over_talk in cycle(product(["Wait!", "Stop!", "No, wait!"], [False, True])):
        yield Case(text, replace(guessing(rng), countdown=True), over_talk)


def two_word_cards(rng: Random) -> Iterator[Case]:
    for card in cycle(TWO_WORD_CARDS):
        board = {*deal(rng)[:20], *rng.sample(TWO_WORD_CARDS, 4), card}
        yield Case(f"Final answer, {card}.", Context(Awaiting.GUESS, tuple(sorted(board))))


def zero_and_unlimited(rng: Random) -> Iterator[Case]:
    words = [word for word in deck() if " " not in word]
    for number in cycle(["zero", "unlimited", "infinity"]):
        yield Case(f"My clue is {rng.choice(words)}, {number}.", Context(Awaiting.CLUE, deal(rng)))


def spelled(name_of: Callable[[str], str]) -> Callable[[Random], Iterator[Case]]:
    def cases(rng: Random) -> Iterator[Case]:
        words = [word for word in deck() if word.isalpha() and word.isascii() and len(word) <= 7]
        while True:
            letters = ", ".join(map(name_of, rng.choice(words)))
            yield Case(f"Mission control, spell {letters}.", guessing(rng))

    return cases


def levels_and_rates(rng: Random) -> Iterator[Case]:
    """At +26 dB about a quarter of the speech's samples are clipped."""
    for rate, channels, gain in cycle(product([16_000, 44_100, 48_000], [1, 2], [-30, -15, 15, 26])):
        context = guessing(rng)
        yield Case(f"Final answer, {rng.choice(context.board)}.", context, False, gain, rate, channels)


SETS = {
    "passes": passes,
    "orders": orders,
    "wait": waits,
    "two-words": two_word_cards,
    "zero-unlimited": zero_and_unlimited,
    "letters": spelled(str.upper),
    "nato": spelled(lambda letter: NATO[ord(letter) - ord("a")]),
    "levels-rates": levels_and_rates,
}


def spoken(text: str, voice: str, rng: Random) -> np.ndarray:
    """People spell one letter at a time, where a synthesiser would run them together."""
    order, spell, letters = text.partition(" spell ")
    if not spell:
        return say(text, voice)
    parts = [f"{order} spell,", *(f"{letter.strip('.')}." for letter in letters.split(", "))]
    return np.concatenate(
        [part for words in parts for part in (silence(rng.uniform(0.05, 0.4)), say(words, voice))]
    )


def staged(name: str, recordings: Recordings, seed: int) -> Iterator[tuple[Case, str, np.ndarray]]:
    rng = Random(f"{name} {seed}")
    for case, voice in zip(SETS[name](rng), cycle(rng.sample(VOICES, len(VOICES))), strict=False):
        speech = np.concatenate([silence(1.5), spoken(case.text, voice, rng), silence(2)])
        if case.over_talk:
            speech += levelled(recordings.stretch("talk", len(speech), rng)) * 10 ** (-10 / 20)
        yield case, voice, recordings.in_a_room(speech, SNR, rng)


def record(samples: np.ndarray, case: Case, path: Path) -> None:
    loud = np.clip(soxr.resample(samples, RATE, case.rate) * 10 ** (case.gain / 20), -1, 1)
    soundfile.write(path, np.stack([loud] * case.channels, axis=1), case.rate, subtype="PCM_16")


def matches(heard: Command, wanted: Command) -> bool:
    """A clue's word is measured elsewhere, and may be corrected: here it is the number that counts."""
    same_word = heard.word == wanted.word or (
        not wanted.spelled and same_sound(heard.word or "", wanted.word or "")
    )
    fields = [(command.kind, command.number, command.side, command.value) for command in (heard, wanted)]
    return fields[0] == fields[1] and (same_word or wanted.kind is Kind.CLUE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(SETS))
    parser.add_argument("--cases", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each case that was not right")
    options = parser.parse_args()
    engine, short = open_engine("whisper"), False
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "case.wav"
        for name in options.sets or SETS:
            right = wrong = 0
            for case, voice, samples in islice(
                staged(name, Recordings(options.recordings), options.seed), options.cases
            ):
                record(samples, case, path)
                heard = [hearing.command for hearing in hear_file(engine, path, case.context)]
                acts = [matches(c, parse(case.text, case.context)) for c in heard if c.verdict is Verdict.ACT]
                right, wrong = right + (any(acts) and all(acts)), wrong + (not all(acts))
                if options.show and not (any(acts) and all(acts)):
                    print(f"    {voice} {case.text} {[(c.verdict, c.kind, c.options) for c in heard]}")
            short |= 100 * right < TARGET * options.cases
            print(f"{name:15} right {right} of {options.cases}, wrong acts {wrong}", flush=True)
    sys.exit(short)


if __name__ == "__main__":
    main()
