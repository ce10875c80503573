"""`voice-codenames pack`: the players' own words."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.words import packs
from voice_codenames.words.reader import load_pack
from voice_codenames.words.text import plain, printable, tidy

_COLUMN_HELP = "the heading or number of the column with the words; join several with +"


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="{add,list,show,remove}")

    add = actions.add_parser("add", help="keep a list of words as a pack")
    add.add_argument("file", type=Path, help="text, CSV or JSON")
    add.add_argument("--name", help="what to call it aloud (default: the file's name)")
    add.add_argument("--adult", action="store_true", help="ask the room before dealing it")
    add.add_argument("--column", help=_COLUMN_HELP)
    add.set_defaults(pack_action=_add)

    actions.add_parser("list", help="list the packs").set_defaults(pack_action=_list)

    show = actions.add_parser("show", help="print the words of a file or a pack")
    show.add_argument("source", metavar="FILE_OR_NAME")
    show.add_argument("--column", help=_COLUMN_HELP)
    show.set_defaults(pack_action=_show)

    remove = actions.add_parser("remove", help="delete one of your own packs")
    remove.add_argument("name")
    remove.set_defaults(pack_action=_remove)


def run(arguments: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows could not carry every word otherwise
    arguments.pack_action(arguments)
    return 0


def _add(arguments: Namespace) -> None:
    pack = _load(arguments.file, arguments.column)
    name = pack.name if arguments.name is None else tidy(arguments.name)
    path = packs.add(replace(pack, name=name, adult=pack.adult or arguments.adult))
    print(f'Added "{name}", with {len(pack.words):,} words, as {printable(str(path))}')


def _list(arguments: Namespace) -> None:
    lines = {
        name: f"{len(pack.words):>6,} words" + ("  adult" if pack.adult else "")
        for name, pack in packs.available().items()
    }
    width = max(map(len, lines))
    for name, line in lines.items():
        print(f"{name:<{width}}  {line}")
    _warn(packs.problems())


def _show(arguments: Namespace) -> None:
    source = arguments.source
    is_name = not os.path.isfile(source) and plain(source) in map(plain, packs.names())
    print("\n".join((packs.find(source) if is_name else _load(Path(source), arguments.column)).words))


def _remove(arguments: Namespace) -> None:
    packs.remove(arguments.name)
    print(f'Removed "{tidy(arguments.name)}".')


def _load(path: Path, column: str | None) -> packs.Pack:
    pack, warnings = load_pack(path, reserved_words(Leads()), column)
    _warn(warnings)
    return pack


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
