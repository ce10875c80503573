"""Opens what this machine has, says what it lacks, and runs the game.

Sound, speech and the window are slow to import, so each is imported only by a run that uses it.
"""

import os
import secrets
import signal
import sys
import time
from argparse import Namespace
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Protocol, TypeVar

from voice_codenames.app import log, options
from voice_codenames.app.computer_seats import ComputerSeats
from voice_codenames.app.events import EventLog
from voice_codenames.app.host import Host
from voice_codenames.app.keyboard import Keyboard
from voice_codenames.app.loop import Loop
from voice_codenames.errors import UserError
from voice_codenames.hearing import engines
from voice_codenames.language import ENGLISH, current, text, using
from voice_codenames.phones.server import Server
from voice_codenames.rules.game import Game
from voice_codenames.storage.deals import load_game
from voice_codenames.storage.keeper import Keeper
from voice_codenames.system import paths
from voice_codenames.system.libraries import require_cpp_runtime
from voice_codenames.system.locale import system_language
from voice_codenames.table.setup import dealing, languages
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.state import Table
from voice_codenames.words import packs

if TYPE_CHECKING:
    from voice_codenames.announcer.announcer import Announcer
    from voice_codenames.app.demo import Demo
    from voice_codenames.app.listening import Listening
    from voice_codenames.screen.terminal import Terminal
    from voice_codenames.screen.window import Screen


class _Closes(Protocol):
    def close(self) -> None: ...


Closable = TypeVar("Closable", bound=_Closes)


class Players(Enum):
    SPEAKING = auto()
    TYPING = auto()
    DEMO = auto()


def run(arguments: Namespace) -> int:
    known_packs = packs.available()
    settings, warnings = options.chosen_packs(arguments, options.chosen_settings(arguments), known_packs)
    game = load_game(arguments.deal) if arguments.deal else None
    players = _choose_players(arguments, settings)
    server = None if arguments.no_phones else Server(arguments.url, microphone=players is Players.SPEAKING)
    log.start(paths.home())
    table = Table(
        known_packs,
        secrets.randbits(128) if arguments.seed is None else arguments.seed,
        settings,
        now=time.monotonic(),
        instant=players is Players.TYPING and not _is_terminal(),
        came_from=system_language(),
    )
    with ExitStack() as stack:

        def keep(part: Closable) -> Closable:
            return stack.enter_context(closing(part))

        keeper = None
        if players is Players.DEMO:
            table, game, server = *_for_demo(table, game, arguments), None
        else:
            keeper = keep(Keeper(paths.home(), keep_words=arguments.seed is None))
            table = _restore(replace(table, phones_served=bool(server)), keeper, game, arguments)
            table = _in_games_language(table, players, arguments)
            stack.enter_context(using(table.language))
        events = keep(EventLog(arguments.events))
        warnings += _download_notice(settings) if players is Players.SPEAKING else []
        listening = None if players is Players.TYPING else keep(_listening(players, settings, arguments))
        if server:  # before the window: a firewall's prompt would hide behind it
            keep(server).start()
        announcer = None if arguments.headless else keep(_announcer(players, settings))
        host = Host(table, events, keeper, listening, announcer, server)
        for warning in (*warnings, *packs.problems(), *(keeper.warnings if keeper else ())):
            _tell(warning)
            host.notify(warning)
        demo = keep(_demo(host, arguments)) if players is Players.DEMO else None
        window = None if arguments.headless else _window(listening, arguments)
        window = window and keep(window)
        terminal = None if window or arguments.events == "-" else keep(_terminal())
        types = players is Players.TYPING or (players is Players.SPEAKING and terminal and _is_terminal())
        keyboard = Keyboard() if types else None
        signal.signal(signal.SIGTERM, lambda *_: host.stop())
        Loop(host, keep(ComputerSeats(host)), window, terminal, keyboard, demo).run(game)
    return 0


def _tell(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr)


def _is_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _choose_players(arguments: Namespace, settings: Settings) -> Players:
    if arguments.typed:
        return Players.TYPING
    from voice_codenames.hearing.live.capture import microphone_fault

    fault = None if arguments.demo else microphone_fault(settings.microphone or None)
    if fault and "microphone" in arguments:
        raise UserError(fault)
    if fault and _is_terminal():
        _tell(fault, text("app.instead.typing"))
        return Players.TYPING
    if fault:
        _tell(fault, text("app.instead.demo"))
    require_cpp_runtime()
    return Players.DEMO if fault or arguments.demo else Players.SPEAKING


def _may_download() -> bool:
    return os.environ.get("VOICE_CODENAMES_DOWNLOADS", "").lower() != "off"


def _engine(setting: str) -> str | None:
    """The engine to start with. None means that one must be downloaded first."""
    engine = engines.available(setting)
    if engine is None and not _may_download():
        raise UserError(text("setup.no_recogniser", engine=engines.preferred(setting)))
    return engine


def _download_notice(settings: Settings) -> list[str]:
    from voice_codenames.app import models

    notice = models.size_notice(settings.engine)
    return [notice] if notice and _may_download() else []


def _listening(players: Players, settings: Settings, arguments: Namespace) -> "Listening":
    from voice_codenames.app import models, setup
    from voice_codenames.app.background import install_for
    from voice_codenames.app.listening import Listening
    from voice_codenames.hearing.live.sources import Microphone, Recordings

    engine = _engine(settings.engine)
    if players is Players.DEMO:
        if engine is None:
            setup.install(models.first_recogniser(settings.engine))
        return Listening(Recordings(fast=arguments.headless), _engine(settings.engine))
    installer = install_for(settings.engine) if _may_download() else None
    return Listening(Microphone(settings.microphone or None), engine, installer)


def _demo(host: Host, arguments: Namespace) -> "Demo":
    from voice_codenames.app.demo import Demo
    from voice_codenames.hearing.live.sources import Recordings

    assert host.listening and isinstance(host.listening.source, Recordings)
    return Demo(host, host.listening.source, watched=not arguments.headless)


def _announcer(players: Players, settings: Settings) -> "Announcer":
    from voice_codenames.announcer.announcer import Announcer
    from voice_codenames.app import models, setup

    piper = models.piper_voice()
    if (
        settings.voice == "piper"
        and current() == ENGLISH
        and players is not Players.TYPING
        and _may_download()
        and not piper.installed()
    ):
        try:
            setup.install(piper)
        except UserError as error:  # the system's voice stands in
            _tell(str(error))
    return Announcer(settings.voice, settings.loudspeaker or None)


def _for_demo(table: Table, game: Game | None, arguments: Namespace) -> tuple[Table, Game]:
    from voice_codenames.app.demo_script import demo_game

    if arguments.headless and table.settings.countdown is None:  # nobody is watching the ring
        table = replace(table, settings=replace(table.settings, countdown=0))
    if game or not (arguments.mode or arguments.pack or arguments.seed is not None):
        return table, game or demo_game()
    table, deal = dealing.new_deal(table)
    return table, Game.start(deal)


def _restore(table: Table, keeper: Keeper, game: Game | None, arguments: Namespace) -> Table:
    evening = keeper.make_way() if game else keeper.evening
    if game:
        table = replace(table, settings=replace(table.settings, mode=game.deal.mode))
    history = keeper.history if arguments.seed is None else replace(keeper.history, used=())
    return replace(table, evening=evening, history=history)


def _in_games_language(table: Table, players: Players, arguments: Namespace) -> Table:
    """After a restart the evening's unfinished game sets the language, unless the host names one."""
    dealt_in, evening = languages.of_game(table), table.evening
    was_left = evening.absent or evening.language_left
    if not evening.unfinished or was_left or arguments.deal or options.named_language(arguments):
        return table
    with using(dealt_in), suppress(UserError):
        if players is Players.TYPING or engines.available(table.settings.engine):
            return languages.speak(table, dealt_in)
    return table


def _window(listening: "Listening | None", arguments: Namespace) -> "Screen | None":
    from voice_codenames.screen.window import Screen, display_problem

    if problem := display_problem():
        _tell(problem, text("app.instead.terminal"))
        return None
    if listening:  # macOS asks for the microphone as it opens, and a full screen would hide that
        listening.wait_for_source()
    return Screen(arguments.windowed)


def _terminal() -> "Terminal":
    from voice_codenames.screen.terminal import Terminal

    return Terminal()
