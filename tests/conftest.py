import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the developer's own settings or saved games, or starts a download unasked."""
    monkeypatch.setenv("VOICE_CODENAMES_DOWNLOADS", "off")
    monkeypatch.setenv("LC_MESSAGES", "C")  # a first run follows the system's language
    folder = tmp_path / "home"
    monkeypatch.setenv("VOICE_CODENAMES_HOME", str(folder))
    return folder
