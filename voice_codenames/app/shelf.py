"""The packs that this run can deal from, each loaded when it is first wanted."""

from collections.abc import Iterator, Mapping

from voice_codenames.words import packs
from voice_codenames.words.packs import Pack


class Shelf(Mapping[str, Pack]):
    def __init__(self) -> None:
        self._packs: dict[str, Pack | None] = {**dict.fromkeys(packs.names()), **packs.available()}

    def add(self, pack: Pack) -> None:
        self._packs[pack.name] = pack

    def __getitem__(self, name: str) -> Pack:
        pack = self._packs[name] = self._packs[name] or packs.find(name)
        return pack

    def __contains__(self, name: object) -> bool:
        return name in self._packs

    def __iter__(self) -> Iterator[str]:
        return iter(self._packs)

    def __len__(self) -> int:
        return len(self._packs)
