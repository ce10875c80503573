"""What a card means, in phrases short enough to show and say."""

import re

from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.referee import lexicon
from voice_codenames.words.text import plain

MOST_SENSES = 6


def senses(word: str, for_children: bool = False) -> tuple[str, ...]:
    """The word's common senses, commonest first. Empty for a word that no dictionary has."""
    found = (
        re.split("[;(:]", each.synset.definition)[0].strip() for each in lexicon.main_senses(plain(word))
    )
    decent = (
        each
        for each in found
        if each and (fit_for_children(each) if for_children else not is_offensive(each))
    )
    return tuple(dict.fromkeys(decent))[:MOST_SENSES]
