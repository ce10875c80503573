"""`voice-codenames pack`: the players' own words."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from voice_codenames.app import own_packs
from voice_codenames.language import current, text
from voice_codenames.table.setup.settings import Settings
from voice_codenames.words import packs
from voice_codenames.words.text import plain, printable, tidy


def add_list_options(parser: ArgumentParser) -> None:
    parser.add_argument("--column", help="a word list's column, by heading or number; join several with +")
    parser.add_argument("--first-row", choices=("headings", "cards"), help="what a word list begins with")


def configure(parser: ArgumentParser, shared: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="{add,list,show,remove}")

    add = actions.add_parser("add", parents=[shared], help="keep a list of words as a pack")
    add.add_argument("file", type=Path, help="text, CSV, JSON, .xlsx or .ods")
    add.add_argument("--name", help="what to call it aloud (default: the file's name)")
    add.add_argument("--adult", action="store_true", help="ask the room before dealing it")
    add_list_options(add)
    add.set_defaults(pack_action=_add)

    actions.add_parser("list", parents=[shared], help="list the packs").set_defaults(pack_action=_list)

    show = actions.add_parser("show", parents=[shared], help="print the words of a file or a pack")
    show.add_argument("source", metavar="FILE_OR_NAME")
    add_list_options(show)
    show.set_defaults(pack_action=_show)

    remove = actions.add_parser("remove", parents=[shared], help="delete one of your own packs")
    remove.add_argument("name")
    remove.set_defaults(pack_action=_remove)


def run(arguments: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows could not carry every word otherwise
    arguments.pack_action(arguments)
    return 0


def _add(arguments: Namespace) -> None:
    pack, shown = _load(arguments.file, arguments)
    name = pack.name if arguments.name is None else tidy(arguments.name)
    path = packs.add(replace(pack, name=name, adult=pack.adult or arguments.adult))
    print(text("app.pack.added", name=name, file=printable(str(path))), shown, sep="\n")


def _list(arguments: Namespace) -> None:
    lines = {
        name: text("app.pack.size", count=len(pack.words))
        + (f"  {text('app.pack.adult')}" if pack.adult else "")
        for name, pack in packs.available().items()
    }
    width = max(map(len, lines))
    for name, line in lines.items():
        print(f"{name:<{width}}  {line}")
    _warn(packs.problems())


def _show(arguments: Namespace) -> None:
    source = arguments.source
    is_name = not os.path.isfile(source) and plain(source) in map(plain, packs.names())
    print("\n".join((packs.find(source) if is_name else _load(Path(source), arguments)[0]).words))


def _remove(arguments: Namespace) -> None:
    packs.remove(arguments.name)
    print(text("app.pack.removed", name=tidy(arguments.name)))


def _load(path: Path, arguments: Namespace) -> tuple[packs.Pack, str]:
    pack, shown, warnings = own_packs.read(
        path, Settings(language=current().code), arguments.column, arguments.first_row
    )
    _warn(warnings)
    return pack, shown


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(text("app.pack.warning", warning=warning), file=sys.stderr)
