"""What can be done now, stage by stage. The prompts, the help and the phones' buttons all read this."""

from typing import NamedTuple

from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.table.play import computer
from voice_codenames.table.setup import campaign
from voice_codenames.table.stages import Briefing, Debrief, Farewell, InGame, Lesson, Lobby, Play
from voice_codenames.table.state import Table

_CHOICES = (Kind.MODES, Kind.PACKS, Kind.SETTINGS, Kind.LANGUAGES, Kind.ADD_WORD, Kind.RULES)
_PEOPLE = (Kind.PARTY, Kind.ADD_PLAYER, Kind.ASSIGN, Kind.DEAL_TEAMS, Kind.NAME_TEAM, Kind.COMPUTER)
_QUESTIONS = (Kind.STATUS, Kind.DEFINE, Kind.RULES, Kind.SHOW_CARD)


class Available(NamedTuple):
    first: tuple[Kind, ...]  # the two or three most worth saying next
    others: tuple[Kind, ...]

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(dict.fromkeys(self.first + self.others))


def available(table: Table) -> Available:
    offered = {
        Kind.DEFINE: table.language.has_definitions,
        Kind.COMPUTER: table.language.has_computer_players,
    }
    first, others = (tuple(kind for kind in kinds if offered.get(kind, True)) for kinds in _in_stage(table))
    return Available(first, others)


def _in_stage(table: Table) -> Available:
    match table.stage:
        case Lobby():
            return _in_lobby(table)
        case Lesson():
            return Available((Kind.NEXT, Kind.SKIP, Kind.START), _in_lobby(table).others)
        case InGame() if table.is_paused:
            return Available((Kind.RESUME,), (*_QUESTIONS, *_corrections(table), *_seats(table), Kind.LOBBY))
        case Briefing():
            return _in_briefing(table)
        case Play():
            return _in_play(table)
        case Farewell():
            return Available((Kind.QUIT, Kind.LOBBY), ())
        case Debrief():
            return _in_debrief(table)


def _in_lobby(table: Table) -> Available:
    evening = table.evening
    first: tuple[Kind, ...] = (Kind.START, Kind.LESSON, Kind.DEAL_TEAMS)
    if evening.unfinished:
        first = (Kind.RESUME, Kind.START)
    elif len(evening.roster) == 1 and not evening.party.computers and table.mode.cooperative:
        first = (Kind.COMPUTER if table.language.has_computer_players else Kind.ADD_PLAYER, Kind.START)
    elif evening.finished:
        first = (Kind.START, Kind.DEAL_TEAMS if evening.roster else Kind.LESSON, Kind.AWARDS)
    elif not evening.roster:
        first = (Kind.ADD_PLAYER, Kind.START, Kind.LESSON)
    people = (*_PEOPLE, *_seats(table), *_undo(table))
    return Available(first, (Kind.LESSON, *_CHOICES, *people, Kind.SOUND_CHECK, Kind.LOUDER, Kind.QUIT))


def _in_briefing(table: Table) -> Available:
    clue = Kind.HELP if computer.is_to_move(table, table.game) else Kind.CLUE
    spare = Kind.PRIVATE_SCREEN if table.devices.displays > 1 else Kind.SWAP
    return Available((Kind.SHOW_KEY, clue, spare), (Kind.SWAP, *_any_time(table)))


def _in_play(table: Table) -> Available:
    now, others = view(table.game), _any_time(table)
    corrections = _corrections(table)
    others = (*corrections, *([Kind.CHALLENGE] if Kind.SPELL in corrections else []), *others)
    if computer.is_to_move(table, table.game):
        return Available((Kind.PAUSE, Kind.HELP), others)
    if now.phase is Phase.CLUE:
        return Available((Kind.CLUE, Kind.UNDO if now.turns else Kind.SWAP, Kind.HELP), others)
    if now.phase is Phase.SUDDEN_DEATH and not now.finished:
        return Available((Kind.GUESS,), others)
    if table.play.clue_options:
        return Available(
            (Kind.GUESS, Kind.OPTION, Kind.SPELL if not now.turns[-1].guesses else Kind.HELP), others
        )
    spare = Kind.SHOW_CARD if now.mode.pictures and not now.mode.for_children else Kind.HELP
    return Available((Kind.GUESS, *([Kind.PASS] if now.may_pass else []), spare), others)


def _any_time(table: Table) -> tuple[Kind, ...]:
    undo = (Kind.UNDO, Kind.RECAP) if table.game.moves else _undo(table)
    key = Kind.HIDE_KEY if table.play.showing else Kind.SHOW_KEY
    return (*_QUESTIONS, *undo, key, Kind.TIMER, Kind.PAUSE, Kind.CONCEDE, *_seats(table), Kind.LOBBY)


def _corrections(table: Table) -> tuple[Kind, ...]:
    now = view(table.game)
    return (Kind.NUMBER, *(() if now.turns[-1].guesses else (Kind.SPELL,))) if now.clue else ()


def _seats(table: Table) -> tuple[Kind, ...]:
    party = table.evening.party
    has_phones = any(player.phone for player in party.players)
    needed = {Kind.PEOPLE: party.computers, Kind.FREE_SEAT: has_phones, Kind.REMOVE_PLAYER: party.players}
    return tuple(kind for kind in needed if needed[kind])


def _undo(table: Table) -> tuple[Kind, ...]:
    return (Kind.UNDO,) if table.last_change else ()


def _in_debrief(table: Table) -> Available:
    onward = table.evening.mission in table.history.missions_won and campaign.next_mission(table)
    again = Kind.NEXT_MISSION if onward else Kind.PLAY_AGAIN
    others = (
        Kind.MEANT,
        Kind.MATCH,
        Kind.AWARDS,
        Kind.SCORE,
        Kind.UNDO,
        Kind.DEFINE,
        *_CHOICES,
        Kind.DEAL_TEAMS,
        *_seats(table),
        Kind.QUIT,
    )
    return Available((again, Kind.RECAP, Kind.LOBBY), others)
