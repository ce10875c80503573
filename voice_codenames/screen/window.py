"""The TV: events in, frames out."""

import signal
import time
from dataclasses import replace
from pathlib import Path

import pygame

from voice_codenames.errors import UserError
from voice_codenames.language import text, using
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.views import View
from voice_codenames.screen.controls import Controls, click_at
from voice_codenames.screen.displays import Panes, display_problem
from voice_codenames.screen.events import Closed, Dropped
from voice_codenames.screen.indicators import Indicators
from voice_codenames.screen.layout.compose import compose
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.keys import private_key
from voice_codenames.screen.layout.lobby import LOBBY_BARS
from voice_codenames.screen.motion import Motion
from voice_codenames.table.display.scene import Scene
from voice_codenames.table.inputs import Typed
from voice_codenames.table.people.inputs import Displays

__all__ = ["Screen", "display_problem"]

Input = Typed | Utterance | Displays | Dropped | Closed

_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI  # macOS keeps F10 and F11 for itself
_IDLE_CURSOR = 2.0  # seconds
_SLOW_TICK = 1 / 15  # often enough for a level meter or a sand timer


class Screen:
    def __init__(self, windowed: bool) -> None:
        if problem := display_problem():
            raise UserError(problem)
        try:
            self.panes = Panes(fullscreen=not windowed)
        except pygame.error as error:
            raise UserError(text("screen.window.would_not_open", cause=error)) from error
        self._controls = Controls()
        self._motion = Motion()
        self._waiting: list[Input] = [Displays(self.panes.count)]
        self._drawn: Frame | None = None
        self._settled = False
        self._private: tuple[View, Scene] | None = None
        self._pointed = float("-inf")
        self._terminate = signal.signal(signal.SIGTERM, lambda *_: self._waiting.append(Closed()))

    def poll(self) -> list[Input]:
        now = time.monotonic()
        inputs, self._waiting = self._waiting, []
        if self.panes.open:
            inputs += filter(None, [self._interpret(event, now) for event in pygame.event.get()])
            if (pointing := now - self._pointed < _IDLE_CURSOR) != pygame.mouse.get_visible():
                pygame.mouse.set_visible(pointing)
        if self.panes.follow_displays():
            inputs.append(Displays(self.panes.count))
        return inputs

    def draw(self, scene: Scene, indicators: Indicators, private: View | None, now: float) -> None:
        self._motion.update(scene, now)
        if not self.panes.open:
            return
        indicators = replace(indicators, level=round(indicators.level * LOBBY_BARS) / LOBBY_BARS)
        frame = Frame(self.panes.board.pixels, scene, indicators, self._motion, now, self._controls.typing)
        with using(scene.language):
            self._draw_key(frame, private)
        moving = self._motion.moving(now) or scene.countdown is not None
        if moving or not self._settled or self.panes.board.needs_drawing or self._differs(frame):
            self.panes.board.show(compose(frame))
            self._drawn, self._settled = frame, not moving

    def close(self) -> None:
        signal.signal(signal.SIGTERM, self._terminate)
        self.panes.close()

    def _differs(self, frame: Frame) -> bool:
        drawn, scene = self._drawn, frame.scene
        if drawn is None or (scene, frame.typing) != (drawn.scene, drawn.typing):
            return True
        ticking = scene.timer or scene.asking or scene.look_away or scene.thinking
        return abs(frame.now - drawn.now) >= _SLOW_TICK and bool(
            ticking or frame.indicators != drawn.indicators
        )

    def _draw_key(self, frame: Frame, private: View | None) -> None:
        pane = self.panes.key(wanted=private is not None)
        if pane and private and (pane.needs_drawing or self._private != (private, frame.scene)):
            pane.show(private_key(replace(frame, pixels=pane.pixels), private))
        self._private = (private, frame.scene) if private else None

    def _interpret(self, event: pygame.Event, now: float) -> Input | None:
        match event.type:
            case pygame.QUIT:
                return Closed()
            case pygame.WINDOWCLOSE if event.window is self.panes.board.window:
                return Closed()
            case pygame.WINDOWCLOSE:
                self.panes.withdraw_key()
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.panes.damage()
            case pygame.WINDOWDISPLAYCHANGED:
                self.panes.moved(event.window, event.display_index)
            case pygame.TEXTINPUT:
                self._controls.write(event.text)
            case pygame.KEYUP if event.key == pygame.K_F11:
                self.panes.toggle_fullscreen()
            case pygame.KEYUP if event.key == pygame.K_F10:
                self.panes.swap()
            case pygame.KEYDOWN if event.key == pygame.K_f and event.mod & _SHORTCUT:
                self.panes.toggle_fullscreen()
            case pygame.KEYDOWN if event.key == pygame.K_d and event.mod & _SHORTCUT:
                self.panes.swap()
            case pygame.KEYDOWN:
                return self._controls.press(event.key, now)
            case pygame.MOUSEMOTION:
                self._pointed = now
            case pygame.MOUSEBUTTONDOWN if self._drawn and event.window is self.panes.board.window:
                board = self.panes.board
                target = click_at(board.pieces, *board.in_units(event.pos))
                return self._controls.click(target, event.button, self._drawn.scene, now)
        return None
