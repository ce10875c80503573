"""A game in review: its turns and, once it is over, its best clue, its closest call and the score."""

from collections.abc import Iterable
from dataclasses import dataclass

from voice_codenames.language import noun, text
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.moves import Guess
from voice_codenames.rules.position import Ending, Phase, Turn, Winner
from voice_codenames.rules.views import view
from voice_codenames.table.display.scene import Recap, ReviewedTurn, Tile
from voice_codenames.table.people import pointing
from voice_codenames.table.people.evening import PlayedGame
from voice_codenames.table.people.seats import Job
from voice_codenames.table.play import match, narration
from voice_codenames.table.stages import Debrief
from voice_codenames.table.state import Table

MOST_NAMED = 3  # guessers


@dataclass(frozen=True)
class GivenClue:
    turn: Turn
    giver: str  # the spymaster, or the team when nobody gave a name
    guessers: str  # by name if they are few, or else as a team
    cards: tuple[str, ...]  # the agents that it found

    @property
    def shortfall(self) -> int:
        """How many of the agents that it promised were not found."""
        number = self.turn.clue.number
        return max(0, number - len(self.cards)) if isinstance(number, int) else 0

    def hits(self, *roles: Role) -> int:
        return sum(guess.role in roles for guess in self.turn.guesses)


def given_clues(table: Table, played: PlayedGame) -> list[GivenClue]:
    position, clues = played.game.position, []
    for turn in position.turns:
        team, side = table.team(turn.side), turn.side if position.tokens is None else turn.side.other
        giver = played.lineup[team].spymaster or table.name(turn.side)
        giver = text("debrief.computer") if (team, Job.SPYMASTER) in played.computers else giver
        squad = played.lineup[table.team(side)]
        names = squad.operatives if position.tokens is None else squad.names
        guessers = text("debrief.award.and").join(names) if 0 < len(names) <= MOST_NAMED else table.name(side)
        found = (position.cards[guess.card].name for guess in turn.guesses if guess.role is turn.side.agent)
        clues.append(GivenClue(turn, giver, guessers, tuple(found)))
    return clues


def best_clue(clues: Iterable[GivenClue]) -> GivenClue | None:
    """The legal clue that linked the most agents and kept clear of the assassin. Fewer misses win a tie."""
    sound = (clue for clue in clues if not (clue.turn.penalised or clue.hits(Role.ASSASSIN)))
    linking = (clue for clue in sound if len(clue.cards) > 1)
    return max(linking, key=lambda clue: (len(clue.cards), -len(clue.turn.guesses)), default=None)


def note_considered(table: Table) -> Table:
    """Remember the cards that were lifted, asked about, hinted at or pointed at."""
    if not table.at_board or table.game.position.phase is not Phase.GUESS:
        return table
    cards = {card for card, _ in pointing.pointers(table)}
    if table.pending and isinstance(table.pending.proposal.move, Guess):
        cards.add(table.pending.proposal.move.card)
    if table.exchange.hint and table.exchange.hint.card is not None:
        cards.add(table.exchange.hint.card)
    if table.question:
        cards.update(table.question.cards)
    considered = table.play.considered | {(card, table.game.position.turn) for card in cards}
    return table if considered == table.play.considered else table.with_stage(considered=considered)


def recap(table: Table) -> Recap:
    """Until the game is over this holds nothing that depends on the key."""
    position = table.game.position
    turns = tuple(ReviewedTurn(turn, _remark(table, at, turn)) for at, turn in enumerate(position.turns))
    if position.outcome is None:
        return Recap(text("debrief.so_far"), turns)
    best = best_clue(given_clues(table, table.evening.finished[-1]))
    highlights = (*([_best_clue_tile(best)] if best else []), _closest_call(table), _score(table))
    return Recap(text("debrief.title", result=narration.headline(table, view(table.game))), turns, highlights)


def announcement(table: Table) -> str:
    best = best_clue(given_clues(table, table.evening.finished[-1]))
    if best is None or table.settings.brief:
        return text("debrief.said")
    return text(
        "debrief.best_clue.said", name=best.giver, clue=noun(best.turn.clue.word), count=len(best.cards)
    )


def _remark(table: Table, index: int, turn: Turn) -> str:
    meant = dict(table.evening.meant).get(index)
    if meant and table.game.position.outcome:
        return text("debrief.meant", links=", ".join(map(noun, meant)))
    return text("debrief.illegal") if turn.penalised else ""


def _best_clue_tile(best: GivenClue) -> Tile:
    title = text("debrief.best_clue.title", clue=noun(best.turn.clue.word), name=best.giver)
    found = text("debrief.best_clue.found", cards=", ".join(map(noun, best.cards)))
    return Tile(text("debrief.best_clue.label"), title, found, "award-clue")


def _closest_call(table: Table) -> Tile:
    title, story = _near_miss(table) or _margin(table)
    return Tile(text("debrief.closest.label"), title, story, "award-close")


def _near_miss(table: Table) -> tuple[str, str] | None:
    """An assassin that was thought of, and left alone."""
    game = table.game
    for card, side in sorted(table.stage.considered if isinstance(table.stage, Debrief) else ()):
        if game.deal.key_of(side)[card] is Role.ASSASSIN and game.position.covered[card] is not Role.ASSASSIN:
            team = table.name(side if game.position.tokens is None else side.other)
            return game.position.cards[card].name, text("debrief.closest.assassin", team=team)
    return None


def _margin(table: Table) -> tuple[str, str]:
    end = view(table.game)
    assert end.outcome
    left = dict(end.agents_left)
    if end.outcome.winner is Winner.PLAYERS and end.tokens is not None:
        return text("debrief.closest.turns", count=end.tokens), text("debrief.closest.to_spare")
    if end.outcome.winner is Winner.PLAYERS:
        return text("debrief.closest.agents", count=max(left.values())), text("debrief.closest.opponent")
    loser = next(side for side in end.playing if side.value != end.outcome.winner.value)
    why = "struck" if end.outcome.reason is Ending.ASSASSIN else "short"
    team = text("debrief.closest.players") if end.mode.cooperative else table.name(loser)
    return text("debrief.closest.agents", count=left[loser]), text(f"debrief.closest.{why}", team=team)


def _score(table: Table) -> Tile:
    evening = table.evening
    if evening.match and not table.mode.cooperative:
        label = text("debrief.score.match", games=evening.match.games)
        return Tile(label, _figures(table, evening.match_score), match.standing(table), "award-cup")
    return Tile(text("debrief.score.label"), *standing(table), "award-cup")


def _figures(table: Table, wins: tuple[int, int]) -> str:
    first, second = table.name(Side.RED), table.name(Side.BLUE)
    return text("debrief.score.figures", first=first, ours=wins[0], second=second, theirs=wins[1])


def standing(table: Table) -> tuple[str, str]:
    """The evening's score in figures, and in a sentence."""
    games = [played.game for played in table.evening.finished]
    if games[-1].mode.cooperative:
        outcomes = [game.position.outcome for game in games if game.mode.cooperative]
        won = sum(outcome is not None and outcome.winner is Winner.PLAYERS for outcome in outcomes)
        sentence = text("debrief.score.missions", count=won) if won else text("debrief.score.no_missions")
        return text("debrief.score.together", won=won, played=len(outcomes)), sentence
    (first, second), (ours, theirs) = map(table.name, games[-1].mode.sides), table.evening.wins
    figures = _figures(table, table.evening.wins)
    if ours == theirs:
        return figures, text("debrief.score.level")
    return figures, text(
        "debrief.score.lead", team=first if ours > theirs else second, count=abs(ours - theirs)
    )
