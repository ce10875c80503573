"""The grammar for a board, built from the phrase table, and the phrases in what it hears."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from voice_codenames.hearing.vosk.recogniser import UNKNOWN, Timed, Transcript
from voice_codenames.phrases.commands import Context, Kind
from voice_codenames.phrases.orders import order_sentences
from voice_codenames.phrases.phrasings import STOP, lead_ins
from voice_codenames.phrases.slots import numbered_cards
from voice_codenames.phrases.text import NUMBERS, split

COMPETITORS = 200  # of the commonest words, so that table talk has somewhere to go
_SHORTEST_PART = 3  # letters, of a compound


class Role(Enum):
    """In order of precedence, for words that could be either."""

    ORDER = auto()
    PASS = auto()
    GUESS_LEAD = auto()
    CLUE_LEAD = auto()
    ADDRESS = auto()
    STOP = auto()
    ANSWER = auto()
    NUMBER = auto()
    CARD = auto()


LEADS = (Role.PASS, Role.GUESS_LEAD, Role.CLUE_LEAD, Role.ADDRESS)


@dataclass(frozen=True)
class Phrase(Timed):
    """A part of a command, or with no role an ordinary word."""

    role: Role | None = None
    sure: bool = False  # both recognisers heard it
    rivals: tuple[str, ...] = ()  # other cards that it may be


class Grammar:
    def __init__(self, context: Context, entry: Callable[[str], str | None]) -> None:
        self._entry = entry
        spoken = {
            role: {wording: text for text in texts if (wording := self._wording(text))}
            for role, texts in _phrases(context).items()
        }
        self.sentences = list(dict.fromkeys(self._sentences(spoken)))
        self._phrases = {
            role: {wording.lower(): text for wording, text in texts.items()} for role, texts in spoken.items()
        }

    def spot(self, heard: Transcript) -> list[Phrase]:
        """A grammar yields fragments as well as sentences, so look for whole phrases."""
        found: list[Phrase] = []
        while heard:
            addressed = bool(found) and found[-1].role is Role.ADDRESS
            phrase, length = self._longest(
                heard, [role for role in Role if addressed or role is not Role.ORDER]
            )
            found += [phrase] if phrase else []
            heard = heard[length:]
        return found

    def _longest(self, heard: Transcript, roles: Sequence[Role]) -> tuple[Phrase | None, int]:
        for length in range(len(heard), 0, -1):
            wording = " ".join(word.text for word in heard[:length])
            for role in roles:
                if text := self._phrases[role].get(wording):
                    return Phrase(text, heard[0].began, heard[length - 1].ended, role), length
        return None, 1

    def _sentences(self, spoken: dict[Role, dict[str, str]]) -> Iterator[str]:
        """Vosk learns from these which word may follow which, and allows any other order at a cost."""
        for role in Role:
            if role is not Role.ORDER:
                yield from spoken[role]
        for lead in spoken[Role.GUESS_LEAD]:
            for card in spoken[Role.CARD]:
                yield from (f"{lead} {card}", f"{card} {lead}")
        for address in spoken[Role.ADDRESS]:
            yield from (f"{address} {order}" for order in spoken[Role.ORDER])
        unknown = next(filter(None, map(self._entry, UNKNOWN)), None)
        if unknown:
            yield unknown
            for lead in spoken[Role.CLUE_LEAD]:
                yield from (f"{lead} {unknown} {number}" for number in spoken[Role.NUMBER])
        yield from filter(None, map(self._entry, _common_words()))

    def _wording(self, text: str) -> str | None:
        """Vosk would drop an unknown word silently, so a phrase with one is left out whole."""
        entries = [self._stand_in(word.text, word.plain) for word in split(text)]
        return " ".join(filter(None, entries)) if all(entries) else None

    def _stand_in(self, word: str, plain: str) -> str | None:
        for spelling in _spellings(word, plain):
            entries = [self._entry(part) for part in spelling]
            if all(entries):
                return " ".join(filter(None, entries))
        return None


def _spellings(word: str, plain: str) -> Iterator[Sequence[str]]:
    """Ways to write a word, for a model that may lack it: "spell book" for "spellbook"."""
    yield from ([word], [plain], word.split("-"))
    if plain.isalpha():
        for cut in range(_SHORTEST_PART, len(plain) - _SHORTEST_PART + 1):
            yield plain[:cut], plain[cut:]


def _phrases(context: Context) -> dict[Role, Sequence[str]]:
    def wordings(kind: Kind) -> tuple[str, ...]:
        return (*lead_ins(kind, context.leads), *lead_ins(kind, context.leads, asking=True))

    return {
        Role.ORDER: [sentence.partition(" {")[0] for sentence in order_sentences(context)],
        Role.PASS: wordings(Kind.PASS),
        Role.GUESS_LEAD: wordings(Kind.GUESS),
        Role.CLUE_LEAD: wordings(Kind.CLUE),
        Role.ADDRESS: [context.leads.address],
        Role.STOP: STOP.acts,
        Role.ANSWER: (*wordings(Kind.YES), *wordings(Kind.NO)),
        Role.NUMBER: list(NUMBERS),
        # Covered cards compete too, or a repeated guess would pick its neighbour.
        Role.CARD: (*context.board, *numbered_cards(context)),
    }


@cache
def _common_words() -> list[str]:
    from wordfreq import top_n_list

    return top_n_list("en", COMPETITORS, wordlist="small")
