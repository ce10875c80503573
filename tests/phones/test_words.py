"""Lists of words, pasted into the page."""

import pytest
from playwright.sync_api import expect

from tests.table.room import SHELF, Room
from voice_codenames.phones.limits import LONGEST_LIST
from voice_codenames.table.setup.own_words import MOST_WAITING


@pytest.fixture
def party(host):
    return host(Room())


@pytest.fixture
def elm(party):
    return party.join("Elm", "red", "Operative")


def box(phone):
    return phone.page.get_by_label("Words for the board")


def paste(phone, text):
    box(phone).focus()
    phone.page.keyboard.insert_text(text)  # unlike `fill`, this is subject to the box's own limits
    phone.button("Add").tap()


def test_words_from_a_phone_are_dealt_unless_taken_back(party, elm):
    paste(elm, "Zepelin, Zeppelin,, aunt May,")
    elm.button("Remove zepelin").tap()
    expect(elm.page.locator("#added li")).to_have_text(["zeppelin×", "aunt may×"])
    expect(box(elm)).to_have_value("")
    party.order("start game")
    expect(elm.card("zeppelin")).to_be_visible()
    expect(elm.card("zepelin")).to_have_count(0)


def test_each_word_is_answered_and_the_box_keeps_those_that_were_refused(party, elm):
    long = "the time that we all got lost on the way to scarborough"
    paste(elm, f"Garden trampoline\nWeight\nNight\n{long}\nKnight\n🎂\nFish and chips\n")
    elm.shows("#rulings", "4 words are in: garden trampoline · night · knight · fish and chips")
    expect(elm.page.locator("#rulings li")).to_have_text(
        [
            "weight It sounds like a command or a team: wait.",
            f"{long} A card has at most 40 characters.",
            "🎂 A card needs a letter or a digit.",
        ]
    )
    expect(box(elm)).to_have_value(f"weight\n{long}\n🎂")
    assert party.room.table.evening.added_words == ("garden trampoline", "night", "knight", "fish and chips")


def test_a_long_list_arrives_whole_up_to_the_stated_limit(party, elm):
    words = SHELF["main"].words[: MOST_WAITING + 2]
    elm.shows("#words-limit", f"Up to {MOST_WAITING} words")
    paste(elm, "\n".join(words))
    elm.shows("#rulings .refused", f"At most {MOST_WAITING} words")
    expect(box(elm)).to_have_value("\n".join(words[MOST_WAITING:]))
    assert party.room.table.evening.added_words == words[:MOST_WAITING]


def test_a_text_that_is_too_long_to_send_stays_in_the_box(elm):
    text = "李明, " * LONGEST_LIST
    paste(elm, text)
    elm.shows("#notice", f"over {LONGEST_LIST} characters")
    expect(box(elm)).to_have_value(text)
