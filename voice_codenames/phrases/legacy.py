"""The phrasings of `parser`, which `understanding` replaces."""

from dataclasses import dataclass

from voice_codenames.phrases.commands import Kind, Leads
from voice_codenames.phrases.templates import expand


@dataclass(frozen=True)
class Phrasing:
    example: str  # for prompts and help
    meaning: str
    acts: tuple[str, ...]
    asks: tuple[str, ...] = ()


def _order(example: str, meaning: str, *templates: str) -> Phrasing:
    return Phrasing("{address}, " + example, meaning, templates)


# A clue is followed by its word and number, and a guess by its card.
PLAYS = {
    Kind.CLUE: Phrasing("{clue} …, two", "Give a clue", ("{clue}",)),
    Kind.GUESS: Phrasing("{guess}, …", "Guess a card", ("{guess}",), ("lock in", "we (guess|choose|pick)")),
    Kind.PASS: Phrasing(
        "We end our turn",
        "Pass",
        ("we end (our|the) turn", "{guess} pass"),
        ("we pass", "end (our|the) turn"),
    ),
    Kind.YES: Phrasing("Yes", "Agree to a question", ("(yes|yeah|yep) [please]",)),
    Kind.NO: Phrasing("No", "Refuse a question", ("(no|nope) [thanks]", "cancel")),
}
STOP = Phrasing("Wait", "Stop a countdown", ("wait", "stop"))
_OTHER_CLUE_LEADS = ("the clue is", "our clue is")

# What follows the address.
ORDERS = {
    Kind.START: _order("start game", "Deal a game", "(start|begin) [the|a] [new] game", "new game"),
    Kind.PLAY_AGAIN: _order(
        "play again", "Deal the next game", "play again", "(next|another) game", "rematch"
    ),
    Kind.LOBBY: _order("back to the lobby", "Leave the game", "[back to|go to|go back to] [the] lobby"),
    Kind.UNDO: _order("undo", "Take back the last move", "undo [that]", "take that back"),
    Kind.REPEAT_CLUE: _order(
        "repeat the clue",
        "Hear the clue again",
        "repeat [the] clue",
        "what (is|was) the clue",
        "what's the clue",
    ),
    Kind.READ_BOARD: _order("read the board", "Hear the uncovered cards", "read the (board|cards|words)"),
    Kind.SCORE: _order("score", "Hear the score", "[what's the|what is the|show the] score"),
    Kind.RECAP: _order("recap", "See every clue with its guesses", "[show the] recap"),
    Kind.HELP: _order("help", "See what to say", "help", "what can (i|we) say"),
    Kind.LESSON: _order(
        "how to play", "A one-minute lesson", "how (to|do we|do you) play", "teach us", "[start the] lesson"
    ),
    Kind.PAUSE: _order("pause", "Take a break", "pause [the game]"),
    Kind.RESUME: _order(
        "resume", "Go on, or close a page", "resume [the game]", "continue", "carry on", "close"
    ),
    Kind.TIMER: _order("timer", "Start or stop the timer", "[start the|stop the] timer"),
    Kind.SHOW_KEY: _order(
        "show the key",
        "Show the key while the others look away",
        "show [the] [{side}] key",
        "show the key to {side}",
    ),
    Kind.HIDE_KEY: _order("hide the key", "Take the key off the screen", "hide [the] key"),
    Kind.PRIVATE_SCREEN: _order(
        "the laptop is private", "Show the key on the laptop's own screen", "[the] laptop is private"
    ),
    Kind.FREE_SEAT: _order(
        "free the red seat", "Take the key from a phone", "free [the] {side} (seat|key|spymaster)"
    ),
    Kind.OPTION: _order("option two", "Choose another reading of the clue", "option {option}"),
    Kind.SPELL: _order("spell K N I G H T", "Spell the clue", "spell {letters}"),
    Kind.NUMBER: _order("the number is three", "Correct the clue's number", "[the] number is {number}"),
    Kind.CHALLENGE: _order("challenge", "Dispute a clue", "[we|i] challenge [the clue|that]"),
    Kind.ALLOW: _order("allow it", "Overrule the referee", "allow (it|that|the clue)"),
    Kind.SWAP: _order("swap …", "Replace a card before the first clue", "(swap|replace) {card}"),
    Kind.MODE: _order("play duet", "Choose a mode", "(play|mode|switch to) {mode}", "{mode} [mode]"),
    Kind.MISSION: _order("go to the harbour", "Choose a Duet mission", "(go to|mission) [the] {mission}"),
    Kind.PACK: _order("use fairy tales", "Choose the words", "use [the] {pack} [pack|words]", "pack {pack}"),
    Kind.ADD_PACK: _order("mix in wizards", "Add a pack to the words", "mix in [the] {pack} [pack|words]"),
    Kind.SET: _order("compounds on", "Change a setting", "[set|turn] [the] {setting}"),
    Kind.SETTINGS: _order("settings", "See the settings", "[show the] (settings|house rules)"),
    Kind.LOUDER: _order("louder", "Turn the sound up", "louder", "volume up"),
    Kind.QUIETER: _order("quieter", "Turn the sound down", "quieter", "volume down"),
    Kind.NAME_TEAM: _order("call the red team …", "Name a team", "(call|name) [the] {side} team {name}"),
    Kind.ADD_PLAYER: _order("add player …", "Add someone to the roster", "add [a] player {name}"),
    Kind.ADD_EXPERT: _order("add expert …", "Add an experienced player", "add [an] expert {name}"),
    Kind.REMOVE_PLAYER: _order("remove player …", "Take someone off the roster", "remove [player] {player}"),
    Kind.DEAL_TEAMS: _order("deal teams", "Make new teams", "(deal|shuffle|new) [the] teams"),
    Kind.COMPUTER: _order(
        "computer plays blue spymaster",
        "Give a seat to the computer",
        "[the] computer plays [the] {side} [{job}]",
    ),
    Kind.PEOPLE: _order("people play blue", "Take a seat back", "(people|we) play [the] {side} [{job}]"),
    Kind.SOUND_CHECK: _order("sound check", "Test the microphone", "sound check", "can you hear (me|us)"),
    Kind.QUIT: _order("quit", "Close the game", "(quit|exit) [the game]"),
}


def lead_ins(kind: Kind, leads: Leads, *, asking: bool = False) -> tuple[str, ...]:
    """The wordings of a play that act, or those that only ask."""
    templates = PLAYS[kind].asks if asking else PLAYS[kind].acts
    wordings = tuple(
        wording.format_map(vars(leads)) for template in templates for wording in expand(template)
    )
    if kind is Kind.CLUE and not asking and leads.clue == Leads.clue:
        return (*wordings, *_OTHER_CLUE_LEADS)
    return wordings
