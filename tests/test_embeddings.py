import shutil
from dataclasses import replace

import pytest

from tests.web_server import serving
from voice_codenames import embeddings
from voice_codenames.system.downloads import no_progress


@pytest.fixture
def copy(tmp_path, monkeypatch):
    real = embeddings.folder()
    monkeypatch.setenv("VOICE_CODENAMES_CACHE", str(tmp_path))
    return shutil.copytree(real, embeddings.folder())


@pytest.mark.parametrize("file", embeddings.MODEL.files, ids=lambda file: file.name)
@pytest.mark.parametrize("damage", [lambda x: x[:1000], lambda x: x[:-3] + b"rot"], ids=["cut", "changed"])
def test_a_damaged_model_is_not_used_and_only_that_file_is_fetched_again(copy, monkeypatch, file, damage):
    whole = (copy / file.name).read_bytes()
    assert embeddings.installed()
    (copy / file.name).write_bytes(damage(whole))
    assert not embeddings.installed()
    with serving(whole) as hub:
        monkeypatch.setattr(embeddings, "MODEL", replace(embeddings.MODEL, address=hub.url))
        embeddings.install(no_progress)
    assert embeddings.installed() and hub.starts == [0]
