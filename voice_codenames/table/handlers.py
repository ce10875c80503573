"""Which function carries out each kind of command."""

from voice_codenames.phrases.commands import Kind
from voice_codenames.table import feedback
from voice_codenames.table.display import handlers as display
from voice_codenames.table.effects import CheckSound
from voice_codenames.table.people import handlers as people
from voice_codenames.table.play import answers, clock, clues, computer, games, guessing, penalties, undo
from voice_codenames.table.setup import lobby
from voice_codenames.table.state import Handler

HANDLERS: dict[Kind, Handler] = {
    **people.ORDERS,
    **display.ORDERS,
    Kind.CLUE: clues.take,
    Kind.GUESS: guessing.take,
    Kind.PASS: guessing.take,
    Kind.START: games.start,
    Kind.PLAY_AGAIN: games.start,
    Kind.LOBBY: games.to_lobby,
    Kind.UNDO: undo.ask,
    Kind.PAUSE: games.pause,
    Kind.RESUME: games.resume,
    Kind.SWAP: games.swap,
    Kind.CONCEDE: games.concede,
    Kind.NEXT_MISSION: games.next_mission,
    Kind.QUIT: games.quit_game,
    Kind.REPEAT_CLUE: answers.repeat_clue,
    Kind.READ_BOARD: answers.read_board,
    Kind.STATUS: answers.status,
    Kind.RULES: answers.rule,
    Kind.DEFINE: answers.define,
    Kind.SCORE: answers.score,
    Kind.UNCLEAR: feedback.unclear,
    Kind.TIMER: clock.use_timer,
    Kind.OPTION: clues.choose_option,
    Kind.SPELL: clues.spell,
    Kind.NUMBER: clues.set_number,
    Kind.CHALLENGE: penalties.challenge,
    Kind.ALLOW: clues.allow,
    Kind.MODE: lobby.choose_mode,
    Kind.MISSION: lobby.choose_mission,
    Kind.PACK: lobby.choose_pack,
    Kind.ADD_PACK: lobby.choose_pack,
    Kind.ADD_WORD: lobby.add_words,
    Kind.SET: lobby.change_setting,
    Kind.LOUDER: lobby.change_volume,
    Kind.QUIETER: lobby.change_volume,
    Kind.NAME_TEAM: lobby.name_team,
    Kind.COMPUTER: computer.hand_over,
    Kind.PEOPLE: computer.hand_over,
    Kind.SOUND_CHECK: lambda table, _: table.do(CheckSound()),
}
