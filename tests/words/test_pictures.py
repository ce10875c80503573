import re
from itertools import combinations

import pygame
import pytest

from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.words.dealer import clash, collides
from voice_codenames.words.decency import fit_for_children
from voice_codenames.words.pictures import call_signs, compositions, picture, plain_drawings

SIDE = 100
EVERY_PICTURE = (*compositions(), *plain_drawings().values())


def ink(layer):
    """The layer's opaque pixels, on a canvas with a picture's width to spare all round."""
    size = round(layer.scale * SIDE)
    drawing = pygame.transform.flip(pygame.image.load_sized_svg(layer.svg, (size, size)), layer.flip, False)
    drawing = pygame.transform.rotate(drawing, -layer.angle)
    place = drawing.get_rect(center=((1 + layer.x) * SIDE, (1 + layer.y) * SIDE))
    mask = pygame.Mask((3 * SIDE, 3 * SIDE))
    mask.draw(pygame.mask.from_surface(drawing), place.topleft)
    return mask


def test_there_are_enough_compositions_of_two_or_three_drawings():
    assert len({frozenset(card.names) for card in compositions()}) >= 280
    assert {len(card.names) for card in compositions()} == {2, 3}


def test_every_picture_is_found_by_an_id_that_is_safe_in_an_address():
    assert all(picture(card.id) == card and re.fullmatch("[a-z0-9-]+", card.id) for card in EVERY_PICTURE)
    with pytest.raises(KeyError):
        picture("no-such-picture")


def test_every_drawing_stays_inside_its_picture_and_can_be_seen():
    square = pygame.Rect(SIDE, SIDE, SIDE, SIDE)
    for card in EVERY_PICTURE:
        in_front = pygame.Mask((3 * SIDE, 3 * SIDE))
        for mask in map(ink, reversed(card.layers)):
            assert all(map(square.contains, mask.get_bounding_rects())), card.id
            assert mask.overlap_area(in_front, (0, 0)) < 0.9 * mask.count(), card.id
            in_front.draw(mask, (0, 0))


def test_plain_drawings_have_names_that_a_child_can_call_out():
    names = plain_drawings()
    assert len(names) >= 120
    assert all(map(fit_for_children, names))
    assert [name for name in names if collides(name, reserved_words(Leads()))] == []


def test_call_signs_are_clear_of_each_other_and_of_commands():
    assert len(call_signs()) == 25
    assert not any(clash(a, b) for a, b in combinations(call_signs(), 2))
    assert not any(collides(sign, reserved_words(Leads())) for sign in call_signs())
