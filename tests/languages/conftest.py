import pytest

from voice_codenames import language


@pytest.fixture(params=language.available(), ids=lambda each: each.code)
def spoken(request):
    """Each language on offer, bound for the length of the test."""
    with language.using(request.param):
        yield request.param
