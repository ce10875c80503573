import numpy as np
import pytest

from tests.rig import sound_server
from voice_codenames.errors import UserError
from voice_codenames.system import devices
from voice_codenames.system.devices import Direction, SampleClock


def test_a_device_is_chosen_by_part_of_its_name_and_the_default_stands_in(monkeypatch):
    with sound_server(monkeypatch) as server:
        server.plug("usb")
        named, missing = devices.find(Direction.INPUT, "USB_mic"), devices.find(Direction.INPUT, "studio")
    assert (named.name, named.stand_in) == ("usb_microphone", False)
    assert (missing.name, missing.stand_in) == ("default", True)


def test_no_device_at_all_gets_a_cure(monkeypatch):
    with sound_server(monkeypatch) as server:
        server.stop()
        with pytest.raises(UserError, match=r"No microphone was found\. Plug it in"):
            devices.find(Direction.INPUT, None)


def test_a_missing_portaudio_gets_a_cure(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes.util; ctypes.util.find_library = lambda _: None"
    )
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(UserError, match=r"PortAudio.*apt install libportaudio2"):
        devices.find(Direction.INPUT, None)


def test_the_clock_ignores_jitter():
    clock, rng = SampleClock(1000), np.random.default_rng(0)
    times = [clock.advance(20, 0.02 * step + rng.uniform(0, 0.04)) for step in range(500)]
    assert np.diff(times) == pytest.approx(0.02)


@pytest.mark.parametrize("speed", [0.999, 1.001])
def test_the_clock_follows_a_device_that_runs_fast_or_slow(speed):
    clock = SampleClock(1000)
    errors = [clock.advance(100, now) - now for now in np.arange(10_000) * 0.1 * speed]
    assert np.abs(errors).max() < 1.1 * SampleClock.TOLERANCE
