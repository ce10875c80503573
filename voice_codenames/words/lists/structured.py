"""JSON, and the lists in source code that people take for JSON."""

import json
import re
from typing import Any

from voice_codenames.errors import UserError
from voice_codenames.words.lists.table import heading_rank, is_other_heading, labelled_entries, table_entries

_OPENING = re.compile(r"^[ \t]*(?:[\w .:<>\[\]]{1,80}=\s{0,9}|export default )?(?=[\[{])", re.MULTILINE)
_PREAMBLE = re.compile(r"\s*(?:#|//|/?\*|```|import |from |$)")
_SECTION = re.compile(r"\[[\w &-]*\].*\n\s*[^\s\[\],]")  # "[Animals]" or "[1]" above more lines
_TOKEN = re.compile(
    r"""(?P<double>"(?:[^"\\\n]|\\.)*+"?)|'(?P<single>(?:[^'\\\n]|\\.)*+)'?"""
    r"|(?P<comment>(?://|\#).*|/\*(?s:.*?)(?:\*/|\Z))|(?P<bare>[^\s\[\]{},:\"'][^\n\[\]{},:\"]*)"
)
_TRAILING_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*+[\]}])')
_DEEPEST = 20


def parse(text: str) -> Any | None:
    """The value that the text holds, or None if it is not this kind of text."""
    opening = _OPENING.search(text)
    if not opening or not all(map(_PREAMBLE.match, text[: opening.start()].split("\n"))):
        return None
    body = text[opening.end() :].partition("\n```")[0]  # as copied from a chat
    if _SECTION.match(body):
        return None
    try:
        return _values(body)
    except json.JSONDecodeError as error:
        line = error.lineno + text.count("\n", 0, opening.end())
        raise UserError(f"its JSON is broken at line {line} ({error.msg}). Correct that line.") from error
    except RecursionError as error:
        raise UserError("its JSON is nested too deeply. Save a plain list of words.") from error


def _values(body: str) -> Any:
    # Numbers stay as they were written: 007 is a card.
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)
    try:
        return decoder.decode(body)
    except json.JSONDecodeError:
        strict = _TRAILING_COMMA.sub(
            lambda found: found[1] or "", _TOKEN.sub(_as_json, _straight_quotes(body))
        )
    values, at = [], 0
    following = re.compile(r"[\s,]*+(?=[\[{])")  # one value to a line is JSON too
    while start := following.match(strict, at):
        value, at = decoder.raw_decode(strict, start.end())
        values.append(value)
    return values[0] if len(values) == 1 else values


def _straight_quotes(body: str) -> str:
    """Undoes a word processor's help."""
    return body if '"' in body else body.replace("“", '"').replace("”", '"')


def _as_json(token: re.Match[str]) -> str:
    if token["double"]:
        return token["double"].replace("\\'", "'")
    if token["comment"]:
        return "\n" * token["comment"].count("\n")
    if token["bare"]:
        bare = token["bare"].strip()
        return "null" if bare in {"null", "true", "false", "None", "True", "False"} else json.dumps(bare)
    return json.dumps(token["single"].replace("\\'", "'"))


def value_entries(value: Any, notes: list[str], depth: int = 0) -> list[str]:
    if depth > _DEEPEST:
        raise UserError("its JSON is nested too deeply. Save a plain list of words.")
    if isinstance(value, dict):
        return _object_entries(value, notes, depth)
    if not isinstance(value, list):
        return [value] if isinstance(value, str) else []
    if value and all(isinstance(item, list) and not any(map(_is_nested, item)) for item in value):
        return table_entries([list(map(_cell, item)) for item in value], notes)
    if value and all(isinstance(item, dict) and _is_record(item) for item in value):
        header = list(dict.fromkeys(key for item in value[:100] for key in item))[:100]
        return labelled_entries(header, [[_cell(item.get(key)) for key in header] for item in value], notes)
    return [entry for item in value for entry in value_entries(item, notes, depth + 1)]


def _object_entries(fields: dict[str, Any], notes: list[str], depth: int) -> list[str]:
    nested = {key: item for key, item in fields.items() if _is_nested(item)}
    if named := _word_keys(nested):
        chosen = [nested[key] for key in named]
    elif named := [key for key in fields if heading_rank(key) == 0]:
        chosen = [part for key in named for part in re.split("[,;\n]", _cell(fields[key]))]
    elif lists := {key: item for key, item in nested.items() if _holds_words(item)}:
        # Lists by category, perhaps beside facts about the file.
        chosen = [item for key, item in lists.items() if not is_other_heading(key)] or list(lists.values())
    else:
        chosen = list(fields.values() if all(key.isdigit() for key in fields) else fields)
    return [entry for item in chosen for entry in value_entries(item, notes, depth + 1)]


def _word_keys(fields: dict[str, Any]) -> list[str]:
    """The keys that announce words. "Names" or "items" may be just one category among several."""
    ranks = {key: rank for key in fields if (rank := heading_rank(key)) is not None}
    best = min(ranks.values(), default=None)
    return [
        key for key, rank in ranks.items() if rank == best and (rank == 0 or key.lower() in {"en", "english"})
    ]


def _holds_words(value: Any) -> bool:
    """A list, or an object with more in it than facts."""
    return isinstance(value, list) or any(
        _is_nested(item) or heading_rank(key) == 0 for key, item in value.items()
    )


def _is_record(fields: dict[str, Any]) -> bool:
    """An object that is one card, rather than a named group of them."""
    groups = [key for key, item in fields.items() if _is_nested(item) and not is_other_heading(key)]
    return not groups or any(heading_rank(key) == 0 and isinstance(item, str) for key, item in fields.items())


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""
