"""A crowd talks over itself, taps phones and undoes, while the timer runs and hearing lags."""

from dataclasses import replace
from random import Random

import pytest

from tests.rules.random_play import new_game
from tests.table.room import Room
from voice_codenames.phrases.commands import (
    AskStatus,
    Challenge,
    Choose,
    EndTurn,
    GiveClue,
    GuessCard,
    No,
    Pause,
    Resume,
    Unclear,
    Undo,
    Yes,
)
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.rules.cards import Role
from voice_codenames.rules.moves import Guess
from voice_codenames.rules.position import Phase
from voice_codenames.table.inputs import Tick, Woke
from voice_codenames.table.people.inputs import PhoneMove, Wait
from voice_codenames.table.people.seats import Job

COUNTDOWN = 2
ORDERS = (Undo(), Challenge(), Pause(), Resume(), Resume(), AskStatus(), Unclear())


def anything(room, rng):
    table = room.table
    game, now = table.game, table.now
    safe = [
        card.name
        for index, card in enumerate(game.position.cards)
        if all(key[index] is not Role.ASSASSIN for key in game.deal.keys)
    ]
    first, second = rng.sample(safe, 2)
    guess = Utterance(GuessCard(first))
    command = rng.choice(
        [
            Utterance(GiveClue("hint", 3)),
            guess,
            guess.revised(then=(second,)),
            replace(guess, verdict=rng.choice([Verdict.ASK, Verdict.HINT])),
            replace(guess, verdict=Verdict.ASK, alternatives=(second,)),
            Utterance(Yes()),
            Utterance(Yes(), verdict=rng.choice([Verdict.ACT, Verdict.ASK])),
            Utterance(Choose(rng.randint(1, 3))),
            Utterance(rng.choice([No(), EndTurn()])),
            Utterance(rng.choice(ORDERS)),
        ]
    )
    spoken = replace(command, began=now - rng.choice([0, 0, 0, 1, 4]), ended=now)
    phone = f"{rng.choice(game.mode.sides)}'s phone"
    tap = PhoneMove(phone, command.command, table.version - (rng.random() < 0.2))
    tick = Tick(rng.choice([now, now, now, now - 2, now - 9, None]))
    return rng.choices([spoken, tap, Wait(phone), Woke(now), tick], [30, 8, 1, 1, 60])[0]


def counting(table):
    return (
        table.pending.proposal.move.card
        if table.pending and isinstance(table.pending.proposal.move, Guess)
        else None
    )


def asks_for(event, before, card):
    """Whether the event is a sure guess of the card, or a timely answer to a question about it."""
    name = before.game.position.cards[card].name
    command = Utterance(event.command) if isinstance(event, PhoneMove) else event
    if isinstance(event, Tick):  # the second of "both"
        return (
            before.pending.proposal.then.verdict is Verdict.ACT and before.pending.proposal.then.word == name
        )
    if command.verdict is not Verdict.ACT:
        return False
    if command.kind is Kind.GUESS:
        return command.word == name and (event is not command or command.began >= before.play.fresh_since)
    asking = before.question.asking
    is_timely = event is not command or command.began >= asking.span.began
    names_it = card in asking.cards or name.capitalize() in asking.choices
    return is_timely and (names_it or before.game.position.phase is Phase.SUDDEN_DEATH)


@pytest.mark.parametrize("mode", ["classic", "duet", "three"])
@pytest.mark.parametrize("seed", range(3))
def test_a_card_turns_only_when_asked_for_and_after_a_whole_countdown(mode, seed):
    rng, turned = Random(seed), 0
    room = Room(new_game(mode, seed), countdown=COUNTDOWN, automatic_timer=True, strict_timer=True, timer=20)
    for side in room.table.mode.sides:
        room.claim(side, side, Job.OPERATIVE)
    for _ in range(1200):
        room.table = before = replace(room.table, now=room.table.now + 0.5)
        after = room.send(event := anything(room, rng)).table
        for move in after.game.moves[len(before.game.moves) :]:
            if isinstance(move, Guess):
                turned += 1
                assert counting(before) == move.card and isinstance(event, Tick)
                assert before.now >= before.pending.span.began + COUNTDOWN
                assert not before.pending.proposal.by_ear or event.decided >= before.pending.span.ends
        if counting(after) is not None and after.pending.span.began == after.now:
            assert asks_for(event, before, counting(after))
        if isinstance(event, Wait | Woke) or getattr(event, "kind", None) is Kind.NO:
            assert after.pending is None
    assert turned
