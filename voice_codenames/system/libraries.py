"""System libraries that the Python packages need and do not bring."""

import ctypes
import sys

from voice_codenames.errors import UserError
from voice_codenames.language import text

CPP_RUNTIME = ("msvcp140.dll", "msvcp140_1.dll")  # Python brings only the C part of it
OLDEST_CPP_RUNTIME = (14, 40)  # onnxruntime loads with an older one, and then crashes


def require_cpp_runtime() -> None:
    """A Windows laptop may lack it, and CTranslate2 and onnxruntime then fail without naming it."""
    for name in CPP_RUNTIME if sys.platform == "win32" else ():
        try:
            ctypes.CDLL(name)
        except OSError:
            raise UserError(text("setup.no_cpp_runtime", library=name)) from None
        path, version = _loaded(name)
        if version < OLDEST_CPP_RUNTIME:
            found, needed = (f"{major}.{minor}" for major, minor in (version, OLDEST_CPP_RUNTIME))
            raise UserError(text("setup.old_cpp_runtime", path=path, found=found, needed=needed))


def _loaded(library: str) -> tuple[str, tuple[int, int]]:
    """The file and the version of the copy that Windows chose."""
    import win32api

    path = win32api.GetModuleFileName(win32api.GetModuleHandle(library))
    return path, divmod(win32api.GetFileVersionInfo(path, "\\")["FileVersionMS"], 1 << 16)
