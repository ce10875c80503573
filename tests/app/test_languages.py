import json
import plistlib
from types import SimpleNamespace

import pytest

from tests.app.program import of_kind, typed
from tests.table.room import Room
from voice_codenames import cli, language
from voice_codenames.app import listening, models
from voice_codenames.app.probe import Probe
from voice_codenames.hearing import engines
from voice_codenames.language import ENGLISH, Language
from voice_codenames.storage import settings
from voice_codenames.system import locale

FRENCH = Language("fr")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_MESSAGES": "en_GB.UTF-8"}, "en"),
        ({"LANG": "it_IT.UTF-8", "LANGUAGE": "it:fr:en"}, "fr"),
        ({"LANG": "C", "LANGUAGE": "fr"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_only_the_first_run_follows_the_system(monkeypatch, tmp_path, variables, code):
    monkeypatch.setattr(locale, "sys", SimpleNamespace(platform="linux"))
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    new, old = tmp_path / "new.toml", tmp_path / "old.toml"
    old.write_text("version = 1")
    assert (settings.load(new).language, settings.load(old).language) == (code, "en")
    settings.create(new)
    monkeypatch.setenv("LC_ALL", "C")
    assert settings.load(new).language == code


def test_a_mac_is_asked_for_its_list_of_languages(monkeypatch, tmp_path):
    monkeypatch.setattr(locale, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(locale.Path, "home", lambda: tmp_path)
    assert locale.system_language() == ENGLISH
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["it-CH", "fr-CH"]}, fmt=plistlib.FMT_BINARY))
    assert locale.system_language() == FRENCH


def test_the_file_keeps_own_phrases_for_their_language(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text('guess = "turn over"')
    for code, phrase in (("fr", "réponse finale"), ("en", "turn over")):
        settings.keep(path, "language", settings.load(path).change("language", code))
        assert settings.load(path).leads.guess == phrase
    path.write_text('guess = "on retourne"\nlanguage = "Français"', encoding="utf-8")
    assert settings.load(path).leads.guess == "on retourne"


def test_a_game_keeps_its_language_across_a_restart():
    (dealt,) = of_kind(
        typed("Centre de contrôle, commence la partie", arguments=["--language", "fr"]), "state"
    )
    resumed = typed("Oui")
    assert of_kind(resumed, "said")[0]["text"] == FRENCH.text("play.game.resume")
    assert of_kind(resumed, "state")[0]["words"] == dealt["words"]
    named = typed("Yes", "Mon indice est zyzomys, deux", arguments=["--language", "en"])
    assert of_kind(named, "said")[0]["text"] == "The unfinished game stays in Français."
    assert of_kind(named, "state")[-1]["clue"] == {"word": "zyzomys", "number": 2}


@pytest.mark.slow
def test_a_room_that_has_left_the_games_language_is_not_put_back_in_it():
    typed(
        "Centre de contrôle, commence la partie",
        "Centre de contrôle, English",
        "Oui",
        arguments=["--language", "fr"],
    )
    assert of_kind(typed(), "said")[-1]["text"] == ENGLISH.text("play.game.resume")


def test_a_wrong_setting_is_reported_in_the_files_language(home, capsys):
    home.mkdir()
    (home / "settings.toml").write_text('volume = 99\nlanguage = "fr"')
    assert cli.main(["--typed", "--headless"]) == 2
    assert FRENCH.text("lobby.wanted.whole", least=0, most=10) in capsys.readouterr().err


def test_another_languages_pack_is_refused_plainly(capsys):
    assert cli.main(["--typed", "--headless", "--language", "fr", "--pack", "wizards"]) == 2
    assert FRENCH.text("lobby.language.no_pack", name="wizards") in capsys.readouterr().err


def test_the_probe_has_no_computer_players_outside_english():
    with language.using(FRENCH):
        reply = Probe("auto").reply(json.dumps({"guess": "mer", "board": ["baleine"]}).encode())
    assert reply == {"error": FRENCH.text("lobby.language.no_computer")}


@pytest.mark.parametrize(
    ("english", "megabytes"), [({"parakeet", "whisper"}, 2802), ({"whisper"}, 293), (set(), None)]
)
def test_only_models_from_before_there_were_languages_cost_a_download(monkeypatch, english, megabytes):
    monkeypatch.setattr(engines, "installed", lambda name: name in english and language.current() == ENGLISH)
    monkeypatch.setattr(engines.vosk_models, "folders", list)
    assert models.downloads("auto").get(FRENCH) == megabytes
    assert models.size_notice("auto") is None
    with language.using(FRENCH):
        assert "2802" in models.size_notice("auto") and not models.downloads("auto")


def test_a_language_chosen_during_the_first_download_is_heard_as_soon_as_a_model_has_come(monkeypatch):
    installer = SimpleNamespace(language=ENGLISH, engine="whisper", finished=False, poll=list)
    monkeypatch.setattr(engines, "installed", lambda name: name == "whisper")
    monkeypatch.setattr(listening, "LiveRecogniser", lambda engine, _: engine)
    ears = listening.Listening(None, None, installer)
    with language.using(FRENCH):
        ears.follow_installer(Room(language="fr").table)
    assert ears.recogniser == "whisper"
