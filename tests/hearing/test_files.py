import numpy as np
import pytest
import soundfile
import soxr

from tests.rig import say, silence
from voice_codenames.errors import UserError
from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.files import LONGEST_MINUTES, hear_file
from voice_codenames.phrases.context import Awaiting, Context

CONTEXT = Context(Awaiting.GUESS, ("otter", "banjo", "castle"))


@pytest.mark.parametrize(("rate", "gains"), [(44_100, (1, 1)), (48_000, (0, 1))])
def test_any_rate_and_channels(engine, tmp_path, rate, gains):
    speech = np.concatenate([silence(0.5), say("Final answer, castle.")])
    samples = soxr.resample(np.concatenate([speech, silence(3)]), RATE, rate)
    soundfile.write(tmp_path / "clip.wav", np.outer(samples, gains), rate)
    [hearing] = hear_file(engine, tmp_path / "clip.wav", CONTEXT)
    assert hearing.command.word == "castle"
    assert hearing.at == pytest.approx(len(speech) / RATE, abs=0.5)


def test_the_end_of_the_file_closes_the_sentence(engine, tmp_path):
    soundfile.write(tmp_path / "clip.wav", say("Final answer, castle."), RATE)
    assert [hearing.command.word for hearing in hear_file(engine, tmp_path / "clip.wav", CONTEXT)] == [
        "castle"
    ]


@pytest.mark.parametrize("samples", [[], [0.1], [np.nan, np.inf] * 8000])
def test_odd_audio_is_heard_as_nothing(engine, tmp_path, samples):
    soundfile.write(tmp_path / "clip.wav", np.array(samples), RATE, subtype="FLOAT")
    assert hear_file(engine, tmp_path / "clip.wav", CONTEXT) == []


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "no audio file"),
        (lambda path: path.mkdir(), "no audio file"),
        (lambda path: path.write_text("not a sound"), "Save it as a WAV"),
        (lambda path: soundfile.write(path, np.zeros(10), 5), "at 5 Hz"),
        (
            lambda path: soundfile.write(path, np.zeros(4000 * 61 * LONGEST_MINUTES, np.int16), 4000),
            f"over {LONGEST_MINUTES} minutes",
        ),
    ],
)
def test_a_bad_file_names_its_fault(engine, tmp_path, make, message):
    make(tmp_path / "clip.wav")
    with pytest.raises(UserError, match=message):
        hear_file(engine, tmp_path / "clip.wav", CONTEXT)
