"""What a seated phone can order, correct and mark, at the table itself."""

from dataclasses import replace
from random import Random

import pytest

from tests.phones.kit import new_game
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import Choose, GiveClue, GuessCard, No, Yes
from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Clue
from voice_codenames.rules.position import Phase
from voice_codenames.table.available import available
from voice_codenames.table.people.inputs import Leave, LookAtKey, Mark, PhoneOrder, Unreachable
from voice_codenames.table.people.seats import Job

SEATS = {
    "Ash": (Side.RED, Job.SPYMASTER),
    "Elm": (Side.RED, Job.OPERATIVE),
    "Fir": (Side.BLUE, Job.SPYMASTER),
    "Oak": (Side.BLUE, Job.OPERATIVE),
}


def seated(room):
    for name, seat in SEATS.items():
        room.claim(name, *seat)
    return room


def press(room, name, kind, choice=""):
    return room.send(PhoneOrder(f"{name}'s phone", kind, choice, room.table.version))


def offered(room, name):
    return {button.kind: [choice.label for choice in button.choices] for button in room.desk(name).orders}


@pytest.fixture
def lobby():
    return seated(Room())


@pytest.fixture
def room():
    """Ash has seen the key, and has given Red a clue."""
    room = seated(Room(dealt()))
    return room.send(LookAtKey("Ash's phone", room.table.version)).tap("Ash", GiveClue("river", 2))


def test_a_choice_is_announced_with_its_giver_and_can_be_undone_by_phone_or_voice(lobby):
    assert Kind.UNDO not in offered(lobby, "Oak")
    press(press(lobby, "Elm", Kind.MODES, "Duet"), "Elm", Kind.PACKS, "Wizards")
    assert (lobby.table.settings.mode, lobby.scene.heard) == ("duet", "Elm: Words")
    assert "wizards" in lobby.said[-1].lower()
    assert press(lobby, "Oak", Kind.UNDO).order("undo").table.settings == Room().table.settings


def test_words_for_adults_a_lost_game_and_an_undo_ask_first(room):
    press(room, "Oak", Kind.UNDO)
    assert room.view.clue and room.tap("Oak", Yes()).view.phase is Phase.CLUE
    game = room.tap("Ash", GiveClue("river", 2)).table.game
    press(press(room, "Elm", Kind.LOBBY), "Elm", Kind.START)
    assert room.scene.asking.yes_or_no and room.tap("Elm", No()).table.evening.game is game
    adult = next(pack.name for pack in room.table.packs.values() if pack.adult)
    assert press(room, "Elm", Kind.PACKS, adult.title()).scene.asking and not room.table.adults_only
    assert press(room, "Elm", Kind.RESUME).table.game is game


def test_only_what_is_offered_now_to_a_seated_phone_is_obeyed(lobby):
    stale = lobby.table.version
    press(press(press(lobby, "Stranger", Kind.START), "Ash", Kind.QUIT), "Ash", Kind.MODES, "Chess")
    assert len(lobby.told) == 3 and not lobby.table.at_board
    game = press(lobby, "Ash", Kind.START).table.game
    lobby.send(PhoneOrder("Elm's phone", Kind.LOBBY, "", stale))
    assert press(lobby, "Elm", Kind.START).table.game is game and len(lobby.told) == 5


def test_a_seat_is_freed_and_only_an_absent_player_is_removed(room):
    assert Kind.REMOVE_PLAYER not in offered(room, "Elm")
    assert offered(room.send(Unreachable("Oak's phone")), "Elm")[Kind.REMOVE_PLAYER] == ["Oak"]
    press(press(room, "Elm", Kind.REMOVE_PLAYER, "Oak"), "Elm", Kind.FREE_SEAT, "Fir")
    assert room.scene.teams[1].spymaster is None and room.scene.teams[1].operatives == ()
    assert Kind.SHOW_KEY in offered(room, "Elm")


def test_the_cure_for_a_short_party_is_withdrawn_when_somebody_joins_or_leaves(lobby):
    press(lobby.send(Leave("Oak's phone")), "Ash", Kind.START)
    assert lobby.scene.asking and lobby.claim("Oak", *SEATS["Oak"]).scene.asking is None
    press(lobby.send(Leave("Oak's phone")), "Ash", Kind.START).tap("Ash", No())
    assert lobby.scene.asking and lobby.send(Leave("Elm's phone")).scene.asking is None


def test_a_challenge_waits_for_the_other_side_unless_its_phones_have_gone(room):
    assert Kind.CHALLENGE not in offered(room, "Elm")
    press(room, "Oak", Kind.CHALLENGE).send(Unreachable("Oak's phone"))
    assert room.tap("Elm", No()).table.is_challenged
    assert not room.send(Unreachable("Fir's phone")).tap("Elm", No()).table.is_challenged


def test_only_its_giver_corrects_a_clue_and_after_a_guess_only_the_number(room):
    for name, word in (("Elm", "lake"), ("Fir", "lake"), ("Ash", "otter")):
        assert room.tap(name, GiveClue(word, 2)).view.clue == Clue("river", 2)
    assert room.tap("Ash", GiveClue("stream", 3)).view.clue == Clue("stream", 3)
    room.guess("otter").tap("Ash", GiveClue("lake", 3))
    assert "only the number" in room.told[-1]
    assert room.tap("Ash", GiveClue("stream", 4)).view.clue == Clue("stream", 4)


def test_marks_are_secret_until_the_end_and_outlast_a_correction_but_not_an_undo(room):
    public = room.scene, room.desk("Elm"), room.desk("Fir"), room.said
    room.send(Mark("Ash's phone", 0, frozenset({0, 1, 99})))
    assert (room.scene, room.desk("Elm"), room.desk("Fir"), room.said) == public
    assert room.tap("Ash", GiveClue("stream", 2)).desk("Ash").meant == (0, 1)
    room.order("undo", "yes", "undo", "yes").tap("Ash", GiveClue("river", 1))
    assert room.desk("Ash").meant == ()
    room.send(Mark("Ash's phone", 0, frozenset({1}))).order("recap")
    assert "banjo" not in str((room.scene.recap, room.scene.meant))
    assert room.guess("anchor").scene.meant == ((0, ("banjo",)),)
    assert room.order("undo", "yes").scene.meant == ()


def test_only_its_giver_marks_a_clue(room):
    room.send(LookAtKey("Fir's phone", room.table.version))
    for name, turn in (("Elm", 0), ("Fir", 0), ("Ash", 1)):
        room.send(Mark(f"{name}'s phone", turn, frozenset({0})))
    assert (room.table.evening.meant, len(room.told)) == ((), 3)


def test_a_drawings_printed_name_is_no_clue_but_a_call_sign_is():
    for mode, phase in (("drawings", Phase.CLUE), ("drawings-coop", Phase.CLUE), ("pictures", Phase.GUESS)):
        game = new_game(mode)
        room = Room(game).claim("Ash", game.deal.first, Job.SPYMASTER)
        assert room.tap("Ash", GiveClue(game.deal.cards[0].name, 1)).view.phase is phase


@pytest.mark.parametrize("seed", range(3))
def test_whatever_phones_tap_they_can_always_deal_another_game(seed):
    rng, room = Random(seed), seated(Room(seed=seed))
    room.table = replace(room.table, instant=True)
    for step in range(150):
        name = rng.choice(list(SEATS))
        if (own := room.desk(name)) is None:
            room.claim(name, rng.choice(room.table.playing), Job.OPERATIVE)
        elif own.may_answer and room.scene.asking and rng.random() < 0.7:
            room.tap(name, rng.choice([Yes(), No(), Choose(1)]))
        elif own.may_clue:
            room.tap(name, GiveClue("quixotic", 9))
        elif own.may_guess:
            room.tap(name, GuessCard(rng.choice(room.view.cards).name))
        else:
            button = rng.choice(own.orders)
            assert button.kind in available(room.table).kinds
            press(room, name, button.kind, rng.choice(button.choices).label)
        if step % 10 == 0 and room.desk(name):
            table, deals = room.table, room.table.deals
            press(press(room, name, Kind.LOBBY), name, Kind.START).tap(name, Yes())
            assert room.table.deals > deals
            room.table = table
