import os
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from tests.app.program import deal_file, typed
from tests.rig import wait_until
from tests.table.room import Room, dealt
from voice_codenames.errors import UserError
from voice_codenames.storage import journal, settings
from voice_codenames.storage.keeper import Keeper
from voice_codenames.table.people.evening import History

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the fault is caused the Linux way")


@contextmanager
def full(folder):
    (folder / "journal.json.part").symlink_to("/dev/full")
    yield
    (folder / "journal.json.part").unlink()


@contextmanager
def read_only(folder):
    if os.geteuid():
        folder.chmod(0o500)
        yield
        folder.chmod(0o700)
        return
    if subprocess.run(["mount", "--bind", "-o", "ro", folder, folder]).returncode:
        pytest.skip("root ignores permissions, and may not mount here")
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@linux_only
@pytest.mark.parametrize(("fault", "cause"), [(full, "No space"), (read_only, "Read-only|Permission")])
def test_a_disk_that_refuses_is_reported_and_saving_resumes(home, fault, cause):
    room = Room(dealt())
    with closing(Keeper(home)) as keeper:
        keeper.keep(room.table)
        with fault(home):
            keeper.keep(room.hear("My clue is river, two").table)
            assert any(part in keeper.fault for part in cause.split("|"))
            assert journal.load(home / "journal.json").game.moves == ()
        assert wait_until(lambda: keeper.keep(room.table) or keeper.fault is None, 10)
    assert journal.load(home / "journal.json") == room.table.evening


@linux_only
def test_the_game_starts_on_a_read_only_disk(home):
    home.mkdir()
    with read_only(home), closing(Keeper(home)) as keeper:
        keeper.keep(Room(dealt()).table)
        assert "Cannot save" in keeper.fault


def test_a_typing_error_in_the_settings_holds_up_only_the_settings(home):
    room = Room(dealt())
    with closing(Keeper(home)) as keeper:
        (home / "settings.toml").write_text("mode = duet")
        keeper.keep(room.hear("Mission control, volume three").table, ["volume"])
        keeper.keep(room.hear("My clue is river, two").table)
        assert len(journal.load(home / "journal.json").game.moves) == 1
        assert "settings.toml, line 1" in keeper.fault
        assert (home / "settings.toml").read_text() == "mode = duet"
        (home / "settings.toml").write_text('mode = "duet"')
    kept = settings.load(home / "settings.toml")
    assert (kept.mode, kept.volume) == ("duet", 3)


@pytest.mark.parametrize("content", ['{"version": 1, "deal": {"mo', '{"version": 99}', ""])
def test_a_damaged_save_is_set_aside_and_never_overwritten(home, content):
    home.mkdir()
    for number in (1, 2):
        (home / "journal.json").write_text(content)
        with closing(Keeper(home)) as keeper:
            keeper.keep(Room(dealt()).table)
            assert f"journal-damaged-{number}.json" in keeper.warnings[0]
    assert [path.read_text() for path in home.glob("journal-damaged-*")] == [content, content]


def test_a_second_copy_is_turned_away_until_the_first_has_gone(home):
    with closing(Keeper(home)), pytest.raises(UserError, match="already running"):
        Keeper(home)
    Keeper(home).close()


def test_another_evening_keeps_the_unfinished_game_but_not_the_score(home):
    evening = replace(Room(dealt()).table.evening, earlier_wins=(3, 1))
    journal.save(home / "journal.json", evening)
    os.utime(home / "journal.json", (0, 0))
    with closing(Keeper(home)) as keeper:
        assert (keeper.evening.game, keeper.evening.wins) == (evening.game, (0, 0))


def test_a_seeded_run_leaves_the_word_history_alone(home):
    for keep_words, used in ((True, ("otter",)), (False, ("banjo",))):
        with closing(Keeper(home, keep_words=keep_words)) as keeper:
            keeper.keep(replace(Room().table, history=History(used)))
    with closing(Keeper(home)) as keeper:
        assert keeper.history.used == ("otter",)


def test_a_supplied_deal_keeps_the_players_the_score_and_tonights_words(home, tmp_path):
    room = Room(dealt()).order("add Ash and Elm", "add the word zamboni").hear("My clue is river, two")
    journal.save(home / "journal.json", room.guess("anchor").table.evening)
    typed(arguments=["--deal", deal_file(tmp_path)])
    evening = journal.load(home / "journal.json")
    assert [player.name for player in evening.roster] == ["Ash", "Elm"]
    assert (evening.wins, evening.added_words, evening.game.moves) == ((0, 1), ("zamboni",), ())


@linux_only
def test_a_game_that_cannot_be_set_aside_at_once_is_not_taken_for_damaged(home):
    saved = Room(dealt()).hear("My clue is river, two").table.evening
    journal.save(home / "journal.json", saved)
    with closing(Keeper(home)) as keeper:
        with read_only(home):
            keeper.make_way()
        assert "stays in journal.json" in keeper.warnings[0]
        keeper.keep(Room(dealt()).table)
    assert journal.load(home / "journal-replaced-1.json") == saved
    assert not list(home.glob("*damaged*"))
