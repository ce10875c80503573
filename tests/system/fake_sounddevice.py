"""Stands in for sounddevice, with the faults of PortAudio on Windows and macOS.

The file named by FAKE_SOUND_LOG gets the time at which each buffer of sound leaves the device.
"""

import os
import threading
import time
from types import SimpleNamespace

import numpy as np

RATE = 48_000
FULL_NAME = "Living room television (NVIDIA High Definition Audio)"
MME_NAME = FULL_NAME[:31]
APIS = ("MME", "Windows WDM-KS", "Windows DirectSound")
DEVICE_BUFFER = 0.34  # seconds between the callback and the device, which `latency` does not admit to
INPUT_LEVEL = 0.25


class PortAudioError(Exception):
    pass


def query_hostapis(index):
    return {"name": APIS[index]}


def query_devices(kind=None):
    common = {"max_input_channels": 2, "max_output_channels": 2, "default_samplerate": RATE}
    names = (MME_NAME, FULL_NAME, FULL_NAME)
    found = [{"index": api, "hostapi": api, "name": name, **common} for api, name in enumerate(names)]
    return found[0] if kind else found


class _Stream:
    """Only a callback moves any sound, as in DirectSound, whose blocking calls do nothing."""

    latency = 0.06

    def __init__(self, *, device, samplerate, channels, blocksize, callback=None, **_):
        if APIS[device] == "Windows WDM-KS":
            raise PortAudioError("Device unavailable")
        self.samplerate, self._shape, self._callback = samplerate, (blocksize, channels), callback

    def start(self):
        if self._callback:
            threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        due = time.monotonic()
        while True:
            now = time.monotonic()
            times = SimpleNamespace(
                currentTime=now,
                inputBufferAdcTime=due - DEVICE_BUFFER,
                outputBufferDacTime=due + DEVICE_BUFFER,
            )
            self._exchange(np.zeros(self._shape, np.float32), times)
            due += self._shape[0] / self.samplerate
            time.sleep(max(due - time.monotonic(), 0))


class InputStream(_Stream):
    def _exchange(self, frames, times):
        self._callback(frames + INPUT_LEVEL, len(frames), times, False)


class OutputStream(_Stream):
    def _exchange(self, frames, times):
        self._callback(frames, len(frames), times, False)
        if frames.any():
            with open(os.environ["FAKE_SOUND_LOG"], "a") as log:
                print(times.outputBufferDacTime, file=log)
