import os

import pytest

from voice_codenames.system.staging import UNFINISHED, staged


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
