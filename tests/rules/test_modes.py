from dataclasses import replace

import pytest

from tests.rules.random_play import new_game
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.missions import MISSIONS, open_missions
from voice_codenames.rules.moves import Amend, Clue, Concede, Guess, Pass, Penalise, Penalty
from voice_codenames.rules.position import Ending, Outcome, Phase, Winner
from voice_codenames.rules.views import view

HINT = Clue("hint", "unlimited")


def pick(game, role, side=None):
    key = game.deal.key_of(side or game.position.turn)
    return Guess(next(n for n, held in enumerate(key) if held is role and not game.position.covered[n]))


def find(game, role, times=1):
    for _ in range(times):
        game = game.play(pick(game, role))
    return game


def duet(**changes):
    return Game.start(replace(new_game("duet").deal, first=Side.SUN, **changes))


def test_one_guess_is_owed_and_one_extra_is_allowed():
    game = new_game("classic").play(Clue("hint", 1))
    team = game.position.turn
    assert game.refusal(Pass())
    assert find(game, team.agent).position.turn is team
    assert find(game, team.agent, 2).position.turn is team.other


def test_lowering_the_number_can_end_the_turn():
    game = new_game("classic").play(Clue("hint", 3))
    game = find(game, game.position.turn.agent, 2)
    assert game.refusal(Amend(Clue("other", 3)))
    assert game.play(Amend(Clue("hint", 1))).position.phase is Phase.CLUE


def test_the_assassin_wins_it_for_the_other_team():
    game = new_game("classic").play(HINT)
    assert find(game, Role.ASSASSIN).position.outcome.winner == game.position.turn.other.value


def test_after_a_penalty_the_other_spymaster_covers_only_their_own():
    game = new_game("classic").play(Penalise(HINT, Penalty.OFFICIAL))
    team = game.position.turn
    assert team is game.deal.first.other
    after = find(game, team.agent).position
    assert (after.phase, after.turn) == (Phase.CLUE, team)


@pytest.mark.parametrize("role", [Role.ASSASSIN, Role.BYSTANDER])
def test_a_wrong_cover_shows_nothing_and_uses_the_chance_up(role):
    game = new_game("classic").play(Penalise(HINT, Penalty.OFFICIAL))
    after = find(game, role).position
    assert (after.phase, after.turn, set(after.covered)) == (Phase.CLUE, game.position.turn, {None})


def test_after_a_wrong_cover_the_absent_opponent_chooses_for_itself():
    after = find(find(new_game("coop").play(HINT), Role.BYSTANDER), Role.ASSASSIN).position
    assert after.phase is Phase.CLUE
    assert sorted(filter(None, after.covered)) == [Role.BLUE, Role.BYSTANDER]


@pytest.mark.parametrize(
    ("mode", "side", "winner"),
    [("classic", Side.RED, Winner.BLUE), ("coop", Side.RED, Winner.GAME), ("duet", Side.MOON, Winner.GAME)],
)
def test_giving_up_loses(mode, side, winner):
    assert new_game(mode).play(Concede(side)).position.outcome == Outcome(winner, Ending.CONCEDED)


def test_coop_scores_what_the_opponent_has_left():
    game = find(new_game("coop").play(HINT), Role.BYSTANDER)
    assert game.refusal(Pass())
    game = find(find(game, Role.BLUE).play(HINT), Role.RED, 9)
    assert game.position.outcome == Outcome(Winner.PLAYERS, Ending.AGENTS, 7)


def test_a_duet_bystander_is_marked_for_one_direction():
    game = duet().play(HINT)
    miss = pick(game, Role.BYSTANDER)
    game = game.play(miss).play(HINT)
    assert game.position.covered[miss.card] is None and not game.refusal(miss)
    assert find(game, Role.AGENT).play(Pass()).play(HINT).refusal(miss)


def test_a_duet_win_scores_tokens_and_clean_turns():
    game = find(find(duet().play(HINT), Role.AGENT, 9).play(HINT), Role.AGENT, 6)
    assert game.position.outcome == Outcome(Winner.PLAYERS, Ending.AGENTS, 7 * 3 + 2)


def test_a_win_in_sudden_death_loses_a_point():
    game = find(duet(tokens=1).play(HINT), Role.AGENT, 9)
    assert game.position.phase is Phase.SUDDEN_DEATH
    for _ in range(6):
        game = game.play(pick(game, Role.AGENT, Side.MOON))
    assert game.position.outcome.score == 0


def test_a_duet_team_that_cannot_pay_for_a_mistake_loses():
    game = find(duet(tokens=1, mistakes=0).play(HINT), Role.BYSTANDER)
    assert game.position.outcome == Outcome(Winner.GAME, Ending.OUT_OF_TIME)


def test_a_duet_penalty_costs_a_token_and_the_guessing_goes_on():
    position = duet().play(Penalise(HINT, Penalty.OFFICIAL)).position
    assert (position.phase, position.tokens) == (Phase.GUESS, 8)


def test_the_map_runs_from_the_easiest_mission_to_the_hardest():
    assert [(MISSIONS[name].tokens, MISSIONS[name].mistakes) for name in open_missions(())] == [(11, 11)]
    won = set()
    for _ in MISSIONS:
        won |= set(open_missions(won))
    assert won == set(MISSIONS)
    assert (MISSIONS["citadel"].tokens, MISSIONS["citadel"].mistakes) == (7, 0)


def test_call_signs_are_not_visible_words():
    assert view(new_game("pictures")).visible_words == ()
