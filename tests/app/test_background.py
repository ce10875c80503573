"""The real child process and download route, with small models from a local server."""

import os
import sys
from contextlib import closing
from functools import partial

import pytest
from filelock import FileLock

from tests.rig import wait_until
from tests.web_server import pinned, serving
from voice_codenames.app.background import BackgroundInstaller
from voice_codenames.app.models import Model
from voice_codenames.errors import UserError
from voice_codenames.screen.indicators import Download
from voice_codenames.system import paths
from voice_codenames.system.downloads import Source, Step, fetch, on_the_hub

WEIGHTS = b"weights" * 100


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path))
    with serving(WEIGHTS) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        yield tmp_path


def here(name):
    return (paths.cache() / name).exists()


def best():
    return next(filter(here, ("large", "light")), None)


def download(name, progress):
    fetch(
        Source(name, on_the_hub("maker/model", "0" * 40), (pinned(name, WEIGHTS),)), paths.cache(), progress
    )


def convert(name, progress):
    """Stays halfway through its second step until the test has looked."""
    progress(Step.DOWNLOADING, 1, 1)
    progress(Step.PREPARING, 1, 2)
    wait_until(partial(here, "seen"), 60)
    (paths.cache() / name).write_text(str(os.nice(0) if hasattr(os, "nice") else 0))


def fail_twice(name, progress):
    with (paths.cache() / "tries").open("a") as tries:
        tries.write("x")
        if tries.tell() <= 2:
            raise UserError("The network is down.")
    download(name, progress)


def die(name, progress):
    os._exit(137)


def model(name, install=download):
    return Model(name.title(), partial(here, name), partial(install, name))


def installing(*models):
    return closing(BackgroundInstaller(models, best, waits=(0, 0, 0)))


def faults_until(installer, done):
    faults = []
    assert wait_until(lambda: faults.extend(installer.poll()) or done(), 60)
    return faults


def test_the_light_engine_comes_first_and_the_large_one_follows_at_a_low_priority(cache):
    with installing(model("light"), model("large", convert)) as installer:
        halfway = Download("Large: preparing", 50, "Play on: I can hear you already")
        assert not faults_until(installer, lambda: installer.download == halfway)
        assert installer.engine == "light"
        (cache / "seen").touch()
        assert not faults_until(installer, lambda: installer.finished)
    assert (installer.engine, installer.download) == ("large", None)
    assert sys.platform == "win32" or int((cache / "large").read_text()) > os.nice(0)


def test_until_an_engine_has_arrived_the_room_is_told_what_else_works():
    with installing(model("light", convert)) as installer:
        assert not faults_until(installer, lambda: installer.download)
        assert installer.download.meanwhile.startswith("Phones, mouse")


def test_a_failure_is_told_once_holds_nothing_up_and_is_tried_again(cache):
    with installing(model("large", fail_twice), model("light")) as installer:
        assert faults_until(installer, lambda: installer.finished) == ["The network is down."]
    assert (installer.engine, installer.fault) == ("large", None)
    assert (cache / "light").stat().st_mtime <= (cache / "large").stat().st_mtime


def test_a_conversion_that_is_killed_is_reported(cache):
    (cache / "light").touch()
    with installing(model("light", die), model("large", die)) as installer:
        (fault,) = faults_until(installer, lambda: installer.finished)
    assert "“Large” could not be installed" in fault
    assert (installer.engine, installer.download) == ("light", None)


def test_a_model_that_another_copy_is_installing_is_waited_for(cache):
    other_copy, steps = FileLock(cache / "installing.lock"), []

    def finish_the_other_copy(step, done, total):
        steps.append(step)
        other_copy.release()

    other_copy.acquire()
    model("large", lambda name, _: steps.append(name)).ensure(finish_the_other_copy)
    assert steps == [Step.WAITING, "large"]
