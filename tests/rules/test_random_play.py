from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.random_play import new_game, positions
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.rules.position import Ending, Phase, Winner
from voice_codenames.rules.views import view

seeds = st.integers(0, 10**6)


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=20)
@given(seeds)
def test_random_play_keeps_the_rules(mode, seed):
    games = list(positions(mode, seed))
    for before, after in pairwise(games):
        old, new, move = before.position, after.position, after.moves[-1]
        turned = [card for card in range(after.mode.size) if old.covered[card] != new.covered[card]]
        opponents_choice = after.mode.one_team and old.phase is Phase.COVER and len(turned) == 1
        assert opponents_choice or turned in ([], [getattr(move, "card", None)])
        for card in turned:
            assert isinstance(move, Guess) and old.covered[card] is None
            assert new.covered[card] in [key[card] for key in after.deal.keys]
        if isinstance(move, Pass) and old.phase is Phase.GUESS:
            assert old.turns[-1].guesses
        if new.tokens is None and new.phase is Phase.GUESS:
            assert len(new.turns[-1].guesses) < (new.turns[-1].clue.cap or 99)
            assert all(reveal.role is new.turn.agent for reveal in new.turns[-1].guesses)
        assert new.tokens is None or 0 <= new.tokens <= old.tokens
    last = games[-1]
    assert last.undo() == games[-2]
    assert Game.start(last.deal, last.moves) == last
    assert last.refusal(Clue("late", 1)) and last.refusal(Guess(0))
    assert (Role.ASSASSIN in last.position.covered) == (last.position.outcome.reason is Ending.ASSASSIN)
    if last.position.outcome.reason is Ending.AGENTS and last.position.outcome.winner is not Winner.GAME:
        assert 0 in dict(view(last).agents_left).values()


@pytest.mark.parametrize(
    ("mode", "counts"),
    [("classic", (9, 8, 7, 1)), ("pictures", (8, 7, 4, 1)), ("family", (6, 5, 5, 0)), ("coop", (9, 8, 7, 1))],
)
@given(seeds)
def test_keys_have_their_counts(mode, counts, seed):
    deal = new_game(mode, seed).deal
    roles = (deal.first.agent, deal.first.other.agent, Role.BYSTANDER, Role.ASSASSIN)
    assert tuple(map(deal.keys[0].count, roles)) == counts
    assert deal == new_game(mode, seed).deal


@given(seeds)
def test_the_duet_key_has_the_published_structure(seed):
    pairs = Counter(zip(*new_game("duet", seed).deal.keys, strict=True))
    roles = (Role.AGENT, Role.BYSTANDER, Role.ASSASSIN)
    assert [[pairs[sun, moon] for moon in roles] for sun in roles] == [[3, 5, 1], [5, 7, 1], [1, 1, 1]]


def test_a_view_holds_only_its_own_key():
    game = new_game("duet")
    assert view(game).key is None and not view(game).final_keys
    assert view(game, Side.SUN).key == game.deal.keys[0] != view(game, Side.MOON).key
    assert replace(view(game, Side.SUN), key=None, spymaster=None) == view(game)
