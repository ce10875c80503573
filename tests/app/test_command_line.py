import json
import os
import subprocess

import pytest

from tests.app.program import COMMAND, deal_file, of_kind, run, running, typed
from voice_codenames import cli
from voice_codenames.words import packs

START = ("Mission control, start game", "yes")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--set", "countdown=soon"], "0 to 10 seconds"),
        (["--set", "colour"], "NAME=VALUE"),
        (["--set", "pack=nothing"], "no pack"),
        (["--pack", "nowhere.txt"], "neither a file nor a pack"),
        (["--deal", "nowhere.json"], "cannot be read"),
        (["--typed", "--events", "no/such/folder"], "cannot be written"),
        (["--url", "not a url"], "url"),
    ],
)
def test_bad_input_names_the_cause(capsys, arguments, cause):
    assert cli.main(["--headless", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_a_missing_model_names_the_cure(tmp_path):
    result = run("--demo", "--headless", "--engine", "whisper", env={"VOICE_CODENAMES_CACHE": str(tmp_path)})
    assert result.returncode == 2 and "voice-codenames setup" in result.stderr


def test_from_a_pipe_start_and_yes_always_deal_and_words_do_not_come_back():
    boards = [of_kind(typed(*START), "state")[-1]["words"] for _ in range(2)]
    assert not set(boards[0]) & set(boards[1])
    seeded = [of_kind(typed(*START, arguments=["--seed", "7"]), "state")[-1]["words"] for _ in range(2)]
    assert seeded[0] == seeded[1]


def test_a_setting_by_voice_persists_and_one_for_this_run_does_not(home):
    typed("Mission control, play family", arguments=["--set", "volume=1"])
    assert len(of_kind(typed(*START), "state")[-1]["words"]) == 16
    assert "\nvolume" not in (home / "settings.toml").read_text()


def test_own_words_are_dealt_from_a_file(tmp_path):
    words = [
        f"{colour} {thing}"
        for colour in ["pink", "green", "black", "white", "golden"]
        for thing in ["café", "otter", "banjo", "tulip", "kettle"]
    ]
    (tmp_path / "ours.txt").write_text(", ".join(words), encoding="cp1252")
    assert sorted(
        of_kind(typed(*START, arguments=["--pack", str(tmp_path / "ours.txt")]), "state")[-1]["words"]
    ) == sorted(words)


@pytest.mark.parametrize("naming", [[], ["--name", "Mum + Dad"]], ids=["after its file", "by the host"])
def test_a_pack_with_a_plus_in_its_name_is_played(tmp_path, naming):
    (tmp_path / "Mum + Dad.txt").write_text("caravan\nslippers\n")
    assert cli.main(["pack", "add", str(tmp_path / "Mum + Dad.txt"), *naming]) == 0
    words = of_kind(typed(*START, arguments=["--pack", "Mum + Dad"]), "state")[-1]["words"]
    assert {"caravan", "slippers"} < set(words)


def test_a_column_of_a_table_is_dealt(tmp_path):
    (tmp_path / "form.csv").write_text("Guest,Word\nAsh,Apollo 13\nElm,crumpet\n")
    arguments = ["--pack", str(tmp_path / "form.csv"), "--column", "word"]
    words = set(of_kind(typed(*START, arguments=arguments), "state")[-1]["words"])
    assert {"apollo 13", "crumpet"} < words and "elm" not in words


def test_a_second_copy_leaves_the_first_whole(tmp_path):
    with running(tmp_path, "--typed", "--headless", "--deal", deal_file(tmp_path)) as first:
        second = run("--typed", "--headless", lines=START)
        assert (second.returncode, first.process.poll()) == (2, None) and "already running" in second.stderr


def test_without_a_display_or_a_microphone_the_terminal_takes_over(tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    ours, theirs = pytest.importorskip("pty").openpty()
    os.write(ours, b"My clue is river, two\n\x04")
    arguments = ["--deal", deal_file(tmp_path), "--set", "microphone=a microphone that nobody has"]
    result = subprocess.run(
        [*COMMAND, *arguments], stdin=theirs, capture_output=True, text=True, env=bare, timeout=120
    )
    os.close(ours), os.close(theirs)
    assert result.returncode == 0
    assert "typed sentences" in result.stderr and "terminal" in result.stderr
    assert "river" in result.stdout.lower()


def test_the_probe_answers_each_line_and_outlives_bad_ones():
    requests = [
        "not json",
        "x" * 300_000,
        json.dumps({"judge": "otters", "board": "otter"}),
        json.dumps({"hear": "nowhere.wav", "board": ["otter"], "phase": "guess"}),
        json.dumps({"clue": "red", "words": ["otter"], "key": "B"}),
        json.dumps({"judge": "Otters", "board": ["OTTER"]}),
    ]
    replies = [json.loads(line) for line in run("probe", lines=requests).stdout.splitlines()]
    assert ["error" in reply for reply in replies] == [True] * 5 + [False]
    assert replies[-1]["legal"] is False


def test_a_seed_leaves_the_default_pack_alone():
    words = of_kind(typed(*START, arguments=["--seed", "7"]), "state")[-1]["words"]
    assert set(words) <= set(packs.find("double meanings").words)
