"""The game before, while and after its models arrive."""

import sys
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from tests.app.program import deal_file, of_kind, run, running
from tests.rig import SoundServer, sound_server, wait_until
from tests.table.room import SHELF, dealt
from tests.web_server import refusal, serving
from voice_codenames import cli, embeddings
from voice_codenames.app.background import BackgroundInstaller
from voice_codenames.app.events import EventLog
from voice_codenames.app.host import Host
from voice_codenames.app.listening import Listening
from voice_codenames.app.loop import Loop
from voice_codenames.app.models import Model
from voice_codenames.hearing import engines
from voice_codenames.hearing.live.sources import Recordings
from voice_codenames.language import text
from voice_codenames.screen import window
from voice_codenames.system import devices, libraries, paths
from voice_codenames.table.inputs import Typed
from voice_codenames.table.state import Table


@pytest.fixture
def no_models(tmp_path, monkeypatch):
    """An empty cache, and a hub that refuses."""
    with serving(b"", refusal(403)) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path / "cache"))
        monkeypatch.delenv("VOICE_CODENAMES_DOWNLOADS")
        yield


def test_the_game_opens_without_models_and_says_why_they_do_not_come(no_models, tmp_path):
    with SoundServer() as sound, running(tmp_path, "--headless", env=sound.env, until="said") as game:

        def notices():
            return " ".join(notice["text"] for notice in game.events("notice"))

        assert wait_until(lambda: "would not send" in notices().partition("sentence model")[2], 60)
        assert "I cannot hear you until" in notices() and "error 403" in notices()
        assert game.process.poll() is None and not game.events("listening")


def test_set_up_tries_every_model_and_names_each_that_fails(no_models):
    result = run("setup")
    assert result.returncode == 2 and "Traceback" not in result.stderr
    models = embeddings.MODEL, engines.WHISPER.source, engines.PARAKEET.source
    assert [result.stderr.count(f"would not send {model.label} (") for model in models] == [1, 1, 1]


def test_typed_play_needs_no_model_and_loads_nothing_that_downloads_or_hears(no_models, tmp_path):
    arguments = "--typed", "--headless", "--events", "-", "--deal", deal_file(tmp_path)
    result = run(*arguments, lines=["My clue is river, two"], env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert of_kind(result.stdout, "state")[-1]["phase"] == "guess"
    imported = {line.rpartition(" ")[2] for line in result.stderr.splitlines()}
    assert "voice_codenames.app.loop" in imported
    assert not imported & {"voice_codenames.app.background", "httpx2", "onnxruntime", "pygame"}


def test_a_missing_cpp_runtime_is_named_before_anything_is_downloaded(no_models, monkeypatch, capsys):
    def load(name):
        raise FileNotFoundError(f"Could not find module '{name}' (or one of its dependencies).")

    monkeypatch.setattr(libraries, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(libraries, "ctypes", type("Loader", (), {"CDLL": load}))
    for arguments in (["setup"], ["--demo", "--headless"]):
        assert cli.main(arguments) == 2
        assert "Visual C++ runtime is missing" in capsys.readouterr().err
    assert not paths.cache().exists()


@pytest.mark.parametrize(("minor", "refused"), [(0, True), (39, True), (40, False), (50, False)])
def test_an_old_cpp_runtime_is_named(no_models, monkeypatch, capsys, minor, refused):
    windows = SimpleNamespace(
        GetModuleHandle=str,
        GetModuleFileName=r"C:\Windows\System32\{}".format,
        GetFileVersionInfo=lambda path, part: {"FileVersionMS": 14 << 16 | minor},
    )
    monkeypatch.setitem(sys.modules, "win32api", windows)
    monkeypatch.setattr(libraries, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(libraries, "ctypes", SimpleNamespace(CDLL=str))
    monkeypatch.setattr("voice_codenames.app.models.wanted", lambda _: [])
    assert cli.main(["setup"]) == (2 if refused else 0)
    assert (f"msvcp140.dll is 14.{minor}, and the game needs 14.40" in capsys.readouterr().err) == refused


def test_the_microphone_is_open_before_the_screen_can_hide_a_prompt_for_it(monkeypatch):
    streams, original = [], devices.Stream

    def open_screen(windowed):
        raise SystemExit(streams[0].device)

    monkeypatch.setattr(devices, "Stream", lambda *given: streams.append(original(*given)) or streams[-1])
    monkeypatch.setattr(window, "display_problem", lambda: None)
    monkeypatch.setattr(window, "Screen", open_screen)
    with sound_server(monkeypatch), pytest.raises(SystemExit) as opened:
        cli.main(["--no-phones", "--engine", "whisper"])
    assert isinstance(opened.value.code, devices.Device)


def link(folder, after, progress):
    """Installs a real model at once, when the test has made the file `after`."""
    wait_until(after.exists, 120)
    (paths.cache() / folder.name).symlink_to(folder)


def test_whisper_listens_as_soon_as_it_arrives_and_parakeet_takes_over_between_games(tmp_path, monkeypatch):
    if not engines.installed("parakeet"):
        pytest.skip("Parakeet is not installed")
    models = [
        Model(engine, partial(engines.installed, engine), partial(link, model.find(), tmp_path / engine))
        for engine, model in (("whisper", engines.WHISPER), ("parakeet", engines.PARAKEET))
    ]
    (tmp_path / "cache").mkdir()
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path / "cache"))
    log = tmp_path / "events.jsonl"
    installer = BackgroundInstaller(models, partial(engines.available, "parakeet"))
    listening = Listening(Recordings(), None, installer)
    host = Host(Table(SHELF, 0, instant=True), EventLog(str(log)), listening=listening)
    host.open(dealt())

    def engines_so_far():
        Loop(host, None)._hear()
        return [event["engine"] for event in of_kind(log.read_text(), "listening")]

    with closing(host.events), closing(listening):
        assert not engines_so_far() and text("setup.deaf") in host.notices()
        (tmp_path / "whisper").touch()
        assert (
            wait_until(lambda: engines_so_far() == ["whisper"], 90)
            and text("setup.deaf") not in host.notices()
        )

        switches, switch = [], host.recogniser.switch
        monkeypatch.setattr(
            host.recogniser, "switch", lambda engine: switches.append(engine) or switch(engine)
        )
        (tmp_path / "parakeet").touch()
        assert wait_until(lambda: engines_so_far() and listening.installer.engine == "parakeet", 90)
        assert not switches

        for line in ("My clue is river, two", "Final answer, anchor"):
            host.send(Typed(line))
        assert wait_until(lambda: engines_so_far() == ["whisper", "parakeet"], 90)
