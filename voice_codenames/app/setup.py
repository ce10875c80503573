"""`voice-codenames setup`: fetch models while the host watches."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from voice_codenames.app import models
from voice_codenames.errors import UserError
from voice_codenames.system.downloads import Progress
from voice_codenames.system.libraries import require_cpp_runtime
from voice_codenames.table.setup.settings import Settings


def run(settings: Settings) -> int:
    """Fetch every model that the settings use. One that fails does not stop the others."""
    require_cpp_runtime()
    wanted, faults = models.wanted(settings.engine), set[str]()
    if settings.voice == "piper":
        wanted.append(models.piper_voice())
    for model in wanted:
        try:
            install(model)
        except UserError as error:
            if str(error) not in faults:  # the computer players need the sentence model too
                print(error, file=sys.stderr)
            faults.add(str(error))
    return 2 if faults else 0


def install(model: models.Model) -> None:
    with _progress_bars() as progress:
        model.ensure(progress)


@contextmanager
def _progress_bars() -> Iterator[Progress]:
    """One bar a step, on standard error."""
    from rich import progress as rich
    from rich.console import Console

    label = rich.TextColumn("{task.description}", markup=False)
    columns = label, rich.BarColumn(), rich.TaskProgressColumn(), rich.TimeRemainingColumn()
    bars = rich.Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    tasks: dict[str, rich.TaskID] = {}

    def report(step: str, done: int, total: int) -> None:
        if step not in tasks:
            bars.start()
            tasks[step] = bars.add_task(step)
        bars.update(tasks[step], completed=done, total=total or None)

    try:
        yield report
    finally:
        if tasks:
            bars.stop()
