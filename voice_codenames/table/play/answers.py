"""Spoken answers to the room's questions. None of them reads the key."""

from voice_codenames import language
from voice_codenames.language import text
from voice_codenames.phrases import commands
from voice_codenames.rules.mode import Mode
from voice_codenames.rules.moves import Clue, Penalty
from voice_codenames.rules.position import Winner
from voice_codenames.rules.views import view
from voice_codenames.table import questions
from voice_codenames.table.display import pages
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.play import narration
from voice_codenames.table.stages import Lobby
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.definitions import senses


def tell(table: Table, command: commands.Command) -> Table | None:
    """None for a command that asks for none of these answers."""
    match command:
        case commands.AskStatus():
            return status(table)
        case commands.AskScore():
            return score(table)
        case commands.RepeatClue():
            return repeat_clue(table)
        case commands.RepeatLast() if table.question:
            return (
                questions.ask(table, table.question)
                if not table.exchange.standing
                else table.say(table.question.words)
            )
        case commands.RepeatLast():
            return table.say(table.last_said or text("dialogue.nothing_said"))
        case commands.Spell():
            return spell_out(table)
        case commands.ReadBoard():
            return read_board(table)
        case commands.Define(word):
            return define(table, word)
        case commands.AskRule(topic):
            return rule(table, topic or "goal")
    return None


def current_clue(table: Table) -> Clue:
    clue = view(table.game).clue
    if clue is None:
        raise Refused(text("answers.no_clue"))
    return clue


def repeat_clue(table: Table) -> Table:
    """Between turns, the last one."""
    now = view(table.game)
    if now.clue or not now.turns:
        return table.say(narration.clue_line(current_clue(table)))
    last = now.turns[-1]
    return table.say(
        text("answers.last_clue", team=table.name(last.side), clue=narration.clue_line(last.clue))
    )


def spell_out(table: Table) -> Table:
    word = current_clue(table).word
    if table.play.clue_options:
        return table.say(text("play.clue.spelling_unknown"))
    letters = ", ".join(letter for letter in word.upper() if not letter.isspace())
    return table.say(text("play.clue.spelled", word=word.capitalize(), letters=letters))


def read_board(table: Table) -> Table:
    cards = view(table.game).cards
    return table.say(" ".join(narration.card_line(card.name) for card in cards if not card.covered))


def status(table: Table) -> Table:
    if isinstance(table.stage, Lobby) and table.evening.unfinished:
        return table.say(text("answers.status.lobby_with_game"))
    if table.stage.name is not Stage.PLAYING:
        return table.say(text(f"answers.status.{table.stage.name}"))
    now = view(table.game)
    lines = [] if not table.is_paused else [text("dialogue.paused")]
    lines.append(text("dialogue.challenge_open") if table.is_challenged else narration.turn_line(table, now))
    if now.clue:
        lines.append(narration.clue_line(now.clue, doubtful=bool(table.play.clue_options)))
        capped = now.guesses_left is not None
        lines.append(
            text("answers.status.guesses" if capped else "answers.status.no_cap", count=now.guesses_left)
        )
    if now.tokens and not now.outcome:
        lines.append(text("play.turn.turns_left", count=now.tokens))
    return table.say(" ".join(lines))


def score(table: Table) -> Table:
    lines = []
    if table.at_board and table.evening.unfinished:
        now = view(table.game)
        if now.tokens is None:
            lines = [
                text("answers.score.agents", team=table.name(side), count=n) for side, n in now.agents_left
            ]
        else:
            lines = [text("answers.score.shared_agents", count=now.agents_left[0][1])]
            lines += [text("play.turn.turns_left", count=now.tokens)] if now.tokens else []
    if not lines or (_shared_wins(table) if table.mode.cooperative else any(table.evening.wins)):
        lines.append(_games_won(table))
    return table.say(" ".join(lines))


def _shared_wins(table: Table) -> int:
    outcomes = (played.game.position.outcome for played in table.evening.finished)
    return sum(outcome.winner is Winner.PLAYERS for outcome in outcomes if outcome)


def _games_won(table: Table) -> str:
    if table.mode.cooperative:
        return text("answers.score.shared_games", count=_shared_wins(table))
    (first, second), wins = map(table.name, table.mode.sides), table.evening.wins
    return text("answers.score.games", first=first, second=second, first_wins=wins[0], second_wins=wins[1])


def define(table: Table, word: str | None) -> Table:
    """A card, any other word, or else the clue."""
    if not table.language.has_definitions:
        raise Refused(text("lobby.language.no_definitions"))
    if word is None and table.play.clue_options:
        raise Refused(text("answers.define.doubtful"))
    word = word or current_clue(table).word
    card = next((c for c in table.game.position.cards if c.name == word), None) if table.at_board else None
    title, mode = word.capitalize(), table.mode
    if card is None and not table.is_decent(word):
        raise Refused(text("answers.define.unfit"))
    if card and not mode.for_children and (card.picture or mode.pictures == mode.size):
        return table.say(text("answers.define.picture", word=title))
    meanings = senses(word, mode.for_children)
    if not meanings:
        table = table.say(text("answers.define.unknown", word=title))
        return table.say(text("answers.define.swap")) if card and not table.game.position.turns else table
    lines = [
        text("answers.define.first", word=title, sense=meanings[0]),
        *(text("answers.define.further", sense=sense) for sense in meanings[1:]),
    ]
    return pages.explain(table, title, meanings).say(" ".join(lines))


def rule(table: Table, name: str) -> Table:
    topic = language.data("answers")["rule"][name]
    settings, house = table.settings, language.data("answers")["house"]
    answer = next(topic[book] for book in _rule_books(table.mode) if book in topic).format(
        house=" ".join(line for setting, line in house.items() if getattr(settings, setting)),
        penalty=_penalty(table),
        time=narration.duration(settings.timer),
        strictness=text("answers.timer.strict" if settings.strict_timer else "answers.timer.lenient"),
    )
    return pages.explain(table, topic["title"], [answer.strip()]).say(answer.strip())


def _rule_books(mode: Mode) -> list[str]:
    """The modes whose answers hold for this one, the closest first."""
    family, pictures = ["family"] * mode.for_children, ["pictures"] * (mode.pictures == mode.size)
    return [mode.name, *["coop"] * mode.one_team, *(family or pictures), "classic"]


def _penalty(table: Table) -> str:
    penalty, mode = table.settings.penalty_in(table.mode), table.mode
    cooperative = "coop" if mode.one_team else mode.name
    return text(
        f"answers.penalty.{cooperative if penalty is Penalty.OFFICIAL and mode.cooperative else penalty}"
    )
