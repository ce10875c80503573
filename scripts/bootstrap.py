"""What the scripts share: system packages, and a .venv that matches the lock.

Standard library only, and in syntax that an old Python can read far enough to say that it is too old.
"""

from __future__ import annotations

import ctypes.util
import hashlib
import importlib.util
import json
import os
import platform
import re
import shlex
import shutil
import signal
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import pythons

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
STATE = VENV / "installed.json"
INTERRUPTED = 130
WINDOWS_COMMAND = '@"%~dp0python.exe" -P -m voice_codenames %*\n'

# A Debian package, and how to tell on any Linux that what it provides is here.
PLAY_PACKAGES: dict[str, Callable[[], object]] = {
    "espeak-ng": lambda: shutil.which("espeak-ng"),
    "flite": lambda: shutil.which("flite"),
    "libportaudio2": lambda: ctypes.util.find_library("portaudio"),
}
TEST_PACKAGES: dict[str, Callable[[], object]] = {
    **PLAY_PACKAGES,
    "pulseaudio": lambda: shutil.which("pulseaudio"),
    "pulseaudio-utils": lambda: shutil.which("pactl"),
    "libasound2-plugins": lambda: _library("alsa-lib/libasound_module_pcm_pulse.so"),
    "xvfb": lambda: shutil.which("Xvfb"),
    "xdotool": lambda: shutil.which("xdotool"),
    "x11-xserver-utils": lambda: shutil.which("xrandr"),
    "xserver-xorg-core": lambda: shutil.which("Xorg"),
    "xserver-xorg-video-dummy": lambda: _library("xorg/modules/drivers/dummy_drv.so"),
    "openbox": lambda: shutil.which("openbox"),
    "iproute2": lambda: shutil.which("ip") or Path("/usr/sbin/ip").exists(),
    "strace": lambda: shutil.which("strace"),
    "imagemagick": lambda: shutil.which("import"),
    "git": lambda: shutil.which("git"),
    "chromium": lambda: any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
}


def run_script(main: Callable[[list[str]], int]) -> NoReturn:
    try:
        _require_supported_python()
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        fail(f"Set-up stopped: {error}. Check that {ROOT} can be written to and that the disk has room.")


def prepare(group: str) -> None:
    """Install what the group, "play" or "test", needs. Uses no network when nothing has changed."""
    state = _read_state()
    wanted = TEST_PACKAGES if group == "test" else PLAY_PACKAGES
    missing = [name for name, here in wanted.items() if not here()] if sys.platform == "linux" else []
    # The game can do without them, so a host is asked for a password once, and not every evening.
    if missing and (group == "test" or missing != state.get("missing")):
        missing = _install_system(missing)
    if missing:
        say(f"Please install these system packages (as Debian names them): {' '.join(missing)}")

    if state.get("root", str(ROOT)) != str(ROOT) or not _venv_works():
        state = _create_venv()
    if state.get(group) != _fingerprint(group):
        _install_locked(group)
        _link_clone()
    # The test lock includes the play lock.
    done = {"root": str(ROOT), "missing": missing, "play": _fingerprint("play"), group: _fingerprint(group)}
    if {**state, **done} != state:
        STATE.write_text(json.dumps({**state, **done}), encoding="utf-8")
    # The .pth file is not enough: in an iCloud folder it is marked hidden, and Python then skips it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))


def program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if sys.platform == "win32" else VENV / "bin" / name


def game() -> list[str]:
    """The game's command. Windows' Smart App Control lets python.exe run, but no launcher that pip makes."""
    return [str(program("python")), "-P", "-m", "voice_codenames"]


def hand_over(command: list[str]) -> NoReturn:
    """Run the command in this script's place."""
    if sys.platform != "win32":
        os.execvp(command[0], command)
    # On Windows, exec would hand the console back while the command runs. Ctrl+C reaches it by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def lock_file(group: str) -> Path:
    return ROOT / "requirements" / f"{group}.txt"


def uv() -> str:
    found = shutil.which(program("uv")) or shutil.which("uv")
    return found or fail("This needs uv. Run scripts/test once, which installs it.")


def step(*command: str | Path) -> int:
    """Run a set-up command. Standard input and output are left alone, since they belong to the game."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    say(message)
    sys.exit(2)


def _require_supported_python() -> None:
    """Goes on under another installed Python if this one will not do, and otherwise says which to install."""
    objection = pythons.objection()
    if not objection:
        return
    other = pythons.suitable()
    if other:
        hand_over([*other, *sys.argv])
    fail(objection)


def _venv_works() -> bool:
    """False if the Python that it was made from has been removed, or replaced by another version."""
    ask = [program("python"), "-I", "-S", "-c", "import sys; print(*sys.version_info[:2], sep='.')"]
    try:
        runs_as = subprocess.check_output(ask, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL).strip()
    except (OSError, subprocess.CalledProcessError):
        return False
    config = VENV / "pyvenv.cfg"  # a conda environment of someone's own has none
    made_for = re.search(rb"(?m)^version\w* = (\d+\.\d+)", config.read_bytes() if config.exists() else b"")
    return not made_for or made_for[1] == runs_as


def _read_state() -> dict[str, Any]:
    """A .venv with no state is someone's own, and is kept. One with no root is unfinished."""
    try:
        return dict(json.loads(STATE.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _fingerprint(group: str) -> str:
    return hashlib.sha256(lock_file(group).read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def _create_venv() -> dict[str, Any]:
    package = f"python{pythons.dotted(sys.version_info[:2])}-venv"
    if not importlib.util.find_spec("ensurepip") and _install_system([package]):
        fail(f"This Python cannot make virtual environments. Install its venv module ({package} on Debian).")
    say(f"Creating {VENV}")
    venv.create(VENV, clear=True, symlinks=sys.platform != "win32")
    unfinished = {"root": None}
    STATE.write_text(json.dumps(unfinished), encoding="utf-8")
    return unfinished


def _install_locked(group: str) -> None:
    say("Installing the Python packages. This takes a few minutes, once.")
    python = program("python")
    install = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    ensurepip = subprocess.call(
        [python, "-m", "ensurepip"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    )
    # Compiling every module takes longer than installing it, and the game imports few of them.
    if ensurepip or step(*install, "--no-compile", "--requirement", lock_file(group)):
        fail(
            "The Python packages could not be installed. "
            "Check the internet connection and the free disk space, then run this again."
        )


def _link_clone() -> None:
    """Make the clone importable, and write the `voice-codenames` command.

    An editable install would put the clone's full path in a .pth file, which Windows reads in the locale's
    encoding. With an accent in it, the clone is not found, or Python does not start.
    """
    for packages in (*VENV.glob("lib/python*/site-packages"), *VENV.glob("Lib/site-packages")):
        for earlier in packages.glob("*voice_codenames.pth"):
            earlier.unlink()
        (packages / "voice_codenames.pth").write_text(
            os.path.relpath(ROOT, packages) + "\n", encoding="ascii"
        )
    if sys.platform == "win32":
        program("voice-codenames").with_suffix(".cmd").write_text(WINDOWS_COMMAND, encoding="ascii")
    else:
        script = f'#!/bin/sh\nPYTHONPATH={shlex.quote(str(ROOT))} exec {shlex.join(game())} "$@"\n'
        program("voice-codenames").write_bytes(os.fsencode(script))
        program("voice-codenames").chmod(0o755)


def _install_system(packages: list[str]) -> list[str]:
    """Returns the packages that are still missing."""
    if not (shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo"))):
        return packages
    # Ubuntu's chromium is a stub for a snap, whose installer hangs where snapd does not run.
    left = [name for name in packages if name == "chromium" and _is_ubuntu()]
    chosen = [name for name in packages if name not in left]
    if not chosen:
        return left
    say(f"Installing system packages: {' '.join(chosen)}")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = (*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120")
    step(*apt, "update")  # one broken source fails this, though the install may still work
    return packages if step(*apt, "install", "--yes", "--no-install-recommends", *chosen) else left


def _is_ubuntu() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "ubuntu"
    except OSError:
        return False


def _library(name: str) -> bool:
    return any(any(Path("/usr").glob(f"{folder}/{name}")) for folder in ("lib*", "lib/*"))
