import hashlib
import os
import zipfile

import pytest

from tests.web_server import serving
from voice_codenames.errors import UserError
from voice_codenames.system.downloads import UNFINISHED, download, staged, unzip

BODY = b"model" * 1000


def fetch(url, target):
    download(url, target, label="the model", limit=2 * len(BODY), sha256=hashlib.sha256(BODY).hexdigest())


def test_a_download_shows_its_progress_on_standard_error_only(tmp_path, capsys):
    with serving(BODY) as url:
        fetch(url, tmp_path / "new" / "model")
    assert (tmp_path / "new" / "model").read_bytes() == BODY
    output = capsys.readouterr()
    assert not output.out
    assert "the model" in output.err


@pytest.mark.parametrize(
    ("body", "options", "message"),
    [
        (BODY[:100], {"length": len(BODY)}, "cut off"),
        (BODY[:100], {"length": None}, "corrupt"),
        (BODY[::-1], {}, "corrupt"),
        (b"", {"length": 10**12}, "is over"),
        (BODY * 3, {"length": None}, "is over"),
        (b"", {"status": 503}, "503"),
    ],
    ids=["cut off", "cut off unannounced", "corrupt", "too big", "too big unannounced", "refused"],
)
def test_a_bad_download_leaves_the_old_file_and_nothing_else(tmp_path, body, options, message):
    target = tmp_path / "model"
    target.write_bytes(b"old")
    with serving(body, **options) as url, pytest.raises(UserError, match=message):
        fetch(url, target)
    assert list(tmp_path.iterdir()) == [target]
    assert target.read_bytes() == b"old"


def test_no_network_names_the_cause_and_the_cure(tmp_path):
    with serving(BODY) as url:
        pass
    with pytest.raises(UserError, match=r"Cannot reach 127\.0\.0\.1.*Connect to the internet"):
        fetch(url, tmp_path / "model")


def test_a_folder_that_cannot_be_made_gets_a_message(tmp_path):
    (tmp_path / "file").touch()
    with serving(BODY) as url, pytest.raises(UserError, match="Cannot write"):
        fetch(url, tmp_path / "file" / "model")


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
    with pytest.raises(UserError, match="unpacks to over"):
        unzip(archive(tmp_path, {"big": bytes(10_000)}), tmp_path / "out", limit=1000)
    assert not (tmp_path / "out").exists()


def test_a_broken_archive_gets_a_message(tmp_path):
    (tmp_path / "a.zip").write_bytes(BODY)
    with pytest.raises(UserError, match="corrupt"):
        unzip(tmp_path / "a.zip", tmp_path / "out", limit=1000)
