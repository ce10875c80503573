"""Every language has what English has, and none makes the announcer give an order."""

import re
from string import Formatter

from voice_codenames import language
from voice_codenames.language import ENGLISH
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.expected import lead_phrases
from voice_codenames.phrases.text import split
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.words import pictures

# These hold facts about a language, which differ in shape. Only English has definitions.
NOT_MESSAGES = {"definitions", "grammar", "lookalikes"}
OWN_KEYS = ("language.before.", "demo.board.red.", "demo.board.blue.", "decency.", "word-lists.")
ANNOUNCED = (
    *("answers.", "campaign.", "commentary.", "computer.guess.", "computer.pass.", "debrief.", "dialogue."),
    *("lesson.", "lobby.", "own-words.", "people.", "play.", "referee.", "rules.illegal.", "words.ruling."),
    "audio.sound_check.",
)
BETWEEN_GAMES = ("own-words.", "words.ruling.", "lesson.")  # when no countdown can be running
ONLY_SHOWN = (
    *("dialogue.say_again", "lesson.board.", "lobby.error.", "lobby.wanted.", "play.guess.pass_choice"),
    *("play.guess.both_choice", "lobby.value.", "lobby.mode.", "campaign.name."),
)


def flattened(value, key):
    if not isinstance(value, dict):
        return {key: value}
    return {k: v for name, inner in value.items() for k, v in flattened(inner, f"{key}.{name}").items()}


def messages(spoken):
    names = {file.stem for file in spoken.folder.glob("*.toml")} - NOT_MESSAGES
    return {key: value for name in names for key, value in flattened(spoken.data(name), name).items()}


def wordings(message):
    return [each for each in (message if isinstance(message, list) else [message]) if isinstance(each, str)]


def fields(key, message):
    """A plural form may spell its count out."""
    named = {name for each in wordings(message) for _, name, _, _ in Formatter().parse(each) if name}
    return named - {"count"} if key.endswith(".one") else named


def announcements(spoken):
    for key, message in messages(spoken).items():
        if (key.startswith(ANNOUNCED) and not key.startswith(ONLY_SHOWN)) or key.endswith(".said"):
            yield from ((key, wording) for wording in wordings(message))


def test_it_has_every_message_with_the_same_fields(spoken):
    english, own = (
        {key: message for key, message in messages(each).items() if not key.startswith(OWN_KEYS)}
        for each in (ENGLISH, spoken)
    )
    assert sorted(english.keys() - own.keys()) == [], "missing"
    assert sorted(own.keys() - english.keys()) == [], "not in English"
    assert [key for key in english if fields(key, own[key]) != fields(key, english[key])] == []


def test_no_announcement_contains_a_lead_phrase(spoken):
    def spaced(words):
        return f" {' '.join(word.text for word in split(words))} "

    leads = [spaced(lead) for lead in vars(Context().leads).values()]
    leads += [spaced(lead) for lead, kind in lead_phrases(Context()).items() if kind != "clue"]
    lines = [(key, spaced(line)) for key, line in announcements(spoken)]
    assert len(lines) > 700
    assert [(key, lead) for key, line in lines for lead in leads if lead in line] == []


def test_the_game_would_obey_none_of_its_own_sentences(spoken):
    cards = tuple(spoken.data("doctor")["speed"]["board"])
    obeyed = set()
    for key, line in announcements(spoken):
        listening = Context(
            board=cards, question=True, countdown=not key.startswith(BETWEEN_GAMES), paging=True
        )
        filled = re.sub(r"{.*?}", "Anna", re.sub(r"{(card|word|clue|first|second|old|new)}", cards[0], line))
        for sentence in re.split(r"(?<=[.?!]) ", filled):
            if any(meaning.verdict is Verdict.ACT for meaning in understand(sentence, listening)[:1]):
                obeyed.add(sentence)
    assert not obeyed, sorted(obeyed)


def test_every_practice_card_has_a_drawing(spoken):
    board = language.data("lesson")["board"]
    cards = [
        *board["others"],
        *(card for _, *linked in board["links"] + board["compounds"] for card in linked),
    ]
    assert len(set(cards)) == len(cards) >= 50
    assert [card for card in cards if card not in pictures.plain_drawings()] == []


def test_french_punctuation_is_never_left_alone_on_a_line():
    lines = [line for message in messages(language.Language("fr")).values() for line in wordings(message)]
    assert [line for line in lines if re.search(r" [?!:;»]|« ", line) and "\\" not in line] == []
