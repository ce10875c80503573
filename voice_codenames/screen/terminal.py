"""The board as text, for when there is no display."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from voice_codenames.language import text, using
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.position import Turn
from voice_codenames.rules.views import CardView, View
from voice_codenames.screen import wording
from voice_codenames.screen.indicators import Indicators
from voice_codenames.screen.theme import COLOURS, livery
from voice_codenames.screen.wording import is_duet, printable, quoted, whole_clue
from voice_codenames.table.display.scene import ReviewedTurn, Scene, Stage, Tile
from voice_codenames.words import pictures

_PLAIN = str.maketrans({"…": "...", "’": "'", **dict.fromkeys("“”„", '"'), **dict.fromkeys("–—·", "-")})
_ERASE = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and what has scrolled off it
_ASKING = f"bold {COLOURS.attention}"


class Terminal:
    """Prints below what is there and never moves the cursor, so a half-typed line is not lost."""

    def __init__(self, file: TextIO | None = None) -> None:
        self._file = file or sys.stdout
        self._console = Console(file=self._file, markup=False, emoji=False, highlight=False)
        self._state: object = None
        self._printed: dict[str, str] = {}
        self._key_shown = False

    def draw(self, scene: Scene, indicators: Indicators, private: View | None, now: float) -> None:
        """A terminal has no private corner, so `private` is never printed."""
        state = (
            scene,
            indicators.microphone,
            indicators.open_sentence,
            indicators.phone_url,
            indicators.notices,
            indicators.download and (indicators.download.step, indicators.download.percent // 10),
        )
        if state == self._state:
            return
        self._state = state
        key_shown = bool(scene.look_away and scene.look_away.view)
        if self._key_shown and not key_shown:
            self._erase_key()
        self._key_shown = key_shown
        with using(scene.language):
            self._print(scene, indicators)

    def _print(self, scene: Scene, indicators: Indicators) -> None:
        sections = {
            "table": _table(scene),
            "indicators": _indicators(scene, indicators),
            "heard": _heard(scene),
            "talk": _talk(scene, indicators),
        }
        for name, parts in sections.items():
            with self._console.capture() as capture:
                for part in parts:
                    self._console.print(part)
            if (printed := capture.get()) != self._printed.get(name):
                self._printed[name] = printed
                self._write(printed)

    def close(self) -> None:
        if self._key_shown:
            self._erase_key()

    def _erase_key(self) -> None:
        if self._console.is_terminal and not self._console.legacy_windows:
            self._write(_ERASE)
        else:
            self._write("\n" * self._console.height)
        self._printed.clear()

    def _write(self, output: str) -> None:
        encoding = self._console.encoding
        if not encoding.startswith("utf"):
            output = output.replace("∞", text("play.clue.unlimited")).translate(_PLAIN)
            output = output.encode(encoding, "replace").decode(encoding)
        self._file.write(output)
        self._file.flush()


def _line(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def _style(scene: Scene, of: Role | Side) -> str:
    colours = livery(of, scene.teams)
    return f"bold {colours.ink} on {colours.colour}"


def _table(scene: Scene) -> Iterator[RenderableType]:
    yield ""
    if look := scene.look_away:
        yield _line(look.text, _ASKING)
        if look.view:
            yield _board(scene, look.view)
        return
    view = scene.view
    side = wording.acting_side(view) if view else None
    yield _line(scene.headline, _style(scene, side) if side else "bold")
    if view is None:
        yield from _lobby(scene)
    else:
        yield _board(scene, scene.practice_key or view)
        yield from _progress(scene, view)
        if scene.close_up is not None:
            yield _close_up(view.cards[scene.close_up])
    if panel := scene.panel:
        yield from _heading(panel.title, panel.note)
        yield _tiles(panel.tiles) if panel.tiles else _pairs(panel.rows)


def _heading(title: str, note: str) -> Iterator[Text]:
    yield _line(title, "bold underline")
    if note:
        yield _line(note, "italic")


def _close_up(card: CardView) -> Text:
    """A terminal cannot draw a picture, so it names what is in it."""
    if card.picture:
        with suppress(KeyError):  # saved by a version with other pictures
            things = ", ".join(pictures.picture(card.picture).names)
            return _line(text("screen.terminal.picture", name=card.name.upper(), things=things), "bold")
    return _line(card.name.upper(), "bold")


def _tiles(tiles: tuple[Tile, ...]) -> Table:
    return _pairs(
        tuple(
            (
                text("screen.terminal.named", name=tile.label, value=tile.title),
                f"{tile.text} {tile.say and quoted(tile.say)}",
            )
            for tile in tiles
        )
    )


def _pairs(rows: tuple[tuple[str, str], ...]) -> Table:
    table = Table.grid(padding=(0, 2))
    for label, value in rows:
        table.add_row(_line(label, "bold"), _line(value))
    return table


def _lobby(scene: Scene) -> Iterator[RenderableType]:
    if scene.chosen:
        yield _line(f"{scene.chosen.title} ({scene.chosen.label}): {scene.chosen.text}")
    yield _pairs(scene.setup)
    yield from _teams(scene)
    if scene.players:
        yield _line(text("screen.terminal.no_team", names=", ".join(scene.players)))
    if suggested := scene.suggested:
        modes = ", ".join(mode.title for mode in suggested.tiles)
        yield _line(text("screen.terminal.named", name=suggested.title, value=modes))
    for stop in scene.missions:
        if stop.open:
            key = "screen.terminal.mission_won" if stop.won else "screen.terminal.mission"
            yield _line(text(key, name=stop.name, turns=stop.tokens, mistakes=stop.mistakes))
    yield _line(" | ".join(prompt.text for prompt in scene.menu), "dim")


def _teams(scene: Scene) -> Iterator[Text]:
    for team in scene.teams:
        facts = [
            text("screen.team.wins", count=team.wins) if team.wins else None,
            team.spymaster and text("screen.terminal.spymaster", name=team.spymaster),
            ", ".join(wording.operatives(team)),
            wording.key_holder(team) if team.key_holder or team.spymaster in team.offline else None,
        ]
        name = _line(team.name.upper(), _style(scene, team.side))
        yield Text.assemble(name, " ", _line("; ".join(filter(None, facts))))


def _board(scene: Scene, view: View) -> Table:
    table = Table(box=box.ROUNDED, show_header=False, show_lines=True, padding=0)
    for _ in range(view.mode.columns):
        table.add_column(justify="center", width=14, overflow="fold")
    cells = [_cell(scene, view, index) for index in range(len(view.cards))]
    for start in range(0, len(cells), view.mode.columns):
        table.add_row(*cells[start : start + view.mode.columns])
    return table


def _cell(scene: Scene, view: View, index: int) -> Text:
    """Roles are written out, since there may be no colour."""
    card = view.cards[index]
    name = f"{index + 1} {card.name}" if scene.numbered else card.name
    keys = (view.key,) if view.key else view.final_keys
    both_keys = len(keys) > 1
    roles = [card.covered] if card.covered and not both_keys else [key[index] for key in keys]
    lines = [_line(name.lower(), "dim") if card.covered else _line(name.upper(), "bold")]
    for side, role in zip(view.mode.sides, roles, strict=False):
        owner = f"{livery(side, scene.teams).name[0].upper()}:" if both_keys else ""
        lines.append(_line(f"{owner}[{livery(role, scene.teams).name}]", _style(scene, role)))
    if not roles:
        lines += [
            _line(f"({text('screen.only', side=livery(side, scene.teams).name)})", _style(scene, side))
            for side in card.marks
        ]
    if pointing := [each.initials for each in scene.pointers if each.card == index]:
        lines.append(_line(" ".join(pointing), _ASKING))
    return Text("\n").join(lines)


def _progress(scene: Scene, view: View) -> Iterator[RenderableType]:
    if scene.stage is Stage.BRIEFING:
        yield from _teams(scene)
    if is_duet(view):
        left = {"agents": view.agents_left[0][1], "turns": view.tokens, "mistakes": view.mistakes}
        yield _line(text("screen.terminal.duet_left", **left))
    else:
        counts = (f"{livery(side, scene.teams).name} {left}" for side, left in view.agents_left)
        yield _line(text("screen.terminal.agents_left", counts=", ".join(counts)))
    if recap := scene.recap:
        yield from _heading(recap.title, recap.note)
        yield _pairs(tuple((_clue(scene, each.turn), _guesses(scene, view, each)) for each in recap.turns))
        yield _tiles(recap.highlights)
    elif past := view.turns[: -1 if view.clue else None]:
        clues = "; ".join(_clue(scene, turn) for turn in reversed(past))
        yield _line(text("screen.terminal.past_clues", clues=clues), "dim")
    if view.clue:
        key = "screen.terminal.clue" if view.guesses_left is None else "screen.terminal.capped_clue"
        yield _line(text(key, clue=whole_clue(view.clue), count=view.guesses_left), "bold")


def _clue(scene: Scene, turn: Turn) -> str:
    return f"{livery(turn.side, scene.teams).name}: {whole_clue(turn.clue)}"


def _guesses(scene: Scene, view: View, reviewed: ReviewedTurn) -> str:
    guesses = (
        f"{view.cards[guess.card].name} [{livery(guess.role, scene.teams).name}]"
        for guess in reviewed.turn.guesses
    )
    return f"{', '.join(guesses)} {reviewed.remark}"


def _indicators(scene: Scene, indicators: Indicators) -> Iterator[RenderableType]:
    if scene.way_back:
        yield _line(quoted(scene.way_back.text), "dim")
    if scene.microphone:
        yield _line(text("screen.microphone.through_phone", name=scene.microphone), "dim")
    if not indicators.typed_only:
        state = wording.microphone_label(indicators).lower()
        yield _line(text("screen.terminal.microphone", state=state, engine=indicators.engine), "dim")
    if indicators.phone_url:
        yield _line(text("screen.phones.address", address=indicators.phone_url), "dim")
    if download := indicators.download:
        yield _line(text("screen.download", step=download.step, percent=download.percent), "dim")
    for notice in indicators.notices:
        yield _line(f"! {notice}", f"bold {COLOURS.fault}")


def _heard(scene: Scene) -> Iterator[RenderableType]:
    if scene.heard:
        yield _line(text("screen.heard", words=scene.heard), "dim")


def _talk(scene: Scene, indicators: Indicators) -> Iterator[RenderableType]:
    if scene.caption and not (scene.asking and scene.asking.text == scene.caption):
        yield _line(scene.caption, "italic")
    if len(scene.clue_options) > 1:
        options = enumerate(scene.clue_options, 1)
        yield _line("; ".join(text("screen.terminal.option", number=n, word=word) for n, word in options))
    if scene.timer:
        yield _line(text("screen.terminal.timer", seconds=round(scene.timer.ends - scene.timer.began)))
    if scene.paused:
        yield _line(text("screen.paused"), _ASKING)
    if asking := scene.asking:
        choices = [f"{number}: {choice}" for number, choice in enumerate(asking.choices, 1)]
        answers = " / ".join(choices + [text("screen.yes"), text("screen.no")] * asking.yes_or_no).lower()
        yield _line(f"{asking.text} [{answers}]" if answers else asking.text, _ASKING)
    elif scene.countdown:
        stop = " ".join(text("screen.stops_it", words=prompt.text) for prompt in scene.prompts[:1])
        yield _line(f"{wording.countdown_subject(scene)} … {stop}", _ASKING)
    elif sentence := wording.open_sentence(indicators):
        yield _line(sentence, _ASKING)
    elif scene.hint:
        yield _line(text("screen.terminal.hint", sentence=scene.hint), _ASKING)
    elif scene.prompts:
        yield _line(
            text("screen.terminal.say", prompts=" | ".join(each.text for each in scene.prompts)), "dim"
        )
