"""System libraries that the Python packages need and do not bring."""

import ctypes
import sys

from voice_codenames.errors import UserError
from voice_codenames.language import text

CPP_RUNTIME = ("msvcp140.dll", "msvcp140_1.dll")  # Python brings only the C part of it


def require_cpp_runtime() -> None:
    """A new Windows laptop may lack it, and CTranslate2 and onnxruntime then fail without naming it."""
    for name in CPP_RUNTIME if sys.platform == "win32" else ():
        try:
            ctypes.CDLL(name)
        except OSError:
            raise UserError(text("setup.no_cpp_runtime", library=name)) from None
