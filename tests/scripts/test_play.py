"""The real scripts, venv and pip, on a tiny stand-in project that installs without a network."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import shutil
def build_editable(folder, *arguments, **options):
    shutil.copy("game-1-py3-none-any.whl", folder)
    return "game-1-py3-none-any.whl"
"""
GAME = """
import json, sys
def main():
    print(json.dumps({"arguments": sys.argv[1:], "input": sys.stdin.read()}))
    return 2 if "--bad" in sys.argv else 0
"""
# Someone who has every system package, so that no test installs one.
LAUNCH = """
import runpy, sys
sys.argv.pop(0)
sys.path.insert(0, "scripts")
import bootstrap
bootstrap.PLAY_PACKAGES.clear()
{change}
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def wheel(folder, name, files):
    info = f"{name}-1.dist-info"
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as archive:
        archive.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{info}/RECORD", "")
        for path, content in files.items():
            archive.writestr(path, content)


def checkout(folder):
    shutil.copytree(SCRIPTS, folder / "scripts")
    (folder / "requirements").mkdir()
    (folder / "requirements" / "play.txt").write_text("first==1\n")
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    entry = "[console_scripts]\nvoice-codenames = game:main\n"
    wheel(folder, "game", {"game.py": GAME, "game-1.dist-info/entry_points.txt": entry})
    wheel(folder, "first", {"first.py": ""})
    wheel(folder, "second", {"second.py": ""})
    return folder


def play(folder, *arguments, online=True, change=""):
    index = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": folder.as_uri() if online else ""}
    command = [sys.executable, "-c", LAUNCH.format(change=change), "scripts/play", *arguments]
    return subprocess.run(
        command, cwd=folder, env=os.environ | index, input="hello", capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def ready(tmp_path_factory):
    folder = checkout(tmp_path_factory.mktemp("a checkout"))
    return folder, play(folder, "--demo")


def test_the_first_run_leaves_standard_input_and_output_to_the_game(ready):
    _, result = ready
    assert json.loads(result.stdout) == {"arguments": ["--demo"], "input": "hello"}
    assert "Installing" in result.stderr


def test_a_second_run_installs_nothing_and_passes_its_options_to_set_up(ready):
    result = play(ready[0], "--engine", "vosk", online=False)
    assert json.loads(result.stderr)["arguments"] == ["--engine", "vosk", "--headless", "setup"]
    assert result.returncode == 0


@pytest.mark.parametrize("argument", ["--typed", "--help", "doctor"])
def test_some_runs_need_no_models(ready, argument):
    assert play(ready[0], argument).stderr == ""


def test_a_failed_set_up_stops_there(ready):
    result = play(ready[0], "--bad")
    assert (result.returncode, result.stdout) == (2, "")


def test_without_apt_a_missing_system_package_is_named_and_the_game_goes_on(ready):
    change = "import os; os.environ['PATH'] = ''; bootstrap.PLAY_PACKAGES['libfoo'] = lambda: None"
    result = play(ready[0], "--typed", change=change)
    assert result.returncode == 0
    assert ("libfoo" in result.stderr) == (sys.platform == "linux")


def test_an_old_python_gets_a_message(ready):
    result = play(ready[0], change="sys.version_info = (3, 9, 0)")
    assert result.returncode == 2
    assert "needs Python 3.11 or newer" in result.stderr


def test_a_python_without_venv_gets_a_message(tmp_path):
    result = play(
        checkout(tmp_path), change="import os; os.environ['PATH'] = ''; sys.modules['ensurepip'] = None"
    )
    assert result.returncode == 2
    assert "cannot make virtual environments" in result.stderr


@pytest.mark.slow
def test_an_unfinished_first_run_starts_afresh_and_a_changed_lock_is_installed(tmp_path):
    folder = checkout(tmp_path)
    offline = play(folder, online=False)
    assert offline.returncode == 2
    assert "Check the internet connection" in offline.stderr

    (folder / ".venv" / "half-written").touch()
    assert play(folder).returncode == 0
    assert not (folder / ".venv" / "half-written").exists()

    (folder / "requirements" / "play.txt").write_text("first==1\nsecond==1\n")
    assert play(folder).returncode == 0
    assert list((folder / ".venv").rglob("second.py"))
