"""What is remarkable about a move. It reads only the public views, so no remark can hint at the key.

Each function yields the names of the moments that fit, the most particular first.
"""

from collections.abc import Iterator
from itertools import takewhile

from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.moves import Clue, Guess, Move, Pass
from voice_codenames.rules.position import Ending, Outcome, Phase, Winner
from voice_codenames.rules.views import View

BIG_CLUE = 4
FAR_BEHIND = 4  # agents; one good turn by the other team opens a gap of three
BIG_MARGIN = 4  # agents left to the losers, or Duet's turns left as the last one began


def of_move(move: Move, before: View, after: View) -> Iterator[str]:
    match move:
        case Guess() if after.outcome:
            yield from _ending(before, after, after.outcome)
        case Guess() if before.phase is not Phase.COVER:
            assert after.last_reveal
            role = after.last_reveal.role
            yield from _hit(before, after) if role is before.turn.agent else _miss(before, after, role)
        case Guess() if after.mode.one_team and _left(after, before.turn.other) == 1:
            yield "enemy_one_left"
        case Clue(number=number):
            yield from _clue(after, number)
        case Pass() if found_this_turn(before) < _promised(before):
            yield "early_pass"
        case Pass() if before.phase is Phase.GUESS and len(before.turns) % 3 == 0:
            yield "pass"


def of_new_turn(view: View) -> Iterator[str]:
    if view.phase is Phase.COVER:
        yield "call_to_cover"
        return
    last_chance = _left(view, view.turn.other) == 1 if view.tokens is None else view.tokens == 1
    if last_chance and _left(view, view.turn) > 1:
        yield "call_must_win"
    yield "call"


def found_this_turn(view: View) -> int:
    return sum(each.role is turn.side.agent for turn in view.turns[-1:] for each in turn.guesses)


def _left(view: View, side: Side) -> int:
    return dict(view.agents_left)[side]


def _promised(view: View) -> int:
    """The clue's number; 0 without one."""
    return view.clue.number if view.clue and isinstance(view.clue.number, int) else 0


def _gaps(view: View, team: Side) -> list[int]:
    """How many agents the team was behind: now, and before each earlier guess in turn."""
    gaps = [_left(view, team) - _left(view, team.other)]
    for reveal in reversed([each for turn in view.turns for each in turn.guesses]):
        gaps.append(gaps[-1] + (reveal.role is team.agent) - (reveal.role is team.other.agent))
    return gaps


def _clue(view: View, number: int | str) -> Iterator[str]:
    if not isinstance(number, int):
        yield "unlimited_clue"
    elif number == 0:
        yield "zero_clue"
    elif number >= _left(view, view.turn):
        yield "clue_for_the_win"
    elif number >= BIG_CLUE:
        yield "big_clue"


def _hit(before: View, after: View) -> Iterator[str]:
    team, promised = before.turn, _promised(before)
    ours, theirs = _left(after, team), _left(after, team.other)
    run = found_this_turn(after) if before.clue else 0
    recent_gaps = takewhile(lambda gap: gap > 0, _gaps(before, team))
    fitting = {
        "one_each": ours == theirs == 1,
        "one_left": ours == 1,
        "comeback": ours == theirs and max(recent_gaps, default=0) >= FAR_BEHIND,
        "long_run": run > 3,
        "extra_guess": 0 < promised == run - 1,
        "run_of_three": run == 3,
        "clue_complete": 1 < promised == run,
        "three_left": ours == 3,
        "first_agent": not any(card.covered not in (None, Role.BYSTANDER) for card in before.cards),
        "takes_lead": ours == theirs - 1 and len(after.turns) > 2,
        "agent": (len(after.turns) + run) % 2 == 0,  # a remark on every card would wear thin
    }
    return (moment for moment, fits in fitting.items() if fits)


def _miss(before: View, after: View, role: Role) -> Iterator[str]:
    enemy, run = role is not Role.BYSTANDER, found_this_turn(after)
    fitting = {
        "enemy_one_left": enemy and _left(after, before.turn.other) == 1,
        "one_too_many": 0 < _promised(before) <= run,
        "enemy": enemy,
        "blank_turn": run == 0 and len(after.turns) % 2 == 0,
        "bystander": not enemy,
    }
    return (moment for moment, fits in fitting.items() if fits)


def _ending(before: View, after: View, outcome: Outcome) -> Iterator[str]:
    team = before.turn
    ours, theirs = _left(after, team), _left(after, team.other)
    if outcome.reason is Ending.ASSASSIN:
        fitting = {
            "first_guess_assassin": before.last_reveal is None,
            "assassin_when_ahead": ours < theirs,
            "assassin_near_the_end": ours <= 2,
            "assassin": True,
        }
    elif outcome.winner is Winner.GAME:
        fitting = {"close_defeat": ours <= 2, "defeat": True}
    elif ours:
        fitting = {"gift_win": True}
    else:
        margin = theirs if after.tokens is None else after.tokens + 1
        fitting = {
            "comeback_win": max(_gaps(after, team)) >= FAR_BEHIND,
            "close_win": margin == 1,
            "big_win": margin >= BIG_MARGIN,
            "win": True,
        }
    return (moment for moment, fits in fitting.items() if fits)
