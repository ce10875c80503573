"""Which clues the computer lets itself give. It is stricter with itself than the referee is."""

from collections.abc import Sequence

from voice_codenames.phrases.commands import Leads
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.words.decency import is_offensive
from voice_codenames.words.referee import HouseRules, judge
from voice_codenames.words.sounds import same_sound

_SHARED_OPENING = 4  # letters


def is_proper(word: str, avoided: Sequence[str], house: HouseRules) -> bool:
    """Legal beside the avoided words, and not so like one that it would be misheard or challenged."""
    if is_offensive(word) or word in reserved_words(Leads()):
        return False
    pieces = [piece for other in avoided for piece in other.lower().split()]
    return not any(_resembles(word, piece) for piece in pieces) and judge(word, avoided, house).legal


def _resembles(word: str, other: str) -> bool:
    """The networks see letters too, and would offer "cart" for CARTOON."""
    shorter, longer = sorted((word, other), key=len)
    if len(shorter) >= _SHARED_OPENING - 1 and (
        longer.startswith(shorter[:_SHARED_OPENING]) or shorter in longer
    ):
        return True
    return same_sound(word, other)
