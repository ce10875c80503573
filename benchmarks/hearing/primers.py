"""Records each language's primer.flac, which sets Parakeet's ear to the language before a short window.

    python -m benchmarks.hearing.primers

It is `primer` of language.toml, said by SVOX Pico (Apache-2.0; Debian has libttspico-utils) in a simulated
room. A pause ends it, or the window's first word is taken for its last.
"""

from random import Random

import numpy as np
import soundfile

from benchmarks.hearing.sound import convolved, say, silence, simulated_room
from voice_codenames import language
from voice_codenames.hearing.engine import RATE

PAUSE = 0.4  # seconds
NOISE = 0.1  # of the speech's level


def main() -> None:
    for each in language.available():
        if sentence := each.data("language")["primer"]:
            speech = say(sentence, f"pico2wave:{each.code}-{each.code.upper()}")
            samples = convolved(np.concatenate([speech, silence(PAUSE)]), simulated_room(0.3, 8, Random(0)))
            samples += np.random.default_rng(0).normal(0, NOISE * samples.std(), len(samples))
            soundfile.write(each.folder / "primer.flac", samples / np.abs(samples).max() / 2, RATE)


if __name__ == "__main__":
    main()
