"""Games to put the computer players in."""

from random import Random

from voice_codenames.bots.players import decide
from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.cards import Card, Deal, Role, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.words import pictures
from voice_codenames.words.referee import HouseRules

RED = ["violin", "trumpet", "lion", "zebra", "apple", "banana", "hammer", "doctor", "rocket"]
BLUE = ["castle", "snow", "pencil", "river", "shoe", "candle", "train", "guitar"]
BYSTANDERS = ["pillow", "ladder", "mirror", "coin", "flag", "clock", "fence"]
ASSASSIN = "volcano"
WORDS = [*RED, *BLUE, *BYSTANDERS, ASSASSIN]
KEY = (*[Role.RED] * 9, *[Role.BLUE] * 8, *[Role.BYSTANDER] * 7, Role.ASSASSIN)


def game(*moves, mode="classic"):
    """A word among the moves is a guess."""
    deal = Deal(mode, tuple(map(Card, WORDS)), (KEY,), Side.RED)
    return Game.start(deal, [Guess(WORDS.index(move)) if isinstance(move, str) else move for move in moves])


def dealt(mode_name, seed=0, words=WORDS):
    mode = MODES[mode_name]
    if mode.for_children and mode.pictures:
        drawn = [Card(name, picture.id) for name, picture in pictures.plain_drawings().items()]
    else:
        drawn = [
            Card(sign, p.id) for sign, p in zip(pictures.call_signs(), pictures.compositions(), strict=False)
        ]
    cards = (*drawn[: mode.pictures], *map(Card, words[: mode.size - mode.pictures]))
    return Game.start(mode.deal(cards, Random(seed)))


def decision(game, *, bold=False):
    holds_key = game.position.phase in (Phase.CLUE, Phase.COVER)
    seen = view(game, game.position.turn if holds_key else None)
    return decide(seen, bold=bold, house=HouseRules())


def move_of(command, game):
    if command.kind is Kind.CLUE:
        return Clue(command.word, command.number)
    if command.kind is Kind.PASS:
        return Pass()
    names = [card.name for card in game.position.cards]
    return Guess(names.index(command.card), command.side and Side(command.side))
