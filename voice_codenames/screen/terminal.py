"""The board as text, for when there is no display."""

import sys
from collections.abc import Iterator
from typing import TextIO

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.position import Turn
from voice_codenames.rules.views import View
from voice_codenames.screen import wording
from voice_codenames.screen.indicators import Indicators
from voice_codenames.screen.theme import COLOURS, livery
from voice_codenames.screen.wording import clue_number, counted, is_duet, printable
from voice_codenames.table.display.scene import Scene, Stage

_PLAIN = str.maketrans(
    {"…": "...", "“": '"', "”": '"', "’": "'", "–": "-", "—": "-", "·": "-", "∞": "unlimited"}
)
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
        )
        if state == self._state:
            return
        self._state = state
        key_shown = bool(scene.look_away and scene.look_away.view)
        if self._key_shown and not key_shown:
            self._erase_key()
        self._key_shown = key_shown
        sections = {
            "table": _table(scene),
            "indicators": _status(indicators),
            "talk": _talk(scene, indicators),
        }
        for name, parts in sections.items():
            with self._console.capture() as capture:
                for part in parts:
                    self._console.print(part)
            if (text := capture.get()) != self._printed.get(name):
                self._printed[name] = text
                self._write(text)

    def close(self) -> None:
        if self._key_shown:
            self._erase_key()

    def _erase_key(self) -> None:
        if self._console.is_terminal and not self._console.legacy_windows:
            self._write(_ERASE)
        else:
            self._write("\n" * self._console.height)
        self._printed.clear()

    def _write(self, text: str) -> None:
        encoding = self._console.encoding
        if not encoding.startswith("utf"):
            text = text.translate(_PLAIN).encode(encoding, "replace").decode(encoding)
        self._file.write(text)
        self._file.flush()


def _line(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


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
        yield _board(scene, view)
        yield from _progress(scene, view)
    if scene.panel:
        yield _line(scene.panel.title, "bold underline")
        yield _pairs(scene.panel.rows)


def _pairs(rows: tuple[tuple[str, str], ...]) -> Table:
    table = Table.grid(padding=(0, 2))
    for label, value in rows:
        table.add_row(_line(label, "bold"), _line(value))
    return table


def _lobby(scene: Scene) -> Iterator[RenderableType]:
    yield _pairs(scene.setup)
    yield from _teams(scene)
    if scene.players:
        yield _line(f"No team yet: {', '.join(scene.players)}")
    for stop in scene.missions:
        if stop.open:
            state = ", chosen" * stop.chosen + ", won" * stop.won
            yield _line(f"Mission {stop.name}: {stop.tokens} turns, {stop.mistakes} mistakes{state}")


def _teams(scene: Scene) -> Iterator[Text]:
    for team in scene.teams:
        facts = [
            counted(team.wins, "win", "wins"),
            team.spymaster and f"spymaster {team.spymaster}",
            ", ".join(team.operatives),
            team.key_holder and f"{team.key_holder} has the key",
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
        owner = f"{side.name[0]}:" if both_keys else ""
        lines.append(_line(f"{owner}[{livery(role, scene.teams).name}]", _style(scene, role)))
    if not roles:
        lines += [
            _line(f"({livery(side, scene.teams).name} only)", _style(scene, side)) for side in card.marks
        ]
    return Text("\n").join(lines)


def _progress(scene: Scene, view: View) -> Iterator[RenderableType]:
    if scene.stage is Stage.BRIEFING:
        yield from _teams(scene)
    if is_duet(view):
        yield _line(f"Left: {view.agents_left[0][1]} agents, {view.tokens} turns, {view.mistakes} mistakes")
    else:
        counts = (f"{livery(side, scene.teams).name} {left}" for side, left in view.agents_left)
        yield _line(f"Agents left: {', '.join(counts)}")
    if scene.recap:
        meant = dict(scene.meant)
        yield _pairs(
            tuple(
                (_clue(scene, turn), _guesses(scene, view, turn, meant.get(index, ())))
                for index, turn in enumerate(view.turns)
            )
        )
    elif past := view.turns[: -1 if view.clue else None]:
        yield _line("Past clues: " + "; ".join(_clue(scene, turn) for turn in reversed(past)), "dim")
    if view.clue:
        left = (
            "" if view.guesses_left is None else f" ({counted(view.guesses_left, 'guess', 'guesses')} left)"
        )
        yield _line(f"Clue: {view.clue.word.upper()} {clue_number(view.clue)}{left}", "bold")


def _clue(scene: Scene, turn: Turn) -> str:
    return f"{livery(turn.side, scene.teams).name}: {turn.clue.word.upper()} {clue_number(turn.clue)}"


def _guesses(scene: Scene, view: View, turn: Turn, meant: tuple[str, ...]) -> str:
    guesses = (
        f"{view.cards[guess.card].name} [{livery(guess.role, scene.teams).name}]" for guess in turn.guesses
    )
    return ", ".join(guesses) + (f" (meant {', '.join(meant)})" if meant else "")


def _status(indicators: Indicators) -> Iterator[RenderableType]:
    if not indicators.typed_only:
        yield _line(
            f"Microphone: {wording.microphone_label(indicators).lower()} ({indicators.engine})", "dim"
        )
    if indicators.phone_url:
        yield _line(f"Phones: {indicators.phone_url}", "dim")
    for notice in indicators.notices:
        yield _line(f"! {notice}", f"bold {COLOURS.fault}")


def _talk(scene: Scene, indicators: Indicators) -> Iterator[RenderableType]:
    if scene.caption and not (scene.asking and scene.asking.text == scene.caption):
        yield _line(scene.caption, "italic")
    if len(scene.clue_options) > 1:
        yield _line(
            "; ".join(f"option {number}: {word}" for number, word in enumerate(scene.clue_options, 1))
        )
    if scene.timer:
        yield _line(f"A timer of {scene.timer.ends - scene.timer.began:.0f} seconds is running.")
    if scene.paused:
        yield _line("Paused.", _ASKING)
    if asking := scene.asking:
        choices = [f"{number}: {choice}" for number, choice in enumerate(asking.choices, 1)]
        answers = " / ".join(choices + ["yes", "no"] * asking.yes_or_no)
        yield _line(f"{asking.text} [{answers}]" if answers else asking.text, _ASKING)
    elif scene.countdown:
        card = scene.countdown.card
        subject = (
            scene.view.cards[card].name.upper() if scene.view and card is not None else "Ending the turn"
        )
        yield _line(f"{subject} … “wait” stops it.", _ASKING)
    elif sentence := wording.open_sentence(indicators):
        yield _line(sentence, _ASKING)
    elif scene.prompts:
        yield _line("Say: " + " | ".join(prompt.text for prompt in scene.prompts), "dim")
