import shutil

import pytest

from voice_codenames.errors import UserError
from voice_codenames.hearing import engines, models
from voice_codenames.system import paths


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A private cache that holds a copy of the light model, and no other."""
    shutil.copytree(models.WHISPER.find(), tmp_path / "cache" / models.WHISPER.name)
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(paths, "CHECKOUT_MODELS", tmp_path / "models")
    return tmp_path / "cache"


def damage(cache):
    with open(cache / "whisper-base" / "model.bin", "r+b") as file:
        file.seek(30_000_000)
        file.write(b"rot")


def test_an_installed_model_is_not_fetched_again(cache, monkeypatch):
    monkeypatch.setattr(models, "fetch", lambda *_: pytest.fail("went to the network"))
    engines.install("whisper")
    assert engines.installed("whisper")


def test_whisper_stands_in_while_parakeet_is_missing(cache):
    assert (engines.preferred("auto"), engines.available("auto")) == ("parakeet", "whisper")


def test_a_model_in_the_checkout_is_found(cache):
    shutil.move(cache, paths.CHECKOUT_MODELS)
    assert models.WHISPER.find().parent == paths.CHECKOUT_MODELS


def test_a_missing_model_names_the_cure(cache):
    shutil.rmtree(cache / "whisper-base")
    with pytest.raises(UserError, match=r"not installed.*voice-codenames setup"):
        engines.open_engine("whisper")


def test_a_few_changed_bytes_count_as_damage(cache):
    damage(cache)
    with pytest.raises(UserError, match=r"damaged.*voice-codenames setup"):
        engines.open_engine("whisper")


def test_an_interrupted_download_installs_nothing(cache, monkeypatch):
    def interrupted(model, folder, progress):
        folder.mkdir(parents=True)
        (folder / "model.safetensors").write_bytes(b"half")
        raise KeyboardInterrupt

    shutil.rmtree(cache / "whisper-base")
    monkeypatch.setattr(models, "fetch", interrupted)
    with pytest.raises(KeyboardInterrupt):
        engines.install("whisper")
    assert engines.available("auto") is None


@pytest.mark.slow
def test_setup_repairs_a_damaged_model(cache):
    damage(cache)
    engines.install("whisper")
    assert models.WHISPER.find() == cache / "whisper-base"
    assert not list(cache.rglob("*.safetensors"))
