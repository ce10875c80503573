"""What the host chose for this run: the settings file, then the command line."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from voice_codenames.app.shelf import Shelf
from voice_codenames.errors import UserError
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.rules.game import MODES
from voice_codenames.storage import settings as settings_file
from voice_codenames.storage.keeper import SETTINGS_FILE
from voice_codenames.system import paths
from voice_codenames.table.setup.settings import Settings
from voice_codenames.words.reader import load_pack

_OPTIONS_THAT_ARE_SETTINGS = ("engine", "voice", "microphone", "loudspeaker", "mode")


def chosen_settings(arguments: Namespace) -> Settings:
    settings = settings_file.load(paths.home() / SETTINGS_FILE)
    for assignment in getattr(arguments, "set", ()):
        name, equals, value = assignment.partition("=")
        if not equals:
            raise UserError(f"--set takes NAME=VALUE, such as countdown=0, not {assignment!r}.")
        settings = settings.change(name, value)
    for name in _OPTIONS_THAT_ARE_SETTINGS:
        if value := getattr(arguments, name, None):
            settings = settings.change(name, value)
    return settings


def chosen_packs(arguments: Namespace, settings: Settings, shelf: Shelf) -> tuple[Settings, list[str]]:
    """Files go on the shelf for this run. Returns the warnings too."""
    names, warnings = [], list[str]()
    for given in arguments.pack:
        parts = [part.strip().lower().replace("-", " ") for part in given.split("+")]
        if all(part in shelf for part in parts):
            names += parts
        elif given.lower() in shelf:
            names.append(given.lower())
        elif Path(given).exists():
            pack, found = load_pack(Path(given), reserved_words(settings.leads))
            shelf.add(replace(pack, name=pack.name.replace("+", " ")))
            names.append(pack.name.replace("+", " "))
            warnings += found
        else:
            raise UserError(f"{given!r} is neither a file nor a pack. The packs are {', '.join(shelf)}.")
    if names:
        words, mode = {word for name in names for word in shelf[name].words}, MODES[settings.mode]
        if len(words) < mode.size - mode.pictures and not arguments.deal:
            raise UserError(
                f"A board needs {mode.size} words, and there are {len(words)}. Add more, or --pack main."
            )
        return settings.change("pack", " + ".join(names)), warnings
    missing = [name for name in settings.packs if name not in shelf]
    if missing and any(each.partition("=")[0].strip() == "pack" for each in arguments.set):
        raise UserError(f"There is no pack {missing[0]!r}. The packs are {', '.join(shelf)}.")
    kept = " + ".join(name for name in settings.packs if name in shelf) or "main"
    return settings.change("pack", kept), [
        f"The pack {name!r} in the settings is not there." for name in missing
    ]
