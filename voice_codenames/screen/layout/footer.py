"""Below every scene: the microphone, the caption, and what to say next or the open question."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import Choose, Command, No, Yes
from voice_codenames.screen import wording
from voice_codenames.screen.box import Box
from voice_codenames.screen.indicators import Download, Indicators, Microphone
from voice_codenames.screen.layout.frame import WAY_BACK, Frame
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
from voice_codenames.screen.paint.text import Align, Text
from voice_codenames.screen.piece import Click, Piece
from voice_codenames.screen.theme import COLOURS, mix
from voice_codenames.table.display.scene import Asking, Countdown, Prompt

METER_BARS = 8
_MICROPHONE, _PHONE = 190, 240  # wider when it names a player's phone
_DOWNLOAD = 460
_PROMPT = 24
_LAPSE_STEPS = 200
_BRIEF_CAPTION = 120  # letters


def footer(frame: Frame, area: Box) -> Pieces:
    scene, sentence = frame.scene, wording.open_sentence(frame.indicators)
    left, area = area.cut_left(_PHONE if scene.microphone else _MICROPHONE, GAP)
    yield from _microphone(frame, left)
    top, bottom = area.cut_top(area.h * 0.56, gap=2)
    if scene.asking:
        yield from _question(frame, scene.asking, area)
    elif scene.countdown:
        yield from _countdown(frame, scene.countdown, area)
    else:
        yield from _caption(frame, top)
        if sentence and not frame.typing:
            label = Text(sentence, _PROMPT + 2, COLOURS.ink, Face.STRONG)
            box = bottom._replace(w=min(bottom.w, chip_width(label) + 40))
            yield from chip(box, label, Plate(COLOURS.attention, 30))
        elif not frame.typing:
            yield from _prompts(frame, bottom)
    if frame.typing:
        yield from _typing(frame.typing, bottom)


def way_back(frame: Frame) -> Pieces:
    """For a room that finds itself in a language that it cannot read."""
    if prompt := frame.scene.way_back:
        label = Text(wording.quoted(prompt.text), 19, COLOURS.quiet_text, Face.STRONG)
        line = frame.safe.cut_bottom(WAY_BACK - 4)[0].cut_right(label.width)[0]
        globe = Box(line.x - line.h - 4, line.y, line.h, line.h).inset(3)
        yield Piece(globe, Emblem("globe", COLOURS.quiet_text), click=Click(prompt))
        yield Piece(line, label, click=Click(prompt))


def _download(download: Download, box: Box) -> Pieces:
    bar, words = box.cut_bottom(6, gap=2)
    step, meanwhile = words.cut_top(words.h / 2)
    label = text("screen.download", step=download.step, percent=download.percent)
    yield Piece(step, Text(label, 21, COLOURS.text, Face.STRONG))
    yield Piece(meanwhile, Text(download.meanwhile, 21, COLOURS.quiet_text, Face.BODY))
    yield Piece(bar, Plate(COLOURS.tray_edge, 3))
    yield Piece(bar._replace(w=bar.w * download.percent / 100), Plate(COLOURS.good, 3))


def _caption(frame: Frame, box: Box) -> Pieces:
    """The announcer's words. To their right is what was just heard, or else a download."""
    if frame.scene.heard:
        heard = _heard(frame, COLOURS.good)
        corner, box = box.cut_right(min(box.w * 0.45, chip_width(heard)), GAP)
        yield from chip(corner.inset(0, 5), heard, Plate(COLOURS.tray, edge=COLOURS.good))
    elif download := frame.indicators.download:
        corner, box = box.cut_right(_DOWNLOAD, GAP)
        yield from _download(download, corner)
    caption, panel = frame.scene.caption, frame.scene.panel
    if panel and panel.aside:  # the whole of a long answer is on that sheet, in larger print
        caption = textwrap.shorten(caption, _BRIEF_CAPTION, placeholder=" …")
    yield Piece(box.inset(4, 0), Text(caption, 29, COLOURS.text, Face.BODY, lines=2))


def _heard(frame: Frame, colour: str) -> Text:
    return Text(text("screen.heard", words=frame.scene.heard), 24, colour, Face.STRONG, Align.RIGHT, lines=2)


def meter(indicators: Indicators, bars: int) -> Meter:
    hearing = indicators.microphone is Microphone.LISTENING and not indicators.typed_only
    lit = round(min(1, max(0, indicators.level)) * bars) if hearing else 0
    return Meter(lit, bars, COLOURS.attention if indicators.speaking else COLOURS.good)


def _microphone(frame: Frame, box: Box) -> Pieces:
    indicators, words = frame.indicators, wording.microphone_label(frame.indicators)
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
        if name := frame.scene.microphone:
            emblem, words = "phone", text("screen.microphone.phone", name=name)
        top, bars = top.cut_left(50, gap=8)
        yield Piece(bars.inset(0, 8), meter(indicators, METER_BARS))
    yield Piece(top.inset(0, 3), Emblem(emblem, colour))
    yield Piece(label, centred(words.upper(), 20, colour))


def _prompts(frame: Frame, box: Box) -> Pieces:
    scene, prompts = frame.scene, frame.scene.prompts
    if not prompts:
        return
    usual = "type" if frame.indicators.typed_only else "say"
    verb = "hint" if scene.hint else "nearest" if scene.suggesting else usual
    lead = Text(text(f"screen.footer.{verb}").upper(), 21, COLOURS.attention, Face.HEAVY)
    left, box = box.cut_left(lead.width + 8, 18)
    yield Piece(left.inset(4, 0), lead)
    if verb == usual:
        plate, size, ink = Plate(COLOURS.tray, 30, COLOURS.tray_edge), _PROMPT, COLOURS.text
    else:
        plate, size, ink = Plate(COLOURS.attention, 30), _PROMPT + 3, COLOURS.ink
    labels = [Text(wording.quoted(prompt.text), size, ink, Face.STRONG) for prompt in prompts]
    cells = share_out(box, [chip_width(label) for label in labels], 10)
    for prompt, label, cell in zip(prompts, labels, cells, strict=True):
        yield from chip(cell, label, plate, Click(prompt))


def _typing(typed: str, box: Box) -> Pieces:
    hint, line = box.inset(18, 0).cut_right(190, GAP)
    words = Text(f"{typed}_", _PROMPT, COLOURS.ink, Face.STRONG)
    if words.width > line.w:  # keep the end in sight
        words = replace(words, text=f"…{typed[-int(len(typed) * line.w / words.width) + 2 :]}_")
    yield Piece(box, Plate(COLOURS.paper, 10, COLOURS.ink))
    yield Piece(line, words)
    yield Piece(hint, centred(text("screen.footer.send").upper(), 19, COLOURS.quiet_ink))


def _question(frame: Frame, asking: Asking, box: Box) -> Pieces:
    answers: list[tuple[str, Command | Prompt]] = [
        (text("screen.footer.choice", number=number, choice=choice), Choose(number))
        for number, choice in enumerate(asking.choices, 1)
    ]
    if asking.yes_or_no:
        answers += [(text("screen.yes"), Yes()), (text("screen.no"), No())]
    if not asking.choices:
        given = {label for label, _ in answers}
        answers += [(prompt.text, prompt) for prompt in frame.scene.prompts if prompt.text not in given][:1]
    yield from raised(box, Plate(COLOURS.attention))
    yield from _words_and_answers(frame, box.inset(24, 8).moved(0, -3), asking.text, answers, COLOURS.ink)
    if math.isinf(asking.span.ends):
        return
    track = box.inset(24, 7).cut_bottom(5)[0]
    left = math.ceil(share_left(asking.span, frame.now) * _LAPSE_STEPS) / _LAPSE_STEPS
    yield Piece(track._replace(w=track.w * left), Plate(mix(COLOURS.attention, COLOURS.ink, 0.6), 3))


def _countdown(frame: Frame, countdown: Countdown, box: Box) -> Pieces:
    dial, room = box.inset(14, 8).cut_left(box.h - 16, gap=20)
    yield from raised(box, Plate(COLOURS.tray, edge=COLOURS.attention))
    yield from clock(dial, countdown.span, frame.now)
    stop = [(text("screen.stops_it", words=prompt.text), No()) for prompt in frame.scene.prompts[:1]]
    subject = wording.countdown_subject(frame.scene).upper()
    yield from _words_and_answers(frame, room.inset(6, 0), subject, stop, COLOURS.text)


def _words_and_answers(
    frame: Frame, box: Box, words: str, answers: Sequence[tuple[str, Command | Prompt]], ink: str
) -> Pieces:
    if frame.typing:
        box = box.cut_top(box.h / 2)[0]
    labels = [Text(label.upper(), 32 if len(label) < 20 else 24, COLOURS.attention) for label, _ in answers]
    widths = [max(130, chip_width(label)) for label in labels]
    across, heard = min(box.w * 0.6, sum(widths) + GAP * (len(widths) - 1)), _heard(frame, ink)
    if frame.scene.heard and not frame.typing:
        column, box = box.cut_right(max(across, min(box.w * 0.33, heard.width)), 20)
        line, column = column.inset(0, 3).cut_top(column.h * 0.4)
        yield Piece(line, heard)
        buttons = column.cut_right(across)[0]
    else:
        buttons, box = box.cut_right(across, 20)
    yield Piece(box, Text(words, 40, ink, Face.STRONG, lines=2))
    cells = share_out(buttons.middle(buttons.w, min(buttons.h, 72)), widths, GAP)
    for (_, command), label, cell in zip(answers, labels, cells, strict=True):
        yield from chip(cell, label, Plate(COLOURS.desk), Click(command))
