"""What the mouse and the keyboard mean."""

from collections.abc import Sequence

import pygame

from voice_codenames.phrases.commands import Command, No
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.table.display.scene import Prompt, Scene
from voice_codenames.table.inputs import Typed

LONGEST_SENTENCE = 200
_DOUBLE_CLICK = 0.4  # seconds


def click_at(pieces: Sequence[Piece], x: float, y: float) -> Click | None:
    return next((piece.click for piece in reversed(pieces) if piece.click and piece.box.holds(x, y)), None)


class Controls:
    def __init__(self) -> None:
        self.typing = ""
        self._clicked = float("-inf")

    def write(self, text: str) -> None:
        self.typing = (self.typing + text).lstrip()[:LONGEST_SENTENCE]

    def press(self, key: int, now: float) -> Typed | Utterance | None:
        if key == pygame.K_BACKSPACE:
            self.typing = self.typing[:-1]
        elif key == pygame.K_ESCAPE:
            self.typing = ""
            return _by_hand(No(), now)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.typing:
            sentence, self.typing = self.typing.strip(), ""
            return Typed(sentence)
        return None

    def click(self, target: Click | None, button: int, scene: Scene, now: float) -> Typed | Utterance | None:
        # The second half of a double click would stop the countdown that the first half began.
        if button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT) or now - self._clicked < _DOUBLE_CLICK:
            return None
        self._clicked = now
        if scene.countdown:
            return _by_hand(No(), now)
        match target and (target.left if button == pygame.BUTTON_LEFT else target.right):
            case Command() as command:
                return _by_hand(command, now)
            case Prompt(text, complete=True):
                return Typed(text)
            case Prompt(text):
                self.typing = text.partition("…")[0].rstrip() + " "
        return None


def _by_hand(command: Command, now: float) -> Utterance:
    return Utterance(command, typed=True, began=now, ended=now)
