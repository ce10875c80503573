"""What the game and the computer players send each other. It imports no model."""

from dataclasses import dataclass

from voice_codenames.phrases.commands import Command


@dataclass(frozen=True)
class Decision:
    command: Command
    targets: tuple[
        str, ...
    ] = ()  # each card that a clue means, with its reason; secret until the game is over
    remark: str = ""  # said aloud with a guess or a pass
