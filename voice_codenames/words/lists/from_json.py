"""JSON, and the lists in source code that people take for JSON."""

import json
import re
from collections import ChainMap
from typing import Any

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words.lists.columns import choose_groups, heads, labelled_entries
from voice_codenames.words.lists.reading import Reading
from voice_codenames.words.lists.tables import table_entries

# A bracket opens JSON, unless it opens a [heading] above more lines, a [time] or a [ ] tick box.
OPENING = re.compile(
    r"\A(?:(?:[ \t]*(?:#|//|/?\*|```).*|.*:|[ \t]*)\n){0,20}[ \t]*(?:[\w .:<>\[\]]{1,80}= *)?"
    r"(?=[\[{])(?!\[[^\[\]\"'{\n]*\]\s*[^\s\[\],;])"
)
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_LOOSE = re.compile(
    rf"({_STRING})|['“](?P<text>(?:[^'”\\\n]|\\.)*+)['”]?|(?P<comment>(?://|#).*|/\*(?s:.*?)(?:\*/|\Z))"
    r"|(?P<bare>[^\s\[\]{},:][^\n\[\]{},:\"/]*)"
)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_NEXT_VALUE = re.compile(r"[\s,]*+(?=[\[{])")
_MOST_KEYS = 200


def json_entries(text: str, start: int, reading: Reading) -> list[str]:
    """The entries of the JSON that begins at `start`. There may be several values, as in JSON Lines."""
    body = _TRAILING_COMMA.sub(lambda found: found[1] or "", _LOOSE.sub(_strict, text[start:]))
    values, at, decoder = [], 0, json.JSONDecoder(strict=False)
    try:
        while following := _NEXT_VALUE.match(body, at):
            value, at = decoder.raw_decode(body, following.end())
            values.append(value)
        around = (*text[:start].splitlines(), *re.findall(r"\w[^\n\"]*", body[at:]))
        reading.note("comments", *around)
        return _entries(values[0] if len(values) == 1 else values, reading)
    except json.JSONDecodeError as error:
        line = error.lineno + text.count("\n", 0, start)
        raise UserError(language.text("words.refused.broken_json", line=line, cause=error.msg)) from error
    except RecursionError as error:
        raise UserError(language.text("words.refused.deep_json")) from error


def _strict(token: re.Match[str]) -> str:
    """A token as strict JSON. Numbers become strings, since 007 is a card."""
    if token["comment"]:
        return "\n" * token["comment"].count("\n")
    if bare := token["bare"]:
        return (
            "null" if bare.strip().lower() in {"null", "none", "true", "false"} else json.dumps(bare.strip())
        )
    return (token[1] or json.dumps(token["text"]).replace("\\\\", "\\")).replace("\\'", "'")


def _entries(value: Any, reading: Reading) -> list[str]:
    if isinstance(value, dict):
        return _object_entries(value, reading)
    if not isinstance(value, list) or not value:
        return [value] if value else []
    if all(isinstance(item, list) and not any(map(_is_nested, item)) for item in value):
        return table_entries([list(map(_cell, item)) for item in value], reading)
    if all(isinstance(item, dict) and _is_record(item) for item in value):
        records = list(map(_flat, value))
        keys = list(dict.fromkeys(key for item in records for key in item))[:_MOST_KEYS]
        return labelled_entries(keys, [[_cell(item.get(key)) for key in keys] for item in records], reading)
    by_language = {_language(item): item for item in value}
    if len(by_language) == len(value) > 1 and all(by_language):
        return _object_entries(by_language, reading)
    return [entry for item in value for entry in _entries(item, reading)]


def _object_entries(fields: dict[str, Any], reading: Reading) -> list[str]:
    groups = {key: item for key, item in fields.items() if _is_group(item)}
    if len(groups) == 1 and not any(key.lower() in reading.columns for key in groups):
        return _entries(next(iter(groups.values())), reading)
    if groups:
        chosen = choose_groups({key: [item] for key, item in groups.items()}, reading)
        return [entry for item in chosen for entry in _entries(item, reading)]
    if named := [_cell(item) for key, item in fields.items() if heads("surely_words", key)]:
        return [entry for text in named for entry in re.split("[,;\n]", text)]
    return [_cell(item) if key.isdigit() else key for key, item in fields.items()]


def _language(group: Any) -> str:
    """The "fr" of {"language": "fr", "words": [...]}."""
    texts = map(_cell, group.values()) if isinstance(group, dict) else ()
    return next((text for text in texts if heads("languages", text)), "")


def _is_group(value: Any) -> bool:
    """A list, or an object with more in it than facts."""
    if isinstance(value, dict):
        return any(
            _is_nested(item) or key.isdigit() or heads("surely_words", key) for key, item in value.items()
        )
    return isinstance(value, list)


def _is_record(fields: dict[str, Any]) -> bool:
    """An object that is one card, rather than a named group of them."""
    lists = any(isinstance(item, list) and not heads("other", key) for key, item in fields.items())
    return not lists or any(isinstance(item, str) and heads("words", key) for key, item in fields.items())


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """{"word": {"en": "otter"}} becomes {"en": "otter"}."""
    inner = [item for item in record.values() if isinstance(item, dict)]
    outer = {key: item for key, item in record.items() if not isinstance(item, dict)}
    return dict(ChainMap(outer, *inner))


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
