"""Films the opening of a real `--demo` for the README, on a virtual screen with a virtual loudspeaker.

    python -m benchmarks.record_demo [FILE]

It needs Xvfb, PulseAudio and ImageMagick, which `scripts/test` installs.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from tests.rig import Display, SoundServer, wait_until

ANIMATION = Path(__file__).parents[1] / "docs" / "images" / "demo.gif"
SECONDS = 24
FRAME_SECONDS = 0.125


def film(folder: Path) -> list[tuple[Path, float]]:
    """Each frame with its time, from the moment that the game is listening."""
    events, frames = folder / "events.jsonl", []
    with SoundServer() as sound, Display((1280, 720)) as display:
        env = os.environ | sound.env | display.env | {"VOICE_CODENAMES_HOME": str(folder)}
        command = [sys.executable, "-m", "voice_codenames", "--demo", "--events", str(events)]
        with subprocess.Popen(command, env=env) as game:
            try:
                if not wait_until(lambda: events.exists() and '"listening"' in events.read_text(), 120):
                    sys.exit("The demo did not start.")
                began = time.monotonic()
                while (now := time.monotonic()) < began + SECONDS:
                    frames.append((folder / f"{len(frames)}.ppm", now))
                    subprocess.run(
                        ["import", "-window", "root", "-depth", "8", frames[-1][0]], env=env, check=True
                    )
                    time.sleep(max(0, now + FRAME_SECONDS - time.monotonic()))
            finally:
                game.terminate()
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=ANIMATION)
    target = parser.parse_args().file
    with tempfile.TemporaryDirectory() as folder:
        arguments = []
        for (frame, at), (_, until) in pairwise(film(Path(folder))):
            arguments += ["-delay", str(round(100 * (until - at))), "(", frame, "-resize", "800x", ")"]
        shrink = ["+dither", "+remap", "-fuzz", "2%", "-layers", "Optimize"]
        subprocess.run(["convert", "-loop", "0", *arguments, *shrink, target], check=True)
    print(f"{target}: {target.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
