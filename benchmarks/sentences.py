"""How well, and how fast, sentences in people's own words are understood.

    python -m benchmarks.sentences [--show] [--spoken STYLE] [FILE]

The sentences are not among the examples that the classifier is fitted to. With --spoken they are rewritten
as a recogniser might write them: "bare" has no capitals or punctuation, "flat" no commas or question marks,
"choppy" a full stop for each comma, and "noisy" marks at random, digits and sound-alikes.
"""

import argparse
import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from voice_codenames.phrases.context import Awaiting, Context, Situation
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand, warm_up
from voice_codenames.phrases.utterance import Utterance, Verdict

SENTENCES = Path(__file__).with_name("held-out-sentences.txt")
MOVES = ("guess", "pass", "yes")

_LOBBY = Context(
    situation=Situation.LOBBY,
    players=("anna", "ben"),
    packs=("main", "easy", "wizards", "fairy tales", "superheroes", "after dark"),
    missions=("harbour", "market"),
)
_BOARD = (
    "otter",
    "banjo",
    "glacier",
    "ice lolly",
    "castle",
    "spider",
    "bank",
    "spring",
    "match",
    "light",
    "train",
)
_CLUE = replace(_LOBBY, situation=Situation.PLAYING, awaiting=Awaiting.CLUE, board=_BOARD)
_GUESS = replace(_CLUE, awaiting=Awaiting.GUESS, has_clue=True, clue=("river", 2))
SCENES = {
    "lobby": _LOBBY,
    "clue": _CLUE,
    "guess": _GUESS,
    "later": replace(_GUESS, has_clue=False, covered=frozenset({"otter"})),
    "question": replace(_GUESS, question=True, topic="guess", offered=("banjo",)),
    "over": replace(_CLUE, situation=Situation.OVER, awaiting=Awaiting.NOTHING),
}


def _noisy(text: str) -> str:
    rng = random.Random(text)
    written = []
    for word, mark in re.findall(r"([\w'-]+)(\W*)", text):
        marks = [mark.strip(), "", ",", "."]
        weights = [4, 3, 2, 2] if mark.strip() else [0, 17, 2, 1]
        written.append(rng.choice([word, *_MISWRITTEN.get(word, ())]) + rng.choices(marks, weights)[0])
    return " ".join(written)


_MISWRITTEN = {"one": ("1", "won"), "two": ("2", "to", "too"), "three": ("3",), "four": ("4", "for")}
STYLES: dict[str, Callable[[str], str]] = {
    "bare": lambda text: " ".join(re.findall(r"[\w']+", text.lower())),
    "flat": lambda text: re.sub(r'[,:"]', "", text).replace("?", "."),
    "choppy": lambda text: re.sub(r"[,:?]", ".", text.replace('"', "")),
    "noisy": _noisy,
}


@dataclass(frozen=True)
class Case:
    scene: str
    # "do" is meant for the game, "try" is a move without its lead phrase, and "talk" is neither.
    # "none" asks the game for something that it cannot do.
    need: str
    kinds: list[str]
    fields: dict[str, str]
    text: str

    def is_met_by(self, command: Utterance) -> bool:
        fields = (
            str(getattr(command.summary if name == "value" else command, name)) == value
            for name, value in self.fields.items()
        )
        return command.kind in self.kinds and all(fields)


def cases(path: Path = SENTENCES) -> Iterator[Case]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            scene, need, kinds, *_ = line.strip("[]").split()
            fields = dict(re.findall(r"(\w+)=([^=]+)(?: |\])", line))
        elif line and not line.startswith("#"):
            yield Case(scene, need, kinds.split("|"), fields, line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=SENTENCES)
    parser.add_argument("--show", action="store_true", help="list the misses")
    parser.add_argument("--spoken", choices=STYLES)
    options = parser.parse_args()
    spoken = bool(options.spoken)
    warm_up()
    tally: Counter[tuple[str, str]] = Counter()
    seconds: dict[bool, list[float]] = {True: [], False: []}
    for case in cases(options.file):
        text = STYLES[options.spoken](case.text) if options.spoken else case.text
        understand(text, SCENES[case.scene], spoken=spoken)  # a word list is built at its first use
        began = time.process_time()
        meanings = understand(text, SCENES[case.scene], spoken=spoken)
        seconds["mission control" in text.lower()].append(time.process_time() - began)
        if case.need == "none":
            meanings = tuple(each for each in meanings[:1] if each.kind is not Kind.UNCLEAR)
        verdict = meanings[0].verdict if meanings else None
        right = bool(meanings) and case.is_met_by(meanings[0])
        wrong = verdict is Verdict.ACT and not right
        outcomes = {
            "all": True,
            "understood": right,
            "at once": right and verdict is Verdict.ACT,
            "wrong": wrong,
            "wrong move": wrong and meanings[0].kind in MOVES,
            "asked": verdict is Verdict.ASK,
            "hinted": verdict is Verdict.HINT,
        }
        tally.update((case.need, name) for name, holds in outcomes.items() if holds)
        if options.show and (meanings if case.need in ("talk", "none") else not right):
            got = [
                (each.verdict.value, each.kind.value, each.word, each.number, each.summary.value)
                for each in meanings[:1]
            ]
            print(case.scene, case.need, *case.kinds, repr(text), *got)

    def shares(need: str, *names: str) -> list[str]:
        return [
            f"{name} {tally[need, name]} ({tally[need, name] / tally[need, 'all']:.0%})" for name in names
        ]

    print(f"{tally['do', 'all']} commands:", *shares("do", "understood", "at once", "wrong"))
    print(f"{tally['try', 'all']} moves without a lead phrase:", *shares("try", "understood"))
    print(f"{tally['talk', 'all']} of table talk:", *shares("talk", "wrong", "asked", "hinted"))
    if tally["none", "all"]:
        print(f"{tally['none', 'all']} requests for what it cannot do:", *shares("none", "wrong", "asked"))
    print(
        "Wrong guesses, passes and yeses:", sum(tally[need, "wrong move"] for need in ("do", "try", "talk"))
    )
    for addressed, times in seconds.items():
        median, longest = statistics.median(times) * 1000, max(times) * 1000
        which = "With" if addressed else "Without"
        print(f"{which} the address: median {median:.1f} ms of CPU, longest {longest:.1f} ms")


if __name__ == "__main__":
    main()
