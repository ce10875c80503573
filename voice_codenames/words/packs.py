"""The packs to choose from: those that ship, and the players' own."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.system import paths
from voice_codenames.system.writing import write_text
from voice_codenames.words.files import decode, read_bytes
from voice_codenames.words.lists.reading import quoted
from voice_codenames.words.pack import LONGEST_ENTRY, Pack, from_toml, to_toml
from voice_codenames.words.sounds import same_sound
from voice_codenames.words.text import printable, sayable, tidy

__all__ = ["Pack"]

_LEADING = ("double-meanings", "main")  # files: the first that a language has is its default


def default() -> str:
    """The name of the pack that is dealt unless another is chosen."""
    return next(iter(_shipped().values())).name


def main() -> str:
    return _shipped()["main"].name


def easy() -> str:
    return _shipped()["easy"].name


def split_names(text: str, known: Collection[str]) -> tuple[str, ...]:
    """The packs in "wizards + main". A known name may itself hold a plus sign, as "mum + dad" does."""
    by_parts = {_parts(name): name for name in known}
    names, parts = [], _parts(text)
    while parts:
        length = next((n for n in range(len(parts), 1, -1) if parts[:n] in by_parts), 1)
        names.append(by_parts.get(parts[:length], parts[0]))
        parts = parts[length:]
    return tuple(dict.fromkeys(names))


def _parts(names: str) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, names.split("+"))))


def shipped() -> dict[str, Pack]:
    """The bound language's packs, by name."""
    return {pack.name: pack for pack in _shipped().values()}


def available() -> dict[str, Pack]:
    """Every pack, by name. `problems` reports the damaged ones."""
    return shipped() | {pack.name: pack for pack in _own()[0].values()}


def problems() -> tuple[str, ...]:
    return tuple(_own()[1])


def names() -> tuple[str, ...]:
    return tuple(available())


def find(name: str) -> Pack:
    """A pack that ships also goes by the name of its file, so "easy" is found in every language."""
    for pack in available().values():
        if _slug(pack.name) == _slug(name):
            return pack
    if _slug(name) in _shipped():
        return _shipped()[_slug(name)]
    choices = language.text("words.packs.unknown", name=printable(name), names=", ".join(names()))
    raise UserError(" ".join((choices, *problems())))


def mix(packs: Sequence[Pack]) -> Pack:
    """All their words, with the sides and colours of the first pack that has a theme."""
    themed = next((pack for pack in packs if pack.colours), packs[0])
    return Pack(
        name=" + ".join(dict.fromkeys(pack.name for pack in packs)),
        words=tuple(dict.fromkeys(word for pack in packs for word in pack.words)),
        sides=themed.sides,
        colours=themed.colours,
        adult=any(pack.adult for pack in packs),
    )


def add(pack: Pack) -> Path:
    """Keep a pack of the players' own. Nothing that is already there is replaced."""
    if not _slug(pack.name) or len(pack.name) > LONGEST_ENTRY:
        raise UserError(language.text("words.packs.bad_name", most=LONGEST_ENTRY))
    for name in names():
        if _slug(name) == _slug(pack.name) or same_sound(name, pack.name):
            raise UserError(language.text("words.packs.taken", name=name))
    path = _own_file(pack.name)
    if path.exists():
        raise UserError(language.text("words.packs.in_the_way", file=path))
    try:
        write_text(path, to_toml(pack))
    except OSError as error:
        raise UserError(language.text("words.packs.cannot_write", file=path, cause=error.strerror)) from error
    return path


def remove(name: str) -> None:
    """Delete one of the players' own packs. A damaged one goes by the name of its file."""
    named = (path for path, pack in _own()[0].items() if _slug(pack.name) == _slug(name))
    path = next(named, _own_file(name))
    if not path.exists():
        raise UserError(language.text("words.packs.shipped", name=find(name).name))
    try:
        path.unlink()
    except OSError as error:
        raise UserError(
            language.text("words.packs.cannot_delete", file=path, cause=error.strerror)
        ) from error


def _slug(name: str) -> str:
    return sayable(name).replace(" ", "-")


def _own_file(name: str) -> Path:
    return paths.home() / "packs" / f"{_slug(name)}.toml"


@language.cached()
def _shipped() -> dict[str, Pack]:
    """The language's packs, by the name of their file."""
    packs = {path.stem: _read(path) for path in sorted((language.current().folder / "packs").glob("*.toml"))}
    in_order = sorted(packs, key=lambda file: (packs[file].adult, *(file != first for first in _LEADING)))
    return {file: replace(packs[file], shipped=True) for file in in_order}


def _own() -> tuple[dict[Path, Pack], list[str]]:
    """The players' packs by file, and a warning for each that is damaged."""
    packs, faults = {}, []
    taken = set(map(_slug, shipped()))
    for path in sorted((paths.home() / "packs").glob("*.toml")):
        try:
            pack = _read(path)
            if _slug(pack.name) in taken:
                raise UserError(language.text("words.refused.name_taken", name=pack.name))
        except UserError as error:
            faults.append(language.text("words.packs.skipped", file=printable(str(path)), cause=error))
        else:
            packs[path] = pack
            taken.add(_slug(pack.name))
            if pack.left_out:
                faults.append(
                    language.text("words.packs.left_out", name=pack.name, entries=quoted(pack.left_out))
                )
    return packs, faults


def _read(path: Path) -> Pack:
    return _parsed(read_bytes(path))


@lru_cache(maxsize=64)
def _parsed(data: bytes) -> Pack:
    return from_toml("\n".join(decode(data).splitlines()))
