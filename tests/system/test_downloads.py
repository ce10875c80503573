import gzip
import random
import shutil
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.web_server import PROXY_PAGE, Answer, pinned, refusal, serving
from voice_codenames.errors import UserError
from voice_codenames.system import transfer
from voice_codenames.system.downloads import Source, Step, fetch, no_progress, on_the_hub
from voice_codenames.system.staging import SPARE_BYTES

BODY = random.Random(0).randbytes(300_000)
WHOLE = Answer()


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(transfer, "time", SimpleNamespace(sleep=taken.append))
    return taken


@pytest.fixture
def hub(monkeypatch):
    @contextmanager
    def start(*answers):
        with serving(BODY, *answers) as server:
            monkeypatch.setenv("HF_ENDPOINT", f"{server.url}/")
            yield server

    return start


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "model").mkdir()
    return tmp_path / "model"


def model(*names):
    files = tuple(pinned(name, BODY) for name in names or ["weights"])
    return Source("the model", on_the_hub("maker/model", "0" * 40), files)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_without_a_mirror_the_address_is_the_hubs_own(monkeypatch):
    monkeypatch.delenv("HF_ENDPOINT", raising=False)
    assert on_the_hub("maker/model", "abc") == "https://huggingface.co/maker/model/resolve/abc"


def test_both_of_the_hubs_redirects_are_followed_with_progress_and_nothing_printed(hub, folder, capfd):
    reports = []
    with hub():
        fetch(model("small.json", "onnx/large"), folder, lambda *each: reports.append(each))
    assert contents(folder) == {"small.json": BODY, "onnx/large": BODY}
    counts = [done for _, done, _ in reports]
    assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, 600_000) and len(set(counts)) > 5
    assert {(step, total) for step, _, total in reports} == {(Step.DOWNLOADING, 600_000)}
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("announced", [True, False])
def test_a_connection_that_keeps_dropping_is_resumed_while_it_brings_more(hub, folder, announced):
    with hub(Answer(cut=30_000, announced=announced)) as server:
        fetch(model(), folder, no_progress)
    assert server.starts == list(range(0, 300_000, 30_000))
    assert contents(folder) == {"weights": BODY}


def test_a_download_that_was_quit_is_resumed_and_a_finished_one_is_kept(hub, folder):
    def quit_midway(step, done, total):
        if done == 2000:
            raise KeyboardInterrupt

    with hub(Answer(cut=2000), WHOLE) as server:
        with pytest.raises(KeyboardInterrupt):
            fetch(model(), folder, quit_midway)
        assert not (folder / "weights").exists()
        for _ in range(2):
            fetch(model(), folder, no_progress)
    assert server.starts == [0, 2000]
    assert contents(folder) == {"weights": BODY}


@pytest.mark.parametrize(
    "answer",
    [
        Answer(ranges=False),
        Answer(body=gzip.compress(BODY), headers={"Content-Encoding": "gzip"}, ranges=False),
    ],
    ids=["plain", "compressed"],
)
def test_a_server_that_cannot_resume_sends_it_all_again(hub, folder, answer):
    (folder / "weights.part").write_bytes(BODY[:2000])
    with hub(answer) as server:
        fetch(model(), folder, no_progress)
    assert (server.starts, contents(folder)) == ([0], {"weights": BODY})


def test_a_busy_hub_is_given_the_time_that_it_asks_for(hub, folder, pauses):
    with hub(refusal(429, Retry_After="30"), refusal(503), WHOLE):
        fetch(model(), folder, no_progress)
    assert (pauses, contents(folder)) == ([30, 2], {"weights": BODY})


@pytest.mark.parametrize("name", ["weights", "weights.part"])
@pytest.mark.parametrize("damaged", [BODY[::-1], BODY[1:1000], BODY * 2, b""], ids=len)
def test_a_damaged_file_is_mended_in_one_run(hub, folder, name, damaged):
    (folder / name).write_bytes(damaged)
    with hub():
        fetch(model(), folder, no_progress)
    assert contents(folder) == {"weights": BODY}


@pytest.mark.parametrize(
    ("answer", "message", "tries"),
    [
        (PROXY_PAGE, "web page came in place of the model.*sign in", 1),
        (refusal(403), r"would not send the model \(error 403\)", 1),
        (refusal(429), r"too busy.*429", 5),
        (refusal(429, Retry_After="3600"), r"too busy.*429", 1),
        (refusal(429, Retry_After="Fri, 01 Jan 2027 00:00:00 GMT"), r"too busy.*429", 5),
        (Answer(cut=0), "Check the internet connection", 5),
        (Answer(cut=0, announced=False), "keeps breaking off", 5),
        (Answer(body=BODY * 3), "wrong size", 1),
        (Answer(body=b"{}", ranges=False), "wrong size", 1),
    ],
)
def test_a_bad_answer_is_named_and_costs_none_of_the_bytes_so_far(hub, folder, answer, message, tries):
    (folder / "weights.part").write_bytes(BODY[:2000])
    with hub(answer) as server, pytest.raises(UserError, match=message):
        fetch(model(), folder, no_progress)
    assert (len(server.starts), contents(folder)) == (tries, {"weights.part": BODY[:2000]})


@pytest.mark.parametrize(
    ("answer", "message"),
    [(Answer(body=BODY[::-1]), "corrupt"), (Answer(body=BODY * 3, announced=False), "wrong size")],
)
def test_the_wrong_bytes_are_never_kept(hub, folder, answer, message):
    with hub(answer), pytest.raises(UserError, match=message):
        fetch(model(), folder, no_progress)
    assert not any(contents(folder).values())


def test_no_network_names_the_cause_and_the_cure_at_once(hub, folder, pauses):
    with hub():
        pass
    with pytest.raises(UserError, match=r"the model from 127\.0\.0\.1.*refused.*Check the internet"):
        fetch(model(), folder, no_progress)
    assert not pauses


@pytest.mark.parametrize(
    ("name", "value"),
    [("HF_ENDPOINT", "my mirror"), ("HF_ENDPOINT", "http://[mirror"), ("all_proxy", "ftp://")],
)
def test_a_mistyped_mirror_or_proxy_gets_a_message(hub, folder, monkeypatch, name, value):
    with hub(), pytest.raises(UserError, match="Cannot fetch the model"):
        monkeypatch.setenv(name, value)
        fetch(model(), folder, no_progress)


def test_a_folder_that_cannot_be_made_gets_a_message(hub, folder):
    (folder / "file").touch()
    with hub(), pytest.raises(UserError, match="Cannot write"):
        fetch(model(), folder / "file", no_progress)


def test_nothing_is_fetched_without_room_and_what_has_come_is_not_counted_twice(hub, folder, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=SPARE_BYTES + 10_200_000))
    with hub() as server:
        with pytest.raises(UserError, match=r"no room for the model: it needs 61 MB.* has 60 MB free"):
            fetch(model(), folder, no_progress, room_after=10_000_000)
        (folder / "weights.part").write_bytes(BODY[:100_000])
        fetch(model(), folder, no_progress, room_after=10_000_000)
    assert server.starts == [100_000]
