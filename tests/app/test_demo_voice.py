import numpy as np
import pytest

from tests.rig import silence
from voice_codenames.app.demo_voice import speak
from voice_codenames.hearing.engine import BLOCK
from voice_codenames.hearing.engines import open_engine
from voice_codenames.phrases.commands import Awaiting, Context


@pytest.mark.slow
@pytest.mark.parametrize("flite", [True, False])
def test_the_recogniser_understands_the_demo_with_or_without_flite(flite, monkeypatch, tmp_path):
    if not flite:
        (tmp_path / "sitecustomize.py").write_text("import shutil; shutil.which = lambda *_, **__: None")
        monkeypatch.syspath_prepend(tmp_path)
    samples = np.concatenate([speak("Final answer, banana."), silence(1)])
    engine, context = open_engine("whisper"), Context(Awaiting.GUESS, ("airport", "banana", "magnet"))
    blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK)
    assert [heard.word for block in blocks for heard in engine.feed(block, context).commands] == ["banana"]
