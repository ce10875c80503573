"""Below every scene: the microphone, the caption, and what to say next or the open question."""

import math
from collections.abc import Sequence

from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.screen import wording
from voice_codenames.screen.box import Box
from voice_codenames.screen.indicators import Indicators, Microphone
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.layout.parts import (
    GAP,
    TRAY,
    Pieces,
    centred,
    chip,
    chip_width,
    clock,
    raised,
    share_out,
)
from voice_codenames.screen.motion import share_left
from voice_codenames.screen.paint.art import Emblem, Meter, Plate
from voice_codenames.screen.paint.fonts import Face
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS, mix
from voice_codenames.table.display.scene import Asking, Countdown, Prompt

METER_BARS = 8
_MICROPHONE = 190
_PROMPT = 24
_LAPSE_STEPS = 200


def footer(frame: Frame, area: Box) -> Pieces:
    scene = frame.scene
    left, area = area.cut_left(_MICROPHONE, GAP)
    yield from _microphone(frame.indicators, left)
    top, bottom = area.cut_top(area.h * 0.56, gap=2)
    if scene.asking:
        yield from _question(frame, scene.asking, area)
    elif scene.countdown:
        yield from _countdown(frame, scene.countdown, area)
    else:
        yield Piece(top.inset(4, 0), Text(scene.caption, 29, COLOURS.text, Face.BODY, lines=2))
        if not (frame.typing or frame.indicators.open_sentence):
            yield from _prompts(frame, bottom)
    if frame.typing:
        yield from _typing(frame.typing, bottom)
    elif (sentence := wording.open_sentence(frame.indicators)) and not (scene.asking or scene.countdown):
        text = Text(sentence, _PROMPT + 2, COLOURS.ink, Face.STRONG)
        yield from chip(
            bottom._replace(w=min(bottom.w, chip_width(text) + 40)), text, Plate(COLOURS.attention, 30)
        )


def meter(indicators: Indicators, bars: int) -> Meter:
    hearing = indicators.microphone is Microphone.LISTENING and not indicators.typed_only
    lit = round(min(1, max(0, indicators.level)) * bars) if hearing else 0
    return Meter(lit, bars, COLOURS.attention if indicators.speaking else COLOURS.good)


def _microphone(indicators: Indicators, box: Box) -> Pieces:
    if indicators.typed_only:
        emblem, colour = "keyboard", COLOURS.quiet_text
    elif indicators.microphone is Microphone.LISTENING:
        emblem, colour = "microphone", COLOURS.attention if indicators.speaking else COLOURS.good
    elif indicators.microphone is Microphone.STARTING:
        emblem, colour = "hourglass", COLOURS.quiet_text
    else:
        emblem, colour = "deaf", COLOURS.fault
    label, top = box.inset(16, 10).cut_bottom(box.h * 0.3)
    yield from raised(box, TRAY)
    if emblem == "microphone":
        top, bars = top.cut_left(50, gap=8)
        yield Piece(bars.inset(0, 8), meter(indicators, METER_BARS))
    yield Piece(top.inset(0, 3), Emblem(emblem, colour))
    yield Piece(label, centred(wording.microphone_label(indicators).upper(), 20, colour))


def _prompts(frame: Frame, box: Box) -> Pieces:
    prompts = frame.scene.prompts
    if not prompts:
        return
    say, box = box.cut_left(76)
    yield Piece(
        say.inset(4, 0),
        Text("TYPE" if frame.indicators.typed_only else "SAY", 21, COLOURS.attention, Face.HEAVY),
    )
    texts = [Text(f"“{prompt.text}”", _PROMPT, COLOURS.text, Face.STRONG) for prompt in prompts]
    cells = share_out(box, [chip_width(text) for text in texts], 10)
    for prompt, text, cell in zip(prompts, texts, cells, strict=True):
        yield from chip(cell, text, Plate(COLOURS.tray, 30, COLOURS.tray_edge), Click(prompt))


def _typing(typed: str, box: Box) -> Pieces:
    hint, line = box.inset(18, 0).cut_right(190, GAP)
    text = Text(f"{typed}_", _PROMPT, COLOURS.ink, Face.STRONG)
    if text.width > line.w:  # keep the end in sight
        text = Text(
            f"…{typed[-int(len(typed) * line.w / text.width) + 2 :]}_", _PROMPT, COLOURS.ink, Face.STRONG
        )
    yield Piece(box, Plate(COLOURS.paper, 10, COLOURS.ink))
    yield Piece(line, text)
    yield Piece(hint, centred("ENTER TO SEND", 19, COLOURS.quiet_ink))


def _question(frame: Frame, asking: Asking, box: Box) -> Pieces:
    answers: list[tuple[str, Command | Prompt]] = [
        (f"{number}  ·  {choice}", Command(Kind.CHOOSE, number=number))
        for number, choice in enumerate(asking.choices, 1)
    ]
    if asking.yes_or_no:
        answers += [("Yes", Command(Kind.YES)), ("No", Command(Kind.NO))]
    if not asking.choices:
        given = {label for label, _ in answers}
        answers += [(prompt.text, prompt) for prompt in frame.scene.prompts if prompt.text not in given][:1]
    yield from raised(box, Plate(COLOURS.attention))
    yield from _words_and_answers(frame, box.inset(24, 14), asking.text, answers, COLOURS.ink)
    track = box.inset(24, 7).cut_bottom(5)[0]
    left = math.ceil(share_left(asking.span, frame.now) * _LAPSE_STEPS) / _LAPSE_STEPS
    yield Piece(track._replace(w=track.w * left), Plate(mix(COLOURS.attention, COLOURS.ink, 0.6), 3))


def _countdown(frame: Frame, countdown: Countdown, box: Box) -> Pieces:
    view = frame.scene.view
    subject = view.cards[countdown.card].name if view and countdown.card is not None else "Ending the turn"
    dial, room = box.inset(14, 8).cut_left(box.h - 16, gap=20)
    yield from raised(box, Plate(COLOURS.tray, edge=COLOURS.attention))
    yield from clock(dial, countdown.span, frame.now)
    stop = [(f"“{prompt.text}” stops it", Command(Kind.NO)) for prompt in frame.scene.prompts[:1]]
    yield from _words_and_answers(frame, room.inset(6), subject.upper(), stop, COLOURS.text)


def _words_and_answers(
    frame: Frame, box: Box, words: str, answers: Sequence[tuple[str, Command | Prompt]], ink: str
) -> Pieces:
    if frame.typing:
        box = box.cut_top(box.h / 2)[0]
    texts = [Text(label.upper(), 32 if len(label) < 20 else 24, COLOURS.attention) for label, _ in answers]
    widths = [max(130, chip_width(text)) for text in texts]
    buttons, box = box.cut_right(min(box.w * 0.6, sum(widths) + GAP * (len(widths) - 1)), 20)
    yield Piece(box, Text(words, 40, ink, Face.STRONG, lines=2))
    cells = share_out(buttons.middle(buttons.w, min(buttons.h, 72)), widths, GAP)
    for (_, command), text, cell in zip(answers, texts, cells, strict=True):
        yield from chip(cell, text, Plate(COLOURS.desk), Click(command))
