"""A spelled clue. B, D, P and T are easily mixed up across a room, so the dictionary has a say."""

from difflib import get_close_matches
from functools import cache
from string import ascii_lowercase

from wordfreq import top_n_list, zipf_frequency

from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.whisper.clip import Clip
from voice_codenames.hearing.whisper.model import Tokens
from voice_codenames.hearing.whisper.spotting import Lead
from voice_codenames.hearing.whisper.utterance import Utterance
from voice_codenames.phrases.spelling import LETTERS
from voice_codenames.phrases.text import split
from voice_codenames.words import wordnet
from voice_codenames.words.decency import is_offensive
from voice_codenames.words.sounds import distance

VERB = "spell"
NATO = [name for name in LETTERS if len(name) > 3 and name not in ("aitch", "haitch", "queue")]
TOKENS_PER_SECOND = 5
DICTIONARY_WORDS = 50_000
NEIGHBOURS = 150

# Costs, on the scale of scores.
PER_ZIPF = 0.7
UNKNOWN_WORD = 4.0
MISSED_LETTER = 5.0
INVENTED_LETTER = 4.0
QUICK_VETO = 3.0  # the most that the quick model can add, as it often stops early
NEAR_LETTER = 2.0
PER_PHONE = 2.5

Letter = dict[str, float]  # the cost of taking what was heard for each letter of the alphabet


def hear_spelling(utterance: Utterance, lead: Lead) -> str | None:
    opinions = [(utterance.quick, lead), *filter(None, [utterance.second_opinion(lead)])]
    heard = [letters for clip, its_lead in opinions if (letters := _letters(clip, its_lead))]
    written = ["".join(min(letter, key=letter.__getitem__) for letter in letters) for letters in heard]
    words = {*written, *(word for letters in set(written) for word in _neighbours(letters))}
    decent = sorted(word for word in words if not is_offensive(word))
    return min(decent, key=lambda word: _cost(word, heard), default=None)


def _letters(clip: Clip, lead: Lead) -> list[Letter]:
    start = lead.through + clip.model.tokens(f", {VERB}")
    words = [word.plain for word in split(clip.tail(start).replace("X-ray", "xray"))]
    if sum(word in NATO for word in words) >= min(2, len(words) / 2) > 0:
        return [_code_word(word) for word in words]
    return _letter_names(clip, start)


def _code_word(word: str) -> Letter:
    if word in LETTERS:
        return {letter: 0.0 if letter == LETTERS[word] else MISSED_LETTER for letter in ascii_lowercase}
    costs = {LETTERS[name]: PER_PHONE * distance(name, word) for name in NATO}
    return {letter: min(cost - min(costs.values()), MISSED_LETTER) for letter, cost in costs.items()}


def _letter_names(clip: Clip, start: Tokens) -> list[Letter]:
    """Left to itself Whisper makes words of the letters, so it is allowed nothing else."""
    model = clip.model
    tokens = {letter: model.tokens(f" {letter.upper()}")[0] for letter in ascii_lowercase}
    double = model.tokens(" double")[0]
    clip = clip.restricted([*tokens.values(), double, *model.tokens(",.")])
    reading = clip.read(start, round(len(clip.samples) / RATE * TOKENS_PER_SECOND))
    letters: list[Letter] = []
    for at, token in enumerate(reading):
        if token in tokens.values():
            step, heard = clip.step(start + reading[:at]), model.text([token]).strip().lower()
            costs = {c: min(float(step[token] - step[tokens[c]]), _confusion(c, heard)) for c in tokens}
            letters += [costs] * (2 if reading[at - 1 : at] == (double,) else 1)
    return letters


@cache
def _confusion(letter: str, heard: str) -> float:
    return NEAR_LETTER + PER_PHONE * distance(f"{letter}.", f"{heard}.")


@cache
def _dictionary() -> list[str]:
    return [word for word in top_n_list("en", DICTIONARY_WORDS) if word.isascii() and word.isalpha()]


def _neighbours(letters: str) -> list[str]:
    alike = [word for word in _dictionary() if -2 <= len(word) - len(letters) <= 1]
    return get_close_matches(letters, alike, NEIGHBOURS, 0.5)


def _cost(word: str, heard: list[list[Letter]]) -> float:
    """Both models count, and the one that fits better counts twice."""
    edits = [_edits(word, letters) for letters in heard]
    frequency = zipf_frequency(word, "en")
    rarity = PER_ZIPF * max(4.5 - frequency, 0) + UNKNOWN_WORD * (not wordnet.knows(word))
    agreed = len(heard) > 1 and not any(edits) and frequency > 0  # a name, perhaps
    return (min(edits) + min(edits[0], edits[-1] + QUICK_VETO) + edits[-1]) / 3 + rarity / (
        3 if agreed else 1
    )


def _edits(word: str, letters: list[Letter]) -> float:
    row = [INVENTED_LETTER * count for count in range(len(letters) + 1)]
    for wanted in word:
        above, row = row, [row[0] + MISSED_LETTER]
        for at, letter in enumerate(letters):
            row.append(
                min(above[at] + letter[wanted], above[at + 1] + MISSED_LETTER, row[at] + INVENTED_LETTER)
            )
    return row[-1]
