"""The forms in which a word is stored and compared."""

import re
import unicodedata

from voice_codenames import language

_STRAIGHT = str.maketrans({"’": "'", "‘": "'", "‐": "-", "‑": "-"})
# Letters that Unicode does not decompose into a plain letter and an accent.
_UNACCENTED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "th", "þ": "th", "ł": "l", "ı": "i"}
)
_INVISIBLE = {"Cc", "Cf", "Cs", "Co"}


def printable(text: str) -> str:
    """One line that is safe on a terminal: single spaces and no control characters."""
    spaced = " ".join(text.split())
    if spaced.isprintable():
        return spaced
    return " ".join("".join(c for c in spaced if unicodedata.category(c) not in _INVISIBLE).split())


def tidy(text: str) -> str:
    """A word as it stands on a card."""
    return unicodedata.normalize("NFC", printable(text).lower().translate(_STRAIGHT))


def unaccented(text: str, keep: str = "") -> str:
    """Without case, or accents on Latin letters but those to `keep`. In other scripts a mark is spelling."""
    if text.isascii():
        return text.lower()
    kept = ""
    for letter in tidy(text):
        bare = unicodedata.normalize("NFKD", letter).casefold().translate(_UNACCENTED)
        for char in letter if letter in keep else bare:
            if not is_mark(char) or (kept and in_word(kept[-1]) and not kept[-1].isascii()):
                kept += char
    return unicodedata.normalize("NFC", kept)


def folded(text: str) -> str:
    """Without case, and with only the accents that the language has. ß is ss, and œ is oe."""
    return text.lower() if text.isascii() else unaccented(text, accented_letters())


def loose(text: str) -> str:
    """Also without the accents that people leave off as they type. Año is still not ano."""
    return unaccented(text, language.data("grammar")["letters"]["never_plain"])


def accented_letters() -> str:
    return str(language.data("grammar")["letters"]["accented"])


def plain(text: str) -> str:
    """Only folded words, in any script, and single spaces: in English, "Café-Noir" is "cafe noir"."""
    bare = folded(printable(text)).replace("'", "")
    if "&" in bare:
        bare = bare.replace("&", f" {language.data('grammar')['words']['and']} ")
    return " ".join("".join(char if in_word(char) else " " for char in bare).split())


def plain_words(text: str) -> list[str]:
    """As `plain`, but an elided word stands apart: "château d'eau" has three."""
    elided = "|".join(word_list("elided"))
    return plain(re.sub(rf"\b({elided})'", r"\1 ", folded(text)) if elided else text).split()


def sayable(text: str) -> str:
    """The part of a name that is in Latin letters: a to z, digits and single spaces."""
    return " ".join(re.findall("[a-z0-9]+", unaccented(plain(text))))


def letters(text: str) -> str:
    """What is left of the folded text when spacing and punctuation are taken away."""
    return "".join(filter(in_word, folded(text)))


def word_list(name: str) -> list[str]:
    """One of the lists under [words] in the language's grammar.toml."""
    return str(language.data("grammar")["words"][name]).split()


def is_mark(char: str) -> bool:
    """An accent or a vowel sign, which Python counts neither as a letter nor in a pattern's \\w."""
    return unicodedata.category(char).startswith("M")


def in_word(char: str) -> bool:
    return char.isalnum() or is_mark(char)
