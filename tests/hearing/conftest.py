import pytest

from voice_codenames.hearing.whisper.engine import WhisperEngine


@pytest.fixture(scope="session")
def whisper():
    return WhisperEngine()
