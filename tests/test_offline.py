"""After set-up the game reaches for nothing beyond the laptop, and keeps to its own two folders.

strace watches every process, so an attempt counts even if it fails, and even if a C library makes it.
"""

import ipaddress
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.app.program import COMMAND, of_kind
from tests.rig import require
from voice_codenames.system import paths

OWN_FOLDERS = (".cache/voice-codenames", ".local/share/voice-codenames")
ROOT = Path(__file__).parents[1]
CALLS = "connect,sendto,sendmsg,sendmmsg,open,openat,creat,mkdir,mkdirat,rename,renameat,renameat2"
ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\).*?(?:inet_addr\(|AF_INET6, )"([^"]+)"')
WRITES = re.compile(r"O_WRONLY|O_RDWR|O_CREAT|^\d+ +(creat|mkdir|rename)")
DNS = 53  # a resolver on loopback passes the question on


class Laptop:
    """An empty home folder, and a record of what was done from it."""

    def __init__(self, folder):
        self.home, self.temporary, self._trace = folder / "user", folder / "temporary", folder / "trace"
        self.home.mkdir()
        self.temporary.mkdir()
        inherited = ("XDG_", "VOICE_CODENAMES_", "ORT_", "HF_HUB_DISABLE_TELEMETRY", "PULSE_")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(inherited)}
        self.env |= {"HOME": str(self.home), "TMPDIR": str(self.temporary)}
        self.env |= {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": "1"}

    def run(self, *command, offline=True):
        require("strace", "unshare", "ip")
        alone = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        watch = ["strace", "--follow-forks", "--seccomp-bpf", f"--trace={CALLS}", "--output", self._trace]
        if subprocess.run([*alone, *watch, "true"], capture_output=True).returncode:
            pytest.skip("this system allows no network namespace, or no tracing in one")
        options = {"env": self.env, "cwd": self.home, "stdin": subprocess.DEVNULL, "timeout": 900}
        result = subprocess.run(
            [*alone * offline, *watch, *command], capture_output=True, text=True, **options
        )
        assert result.returncode == 0, result.stdout[-2000:] + result.stderr
        return result.stdout

    def reached_for(self):
        found = ADDRESS.findall(self._trace.read_text())
        return {
            host for port, host in found if int(port) == DNS or not ipaddress.ip_address(host).is_loopback
        }

    def written_elsewhere(self):
        """A temporary file counts only if it is left behind."""
        calls = filter(WRITES.search, self._trace.read_text().splitlines())
        written = {self.home / name for call in calls for name in re.findall(r'"([^"]+)"', call)}
        own = [self.home / folder for folder in OWN_FOLDERS]
        allowed = (*own, self.temporary, Path("/dev"), Path("/proc"))
        above = {parent for folder in own for parent in folder.parents}
        strays = {path for path in written - above if not any(map(path.is_relative_to, allowed))}
        return strays | set(self.temporary.iterdir())


@pytest.fixture
def laptop(tmp_path):
    return Laptop(tmp_path)


def test_the_watch_sees_what_a_child_process_does(laptop):
    stray = """if True:
        import os, socket
        os.system("ip address add 192.0.2.1 dev lo; mkdir .cache; touch .cache/id $TMPDIR/left")
        for host in ("127.0.0.1", "192.0.2.1"):
            with socket.create_server((host, 0)) as server:
                socket.create_connection(server.getsockname()).close()
    """
    laptop.run(sys.executable, "-c", stray)
    assert laptop.reached_for() == {"192.0.2.1"}
    assert laptop.written_elsewhere() == {laptop.home / ".cache/id", laptop.temporary / "left"}


def test_onnxruntime_keeps_no_device_id_in_a_child_process(laptop):
    (laptop.home / ".cache").mkdir()
    (laptop.home / OWN_FOLDERS[0]).symlink_to(paths.cache())
    embed = """if True:
        from voice_codenames import embeddings
        from voice_codenames.system.processes import ask
        print(ask(embeddings.embed, ["whale"], patience=120, otherwise="failed").shape)
    """
    assert laptop.run(sys.executable, "-c", embed) == "(1, 384)\n"
    assert (laptop.reached_for(), laptop.written_elsewhere()) == (set(), set())


def test_the_dictionary_is_opened_only_for_reading(laptop):
    look_up = "from voice_codenames.words import wordnet; assert wordnet.senses('whale')"
    laptop.run(sys.executable, "-c", look_up)
    assert laptop.written_elsewhere() == set()


@pytest.mark.slow
def test_after_set_up_the_demo_needs_no_network_and_writes_only_in_the_games_folders(laptop):
    laptop.run(*COMMAND, "setup", "--engine", "whisper", offline=False)
    assert laptop.written_elsewhere() == set()

    laptop.run(*COMMAND, "setup", "--engine", "whisper")
    assert laptop.reached_for() == set()

    events = laptop.run(*COMMAND, "--demo", "--headless", "--events", "-")
    assert of_kind(events, "state")[-1]["winner"]
    assert (laptop.reached_for(), laptop.written_elsewhere()) == (set(), set())
