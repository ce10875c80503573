"""The models that the game can use, and the order in which they are worth having."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from filelock import FileLock, Timeout

from voice_codenames import language
from voice_codenames.hearing import engines
from voice_codenames.language import ENGLISH, Language, text, using
from voice_codenames.system import paths
from voice_codenames.system.downloads import Progress, Step

LIGHT_ENGINE = "whisper"  # listens until Parakeet has arrived


@dataclass(frozen=True)
class Model:
    title: str
    installed: Callable[[], bool]  # and undamaged
    install: Callable[[Progress], None]  # fetches only what is missing or damaged

    def ensure(self, progress: Progress) -> None:
        """Install or mend it, one process at a time: `setup` may be run while a game is fetching it."""
        lock = FileLock(paths.cache() / "installing.lock")
        with suppress(OSError):  # if the folder cannot be written and that matters, the install says so
            try:
                lock.acquire(timeout=0)
            except Timeout:
                progress(Step.WAITING, 0, 1)
                lock.acquire()
        try:
            self.install(progress)
        finally:
            lock.release()


def wanted(engine_setting: str) -> list[Model]:
    """Everything but the optional voice, with what a first game needs at the front."""
    from voice_codenames import embeddings
    from voice_codenames.bots import models as bots

    models = [
        Model(text("setup.titles.sentences"), embeddings.installed, embeddings.install),
        first_recogniser(engine_setting),
    ]
    if language.current().has_computer_players:
        models.append(Model(text("setup.titles.computer_players"), bots.installed, bots.install))
    if engines.preferred(engine_setting) == "parakeet":
        models.append(_recogniser("parakeet", text("setup.titles.better_hearing")))
    return models


def size_notice(engine_setting: str) -> str | None:
    """What hearing the bound language will download, if that is not English."""
    megabytes = language.current() != ENGLISH and _megabytes(_missing(engine_setting))
    return (
        text("setup.language_size", language=language.current().name, megabytes=megabytes)
        if megabytes
        else None
    )


def downloads(engine_setting: str) -> dict[Language, int]:
    """The megabytes that each language would cost beyond the bound one, if any."""
    if engine_setting == "vosk":
        return {}
    # A model that is on its way comes for every language. Vosk's users have none on its way.
    coming = set() if engines.available(engine_setting) == "vosk" else _missing(engine_setting)
    sizes = {}
    for other in set(language.available()) - {language.current()}:
        with using(other):
            sizes[other] = _megabytes(_missing(engine_setting) - coming)
    return {other: size for other, size in sizes.items() if size}


def _missing(engine_setting: str) -> set[str]:
    return {each for each in (engines.preferred(engine_setting), LIGHT_ENGINE) if not engines.installed(each)}


def _megabytes(missing: set[str]) -> int:
    return round(sum(map(engines.download_size, missing)) / 1e6)


def first_recogniser(engine_setting: str) -> Model:
    preferred = engines.preferred(engine_setting)
    return _recogniser(LIGHT_ENGINE if preferred == "parakeet" else preferred, text("setup.titles.hearing"))


def piper_voice() -> Model:
    from voice_codenames.announcer import piper

    return Model(text("setup.titles.voice"), piper.installed, piper.install)


def _recogniser(engine: str, title: str) -> Model:
    return Model(title, partial(engines.intact, engine), partial(engines.install, engine))
