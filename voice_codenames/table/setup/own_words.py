"""The party's own words."""

from voice_codenames.language import text
from voice_codenames.phrases.commands import AddWords
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.table.people import phone_view
from voice_codenames.table.setup import lobby
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.pack import card_text

MOST_ADDED_WORDS = 200


def obey(table: Table, heard: Utterance) -> Table | None:
    """None for a command that concerns none of them."""
    match heard.command:
        case AddWords(words):
            return _add_words(table, words, heard.typed)
    return None


def _add_words(table: Table, given: tuple[str, ...], typed: bool) -> Table:
    added = table.evening.added_words
    cards = [card for word in given if (card := card_text(word)) and lobby.is_fit(table, card, typed)]
    new = tuple(card for card in dict.fromkeys(cards) if card not in added)
    if not new:
        raise Refused(text("lobby.added.already" if cards else "lobby.added.unfit"))
    if len(added) + len(new) > MOST_ADDED_WORDS:
        raise Refused(text("lobby.added.full", most=MOST_ADDED_WORDS))
    choice = text("lobby.added.words", words=text("lobby.and").join(new).capitalize(), count=len(new))
    table = lobby.for_next_deal(table.with_evening(added_words=(*added, *new)), choice)
    return table.say(text("lobby.added.left_out")) if len(cards) < len(given) else table


def remove_by_phone(table: Table, phone: str, word: str) -> Table:
    own, added = phone_view.view_of(table, phone), table.evening.added_words
    if not own.may_add_word:
        raise Refused(text("people.words.in_lobby"))
    if word not in added:
        return table
    table = table.with_evening(added_words=tuple(each for each in added if each != word))
    return table.note(text("people.words.removed", name=own.name, word=word))


def after_swap(table: Table, word: str) -> Table:
    """An added word that is swapped out was probably misheard, so it is not dealt again."""
    return table.with_evening(added_words=tuple(each for each in table.evening.added_words if each != word))
