"""The TV in every language, by its layout."""

from dataclasses import replace
from itertools import combinations

import pytest

from tests.languages.tour import tour
from tests.screen.scenes import INDICATORS
from tests.screen.test_layout import CARDS, HD, of_kind, overlap, word_height
from voice_codenames import language
from voice_codenames.phrases.commands import Incomplete, Unclear
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.screen.controls import click_at
from voice_codenames.screen.layout.compose import compose
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.motion import Motion
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.wording import hyphenated, printable
from voice_codenames.table.context import context
from voice_codenames.table.display.scene import Prompt
from voice_codenames.table.display.staging import scene

WAY_BACK = Prompt("Centro de control, English")
SMALLEST = 15  # the height of a capital on a screen 1080 high


def frames(pixels=HD):
    for name, table in tour().items():
        yield name, Frame(pixels, replace(scene(table), way_back=WAY_BACK), INDICATORS, Motion(), table.now)


@pytest.mark.parametrize("pixels", [HD, (1280, 800)], ids=str)
def test_words_stay_whole_legible_apart_and_inside_the_safe_margin(spoken, pixels):
    faults = []
    for name, frame in frames(pixels):
        safe, texts = frame.safe.inset(-1), of_kind(compose(frame), Text)
        for box, text, *_ in texts:
            fit = text.fit(box.w, box.h)
            inside = safe.holds(box.x, box.y) and safe.holds(box.right, box.bottom)
            if not inside or " ".join(fit.lines) != printable(text.text) or fit.size < SMALLEST:
                faults.append((name, text.text, round(fit.size)))
        faults += [(name, a.art.text, b.art.text) for a, b in combinations(texts, 2) if overlap(a.box, b.box)]
    assert faults == []


def test_the_longest_cards_can_be_read_from_a_sofa(spoken):
    cards = of_kind(compose(dict(frames())["clue"]), CARDS)
    assert len(cards) == 25
    assert [card.art.front.name for card in cards if word_height(card) < 0.023 * HD[1]] == []


def test_the_way_back_is_on_every_screen_and_takes_a_click(spoken):
    for name, frame in frames():
        pieces = compose(frame)
        assert WAY_BACK.text in pieces[-1].art.text, name
        assert click_at(pieces, *pieces[-1].box.centre).left == WAY_BACK


def test_the_screen_is_in_the_scenes_language_whatever_is_bound(spoken):
    frame = dict(frames())["clue"]
    with language.using(language.available()[-1 if spoken == language.ENGLISH else 0]):
        shown = [piece.art.text for piece in of_kind(compose(frame), Text)]
    assert spoken.text("screen.clues.title").upper() in shown


def test_every_sentence_on_offer_is_understood(spoken):
    offers = {}
    for table in tour().values():
        shown = scene(table)
        tiles = [tile for panel in (shown.panel, shown.suggested) if panel for tile in panel.tiles]
        prompts = filter(None, (*shown.prompts, *shown.menu, shown.way_back))
        offers |= dict.fromkeys([each.text for each in prompts if each.complete], table)
        offers |= dict.fromkeys([tile.say for tile in tiles if tile.say], table)

    def is_obeyed(sentence, table):
        meanings = understand(sentence, context(table))[:1]
        return any(
            m.verdict is Verdict.ACT and not isinstance(m.command, Unclear | Incomplete) for m in meanings
        )

    assert len(offers) > 40
    assert [sentence for sentence, table in offers.items() if not is_obeyed(sentence, table)] == []


@pytest.mark.parametrize("word", ["ÉCOLE", "ÄRGER", "AÑO", "ÎLE"])
def test_an_accent_on_a_capital_is_not_cut_off(word):
    text = Text(word, 60, "#ffffff")
    tight, roomy = (text.paint((400, height), 1).get_bounding_rect(128) for height in (82, 200))
    assert tight.size == roomy.size


def test_a_line_never_breaks_at_a_no_break_space():
    text = Text("Je la retourne\u00a0?", 30, "#ffffff", lines=2)
    assert text.fit(text.width - 10, 200).lines == ("Je la", "retourne\u00a0?")


@pytest.mark.parametrize(
    "lines", ["streichholz- schachtel", "schlitt- schuhläufer", "sous- développement", "waschmaschine"]
)
def test_a_very_long_card_breaks_between_syllables(lines):
    word = lines.replace("- ", "-" if "é" in lines else "")
    assert hyphenated(word) == lines
