"""How well, and how fast, sentences in people's own words are understood.

    python -m benchmarks.sentences [--show] [--bare] [FILE]

The sentences are not among the examples that the classifier is fitted to. With --bare they lose their
capitals and punctuation, and count as spoken.
"""

import argparse
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from voice_codenames.phrases.commands import Awaiting, Command, Context, Situation, Verdict
from voice_codenames.phrases.understanding import understand, warm_up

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
    "question": replace(_GUESS, question=True, offered=("banjo",)),
    "over": replace(_CLUE, situation=Situation.OVER, awaiting=Awaiting.NOTHING),
}


@dataclass(frozen=True)
class Case:
    scene: str
    need: str  # "do" is meant for the game, "try" is a move without its lead phrase, and "talk" is neither
    kinds: list[str]
    fields: dict[str, str]
    text: str

    def is_met_by(self, command: Command) -> bool:
        fields = (str(getattr(command, name)) == value for name, value in self.fields.items())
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
    parser.add_argument("--bare", action="store_true")
    options = parser.parse_args()
    warm_up()
    tally: Counter[tuple[str, str]] = Counter()
    seconds: dict[bool, list[float]] = {True: [], False: []}
    for case in cases(options.file):
        text = " ".join(re.findall(r"[\w']+", case.text.lower())) if options.bare else case.text
        understand(text, SCENES[case.scene], spoken=options.bare)  # a word list is built at its first use
        began = time.process_time()
        meanings = understand(text, SCENES[case.scene], spoken=options.bare)
        seconds["mission control" in text.lower()].append(time.process_time() - began)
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
        if options.show and (meanings if case.need == "talk" else not right):
            got = [
                (each.verdict.value, each.kind.value, each.word, each.number, each.value)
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
    print(
        "Wrong guesses, passes and yeses:", sum(tally[need, "wrong move"] for need in ("do", "try", "talk"))
    )
    for addressed, times in seconds.items():
        median, longest = statistics.median(times) * 1000, max(times) * 1000
        which = "With" if addressed else "Without"
        print(f"{which} the address: median {median:.1f} ms of CPU, longest {longest:.1f} ms")


if __name__ == "__main__":
    main()
