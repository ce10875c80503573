"""What one viewer may see. `view` is the only way that a key leaves the rules."""

from dataclasses import dataclass

from voice_codenames.rules.cards import Key, Role, Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.mode import Mode
from voice_codenames.rules.moves import Clue, Pass
from voice_codenames.rules.position import Outcome, Phase, Reveal, Turn


@dataclass(frozen=True)
class CardView:
    name: str
    picture: str | None
    covered: Role | None
    marks: frozenset[Side]  # Duet: the sides whose key has shown it to be a bystander


@dataclass(frozen=True)
class View:
    mode: Mode
    cards: tuple[CardView, ...]
    phase: Phase
    turn: Side
    playing: tuple[Side, ...]  # the sides that have players: one in coop
    clue: Clue | None
    guesses_left: int | None
    may_pass: bool
    turns: tuple[Turn, ...]
    last_reveal: Reveal | None
    agents_left: tuple[tuple[Side, int], ...]  # in Duet both show the shared count
    tokens: int | None
    mistakes: int | None
    finished: frozenset[Side]
    outcome: Outcome | None
    final_keys: tuple[Key, ...]  # every key, once the game is over
    spymaster: Side | None  # whose key this view holds
    key: Key | None

    @property
    def visible_words(self) -> tuple[str, ...]:
        """The words that a clue must keep away from. A picture has none, unless its name is printed on it."""
        if self.mode.for_children:
            return tuple(card.name for card in self.cards if not card.covered)
        if self.mode.pictures == self.mode.size and not any(card.picture for card in self.cards):
            return ()  # a supplied deal may give only the call signs
        return tuple(card.name for card in self.cards if not card.covered and not card.picture)


def view(game: Game, spymaster: Side | None = None) -> View:
    position, mode = game.position, game.mode
    cards = tuple(
        CardView(
            card.name,
            card.picture,
            position.covered[index],
            frozenset(side for marked, side in position.marks if marked == index),
        )
        for index, card in enumerate(position.cards)
    )
    return View(
        mode=mode,
        cards=cards,
        phase=position.phase,
        turn=position.turn,
        playing=mode.playing(game.deal),
        clue=position.turns[-1].clue if position.phase is Phase.GUESS else None,
        guesses_left=mode.guesses_left(position),
        may_pass=game.refusal(Pass()) is None,
        turns=position.turns,
        last_reveal=position.last_reveal,
        agents_left=tuple((side, mode.agents_left(game.deal, position, side)) for side in mode.sides),
        tokens=position.tokens,
        mistakes=position.mistakes,
        finished=position.finished,
        outcome=position.outcome,
        final_keys=game.deal.keys if position.outcome else (),
        spymaster=spymaster,
        key=game.deal.key_of(spymaster) if spymaster else None,
    )
