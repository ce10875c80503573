"""The template language: (one|other), [optional] and {slot}."""

import re
from functools import cache

_INNERMOST_GROUP = re.compile(r"[(\[]([^()\[\]]*)([)\]])")


@cache
def expand(template: str) -> tuple[str, ...]:
    """Every wording of a template, with its slots left in. The first leaves out all that is optional."""
    group = _INNERMOST_GROUP.search(template)
    if not group:
        return (" ".join(template.split()),)
    choices = group[1].split("|") if group[2] == ")" else ["", *group[1].split("|")]
    before, after = template[: group.start()], template[group.end() :]
    return tuple(dict.fromkeys(wording for choice in choices for wording in expand(before + choice + after)))
