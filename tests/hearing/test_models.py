import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.web_server import refusal, serving
from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.hearing import engines, models
from voice_codenames.system import paths
from voice_codenames.system.downloads import Step, no_progress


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
    monkeypatch.setattr(models, "fetch", lambda *_, **__: pytest.fail("went to the network"))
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
    assert not engines.intact("whisper")
    with pytest.raises(UserError, match=r"damaged.*voice-codenames setup"):
        engines.open_engine("whisper")


def test_a_model_from_before_the_other_languages_still_hears_english(cache):
    shutil.rmtree(cache / "whisper-base" / "fr")
    assert engines.available("auto") == "whisper" and engines.intact("whisper")
    with language.using(language.Language("fr")):
        assert engines.available("auto") is None


def test_an_interrupted_download_installs_nothing(cache, monkeypatch):
    def interrupted(model, folder, progress, room_after):
        folder.mkdir(parents=True)
        (folder / "model.safetensors").write_bytes(b"half")
        raise KeyboardInterrupt

    shutil.rmtree(cache / "whisper-base")
    monkeypatch.setattr(models, "fetch", interrupted)
    with pytest.raises(KeyboardInterrupt):
        engines.install("whisper")
    assert engines.available("auto") is None


def test_the_room_for_parakeet_is_checked_before_a_byte_is_fetched(cache, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3_000_000_000))
    with serving(b"", refusal(404)) as hub, pytest.raises(UserError, match=r"needs 3,270 MB.* has 3,000 MB"):
        replace(models.PARAKEET, address=hub.url).install(no_progress)
    assert not hub.starts


@pytest.mark.parametrize("model", [models.WHISPER, models.PARAKEET], ids=lambda model: model.engine)
def test_the_room_that_is_asked_for_holds_the_converted_model(model):
    if not model.installed():
        pytest.skip(f"{model.name} is not installed")
    assert 0.95 < sum(file.stat().st_size for file in model.find().rglob("*")) / model.size <= 1


@pytest.mark.slow
def test_a_missing_language_is_added_beside_the_files_in_use(cache):
    shutil.rmtree(cache / "whisper-base" / "fr")
    english = (cache / "whisper-base" / "model.bin").stat()
    with language.using(language.Language("fr")):
        engines.install("whisper")
        assert engines.intact("whisper")
    assert (cache / "whisper-base" / "model.bin").stat().st_ino == english.st_ino


@pytest.mark.slow
def test_setup_repairs_a_damaged_model(cache):
    damage(cache)
    reports = []
    engines.install("whisper", lambda *report: reports.append(report))
    assert [done for step, done, _ in reports if step is Step.PREPARING] == [0, 1, 2, 3, 4]
    assert models.WHISPER.find() == cache / "whisper-base"
    assert not list(cache.rglob("*.safetensors"))
