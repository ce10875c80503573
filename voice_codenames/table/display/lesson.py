"""A one-minute lesson for the chosen mode, ending in a practice guess from the sofa."""

from dataclasses import replace
from random import Random

from voice_codenames.phrases.commands import Command, Kind, Verdict
from voice_codenames.phrases.phrasings import STOP, example
from voice_codenames.rules.cards import Card, Role
from voice_codenames.rules.family import FAMILY
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Clue, Guess
from voice_codenames.table.display.scene import Panel, Stage
from voice_codenames.table.display.state import Lesson
from voice_codenames.table.effects import Hush
from voice_codenames.table.questions import SECONDS_PER_LETTER
from voice_codenames.table.state import Table
from voice_codenames.words.packs import EASY

_RACE = "Two teams race to find their agents, hidden among the cards. Only the spymasters see the key."
_DANGER = "Your own agent lets you go on. Any other card ends your turn, and the assassin loses the game."
_GENTLE = "Your own agent lets you go on. Any other card just ends your turn."
_AIMS = {
    "classic": (_RACE, _DANGER),
    "xxl": (_RACE, _DANGER),
    "three": ("Two spymasters race to get their agents found. A single guesser plays for both.", _DANGER),
    "pictures": (f"{_RACE} Each picture is guessed by its call sign.", _DANGER),
    "mixed": (f"{_RACE} A picture is guessed by its call sign.", _DANGER),
    "family": (_RACE, _GENTLE),
    "drawings": (f"{_RACE} Each drawing is guessed by its name.", _GENTLE),
    "coop": (
        "You are a single team against an absent opponent. Only your spymaster sees the key.",
        "After each turn the spymaster covers an opposing agent. Find yours first, and avoid the assassin.",
    ),
    "duet": (
        "Sun and Moon look for fifteen agents together. Each sees its own key, and gives the clues for it.",
        "Every turn costs a token. A bystander ends the turn, and an assassin ends the mission.",
    ),
}
# The first whose card is not in the game in play.
_PRACTICE = (("fruit", "banana"), ("pet", "hamster"), ("brass", "trombone"), ("rain", "umbrella"))
_TIME_TO_TRY = 25.0
_BREATH = 2.5


def _pages(table: Table, lesson: Lesson) -> list[tuple[str, str]]:
    """(what the announcer says, what the players would say). Only the screen shows a lead phrase."""
    aim, stakes = _AIMS[table.settings.mode]
    leads, card = table.settings.leads, lesson.game.position.cards[_target(lesson.game)].name
    return [
        (aim, ""),
        ("A clue is a single word, and the number of cards that it points to.", example(Kind.CLUE, leads)),
        ("Talk as much as you like. I only act on the words shown here.", example(Kind.GUESS, leads)),
        (stakes, example(Kind.PASS, leads)),
        ("A card lifts before it turns. If I misheard, call out at once.", STOP.example),
        ("Now try a guess, from where you will sit.", example(Kind.GUESS, leads).replace("…", card)),
    ]


def _target(game: Game) -> int:
    return game.deal.keys[0].index(game.deal.first.agent)


def start(table: Table, command: Command) -> Table:
    live = {card.name for card in table.evening.game.position.cards} if table.evening.game else set()
    clue, answer = next((pair for pair in _PRACTICE if not live & set(pair)), _PRACTICE[0])
    rng = Random(0)
    words = rng.sample(sorted({*table.packs[EASY].words} - live - {answer, clue}), FAMILY.size)
    deal = FAMILY.deal((), rng)
    words[deal.keys[0].index(deal.first.agent)] = answer
    game = Game.start(replace(deal, cards=tuple(map(Card, words))), [Clue(clue, 1)])
    return _turn_to(table.enter(Stage.LESSON), Lesson(game, 0, 0.0))


def _turn_to(table: Table, lesson: Lesson) -> Table:
    pages = _pages(table, lesson)
    text = pages[lesson.page][0]
    wait = _TIME_TO_TRY if lesson.page == len(pages) - 1 else _BREATH + SECONDS_PER_LETTER * len(text)
    table = table.with_display(lesson=replace(lesson, turns_at=table.now + wait)).say(text)
    last = lesson.page == len(pages) - 1
    return _turn_to(table, replace(lesson, page=lesson.page + 1)) if table.instant and not last else table


def panel(table: Table, lesson: Lesson) -> Panel:
    pages = _pages(table, lesson)
    text, line = pages[lesson.page]
    return Panel(
        f"How to play, {lesson.page + 1} of {len(pages)}", ((text, ""), *([("Say", line)] if line else []))
    )


def tick(table: Table) -> Table:
    lesson = table.display.lesson
    if lesson is None or table.now < lesson.turns_at:
        return table
    if lesson.page + 1 < len(_pages(table, lesson)):
        return _turn_to(table, replace(lesson, page=lesson.page + 1))
    return table.enter(Stage.LOBBY).say("That is the whole lesson.")


def practise(table: Table, lesson: Lesson, command: Command) -> Table:
    names = [card.name for card in lesson.game.position.cards]
    if command.kind is not Kind.GUESS or lesson.game.position.last_reveal:
        return table.note("Heard. In a game, that would count.")
    if command.verdict is Verdict.ASK or command.word not in names:
        return table.say("Nearly. Once more, towards the laptop.", "question")
    game = lesson.game.play(Guess(names.index(command.word)))
    assert game.position.last_reveal
    sound = "bystander" if game.position.last_reveal.role is Role.BYSTANDER else "agent"
    done = Lesson(game, len(_pages(table, lesson)) - 1, table.now + 2 * _BREATH)
    return (
        table.with_display(lesson=done).do(Hush()).say(f"{command.word.capitalize()}. Loud and clear.", sound)
    )
