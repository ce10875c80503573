import hashlib
import os
import time
import zipfile
from contextlib import contextmanager

import pytest
from huggingface_hub import constants

from tests.web_server import serving
from voice_codenames.errors import UserError
from voice_codenames.system.downloads import (
    UNFINISHED,
    HubModel,
    download,
    fetch,
    no_progress,
    staged,
    unzip,
)

BODY = b"model" * 1000
MODEL = HubModel("the model", "maker/model", "0" * 40, ("onnx/weights",))


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1000)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)

    @contextmanager
    def start(body=BODY, **options):
        with serving(body, **options) as url:
            template = url + "/{repo_id}/resolve/{revision}/{filename}"
            monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
            yield url

    return start


def test_progress_counts_the_bytes_of_all_the_files_and_nothing_is_printed(hub, tmp_path, capfd):
    reports = []
    with hub():
        fetch(HubModel("it", "a/b", "0" * 40, ("one", "two")), tmp_path, lambda *each: reports.append(each))
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"one": BODY, "two": BODY}
    assert sorted({done for _, done, _ in reports}) == list(range(0, 10_001, 1000))
    assert {total for _, _, total in reports} == {10_000}
    assert capfd.readouterr() == ("", "")


def test_a_broken_connection_is_retried_from_where_it_broke(hub, tmp_path):
    requests = []
    with hub(cut=3000, requests=requests):
        fetch(MODEL, tmp_path, no_progress)
    assert requests == [0, 3000]
    assert (tmp_path / "onnx/weights").read_bytes() == BODY


def test_a_download_that_was_stopped_is_resumed_and_a_finished_one_is_kept(hub, tmp_path):
    def quit_midway(label, done, total):
        if done > 2000:
            raise KeyboardInterrupt

    requests = []
    with hub(requests=requests):
        with pytest.raises(KeyboardInterrupt):
            fetch(MODEL, tmp_path, quit_midway)
        assert not (tmp_path / "onnx/weights").exists()
        for _ in range(2):
            fetch(MODEL, tmp_path, no_progress)
    assert requests == [0, 2000]
    assert (tmp_path / "onnx/weights").read_bytes() == BODY


@pytest.mark.parametrize("name", ["weights", "weights.part"])
def test_a_damaged_file_is_fetched_again(hub, tmp_path, name):
    (tmp_path / "onnx").mkdir()
    (tmp_path / "onnx" / name).write_bytes(BODY[::-1])
    with hub():
        fetch(MODEL, tmp_path, no_progress)
    assert (tmp_path / "onnx/weights").read_bytes() == BODY


@pytest.mark.parametrize(
    ("body", "options", "message"),
    [
        (BODY[:100], {"length": len(BODY)}, "Check the internet connection"),
        (BODY[:100], {"length": None}, "corrupt"),
        (BODY[::-1], {}, "corrupt"),
        (b"", {"length": 10**12}, "is over"),
        (BODY * 3, {"length": None}, "is over"),
        (b"", {"status": 503}, "503"),
    ],
    ids=["cut off", "cut off unannounced", "corrupt", "too big", "too big unannounced", "refused"],
)
def test_a_bad_download_says_why_and_leaves_the_old_file(hub, tmp_path, body, options, message):
    target, sha256 = tmp_path / "model", hashlib.sha256(BODY).hexdigest()
    target.write_bytes(b"old")
    with hub(body, **options) as url, pytest.raises(UserError, match=message):
        download(url, target, label="the model", limit=2 * len(BODY), sha256=sha256)
    assert target.read_bytes() == b"old"


def test_no_network_names_the_cause_and_the_cure(hub, tmp_path):
    with hub():
        pass
    with pytest.raises(UserError, match=r"the model from 127\.0\.0\.1.*refused.*Check the internet"):
        fetch(MODEL, tmp_path, no_progress)


def test_a_folder_that_cannot_be_made_gets_a_message(hub, tmp_path):
    (tmp_path / "file").touch()
    with hub(), pytest.raises(UserError, match="Cannot write"):
        fetch(MODEL, tmp_path / "file", no_progress)


def test_a_missing_library_is_not_blamed_on_the_disk(tmp_path):
    with pytest.raises(FileNotFoundError), staged(tmp_path / "model"):
        raise FileNotFoundError("Could not find module 'ctranslate2.dll' (or one of its dependencies)")


def test_an_interrupted_folder_never_appears(tmp_path):
    with pytest.raises(KeyboardInterrupt), staged(tmp_path / "model") as draft:
        draft.mkdir()
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_old_leftovers_go_and_another_copys_work_stays(tmp_path):
    old, busy = tmp_path / f"{UNFINISHED}old", tmp_path / f"{UNFINISHED}busy"
    old.mkdir()
    busy.mkdir()
    os.utime(old, (0, 0))
    with staged(tmp_path / "model") as draft:
        draft.touch()
    assert (old.exists(), busy.exists()) == (False, True)


def archive(folder, members):
    with zipfile.ZipFile(folder / "a.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return folder / "a.zip"


def test_members_stay_inside_the_folder(tmp_path):
    unzip(archive(tmp_path, {"../stray": b"x"}), tmp_path / "out", limit=10)
    assert not (tmp_path / "stray").exists()
    assert (tmp_path / "out" / "stray").exists()


def test_an_archive_that_swells_is_refused_unopened(tmp_path):
    with pytest.raises(UserError, match="is over"):
        unzip(archive(tmp_path, {"big": bytes(10_000)}), tmp_path / "out", limit=1000)
    assert not (tmp_path / "out").exists()


def test_a_broken_archive_gets_a_message(tmp_path):
    (tmp_path / "a.zip").write_bytes(BODY)
    with pytest.raises(UserError, match="corrupt"):
        unzip(tmp_path / "a.zip", tmp_path / "out", limit=1000)
