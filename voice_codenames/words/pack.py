"""A pack of words, and the TOML file that holds one."""

import re
import tomllib
from dataclasses import dataclass
from typing import Any

from voice_codenames.errors import UserError
from voice_codenames.words.pictures import plain_drawings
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


def card_text(text: str) -> str | None:
    """A player's word as it goes on a card, or None if it is too long or has no letter or digit."""
    card = tidy(text)
    return card if len(card) <= LONGEST_ENTRY and any(map(str.isalnum, card)) else None


def from_toml(text: str) -> Pack:
    try:
        fields = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(f"it is not valid TOML: {printable(str(error))}. Correct that line.") from error
    if fields.get("version") != VERSION:
        raise UserError(f"it does not say `version = {VERSION}`. If a newer game wrote it, update this one.")
    if not _is_entry(fields.get("name")):
        raise UserError(f"`name` must be a text of 1 to {LONGEST_ENTRY} characters.")
    if not isinstance(adult := fields.get("adult", False), bool):
        raise UserError("`adult` must be true or false.")
    words = _entries(fields, "words")
    if len(words) > MOST_WORDS:
        raise UserError(f"it has more than {MOST_WORDS:,} words. Split it into several packs.")
    colours = _pair(fields, "colours")
    if colours and not all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours):
        raise UserError('each of the `colours` must be written like "#1f9d55".')
    # The description and the picture only decorate, so no pack is refused for them.
    drawing = plain_drawings().get(str(fields.get("picture")).replace("-", " "))
    return Pack(
        name=tidy(fields["name"]),
        words=words,
        sides=_pair(fields, "sides") or PLAIN_SIDES,
        colours=colours,
        adult=adult,
        description=printable(str(fields.get("description", "")))[:_LONGEST_DESCRIPTION],
        picture=drawing.id if drawing else DEFAULT_PICTURE,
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
        raise UserError(f"`{key}` must be a list of texts, each of 1 to {LONGEST_ENTRY} characters.")
    return tuple(dict.fromkeys(map(tidy, values)))


def _pair(fields: dict[str, Any], key: str) -> tuple[str, str] | None:
    if key not in fields:
        return None
    values = _entries(fields, key)
    if len(values) != 2:
        raise UserError(f"`{key}` must list two different values, one for each team.")
    return values[0], values[1]
