import os
import shutil

import pytest

from voice_codenames.errors import UserError
from voice_codenames.hearing.whisper import models
from voice_codenames.hearing.whisper.engine import WhisperEngine
from voice_codenames.system import paths


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A private cache with a copy of the quick model. The careful one is in the checkout's folder."""
    quick, careful = models.find(models.QUICK), models.find(models.CAREFUL)
    shutil.copytree(quick, tmp_path / "cache" / quick.name)
    (tmp_path / "models").mkdir()
    os.symlink(careful, tmp_path / "models" / careful.name)
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(paths, "CHECKOUT_MODELS", tmp_path / "models")
    return tmp_path / "cache"


def damage(cache):
    with open(cache / "whisper-base" / "model.bin", "r+b") as file:
        file.seek(30_000_000)
        file.write(b"rot")


def test_installed_models_are_not_fetched_again(cache, monkeypatch):
    monkeypatch.setattr(models, "fetch", lambda *_: pytest.fail("went to the network"))
    models.install()
    assert models.installed()


def test_a_missing_model_names_the_cure(cache):
    shutil.rmtree(cache / "whisper-base")
    with pytest.raises(UserError, match=r"not installed.*voice-codenames setup"):
        WhisperEngine()


def test_a_few_changed_bytes_count_as_damage(cache):
    damage(cache)
    assert not models.installed()
    with pytest.raises(UserError, match=r"damaged.*voice-codenames setup"):
        WhisperEngine()


def interrupted(size, folder):
    (folder / "model.safetensors").write_bytes(b"half")
    raise KeyboardInterrupt


def corrupt(size, folder):
    for name in models.SOURCE_FILES:
        (folder / name).write_text("<html>Sign in to the hotel's network</html>")


@pytest.mark.parametrize(("fault", "error"), [(interrupted, KeyboardInterrupt), (corrupt, UserError)])
def test_a_failed_download_leaves_nothing(cache, monkeypatch, fault, error):
    shutil.rmtree(cache / "whisper-base")
    monkeypatch.setattr(models, "fetch", fault)
    with pytest.raises(error):
        models.install()
    assert list(cache.iterdir()) == []


@pytest.mark.slow
def test_setup_repairs_a_damaged_model(cache):
    damage(cache)
    models.install()
    assert models.installed()
    assert [path.name for path in cache.iterdir()] == ["whisper-base"]
