"""From any stage, table talk and murmurs change nothing, and an answer on the screen closes any question."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.phrases.test_talk import talk as table_talk
from tests.rules.random_play import new_game
from tests.table.room import SHELF, Room, dealt
from voice_codenames.phrases.commands import GiveClue, Pause, SeatComputer
from voice_codenames.phrases.context import Awaiting
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.table.context import context
from voice_codenames.table.state import Table

MOVES = ["final answer, anchor", "we end our turn", "lock in anchor", "we pass", "my clue is lava, two"]
SUPPOSED = [
    "Imagine if I went {}, right now",
    "What if we said {}?",
    "Don't say {}",
    "She said {}",
]
MURMURS = ["Mhm", "Uh-huh", "Mm-hmm", "Yeah, right", "Hmm", "Huh"]
AGREEMENT = ["Yes", "Yeah", "Yeah, exactly", "Okay", "Sure"]
SUPPOSITIONS = st.builds(str.format, st.sampled_from(SUPPOSED), st.sampled_from(MOVES)) | st.sampled_from(
    [f"{move}, and we lose" for move in MOVES[:4]]
)


def clued():
    return Room(dealt()).hear("My clue is river, two")


def guessed():
    return clued().guess("otter")


STAGES = {
    "lobby": lambda: Room().order("add Anna and Ben"),
    "lesson": lambda: Room().order("how to play"),
    "briefing": lambda: Room().order("start game"),
    "clue": lambda: Room(dealt()),
    "guess": clued,
    "later": guessed,
    "cover": lambda: Room(dealt()).hear("My clue is otter, one", "yes"),
    "paused": lambda: guessed().order("pause"),
    "debrief": lambda: clued().guess("anchor"),
    "farewell": lambda: clued().guess("anchor").order("quit", "yes"),
}
QUESTIONS = {
    "card": lambda: guessed().hear("Lock in anchor"),
    "frozen card": lambda: guessed().hear("Final answer, anchor", "wait"),
    "pass": lambda: guessed().hear("We pass"),
    "which card": lambda: clued().hear("Final answer, dodo"),
    "which number": lambda: clued().hear("Final answer, dodo", "Final answer, dodo"),
    "either card": lambda: clued().hear("Final answer, otter", "Final answer, banjo"),
    "clue": lambda: Room(dealt()).hear("River, two"),
    "how many": lambda: Room(dealt()).hear("My clue is river"),
    "penalty": lambda: Room(dealt()).hear("My clue is otter, one"),
    "spelling": lambda: Room(dealt(words=["night", *dealt_words()[1:]])).hear("My clue is night, one"),
    "forgot to pass": lambda: guessed().hear("My clue is lava, two"),
    "challenge": lambda: clued().order("challenge"),
    "undo": lambda: guessed().order("undo"),
    "undo a change": lambda: guessed().order("volume three", "undo"),
    "new game": lambda: guessed().order("start game"),
    "give up": lambda: guessed().order("we give up"),
    "key": lambda: guessed().order("show the key"),
    "quit": lambda: guessed().order("quit"),
    "near match": lambda: guessed().command(Pause(), verdict=Verdict.ASK),
    "which team": lambda: Room().command(SeatComputer()),
    "who starts": lambda: Room(mode="duet").order("start game"),
    "other side starts": lambda: Room(new_game("duet")).command(
        GiveClue("lava", 2, new_game("duet").deal.first.other)
    ),
    "cure": lambda: Room().order("add Anna and Ben", "start game"),
    "unlisted": lambda: Room().order("add Anna and Ben", "start game", "no"),
    "proposal": lambda: Room().order("there are six of us"),
    "adult words": lambda: Room().order("use after dark"),
    "resume": lambda: Room(table=Table(SHELF, 1, evening=guessed().table.evening)),
    "meant": lambda: clued().guess("anchor").wait(13),
}


def dealt_words():
    return [card.name for card in dealt().position.cards]


def state(room):
    return room.table.evening.game, room.table.evening.party, room.table.settings, room.scene.look_away


def talk(room, lines, typed):
    before = state(room)
    for line, pause in lines:
        room.hear(line, typed=typed).wait(pause)
    assert state(room.wait(5)) == before


def runs(lines):
    return st.lists(st.tuples(lines, st.sampled_from([0, 0.5, 1.5])), min_size=1, max_size=6)


@pytest.mark.parametrize("stage", STAGES)
@settings(max_examples=25)
@given(st.data(), st.booleans())
def test_no_run_of_talk_and_murmurs_changes_the_game(stage, data, typed):
    room = STAGES[stage]()
    awaiting = context(room.table).awaiting
    # Guessers repeat the clue to each other, and while one is awaited the same words would give it.
    fitting = [line for line, scene in table_talk() if awaiting in (scene.awaiting, Awaiting.NOTHING)]
    talk(room, data.draw(runs(st.sampled_from(fitting) | SUPPOSITIONS | st.sampled_from(MURMURS))), typed)


@pytest.mark.parametrize("stage", ["clue", "guess", "later", "cover"])
@settings(max_examples=25)
@given(runs(SUPPOSITIONS | st.sampled_from(AGREEMENT)), st.booleans())
def test_agreeing_with_a_supposition_changes_nothing(stage, lines, typed):
    talk(STAGES[stage](), lines, typed)


@pytest.mark.parametrize(
    "name", ["card", "frozen card", "pass", "penalty", "challenge", "new game", "give up", "key"]
)
@pytest.mark.parametrize("typed", [False, True])
def test_a_murmur_is_no_consent_to_what_cannot_be_taken_back(name, typed):
    talk(QUESTIONS[name](), [(murmur, 0.25) for murmur in MURMURS], typed)


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_answer_that_the_screen_shows_closes_its_question(name):
    shown = QUESTIONS[name]().scene
    assert shown.asking and shown.prompts
    for prompt in shown.prompts:
        room = QUESTIONS[name]().wait(6)
        room.hear(prompt.text.replace("Card …", "Card two").replace("…", "banjo"))
        assert room.scene.asking is None or room.scene.asking.text != shown.asking.text, prompt
