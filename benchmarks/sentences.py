"""How well, and how fast, sentences in people's own words are understood.

    python -m benchmarks.sentences [--language CODE] [--show] [--spoken STYLE] [FILE]

The sentences are not among the examples that the classifier is fitted to. With --spoken they are rewritten
as a recogniser might write them: "bare" has no capitals or punctuation, "flat" no commas or question marks,
"choppy" a full stop for each comma, and "noisy" marks at random, digits and sound-alikes.

Each language has its file beside this one. Lines such as `board = otter, banjo` give its scenes their words.
"""

import argparse
import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from voice_codenames import language
from voice_codenames.phrases.context import Awaiting, Context, Leads, Situation
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.numbers import number_homophones, number_names
from voice_codenames.phrases.understanding import understand, warm_up
from voice_codenames.phrases.utterance import Utterance, Verdict

MOVES = ("guess", "pass", "yes")


def held_out() -> Path:
    return Path(__file__).with_name(f"held-out-sentences-{language.current().code}.txt")


def scenes(path: Path) -> dict[str, Context]:
    """The first card is covered later, the second is asked about, and the clue is for two."""
    lines = re.findall(r"^(\w+) = (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    given = {name: tuple(words.split(", ")) for name, words in lines}
    lobby = Context(
        situation=Situation.LOBBY,
        sides=tuple((language.text(f"play.side.{side}").lower(), side) for side in ("red", "blue")),
        players=given["players"],
        packs=given["packs"],
        missions=("harbour", "market"),
    )
    clue = replace(lobby, situation=Situation.PLAYING, awaiting=Awaiting.CLUE, board=given["board"])
    guess = replace(clue, awaiting=Awaiting.GUESS, has_clue=True, clue=(given["clue"][0], 2))
    return {
        "lobby": lobby,
        "clue": clue,
        "guess": guess,
        "later": replace(guess, has_clue=False, covered=frozenset(clue.board[:1])),
        "question": replace(guess, question=True, topic="guess", offered=clue.board[1:2]),
        "over": replace(clue, situation=Situation.OVER, awaiting=Awaiting.NOTHING),
    }


def _miswritten(word: str) -> list[str]:
    """A small number in digits, or as a word that sounds like it."""
    if word not in number_names()[1:5]:
        return []
    number = number_names().index(word)
    return [
        str(number),
        *(name for name, value in number_homophones().items() if value == number and name.isalpha()),
    ]


def _noisy(text: str) -> str:
    rng = random.Random(text)
    written = []
    for word, mark in re.findall(r"([\w'-]+)(\W*)", text):
        marks = [mark.strip(), "", ",", "."]
        weights = [4, 3, 2, 2] if mark.strip() else [0, 17, 2, 1]
        written.append(rng.choice([word, *_miswritten(word)]) + rng.choices(marks, weights)[0])
    return " ".join(written)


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


def cases(path: Path) -> Iterator[Case]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            scene, need, kinds, *_ = line.strip("[]").split()
            fields = dict(re.findall(r"(\w+)=([^=]+)(?: |\])", line))
        elif line and not line.startswith("#") and " = " not in line:
            yield Case(scene, need, kinds.split("|"), fields, line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--language", default="en", choices=[each.code for each in language.available()])
    parser.add_argument("--show", action="store_true", help="list the misses, and the commands that only ask")
    parser.add_argument("--spoken", choices=STYLES)
    options = parser.parse_args()
    with language.using(language.Language(options.language)):
        measure(cases(options.file or held_out()), scenes(held_out()), options.spoken, options.show)


def measure(sentences: Iterable[Case], contexts: dict[str, Context], style: str | None, show: bool) -> None:
    spoken = bool(style)
    warm_up()
    tally: Counter[tuple[str, str]] = Counter()
    seconds: dict[bool, list[float]] = {True: [], False: []}
    for case in sentences:
        text = STYLES[style](case.text) if style else case.text
        understand(text, contexts[case.scene], spoken=spoken)  # a word list is built at its first use
        began = time.process_time()
        meanings = understand(text, contexts[case.scene], spoken=spoken)
        seconds[Leads().address.lower() in text.lower()].append(time.process_time() - began)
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
        if show and (
            meanings
            if case.need in ("talk", "none")
            else not right or (case.need == "do" and verdict is not Verdict.ACT)
        ):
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
