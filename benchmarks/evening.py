"""The whole program, from outside, on Linux: its start and memory, its delay, and 100 games.

python -m benchmarks.evening start|languages|delay|soak
"""

import argparse
import json
import os
import queue
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import cycle, islice, product
from pathlib import Path

from benchmarks.hearing.sound import say
from benchmarks.hearing.talkers import FLITE, HELD_OUT
from tests.app.program import deal_file
from tests.rig import Display, SoundServer, family, silence
from tests.table.room import DEAL
from voice_codenames import language
from voice_codenames.app.demo_script import next_line
from voice_codenames.storage import history, journal
from voice_codenames.table.people.evening import History
from voice_codenames.table.people.party import TEAMS, Party
from voice_codenames.table.people.seats import Job
from voice_codenames.table.stages import Play
from voice_codenames.table.state import Table
from voice_codenames.words import packs

TEN_YEARS = 10 * 52 * 6 * 25  # words: six games every week
MODES = ("classic", "duet", "pictures", "family", "co-op", "mixed", "drawings", "xxl")
CLUES = ("holiday", "weather", "music", "danger", "kitchen", "metal")
PATIENCE, SETTLING = 60, 2  # seconds
REPLY = 6  # seconds, for the countdown and the announcer
TRIES = 4


class Program:
    def __init__(self, process):
        self.process, self._lines = process, queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(ValueError):  # the pipe is closed when the program is stopped
            for line in self.process.stdout:
                self._lines.put(line)

    def until(self, kind, **fields):
        """The events up to the first of this kind."""
        events, deadline = [], time.monotonic() + PATIENCE
        while not (events and events[-1]["event"] == kind and fields.items() <= events[-1].items()):
            try:
                events.append(json.loads(self._lines.get(timeout=max(deadline - time.monotonic(), 0))))
            except queue.Empty:
                sys.exit(f"No {kind} {fields} came in {PATIENCE} s. The last events were {events[-5:]}")
        return events

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def tell(self, sound, line, talkers):
        """Each talker says the line, until the game moves. Gives the last hearing, and its delay."""
        for talker in talkers:
            sound.play(say(line, talker))
            ended, heard = time.monotonic(), self.until("heard")[-1]
            delay = time.monotonic() - ended
            sound.play(silence(REPLY))
            if any(json.loads(self._lines.get())["event"] == "state" for _ in range(self._lines.qsize())):
                return heard, delay
        sys.exit(f"The game did not move on {line!r}, which it last heard as {heard}")

    def load(self):
        """(megabytes, threads, open files) over all its processes. Shared pages count once."""
        folders = [Path(f"/proc/{pid}") for pid in family(self.process.pid)]
        lines = [line for folder in folders for line in (folder / "smaps_rollup").read_text().splitlines()]
        megabytes = sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) // 1024
        return megabytes, *(
            sum(len(os.listdir(folder / part)) for folder in folders) for part in ("task", "fd")
        )


@contextmanager
def program(home, env, *arguments):
    command = [sys.executable, "-m", "voice_codenames", "--events", "-", *arguments]
    env = os.environ | env | {"VOICE_CODENAMES_HOME": str(home)}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env
    ) as process:
        try:
            yield Program(process)
        finally:
            process.terminate()


def start(home, sound, env):
    for label in ("no history", "ten years of history"):
        seconds = []
        for _ in range(3):
            began = time.monotonic()
            with program(home, env) as game:
                game.until("listening")
                seconds.append(time.monotonic() - began)
        print(f"start to listening, {label}: {statistics.median(seconds):.1f} s")
        history.save(home / "history.json", History(tuple(f"word {number}" for number in range(TEN_YEARS))))
    with program(home, env) as game:
        game.until("listening")
        sound.play(silence(REPLY))
        for line in ("Mission control, start game.", "My clue is holiday, two."):
            game.tell(sound, line, FLITE)
        print(f"memory after a spoken clue: {game.load()[0]} MB")
    saved = journal.load(home / "journal.json")
    journal.save(home / "journal.json", replace(saved, party=Party(computers=frozenset(product(TEAMS, Job)))))
    with program(home, env) as game:
        game.until("listening")
        sound.play(silence(REPLY))
        sound.play(say("Mission control, resume.", FLITE[0]))
        game.until("state", phase="clue")
        game.until("state", phase="guess")
        print(f"memory with the computer playing too: {game.load()[0]} MB")


def languages(home, sound, env):
    for each in language.available():
        seconds, megabytes = [], []
        for _ in range(3):
            began = time.monotonic()
            with program(home, env, "--language", each.code) as game:
                game.until("listening")
                seconds.append(time.monotonic() - began)
                time.sleep(SETTLING)
                megabytes.append(game.load()[0])
        print(f"{each.code}: listening after {statistics.median(seconds):.1f} s, {max(megabytes)} MB")


def delay(home, sound, env):
    """From the end of speech in the microphone to the verdict."""
    words, lines = DEAL["words"], []
    for turn, clue in enumerate(CLUES):
        agent, bystander = words[turn + 9 * (turn % 2)], words[17 + turn]
        lines += [f"My clue is {clue}, two.", f"Final answer, {agent}.", f"Final answer, {bystander}."]
    delays, talkers = defaultdict(list), cycle(dict.fromkeys(HELD_OUT))
    for _ in range(2):
        with program(home, env, "--deal", deal_file(home)) as game:
            game.until("listening")
            sound.play(silence(REPLY))
            for line in lines:
                heard, seconds = game.tell(sound, line, islice(talkers, TRIES))
                if heard["verdict"] == "act":
                    delays[heard["kind"]].append(seconds)
    for kind, seconds in delays.items():
        median, slowest = statistics.median(seconds), max(seconds)
        print(f"{kind}: median {median:.2f} s, slowest {slowest:.2f} s, of {len(seconds)} that acted")


def soak(home, sound, env):
    table, delays, unasked = Table(packs.available(), 0, stage=Play()), [], 0
    with program(home, env, "--typed") as game:
        for number, mode in zip(range(1, 101), cycle(MODES)):
            game.type(f"Mission control, play {mode}")
            game.type("Mission control, start game")
            state = game.until("state")[-1]
            while not state["winner"]:
                line = next_line(replace(table, evening=journal.load(home / "journal.json")))
                began, before = time.monotonic(), state["covered"]
                game.type(line)
                state = game.until("state")[-1]
                delays.append(time.monotonic() - began)
                unasked += sum(word not in line for word in state["covered"].keys() - before.keys())
            if number % 20 == 0:
                megabytes, threads, files = game.load()
                print(
                    f"game {number}: {megabytes} MB, {threads} threads, {files} open files, "
                    f"{1000 * statistics.median(delays):.0f} ms a move, {unasked} cards turned unasked",
                    flush=True,
                )
                delays.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {each.__name__: each for each in (start, languages, delay, soak)}
    parser.add_argument("what", choices=measures)
    measure = measures[parser.parse_args().what]
    with tempfile.TemporaryDirectory() as home, SoundServer() as sound, Display() as display:
        measure(Path(home), sound, sound.env | display.env)


if __name__ == "__main__":
    main()
