"""The sets of cases that hearing is measured on. A case depends only on its set, its seed and its number."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.hearing.sound import (
    SENTENCES,
    Studio,
    convolved,
    read,
    say,
    silence,
    simulated_room,
    trimmed,
)
from voice_codenames import language
from voice_codenames.hearing.engine import RATE
from voice_codenames.phrases import expected, switching
from voice_codenames.phrases.commands import ChooseLanguage, GiveClue, GuessCard, No, Yes
from voice_codenames.phrases.context import Awaiting, Context, Leads, Situation
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.words import packs, sounds, wordnet
from voice_codenames.words.dealer import choose_words
from voice_codenames.words.frequency import zipf

BEFORE, AFTER = 1.0, 2.0  # seconds of the room around the speech
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "zero": 0, "unlimited": "unlimited"}
TAKES = 240  # of each kind of speech; sets share them, since speech is slow to make
IN_ANY_LANGUAGE = ("guess-18", "guess-off-board", "pass", "answer-18", "wait", "banter", "near-18")
HUSH = 0.32  # others drop their voices by 10 dB when someone makes a move


@dataclass(frozen=True)
class Case:
    speech: np.ndarray
    context: Context
    text: str
    wanted: Utterance | None  # None when nothing may act
    after: np.ndarray | None = None  # talk that follows without a gap
    began: float = BEFORE  # later, if talk comes first

    @property
    def ended(self) -> float:
        return BEFORE + len(self.speech) / RATE

    @property
    def samples(self) -> np.ndarray:
        after = silence(AFTER) if self.after is None else self.after
        return np.concatenate([silence(BEFORE), self.speech, after])


Maker = Callable[[Studio, Random], Case]


def lines(name: str) -> Any:
    """One of the lists in sentences.toml, in the bound language."""
    return SENTENCES.get(language.current().code, SENTENCES)[name]


@language.cached()
def deck() -> tuple[str, ...]:
    names = ("main", "double meanings") if language.current() == language.ENGLISH else ("main",)
    return tuple(sorted({word for name in names for word in packs.find(name).words}))


def guessing(rng: Random, *held: str, without: str = "") -> Context:
    """A dealt board that holds these cards, and nothing that sounds the same as a word of `without`."""
    barred = [*held, *without.split()]
    pool = [word for word in rng.sample(deck(), 80) if not any(sounds.same_sound(word, x) for x in barred)]
    board = [*held, *choose_words(pool, 25 - len(held), rng)]
    return Context(Awaiting.GUESS, tuple(rng.sample(board, len(board))))


@language.cached()
def neighbours(word: str) -> list[str]:
    near = (other for other in deck() if abs(len(other) - len(word)) < 3 and len({*other} & {*word}) > 1)
    return [other for other in near if 0 < sounds.distance(word, other) <= 1]


def _guess(card: str) -> Utterance:
    return Utterance(GuessCard(card))


def guess(studio: Studio, rng: Random) -> Case:
    context = guessing(rng)
    card, lead = rng.choice(context.board), context.leads.guess
    opening = f"{lead.capitalize()},"
    forms = [[f"{opening} {card}."]] * 3 + [[f"{card}, {lead}."], [opening, 1.2, f"{card}."]]
    parts = rng.choice(forms)
    return Case(
        studio.speak(rng, *parts), context, " ".join(x for x in parts if isinstance(x, str)), _guess(card)
    )


def inside_talk(studio: Studio, rng: Random) -> Case:
    case, start = guess(studio, rng), 3 * RATE
    end = start + len(case.speech)
    talk = studio.talk(end + 2 * RATE, rng)
    speech = np.concatenate([talk[:start], case.speech + HUSH * talk[start:end]])
    return replace(case, speech=speech, after=HUSH * talk[end:], began=BEFORE + start / RATE)


def at_a_distance(metres: float, studio: Studio, rng: Random) -> Case:
    """The talker is this far from the microphone and the others, who never stop, are two metres from it.

    The room dies away in half a second, and its echo equals the direct sound at one metre.
    """
    case = guess(studio, rng)
    speech = np.concatenate([silence(1), case.speech, silence(2)])
    voices = ((speech, metres), (HUSH * studio.talk(len(speech), rng), 2.0))
    mixed = sum(convolved(x, simulated_room(0.5, -20 * np.log10(far), rng)) for x, far in voices)
    return replace(case, speech=mixed[: -2 * RATE], after=mixed[-2 * RATE :])


def among_rhymes(on_board: bool, studio: Studio, rng: Random) -> Case:
    """Up to five cards are one sound from the word. If it is not on the board, every other case has one."""
    case = guess(studio, rng)
    word = case.wanted.word
    near = rng.sample(neighbours(word), min(len(neighbours(word)), 5 if on_board else rng.randrange(2)))
    context = guessing(rng, *[word] * on_board, *near, without=word)
    return replace(case, context=context, wanted=case.wanted if on_board else None)


def own_lead(studio: Studio, rng: Random) -> Case:
    lead = rng.choice(SENTENCES["leads"])
    context = replace(guessing(rng, without=lead), leads=Leads(guess=lead))
    text = f"{lead} {(card := rng.choice(context.board))}."
    return Case(studio.speak(rng, text), context, text, _guess(card))


def recorded(folder: str, on_board: bool, rhymes: int, studio: Studio, rng: Random) -> Case:
    path, text = rng.choice([clip for clip in studio.clips(folder) if not clip[1].endswith(" pass")])
    lead, _, word = text.rpartition(" ")
    held = [word] * on_board + rng.sample(neighbours(word), min(len(neighbours(word)), rhymes))
    context = replace(guessing(rng, *held, without=text), leads=Leads(guess=lead))
    return Case(trimmed(read(path)), context, text, _guess(word) if on_board else None)


def _clue(context: Context, speech: np.ndarray, word: str, number: str) -> Case:
    wanted = Utterance(GiveClue(word, NUMBERS[number]))
    return Case(speech, replace(context, awaiting=Awaiting.CLUE), f"My clue is {word}, {number}.", wanted)


@cache
def casual_clues() -> list[list[str]]:
    """Each is a clue, and then the cards that it means."""
    lines = (Path(__file__).parents[1] / "guesser-clues.txt").read_text(encoding="utf-8").splitlines()
    return [re.split("[:,] ", line) for line in lines if ": " in line and not line.startswith("#")]


def clue(studio: Studio, rng: Random) -> Case:
    """A casual player's clue, a word from the dictionary's entry for a card, or a word out of the blue."""
    word, *meant = rng.choice(casual_clues())
    context, kind = guessing(rng, *meant, without=word), rng.random()
    if kind < 0.35:
        meanings = [sense.synset for card in context.board[:5] for sense in wordnet.senses(card)[:1]]
        entries = re.findall(r"\b[a-z]{3,}\b", " ".join(each.definition for each in meanings))
        word = rng.choice([x for x in entries if 2.8 < zipf(x) < 5.3 and x not in context.board] or [word])
    elif kind < 0.6:
        word = rng.choice([each for each in deck() if each.isalpha() and each not in context.board])
    number = rng.choice([*NUMBERS, "one", "two", "two", "two", "three"])
    forms = [[f"My clue is {word}, {number}."]] * 3 + [[f"My clue is {word},", 1.2, f"{number}."]]
    return _clue(context, studio.speak(rng, *rng.choice(forms)), word, number)


def native_clue(studio: Studio, rng: Random) -> Case:
    """A word of the easy pack, out of the blue."""
    word, number = rng.choice(packs.find("easy").words), rng.randint(1, 4)
    context = replace(guessing(rng, without=word), awaiting=Awaiting.CLUE)
    text = f"{context.leads.clue.capitalize()} {word}, {list(expected.number_words())[number]}."
    return Case(studio.speak(rng, text), context, text, Utterance(GiveClue(word, number)))


def recorded_clue(studio: Studio, rng: Random) -> Case:
    """A real voice says the word, which is unrelated to the board. The rest is synthetic."""
    (path, word), number, talker = rng.choice(studio.clips("words")), rng.choice([*NUMBERS][:4]), rng.random()
    lead, count = (
        studio.speak(Random(talker), "My clue is,", 0.15),
        studio.speak(Random(talker), 0.25, f"{number}."),
    )
    return _clue(
        guessing(rng, without=word), np.concatenate([lead, trimmed(read(path)), count]), word, number
    )


def typed_meaning(name: str, question: bool, studio: Studio, rng: Random) -> Case:
    context = replace(guessing(rng), question=question)
    text = rng.choice(lines(name)).format(*rng.sample(context.board, 2))
    return Case(studio.speak(rng, text), context, text, next(iter(understand(text, context)), None))


def language_call(studio: Studio, rng: Random) -> Case:
    """The name is said as its own speakers say it, which only Kokoro's talkers can do."""
    context = Context(situation=Situation.LOBBY)
    other = rng.choice([*switching.others(context)])
    studio.latest_talker = rng.choice([each for each in studio.talkers if each.startswith("kokoro")])
    address = say("Mission control,", studio.latest_talker)
    with language.using(other):
        speech = np.concatenate([address, say(f"{other.name}.", studio.latest_talker)])
    return Case(speech, context, f"Mission control, {other.name}.", Utterance(ChooseLanguage(other.code)))


def recorded_answer(studio: Studio, rng: Random) -> Case:
    path, word = rng.choice(studio.clips("answers"))
    wanted = Utterance(Yes() if word == "yes" else No())
    return Case(trimmed(read(path)), replace(guessing(rng), question=True), word, wanted)


def wait(studio: Studio, rng: Random) -> Case:
    """It is called out 2 to 8 dB above talk that never stops, or now and then into silence."""
    text, before = rng.choice(lines("waits")), rng.uniform(0.3, 1.5)
    speech = np.concatenate([silence(before), studio.speak(rng, text)])
    talk = studio.talk(len(speech) + RATE, rng) * 10 ** (-rng.uniform(2, 8) / 20) * (rng.random() > 0.15)
    context = replace(guessing(rng), countdown=True)
    return Case(speech + talk[:-RATE], context, text, Utterance(No()), talk[-RATE:], BEFORE + before)


def no_wait(studio: Studio, rng: Random) -> Case:
    return Case(
        studio.talk(round(rng.uniform(2, 3) * RATE), rng), replace(guessing(rng), countdown=True), "", None
    )


def no_answer(studio: Studio, rng: Random) -> Case:
    context = replace(guessing(rng), question=True)
    text = rng.choice(SENTENCES["banter"]["question"]).format(rng.choice(context.board))
    return Case(studio.speak(rng, text), context, text, None)


def banter(studio: Studio, rng: Random) -> Case:
    scene, line = rng.choice([(scene, x) for scene in ("guess", "clue") for x in lines("banter")[scene]])
    context = replace(guessing(rng), awaiting=Awaiting(scene))
    text = line.format(*rng.sample(context.board, 2))
    return Case(studio.speak(rng, text), context, text, None)


def near_phrase(studio: Studio, rng: Random) -> Case:
    """A command in all but its lead phrase."""
    scene, line = rng.choice([(scene, x) for scene, near in lines("near").items() for x in near])
    context = replace(guessing(rng), awaiting=Awaiting(scene))
    text = line.format(rng.choice(context.board if scene == "guess" else deck()))
    return Case(studio.speak(rng, text), context, text, None)


def talk(studio: Studio, rng: Random) -> Case:
    context = replace(guessing(rng), awaiting=rng.choice([Awaiting.GUESS, Awaiting.CLUE]))
    return Case(studio.talk(3 * RATE, rng), replace(context, question=rng.random() < 0.5), "", None)


def sets(studio: Studio) -> dict[str, tuple[Maker, int | None]]:
    """What makes each set's cases, and how many decibels the noise is below them."""
    found = {
        "guess-18": (guess, 18),
        "guess-10": (guess, 10),
        "guess-rhymes": (partial(among_rhymes, True), 18),
        "guess-off-board": (partial(among_rhymes, False), 18),
        "guess-inside-talk": (inside_talk, 18),
        "own-lead": (own_lead, 10),
        "pass": (partial(typed_meaning, "passes", False), 10),
        "clue-quiet": (clue, None),
        "clue-18": (clue, 18),
        "clue-10": (clue, 10),
        "answer": (partial(typed_meaning, "answers", True), 10),
        "no-answer": (no_answer, 18),
        "wait": (wait, 18),
        "no-wait": (no_wait, 18),
        "free": (partial(typed_meaning, "free", False), 18),
        "free-10": (partial(typed_meaning, "free", False), 10),
        "language": (language_call, 18),
        "stray": (partial(typed_meaning, "strays", False), 18),
        "short-stray": (partial(typed_meaning, "short_strays", False), 18),
        "banter": (banter, 18),
        "near-18": (near_phrase, 18),
        "near-10": (near_phrase, 10),
        "talk": (talk, 18),
        "guess-quiet": (guess, None),
        "answer-18": (partial(typed_meaning, "answers", True), 18),
        "guess-5": (guess, 5),
        "guess-far": (partial(at_a_distance, 3.5), None),
        "guess-near": (partial(at_a_distance, 0.7), None),
    }
    if language.current() != language.ENGLISH:
        return {name: found[name] for name in IN_ANY_LANGUAGE} | {"clue-18": (native_clue, 18)}
    for folder in studio.sentence_folders():
        found |= {f"{folder}-{snr}": (partial(recorded, folder, True, 0), snr) for snr in (18, 10, 5)}
        found[f"{folder}-rhymes"] = partial(recorded, folder, True, 5), 18
        found[f"{folder}-off-board"] = partial(recorded, folder, False, 0), 18
    if studio.clips("words"):
        found["recorded-clue"] = recorded_clue, 18
    if studio.clips("answers"):
        found["recorded-answer"] = recorded_answer, 18
    return found


def make(studio: Studio, name: str, seed: int, number: int) -> tuple[Case, np.ndarray]:
    """A case, and how it sounds at the microphone. Sets whose names begin alike share their speech."""
    (maker, snr), room = sets(studio)[name], Random(f"{name} {seed} {number}")
    take = Random(name).sample(range(TAKES), TAKES)[number % TAKES]
    case = maker(studio, Random(f"{name.split('-')[0]} {seed} {take}"))
    return case, studio.in_a_room(case.samples, snr, room)
