import shutil

import numpy as np
import pytest

from voice_codenames import embeddings
from voice_codenames.bots import entries, models
from voice_codenames.errors import UserError
from voice_codenames.system.downloads import no_progress


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A cache that holds the sentence model alone, and a table of two words."""
    real = embeddings.folder()
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path))
    shutil.copytree(real, embeddings.folder())
    monkeypatch.setattr(entries, "vocabulary", lambda: ["seal", "walrus"])
    return tmp_path


def test_a_missing_model_names_the_cure(cache):
    shutil.rmtree(embeddings.folder())
    assert not models.installed()
    with pytest.raises(UserError, match="voice-codenames setup"):
        models.word_vectors()


def test_a_damaged_index_is_noticed_and_made_again(cache):
    models.install(no_progress)
    vectors = models.word_vectors()
    (index,) = (cache / "computer-players").iterdir()
    with index.open("r+b") as file:
        file.seek(1000)
        file.write(b"rot")
    assert not models.installed()
    np.testing.assert_array_equal(models.word_vectors(), vectors)
    assert models.installed()


def test_a_changed_table_gets_a_new_index(cache, monkeypatch):
    models.install(no_progress)
    monkeypatch.setattr(entries, "vocabulary", lambda: ["otter", "seal"])
    np.testing.assert_allclose(models.word_vectors(), embeddings.embed(["otter", "seal"]), atol=1e-3)
