import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.rules.random_play import WORDS
from tests.table.room import Room, dealt
from voice_codenames.errors import UserError
from voice_codenames.phones.tokens import digest
from voice_codenames.rules.cards import Card, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.moves import Clue, Concede, Guess, Swap
from voice_codenames.rules.views import view
from voice_codenames.storage import journal
from voice_codenames.storage.files import LARGEST_FILE
from voice_codenames.table.people.evening import MOST_EARLIER_GAMES, Evening
from voice_codenames.table.people.inputs import Presence
from voice_codenames.table.people.lineup import Squad
from voice_codenames.table.people.party import Wish
from voice_codenames.table.people.phone_view import views
from voice_codenames.words.pack import Pack, from_toml, to_toml

FIXTURES = Path(__file__).parent / "fixtures"
ADA, BO, ZOE, CY = (digest(digit * 64) for digit in "1234")


def reopened(path):
    return Room(table=replace(Room().table, evening=journal.load(path)))


def saved_again(evening, folder):
    journal.save(folder / "again.json", evening)
    return json.loads((folder / "again.json").read_text())


def assert_carried_over(old, new):
    """Version 3 nests the game and the party, and keeps a seat for the next game as a wish."""
    players = [
        each | {"spymaster": each["spymaster"] or each["wish"]["job"] == "spymaster"}
        for each in new["party"]["players"]
    ]
    flat = new | new["party"] | (new["game"] or {"deal": None, "moves": []}) | {"version": old["version"]}
    flat["roster"] = [{name: value for name, value in each.items() if name != "wish"} for each in players]
    flat["earlier"] = [each["game"] | {"lineup": each["lineup"]} for each in new["earlier"]]
    assert {name: flat[name] for name in old} == old


def test_version_1_opens_whole():
    evening = journal.load(FIXTURES / "journal-1.json")
    now = view(evening.game)
    assert (now.turn, now.clue, now.cards[23].name) == (Side.BLUE, Clue("tea", "unlimited"), "café")
    assert [card.name for card in now.cards if card.covered] == ["otter", "banjo"]
    players = [
        (player.name, bool(player.spymaster and player.phone), player.expert) for player in evening.roster
    ]
    assert players == [("Ash", True, False), ("Elm", False, True)]
    assert (evening.wins, evening.theme.names, len(evening.game.moves)) == ((2, 1), ("owls", "foxes"), 9)


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("journal-1*.json")), ids=lambda path: path.name)
def test_every_field_of_version_1_is_carried_over(tmp_path, fixture):
    old = json.loads(fixture.read_text())
    del old["rotated"]
    for player in old["roster"]:
        assert player.pop("has_key") == (player["spymaster"] and player["phone"] is not None)
    new = saved_again(journal.load(fixture), tmp_path)
    assert_carried_over(old, new)


def test_phones_seated_by_version_1_get_their_seats_and_keys_back():
    room = reopened(FIXTURES / "journal-1-phones.json").hear("yes")
    own, key = views(room.table), room.table.game.deal.keys[0]
    assert [(own[phone].name, own[phone].key, own[phone].may_guess) for phone in (ADA, BO, ZOE, CY)] == [
        ("Ada", None, False),
        ("Bo", None, True),
        ("Zoë", key, False),
        ("Cy", key, False),
    ]
    assert (room.covered, room.table.evening.wins) == (["diploma"], (0, 1))


def test_a_game_finished_in_version_1_is_counted_and_the_spymasters_rotate():
    room = reopened(FIXTURES / "journal-1-finished.json").hear("no").order("start game")
    assert [team.spymaster for team in room.scene.teams] == ["Dov", "Eve"]
    assert [team.spymaster for team in room.table.evening.earlier[0].lineup] == ["Ada", "Bo"]


def test_version_2_opens_whole(tmp_path):
    evening = journal.load(FIXTURES / "journal-2.json")
    assert [played.lineup[0] for played in evening.finished] == [
        Squad("Ada", ("Dov", "Zoë")),
        Squad("Dov", ("Ada", "Zoë")),
    ]
    assert evening.game.moves[-1] == Concede(Side.RED)
    assert (evening.added_words, evening.wins) == (("zeppelin",), (0, 2))
    old = json.loads((FIXTURES / "journal-2.json").read_text())
    assert old.pop("to_rotate") == [0, 1] and not old.pop("from_another_day")
    for player in old["roster"]:
        player["spymaster"] = False  # the finished game has passed the role on
    assert_carried_over(old, saved_again(evening, tmp_path))
    room = reopened(FIXTURES / "journal-2.json").send(Presence(ZOE, True)).send(Presence(CY, True))
    assert [team.spymaster for team in room.order("start game").scene.teams] == ["Zoë", "Cy"]


def test_version_3_opens_whole(tmp_path):
    evening = journal.load(FIXTURES / "journal-3.json")
    assert evening.party.apart == {("Ash", "Elm")} and evening.party.named("Fir").wish == Wish(both=True)
    assert (evening.added_words, evening.dealt_words, evening.wins) == (("pavlova",), ("zeppelin",), (0, 1))
    assert saved_again(evening, tmp_path) == json.loads((FIXTURES / "journal-3.json").read_text())


def test_the_players_of_a_game_from_another_day_return_with_it(tmp_path):
    old = json.loads((FIXTURES / "journal-1-phones.json").read_text())
    extras = {"version": 2, "earlier": [], "counted": False, "to_rotate": [], "from_another_day": True}
    lineup = saved_again(journal.load(FIXTURES / "journal-1-phones.json"), tmp_path)["lineup"]
    (tmp_path / "old.json").write_text(json.dumps(old | extras | {"lineup": lineup}))
    room = reopened(tmp_path / "old.json")
    assert not views(room.table) and views(room.hear("yes").table).keys() == {ADA, BO, ZOE, CY}


def test_a_later_version_is_not_guessed_at(tmp_path):
    (tmp_path / "later.json").write_text(json.dumps(saved_again(Evening(), tmp_path) | {"version": 4}))
    with pytest.raises(ValueError, match="another release"):
        journal.load(tmp_path / "later.json")


def test_an_endless_evening_stays_a_small_file(tmp_path):
    evening = Evening(dealt().play(Clue("river", 1)).play(Guess(24)))
    for _ in range(MOST_EARLIER_GAMES + 5):
        evening = evening.before_deal()
    assert len(evening.earlier) == MOST_EARLIER_GAMES and evening.earlier_wins == (0, MOST_EARLIER_GAMES + 5)
    assert len(json.dumps(saved_again(evening, tmp_path))) < LARGEST_FILE / 10


@settings(max_examples=60)
@given(st.text(min_size=1, max_size=45), st.sampled_from(sorted(MODES)), st.booleans())
@example("🐙", "classic", False)
@example("👩‍🚀", "duet", True)
@example("İ̇ß" * 10, "classic", False)
def test_any_card_that_a_pack_can_hold_is_saved_and_resumed(tmp_path, entry, name, swapped_in):
    try:
        (word,) = from_toml(to_toml(Pack("ours", (entry,)))).words
    except UserError:
        return
    mode, others = MODES[name], [Card(other) for other in WORDS if other != word]
    cards = others if swapped_in else [Card(word), *others]
    game = Game.start(mode.deal(tuple(cards[: mode.size]), Random(0)), [Swap(0, Card(word))] * swapped_in)
    journal.save(tmp_path / "journal.json", Evening(game))
    assert word in [card.name for card in view(game).cards]
    assert journal.load(tmp_path / "journal.json").game == game
