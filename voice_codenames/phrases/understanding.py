"""Text and context in, meanings out. Typed play and every engine use it."""

from voice_codenames.phrases.commands import Command, Context
from voice_codenames.phrases.parser import parse


def understand(text: str, context: Context, *, spoken: bool = False) -> tuple[Command, ...]:
    """What the text may mean, best first; nothing for table talk.

    When `spoken`, the spelling and the punctuation are only a recogniser's guess.
    """
    command = parse(text, context)
    return (command,) if command else ()
