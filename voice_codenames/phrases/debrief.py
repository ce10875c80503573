"""After a game: which cards a clue was meant for."""

from voice_codenames.phrases import fields, framing
from voice_codenames.phrases.commands import Incomplete, TellMeaning
from voice_codenames.phrases.context import Context, Situation
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.text import Words
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import cards, listed, literal


def told(words: Words, context: Context) -> Utterance | None:
    """ "Anna meant break for soccer" or "I meant whale and ship", said to the address."""
    cue = listed("meant.cues").find(words)
    if not cue or listed("meant.asking").find(words[: cue.end + 1]):
        return None
    player = fields.slot("player", context).find(words[: cue.start])
    # In play, "I meant ship" corrects a move, and "I meant Duet" may do so at any time.
    own = not player and (not cue.start or listed("meant.selves").find(words[: cue.start]))
    meaning = _meaning(words, context, player.value if player else None)
    if own and not (meaning and context.situation is Situation.OVER):
        return None
    return Utterance(meaning) if meaning else Utterance(Incomplete(Kind.MEANT), Verdict.ASK)


def answer(words: Words, context: Context) -> Utterance | None:
    """Cards that answer "What was that clue for?". The room's own guesses at it do not."""
    if context.topic != Kind.MEANT or framing.is_question(words) or "?" in words[-1].after:
        return None
    around = listed("hesitations", "openers", "closers", "and", "meant.cues", "meant.selves", "meant.between")
    player = fields.slot("player", context).find(words)
    known = around | cards(context) | literal(*context.clues) | fields.slot("player", context)
    plain = known.skip(words) == len(words) or (
        listed("meant.cues").find(words) and not listed("guessing", "hedges", "negations").find(words)
    )
    meaning = _meaning(words, context, player.value if player else None) if plain else None
    return Utterance(meaning) if meaning else None


def _meaning(words: Words, context: Context, player: str | None) -> TellMeaning | None:
    named = fields.named_cards(words, context)
    clue = next((each.value for each in literal(*context.clues).find_all(words)), None)
    meant = tuple(dict.fromkeys(card for card in named if card not in (clue, player)))
    return TellMeaning(meant, clue, player) if meant else None
