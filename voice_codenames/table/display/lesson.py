"""A lesson in the chosen mode. It plays a turn on a practice board, and ends with a guess from the sofa."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from voice_codenames import language
from voice_codenames.language import noun, text
from voice_codenames.phrases.commands import GiveClue, GuessCard
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.phrasings import example, hint
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.rules.cards import Card, Role
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.mode import Mode
from voice_codenames.rules.moves import Clue, Guess
from voice_codenames.table.display.scene import Panel
from voice_codenames.table.effects import Hush
from voice_codenames.table.questions import reading_time
from voice_codenames.table.stages import Lesson, LessonStep, Lobby
from voice_codenames.table.state import Table
from voice_codenames.words import pictures

_TIME_TO_TRY = 25.0
_BREATH = 2.5  # seconds, after a step has been read out


@dataclass(frozen=True)
class _Practice:
    """A new game, a clue for two of its cards, and an illegal clue for another."""

    game: Game
    clue: str
    linked: tuple[int, int]
    things: list[str]  # what those two cards say or show
    illegal: str
    compound: int


def start(table: Table) -> Table:
    live = {card.name for card in table.evening.game.position.cards} if table.evening.game else set()
    steps = tuple(_steps(table, _practice(MODES[table.settings.mode], live)))
    return _show(table.enter(Lesson(steps)), Lesson(steps))


def advance(table: Table, lesson: Lesson) -> Table:
    return finish(table) if lesson.at_practice else _show(table, replace(lesson, index=lesson.index + 1))


def finish(table: Table) -> Table:
    return table.enter(Lobby()).do(Hush()).say(text("lesson.finished"))


def panel(lesson: Lesson) -> Panel:
    step = lesson.step
    rows = ((step.text, ""), *([step.example] if step.example else []))
    return Panel(text("lesson.title", number=lesson.index + 1, total=len(lesson.steps)), rows, aside=True)


def practise(table: Table, lesson: Lesson, heard: Utterance) -> Table:
    """A move that is said during the lesson. Only the last step's guess turns a card."""
    position = lesson.step.game.position
    names = [card.name for card in position.cards]
    if heard.kind is not Kind.GUESS or not lesson.at_practice or position.last_reveal:
        return table.note(text("lesson.heard"))
    if heard.verdict is not Verdict.ACT or heard.word not in names:
        return table.say(text("lesson.nearly"), "question")
    step = LessonStep(
        text("lesson.loud_and_clear", card=heard.word.capitalize()),
        lesson.step.game.play(Guess(names.index(heard.word))),
        "clue",
    )
    return _show(table, replace(lesson, steps=(*lesson.steps[:-1], step)))


def _show(table: Table, lesson: Lesson) -> Table:
    step = lesson.step
    trying = lesson.at_practice and step.example
    wait = _TIME_TO_TRY if trying else _BREATH + reading_time(table, step.text)
    table = replace(table.close_pages(), stage=replace(lesson, next_at=table.now + wait))
    return table.do(Hush()).say(step.text, step.sound)


def _practice(mode: Mode, live: set[str]) -> _Practice:
    """Its words keep away from the cards of a game that may yet be resumed."""
    board, rng = language.data("lesson")["board"], Random(0)

    def unused(choices: list[list[str]]) -> list[str]:
        return next((words for words in choices if live.isdisjoint(words)), choices[0])

    (clue, *pair), (part, compound) = unused(board["links"]), unused(board["compounds"])
    deal = mode.deal((), rng)
    agents = [card for card, role in enumerate(deal.key_of(deal.first)) if role is deal.first.agent]
    first, second, third = agents[1], agents[-2], agents[2]
    words = rng.sample([word for word in board["others"] if word not in live], mode.size)
    words[first], words[second], words[third] = *pair, compound
    drawn = sorted(range(mode.size), key=lambda card: (card == third, card % 2))[: mode.pictures]
    cards, signs = [Card(word) for word in words], iter(pictures.call_signs())
    for card in sorted(drawn):
        name = words[card] if mode.for_children else next(signs)
        cards[card] = Card(name, pictures.plain_drawings()[words[card]].id)
    return _Practice(Game.start(replace(deal, cards=tuple(cards))), clue, (first, second), pair, part, third)


def _steps(table: Table, practice: _Practice) -> Iterator[LessonStep]:
    """Only the screen shows a lead phrase: the announcer never says one."""
    dealt, (first, second), leads = practice.game, practice.linked, table.settings.leads
    mode, side, names = dealt.mode, dealt.deal.first, [card.name for card in dealt.position.cards]
    key, duet = dealt.deal.key_of(side), len(dealt.deal.keys) > 1
    fields = {"team": table.name(side), "other": table.name(side.other), "clue": noun(practice.clue)}
    fields |= {"first": names[first].capitalize(), "second": names[second].capitalize()}
    fields |= {"one": noun(practice.things[0]), "another": noun(practice.things[1])}
    fields |= {"part": practice.illegal.capitalize(), "compound": noun(names[practice.compound])}

    def step(name: str, game: Game, sound: str | None = None, **shown: Any) -> LessonStep:
        own = "coop" if mode.one_team else mode.name
        section = own if name in language.data("lesson").get(own, ()) else "any"
        return LessonStep(text(f"lesson.{section}.{name}", **fields), game, sound, **shown)

    def clue(speaker: str, word: str, number: int) -> tuple[str, str]:
        return speaker, hint(GiveClue(word, number), leads)

    def guess(speaker: str, card: int) -> tuple[str, str]:
        return speaker, hint(GuessCard(names[card]), leads)

    def miss(name: str, role: Role, sound: str, game: Game) -> LessonStep:
        return step(name, game.play(Guess(key.index(role))), sound, cards=(key.index(role),))

    clued = dealt.play(Clue(practice.clue, 2))
    one = clued.play(Guess(first))
    both, team = one.play(Guess(second)), text("lesson.team_says")
    yield step("key", dealt, "deal", key_of=side)
    if duet:
        yield step("other_key", dealt, "deal", key_of=side.other)
    spymaster = clue(text("lesson.spymaster_says"), practice.clue, 2)
    yield step("link", clued, "clue", key_of=side, cards=practice.linked, example=spymaster)
    yield step("agent", one, "agent", cards=(first,), example=guess(team, first))
    stop = (text("lesson.to_stop"), example(Kind.PASS, leads))
    yield step("extra", both, "agent", cards=(second,), example=stop)
    yield (bystander := miss("bystander", Role.BYSTANDER, "bystander", both))
    if not duet:
        yield miss("opponent", side.other.agent, "enemy", bystander.game if mode.one_team else both)
    if Role.ASSASSIN in key:
        yield miss("assassin", Role.ASSASSIN, "assassin", both)
    if mode.pictures == mode.size:
        phrase = clue(text("lesson.not_allowed"), language.data("lesson")["board"]["phrase"], 2)
        yield step("two_words", dealt, "refuse", example=phrase)
    else:
        illegal = clue(text("lesson.not_allowed"), practice.illegal, 1)
        yield step("illegal", dealt, "refuse", cards=(practice.compound,), example=illegal)
    yield step("practice", clued, "question", cards=(first,), example=guess(text("lesson.say"), first))
