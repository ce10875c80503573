"""A pack of words, and the TOML file that holds one."""

import re
import tomllib
from dataclasses import dataclass
from itertools import filterfalse
from typing import Any

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words.pictures import is_plain
from voice_codenames.words.text import printable, tidy

VERSION = 1
PLAIN_SIDES = ("red", "blue")
LONGEST_ENTRY = 40  # characters
MOST_WORDS = 100_000
DEFAULT_PICTURE = "present"
_LONGEST_DESCRIPTION = 80  # characters


@dataclass(frozen=True)
class Pack:
    name: str
    words: tuple[str, ...]
    sides: tuple[str, str] = PLAIN_SIDES  # what the red and the blue team are called
    colours: tuple[str, str] | None = None  # "#rrggbb"; None keeps the theme's own
    adult: bool = False  # dealt only after the room has confirmed it
    description: str = ""  # one line, for the page of packs
    picture: str = DEFAULT_PICTURE  # the id of a plain drawing
    left_out: tuple[str, ...] = ()  # entries of its file that cannot be cards, such as a lone emoji
    shipped: bool = False


def card_text(text: str) -> str | None:
    """A player's word as it goes on a card, or None if it is too long or has no letter or digit."""
    card = tidy(text)
    return card if len(card) <= LONGEST_ENTRY and any(map(str.isalnum, card)) else None


def from_toml(text: str) -> Pack:
    try:
        fields = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(language.text("words.refused.broken_toml", cause=printable(str(error)))) from error
    if fields.get("version") != VERSION:
        raise UserError(language.text("words.refused.version", version=VERSION))
    if not _is_entry(fields.get("name")):
        raise UserError(language.text("words.refused.name", most=LONGEST_ENTRY))
    if not isinstance(adult := fields.get("adult", False), bool):
        raise UserError(language.text("words.refused.adult"))
    words = _entries(fields, "words")
    if len(words) > MOST_WORDS:
        raise UserError(language.text("words.refused.too_many", most=MOST_WORDS))
    if not any(map(card_text, words)):
        raise UserError(language.text("words.refused.no_words"))
    colours = _pair(fields, "colours")
    if colours and not all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours):
        raise UserError(language.text("words.refused.colours"))
    # The description and the picture only decorate, so no pack is refused for them.
    drawing = str(fields.get("picture")).replace(" ", "-")
    return Pack(
        name=tidy(fields["name"]),
        words=tuple(filter(card_text, words)),
        sides=_pair(fields, "sides") or PLAIN_SIDES,
        colours=colours,
        adult=adult,
        description=printable(str(fields.get("description", "")))[:_LONGEST_DESCRIPTION],
        picture=drawing if is_plain(drawing) else DEFAULT_PICTURE,
        left_out=tuple(filterfalse(card_text, words)),
    )


def to_toml(pack: Pack) -> str:
    import tomlkit

    fields: dict[str, object] = {"version": VERSION, "name": pack.name, "adult": pack.adult}
    if pack.sides != PLAIN_SIDES:
        fields["sides"] = list(pack.sides)
    if pack.colours:
        fields["colours"] = list(pack.colours)
    if pack.description:
        fields["description"] = pack.description
    if pack.picture != DEFAULT_PICTURE:
        fields["picture"] = pack.picture
    # Quoted one at a time, because tomlkit's arrays take quadratic time to build.
    words = "".join(f"    {tomlkit.string(word).as_string()},\n" for word in pack.words)
    return f"{tomlkit.dumps(fields)}words = [\n{words}]\n"


def _is_entry(value: object) -> bool:
    return isinstance(value, str) and 0 < len(tidy(value)) <= LONGEST_ENTRY


def _entries(fields: dict[str, Any], key: str) -> tuple[str, ...]:
    values = fields.get(key)
    if not (isinstance(values, list) and values and all(map(_is_entry, values))):
        raise UserError(language.text("words.refused.texts", key=key, most=LONGEST_ENTRY))
    return tuple(dict.fromkeys(map(tidy, values)))


def _pair(fields: dict[str, Any], key: str) -> tuple[str, str] | None:
    if key not in fields:
        return None
    values = _entries(fields, key)
    if len(values) != 2:
        raise UserError(language.text("words.refused.pair", key=key))
    return values[0], values[1]
