"""Frequencies from wordfreq and inflections from LemmInflect, straight from their files.

Through the libraries, the first answer takes over a second on the process that draws the screen.
"""

import gzip
from functools import cache

import msgpack

from voice_codenames.words.datafiles import lines_from, packaged

_COMMONEST_ZIPF = 9
_RAREST_ZIPF = 2
_BANDS_PER_ZIPF = 100


def zipf(word: str) -> float:
    """Frequency on a logarithmic scale: 6 is once in a thousand words, 3 once in a million, 0 too rare."""
    return frequencies().get(word, 0.0)


@cache
def frequencies() -> dict[str, float]:
    """Commonest first. The file is a header, then a list of words for each hundredth of the scale."""
    with gzip.open(packaged("wordfreq", "data/large_en.msgpack.gz")) as file:
        bands = msgpack.Unpacker(file)
        bands.read_array_header()
        bands.skip()
        found: dict[str, float] = {}
        for band in range((_COMMONEST_ZIPF - _RAREST_ZIPF) * _BANDS_PER_ZIPF):
            found.update(dict.fromkeys(bands.unpack(), round(_COMMONEST_ZIPF - band / _BANDS_PER_ZIPF, 2)))
    return found


def listed_lemmas(word: str) -> set[str]:
    """The word's dictionary forms, itself included. A line reads "leaves,noun,leave/leaf"."""
    lines = lines_from(_inflections(), f"{word},")
    return {lemma for line in lines for lemma in line.strip().rpartition(",")[2].split("/")}


@cache
def _inflections() -> bytes:
    return gzip.decompress(packaged("lemminflect", "resources/lemma_lu.csv.gz").read_bytes())
