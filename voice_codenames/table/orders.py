"""Which function carries out each command, and each action that an answer stands for."""

from dataclasses import replace

from voice_codenames.language import text
from voice_codenames.phrases.commands import (
    Allow,
    AskTimeLeft,
    Challenge,
    ChoosePacks,
    EndTurn,
    Exit,
    ExtendTimer,
    GiveClue,
    GiveUp,
    GoToLobby,
    GuessCard,
    Incomplete,
    NextMission,
    Pause,
    PlayAgain,
    Resume,
    ResumeTimer,
    SeatComputer,
    SeatPeople,
    SetNumber,
    ShowKey,
    Skip,
    SoundCheck,
    Spell,
    Start,
    StartMatch,
    StartTimer,
    StopTimer,
    SwapCard,
    TakeOption,
    TellMeaning,
    ToggleTimer,
    Undo,
    UsePrivateScreen,
)
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Concede, Pass, Penalise
from voice_codenames.table import feedback, questions
from voice_codenames.table.actions import Action, AskIfUnlisted, Confirmed, LetStart, Proposal, Step
from voice_codenames.table.display import intentions, pages
from voice_codenames.table.effects import CheckSound, Hush, Quit, Say
from voice_codenames.table.exchange import Question
from voice_codenames.table.people import handlers as people
from voice_codenames.table.people import keys, proposals
from voice_codenames.table.people.evening import Evening
from voice_codenames.table.play import (
    answers,
    clock,
    clues,
    computer,
    games,
    guessing,
    match,
    penalties,
    playing,
    undo,
)
from voice_codenames.table.setup import lobby, own_words
from voice_codenames.table.stages import Farewell
from voice_codenames.table.state import Table


def obey(table: Table, heard: Utterance) -> Table:
    match command := heard.command:
        case GiveClue():
            return clues.take(table, heard)
        case GuessCard() | EndTurn():
            return guessing.take(table, heard)
        case TakeOption(number):
            return clues.choose_option(table, number)
        case Spell(word) if word:
            return clues.take(table, replace(heard, command=GiveClue(word, spelled=True)))
        case SetNumber(number):
            return clues.set_number(table, number, heard)
        case Challenge():
            return penalties.challenge(table)
        case Allow():
            return clues.allow(table)
        case Start(mode):
            return games.start(table, mode)
        case PlayAgain():
            return games.start(table, None)
        case NextMission():
            return games.next_mission(table)
        case GoToLobby():
            return games.to_lobby(table)
        case Undo():
            return undo.ask(table)
        case Pause():
            return games.pause(table)
        case Resume():
            return games.resume(table)
        case SwapCard(card):
            return games.swap(table, card)
        case GiveUp(side):
            return games.concede(table, side)
        case Exit() | Skip() if isinstance(table.stage, Farewell):
            return table.do(Hush()).do(Quit())
        case StartMatch(length):
            return match.start(table, length)
        case TellMeaning():
            return pages.show_debrief(intentions.tell(table, command))
        case Exit():
            return games.offer_to_quit(table)
        case ResumeTimer() | ToggleTimer() if table.is_paused and table.play.timer:
            return games.resume(table)
        case ToggleTimer() | StartTimer() | StopTimer() | AskTimeLeft() | ExtendTimer() | ResumeTimer():
            return clock.use_timer(table, command)
        case SeatComputer() | SeatPeople():
            return computer.hand_over(table, command)
        case SoundCheck():
            return table.do(CheckSound())
        case Incomplete(order):
            return feedback.suggest(table, text("dialogue.incomplete"), order)
    done = (
        answers.tell(table, command)
        or pages.obey(table, command)
        or people.obey(table, heard)
        or lobby.obey(table, heard)
        or own_words.obey(table, heard)
    )
    return done or feedback.unclear(table, heard)


def perform(table: Table, action: Action) -> Table:
    match action:
        case Proposal():
            return guessing.count_down(table, action)
        case Step.COUNT_MISS:
            return guessing.count_miss(table).note(text("dialogue.cancelled"))
        case Pass():
            return playing.play(table, action, Say(text("play.turn.passed"), "pass"))
        case Penalise():
            return penalties.impose(table, action)
        case Step.LET_STAND:
            return penalties.let_stand(table)
        case Concede():
            return playing.play(table, action)
        case LetStart(side):
            return games.let_start(table, side)
        case Confirmed(SetNumber(number)):
            return clues.amend_number(table, number)
        case Confirmed(Undo()):
            return undo.take_back(table)
        case Step.OFFER_UNDO:
            return undo.offer(table)
        case Step.UNDO_CHANGE:
            return undo.undo_change(table)
        case Confirmed(Start(mode)):
            return games.deal(table, mode)
        case AskIfUnlisted(mode):
            return questions.ask(
                table, Question(text("people.missing.unlisted"), (Step.COUNT_UNLISTED, Start(mode)))
            )
        case Step.COUNT_UNLISTED:
            return table.with_party(unlisted=True, size=None)
        case Step.SEAT_COMPUTER:
            return proposals.seat_computer(table)
        case Step.SHARE_GUESSER:
            return table.with_party(share_guesser=True)
        case Step.FORGET_TRAITS:
            return table.with_party(child=False, non_reader=False, cooperative=False).note(
                text("dialogue.cancelled")
            )
        case Confirmed(Resume()):
            return games.return_to_board(table)
        case Step.DECLINE_RESUME:
            return games.decline_resume(table)
        case Step.FORGET_EVENING:
            return replace(table, evening=Evening(added_words=table.evening.added_words)).say(
                text("play.game.evening_cleared")
            )
        case Confirmed(Exit()):
            return games.say_farewell(table)
        case Confirmed(ChoosePacks(names)):
            return lobby.use_packs(replace(table, adults_only=True), names)
        case Confirmed(ShowKey(str(side))):
            return keys.warn(table, Side(side))
        case Confirmed(UsePrivateScreen()):
            return keys.use_laptop(table)
        case Step.OFFER_KEY:
            return keys.offer_tv(table)
        case Step.CLOSE_PAGE:
            return table.close_pages()
        case Say(words):
            return table.say(words)
    raise ValueError(f"no question leads to {type(action).__name__}")
