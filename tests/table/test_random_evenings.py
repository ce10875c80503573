"""The table under random sentences, ticks, phone messages and undo."""

from dataclasses import replace
from random import Random

import pytest

from tests.table.room import Room
from voice_codenames.phrases import phrasings
from voice_codenames.phrases.commands import Choose, EndTurn, GiveClue, GuessCard, No, Yes
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.phrasings import example
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.storage import journal
from voice_codenames.table.context import context
from voice_codenames.table.people.inputs import Displays, Leave
from voice_codenames.table.people.phone_view import views
from voice_codenames.table.people.seats import Job
from voice_codenames.table.play import computer

NAMES = ("Ash", "Elm", "Oak", "<b>")


def meddle(room, rng, cards, *, skip=()):
    card, name = rng.choice(cards), rng.choice(NAMES)
    kind = rng.choice([kind for kind in phrasings.orders() if kind not in skip])
    names_card = kind in (Kind.SWAP, Kind.DEFINE, Kind.SHOW_CARD)
    order = example(kind, room.table.settings.leads).replace("…", card if names_card else name)
    tapped = rng.choice([GiveClue(card, 1), GuessCard(card), EndTurn(), Yes(), No(), Choose(1)])
    lines = [
        "My clue is everything, two",
        f"My clue is {card}, one",
        f"Lock in {card}",
        "We end our turn",
        "wait",
        f"Let's go with {card}",
        "Mission control, I said everything",
    ]
    rng.choice(
        [
            lambda: room.hear(rng.choice(lines)),
            lambda: room.hear(rng.choice([*lines[:1], "yes", "yes", "no", "two", "both", "final answer"])),
            lambda: room.hear(f"Final answer, {card}", ago=rng.choice([0, 0, 5])),
            lambda: room.hear(order, **rng.choice([{}, {}, {"verdict": Verdict.ASK}])),
            lambda: room.order(rng.choice(["undo", "resume"])),
            lambda: room.wait(rng.choice([0.5, 3, 3, 12]), rng.choice([0, 0, 0, 5, None])),
            lambda: room.claim(name, rng.choice(list(Side)), rng.choice(list(Job))),
            lambda: room.tap(name, tapped),
            lambda: room.send(rng.choice([Leave(f"{name}'s phone"), Displays(rng.choice([1, 2]))])),
        ]
    )()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_breaks_the_table(tmp_path_factory, mode, seed):
    rng, room = Random(seed), Room(seed=seed, mode=mode).order("start game")
    for _ in range(120):
        meddle(
            room,
            rng,
            [card.name for card in room.view.cards] if room.view else ["otter"],
            skip=[Kind.PACK, Kind.ADD_PACK],
        )
        assert len(room.scene.prompts) <= 3
        assert (
            sum(
                own.may_see_key for own in views(room.table).values() if own.seat.side in (Side.RED, Side.SUN)
            )
            <= 1
        )
    path = tmp_path_factory.mktemp("saves") / "journal.json"
    journal.save(path, room.table.evening)
    assert journal.load(path) == room.table.evening
    listening = replace(context(room.table), question=True)
    for text in set(room.said):
        assert not any(heard.verdict is Verdict.ACT for heard in understand(text, listening)[:1]), text


def with_other_secrets(game, hidden, rng):
    """The same game, with the roles of the hidden cards shuffled."""
    moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    keys = tuple(tuple(key[moved.get(card, card)] for card in range(len(key))) for key in game.deal.keys)
    return Game.start(replace(game.deal, keys=keys))


def public(room):
    keyless = [
        room.desk(name) for name in NAMES if room.desk(name) and room.desk(name).seat.job is Job.OPERATIVE
    ]
    thinking = computer.view_to_decide(room.table)
    return (
        room.scene,
        room.effects,
        context(room.table),
        keyless,
        None if thinking and thinking.spymaster else thinking,
    )


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", [1, 2])
def test_the_hidden_key_changes_nothing_for_the_tv_the_announcer_or_the_recogniser(mode, seed):
    rng, game = Random(seed), Room(seed=seed, mode=mode).order("start game").table.game
    safe = [
        card
        for card in range(game.mode.size)
        if all(key[card] is not Role.ASSASSIN for key in game.deal.keys)
    ]
    touched = rng.sample(safe, 4)  # too few to end a game, which shows the key
    other = with_other_secrets(game, [card for card in range(game.mode.size) if card not in touched], rng)
    assert other.deal.keys != game.deal.keys
    rooms = [(Room(each), Random(seed)) for each in (game, other)]
    skip = [Kind.SHOW_KEY, Kind.START, Kind.PLAY_AGAIN, Kind.SET, Kind.PACK, Kind.ADD_PACK]
    for _ in range(80):
        for room, same_rng in rooms:
            meddle(room, same_rng, [game.deal.cards[card].name for card in touched], skip=skip)
        position = rooms[0][0].table.evening.game.position
        # The end shows the key, and co-op's opponent may turn over a card of its own choosing.
        if position.outcome or any(role for card, role in enumerate(position.covered) if card not in touched):
            break
        assert public(rooms[0][0]) == public(rooms[1][0])
