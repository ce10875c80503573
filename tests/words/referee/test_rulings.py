import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.referee.cases import TUNED_ON, read_cases
from voice_codenames.words import packs
from voice_codenames.words.referee import HouseRules, Ruling, judge

CASES = read_cases(TUNED_ON / "en.txt")
USUAL = HouseRules()
HOUSES = st.builds(HouseRules, st.booleans(), st.booleans(), st.booleans(), st.booleans())
# Where the dictionaries fall short. The other spymaster must challenge these, or allow the last.
KNOWN_FAULTS = {
    ("bullseye", "eye"),
    ("dough", "doughnut"),
    ("eighth", "eight"),
    ("explosive", "explosion"),
    ("flight", "fly"),
    ("heroine", "hero"),
    ("pigtail", "pig"),
    ("robotics", "robot"),
    ("scary", "scarecrow"),
    ("tomboy", "cowboy"),
    ("coward", "cowboy"),
}


@pytest.mark.parametrize("topic", sorted({case.topic for case in CASES}))
def test_rulings(topic):
    cases = [case for case in CASES if case.topic == topic]
    wrong = {(c.clue, c.card) for c in cases if judge(c.clue, [c.card], c.house).legal != c.legal}
    assert wrong <= KNOWN_FAULTS


@pytest.mark.parametrize(
    ("clue", "card", "house", "reason"),
    [
        ("Froze", "freeze", USUAL, "Froze is a form of freeze."),
        ("painter", "painting", USUAL, "Painter and painting are forms of one word."),
        ("rain", "rainbow", USUAL, "Rain is part of rainbow."),
        ("moonlight", "moon", USUAL, "Moonlight contains moon."),
        ("hairbrush", "toothbrush", USUAL, "Hairbrush and toothbrush share the word brush."),
        ("rat", "pirate", HouseRules(strict_substrings=True), "Rat is inside pirate."),
    ],
)
def test_a_refusal_names_the_card_and_says_why(clue, card, house, reason):
    assert judge(clue, ["spoon", card, "zebra"], house) == Ruling(False, reason, card)


@pytest.mark.parametrize(
    ("clue", "house", "reason"),
    [
        ("tea set", USUAL, "A clue is one word."),
        ("marie curie", HouseRules(compounds=True), "Marie Curie is a name of several words."),
        ("tea set", HouseRules(names=True), "Tea set is not a name."),
        ("fbi", HouseRules(acronyms=False), "FBI is an acronym."),
        (" ?! ", USUAL, "A clue needs a word."),
        ("la" * 500_000, USUAL, "That is too long for a clue."),
    ],
    ids=range(6),
)
def test_a_fault_of_shape_has_no_card(clue, house, reason):
    assert judge(clue, ["spoon"], house) == Ruling(False, reason)


@pytest.mark.parametrize(
    ("clue", "card", "itself"),
    [
        ("COLOR", "colour", True),
        ("polar-bear", "polar bear", True),
        ("rain bow", "rainbow", True),
        ("寿司", "寿司", True),
        ("colours", "colour", False),
        ("bear", "polar bear", False),
    ],
)
def test_only_the_word_itself_can_forfeit_a_game(clue, card, itself):
    ruling = judge(clue, [card], USUAL)
    assert (ruling.legal, ruling.card, ruling.itself) == (False, card, itself)


@pytest.mark.parametrize("clue", ["r&b", "AT&T", "Q & A", "r and b"])
def test_initials_with_an_ampersand_are_an_acronym(clue):
    assert judge(clue, ["spoon"], USUAL).legal
    assert judge(clue, ["spoon"], HouseRules(acronyms=False)).reason == f"{clue.upper()} is an acronym."
    assert not judge("salt&pepper", ["spoon"], USUAL).legal


@pytest.mark.parametrize(
    "clue",
    ["whale2", "2whale", "whale-2", "ocean22", "deep.sea", "deep'sea", "deep2sea", "a.whale", "w.h.a.l.e"],
)
def test_a_digit_or_a_stop_hides_neither_a_card_nor_a_second_word(clue):
    assert not judge(clue, ["whale"], USUAL).legal


def test_a_card_with_a_number_on_it_is_refused_under_any_house_rules():
    assert judge("whale2", ["whale"], HouseRules(compounds=True, names=True)).card == "whale"


@pytest.mark.parametrize(
    "clue",
    [
        "mp3",
        "R2D2",
        "h2o",
        "B-52",
        "1st",
        "1980s",
        "3.14",
        "24/7",
        "Ph.D.",
        "e.g.",
        "etc.",
        "ma'am",
        "covid19",
    ],
)
def test_digits_and_stops_that_belong_to_a_word_are_legal(clue):
    assert judge(clue, ["whale"], USUAL).legal


def test_the_word_itself_outranks_a_lesser_fault_on_an_earlier_card():
    assert judge("rain", ["rainbow", "rain"], USUAL).card == "rain"


def test_a_covered_card_frees_its_word():
    assert judge("rain", iter(["spoon"]), USUAL).legal
    assert judge("rain", [], USUAL).legal


def test_every_card_of_the_main_pack_is_refused_as_its_own_clue():
    assert all(judge(word.upper(), [word], USUAL).itself for word in packs.find(packs.main()).words[::5])


@given(st.text(max_size=30), st.lists(st.text(min_size=1, max_size=20), max_size=3), HOUSES)
def test_any_text_gets_a_ruling(clue, board, house):
    ruling = judge(clue, board, house)
    assert ruling.legal == (ruling.reason is None)
    assert ruling.card is None or ruling.card in board


@given(st.text("bdfgkpvz", min_size=2, max_size=4))
def test_an_unknown_word_is_never_refused(letters):
    assert judge("o".join(letters) + "ux", ["spoon", "rainbow"], USUAL).legal


def test_dealing_imports_no_slow_library():
    script = (
        "import sys; from voice_codenames.words import dealer, referee; dealer.clash('geese', 'goose');"
        "print({'numpy', 'wordfreq'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
