"""What the demo's players say. They know the key, and like people they repeat what was not heard."""

from voice_codenames.language import data, text
from voice_codenames.phrases.numbers import number_names
from voice_codenames.rules.cards import Card, Deal, Role, Side
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Guess
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.people.seats import to_move
from voice_codenames.table.state import Table
from voice_codenames.words.referee import judge

_CARDS_A_TURN = 3
_TRIES_A_WORD = 4


def _clues() -> dict[Role, dict[str, list[str]]]:
    return {role: data("demo")["board"][role] for role in (Role.RED, Role.BLUE)}


def demo_game() -> Game:
    board = data("demo")["board"]
    roles = {word: role for role, clues in _clues().items() for words in clues.values() for word in words}
    roles |= dict.fromkeys(board["bystanders"], Role.BYSTANDER) | {board["assassin"]: Role.ASSASSIN}
    words = sorted(roles, key=lambda word: word[::-1])
    return Game.start(
        Deal("classic", tuple(map(Card, words)), (tuple(roles[word] for word in words),), Side.RED)
    )


def next_line(table: Table, failures: int = 0) -> str:
    """After failures they say the move again in place of a short answer, and then try another word."""
    game, leads = table.game, table.settings.leads
    position, targets = game.position, _targets(table)
    if table.question and (failures == 0 or failures % 2 or table.play.refused_clue):
        asking = table.question.asking
        wanted = [position.cards[card].name in targets for card in asking.cards]
        if asking.choices:
            return text(
                "demo.lines.choice", number=number_names()[wanted.index(True) + 1 if any(wanted) else 1]
            )
        if asking.yes_or_no:
            return text("demo.lines.no" if table.play.refused_clue or not all(wanted) else "demo.lines.yes")
    if table.is_paused:
        return text("demo.lines.resume", address=leads.address)
    if position.phase is Phase.CLUE:
        return text(
            "demo.lines.clue",
            lead=leads.clue,
            word=_clue(table, targets, failures // _TRIES_A_WORD),
            number=number_names()[len(targets)],
        )
    enough = 1 if failures >= 2 * _TRIES_A_WORD else None  # they give up on a card that is never heard
    if position.phase is Phase.GUESS and len(position.turns[-1].guesses) >= (enough or _owed(table)):
        return text("demo.lines.pass")
    card = targets[failures // _TRIES_A_WORD % len(targets)]
    if table.play.misses > 1:
        number = [each.name for each in position.cards].index(card) + 1
        card = text("demo.lines.card_by_number", number=number_names()[number])
    if position.phase is Phase.SUDDEN_DEATH:
        side = table.name(to_move(game)[0].side)
        return text("demo.lines.guess_for_side", side=side, lead=leads.guess, card=card)
    return text("demo.lines.guess", lead=leads.guess, card=card)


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
    groups = ([word for word in words if word in names] for words in _clues().get(role, {}).values())
    own_board = game.deal == demo_game().deal
    return next(filter(None, groups)) if own_board else names[:_CARDS_A_TURN]


def _clue(table: Table, targets: list[str], skip: int) -> str:
    fitting = [clue for clues in _clues().values() for clue, words in clues.items() if targets[0] in words]
    visible = view(table.game).visible_words
    clues: list[str] = [*fitting, *data("demo")["board"]["any_clues"]]
    legal = [clue for clue in clues if judge(clue, visible, table.settings.house).legal]
    return legal[skip % len(legal)]
