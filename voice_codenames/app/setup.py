"""`voice-codenames setup`: fetch models while the host watches."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from voice_codenames.app import models
from voice_codenames.errors import UserError
from voice_codenames.language import ENGLISH, current, text
from voice_codenames.system.downloads import Progress, Step
from voice_codenames.system.libraries import require_cpp_runtime
from voice_codenames.table.setup.settings import Settings


def run(settings: Settings) -> int:
    """Fetch every model that the settings use. One that fails does not stop the others."""
    require_cpp_runtime()
    wanted, faults = models.wanted(settings.engine), set[str]()
    if notice := models.size_notice(settings.engine):
        print(notice, file=sys.stderr)
    if settings.voice == "piper" and current() != ENGLISH:
        print(text("audio.piper.english_only"), file=sys.stderr)
    elif settings.voice == "piper":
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
    with _progress_bars(model.title) as progress:
        model.ensure(progress)


@contextmanager
def _progress_bars(title: str) -> Iterator[Progress]:
    """One bar a step, on standard error."""
    from rich import progress as rich
    from rich.console import Console

    words = rich.TextColumn("{task.description}", markup=False)
    columns = words, rich.BarColumn(), rich.TaskProgressColumn(), rich.TimeRemainingColumn()
    bars = rich.Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
    tasks: dict[Step, rich.TaskID] = {}

    def report(step: Step, done: int, total: int) -> None:
        if step not in tasks:
            bars.start()
            label = text(f"setup.steps.{step}", title=title)
            if step is Step.DOWNLOADING:
                label = text("setup.with_size", label=label, megabytes=round(total / 1e6))
            tasks[step] = bars.add_task(label, completed=done)
        bars.update(tasks[step], completed=done, total=total)

    try:
        yield report
    finally:
        if tasks:
            bars.stop()
