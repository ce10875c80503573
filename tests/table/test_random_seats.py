"""Seats under random evenings of joining, renaming, rotating, going to the lobby, resuming and restarting."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import pytest

from tests.table.room import Room
from voice_codenames.phrases.commands import (
    AddPlayers,
    Assign,
    DealTeams,
    FreeSeat,
    GiveClue,
    GoToLobby,
    GuessCard,
    No,
    Resume,
    Start,
    Yes,
)
from voice_codenames.rules.cards import Role
from voice_codenames.rules.position import Phase
from voice_codenames.storage import journal
from voice_codenames.table.people.inputs import Claim, Leave, LookAtKey
from voice_codenames.table.people.lineup import places
from voice_codenames.table.people.phone_view import views
from voice_codenames.table.people.seats import Job, Seat

PHONES = ("p", "q", "r", "s", "t")
TYPED = ("Ash", "ash", "Birch", "Cedar", "Elm", "Fir", "Oak")
SPOKEN = ("oak", "yew")


class Guests:
    """Keeps its own record of the keys that each phone was sent, to check the table's against."""

    def __init__(self, mode, seed, folder):
        self.rng, self.room, self.path = Random(seed), Room(seed=seed, mode=mode), folder / "journal.json"
        self.sent = defaultdict(set)  # (the deal's keys, phone) -> keys

    def do(self, command):
        self.room.command(command, typed=True)
        self.check()

    def claim(self):
        room, rng = self.room, self.rng
        phone, name = rng.choice(PHONES), rng.choice(TYPED)
        seat, told = Seat(rng.choice(room.table.playing), rng.choice(list(Job))), len(room.told)
        room.send(Claim(phone, name, seat))
        if len(room.told) == told:
            assert (views(room.table)[phone].name, views(room.table)[phone].seat) == (name, seat)
        else:
            assert room.table.at_board or "seen" not in room.told[-1]
        if "must agree" in "".join(room.told[told:]):
            assert phone not in views(room.table) or not views(room.table)[phone].may_answer
            self.do(rng.choice([Yes(), Yes(), No()]))
        room.send(LookAtKey(phone, room.table.version))

    def look(self):
        for phone in self.rng.sample(PHONES, 3):
            self.room.send(LookAtKey(phone, self.room.table.version))

    def assign(self):
        names = [*SPOKEN, *(player.name.lower() for player in self.room.table.evening.roster)]
        side = self.rng.choice([None, *self.room.table.playing])
        self.do(Assign((self.rng.choice(names),), side, self.rng.choice([None, *Job])))

    def start(self):
        before = self.room.table.evening.game
        self.do(Start())
        self.do(Yes())
        assert self.room.table.evening.game is not before
        for own in views(self.room.table).values():
            assert not own.sits_out and own.key is None and own.may_see_key == (own.seat.job is Job.SPYMASTER)

    def clue(self):
        self.do(GiveClue("quixotic", 1))

    def lose(self):
        self.clue()
        if self.room.table.at_board and (game := self.room.table.game).position.phase is Phase.GUESS:
            assassin = game.position.cards[game.deal.key_of(game.position.turn).index(Role.ASSASSIN)]
            self.do(GuessCard(assassin.name))
            self.room.wait(3)

    def restart(self):
        table = self.room.table
        journal.save(self.path, table.evening)
        assert journal.load(self.path) == table.evening
        fresh = Room(seed=self.rng.random(), mode=table.settings.mode).table
        self.room = Room(table=replace(fresh, evening=journal.load(self.path)))
        self.do(self.rng.choice([Yes(), No()]))
        after = self.room.table.evening
        assert (after.game, after.wins) == (table.evening.game, table.evening.wins)
        # Nobody loses a seat, and only a player whose key seat was freed gains one.
        freed = {
            each.phone
            for each in table.evening.roster
            if table.in_game and not places(table.evening.lineup, each.name)
        }
        assert views(self.room.table).keys() - freed == views(table).keys()

    def meddle(self):
        rng = self.rng
        rng.choice(
            [
                *[self.claim] * 4,
                *[self.look, self.clue, lambda: self.do(Resume()), lambda: self.do(GoToLobby())] * 2,
                *(self.assign, self.start, self.lose, self.restart),
                lambda: self.room.send(Leave(rng.choice(PHONES))),
                lambda: self.do(FreeSeat(rng.choice(self.room.table.playing))),
                lambda: self.do(AddPlayers((rng.choice(SPOKEN),))),
                lambda: self.do(DealTeams()),
            ]
        )()
        self.check()

    def check(self):
        table = self.room.table
        players = table.evening.roster
        for distinct in (
            [player.name.casefold() for player in players],
            [player.phone for player in players if player.phone],
            [own.seat for own in views(table).values() if own.seat.job is Job.SPYMASTER],
        ):
            assert None not in distinct and max(Counter(distinct).values(), default=1) == 1
        assert all(player.phone or player.name.lower() in SPOKEN for player in players), "a ghost"
        for phone, own in views(table).items():
            if own.key:
                assert own.seat.job is Job.SPYMASTER and own.key == table.game.deal.key_of(own.seat.side)
                self.sent[table.game.deal.keys, phone].add(own.key)
            if own.may_guess and table.game.position.phase is Phase.GUESS:
                deal = table.game.deal
                assert deal.key_of(table.game.position.turn) not in self.sent[deal.keys, phone]


@pytest.mark.parametrize("mode", ["classic", "duet", "coop", "three"])
@pytest.mark.parametrize("seed", range(3))
def test_no_evening_leaves_a_ghost_or_lets_a_phone_guess_on_a_key_it_has_seen(mode, seed, tmp_path):
    guests = Guests(mode, seed, tmp_path)
    for _ in range(300):
        guests.meddle()
    assert any(guests.sent.values())
