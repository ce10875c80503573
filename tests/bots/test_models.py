import shutil

import numpy as np
import pytest

from tests.web_server import serving
from voice_codenames.bots import associations, models, vocabulary
from voice_codenames.bots.reader import Facet
from voice_codenames.errors import UserError


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, and a function that puts the real networks in it."""
    real = [source.folder for source in (models.SENTENCES, models.LANGUAGE)]
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path / "cache"))

    def fill():
        for folder in real:
            shutil.copytree(folder, models.index_folder().with_name(folder.name))

    yield fill
    shutil.rmtree(tmp_path / "cache", ignore_errors=True)


def test_missing_models_name_the_cure(cache):
    assert not models.installed()
    with pytest.raises(UserError, match=r"not installed.*voice-codenames setup"):
        associations.Associations()


def test_a_wrong_download_leaves_nothing_behind(cache, monkeypatch):
    with serving(b"<html>Please sign in</html>") as address:
        monkeypatch.setenv("HF_ENDPOINT", address)
        with pytest.raises(UserError, match="corrupt"):
            models.install()
    assert list(models.index_folder().parent.iterdir()) == []


def test_a_damaged_index_is_noticed_and_made_again_without_the_network(cache, monkeypatch):
    cache()
    monkeypatch.setattr(vocabulary, "_CONSIDERED", 300)
    with serving(b"", status=500) as address:
        monkeypatch.setenv("HF_ENDPOINT", address)
        models.install()
        with (models.index_folder() / "vectors.npy").open("r+b") as file:
            file.seek(1000)
            file.write(b"rot")
        with pytest.raises(UserError, match="damaged"):
            models.check()
        models.install()
    assert models.installed()


def test_a_word_reads_the_same_alone_and_in_a_batch():
    reader = models.open_reader()
    (alone,), (together,) = reader.read(["polar bear"]), reader.read(["leprechaun", "polar bear", "ox"])
    for facet in Facet:
        np.testing.assert_allclose(alone[0, facet], together[1, facet], atol=2e-3)
