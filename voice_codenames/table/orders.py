"""Which function carries out each command, and each action that an answer stands for."""

from dataclasses import replace

from voice_codenames.language import Language, text
from voice_codenames.phrases import commands
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Side
from voice_codenames.rules.moves import Concede, Pass, Penalise
from voice_codenames.table import feedback, questions
from voice_codenames.table.actions import Action, AskIfUnlisted, Confirmed, GrantKey, LetStart, Proposal, Step
from voice_codenames.table.display import intentions, pages
from voice_codenames.table.effects import CheckSound, Hush, Quit, Say
from voice_codenames.table.exchange import Question
from voice_codenames.table.people import claims, keys, proposals
from voice_codenames.table.people import handlers as people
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
from voice_codenames.table.setup import languages, lobby, own_words
from voice_codenames.table.stages import Farewell
from voice_codenames.table.state import Table


def obey(table: Table, heard: Utterance) -> Table:
    match command := heard.command:
        case commands.GiveClue():
            return clues.take(table, heard)
        case commands.GuessCard() | commands.EndTurn():
            return guessing.take(table, heard)
        case commands.TakeOption(number):
            return clues.choose_option(table, number)
        case commands.Spell(word) if word:
            return clues.take(table, replace(heard, command=commands.GiveClue(word, spelled=True)))
        case commands.SetNumber(number):
            return clues.set_number(table, number, heard)
        case commands.Challenge():
            return penalties.challenge(table)
        case commands.Allow():
            return clues.allow(table)
        case commands.Start(mode):
            return games.start(table, mode)
        case commands.PlayAgain():
            return games.start(table, None)
        case commands.NextMission():
            return games.next_mission(table)
        case commands.GoToLobby():
            return games.to_lobby(table)
        case commands.Undo():
            return undo.ask(table)
        case commands.Pause():
            return games.pause(table)
        case commands.Resume():
            return games.resume(table)
        case commands.SwapCard(card):
            return games.swap(table, card)
        case commands.GiveUp(side):
            return games.concede(table, side)
        case commands.Exit() | commands.Skip() if isinstance(table.stage, Farewell):
            return table.do(Hush()).do(Quit())
        case commands.StartMatch(length):
            return match.start(table, length)
        case commands.TellMeaning():
            return pages.show_debrief(intentions.tell(table, command))
        case commands.Exit():
            return games.offer_to_quit(table)
        case commands.ResumeTimer() | commands.ToggleTimer() if table.is_paused and table.play.timer:
            return games.resume(table)
        case (
            commands.ToggleTimer()
            | commands.StartTimer()
            | commands.StopTimer()
            | commands.AskTimeLeft()
            | commands.ExtendTimer()
            | commands.ResumeTimer()
        ):
            return clock.use_timer(table, command)
        case commands.SeatComputer() | commands.SeatPeople():
            return computer.hand_over(table, command)
        case commands.ChooseLanguage(code):
            return languages.choose(table, Language(code))
        case commands.SoundCheck():
            return table.do(CheckSound())
        case commands.Incomplete(order):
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
        case Confirmed(commands.SetNumber(number)):
            return clues.amend_number(table, number)
        case Confirmed(commands.Undo()):
            return undo.take_back(table)
        case Step.OFFER_UNDO:
            return undo.offer(table)
        case Step.UNDO_CHANGE:
            return undo.undo_change(table)
        case Confirmed(commands.Start(mode)):
            return games.deal(table, mode)
        case AskIfUnlisted(mode):
            return questions.ask(
                table, Question(text("people.missing.unlisted"), (Step.COUNT_UNLISTED, commands.Start(mode)))
            )
        case GrantKey(claim):
            return claims.grant(table, claim)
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
        case Confirmed(commands.Resume()):
            return games.return_to_board(table)
        case Step.DECLINE_RESUME:
            return games.decline_resume(table)
        case Step.FORGET_EVENING:
            return replace(table, evening=Evening(added_words=table.evening.added_words)).say(
                text("play.game.evening_cleared")
            )
        case Confirmed(commands.Exit()):
            return games.say_farewell(table)
        case Confirmed(commands.ChoosePacks(names)):
            return lobby.use_packs(replace(table, adults_only=True), names)
        case Confirmed(commands.ChooseLanguage(code)):
            return languages.confirmed(table, Language(code))
        case Confirmed(commands.ShowKey(str(side))):
            return keys.warn(table, Side(side))
        case Confirmed(commands.UsePrivateScreen()):
            return keys.use_laptop(table)
        case Step.OFFER_KEY:
            return keys.offer_tv(table)
        case Step.CLOSE_PAGE:
            return table.close_pages()
        case Say(words):
            return table.say(words)
    raise ValueError(f"no question leads to {type(action).__name__}")
