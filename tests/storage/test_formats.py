import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.table.room import DEAL
from voice_codenames.errors import UserError
from voice_codenames.rules.views import view
from voice_codenames.storage import deals, history, journal, settings
from voice_codenames.storage.files import DAMAGE
from voice_codenames.table.people.evening import History
from voice_codenames.table.setup.settings import NAMES, Settings

FIXTURES = Path(__file__).parent / "fixtures"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 30) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=5,
)


def test_history_version_1_opens_whole():
    assert history.load(FIXTURES / "history-1.json") == History(("otter", "café"), frozenset({"harbour"}))


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_settings_version_1_open_however_they_were_saved(tmp_path, encoding, ending):
    text = (FIXTURES / "settings-1.toml").read_text(encoding="utf-8")
    (tmp_path / "settings.toml").write_bytes(text.replace("\n", ending).encode(encoding))
    assert settings.load(tmp_path / "settings.toml") == Settings(
        mode="duet",
        pack="main + wizards",
        strict_substrings=True,
        countdown=3.5,
        volume=6,
        red_name="Café Club",
        guess="turn over",
    )


def test_a_change_by_voice_keeps_the_comments(tmp_path):
    path = Path(shutil.copy(FIXTURES / "settings-1.toml", tmp_path))
    settings.keep(path, "volume", Settings(volume=2))
    assert (
        "volume = 2  # the neighbours" in path.read_text(encoding="utf-8")
        and settings.load(path).mode == "duet"
    )


def test_every_line_of_a_new_settings_file_can_be_switched_on(tmp_path):
    path = tmp_path / "settings.toml"
    settings.create(path)
    path.write_text(path.read_text().replace("\n# ", "\n"))
    assert settings.load(path) == Settings()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("volume = 11", "0 to 10"),
        ("penalti = 'retry'", "penalty"),
        ("mode = duet", "TOML"),
        ("[house]", "single value"),
    ],
)
def test_a_wrong_line_is_named(tmp_path, line, cause):
    (tmp_path / "settings.toml").write_text(f"version = 1\n\n{line}\n")
    with pytest.raises(UserError, match=f"line 3: .*{cause}"):
        settings.load(tmp_path / "settings.toml")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"words": DEAL["words"][:24]}, "25 words, not 24"),
        ({"words": ["Banjo", *DEAL["words"][1:]]}, "twice"),
        ({"key": "R" * 25}, "9 agents"),
        ({"key": "Q" * 25}, "letters"),
        ({"mode": "chess"}, "one of classic"),
        ({"mode": "duet"}, "keys"),
    ],
)
def test_a_bad_deal_names_its_fault(tmp_path, change, cause):
    (tmp_path / "deal.json").write_text(json.dumps(DEAL | change))
    with pytest.raises(UserError, match=cause):
        deals.load_game(tmp_path / "deal.json")


def mutated(data, draw):
    """The same JSON with one value, at any depth, replaced."""
    if not isinstance(data, dict | list) or not data or draw(st.integers(0, 4)) == 0:
        return draw(JSON)
    place = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    data[place] = mutated(data[place], draw)
    return data


@given(st.data(), st.sampled_from(sorted(FIXTURES.glob("journal*"))))
def test_damage_gives_only_the_errors_that_are_handled(tmp_path, data, fixture):
    path, saved = tmp_path / "file.json", json.loads(fixture.read_text())
    path.write_text(json.dumps(mutated(json.loads(json.dumps(saved.get("game", saved)["deal"])), data.draw)))
    with suppress(UserError):
        assert view(deals.load_game(path)).cards
    path.write_text(json.dumps(mutated(saved, data.draw)))
    with suppress(*DAMAGE):
        assert len(journal.load(path).wins) == 2


@given(st.sampled_from(NAMES), st.binary(max_size=12) | JSON.map(lambda value: json.dumps(value).encode()))
def test_any_settings_line_is_read_or_named(tmp_path, name, value):
    (tmp_path / "settings.toml").write_bytes(name.encode() + b" = " + value)
    try:
        assert settings.load(tmp_path / "settings.toml").pack
    except UserError as error:
        assert "settings.toml" in str(error)
