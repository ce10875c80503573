"""The game as people install it, away from the checkout. These use the package index."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.rig import Display
from voice_codenames.app.log import LOG_FILE

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
BIN = Path(sysconfig.get_path("scripts")).name


def run(*command, folder, typed="", **variables):
    env = os.environ | variables | {"PYTHONPATH": ""}  # or the checkout would stand in for what is installed
    result = subprocess.run(command, cwd=folder, env=env, input=typed, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(find_uv_bin(), "build", "--wheel", "--out-dir", folder, folder=ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(params=["wheel", "git"])
def source(request):
    return request.getfixturevalue("wheel") if request.param == "wheel" else f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Shared, so that pip installs the dependencies once."""
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder, folder=folder)
    return folder


@pytest.fixture(params=["pip", "uv tool"])
def game(request, source, tmp_path):
    if request.param == "pip":
        programs = request.getfixturevalue("environment") / BIN
        run(programs / "pip", "uninstall", "--yes", "voice-codenames", folder=tmp_path)
        run(programs / "pip", "install", "--no-compile", source, folder=tmp_path)
    else:
        programs = tmp_path / "bin"
        places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(programs)}
        run(find_uv_bin(), "tool", "install", "--python", sys.executable, source, folder=tmp_path, **places)
    return shutil.which("voice-codenames", path=programs)


def states(events):
    return [event for event in map(json.loads, events.splitlines()) if event["event"] == "state"]


def test_the_wheel_holds_every_asset_and_the_licence(wheel):
    assets = run("git", "ls-files", "assets", folder=ROOT).splitlines()
    names = zipfile.ZipFile(wheel).namelist()
    assert {f"voice_codenames/{asset}" for asset in assets} <= set(names)
    assert any(name.endswith("/LICENSE") for name in names)


def test_an_installed_game_plays_the_demo_and_a_game_in_a_window(game, tmp_path, home):
    run(game, "setup", folder=tmp_path)
    demo = run(game, "--demo", "--headless", "--events", "-", folder=tmp_path)
    assert states(demo)[-1]["winner"]

    words = run(game, "pack", "show", "main", folder=tmp_path).splitlines()[:25]
    deal = {"mode": "classic", "words": words, "key": "R" * 9 + "B" * 8 + "N" * 7 + "X"}
    (tmp_path / "deal.json").write_text(json.dumps(deal), encoding="utf-8")
    lines = ["my clue is serendipity unlimited", *(f"final answer {word}" for word in words[:9])]
    with Display() as display:
        options = ("--typed", "--deal", "deal.json", "--events", "-")
        played = run(game, *options, folder=tmp_path, typed="\n".join(lines), **display.env)
    assert states(played)[-1]["winner"] == "red"
    # The game plays on after an error, such as a missing font, and leaves only a stack in its log.
    assert not any('File "' in log.read_text(encoding="utf-8") for log in home.glob(LOG_FILE))
