"""A rough pronunciation from spelling alone, for names and coinages that no dictionary has."""

import re

_SILENT_E = "(?=[^aeiouwxy]e[sd]?$)"

# At each place in a word the first rule that matches wins.
_RULES = {
    "tion": "SH AH N",
    "sion": "ZH AH N",
    "ture": "CH ER",
    "ous$": "AH S",
    "eigh": "EY",
    "igh": "AY",
    "[ao]ugh": "AO",
    "eau": "OW",
    "t?ch": "CH",
    "sch": "S K",
    "sh": "SH",
    "zh": "ZH",
    "th": "TH",
    "ph": "F",
    "wh": "W",
    "^[kg]n": "N",
    "^wr|rh": "R",
    "^ps": "S",
    "mb$": "M",
    "ck|kh|que$": "K",
    "qu": "K W",
    "gh": "G",
    "n(?=k)": "NG",
    "ng(?!e)": "NG",
    "dg|g(?=[ey])|j": "JH",
    "s?c(?=[eiy])": "S",
    "^x": "Z",
    "x": "K S",
    "(?<=[^aeiou])le$": "AH L",
    "ar(?![aeiouyr])": "AA R",
    "or(?![aeiouyr])": "AO R",
    "[eiuy]r(?![aeiouyr])": "ER",
    "ee|ea|ie|ey$": "IY",
    "oo|ew|ue|ui": "UW",
    "ai|ay|ei|ey|ae": "EY",
    "oa|ow$|oe$": "OW",
    "ou|ow": "AW",
    "oi|oy": "OY",
    "au|aw": "AO",
    f"a{_SILENT_E}": "EY",
    f"[iy]{_SILENT_E}": "AY",
    f"o{_SILENT_E}|o$": "OW",
    f"u{_SILENT_E}|u$": "UW",
    "(?<=.[^aeiou])e(?=s?$)": "",
    "ah?$": "AH",
    "^y|y(?=[aeiou])": "Y",
    "[eiy]$|i(?=[aou])": "IY",
    "a": "AE",
    "e": "EH",
    "[iy]": "IH",
    "o": "AA",
    "u": "AH",
    "(?<=[aeiou])h(?![aeiouy])": "",
    "h": "HH",
    "(?<=[bdglmnrvwy])s$": "Z",
    "c+|q": "K",
    **{f"{letter}+": letter.upper() for letter in "bdfgklmnprstvwz"},
}
_ANY_RULE = re.compile("|".join(f"({pattern})" for pattern in _RULES))
_SOUNDS = tuple(_RULES.values())

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def sound_out(letters: str) -> tuple[str, ...]:
    """ARPAbet phones for a run of the letters a to z."""
    sounds = (_SOUNDS[match.lastindex - 1] for match in _ANY_RULE.finditer(letters) if match.lastindex)
    return tuple(" ".join(sounds).split())


def say_digits(digits: str) -> list[str]:
    """Numbers below a hundred are said whole, and longer ones digit by digit."""
    if len(digits) > 2 or digits.startswith("0"):
        return [_UNITS[int(digit)] for digit in digits]
    number = int(digits)
    if number < len(_UNITS):
        return [_UNITS[number]]
    tens, units = divmod(number, 10)
    return [_TENS[tens - 2], _UNITS[units]] if units else [_TENS[tens - 2]]
