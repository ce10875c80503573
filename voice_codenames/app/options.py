"""What the host chose for this run: the settings file, then the command line."""

import os
from argparse import Namespace
from pathlib import Path

from voice_codenames.app import own_packs
from voice_codenames.errors import UserError
from voice_codenames.language import Language, find, text
from voice_codenames.storage import settings as settings_file
from voice_codenames.storage.keeper import SETTINGS_FILE
from voice_codenames.system import paths
from voice_codenames.table.setup.dealing import counterpart
from voice_codenames.table.setup.settings import Settings
from voice_codenames.words.pack import Pack
from voice_codenames.words.packs import split_names

_OPTIONS_THAT_ARE_SETTINGS = ("engine", "voice", "microphone", "loudspeaker", "mode")


def chosen_language(arguments: Namespace) -> Language:
    return named_language(arguments) or settings_file.language_in(paths.home() / SETTINGS_FILE)


def named_language(arguments: Namespace) -> Language | None:
    """The one that the command line gives."""
    named = [each.partition("=")[2].strip() for each in _assignments(arguments) if _sets("language", each)]
    return find(named[-1]) if named else None


def _assignments(arguments: Namespace) -> list[str]:
    """The language comes first, since a lead phrase belongs to the language that it is given in."""
    option = [f"language={arguments.language}"] if "language" in arguments else []
    return sorted([*getattr(arguments, "set", ()), *option], key=lambda each: not _sets("language", each))


def chosen_settings(arguments: Namespace) -> Settings:
    settings = settings_file.load(paths.home() / SETTINGS_FILE)
    for assignment in _assignments(arguments):
        name, equals, value = assignment.partition("=")
        if not equals:
            raise UserError(text("app.options.not_an_assignment", given=assignment))
        settings = settings.change(name, value)
    for name in _OPTIONS_THAT_ARE_SETTINGS:
        if given := getattr(arguments, name, None):
            settings = settings.change(name, given)
    return settings


def _sets(name: str, assignment: str) -> bool:
    return assignment.partition("=")[0].strip().lower() == name


def chosen_packs(
    arguments: Namespace, settings: Settings, known: dict[str, Pack]
) -> tuple[Settings, list[str]]:
    """Word lists that are given as files join the known packs for this run. Returns the warnings too."""
    names, warnings = list[str](), list[str]()
    for given in arguments.pack:
        # A pack that was added from "Mum + Dad.txt" or "sea-life.txt" is "mum and dad" or "sea life".
        spellings = given, given.replace("-", " "), given.replace("+", " and ")
        readings = [[counterpart(name, known) for name in split_names(each, known)] for each in spellings]
        if parts := next((each for each in readings if each and known.keys() >= set(each)), None):
            names += filter(None, parts)
        elif given and os.path.exists(given):
            pack, _, found = own_packs.read(Path(given), settings, arguments.column, arguments.first_row)
            known[pack.name] = pack
            names.append(pack.name)
            warnings += found
        elif any(None in each for each in readings):
            raise UserError(text("lobby.language.no_pack", name=given))
        else:
            raise UserError(text("app.options.no_file_or_pack", given=given, packs=", ".join(known)))
    if names:
        return settings.change("pack", " + ".join(names)), warnings
    names = list(split_names(settings.pack, known))
    missing = [
        name for name in names if name != Settings.pack and counterpart(name, known) not in (*known, None)
    ]
    if missing and any(_sets("pack", each) for each in arguments.set):
        raise UserError(text("app.options.no_pack", given=missing[0], packs=", ".join(known)))
    kept = " + ".join(name for name in names if name not in missing) or Settings.pack
    return settings.change("pack", kept), [text("app.missing_pack", name=name) for name in missing]
