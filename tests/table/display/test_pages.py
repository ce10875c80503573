import pytest

from tests.table.room import Room, dealt
from voice_codenames.phrases.phrasings import setting_titles
from voice_codenames.rules.game import MODES
from voice_codenames.table.display import catalogue
from voice_codenames.table.people.party import Player
from voice_codenames.table.setup import dealing


def with_players(count, **settings):
    table = Room(**settings).table
    return Room(table=table.with_party(players=tuple(Player(f"Player {n}") for n in range(count))))


def test_each_mode_has_a_picture_and_a_sentence_that_chooses_it():
    room = Room().order("what modes are there?")
    *tiles, solo = room.scene.panel.tiles
    tiles += room.hear("next").scene.panel.tiles
    assert room.hear(solo.say, "yes").order("start game").scene.teams[1].spymaster == "Computer"
    assert all(tile.picture and tile.text and "players" in tile.label for tile in tiles)
    rooms = [Room().order("what modes are there?").hear(tile.say) for tile in tiles]
    assert sorted(room.table.settings.mode for room in rooms) == sorted(MODES)
    assert all(room.scene.panel is None for room in rooms)


def test_each_pack_has_a_sentence_that_chooses_it_and_the_page_follows():
    room = Room().order("what packs are there?")
    for tile in room.scene.panel.tiles[:-1]:
        room.hear(tile.say)
        assert dealing.pack_names(room.table) == (tile.title.lower(),)
        assert [each.title for each in room.scene.panel.tiles if each.chosen] == [tile.title]


def test_a_family_is_not_offered_the_pack_for_adults():
    def titles(mode):
        return {tile.title for tile in Room(mode=mode).order("what packs are there?").scene.panel.tiles}

    assert titles("classic") - titles("family") == {"After Dark"}


def test_every_setting_is_shown_and_its_sentence_changes_it_and_changes_it_back():
    room = Room()
    before = catalogue.settings(room.table)
    assert {tile.title for tile in before} == {*setting_titles().values()} - {"Duet mission"}
    for at, tile in enumerate(before):
        changed = catalogue.settings(room.hear(tile.say).table)
        assert [each.title for each in changed if each not in before] == [tile.title], tile.say
        assert catalogue.settings(room.hear(changed[at].say).table) == before, changed[at].say


def test_a_long_page_turns_on_next_or_by_itself_and_then_closes():
    room = Room().order("settings")
    assert room.scene.panel.note == "Page 1 of 3" and room.scene.prompts[0].text == "Next"
    assert room.hear("Next", "Next").scene.panel.note == "Page 3 of 3"
    assert room.hear("Next").scene.panel is None
    assert room.order("settings").wait(31).scene.panel.note == "Page 2 of 3"
    assert room.wait(61).scene.panel is None


def test_the_help_says_that_people_may_use_their_own_words():
    assert "your own words" in Room(dealt()).order("help").scene.panel.note


@pytest.mark.parametrize(
    ("count", "first"),
    [(0, "Classic"), (1, "Solo"), (2, "Duet"), (3, "Three players"), (6, "Classic"), (28, "Classic")],
)
def test_the_lobby_suggests_modes_for_the_number_of_players(count, first):
    assert with_players(count).scene.suggested.tiles[0].title == first


def test_the_lobby_spells_out_the_newest_of_the_partys_words_in_every_mode():
    def setup(*words, **settings):
        return dict(Room(table=Room(**settings).table.with_evening(added_words=words)).scene.setup)

    assert setup("kazoo", "tuba")["Your words"] == "tuba, kazoo"
    assert setup("kazoo", "tuba", "shed", "maud")["Your words"] == "maud, shed, tuba and 1 more"
    assert list(setup("kazoo", mode="pictures")) == ["Your words", "Timer", "House rules"]


def test_a_player_for_whom_the_computer_leaves_no_seat_stays_in_the_lobby():
    room = Room(mode="coop").order("add Ada and Ben", "computer plays red guesser")
    assert (room.scene.teams[0].spymaster, room.scene.players) == ("Ada", ("Ben",))


def test_duets_lobby_has_a_briefing_and_no_classic_wins():
    room = Room(table=Room().table.with_evening(earlier_wins=(2, 1)))
    assert [team.wins for team in room.scene.teams] == [2, 1]
    scene = room.order("go to the harbour").scene
    assert [team.wins for team in scene.teams] == [0, 0]
    assert scene.chosen.title == "Harbour" and scene.chosen.text and "11 turns" in scene.chosen.label
    assert [stop.name for stop in scene.missions if stop.chosen] == ["harbour"]


def test_a_card_fills_the_screen_until_the_next_move():
    room = Room(dealt()).order("show me otter")
    assert room.view.cards[room.scene.close_up].name == "otter"
    assert room.hear("My clue is water, two").scene.close_up is None


def test_a_definition_goes_beside_the_board_and_leaves_the_prompts():
    room = Room(dealt())
    prompts = room.scene.prompts
    assert room.order("what does anchor mean?").scene.panel.aside and room.scene.prompts == prompts
    assert room.wait(21).scene.panel is None


def test_the_lobby_names_the_pack_that_a_family_will_get():
    assert dict(Room(mode="family").scene.setup)["Words"] == "Easy"
