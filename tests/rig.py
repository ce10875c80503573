"""Real parts for end-to-end tests: a private sound server, a virtual display and synthetic talkers."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

RATE = 16_000
VOICES = ("rms", "slt", "awb")
SPEECH_RMS = 0.05
RAW = ["--raw", "--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=50"]


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"needs {', '.join(missing)}")


def wait_until(holds, seconds=20):
    """Generous by default: a busy machine should make a test slow, not fail it."""
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(1 / 60)
    return True


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def hiss(seconds, rms=1e-4, seed=0):
    return np.random.default_rng(seed).normal(0, rms, round(seconds * RATE)).astype(np.float32)


@cache
def say(text, voice="rms"):
    require("flite")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        samples = soxr.resample(*soundfile.read(path, dtype="float32"), RATE)
    samples *= SPEECH_RMS / samples.std()
    samples.flags.writeable = False
    return samples


def end(process):
    process.kill()
    process.wait()


class Recording:
    def __init__(self, path):
        self._path = path

    def samples(self):
        return np.fromfile(self._path, np.float32)

    def seconds_of_sound(self):
        samples, tenth = self.samples(), RATE // 10
        frames = samples[: len(samples) // tenth * tenth].reshape(-1, tenth)
        return np.count_nonzero(frames.std(axis=1) > 0.001) / 10


class SoundServer:
    """PulseAudio with two null sinks: `room`, whose monitor is the default microphone, and `tv`.

    Processes started with `env` can reach no other sound device. With `echo`, the TV sounds in the room.
    A third sink, `usb`, has a device name of its own while it is plugged in.
    """

    def __init__(self, echo=False):
        require("pulseaudio", "pactl", "pacat")
        self._echo = echo
        self._folder = Path(tempfile.mkdtemp(prefix="rig-"))  # short, since it holds a socket
        self._processes = []
        self._modules = {}
        self.env = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_RUNTIME_PATH": str(self._folder),
            "PULSE_STATE_PATH": str(self._folder),
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        socket = f"--load=module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1"
        self._launch("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", socket)
        assert wait_until(lambda: self._run("pactl", "info").returncode == 0), "PulseAudio did not start"
        self.plug("room")
        self.plug("tv")
        if self._echo:
            self.pactl("load-module", "module-loopback", "source=tv.monitor", "sink=room", "latency_msec=150")

    def stop(self):
        self._modules.clear()
        while self._processes:
            end(self._processes.pop())

    def restart(self):
        self.stop()
        self.start()

    def pactl(self, *arguments):
        done = self._run("pactl", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().strip()

    def plug(self, sink):
        # Without rewinds a null sink works 50 ms ahead and not 2 s, as a sound card would.
        self._modules[sink] = self.pactl(
            "load-module", "module-null-sink", f"sink_name={sink}", "norewinds=1"
        )
        if sink == "room":
            self.pactl("set-default-source", "room.monitor")
        if sink == "tv":
            self.pactl("set-default-sink", "tv")
        self._name_devices()

    def unplug(self, sink):
        self.pactl("unload-module", self._modules.pop(sink))
        self._name_devices()

    def play(self, samples, wait=True, sink="room"):
        with tempfile.TemporaryFile() as file:
            file.write(np.asarray(samples, np.float32).tobytes())
            file.seek(0)
            player = self._launch("pacat", f"--device={sink}", *RAW, stdin=file)
        if wait:
            player.wait()
        return player

    def record_tv(self, sink="tv"):
        with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
            self._launch("pacat", "--record", f"--device={sink}.monitor", *RAW, stdout=file)
        recording = Recording(file.name)
        assert wait_until(lambda: len(recording.samples())), "the recording did not start"
        return recording

    def _name_devices(self):
        lines = ["pcm.default { type pulse }"]
        if "usb" in self._modules:
            lines.append("pcm.usb_microphone { type pulse device usb.monitor }")
            lines.append("pcm.usb_loudspeaker { type pulse device usb }")
        (self._folder / "alsa.conf").write_text("\n".join(lines))

    def _run(self, *arguments):
        return subprocess.run(arguments, env={**os.environ, **self.env}, capture_output=True)

    def _launch(self, *arguments, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL):
        env = {**os.environ, **self.env}
        process = subprocess.Popen(arguments, env=env, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL)
        self._processes.append(process)
        return process


class Display:
    def __init__(self, size=(1920, 1080)):
        require("Xvfb")
        self._size = size

    def __enter__(self):
        width, height = self._size
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        number = self._server.stdout.readline().decode().strip()
        assert number, "Xvfb did not start"
        self.env = {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        return self

    def __exit__(self, *_):
        self._server.terminate()  # so that it removes its socket
        self._server.communicate()


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def family(pid):
    """A process and all its descendants."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return [pid, *(member for child in children for member in family(child))]


@contextmanager
def sound_server(monkeypatch, echo=False):
    """A SoundServer for the child processes of this very test."""
    with SoundServer(echo) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        yield server
