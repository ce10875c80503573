"""Words spelled out by letter names or in the NATO alphabet."""

from collections.abc import Sequence

from voice_codenames.phrases.text import Word

_NAMES = """
    a ay alpha alfa, b bee be bravo, c see sea cee charlie, d dee delta, e ee echo, f ef eff foxtrot,
    g gee golf, h aitch haitch hotel, i eye india, j jay juliet juliett, k kay kilo, l el ell lima,
    m em mike, n en november, o oh oscar, p pee pea papa, q cue queue quebec, r ar are romeo,
    s es ess sierra, t tee tea tango, u you uniform, v vee victor, w whiskey whisky, x ex xray,
    y why yankee, z zed zee zulu
"""
LETTERS = {name: names.split()[0] for names in _NAMES.split(",") for name in names.split()}


def spell(words: Sequence[Word]) -> str:
    """A run that is no letter's name counts as written: recognisers often join the letters up."""
    parts = [part for word in words for part in word.text.replace("x-ray", "x").replace(".", "-").split("-")]
    spelled, times = "", 1
    for part in parts:
        if part == "double":
            times = 2
        elif times == 2 and part == "you":
            spelled, times = spelled + "w", 1
        else:
            spelled, times = spelled + LETTERS.get(part, part) * times, 1
    return spelled
