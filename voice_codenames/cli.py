"""The command line. Each command's code is imported only when it runs, to keep the start quick."""

import io
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from voice_codenames import language
from voice_codenames.app import pack_command
from voice_codenames.app.options import chosen_language, chosen_settings
from voice_codenames.errors import UserError
from voice_codenames.hearing.engines import ENGINES
from voice_codenames.rules.game import MODES


def _parser() -> ArgumentParser:
    # SUPPRESS lets these come before or after a command's name.
    spoken = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    codes = [each.code for each in language.available()]
    spoken.add_argument("--language", type=str.lower, choices=codes, help="the language of play")
    devices = ArgumentParser(add_help=False, argument_default=SUPPRESS, parents=[spoken])
    devices.add_argument("--engine", choices=ENGINES, help="the speech recogniser")
    devices.add_argument("--voice", choices=("system", "piper"), help="the announcer's voice")
    devices.add_argument("--microphone", metavar="NAME", help="part of a microphone's name")
    devices.add_argument("--loudspeaker", metavar="NAME", help="part of a loudspeaker's name")

    parser = ArgumentParser(
        "voice-codenames", description="Codenames on the TV, by voice.", parents=[devices]
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--demo", action="store_true", help="watch a game play itself")
    source.add_argument("--typed", action="store_true", help="take sentences from standard input")
    parser.add_argument("--headless", action="store_true", help="no window and no sound")
    parser.add_argument("--windowed", action="store_true", help="a window instead of the full screen")
    parser.add_argument("--mode", choices=MODES, help="the way to play")
    parser.add_argument(
        "--pack", action="append", default=[], help="a pack's name or a word list; repeat to mix"
    )
    pack_command.add_list_options(parser)
    parser.add_argument("--seed", type=int, help="deal the same boards every time")
    parser.add_argument("--deal", type=Path, metavar="FILE", help="start at once from this deal")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="a setting for this run"
    )
    parser.add_argument("--events", metavar="FILE", help="write events as JSON lines; - is standard output")
    parser.add_argument("--no-phones", action="store_true", help="serve no page for phones")
    parser.add_argument("--url", help="the address of your own tunnel, for distant players")

    commands = parser.add_subparsers(dest="command", metavar="COMMAND", help="leave it out to play")
    commands.add_parser("setup", parents=[devices], help="fetch the models and exit")
    commands.add_parser(
        "doctor", parents=[devices], help="check this laptop, and name the cure for each fault"
    )
    commands.add_parser("probe", parents=[devices], help="answer JSON requests on standard input")
    pack_command.configure(
        commands.add_parser("pack", parents=[spoken], help="manage your own words"), spoken
    )
    return parser


def _run(arguments: Namespace) -> int:
    if arguments.command == "pack":
        return pack_command.run(arguments)
    settings = chosen_settings(arguments)
    match arguments.command:
        case "setup":
            from voice_codenames.app import setup

            return setup.run(settings)
        case "doctor":
            from voice_codenames.app import doctor

            return doctor.run(
                settings.engine, settings.microphone or None, settings.loudspeaker or None, settings.voice
            )
        case "probe":
            from voice_codenames.app import probe

            return probe.run(settings.engine)
    from voice_codenames.app import launch

    return launch.run(arguments)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot carry every card's letters
    try:
        arguments = _parser().parse_args(argv)
        with language.using(chosen_language(arguments)):
            return _run(arguments)
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 1
