"""The real scripts, venv and pip, on a tiny stand-in project that installs without a network."""

import json
import os
import runpy
import shutil
import subprocess
import sys
import zipfile
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock

import pytest

ROOT = Path(__file__).parents[2]
GAME = """
import json, sys
print(json.dumps({"arguments": sys.argv[1:], "input": sys.stdin.read()}))
"""
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="the fault is faked with shell scripts")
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


def wheel(folder, name):
    info = f"{name}-1.dist-info"
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as archive:
        archive.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr(f"{info}/RECORD", "")
        archive.writestr(f"{name}.py", "")


def checkout(folder):
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    for name, text in {
        "requirements/play.txt": "first==1\n",
        "pyproject.toml": "",
        "voice_codenames/__init__.py": "",
        "voice_codenames/__main__.py": GAME,
    }.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    wheel(folder, "first")
    wheel(folder, "second")
    return folder


def run(*command, folder, **variables):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables
    return subprocess.run(command, cwd=folder, env=env, input="hello", capture_output=True, text=True)


def play(folder, *arguments, online=True, change=""):
    index = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": folder.as_uri() if online else ""}
    launch = LAUNCH.format(change=change)
    return run(sys.executable, "-c", launch, "scripts/play", *arguments, folder=folder, **index)


@pytest.fixture(scope="module")
def ready(tmp_path_factory):
    folder = checkout(tmp_path_factory.mktemp("Zoë's checkout"))
    return folder, play(folder, "--demo")


def test_the_first_run_leaves_standard_input_and_output_to_the_game(ready):
    _, result = ready
    assert json.loads(result.stdout) == {"arguments": ["--demo"], "input": "hello"}
    assert "Installing" in result.stderr


def test_a_second_run_installs_nothing(ready):
    result = play(ready[0], "--engine", "vosk", online=False)
    assert (json.loads(result.stdout)["arguments"], result.stderr) == (["--engine", "vosk"], "")


def test_the_probe_gets_its_models_first(ready):
    result = play(ready[0], "probe", "--engine", "vosk")
    assert json.loads(result.stderr)["arguments"] == ["setup", "--engine", "vosk"]


def test_the_path_to_a_clone_with_an_accent_reads_the_same_in_every_locale(ready, tmp_path):
    (link,) = (ready[0] / ".venv").rglob("voice_codenames.pth")
    assert link.read_bytes().isascii()
    python = shutil.which("python", path=ready[0] / ".venv" / Path(sys.executable).parent.name)
    assert run(python, "-m", "voice_codenames", folder=tmp_path).returncode == 0


@unix_only
def test_the_game_and_its_command_start_when_icloud_hides_the_pth_file(ready, tmp_path):
    (link,) = (ready[0] / ".venv").rglob("voice_codenames.pth")
    hidden = link.rename(link.with_suffix(".hidden"))
    try:
        results = play(ready[0], "a b"), run(ready[0] / ".venv/bin/voice-codenames", "a b", folder=tmp_path)
    finally:
        hidden.rename(link)
    assert [json.loads(result.stdout)["arguments"] for result in results] == [["a b"]] * 2


@unix_only
def test_the_game_starts_when_smart_app_control_blocks_the_launcher(ready):
    launcher = ready[0] / ".venv/bin/voice-codenames"
    launcher.chmod(0o644)
    try:
        assert play(ready[0]).returncode == 0
    finally:
        launcher.chmod(0o755)


@unix_only
def test_the_macs_starter_plays_from_any_folder(ready, tmp_path):
    starter = shutil.copy(ROOT / "Play on Mac.command", ready[0])
    (tmp_path / "python3").symlink_to(sys.executable)
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    result = run(starter, "--demo", folder=tmp_path, PATH=str(tmp_path))
    assert json.loads(result.stdout)["arguments"] == ["--demo"]


def test_without_apt_a_missing_system_package_is_named_and_the_game_goes_on(ready):
    change = "import os; os.environ['PATH'] = ''; bootstrap.PLAY_PACKAGES['libfoo'] = lambda: None"
    result = play(ready[0], "--typed", change=change)
    assert result.returncode == 0
    assert ("libfoo" in result.stderr) == (sys.platform == "linux")


def on_a_mac(machine, release):
    return f"platform.machine = lambda: {machine!r}; platform.mac_ver = lambda: ({release!r},)"


@pytest.mark.parametrize(
    ("version", "system", "message"),
    [
        ((3, 9), "", "3.9 is too old"),
        ((3, 15), on_a_mac("arm64", "26.0"), "needs 3.11 to 3.14"),
        ((3, 14), on_a_mac("x86_64", "15.1"), "too new: on this computer Voice Codenames needs 3.11 to 3.13"),
        ((3, 14), on_a_mac("arm64", "13.6"), "Install Python 3.13"),
        ((3, 13), on_a_mac("arm64", "13.3.1"), "need macOS 13.4 or later"),
        ((3, 14), "sysconfig.get_config_var = {'Py_GIL_DISABLED': 1}.get", "free-threaded"),
        ((3, 13), "sysconfig.get_platform = lambda: 'win-arm64'", "x64"),
    ],
)
def test_a_python_without_wheels_is_refused_before_anything_is_installed(tmp_path, version, system, message):
    change = (
        f"import os, platform, sysconfig; os.environ['PATH'] = ''; sys.version_info = {version}\n{system}"
    )
    result = play(checkout(tmp_path), change=change)
    assert result.returncode == 2 and message in result.stderr
    assert not (tmp_path / ".venv").exists()


@unix_only
def test_a_python_that_is_too_new_hands_over_to_one_that_will_do(ready, tmp_path):
    (tmp_path / "python3.13").symlink_to(shutil.which("false"))  # as a version manager's unused shim does
    (tmp_path / "python3.12").symlink_to(sys.executable)
    change = f"import os; os.environ['PATH'] = {str(tmp_path)!r}; sys.version_info = (3, 15)"
    assert json.loads(play(ready[0], "--demo", change=change).stdout)["arguments"] == ["--demo"]


@unix_only
def test_windows_on_arm_hands_over_to_an_x64_python_from_the_registry(tmp_path, monkeypatch):
    listed = {"3.12": None, "3.13-arm64": shutil.which("false"), "3.14": "/removed", "3.13": sys.executable}

    def entry(key, index):
        if index == len(listed):
            raise OSError("No more data is available")
        return list(listed)[index]

    def value(key, name):
        if (path := listed[key.removesuffix("\\InstallPath")]) is None:
            raise FileNotFoundError(name)
        return path, 1

    registry = Mock(KEY_READ=1, KEY_WOW64_64KEY=2, EnumKey=entry, QueryValueEx=value)
    registry.OpenKey = lambda parent, name, *_: nullcontext(name)
    pythons = runpy.run_path(ROOT / "scripts/pythons.py")
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setitem(pythons["suitable"].__globals__, "sys", Mock(platform="win32"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert pythons["suitable"]() == [sys.executable]


@pytest.mark.parametrize("page", ["Play on Windows.bat", "Play on Mac.command", "docs/install.md"])
def test_everyone_is_sent_to_the_same_python(page):
    address = runpy.run_path(ROOT / "scripts/pythons.py")["ADVICE"].split()[-1]
    assert address in (ROOT / page).read_text(encoding="utf-8")


@unix_only
@pytest.mark.parametrize("now", ["exit 103", "echo 3.99"], ids=["removed", "upgraded"])
def test_a_venv_whose_python_has_changed_is_made_again(ready, tmp_path, now):
    """On Windows a venv's python.exe outlives its Python, and on Linux it follows `python3` to a new one."""
    folder = checkout(tmp_path)
    shutil.copytree(ready[0] / ".venv", folder / ".venv", symlinks=True)
    state, python = folder / ".venv/installed.json", folder / ".venv/bin/python"
    state.write_text(json.dumps(json.loads(state.read_text()) | {"root": str(folder)}))
    python.unlink()
    python.write_text(f"#!/bin/sh\n{now}\n")
    python.chmod(0o755)
    result = play(folder, "--demo", change="bootstrap._install_locked = lambda group: None")
    assert "Creating" in result.stderr
    assert json.loads(result.stdout)["arguments"] == ["--demo"]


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
