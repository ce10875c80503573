"""Starting, leaving, pausing and resuming a game."""

from dataclasses import replace

from voice_codenames.language import noun, text, using
from voice_codenames.phrases.commands import Exit, Resume, Start
from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.missions import MISSIONS
from voice_codenames.rules.moves import Concede, Swap
from voice_codenames.rules.views import view
from voice_codenames.table import questions
from voice_codenames.table.actions import AskIfUnlisted, Confirmed, LetStart, Step
from voice_codenames.table.display import pages
from voice_codenames.table.effects import Quit, Say
from voice_codenames.table.exchange import Question
from voice_codenames.table.people import keys, proposals, seating
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import commentary, computer, match, narration, playing
from voice_codenames.table.setup import campaign, dealing, languages, lobby, own_words
from voice_codenames.table.stages import Briefing, Farewell, InGame, Lobby, Play
from voice_codenames.table.state import Refused, Table

TIME_FOR_AWARDS = 60.0  # seconds


def greet(table: Table) -> Table:
    if not _can_return(table):
        return table.say(text("play.game.welcome"))
    if (dealt_in := languages.of_game(table)) != table.language:
        table = table.say(text("lobby.language.game_waits", language=dealt_in.name))
    if _needs_consent(table):
        key = "play.game.resume_adult"
    else:
        key = "play.game.resume" if table.evening.unfinished else "play.game.carry_on"
    return questions.until_answered(
        table, Question(text(key), (Confirmed(Resume()),), (Step.DECLINE_RESUME,))
    )


def _can_return(table: Table) -> bool:
    """A finished game is not worth a change of language."""
    evening = table.evening
    return evening.unfinished or (evening.game is not None and languages.of_game(table) == table.language)


def _needs_consent(table: Table) -> bool:
    """The saved game has words for adults, and nobody has agreed to such words since the program started."""
    game = table.evening.game
    table = languages.speak(table, languages.of_game(table))
    with using(table.language):
        return game is not None and not table.adults_only and dealing.has_adult_words(table, game)


def return_to_board(table: Table) -> Table:
    game = table.evening.game
    assert game
    if question := languages.download_question(table, languages.of_game(table)):
        return question
    table = replace(table, adults_only=table.adults_only or _needs_consent(table)).enter(Play())
    table = languages.speak(table, languages.of_game(table))
    with using(table.language):
        table = seating.for_resumed_game(table) if table.evening.unfinished else table
        return announce_turn(playing.begin_turn(playing.show(table, game)))


def decline_resume(table: Table) -> Table:
    """This alone loses nothing, since one guest or a mishearing may have said no."""
    if table.evening.unfinished:
        return table.say(text("play.game.kept"))
    kept = Say(text("play.game.evening_kept"))
    return questions.ask(table, Question(text("play.game.new_evening"), (Step.FORGET_EVENING,), (kept,)))


def start(table: Table, mode: str | None) -> Table:
    """At most one question, so that "start game" and "yes" always deal."""
    doubts = [text("play.game.adult")] if _has_adult_pack(table, mode) and not table.adults_only else []
    if table.evening.unfinished:
        doubts.append(text("play.game.would_be_lost"))
    chosen = MODES[mode or table.settings.mode]
    if offer := proposals.offer(table, chosen):
        # Before the room is refused, it may say that some of those here are not listed.
        return questions.ask(
            table, Question(" ".join([*doubts, *offer]), (Confirmed(Start(mode)),), (AskIfUnlisted(mode),))
        )
    if missing := proposals.whats_missing(table, table.evening.party, chosen):
        words, advice = f"{missing} {text('people.missing.unlisted')}", Say(text("people.missing.no_cure"))
        return questions.ask(table, Question(words, (Step.COUNT_UNLISTED, Start(mode)), (advice,)))
    if doubts:
        return questions.confirm(table, " ".join([*doubts, text("play.game.confirm_deal")]), Start(mode))
    return deal(table, mode)


def next_mission(table: Table) -> Table:
    """After a game it deals at once. Otherwise it only chooses, as people may still be taking their seats."""
    name = campaign.next_mission(table)
    if name is None:
        raise Refused(text("campaign.all_won"))
    table = lobby.choose_mission(table, name)
    return start(table, None) if table.at_board and not table.evening.unfinished else table


def _has_adult_pack(table: Table, mode: str | None) -> bool:
    return any(pack.adult for pack in dealing.chosen_packs(table, MODES[mode or table.settings.mode]))


def deal(table: Table, mode: str | None) -> Table:
    table = replace(table, adults_only=table.adults_only or _has_adult_pack(table, mode))
    if mode and mode != table.settings.mode:
        table = lobby.with_mode(table, mode)
    table, deal = dealing.new_deal(proposals.cured(table))
    game = Game.start(deal)
    mission = table.settings.mission if deal.tokens and table.settings.mission in MISSIONS else None
    table = table.with_evening(theme=dealing.theme(table, game.mode), mission=mission)
    table = lay_out(table, game, Briefing()).say(text("play.game.dealt"), "deal")
    table = own_words.after_deal(table)
    table = keys.brief(match.announce(table) if table.evening.match else commentary.on_deal(table))
    if not deal.tokens:
        return table
    first, second = (narration.spymaster(table, side) for side in table.mode.sides)
    choices = tuple((narration.spymaster(table, side), LetStart(side)) for side in table.mode.sides)
    return questions.ask(
        table, Question(text("play.game.who_starts", first=first, second=second), choices=choices)
    )


def let_start(table: Table, first: Side) -> Table:
    game = Game.start(replace(table.game.deal, first=first), table.game.moves)
    return playing.show(table, game).say(text("play.game.starts", team=narration.spymaster(table, first)))


def lay_out(table: Table, game: Game, stage: Briefing | Play) -> Table:
    table = replace(seating.for_deal(table, game), announced=None).enter(stage)
    return playing.show(table.with_stage(fresh_since=table.now), game)


def announce_turn(table: Table) -> Table:
    now = view(table.game)
    clue = [narration.clue_line(now.clue, doubtful=bool(table.play.clue_options))] if now.clue else []
    return table.say(" ".join([narration.turn_line(table, now), *clue]))


def to_lobby(table: Table) -> Table:
    return table.enter(Lobby()).say(text("play.game.kept" if table.evening.unfinished else "play.game.lobby"))


def pause(table: Table) -> Table:
    if table.game.position.outcome or table.is_paused or not isinstance(table.stage, InGame):
        return table
    table = replace(table, stage=table.stage.interrupted()).with_stage(paused_at=table.now)
    return table.with_exchange(question=None).say(text("play.game.paused"))


def resume(table: Table) -> Table:
    timer, paused_at = table.play.timer, table.play.paused_at
    if paused_at is not None:
        timer = timer and timer.later(table.now - paused_at)
        return announce_turn(
            table.close_pages().with_stage(paused_at=None, timer=timer, fresh_since=table.now)
        )
    if table.exchange.page:
        return pages.close(table)
    if not table.at_board and table.evening.game and not _can_return(table):
        raise Refused(text("dialogue.no_game"))
    if not table.at_board and _needs_consent(table):
        return questions.confirm(table.with_exchange(standing=None), text("play.game.resume_adult"), Resume())
    if not table.at_board and table.evening.game:
        return return_to_board(table)
    return announce_turn(playing.begin_play(table) if isinstance(table.stage, Briefing) else table)


def swap(table: Table, name: str) -> Table:
    cards = table.game.position.cards
    index = next((index for index, card in enumerate(cards) if card.name == name), None)
    if index is None:
        raise Refused(text("rules.illegal.unknown_card"))
    old = cards[index]
    table, new = dealing.replacement(own_words.after_swap(table, old.name), old)
    key = "play.game.swapped_picture" if new.name == old.name else "play.game.swapped"
    return playing.play(
        table, Swap(index, new), Say(text(key, old=old.name.capitalize(), new=noun(new.name)), "deal")
    )


def concede(table: Table, named: str | None) -> Table:
    """Unless a side is named, it is the one whose turn it is. The computer never gives up."""
    side = Side(named) if named else table.game.position.turn
    if not named and all(computer.holds(table, Seat(side, job)) for job in Job):
        side = side.other
    playing.check(table, Concede(side))
    key = "play.game.concede_together" if table.mode.cooperative else "play.game.concede"
    words = text(key, team=table.name(side), other=table.name(side.other))
    seats = () if table.mode.cooperative else tuple(Seat(side, job) for job in Job)
    return questions.ask(table, Question(words, (Concede(side),), seats=seats))


def offer_to_quit(table: Table) -> Table:
    """The evening's awards are on the screen while the room decides."""
    question = Question(text("play.game.quit"), (Confirmed(Exit()),), (Step.CLOSE_PAGE,))
    patience = TIME_FOR_AWARDS if table.evening.finished else questions.PATIENCE
    return pages.show_awards_if_any(questions.ask(table, question, patience))


def say_farewell(table: Table) -> Table:
    """The host reads the awards, and the program closes when it has finished."""
    if table.evening.finished and not table.settings.brief:
        table = pages.read_awards(table.enter(Farewell()))
    table = table.say(text("play.game.goodbye"))
    if table.instant or not isinstance(table.stage, Farewell):
        return table.do(Quit())
    return table.with_stage(ends_at=table.now + questions.reading_time(table, table.caption))
