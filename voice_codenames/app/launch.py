"""Opens what this machine has, says what it lacks, and runs the game."""

import secrets
import signal
import sys
import time
from argparse import Namespace
from contextlib import ExitStack, closing
from dataclasses import replace
from enum import Enum, auto

from voice_codenames.announcer.announcer import Announcer
from voice_codenames.app import log, options
from voice_codenames.app.computer_seats import ComputerSeats
from voice_codenames.app.demo import Demo
from voice_codenames.app.demo_script import demo_game
from voice_codenames.app.events import EventLog
from voice_codenames.app.host import Host
from voice_codenames.app.keyboard import Keyboard
from voice_codenames.app.loop import Loop
from voice_codenames.errors import UserError
from voice_codenames.hearing import engines
from voice_codenames.hearing.live.capture import microphone_fault
from voice_codenames.hearing.live.recogniser import LiveRecogniser
from voice_codenames.hearing.live.sources import Microphone, Recordings, Source
from voice_codenames.hearing.live.status import InputState
from voice_codenames.language import text
from voice_codenames.phones.server import Server
from voice_codenames.rules.game import Game
from voice_codenames.storage.deals import load_game
from voice_codenames.storage.keeper import Keeper
from voice_codenames.system import paths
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
        _open_devices(host, players, server, arguments, stack)
        for warning in (*warnings, *packs.problems(), *(keeper.warnings if keeper else ())):
            _tell(warning)
            host.notify(warning)
        loop = Loop(host, known_packs, stack.enter_context(closing(ComputerSeats(host))))
        _open_board(loop, arguments, stack)
        if host.recogniser and isinstance(source := host.recogniser.source, Recordings):
            loop.demo = stack.enter_context(closing(Demo(host, source, watched=not arguments.headless)))
        elif players is Players.TYPING or (loop.terminal and _is_terminal()):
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
    fault = None if arguments.demo else microphone_fault(settings.microphone or None)
    if fault and "microphone" in arguments:
        raise UserError(fault)
    if fault and _is_terminal():
        _tell(fault, text("app.instead.typing"))
        return Players.TYPING
    if fault:
        _tell(fault, text("app.instead.demo"))
    if not engines.installed(settings.engine):
        engine = engines.choose_engine(settings.engine)
        raise UserError(f"The {engine} speech model is missing. Run: voice-codenames setup --engine {engine}")
    return Players.DEMO if fault or arguments.demo else Players.SPEAKING


def _open_devices(
    host: Host, players: Players, server: Server | None, arguments: Namespace, stack: ExitStack
) -> None:
    settings = host.table.settings
    if players is not Players.TYPING:
        demo = players is Players.DEMO
        source = Recordings(fast=arguments.headless) if demo else Microphone(settings.microphone or None)
        host.recogniser = stack.enter_context(closing(LiveRecogniser(settings.engine, source)))
    if server and host.table.phones_served:  # before the window: a firewall's prompt would hide behind it
        host.server = stack.enter_context(closing(server))
        server.start()
    if not arguments.headless:
        host.announcer = stack.enter_context(closing(Announcer(settings.voice, settings.loudspeaker or None)))


def _for_demo(table: Table, game: Game | None, arguments: Namespace) -> tuple[Table, Game]:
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


def _wait_until_open(source: Source) -> None:
    """macOS asks for permission as the microphone opens, which a full screen would hide."""
    while source.condition[0] is InputState.STARTING:
        source.poll()
        time.sleep(0.01)


def _open_board(loop: Loop, arguments: Namespace, stack: ExitStack) -> None:
    # Both are imported late, as they are slow to load and only one is wanted.
    if not arguments.headless:
        from voice_codenames.screen.window import Screen, display_problem

        if not (problem := display_problem()):
            if loop.host.recogniser:
                _wait_until_open(loop.host.recogniser.source)
            loop.window = stack.enter_context(closing(Screen(arguments.windowed)))
            return
        _tell(problem, text("app.instead.terminal"))
    if arguments.events != "-":
        from voice_codenames.screen.terminal import Terminal

        loop.terminal = stack.enter_context(closing(Terminal()))
