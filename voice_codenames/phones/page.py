"""Puts the languages' words into the pages."""

import json
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from voice_codenames.language import Language, available


def html(template: Path, language: Language, **fields: object) -> str:
    """The page's scripts fill in its words. Only what is needed before they run is filled in here."""
    words = language.data("phones")["html"]
    given = {"code": language.code, "tag": words["language"], "no_script": words["no_script"], **fields}
    escaped = {name: escape(str(value)) for name, value in given.items()}
    return Template(template.read_text(encoding="utf-8")).substitute(escaped)


@cache
def texts() -> str:
    """A JavaScript module, for text.js. It has every language, so a page can change over without a reload."""
    return f"export default {json.dumps({each.code: _words(each) for each in available()})};"


def _words(language: Language) -> dict[str, object]:
    phones, server = language.data("phones"), language.data("server")
    return {
        "name": language.name,
        "singular": language.data("language")["singular"],
        "html": phones["html"],
        "orders": phones["orders"],
        "microphone": server["microphone_page"],
        "refused": server["refused"],
        **phones["page"],
    }
