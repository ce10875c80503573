import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from tests.rules.random_play import WORDS, new_game
from tests.table.room import Room, dealt
from voice_codenames import language
from voice_codenames.phrases.commands import EndTurn, GiveClue, GuessCard
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Guess
from voice_codenames.rules.position import Phase
from voice_codenames.table.people.seats import Job, to_move

LINES = language.data("commentary")


def make_a_move(room, rng):
    """As a fair team would: most guesses are right, and the assassin is rare."""
    game = room.table.game
    position, side = game.position, to_move(game)[0].side
    giver = side.other if position.phase is Phase.SUDDEN_DEATH else position.turn
    wanted = giver.other.agent if position.phase is Phase.COVER and game.mode.one_team else giver.agent
    if position.phase is Phase.CLUE:
        command = GiveClue("hint", rng.choice([1, 2, 2, 2, 3, 3, 4]))
    elif room.view.may_pass and len(position.turns[-1].guesses) >= room.view.clue.number + (
        rng.random() < 0.3
    ):
        command = EndTurn()
    else:
        key = game.deal.key_of(giver)
        cards = [card for card in range(game.mode.size) if not game.refusal(Guess(card, side))]
        odds = (
            {Role.ASSASSIN: 3, Role.BYSTANDER: 6, giver.other.agent: 6}
            if position.phase is not Phase.COVER
            else {}
        )
        weights = [(odds | {wanted: 60}).get(key[card], 0) for card in cards]
        name = position.cards[rng.choices(cards, weights)[0]].name
        command = GuessCard(name, side.value)
    room.command(command, typed=True).wait(room.table.settings.countdown_in(game.mode))


def whole_game(mode, seed, **settings):
    room, rng = Room(new_game(mode, seed), countdown=0, **settings), Random(seed)
    while not room.view.outcome:
        make_a_move(room, rng)
    return room


def moments_of(room, tone="contest"):
    """The moments that have been remarked on, other than the calls for a clue."""
    return [
        moment
        for line in room.table.remarks
        for moment, lines in LINES[tone].items()
        if line in lines and moment != "call"
    ]


def played(*turns, game=None):
    """Each turn is a number and the cards that are guessed."""
    room = Room(game or dealt(), countdown=0)
    for number, cards in turns:
        if room.view.phase is Phase.GUESS:
            room.hear("We end our turn")
        room.hear(f"My clue is hint, {number}", *(f"Final answer, {card}" for card in cards))
    return room


RED, BLUE = WORDS[:9], WORDS[9:17]


@pytest.mark.parametrize(
    ("turns", "moment"),
    [
        ([(2, ["island"])], "enemy"),
        ([(2, ["anchor"])], "first_guess_assassin"),
        ([(4, RED[:4])], "long_run"),
        ([(1, RED[:2])], "extra_guess"),
        ([(1, ["otter", "zebra"])], "one_too_many"),
        ([(8, RED[:8])], "one_left"),
        ([(8, RED[:8]), (7, BLUE[:7])], "one_each"),
        ([(1, RED[:1]), (4, BLUE[:4]), (4, RED[1:5])], "comeback"),
        ([(8, RED[:8]), (1, RED[8:])], "gift_win"),
        ([(8, RED[:8]), (8, BLUE)], "comeback_win"),
        ([(4, [*RED[:3], "anchor"])], "assassin_when_ahead"),
    ],
)
def test_the_announcer_knows_what_just_happened(turns, moment):
    assert [each for each in moments_of(played(*turns)) if each != "call_must_win"][-1] == moment


def test_the_card_and_its_role_come_first_and_brief_leaves_it_there():
    assert played((2, ["island"])).said[2] == "Island. Blue agent."
    room = Room(dealt(), brief=True).hear("My clue is hint, four").guess("island")
    assert room.said[1:] == ["Hint, for four.", "Island. Blue agent.", "Blue spymaster, your clue."]


def test_duet_warns_of_the_last_turn_and_of_dearer_mistakes():
    game = Game.start(replace(new_game("duet").deal, first=Side.SUN, tokens=2, mistakes=1))
    room = played((1, [WORDS[game.deal.keys[0].index(Role.BYSTANDER)]]), game=game)
    assert {"This is the last turn.", "From here on, a bystander costs a double turn."} <= set(room.said)


@pytest.mark.parametrize("mode", ["classic", "duet", "coop", "family"])
def test_no_remark_is_repeated_in_a_game(mode):
    lines = {
        line
        for moments in LINES.values()
        for moment in moments.values()
        for line in moment
        if "{" not in line
    }
    for seed in range(3):
        remarks = Counter(text for text in whole_game(mode, seed).said if text in lines)
        assert set(remarks.values()) == {1}


def test_children_hear_only_gentle_lines():
    gentle = {line for lines in LINES["gentle"].values() for line in lines}
    assert set() < set(whole_game("family", 1).table.remarks) <= gentle


def test_spymasters_are_called_by_name():
    room, rng = Room(dealt(), countdown=0).claim("Ash", Side.RED, Job.SPYMASTER), Random(3)
    spoken = len(room.said)
    while not room.view.outcome:
        make_a_move(room, rng)
    assert any("Ash" in text for text in room.said[spoken:])


def test_a_remark_never_names_a_live_card():
    named = ["contact", "way", "cold", "board", *WORDS[4:]]  # one from each line for the first agent
    assert "first_agent" not in moments_of(played((2, ["tulip"]), game=dealt(words=named)))


@pytest.mark.parametrize("mode", ["classic", "duet", "coop", "family"])
def test_what_is_said_does_not_depend_on_the_hidden_cards_or_the_seed(mode):
    for seed in range(3):
        room = whole_game(mode, seed)
        deal, moves = room.table.game.deal, room.table.game.moves
        seen = {move.card for move in moves if isinstance(move, Guess)}
        hidden = [
            card
            for card, role in enumerate(room.table.game.position.covered)
            if not role and card not in seen
        ]
        moved = dict(pairwise([*hidden, hidden[0]]))
        keys = tuple(tuple(key[moved.get(card, card)] for card in range(len(key))) for key in deal.keys)
        other = Room(Game.start(replace(deal, keys=keys)), seed=99, countdown=0)
        for command in room.heard:
            other.send(command)
        assert keys != deal.keys and other.said == room.said


def messages(value):
    if isinstance(value, str):
        return [value]
    return [
        text for each in (value.values() if isinstance(value, dict) else value) for text in messages(each)
    ]


@pytest.mark.parametrize("name", ["commentary", "play", "answers", "campaign", "rules"])
def test_the_announcer_cannot_obey_itself(name):
    listening = Context(board=("otter", "banjo"), question=True, countdown=True, paging=True)
    spoken = re.sub(r"{.*?}", "otter", "\n".join(messages(language.data(name))))
    sentences = set(re.split(r"(?<=[.?!]) |\n", spoken))
    obeyed = [s for s in sentences if any(c.verdict is Verdict.ACT for c in understand(s, listening)[:1])]
    assert obeyed == []
