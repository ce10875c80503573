import numpy as np
import pytest

from tests.rig import silence
from voice_codenames.app.demo_voice import speak
from voice_codenames.hearing.engine import BLOCK
from voice_codenames.hearing.engines import open_engine
from voice_codenames.phrases.context import Awaiting, Context


@pytest.fixture(params=["flite", "the system's voice"])
def each_voice(request, monkeypatch, tmp_path):
    if request.param != "flite":
        (tmp_path / "sitecustomize.py").write_text("import shutil; shutil.which = lambda *_, **__: None")
        monkeypatch.syspath_prepend(tmp_path)


def test_a_line_that_is_repeated_is_said_in_another_way(each_voice):
    assert len({len(speak("My clue is jungle, three.", repeat)) for repeat in range(3)}) == 3


@pytest.mark.slow
def test_the_recogniser_understands_the_demo_with_or_without_flite(each_voice):
    samples = np.concatenate([speak("Final answer, banana."), silence(1)])
    engine, context = open_engine("whisper"), Context(Awaiting.GUESS, ("airport", "banana", "magnet"))
    blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK)
    assert [heard.word for block in blocks for heard in engine.feed(block, context).commands] == ["banana"]
