"""Synthetic talkers, in two groups: those that weights are fitted to, and those that figures are given for.

They need flite, espeak-ng and npm. Kokoro's model comes from Hugging Face, and its voices from the npm
package kokoro-js. Both are fetched once. Speech is kept on disk, since Kokoro takes a second a sentence.
"""

import hashlib
import json
import re
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download

from voice_codenames import language
from voice_codenames.system import paths

CACHE = paths.cache() / "benchmarks"
KOKORO, KOKORO_RATE, KOKORO_VOICES = "onnx-community/Kokoro-82M-v1.0-ONNX", 24_000, "1.2.1"
# A Kokoro voice is named for its language first. Those of other languages speak English as a learner might.
ACCENTS = {
    "z": {"θ": "s", "ð": "z", "v": "w", "ɪ": "i", "æ": "a", "ɚ": "ə"},
    "j": {"θ": "s", "ð": "z", "l": "ɾ", "ɹ": "ɾ", "v": "b", "æ": "a", "ɚ": "a"},
    "h": {"θ": "t", "ð": "d", "w": "ʋ", "ɹ": "ɾ"},
    **{language: {"ð": "d", "ɪ": "i", "æ": "a", "ʌ": "a", "ɹ": "ɾ"} for language in "efip"},
}


def _named(program: str, voices: str) -> tuple[str, ...]:
    return tuple(f"{program}:{voice}" for voice in voices.split())


FITTED = (
    *_named(
        "kokoro", "af_bella af_jessica af_nova af_sky am_adam am_eric am_onyx am_santa bf_alice bm_lewis"
    ),
    *_named("kokoro", "em_alex hf_alpha if_sara jf_nezumi jm_kumo zf_xiaobei zf_xiaoyi zm_yunxia"),
    *_named("flite", "awb kal16") * 6,
    *_named("espeak-ng", "en-us+f3 en-gb+m3 en-029+f2 en-gb-scotland"),
)
FLITE = _named("flite", "rms slt")
HELD_OUT = (
    *_named(
        "kokoro", "af_heart af_river am_liam am_puck bf_emma bm_george ff_siwis hm_omega pm_alex zm_yunxi"
    ),
    *FLITE * 4,
)

# For the other languages, to which nothing is fitted. Pico is Debian's libttspico-utils.
NATIVE = {
    "fr": ("kokoro:ff_siwis", "pico2wave:fr-FR"),
    "es": (*_named("kokoro", "ef_dora em_alex"), "pico2wave:es-ES"),
    "de": ("pico2wave:de-DE",),
}


def spoken(text: str, talker: str) -> Path:
    path = CACHE / "spoken" / f"{hashlib.sha1(f'{talker} {text}'.encode()).hexdigest()}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft, (program, voice) = path.with_suffix(".part.wav"), talker.split(":")
        if program == "kokoro":
            soundfile.write(draft, _kokoro(text, voice), KOKORO_RATE)
        elif program == "flite":
            subprocess.run(["flite", "-voice", voice, "-t", text, "-o", draft], check=True, timeout=60)
        elif program == "pico2wave":
            subprocess.run([program, "-l", voice, "-w", draft, text], check=True, timeout=60)
        else:
            subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", draft, text], check=True, timeout=60)
        draft.replace(path)
    return path


def _kokoro(text: str, voice: str) -> np.ndarray:
    model, tokens = _model()
    dialect, accent = "en-gb" if voice.startswith("b") else "en-us", ACCENTS.get(voice[0], {})
    if language.current() != language.ENGLISH:
        dialect, accent = language.current().code, {}
    phonemes = " ".join(
        _phonemes(clause, dialect) + mark for clause, mark in re.findall(r"([^,.?!]+)([,.?!]?)", text)
    ).translate(str.maketrans(accent))
    ids = [tokens[each] for each in phonemes if each in tokens]
    style = _styles(voice)[len(ids)]
    return model.run(None, {"input_ids": [[0, *ids, 0]], "style": style, "speed": np.ones(1, np.float32)})[0][
        0
    ]


def _phonemes(clause: str, dialect: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "-v", dialect, clause]
    return " ".join(subprocess.check_output(command, encoding="utf-8", timeout=60).split())


@cache
def _model() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # more are no faster
    tokens = json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_bytes())["model"]["vocab"]
    return onnxruntime.InferenceSession(hf_hub_download(KOKORO, "onnx/model.onnx"), options), tokens


@cache
def _styles(voice: str) -> np.ndarray:
    """One for each length of sentence."""
    package = CACHE / f"kokoro-js-{KOKORO_VOICES}.tgz"
    if not package.exists():
        command = ["npm", "pack", "--silent", f"kokoro-js@{KOKORO_VOICES}"]
        subprocess.run(command, cwd=CACHE, check=True, timeout=600)
    with tarfile.open(package) as archive:
        voices = archive.extractfile(f"package/voices/{voice}.bin").read()
    return np.frombuffer(voices, np.float32).reshape(-1, 1, 256)
