"""Whisper on CTranslate2, used to score what may be said rather than to transcribe."""

import os

# Read when CTranslate2 loads. Threads that spin while they wait are five times slower on a busy laptop.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
