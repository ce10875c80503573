"""The real program, driven from outside."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from tests.rig import wait_until
from tests.table.room import DEAL

COMMAND = [sys.executable, "-m", "voice_codenames"]


def run(*arguments, lines=(), env=None):
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        [*COMMAND, *arguments],
        input=text,
        capture_output=True,
        encoding="utf-8",
        timeout=400,
        env=os.environ | (env or {}),
    )


def of_kind(text, kind):
    whole_lines = text.split("\n")[:-1]
    return [event for event in map(json.loads, whole_lines) if event["event"] == kind]


def typed(*lines, arguments=()):
    result = run("--typed", "--headless", "--no-phones", "--events", "-", *arguments, lines=lines)
    assert result.returncode == 0, result.stderr
    return result.stdout


def deal_file(folder):
    (folder / "deal.json").write_text(json.dumps(DEAL))
    return str(folder / "deal.json")


class Running:
    def __init__(self, process, log):
        self.process, self._log = process, log

    def events(self, kind):
        return of_kind(self._log.read_text(), kind)

    @property
    def state(self):
        return (self.events("state") or [None])[-1]

    def type(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)


@contextmanager
def running(folder, *arguments, env=None, until="listening"):
    log = folder / "events.jsonl"
    log.write_text("")
    command = [*COMMAND, "--events", str(log), *arguments]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True, env=os.environ | (env or {})
    ) as process:
        try:
            game = Running(process, log)
            assert wait_until(lambda: game.events(until) or process.poll() is not None, 120)
            assert game.events(until)
            yield game
        finally:
            process.terminate()
            if not wait_until(lambda: process.poll() is not None, 15):
                process.kill()
