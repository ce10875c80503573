import io
from argparse import ArgumentParser

import pytest

from tests.app.program import of_kind, typed
from voice_codenames.app import pack_command
from voice_codenames.errors import UserError


@pytest.fixture
def pack(capsys):
    def pack(*words):
        parser = ArgumentParser()
        pack_command.configure(parser, ArgumentParser(add_help=False))
        assert pack_command.run(parser.parse_args(map(str, words))) == 0
        return capsys.readouterr()

    return pack


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "Summer_Trip.txt"
    path.write_text("Heron\nPASS\nheron\n[bold]oboe")
    return path


def test_show_prints_only_the_words_and_warns_apart(pack, file):
    out, err = pack("show", file)
    assert out == "heron\npass\n[bold]oboe\n"
    assert 'Not dealt: "pass". The game would take it for a command' in err
    assert "needs 25" in err


def test_a_pack_is_added_listed_shown_and_removed(pack, file):
    out = pack("add", file).out
    assert 'Added "summer trip"' in out and '2 words to deal: "heron", "[bold]oboe".' in out
    pack("add", file, "--name", "Late Night", "--adult")
    listed = [" ".join(line.split()) for line in pack("list").out.splitlines()]
    assert {"summer trip 3 words", "late night 3 words adult"} < set(listed)
    assert pack("show", "summer trip").out == pack("show", file).out
    pack("remove", "summer trip")
    assert "summer trip" not in pack("list").out


def test_a_column_can_be_chosen(pack, file):
    file.write_text("German,Spanish\nReiher,garza")
    assert pack("show", file, "--column", "spanish").out == "garza\n"
    pack("add", file, "--column", "1")
    assert pack("show", "summer trip").out == "reiher\n"


def test_the_first_row_can_be_declared(pack, file):
    file.write_text("Animals\nHeron\nOtter")
    assert pack("show", file, "--first-row", "headings").out == "heron\notter\n"


def test_a_pack_opens_although_its_list_had_entries_that_cannot_be_cards(pack, file):
    file.write_text(f"heron\n🎂\n{'very ' * 9}long\noboe", encoding="utf-8")
    pack("add", file)
    assert tuple(pack("show", "summer trip")) == ("heron\noboe\n", "")
    assert not pack("list").err


def test_words_that_the_room_saved_are_a_pack_in_the_next_run(pack):
    orders = ("add the words kazoo and tuba", "save our words as birthday")
    said = of_kind(typed(*(f"Mission control, {order}" for order in orders)), "said")
    assert said[-1]["text"] == "Your 2 words are saved as the pack birthday."
    assert pack("show", "birthday").out == "kazoo\ntuba\n"


def test_list_reports_a_damaged_pack(pack, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "torn.toml").write_text("words = [")
    out, err = pack("list")
    assert "main" in out
    assert "torn.toml" in err


def test_accents_survive_an_ascii_pipe(pack, file, monkeypatch):
    file.write_text("piñata", encoding="utf-8")
    monkeypatch.setattr("sys.stdout", pipe := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    pack("show", file)
    assert pipe.buffer.getvalue().decode().split() == ["piñata"]


def test_a_missing_file_is_refused(pack):
    with pytest.raises(UserError, match=r"nothing\.txt"):
        pack("show", "nothing.txt")
