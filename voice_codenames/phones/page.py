"""Puts the language's words into the page."""

import json
from functools import cache
from html import escape
from string import Template

from voice_codenames import language
from voice_codenames.phones.limits import LONGEST_LIST
from voice_codenames.system.paths import ASSETS


@cache
def html() -> str:
    template = Template((ASSETS / "web" / "index.html").read_text(encoding="utf-8"))
    words = {name: escape(text) for name, text in language.data("phones")["html"].items()}
    return template.substitute(words, longest_list=LONGEST_LIST)


def texts() -> str:
    """A JavaScript module, for text.js."""
    return f"export default {json.dumps(language.data('phones')['page'])};"
