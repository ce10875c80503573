import re

import pytest

from tests.rig import Display, hiss, sound_server
from voice_codenames.app import doctor

PARTS = ("Microphone", "Loudspeaker", "Voice", "Display", "Models", "Speed")


def findings(output):
    return {part: (mark, text) for mark, part, text in re.findall(r"^(ok|FAULT) +(\w+) +(.*)", output, re.M)}


@pytest.mark.slow
def test_a_healthy_laptop_passes(monkeypatch, capsys):
    monkeypatch.setattr(doctor, "SLOWEST_VERDICT", 60)  # speed is for the benchmarks to judge
    with sound_server(monkeypatch) as server, Display() as display:
        for name, value in display.env.items():
            monkeypatch.setenv(name, value)
        server.plug("usb")
        server.play(hiss(60), wait=False)
        tv = server.record_tv()
        status = doctor.run("whisper")
        assert tv.seconds_of_sound() > 0.5
    output = capsys.readouterr().out
    assert status == 0, output
    assert tuple(findings(output)) == PARTS
    assert "usb_microphone" in output


def test_each_fault_gets_its_cure(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path))
    monkeypatch.setattr(doctor, "LISTEN_SECONDS", 0.2)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    with sound_server(monkeypatch):
        assert doctor.run("whisper", loudspeaker="cinema", voice="piper") == 1
    found = findings(capsys.readouterr().out)
    assert [mark for mark, _ in found.values()] == ["FAULT"] * len(PARTS)
    assert "Unmute" in found["Microphone"][1]
    assert "“cinema”. Plug it in" in found["Loudspeaker"][1]
    assert "setup --voice piper" in found["Voice"][1]
    assert "setup --engine whisper" in found["Models"][1]
