"""The party's own words. They wait until a board has room for them, and are then dealt once."""

from collections.abc import Sequence
from itertools import chain, count

from voice_codenames.language import listed, noun, text
from voice_codenames.phrases.commands import AddWords, DealWordsAgain, ListWords, RemoveWords, SaveWords
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.game import MODES
from voice_codenames.table import feedback
from voice_codenames.table.effects import KeepPack, Reviewed
from voice_codenames.table.people import phone_view
from voice_codenames.table.setup import dealing, lobby
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.dealer import taken_for
from voice_codenames.words.decency import fit_for_children
from voice_codenames.words.pack import Pack, card_text
from voice_codenames.words.reader import read_pasted
from voice_codenames.words.review import Ruling, review
from voice_codenames.words.sounds import same_sound
from voice_codenames.words.text import plain, tidy

MOST_WAITING = 200
_MOST_DEALT = 500  # that are remembered; the journal is rewritten at every move, so it must stay small
_NAMED = 5  # words in an answer that is spoken
_LISTED = 25  # and when the room has asked for the list


def obey(table: Table, heard: Utterance) -> Table | None:
    """None for a command that concerns none of them."""
    match heard.command:
        case AddWords(words):
            return _add_aloud(table, words, heard.typed)
        case RemoveWords(words):
            return _remove_aloud(table, words)
        case ListWords() | SaveWords() | DealWordsAgain() if not _all(table):
            return feedback.suggest(table, text("own-words.none"), Kind.ADD_WORD)
        case ListWords():
            return _list(table)
        case SaveWords(name):
            return _save(table, name, heard.typed)
        case DealWordsAgain():
            return _deal_again(table)
    return None


def add_by_phone(table: Table, phone: str, pasted: str) -> Table:
    """The phone is told of each word, and the room of those that are in."""
    _check_phone(table, phone)
    words, left_out = read_pasted(pasted)
    rulings = _review(table, words, typed=True)
    return _add(table, rulings).do(Reviewed(phone, (*rulings, *left_out)))


def remove_by_phone(table: Table, phone: str, word: str) -> Table:
    name = _check_phone(table, phone)
    if word not in _all(table):
        return table
    return _without(table, [word]).note(text("own-words.removed_by", name=name, word=noun(word)))


def after_deal(table: Table) -> Table:
    """Says what has become of the words that are not on the new board."""
    waiting, reserved = table.evening.added_words, dealing.reserved(table, table.mode)
    grown_up = [word for word in waiting if table.mode.for_children and not fit_for_children(word)]
    commands = [word for word in waiting if word not in grown_up and taken_for(word, reserved)]
    for reason, held in (("children", grown_up), ("command", commands)):
        if held:
            table = table.say(_sentence(f"held.{reason}", held))
    others = len(waiting) - len(grown_up) - len(commands)
    return table.say(text("own-words.waiting", count=others)) if others else table


def after_swap(table: Table, word: str) -> Table:
    """An added word that is swapped out was probably misheard, so it is forgotten."""
    return _without(table, [word])


def _all(table: Table) -> tuple[str, ...]:
    return (*table.evening.dealt_words, *table.evening.added_words)


def _check_phone(table: Table, phone: str) -> str:
    """The name of its owner."""
    own = phone_view.view_of(table, phone)
    if not own.may_add_word:
        raise Refused(text("own-words.in_lobby"))
    return own.name


def _review(table: Table, words: Sequence[str], typed: bool) -> tuple[Ruling, ...]:
    mode = MODES[table.settings.mode]
    return review(
        words,
        dealing.reserved(table, mode),
        for_children=mode.for_children or table.mode.for_children,
        spoken=not typed,
        have=table.evening.added_words,
        most=MOST_WAITING,
    )


def _add(table: Table, rulings: Sequence[Ruling]) -> Table:
    waiting = table.evening.added_words
    accepted = [ruling.word for ruling in rulings if not ruling.refusal]
    if old := [word for word in accepted if word in waiting]:
        table = table.say(_sentence("already", old))
    if new := [word for word in accepted if word not in waiting]:
        table = _without(table, new).with_evening(added_words=(*waiting, *new))
        table = table.say(_sentence("added" if len(new) <= _NAMED else "added_many", new))
        if waiting or table.at_board:
            table = _say_waiting(table)
    return table


def _add_aloud(table: Table, words: Sequence[str], typed: bool) -> Table:
    rulings = _review(table, words, typed)
    table = _add(table, rulings)
    for ruling in [each for each in rulings if each.refusal][:_NAMED]:
        is_sayable = card_text(ruling.word) and lobby.is_fit(table, ruling.word, typed)
        word = noun(ruling.word) if is_sayable else text("own-words.that_word")
        table = table.say(text("own-words.refused", word=word, reason=ruling.refusal), "refuse")
    return table


def _remove_aloud(table: Table, named: Sequence[str]) -> Table:
    found = {name: _meant(tidy(name), _all(table)) for name in named}
    if words := [word for word in found.values() if word]:
        table = _without(table, words).say(_sentence("removed", _decent(table, words)))
    if missing := [name for name, word in found.items() if not word]:
        table = table.say(_sentence("not_there", _decent(table, missing)), "refuse")
    return table


def _meant(name: str, words: Sequence[str]) -> str | None:
    """A recogniser may spell the word in another way."""
    return name if name in words else next((word for word in words if same_sound(name, word)), None)


def _without(table: Table, words: Sequence[str]) -> Table:
    return table.with_evening(
        added_words=tuple(word for word in table.evening.added_words if word not in words),
        dealt_words=tuple(word for word in table.evening.dealt_words if word not in words)[-_MOST_DEALT:],
    )


def _list(table: Table) -> Table:
    for kind, words in (("waiting", table.evening.added_words), ("dealt", table.evening.dealt_words)):
        if words:
            table = table.say(_sentence(f"list.{kind}", _decent(table, words), _LISTED))
    return table


def _deal_again(table: Table) -> Table:
    if not table.evening.dealt_words:
        return _say_waiting(table.say(text("own-words.none_dealt")))
    again = (*table.evening.added_words, *table.evening.dealt_words)
    return _say_waiting(table.with_evening(added_words=again, dealt_words=()).say(text("own-words.again")))


def _save(table: Table, name: str | None, typed: bool) -> Table:
    if name is None:
        usual, taken = text("own-words.pack_name"), set(map(plain, table.packs))
        numbered = (text("own-words.numbered_pack", name=usual, number=number) for number in count(2))
        name = next(each for each in chain([usual], numbered) if plain(each) not in taken)
    if not lobby.is_fit(table, name, typed):
        raise Refused(text("own-words.bad_pack_name"))
    return table.do(KeepPack(Pack(tidy(name), _all(table))))


def _say_waiting(table: Table) -> Table:
    return table.say(text("own-words.waiting", count=len(table.evening.added_words)))


def _decent(table: Table, words: Sequence[str]) -> list[str]:
    return [feedback.censored(table, word) for word in words]


def _sentence(key: str, words: Sequence[str], most: int = _NAMED) -> str:
    words = [noun(word) for word in words]
    if len(words) > most:
        named = text("own-words.and_more", some=", ".join(words[:most]), count=len(words) - most)
    else:
        named = listed(words)
    sentence = text(f"own-words.{key}", words=named, count=len(words))
    return sentence[0].upper() + sentence[1:]
