"""Guesses: with the lead phrase, with a wording that only asks, and with neither."""

from dataclasses import replace

from voice_codenames.phrases import framing
from voice_codenames.phrases.commands import GuessCard
from voice_codenames.phrases.context import Context
from voice_codenames.phrases.framing import Stance
from voice_codenames.phrases.numbers import clue_numbers
from voice_codenames.phrases.templates import Match
from voice_codenames.phrases.text import Words, clauses, sentence_end, sentence_start, split, writing
from voice_codenames.phrases.utterance import Utterance, Verdict
from voice_codenames.phrases.vocabulary import cards, is_possessive, listed, literal, word_lists

_PADDING = ("hesitations", "openers", "guess.padding", "guess.intending", "guess.cues")


def with_lead(words: Words, context: Context, *, spoken: bool) -> Utterance | None:
    """ "Final answer, whale", "Whale, final answer" or "Lock in whale". Of several, the last counts."""
    leads = list(
        literal(context.leads.guess, context.leads.guess + word_lists()["possessive"]).find_all(words)
    )[::-1]
    for lead in leads:
        if guess := _card_after(words, lead, context, spoken):
            return guess
    for lead in leads:
        if guess := _card_before(words, lead, context, spoken):
            return guess
    for lead in list(listed("guess.asks").find_all(words))[::-1]:
        guess = _card_after(words, lead, context, spoken)
        if guess and framing.before(words, lead.start, context, spoken=spoken) > Stance.DOUBTFUL:
            undecided = guess.verdict is Verdict.HINT or framing.is_asked_by_tone(words, lead.start)
            return replace(guess, verdict=Verdict.HINT if undecided else Verdict.ASK)
    return None


def without_card(words: Words, context: Context, *, spoken: bool) -> Utterance | None:
    """A lead phrase that opens a sentence and names no card, which gets "Which card?"."""
    for lead in literal(context.leads.guess).find_all(words):
        stance = framing.before(words, lead.start, context, spoken=spoken)
        rest = words[listed(*_PADDING).skip(words, lead.end) : sentence_end(words, lead.end - 1)]
        runs_on = not words[lead.end - 1].ends_clause and (
            len(rest) > 2 or listed("negations", "late_doubts").at(rest)
        )
        questioned = _is_questioned(words, lead, context) and not spoken
        if _card_at(words, lead.end, context):
            continue
        if (stance is Stance.MEANT or (stance is Stance.CUTS_IN and not rest)) and not (
            runs_on or questioned
        ):
            side = framing.side_named(words, lead.start, context)
            unfinished = listed(*_PADDING).skip(words, lead.end) == len(words)
            return Utterance(GuessCard(side=side), Verdict.ASK, unfinished=unfinished)
    return None


def without_lead(words: Words, context: Context, *, addressed: bool) -> Utterance | None:
    """ "Let's go with whale" hints. After the address it acts, if the sentence says no more than that."""
    for card in list(cards(context).find_all(words))[::-1]:
        if addressed and _is_ordered(words, card, context):
            return Utterance(GuessCard(card.value))
        if not addressed and card.value not in context.covered and _is_proposed(words, card, context):
            return Utterance(GuessCard(card.value), Verdict.HINT)
    return None


def _is_ordered(words: Words, card: Match[str], context: Context) -> bool:
    cue = _cue(words[: card.start])
    opening = listed("hesitations", "openers", "guess.intending", "guess.padding", "owners")
    end = listed("guess.later_cues").skip(words, _past_noun(words, card.end))
    closing = listed("guess.closing_cues").at(words, _past_noun(words, card.end))
    start = cue.start if cue else card.start
    end = closing.end if closing else end
    return bool(
        (cue or closing)
        and opening.skip_back(words, start) == 0
        and not listed("guess.indefinite").before(words, card.start)
        and framing.after(words, end) is Stance.MEANT
        and framing.weighed(words, end) is Stance.MEANT
        and not framing.is_wondering(words)
        and all(other.value == card.value for other in cards(context).find_all(words[card.end :]))
    )


def _is_proposed(words: Words, card: Match[str], context: Context) -> bool:
    clause = clauses(words[: card.start + 1])[-1][:-1]
    end = _past_noun(words, _list_of_cards(words, card, context)[1])
    later_cues = listed("guess.later_cues", "guess.closing_cues")
    ending = framing.after(words, later_cues.skip(words, end), cards(context))
    asked_for = listed("requesting").at(clause, listed("hesitations", "openers").skip(clause))
    questioned = framing.has_question_mark(words, card.start) or framing.is_question(clause)
    doubted = listed("negations", "conditions", "deliberating").find(clause)
    earlier = words[sentence_start(words, card.start) : card.start]
    lead = literal(context.leads.guess).find(earlier)
    quoted = lead and listed("reporting", "negations").find(earlier[: lead.start])
    reported = listed("reporting_others").find(earlier) or quoted
    if doubted or reported or (questioned and not asked_for) or ending is Stance.TALK:
        return False
    # The card stands nearly by itself: "Right, whale" or "We think it's whale".
    slight = listed(*_PADDING, "requesting", "guess.leaning").skip(clause) == len(clause)
    alone = slight and listed("closers").skip(words, end) >= sentence_end(words, card.start)
    return bool(alone or _cue(clause) or later_cues.at(words, end))


def _cue(head: Words) -> Match[str] | None:
    """The "go with" of "let's go with the"."""
    cues = listed("guess.cues", "guess.asks")
    ends = range(len(head), listed("hesitations", "guess.padding").skip_back(head, len(head)) - 1, -1)
    return next(filter(None, (cues.before(head, end) for end in ends)), None)


def _card_after(words: Words, lead: Match[str], context: Context, spoken: bool) -> Utterance | None:
    stance = framing.before(words, lead.start, context, spoken=spoken)
    if stance is Stance.TALK:
        return None
    side = framing.side_named(words, lead.start, context)
    card = _card_at(words, lead.end, context)
    if not card:
        # Other words stand between: "Final answer, after all that, whale".
        rest = words[lead.end : sentence_end(words, min(lead.end, len(words) - 1))]
        found = list(cards(context).find_all(rest))
        if len(found) != 1 or listed("negations").find(rest) or framing.has_question_mark(words, lead.start):
            return None
        runs_on = not words[lead.end - 1].ends_clause and listed("continuing").at(rest)
        discussed = listed("continuing").at(rest, found[0].end)
        if runs_on or discussed or listed("conditions", "guess.tentative").find(rest):
            return None
        return Utterance(GuessCard(found[0].value, side), Verdict.ASK) if stance is Stance.MEANT else None

    names, end = _list_of_cards(words, card, context)
    other = _rival(words, end, names, context)
    doubt = min(stance, Stance.DOUBTFUL).verdict
    if other and not listed("or").at(words, end) and framing.is_retracted(words, end):
        return Utterance(GuessCard(other, side), doubt)
    if other:
        return Utterance(GuessCard(names[0], side), doubt, (other,))

    ending = framing.after(words, _past_noun(words, end), literal(context.leads.guess, *names))
    if (ending is Stance.TALK and stance is not Stance.MEANT) or (
        not spoken and framing.is_commented_on(words, end)
    ):
        return None
    possessive = is_possessive(words[card.end - 1]) and "'" not in card.value
    paused = any(word.ends_sentence for word in words[lead.end - 1 : card.start])
    questioned = _is_questioned(words, lead, context) or (paused and _is_questioned(words, card, context))
    may_pass = listed("pass.after_lead").exactly(
        words[card.start : card.end]
    )  # a supplied deal has PASS on a card
    if (paused and max(stance, ending) < Stance.MEANT) or listed("guess.tentative").find(
        words[lead.end : card.start]
    ):
        stance = Stance.UNDECIDED
    if questioned and not spoken and writing().asks_by_tone:
        stance = Stance.UNDECIDED
    told = (
        framing.other_statements(words, lead.start, end, context, literal(context.leads.guess, *names)) == 2
    )
    if possessive or questioned or may_pass or told or ending is Stance.TALK:
        ending = Stance.UNDECIDED if ending < Stance.DOUBTFUL else Stance.DOUBTFUL
    verdict = min(stance, ending, framing.weighed(words, end)).verdict
    return Utterance(GuessCard(names[0], side, tuple(names[1:])), verdict)


def _card_before(words: Words, lead: Match[str], context: Context, spoken: bool) -> Utterance | None:
    bridge = listed("hesitations", "owners", "guess.bridges", "guess.later_cues")
    end = lead.start
    while not (card := cards(context).before(words, end)):
        if not (word := bridge.before(words, end)):
            return None
        end = word.start
    questioned = _is_questioned(words, lead, context)
    ending = framing.after(words, lead.end, literal(context.leads.guess, card.value))
    if (questioned and not spoken) or ending is Stance.TALK:
        return None
    if ending <= Stance.DOUBTFUL and not words[lead.end - 1].ends_clause:
        return None
    other = _names_something(words[lead.end : sentence_end(words, lead.end - 1)], card.value, context)
    warned = framing.weighed(words, lead.end) is Stance.UNDECIDED
    if other and not warned and (words[card.end - 1].ends_clause or card.end == lead.start):
        return None

    start = literal(card.value).skip_back(words, card.start)
    start = listed("hesitations", "guess.padding", "guess.intending", "guess.cues").skip_back(words, start)
    stance = framing.before(words, start, context, spoken=spoken)
    if stance is Stance.TALK or framing.is_question(clauses(words[: card.start + 1])[-1][:-1]):
        return None
    # A card that ends other talk may not be the one meant, which could still follow.
    earlier = words[sentence_start(words, start) : start]
    alone = (
        stance is Stance.MEANT and not cards(context).find(earlier) and "?" not in words[card.end - 1].after
    )
    # Heard, "Baleine, c'est notre réponse finale" may be a question that lost its mark.
    questioned |= (
        spoken and writing().asks_by_tone and bool(listed("guess.bridges").find(words[card.end : lead.start]))
    )
    stance = min(stance, ending, framing.weighed(words, lead.end))
    verdict = (stance if alone and not (questioned or other) else min(stance, Stance.DOUBTFUL)).verdict
    return Utterance(
        GuessCard(card.value, framing.side_named(words, start, context)),
        verdict,
        unfinished=verdict is not Verdict.ACT and lead.end == len(words),
    )


def _past_noun(words: Words, end: int) -> int:
    """The end of "the whale card"."""
    noun = listed("guess.nouns").at(words, end)
    return noun.end if noun else end


def _names_something(rest: Words, card: str, context: Context) -> bool:
    """Whether a word or two after the lead phrase may be a pass, or another card that was misheard."""
    harmless = listed(*_PADDING, "closers", "retractions") | literal(context.leads.guess, card)
    return 0 < len(rest) - harmless.skip(rest) <= 2


def _card_at(words: Words, start: int, context: Context) -> Match[str] | None:
    """The card at `start`, or after words that only lead up to it."""
    reached = {start}
    for index in range(start, len(words)):
        if index not in reached:
            continue
        if card := cards(context).at(words, index):
            return card
        number = clue_numbers().at(words, index) if context.numbered else None
        if number and isinstance(number.value, int) and 0 < number.value <= len(context.board):
            return Match(context.board[number.value - 1], index, number.end)
        reached |= {padding.end for padding in listed(*_PADDING).all_at(words, index)}
    return None


def _list_of_cards(words: Words, first: Match[str], context: Context) -> tuple[list[str], int]:
    """The cards of "whale, ship and anchor", and where the list ends."""
    names, complete = [first.value], ([first.value], first.end)
    end = first.end
    while end < len(words) and not words[end - 1].ends_sentence:
        joined = listed("and").at(words, end)
        card = _card_at(words, joined.end, context) if joined else cards(context).at(words, end)
        if not card:
            break
        names, end = list(dict.fromkeys([*names, card.value])), card.end
        if joined:
            complete = names, end
    return complete


def _rival(words: Words, end: int, names: list[str], context: Context) -> str | None:
    """Another card that is put forward later: "..., no wait, ship". Not one that is only discussed."""
    rival = None
    for clause in clauses(words[end:]):
        start = listed("retractions", "second_thoughts", "hesitations", "openers", "or").skip(clause)
        card = _card_at(clause, 0, context) or _card_at(clause, start, context)
        if card and card.value not in names and framing.after(clause, card.end) is Stance.MEANT:
            rival = card.value
    return rival


def _is_questioned(words: Words, part: Match[str], context: Context) -> bool:
    """A lead phrase such as "can you see the" brings its own question mark."""
    return framing.has_question_mark(words, part.end - 1) and not framing.is_question(
        split(context.leads.guess)
    )
