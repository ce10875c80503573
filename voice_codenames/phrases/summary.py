"""Any command in the few public fields that events, the probe and the language's files use."""

from typing import NamedTuple

from voice_codenames.phrases.commands import (
    AddExperts,
    AddPlayers,
    AddWords,
    AdjustSetting,
    AskRule,
    AskTeams,
    AskTimeLeft,
    Assign,
    ChangeSetting,
    Choose,
    ChooseLanguage,
    ChooseMission,
    ChooseMode,
    ChoosePacks,
    Command,
    Define,
    DescribeParty,
    EndTurn,
    ExtendTimer,
    FreeSeat,
    GiveClue,
    GiveUp,
    GuessCard,
    GuessForBoth,
    Incomplete,
    KeepApart,
    KeepTogether,
    MixInPacks,
    NameTeam,
    Number,
    RemovePlayers,
    RemoveWords,
    ResumeTimer,
    SaveWords,
    SeatComputer,
    SeatPeople,
    SetNumber,
    Several,
    ShowCard,
    ShowKey,
    Spell,
    Start,
    StartMatch,
    StartTimer,
    StopTimer,
    SwapCard,
    TakeOption,
    TellMeaning,
)
from voice_codenames.phrases.kinds import Kind


class Summary(NamedTuple):
    kind: Kind
    words: tuple[str, ...] = ()  # the card, the clue or the setting; or a list of players, packs or words
    number: Number | None = None
    side: str | None = None
    value: str | None = None


def summarise(command: Command) -> Summary:
    kind = command.kind
    match command:
        case GiveClue(word, number, side):
            return Summary(kind, _given(word), number, side)
        case GuessCard(card, side):
            return Summary(kind, _given(card), side=side)
        case Choose(number, card, side, both):
            return Summary(kind, _given(card), number, side, "both" if both else None)
        case EndTurn(side) | GiveUp(side) | FreeSeat(side):
            return Summary(kind, side=side)
        case ShowKey(side, player):
            return Summary(kind, _given(player), side=side)
        case TakeOption(number) | SetNumber(number) | StartMatch(number):
            return Summary(kind, number=number)
        case Spell(word) | Define(word) | SwapCard(word) | ShowCard(word):
            return Summary(kind, _given(word))
        case Start(word) | ChooseMode(word) | ChooseMission(word) | SaveWords(word):
            return Summary(kind, _given(word))
        case ChoosePacks(words) | MixInPacks(words) | AddWords(words) | RemovePlayers(words):
            return Summary(kind, words)
        case RemoveWords(words) | KeepApart(words) | KeepTogether(words):
            return Summary(kind, words)
        case GuessForBoth(names):
            return Summary(kind, names, value="both")
        case AskTeams(side, job, player):
            return Summary(kind, _given(player), side=side, value=job)
        case DescribeParty(size, child, non_reader, together):
            traits = {"non_reader": non_reader, "child": child, "together": together}
            return Summary(kind, number=size, value=next((name for name in traits if traits[name]), None))
        case TellMeaning(cards, clue):
            return Summary(kind, cards, value=clue)
        case AddPlayers(names, side) | AddExperts(names, side):
            return Summary(kind, names, side=side)
        case Assign(names, side, job):
            return Summary(kind, names, side=side, value=job)
        case NameTeam(name, side):
            return Summary(kind, (name,), side=side)
        case SeatComputer(side, job) | SeatPeople(side, job):
            return Summary(kind, side=side, value=job)
        case ChangeSetting(name, value):
            return Summary(kind, (name,), value=value)
        case AdjustSetting(name, by):
            return Summary(kind, (name,), value=f"{by:+g}")
        case AskRule(detail) | ChooseLanguage(detail):
            return Summary(kind, value=detail)
        case StartTimer(seconds):
            return Summary(kind, number=seconds, value="start")
        case ExtendTimer(seconds):
            return Summary(kind, number=seconds, value="extend")
        case ResumeTimer():
            return Summary(kind, value="resume")
        case StopTimer():
            return Summary(kind, value="stop")
        case AskTimeLeft():
            return Summary(kind, value="left")
        case Several(orders):
            return summarise(orders[0])
        case Incomplete(order):
            return Summary(order)
    return Summary(kind)


def _given(word: str | None) -> tuple[str, ...]:
    return (word,) if word else ()
