"""Which clues the computer lets itself give. It is stricter with itself than the referee is."""

from collections.abc import Sequence

from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.frequency import zipf
from voice_codenames.words.referee import HouseRules, judge
from voice_codenames.words.sounds import same_sound

_SHORTEST_PIECE = 3  # letters
_CHILDS_ZIPF = 3.5


def is_proper(word: str, avoided: Sequence[str], house: HouseRules) -> bool:
    """Decent, legal beside the avoided words, and not so like one that it would be misheard or challenged."""
    if not word.isalpha() or is_offensive(word) or word in reserved_words(Leads()):
        return False
    if not fit_for_children(word) and all(map(fit_for_children, avoided)):
        return False  # a grown-up clue needs a grown-up board
    pieces = [piece for other in avoided for piece in other.lower().split()]
    return not any(_resembles(word, piece) for piece in pieces) and judge(word, avoided, house).legal


def suits_children(word: str) -> bool:
    return fit_for_children(word) and zipf(word) >= _CHILDS_ZIPF


def _resembles(word: str, other: str) -> bool:
    """The clue "cart" for CARTOON is legal, but looks like a hint at the letters."""
    shorter, longer = sorted((word, other), key=len)
    echoes = len(shorter) >= _SHORTEST_PIECE and (longer.startswith(shorter) or longer.endswith(shorter))
    return echoes or same_sound(word, other)
