"""What hearing may know about the table."""

from voice_codenames import language
from voice_codenames.phrases.context import Awaiting, Context, Situation
from voice_codenames.rules.cards import Card
from voice_codenames.rules.missions import MISSIONS
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import CardView, View, view
from voice_codenames.table.actions import LetStart
from voice_codenames.table.display.scene import Asking
from voice_codenames.table.exchange import Listing
from voice_codenames.table.questions import MISSES_BEFORE_NUMBERS
from voice_codenames.table.stages import Lesson
from voice_codenames.table.state import Table
from voice_codenames.words import pictures
from voice_codenames.words.sounds import pronunciations

_AWAITING = {Phase.CLUE: Awaiting.CLUE, Phase.OVER: Awaiting.NOTHING}


def public_view(table: Table) -> View | None:
    if isinstance(table.stage, Lesson):
        return view(table.stage.step.game)
    return view(table.game) if table.at_board else None


def is_numbered(table: Table) -> bool:
    """After two misses, and whenever a card is in a script that the recognisers cannot say."""
    cards = table.game.position.cards if table.at_board else ()
    return table.play.misses >= MISSES_BEFORE_NUMBERS or not _can_be_said(cards)


@language.cached(2)
def _can_be_said(cards: tuple[Card, ...]) -> bool:
    return all(card.name.isascii() or pronunciations(card.name) for card in cards)


def _situation(table: Table, now: View | None) -> Situation:
    if now is None:
        return Situation.LOBBY
    if isinstance(table.stage, Lesson):
        return Situation.LESSON
    return Situation.OVER if now.outcome else Situation.PLAYING


def _offered(asking: Asking, cards: tuple[CardView, ...]) -> tuple[str, ...]:
    named = (*(cards[card].name for card in asking.cards), *map(str.lower, asking.choices))
    return tuple(dict.fromkeys(named))


def context(table: Table) -> Context:
    with language.using(table.language):
        return _context(table)


def _context(table: Table) -> Context:
    now, question, page = public_view(table), table.question, table.exchange.page
    cards = now.cards if now else ()
    sides = {table.name(side).lower(): side.value for side in table.mode.sides}
    sides |= {language.text(f"play.side.{side}").lower(): side.value for side in table.mode.sides}
    for label, action in question.choices if question else ():
        sides |= {label.lower(): action.side.value} if isinstance(action, LetStart) else {}
    return Context(
        awaiting=_AWAITING.get(now.phase, Awaiting.GUESS)
        if now and not table.is_paused
        else Awaiting.NOTHING,
        board=tuple(card.name for card in cards),
        covered=frozenset(card.name for card in cards if card.covered),
        question=bool(question and question.on_yes),
        choices=len(question.choices) if question else 0,
        countdown=table.pending is not None,
        which_card=bool(question and question.which_card),
        how_many=bool(question and question.unnumbered),
        numbered=is_numbered(table),
        long_clues=table.settings.compounds or table.settings.names,
        leads=table.settings.leads,
        sides=tuple(sides.items()),
        packs=tuple(table.packs),
        players=tuple(player.name.lower() for player in table.evening.roster),
        missions=tuple(MISSIONS),
        situation=_situation(table, now),
        has_clue=bool(now and now.clue) or table.play.refused_clue is not None,
        clue=(now.clue.word, now.clue.number) if now and now.clue else None,
        offered=_offered(question.asking, cards) if question else (),
        depicted=tuple(
            (card.name, thing)
            for card in cards
            if card.picture
            for drawn in [pictures.picture(card.picture)]
            for thing in (*drawn.names, *drawn.other_names)
        ),
        clues=tuple(turn.clue.word for turn in now.turns) if now else (),
        own_words=(*table.evening.added_words, *table.evening.dealt_words),
        topic=question.topic if question else "",
        paging=isinstance(table.stage, Lesson) or bool(page and isinstance(page.content, Listing)),
        language=table.language,
    )
