import pytest

from voice_codenames import language
from voice_codenames.hearing import engines


@language.cached(3)
def opened(name):
    if not engines.installed(name):
        pytest.skip(f"the {name} model is not installed")
    return engines.open_engine(name)


@pytest.fixture
def engine():
    return opened("parakeet")


@pytest.fixture(params=["parakeet", "whisper"])
def any_engine(request):
    return opened(request.param)
