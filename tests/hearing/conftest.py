import pytest

from voice_codenames.hearing.engines import open_engine


@pytest.fixture(scope="session")
def whisper():
    return open_engine("whisper")
