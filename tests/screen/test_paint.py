"""Painting, on surfaces that belong to a real display."""

from dataclasses import replace

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.rig import Display
from tests.screen import scenes
from tests.screen.scenes import NOW
from voice_codenames.screen.layout.compose import compose
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.motion import Motion
from voice_codenames.screen.paint import fonts
from voice_codenames.screen.paint.art import Ring
from voice_codenames.screen.paint.canvas import CACHED_SCREENS, Canvas
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.pane import Pane

SAMPLES = scenes.samples()
SMALL = (640, 360)


@pytest.fixture(scope="module", autouse=True)
def window():
    with Display(SMALL) as display, pytest.MonkeyPatch.context() as patch:
        for name, value in (display.env | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}).items():
            patch.setenv(name, value)
        pygame.display.quit()
        pygame.display.init()
        pane = Pane("Test", 0, fullscreen=False)
        yield
        pane.close()
        pygame.display.quit()


def paint(canvas, surface, scene, indicators):
    pieces = compose(Frame(canvas.size, scene, indicators, Motion(), NOW))
    changed = canvas.draw(surface, pieces)
    while not canvas.finished:
        changed += canvas.draw(surface, pieces)
    return changed


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_everything():
    canvas, surface = Canvas(SMALL), pygame.Surface(SMALL)
    for name, sample in SAMPLES.items():
        whole = pygame.Surface(SMALL)
        paint(Canvas(SMALL), whole, *sample)
        paint(canvas, surface, *sample)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB"), name
        assert canvas.cached_pixels <= CACHED_SCREENS * SMALL[0] * SMALL[1]


def test_the_level_meter_touches_only_itself():
    canvas, surface = Canvas(SMALL), pygame.Surface(SMALL)
    scene, indicators = SAMPLES["board"]
    paint(canvas, surface, scene, indicators)
    assert paint(canvas, surface, scene, indicators) == []
    (changed,) = paint(canvas, surface, scene, replace(indicators, level=0.1))
    assert changed.w * changed.h < 0.01 * SMALL[0] * SMALL[1]


@pytest.mark.parametrize("left", [1, 0.65, 0.01, 0])
def test_a_ring_has_nothing_inside_it(left):
    ring = Ring(left, "#ffffff", 27).paint((216, 216), 2 / 3)
    assert ring.subsurface((48, 48, 120, 120)).get_bounding_rect().size == (0, 0)
    assert (ring.get_at((108, 207)).a > 0) == (left > 0.5)


def test_letters_that_the_typeface_lacks_come_from_another():
    (latin, first), (cyrillic, second) = fonts.runs("Chloé Алексей", Face.BODY)
    assert (first, second) == ("Chloé ", "Алексей")
    assert "Barlow" in latin and "Fira" in cyrillic


def test_capitals_are_as_high_as_promised():
    assert Text("HELM", 50, "#ffffff").paint((400, 100), 1).get_bounding_rect(128).h == pytest.approx(
        50, abs=1
    )


def test_text_too_long_for_any_size_is_cut_short():
    (line,) = Text("word " * 60, 30, "#ffffff").fit(300, 50).lines
    assert line.startswith("word word") and line.endswith("…")


@settings(max_examples=60)
@given(st.text(max_size=40), st.integers(1, 300), st.integers(1, 80))
@example("a\0b\ud800\x1b[2J\u202e", 200, 50)
@example("\u0301 🐳 القاهرة 東京", 200, 50)
@example("w" * 100_000, 1, 1)
def test_any_text_can_be_painted_in_any_box(text, width, height):
    assert Text(text, 30, "#ffffff", lines=2).paint((width, height), 1).size == (width, height)
