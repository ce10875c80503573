"""Asking for a language in that language, whatever the table is speaking."""

from collections.abc import Iterator
from dataclasses import replace

from voice_codenames import language
from voice_codenames.phrases import addressing, requests
from voice_codenames.phrases.commands import ChooseLanguage
from voice_codenames.phrases.context import Context, Leads
from voice_codenames.phrases.text import split
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.words.text import unaccented


def order(text: str, context: Context, *, spoken: bool) -> Utterance | None:
    """ "Centre de contrôle, en français" or "Mission control, en français", at an English table."""
    for other in others(context):
        if unaccented(other.name) not in unaccented(text):  # so its lists are read only when it is named
            continue
        with language.using(other):
            for leads in (Leads(), context.leads):
                foreign = Context(leads=leads, situation=context.situation)
                for words in addressing.requests(split(text), foreign, spoken=spoken) or ():
                    found = requests.by_template(words, foreign)
                    if found and found.command == ChooseLanguage(other.code):
                        return replace(requests.tempered(found, words, foreign, spoken=spoken), text=text)
    return None


def others(context: Context) -> Iterator[language.Language]:
    return (each for each in language.available() if each != context.language)
