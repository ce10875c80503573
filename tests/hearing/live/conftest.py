import pytest

from tests.rig import sound_server


@pytest.fixture
def server(monkeypatch):
    with sound_server(monkeypatch) as server:
        yield server
