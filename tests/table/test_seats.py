import pytest

from tests.rules.random_play import new_game
from tests.table.room import Room, dealt
from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.position import Phase
from voice_codenames.table.inputs import ComputerMove
from voice_codenames.table.people.seats import Job
from voice_codenames.table.play import computer

RIVER = Command(Kind.CLUE, options=("river",), number=2)
OTTER = Command(Kind.GUESS, options=("otter",))


@pytest.fixture
def room():
    room = Room(dealt()).claim("Ash", Side.RED, Job.SPYMASTER).claim("Elm", Side.RED, Job.OPERATIVE)
    return room.claim("Oak", Side.BLUE, Job.OPERATIVE)


def test_a_key_seat_is_claimed_once_in_public_and_freed_by_voice(room):
    room.claim("Fir", Side.RED, Job.SPYMASTER)
    assert room.scene.teams[0].key_holder == "Ash" and room.desk("Fir") is None
    room.order("free the red seat").claim("Fir", Side.RED, Job.SPYMASTER)
    assert room.desk("Ash") is None and room.desk("Fir").key and room.desk("Elm").key is None


def test_whoever_has_seen_the_key_cannot_become_a_guesser(room):
    assert room.claim("Ash", Side.RED, Job.OPERATIVE).desk("Ash").seat.job is Job.SPYMASTER


def test_the_key_is_revoked_when_spymasters_change(room):
    room.hear("My clue is river, two").guess("anchor").order("play again")
    assert room.desk("Ash").key is None and room.scene.teams[0].spymaster == "Elm"


def test_out_of_turn_and_stale_moves_are_refused(room):
    stale = room.table.version
    assert room.tap("Elm", RIVER).view.phase is Phase.CLUE
    room.tap("Ash", RIVER).tap("Oak", OTTER).tap("Ash", OTTER).tap("Elm", OTTER, stale).wait(3)
    assert (room.covered, len(room.told)) == ([], 4)
    assert room.tap("Elm", OTTER).wait(3).covered == ["otter"]


def test_the_other_team_cannot_confirm_a_penalty(room):
    room.hear("My clue is otter, one").tap("Oak", Command(Kind.YES))
    assert room.view.phase is Phase.CLUE
    assert room.tap("Ash", Command(Kind.YES)).view.phase is Phase.COVER


def test_the_computer_guesser_never_gets_the_key():
    room = Room(dealt()).order("computer plays red")
    assert computer.view_to_decide(room.table).key
    room.send(ComputerMove(RIVER, ("otter",), room.table.version))
    assert computer.view_to_decide(room.table).key is None and room.scene.meant == ()


def test_a_duet_partner_guesses_without_a_key():
    game = new_game("duet")
    room = Room(game).order(f"computer plays {game.deal.first.other.name}").hear("My clue is river, two")
    assert computer.view_to_decide(room.table).key is None


def test_people_cannot_move_for_the_computer_and_undo_skips_its_moves():
    room = Room(dealt()).order("computer plays red guesser").hear("My clue is river, two").guess("banjo")
    room.send(ComputerMove(OTTER, (), room.table.version - 1))
    assert room.wait(3).covered == []
    assert room.send(ComputerMove(OTTER, (), room.table.version)).wait(3).covered == ["otter"]
    assert room.order("undo", "yes").view.phase is Phase.CLUE


def test_coop_offers_only_the_team_that_plays():
    room = Room(mode="coop").claim("Ash", Side.BLUE, Job.SPYMASTER)
    assert [team.side for team in room.scene.teams] == [Side.RED] and room.desk("Ash") is None
