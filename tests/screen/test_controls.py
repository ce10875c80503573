import pygame

from tests.screen import scenes
from voice_codenames.phrases.commands import GuessCard
from voice_codenames.phrases.kinds import Kind
from voice_codenames.screen.controls import LONGEST_SENTENCE, Controls
from voice_codenames.screen.piece import Click
from voice_codenames.table.display.scene import Countdown

BOARD = scenes.playing(scenes.under_way())
COUNTING = scenes.playing(scenes.under_way(), countdown=Countdown(0, scenes.SPAN))
CARD = Click(GuessCard("whale"))


def test_a_later_click_stops_a_countdown_but_a_double_click_does_not():
    controls = Controls()
    assert controls.click(CARD, pygame.BUTTON_LEFT, BOARD, 1.0).kind is Kind.GUESS
    assert controls.click(CARD, pygame.BUTTON_LEFT, COUNTING, 1.2) is None
    assert controls.click(CARD, pygame.BUTTON_LEFT, COUNTING, 2.0).kind is Kind.NO


def test_the_wheel_and_the_right_button_turn_no_card():
    assert Controls().click(CARD, pygame.BUTTON_WHEELDOWN, BOARD, 1.0) is None
    assert Controls().click(CARD, pygame.BUTTON_RIGHT, BOARD, 1.0) is None


def test_an_empty_line_is_not_sent_and_a_long_one_stops_growing():
    controls = Controls()
    controls.write("   ")
    assert controls.press(pygame.K_RETURN, 1.0) is None
    controls.write("a" * 1000)
    assert len(controls.press(pygame.K_RETURN, 1.0).text) == LONGEST_SENTENCE
