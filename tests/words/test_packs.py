import math
import shutil
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from voice_codenames.errors import UserError
from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.words import packs
from voice_codenames.words.dealer import choose_words, clash, collides
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.pack import DEFAULT_PICTURE, Pack, from_toml, to_toml
from voice_codenames.words.sounds import distance, pronunciations

FIXTURE = Path(__file__).parent / "fixtures" / "pack-v1.toml"
SEASIDE = Pack(
    "seaside", ("pier", "crème brûlée", "punch and judy"), ("crab", "gull"), ("#e2571e", "#1668d6")
)
THEMED = ("fairy tales", "superheroes", "wizards", "after dark")
SIZES = {"double meanings": 600, "fresh words": 400, "main": 1000, "easy": 200, **dict.fromkeys(THEMED, 150)}


@pytest.fixture
def folder(home):
    (home / "packs").mkdir(parents=True)
    return home / "packs"


@pytest.mark.parametrize("name", SIZES)
def test_a_shipped_pack_is_large_decent_and_clear_of_commands(name):
    pack = packs.find(name)
    reserved = (*reserved_words(Leads()), *pack.sides)
    assert len(pack.words) >= SIZES[name]
    assert pack.adult == (name == "after dark")
    assert [
        word for word in pack.words if is_offensive(word) or not (pack.adult or fit_for_children(word))
    ] == []
    assert [word for word in pack.words if collides(word, reserved)] == []
    assert len({pronunciations(word)[0] for word in pack.words}) == len(pack.words)
    assert not any(clash(a, b) for a, b in combinations(choose_words(pack.words, 25, Random(0)), 2))


@pytest.mark.parametrize("name", THEMED)
def test_a_theme_has_sides_that_are_easy_to_tell_apart(name):
    pack = packs.find(name)
    colours = [bytes.fromhex(colour[1:]) for colour in (*pack.colours, "#d2b48c", "#000000")]
    assert min(math.dist(a, b) for a, b in combinations(colours, 2)) > 120
    assert distance(*pack.sides) >= 3


def test_version_one_is_read_and_written(folder):
    shutil.copy(FIXTURE, folder)
    assert packs.available()["seaside"] == SEASIDE
    assert to_toml(SEASIDE) == FIXTURE.read_text(encoding="utf-8")


def test_a_pack_is_added_found_and_removed():
    pack = Pack("our trip", ('say "cheese"', "back\\slash", "日本"), adult=True)
    packs.add(pack)
    assert packs.find("Our-Trip") == pack
    packs.remove("our trip")
    assert "our trip" not in packs.names()


@pytest.mark.parametrize("name", ["seaside", "sea side", "main", "mane", "fresh words", "", "日本", "x" * 41])
def test_a_name_that_is_taken_or_cannot_be_said_is_refused(name):
    packs.add(SEASIDE)
    with pytest.raises(UserError, match="name"):
        packs.add(Pack(name, ("other",)))
    assert packs.find("seaside") == SEASIDE


def test_a_name_cannot_lead_out_of_the_folder(folder):
    assert packs.add(Pack("../trip", ("pier",))).parent == folder


def test_a_home_that_cannot_be_written_is_named(home):
    home.write_text("a file, not a folder")
    with pytest.raises(UserError, match="Cannot write"):
        packs.add(SEASIDE)


@pytest.mark.parametrize(
    ("name", "cause"), [("main", "comes with the game"), ("nothing", "The packs are: double meanings, main")]
)
def test_only_an_own_pack_can_be_removed(name, cause):
    with pytest.raises(UserError, match=cause):
        packs.remove(name)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 2", "version"),
        ("adult = false", "adult =", "line 3"),
        ("adult = false", 'adult = "no"', "adult"),
        ('"pier"', "7", "words"),
        ('"gull"', '"crab"', "sides"),
        ("#e2571e", "orange", "colours"),
        ('"seaside"', '"main"', "another pack"),
        ('name = "seaside"', "", "name"),
    ],
)
def test_a_damaged_pack_is_reported_and_spoils_no_other(folder, old, new, cause):
    packs.add(Pack("sound", ("pier",)))
    (folder / "broken.toml").write_text(to_toml(SEASIDE).replace(old, new), encoding="utf-8")
    assert set(packs.available()) == {*SIZES, "sound"}
    (problem,) = packs.problems()
    assert "broken.toml" in problem
    assert cause in problem.partition("skipped")[2]
    packs.remove("broken")
    assert packs.problems() == ()


def test_a_stored_emoji_is_named_and_never_dealt(folder):
    (folder / "party.toml").write_text(to_toml(Pack("party", ("pier", "🎉"))), encoding="utf-8")
    assert packs.find("party").words == ("pier",)
    assert '"🎉"' in packs.problems()[0]


def test_a_mix_takes_the_first_theme_and_stays_adult():
    mixed = packs.mix([Pack("a", ("pier", "kite")), SEASIDE, Pack("b", ("gin",), adult=True)])
    assert mixed.words == ("pier", "kite", "crème brûlée", "punch and judy", "gin")
    assert (mixed.sides, mixed.colours, mixed.adult) == (SEASIDE.sides, SEASIDE.colours, True)


def test_fresh_words_are_in_neither_general_pack():
    familiar = {*packs.find(packs.main()).words, *packs.find(packs.default()).words}
    assert familiar.isdisjoint(packs.find("fresh words").words)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Wizards+main", ("wizards", "main")),
        ("Mum + Dad", ("mum + dad",)),
        ("mum+dad + main + mum", ("mum + dad", "main", "mum")),
        ("c++ + main + main", ("c++", "main")),
        ("dad + nothing", ("dad", "nothing")),
        (" + ", ()),
    ],
)
def test_a_plus_sign_joins_packs_unless_it_is_in_a_name(text, names):
    assert packs.split_names(text, ["main", "wizards", "mum", "mum + dad", "c++"]) == names


def test_a_description_and_a_picture_are_kept_and_never_spoil_a_pack():
    pack = replace(SEASIDE, description="Wish you were here", picture="ice-cream")
    assert from_toml(to_toml(pack)) == pack
    assert from_toml(f"picture = ['pier.jpg']\n{to_toml(SEASIDE)}") == SEASIDE


def test_every_shipped_pack_has_a_description_and_its_own_picture():
    shipped = packs.available().values()
    assert all(pack.description for pack in shipped)
    assert len({pack.picture for pack in shipped} - {DEFAULT_PICTURE}) == len(shipped)
