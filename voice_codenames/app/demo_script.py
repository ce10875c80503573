"""What the demo's players say. They know the key, and like people they repeat what was not heard."""

from voice_codenames.phrases.text import NUMBER_NAMES
from voice_codenames.rules.cards import Card, Deal, Role, Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Guess
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.people.seats import to_move
from voice_codenames.table.state import Table
from voice_codenames.words.referee import judge

_CLUES: dict[Role, dict[str, tuple[str, ...]]] = {
    Role.RED: {
        "jungle": ("monkey", "parrot", "crocodile"),
        "breakfast": ("coffee", "banana", "pancake"),
        "travel": ("airport", "suitcase", "bicycle"),
    },
    Role.BLUE: {
        "music": ("trumpet", "violin", "radio"),
        "winter": ("penguin", "blanket", "snowman"),
        "science": ("telescope", "magnet"),
    },
}
_OTHERS = ("window", "hospital", "diamond", "garden", "library", "football", "umbrella", "volcano")
_ANY_CLUES = ("mystery", "adventure", "holiday", "wonderful")  # for a board that the demo did not choose
_CARDS_A_TURN = 3


def demo_game() -> Game:
    roles = {word: role for role, clues in _CLUES.items() for words in clues.values() for word in words}
    roles |= dict.fromkeys(_OTHERS[:-1], Role.BYSTANDER) | {_OTHERS[-1]: Role.ASSASSIN}
    words = sorted(roles, key=lambda word: word[::-1])
    return Game.start(
        Deal("classic", tuple(map(Card, words)), (tuple(roles[word] for word in words),), Side.RED)
    )


def next_line(table: Table) -> str:
    game, leads = table.game, table.settings.leads
    position, targets = game.position, _targets(table)
    if table.question:
        asking = table.question.asking
        wanted = [position.cards[card].name in targets for card in asking.cards]
        if asking.choices:
            return f"{NUMBER_NAMES[wanted.index(True) + 1 if any(wanted) else 1]}."
        if asking.yes_or_no:
            return "No." if table.refused_clue or not all(wanted) else "Yes."
    if table.paused_at is not None:
        return f"{leads.address}, resume."
    if position.phase is Phase.CLUE:
        return f"{leads.clue}, {_clue(table, targets)}, {NUMBER_NAMES[len(targets)]}."
    if position.phase is Phase.GUESS and len(position.turns[-1].guesses) >= _owed(table):
        return "We end our turn."
    side = f"{table.name(to_move(game)[0].side)}, " if position.phase is Phase.SUDDEN_DEATH else ""
    card = targets[0]
    if table.misses > 1:
        card = f"card {NUMBER_NAMES[[each.name for each in position.cards].index(card) + 1]}"
    return f"{side}{leads.guess}, {card}."


def _owed(table: Table) -> int:
    number = table.game.position.turns[-1].clue.number
    return number if isinstance(number, int) and number else _CARDS_A_TURN


def _targets(table: Table) -> list[str]:
    game = table.game
    position, side = game.position, game.position.turn
    guesser = to_move(game)[0].side
    side = guesser.other if position.phase is Phase.SUDDEN_DEATH else side
    absent_opponent = position.phase is Phase.COVER and game.mode.one_team
    role, key = (side.other if absent_opponent else side).agent, game.deal.key_of(side)
    names = [
        card.name
        for index, card in enumerate(position.cards)
        if key[index] is role and not position.covered[index]
        if position.phase is Phase.CLUE or not game.refusal(Guess(index, guesser))
    ]
    groups = ([word for word in words if word in names] for words in _CLUES.get(role, {}).values())
    own_board = game.deal == demo_game().deal
    return next(filter(None, groups)) if own_board else names[:_CARDS_A_TURN]


def _clue(table: Table, targets: list[str]) -> str:
    fitting = [clue for clues in _CLUES.values() for clue, words in clues.items() if targets[0] in words]
    visible = view(table.game).visible_words
    return next(clue for clue in (*fitting, *_ANY_CLUES) if judge(clue, visible, table.settings.house).legal)
