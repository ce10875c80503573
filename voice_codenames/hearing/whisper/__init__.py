"""OpenAI's whisper-base as int8 on CTranslate2: the light engine."""

import os

# Read when CTranslate2 loads. Threads that spin while they wait are five times slower on a busy laptop.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
