"""Ending the turn."""

from voice_codenames import language
from voice_codenames.phrases import framing
from voice_codenames.phrases.commands import EndTurn
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.framing import Stance
from voice_codenames.phrases.templates import Phrases, expand
from voice_codenames.phrases.text import Words
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import listed, literal, move_lists


def with_lead(words: Words, context: Context, *, spoken: bool) -> Utterance | None:
    """ "We end our turn" and "Final answer, pass" act. "We pass" asks."""
    acting = (*listed("pass.acts").find_all(words), *_after_lead(context.leads.guess).find_all(words))
    for found in (*acting, *listed("pass.asks").find_all(words)):
        ending = framing.after(words, found.end, listed("pass.acts", "pass.asks", "pass.cues"))
        opening = framing.before(words, found.start, context, spoken=spoken)
        questioned = framing.has_question_mark(words, found.end - 1)
        if Stance.TALK in (opening, ending) or (questioned and not spoken):
            continue
        plain = min(opening, ending) is Stance.MEANT
        if not plain and (found not in acting or framing.is_retracted(words, found.end)):
            continue
        # Unlike a lead phrase, this is an ordinary clause: "Hit a blue one, we end our turn".
        known = listed("pass.acts", "pass.asks", "pass.cues", "pass.weak_cues") | _handing_over(context.sides)
        alone = not framing.other_statements(words, found.start, found.end, context, known)
        sure = plain and alone and not questioned and found in acting
        stance = min(opening, ending, framing.weighed(words, found.end))
        proposed = found not in acting and framing.is_asked_by_tone(words, found.start)
        if proposed or framing.is_result(words, found.start, context, known):
            stance = Stance.UNDECIDED
        verdict = (stance if sure else min(stance, Stance.DOUBTFUL)).verdict
        return Utterance(EndTurn(framing.side_named(words, found.start, context)), verdict)
    return None


def without_lead(words: Words, context: Context, *, addressed: bool) -> Utterance | None:
    """ "We'll stop there" hints. After the address it acts."""
    cues = listed("pass.asks", "pass.cues", *(() if addressed else ("pass.weak_cues",)))
    for found in (cues | _handing_over(context.sides)).find_all(words):
        start = listed("guess.intending").skip_back(words, found.start)
        opening = framing.before(words, start, context, spoken=False)
        ending = framing.after(words, found.end, cues | _handing_over(context.sides))
        ordered = start <= listed("hesitations", "openers").skip(words) and not framing.is_wondering(words)
        if addressed and ordered and ending is Stance.MEANT:
            return Utterance(EndTurn())
        plain = opening is not Stance.TALK and ending is Stance.MEANT
        if plain and not addressed and not framing.has_question_mark(words, found.start):
            return Utterance(EndTurn(), Verdict.HINT)
    return None


@language.cached(4)
def _after_lead(lead: str) -> Phrases[str]:
    return literal(*(f"{lead} {wording}" for wording in expand(move_lists()["pass"]["after_lead"])))


@language.cached(4)
def _handing_over(sides: tuple[tuple[str, str], ...]) -> Phrases[str]:
    return literal(
        *(cue.format(side=name) for cue in expand(move_lists()["pass"]["side_cues"]) for name, _ in sides)
    )
