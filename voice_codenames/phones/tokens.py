"""A phone proves who it is with a token. The game knows only the token's digest."""

import hashlib
import re
import secrets

_BYTES = 32
_SHAPE = re.compile(f"[0-9a-f]{{{2 * _BYTES}}}")


def keep_or_issue(offered: object) -> str:
    """No list of tokens is kept, so one from before a restart still works. A made-up one has no seat."""
    return offered if isinstance(offered, str) and _SHAPE.fullmatch(offered) else secrets.token_hex(_BYTES)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
