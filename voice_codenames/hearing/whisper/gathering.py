"""Reads one model's evidence for a guess from a clip: the card before the lead phrase, or after it.

The weights were fitted to 800 guesses in noise, a quarter of them of words that were not on the board.
"""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise

from wordfreq import zipf_frequency

from voice_codenames.hearing.whisper.clip import Clip
from voice_codenames.hearing.whisper.evidence import FAINTEST, FLOOR, LIKELY, TWO_OPINIONS, Evidence
from voice_codenames.hearing.whisper.model import Tokens
from voice_codenames.hearing.whisper.ranking import FILLERS, Choice, rank
from voice_codenames.hearing.whisper.spotting import Lead, weigh
from voice_codenames.phrases.commands import Context
from voice_codenames.phrases.plays import Footing, footing
from voice_codenames.phrases.slots import numbered_cards
from voice_codenames.phrases.text import Word, split
from voice_codenames.words.sounds import distance, same_sound

PASS = "pass"
LONGEST_BEFORE = 4  # words, of "Sun, ice cream, final answer"
USUAL_ZIPF = 4.5
PER_ZIPF = 1.3
ZIPFS = (3.0, 5.5)
RESTART = 3.0  # how much better a word scores when the decoder is repeating it
STRANGER = -5.5  # the score of a word that is not on the board, when Whisper is sure of its own wording
PER_MURKINESS = 0.85
MOST_MURKINESS = 6.0
NAME_TOKENS = 3


def gather(clip: Clip, lead: Lead, context: Context) -> Evidence:
    """The card after the lead phrase beats the card before it, unless it is the decoder starting again."""
    tail, first = clip.tail(lead.through), _card_first(clip, lead, context)
    if first and not split(tail):
        return first
    best, *_ = choices = rank(clip, lead.through, [*card_names(context), PASS])
    again = first and best.name == first.names[0]
    if first and best.score < (first.best + RESTART if again else min(first.best, LIKELY)):
        return first
    after = _unless_repeated(lead.unless_again(_after(clip, best, tail)), best.name)
    if tail.startswith("?"):
        after += "?"
    before = _with_sides(clip.model.text(lead.before), context)
    if first and first.best > LIKELY and len(split(before)) <= len(first.names[0].split()):
        before += ","  # a card that the speaker then thought better of is a clause of its own
    stranger, written = stranger_score(clip, lead.through), _written(tail, choices, context)
    return Evidence(by_card(choices, context), stranger, written, lead.doubt, before, after)


def stranger_score(clip: Clip, start: Tokens) -> float:
    """In noise every wording scores badly, Whisper's own included, and less is asked of a card."""
    return STRANGER - PER_MURKINESS * clip.murkiness(start, NAME_TOKENS, MOST_MURKINESS)


def _written(text: str, choices: list[Choice], context: Context) -> str:
    """The card that the text begins with, in any spelling or as a plural; or else its first word."""
    words = _from_the_card(text)
    for name in (choice.name for choice in choices if words):
        start = " ".join(word.plain for word in words[: _length(name, words)])
        if same_sound(start, name) or same_sound(start.removesuffix("s"), name):
            return numbered_cards(context).get(name, name)
    return words[0].plain if words else ""


def card_names(context: Context) -> list[str]:
    """Covered cards too, or a repeated guess would pick its neighbour."""
    return [*context.board, *numbered_cards(context)]


def by_card(choices: list[Choice], context: Context) -> dict[str, float]:
    """A card's number and its own name are not rivals."""
    numbered = numbered_cards(context)
    return {numbered.get(c.name, c.name): max(c.score, FLOOR) + _handicap(c.name) for c in reversed(choices)}


def _handicap(name: str) -> float:
    """Whisper favours common words, but every card is as likely as any other."""
    return PER_ZIPF * (USUAL_ZIPF - min(max(zipf_frequency(name, "en"), ZIPFS[0]), ZIPFS[1]))


def _with_sides(text: str, context: Context) -> str:
    """Whisper writes "son" for Sun and "read" for Red."""

    def side(word: re.Match[str]) -> str:
        return next((name for name, _ in context.sides if same_sound(name, word[0])), word[0])

    return re.sub("[A-Za-z]+", side, text)


def _after(clip: Clip, choice: Choice, tail: str) -> str:
    """The words that follow the card, or that follow whatever the transcript has in its place."""
    if clip.has_step(choice.through):
        return clip.tail(choice.through)
    words = _from_the_card(tail)
    rest = words[_length(choice.name, words) - 1 :]
    return "".join(f"{word.after} {following.text}" for word, following in pairwise(rest))


def _from_the_card(text: str) -> list[Word]:
    return list(dropwhile(lambda word: word.plain in FILLERS, split(text)))


def _length(name: str, words: list[Word]) -> int:
    """How many words the transcript spends on the name: two, in "meal box" for mailbox."""
    usual = len(name.split())
    return min((usual, usual + 1), key=lambda count: distance(name, " ".join(w.plain for w in words[:count])))


def _unless_repeated(after: str, card: str) -> str:
    return "" if {word.plain for word in split(after)} == {card} and "?" not in after else after


def _card_first(clip: Clip, lead: Lead, context: Context) -> Evidence | None:
    model = clip.model
    before = split(model.text(lead.before))
    if not before or not context.board or (len(before) > 1 and footing(before, context) is Footing.CONTINUES):
        return None
    starts = [lead.before[:at] for at, token in enumerate(lead.before) if model.text([token]).startswith(" ")]
    clauses = [start for start in starts if footing(split(model.text(start)), context) is Footing.OPENS]
    start = max(clauses, key=len, default=())
    if len(before) - len(split(model.text(start))) > LONGEST_BEFORE:
        start = starts[-1]
    choices = rank(clip, start, card_names(context))
    if choices[0].score < FAINTEST:
        return None
    comma = lead.before[-1:] if lead.before[-1] in model.marks else ()
    doubt = weigh(clip, lead.kind, lead.phrase, choices[0].through + comma, lead.tokens).doubt
    if doubt > TWO_OPINIONS.doubt:
        return None
    evidence = Evidence(
        by_card(choices, context),
        stranger_score(clip, start),
        _written(model.text(clip.read(start, NAME_TOKENS)), choices, context),
        doubt,
        _with_sides(model.text(start), context),
        clip.tail(lead.through),
        card_first=True,
    )
    if "?" in evidence.after and evidence.best > LIKELY and evidence.written != evidence.names[0]:
        # The question mark may belong to the misheard word: "Which final answer?" for wedge.
        return replace(evidence, after=clip.tail(choices[0].through + comma + lead.tokens))
    return evidence
