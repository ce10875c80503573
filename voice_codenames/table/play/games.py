"""Starting, leaving, pausing and resuming a game."""

from dataclasses import replace
from functools import partial

from voice_codenames.language import text
from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.missions import MISSIONS
from voice_codenames.rules.moves import Concede, Swap
from voice_codenames.rules.views import view
from voice_codenames.table import questions
from voice_codenames.table.display import pages
from voice_codenames.table.display.scene import Stage
from voice_codenames.table.effects import Hush, Quit, Say
from voice_codenames.table.people import handlers as people
from voice_codenames.table.people import keys, rotation
from voice_codenames.table.people.evening import Evening
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import commentary, computer, narration, playing
from voice_codenames.table.setup import campaign, dealing, lobby
from voice_codenames.table.state import Refused, Table

TIME_FOR_AWARDS = 60.0  # seconds


def greet(table: Table) -> Table:
    if table.evening.game is None:
        return table.say(text("play.game.welcome"))
    if _needs_consent(table):
        key = "play.game.resume_adult"
    else:
        key = "play.game.resume" if table.evening.unfinished else "play.game.carry_on"
    return questions.until_answered(questions.confirm(table, text(key), _return_to_board, _decline_resume))


def _needs_consent(table: Table) -> bool:
    """The saved game has words for adults, and nobody has agreed to such words since the program started."""
    game = table.evening.game
    return game is not None and not table.adults_only and dealing.has_adult_words(table, game)


def _return_to_board(table: Table) -> Table:
    game = table.evening.game
    assert game
    table = replace(table, adults_only=table.adults_only or _needs_consent(table))
    return announce_turn(playing.begin_turn(playing.show(rotation.resume(table).enter(Stage.PLAYING), game)))


def _decline_resume(table: Table) -> Table:
    """This alone loses nothing, since one guest or a mishearing may have said no."""
    table = rotation.decline_resume(table)
    if table.evening.unfinished:
        return table.say(text("play.game.kept"))
    return questions.confirm(
        table,
        text("play.game.new_evening"),
        lambda table: replace(table, evening=Evening()).say(text("play.game.evening_cleared")),
        lambda table: table.say(text("play.game.evening_kept")),
    )


def start(table: Table, command: Command) -> Table:
    """At most one question, so that "start game" and "yes" always deal."""
    mode = command.word or table.settings.mode
    adult = any(pack.adult for pack in dealing.chosen_packs(table, MODES[mode]))
    doubts = [text("play.game.adult")] if adult and not table.adults_only else []
    if table.evening.unfinished:
        doubts.append(text("play.game.would_be_lost"))

    def deal(table: Table) -> Table:
        table = table if mode == table.settings.mode else lobby.with_mode(table, mode)
        return _deal(replace(table, adults_only=table.adults_only or adult))

    return (
        questions.confirm(table, " ".join([*doubts, text("play.game.confirm_deal")]), deal)
        if doubts
        else deal(table)
    )


def next_mission(table: Table, command: Command) -> Table:
    """After a game it deals at once. Otherwise it only chooses, as people may still be taking their seats."""
    name = campaign.next_mission(table)
    if name is None:
        raise Refused(text("campaign.all_won"))
    table = lobby.choose_mission(table, Command(Kind.MISSION, options=(name,)))
    return start(table, Command(Kind.START)) if table.at_board and not table.evening.unfinished else table


def _deal(table: Table) -> Table:
    table, deal = dealing.new_deal(table)
    game = Game.start(deal)
    mission = table.settings.mission if deal.tokens and table.settings.mission in MISSIONS else None
    table = table.with_evening(theme=dealing.theme(table, game.mode), mission=mission)
    table = lay_out(table, game, Stage.BRIEFING).say(text("play.game.dealt"), "deal")
    table = keys.brief(commentary.on_deal(table))
    if not deal.tokens:
        return table
    choices = {table.name(side): partial(let_start, first=side) for side in table.mode.sides}
    return questions.choose(table, text("play.game.who_starts"), choices)


def let_start(table: Table, first: Side) -> Table:
    game = Game.start(replace(table.game.deal, first=first), table.game.moves)
    return playing.show(table, game).say(text("play.game.starts", team=table.name(first)))


def lay_out(table: Table, game: Game, stage: Stage) -> Table:
    table = people.dealt(table, game).enter(stage)
    return replace(playing.show(table, game), fresh_since=table.now)


def announce_turn(table: Table) -> Table:
    now = view(table.game)
    clue = [narration.clue_line(now.clue, doubtful=bool(table.clue_options))] if now.clue else []
    return table.say(" ".join([narration.turn_line(table, now), *clue]))


def to_lobby(table: Table, command: Command) -> Table:
    return table.enter(Stage.LOBBY).say(
        text("play.game.kept" if table.evening.unfinished else "play.game.lobby")
    )


def pause(table: Table, command: Command) -> Table:
    return table if table.game.position.outcome or table.paused_at is not None else playing.pause(table)


def resume(table: Table, command: Command) -> Table:
    if table.paused_at is not None:
        timer = table.timer.later(table.now - table.paused_at) if table.timer else None
        return announce_turn(replace(table.close_pages(), paused_at=None, timer=timer, fresh_since=table.now))
    if table.display.has_page:
        return table.close_pages().note("").do(Hush())
    if not table.at_board and _needs_consent(table):
        return questions.confirm(
            replace(table, standing=None), text("play.game.resume_adult"), _return_to_board
        )
    if not table.at_board and table.evening.game:
        return _return_to_board(table)
    if table.stage is Stage.BRIEFING:
        table = playing.begin_turn(replace(table, stage=Stage.PLAYING))
    return announce_turn(table)


def swap(table: Table, command: Command) -> Table:
    cards = table.game.position.cards
    index = next((index for index, card in enumerate(cards) if card.name == command.word), None)
    if index is None:
        raise Refused(text("rules.illegal.unknown_card"))
    old = cards[index]
    # An added word that is swapped out was probably misheard, so it is not dealt again.
    table = table.with_evening(
        added_words=tuple(word for word in table.evening.added_words if word != old.name)
    )
    table, new = dealing.replacement(table, old)
    key = "play.game.swapped_picture" if new.name == old.name else "play.game.swapped"
    return playing.play(
        table, Swap(index, new), Say(text(key, old=old.name.capitalize(), new=new.name), "deal")
    )


def concede(table: Table, command: Command) -> Table:
    """Unless a side is named, it is the one whose turn it is. The computer never gives up."""
    side = Side(command.side) if command.side else table.game.position.turn
    if not command.side and all(computer.holds(table, Seat(side, job)) for job in Job):
        side = side.other
    playing.check(table, Concede(side))
    key = "play.game.concede_together" if table.mode.cooperative else "play.game.concede"
    words = text(key, team=table.name(side), other=table.name(side.other))
    asked = questions.confirm(table, words, partial(playing.play, move=Concede(side)))
    return asked if table.mode.cooperative else questions.only_for(asked, *(Seat(side, job) for job in Job))


def quit_game(table: Table, command: Command) -> Table:
    """The evening's awards are on the screen while the room decides."""

    def close(table: Table) -> Table:
        return table.say(text("play.game.goodbye")).do(Quit())

    table = questions.confirm(table, text("play.game.quit"), close, lambda table: table.close_pages())
    table = pages.show_awards_if_any(table)
    return questions.allow_time(table, TIME_FOR_AWARDS) if table.display.has_page else table
