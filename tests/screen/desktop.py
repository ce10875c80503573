"""A real X server whose outputs can be plugged, unplugged and mirrored, with a window manager."""

import os
import shutil
import subprocess

import pygame

from tests.rig import require, wait_until

LAPTOP, TV = "DUMMY0", "DUMMY1"
# Debian's Xorg on the path may be a wrapper that only lets the user at the console start it.
_SERVER = shutil.which("/usr/lib/xorg/Xorg") or "Xorg"
_CONFIGURATION = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 65536
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
EndSection
"""


class Desktop:
    def __init__(self, folder):
        for program in ("Xorg", "openbox", "xrandr", "xdotool"):
            require(program)
        self._folder = folder

    def __enter__(self):
        configuration = self._folder / "xorg.conf"
        configuration.write_text(_CONFIGURATION)
        command = [_SERVER, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts"]
        command += ["-config", configuration, "-logfile", self._folder / "xorg.log"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        number = self._server.stdout.readline().decode().strip()
        assert number, f"Xorg did not start; see {self._folder}"
        self.env = {
            "DISPLAY": f":{number}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_VIDEO_X11_WMCLASS": "voice-codenames",
        }
        for width, height in ((1280, 800), (1280, 720), (1920, 1080)):
            timings = [width, width + 8, width + 16, width + 24, height, height + 1, height + 2, height + 3]
            self.run("xrandr", "--newmode", f"m{height}", 60, *timings)
            for output in (LAPTOP, TV):
                self.run("xrandr", "--addmode", output, f"m{height}")
        # The driver calls an output connected once it has been used, and then probed.
        self.extend()
        self.run("xrandr")
        self.laptop_alone()
        ready = self._folder / "ready"
        self._manager = subprocess.Popen(
            ["openbox", "--sm-disable", "--startup", f"touch {ready}"],
            env=os.environ | self.env | {"XDG_CACHE_HOME": str(self._folder)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        assert wait_until(ready.exists, 20), "openbox did not start"
        return self

    def __exit__(self, *_):
        for process in (self._manager, self._server):
            process.terminate()
            process.communicate()

    def run(self, *command):
        done = subprocess.run(
            list(map(str, command)), env=os.environ | self.env, capture_output=True, text=True
        )
        assert not done.stderr, done.stderr
        return done.stdout

    def laptop_alone(self):
        self.run(
            "xrandr",
            "--output",
            LAPTOP,
            "--mode",
            "m800",
            "--pos",
            "0x0",
            "--primary",
            "--output",
            TV,
            "--off",
        )

    def extend(self, height=720):
        self.run("xrandr", "--output", TV, "--mode", f"m{height}", "--right-of", LAPTOP)

    def mirror(self):
        self.run("xrandr", "--output", TV, "--same-as", LAPTOP)

    def shut_lid(self):
        self.run("xrandr", "--output", LAPTOP, "--off", "--output", TV, "--pos", "0x0")

    def black_out(self):
        self.run("xrandr", "--output", LAPTOP, "--off", "--output", TV, "--off")

    def window(self, title):
        """The id of the window with this title, according to the server, or None."""
        windows = self.run("xdotool", "search", "--onlyvisible", "--class", "voice-codenames").split()
        named = (
            window for window in windows if self.run("xdotool", "getwindowname", window).strip() == title
        )
        return next(named, None)

    def grab(self):
        """What the server is showing."""
        require("import")
        self.run("import", "-silent", "-window", "root", f"bmp3:{self._folder}/root.bmp")
        return pygame.image.load(self._folder / "root.bmp")

    def place(self, title):
        """(x, y, width, height), or None."""
        if (window := self.window(title)) is None:
            return None
        facts = dict(
            line.split("=") for line in self.run("xdotool", "getwindowgeometry", "--shell", window).split()
        )
        return tuple(int(facts[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
