"""Which Pythons can run the game, and where another may be found. Run as a script, it judges its own Python.

Standard library only, and in syntax that an old Python can read far enough to say that it is too old.
"""

from __future__ import annotations

import itertools
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import suppress

PYTHONS = ((3, 11), (3, 12), (3, 13), (3, 14))
OLDEST_MACOS = (13, 4)  # what onnxruntime is built for, though its wheel is tagged 13.0
# The front page of python.org offers a version that is too new. This one suits every system.
ADVICE = "Install Python 3.13 from https://www.python.org/downloads/release/python-31315/"


def supported(machine: str, macos: str = "") -> tuple[tuple[int, int], ...]:
    """The versions that have wheels for a processor, as `platform.machine` names it, and a macOS, if any."""
    # onnxruntime's first release for Python 3.14 needs Apple silicon and macOS 14.
    older_mac = macos and (machine == "x86_64" or int(macos.partition(".")[0]) < 14)
    return PYTHONS[:-1] if older_mac else PYTHONS


def objection() -> str | None:
    """Why the running Python will not do, and the cure."""
    macos = platform.mac_ver()[0]
    # A Python that was built before macOS 11 calls every later one 10.16.
    if macos not in ("", "10.16") and tuple(map(int, macos.split("."))) < OLDEST_MACOS:
        return (
            f"The speech libraries need macOS {dotted(OLDEST_MACOS)} or later. Update this Mac from {macos}."
        )
    if sysconfig.get_platform() in ("win32", "win-arm64"):
        return (
            f'The speech libraries need an x64 Python, on Arm too. {ADVICE} ("Windows installer (64-bit)").'
        )
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return f"The speech libraries do not run on a free-threaded Python. {ADVICE}"
    versions = supported(platform.machine(), macos)
    if sys.version_info[:2] in versions:
        return None
    age = "old" if sys.version_info < versions[0] else "new"
    return (
        f"Python {dotted(sys.version_info)} is too {age}: on this computer Voice Codenames needs "
        f"{dotted(versions[0])} to {dotted(versions[-1])}. {ADVICE}"
    )


def suitable() -> list[str] | None:
    """The command of an installed Python that has no objection."""
    for command in _installed():
        if (
            shutil.which(command[0])
            and not subprocess.run([*command, __file__], capture_output=True).returncode
        ):
            return command
    return None


def dotted(version: Sequence[int]) -> str:
    return ".".join(map(str, version[:2]))


def _installed() -> Iterator[list[str]]:
    for version in map(dotted, reversed(PYTHONS)):
        yield ["py", f"-{version}"] if sys.platform == "win32" else [f"python{version}"]
    if sys.platform == "win32":  # on Arm, `py` picks the Arm build of a version that has both
        yield from ([path] for path in _registered())


def _registered() -> Iterator[str]:
    """Every Python that Windows' registry lists, as PEP 514 lays it out."""
    import winreg

    for hive in (winreg.HKEY_CURRENT_USER, winreg.HKEY_LOCAL_MACHINE):
        access = winreg.KEY_READ | winreg.KEY_WOW64_64KEY
        with suppress(OSError), winreg.OpenKey(hive, r"Software\Python\PythonCore", 0, access) as core:
            for index in itertools.count():
                tag = winreg.EnumKey(core, index)  # an OSError ends the list
                with suppress(OSError), winreg.OpenKey(core, rf"{tag}\InstallPath", 0, access) as key:
                    yield winreg.QueryValueEx(key, "ExecutablePath")[0]


if __name__ == "__main__":
    sys.exit(objection())
