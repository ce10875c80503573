"""Opens what this machine has, says what it lacks, and runs the game.

Sound, speech and the window are slow to import, so each is imported only by a run that uses it.
"""

import os
import secrets
import signal
import sys
import time
from argparse import Namespace
from contextlib import ExitStack, closing
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from voice_codenames.app import log, options
from voice_codenames.app.computer_seats import ComputerSeats
from voice_codenames.app.events import EventLog
from voice_codenames.app.host import Host
from voice_codenames.app.keyboard import Keyboard
from voice_codenames.app.loop import Loop
from voice_codenames.errors import UserError
from voice_codenames.hearing import engines
from voice_codenames.language import text
from voice_codenames.phones.server import Server
from voice_codenames.rules.game import Game
from voice_codenames.storage.deals import load_game
from voice_codenames.storage.keeper import Keeper
from voice_codenames.system import paths
from voice_codenames.system.libraries import require_cpp_runtime
from voice_codenames.table.setup import dealing
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.state import Table
from voice_codenames.words import packs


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
        seeded=arguments.seed is not None,
        instant=players is Players.TYPING and not _is_terminal(),
    )
    with ExitStack() as stack:
        keeper = None
        if players is Players.DEMO:
            table, game = _for_demo(table, game, arguments)
        else:
            keeper = stack.enter_context(closing(Keeper(paths.home(), keep_words=arguments.seed is None)))
            table = _restore(replace(table, phones_served=bool(server)), keeper, game, arguments)
        host = Host(table, stack.enter_context(closing(EventLog(arguments.events))), keeper)
        loop = Loop(host, known_packs, stack.enter_context(closing(ComputerSeats(host))))
        if players is Players.DEMO:
            _open_demo(loop, arguments, stack)
        elif players is Players.SPEAKING:
            _open_microphone(loop, stack)
        if server and table.phones_served:  # before the window: a firewall's prompt would hide behind it
            host.server = stack.enter_context(closing(server))
            server.start()
        if not arguments.headless:
            _open_announcer(host, players, stack)
        for warning in (*warnings, *packs.problems(), *(keeper.warnings if keeper else ())):
            _tell(warning)
            host.notify(warning)
        _open_board(loop, arguments, stack)
        if players is Players.TYPING or (players is Players.SPEAKING and loop.terminal and _is_terminal()):
            loop.keyboard = Keyboard()
        signal.signal(signal.SIGTERM, lambda *_: setattr(host, "finished", True))
        loop.run(game)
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


def _open_microphone(loop: Loop, stack: ExitStack) -> None:
    from voice_codenames.app import models
    from voice_codenames.app.background import BackgroundInstaller
    from voice_codenames.app.listening import Listening
    from voice_codenames.hearing.live.sources import Microphone

    settings = loop.host.table.settings
    engine, microphone = _engine(settings.engine), Microphone(settings.microphone or None)
    loop.listening = stack.enter_context(closing(Listening(loop.host, microphone, engine)))
    if _may_download():
        best_engine = partial(engines.available, settings.engine)
        loop.listening.installer = BackgroundInstaller(models.wanted(settings.engine), best_engine)


def _open_demo(loop: Loop, arguments: Namespace, stack: ExitStack) -> None:
    from voice_codenames.app import models, setup
    from voice_codenames.app.demo import Demo
    from voice_codenames.app.listening import Listening
    from voice_codenames.hearing.live.sources import Recordings

    setting, recordings = loop.host.table.settings.engine, Recordings(fast=arguments.headless)
    if not (engine := _engine(setting)):
        setup.install(models.first_recogniser(setting))
        engine = _engine(setting)
    loop.listening = stack.enter_context(closing(Listening(loop.host, recordings, engine)))
    loop.demo = stack.enter_context(closing(Demo(loop.host, recordings, watched=not arguments.headless)))


def _open_announcer(host: Host, players: Players, stack: ExitStack) -> None:
    from voice_codenames.announcer.announcer import Announcer
    from voice_codenames.app import models, setup

    settings, piper = host.table.settings, models.piper_voice()
    if (
        settings.voice == "piper"
        and players is not Players.TYPING
        and _may_download()
        and not piper.installed()
    ):
        try:
            setup.install(piper)
        except UserError as error:  # the system's voice stands in
            _tell(str(error))
    host.announcer = stack.enter_context(closing(Announcer(settings.voice, settings.loudspeaker or None)))


def _for_demo(table: Table, game: Game | None, arguments: Namespace) -> tuple[Table, Game]:
    from voice_codenames.app.demo_script import demo_game

    if arguments.headless and table.settings.countdown is None:  # nobody is watching the ring
        table = replace(table, settings=replace(table.settings, countdown=0))
    if game or not (arguments.mode or arguments.pack or arguments.seed is not None):
        return table, game or demo_game()
    table, deal = dealing.new_deal(table)
    return table, Game.start(deal)


def _restore(table: Table, keeper: Keeper, game: Game | None, arguments: Namespace) -> Table:
    if game:
        keeper.make_way()
        table = replace(table, settings=replace(table.settings, mode=game.deal.mode))
    history = keeper.history if arguments.seed is None else replace(keeper.history, used=())
    return replace(table, evening=keeper.evening, history=history)


def _open_board(loop: Loop, arguments: Namespace, stack: ExitStack) -> None:
    if not arguments.headless:
        from voice_codenames.screen.window import Screen, display_problem

        if not (problem := display_problem()):
            if loop.listening:  # macOS asks for the microphone as it opens, and a full screen would hide that
                loop.listening.wait_for_source()
            loop.window = stack.enter_context(closing(Screen(arguments.windowed)))
            return
        _tell(problem, text("app.instead.terminal"))
    if arguments.events != "-":
        from voice_codenames.screen.terminal import Terminal

        loop.terminal = stack.enter_context(closing(Terminal()))
