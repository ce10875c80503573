"""JSON and JSON Lines, with the comments, trailing commas and single quotes of JSON5."""

import re
from typing import Any

import pyjson5

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words.lists.reading import Reading, heads
from voice_codenames.words.lists.tables import choose_groups, column_entries, table_entries

# Below a few lines of talk, a bracket opens JSON, unless it opens a [heading], a [time] or a [ ] tick box.
OPENING = re.compile(
    r"\A(?:(?:[ \t]*(?:#|//|/?\*|```).*|.*:|[ \t]*)\n){0,20}[ \t]*(?:[\w .:<>\[\]]{1,80}= *)?"
    r"(?=[\[{])(?!\[[^\[\]\"'{\n]*\]\s*[^\s\[\],;])"
)
_MOST_KEYS = 200


def json_entries(text: str, start: int, reading: Reading) -> list[str]:
    end = max(map(text.rfind, "]}")) + 1 or len(text)
    reading.note("comments", *text[:start].splitlines(), *re.findall(r"\w.*", text[end:]))
    # In brackets, and with commas between its lines, JSON Lines is one list.
    body = "[" + re.sub(r"(?<=[\]}])(?=[ \t]*+\n++[\[{])", ",", text[start:end]) + "]"
    try:
        values = pyjson5.decode(body)
    except pyjson5.Json5NestingTooDeep as error:
        raise UserError(language.text("words.refused.deep_json")) from error
    except pyjson5.Json5DecoderException as error:
        near = re.search(r"near (\d+)", str(error.message))
        line = text.count("\n", 0, start) + body.count("\n", 0, int(near[1]) if near else 0) + 1
        raise UserError(language.text("words.refused.broken_json", line=line)) from error
    return _entries(values[0] if len(values) == 1 else values, reading)


def _entries(value: Any, reading: Reading) -> list[str]:
    match value:
        case dict() if groups := {key: [item] for key, item in value.items() if _is_group(item)}:
            items = choose_groups(groups, reading)
        case dict() if named := [_cell(item) for key, item in value.items() if _holds_words(key)]:
            return [entry for text in named for entry in re.split("[,;\n]", text)]
        case dict():
            return [_cell(item) if key.isdigit() else key for key, item in value.items()]
        case [_, *_] if all(isinstance(row, list) and not any(map(_is_group, row)) for row in value):
            return table_entries([list(map(_cell, row)) for row in value if row], reading)
        case [_, *_] if all(isinstance(item, dict) and _is_record(item) for item in value):
            keys = list(dict.fromkeys(key for item in value for key in item))[:_MOST_KEYS]
            return column_entries(keys, [[_cell(item.get(key)) for key in keys] for item in value], reading)
        case list():
            by_language = {_language(item): [item] for item in value}
            items = choose_groups(by_language, reading) if len(by_language) == len(value) > 1 else value
        case _:
            return [_cell(value)]
    return [entry for item in items for entry in _entries(item, reading)]


def _language(group: Any) -> str:
    """The "fr" of {"language": "fr", "words": [...]}."""
    texts = map(_cell, group.values()) if isinstance(group, dict) else ()
    return next((text for text in texts if heads("languages", text)), "")


def _holds_words(key: str) -> bool:
    return heads("surely_words", key) or (heads("languages", key) and heads("english", key))


def _is_group(value: Any) -> bool:
    """A list, or an object with more in it than facts."""
    if isinstance(value, dict):
        return any(
            type(item) in (list, dict) or key.isdigit() or _holds_words(key) for key, item in value.items()
        )
    return isinstance(value, list)


def _is_record(value: dict[str, Any]) -> bool:
    """An object that is one card, rather than a named group of them."""
    lists = any(_is_group(item) and not heads("other", key) for key, item in value.items())
    return not lists or any(isinstance(item, str) and heads("words", key) for key, item in value.items())


def _cell(value: Any) -> str:
    return str(value).strip() if type(value) in (str, int, float) else ""
