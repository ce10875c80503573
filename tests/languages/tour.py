"""A real table, taken through its screens in the bound language by commands, which need no sentences."""

from dataclasses import replace

from tests.table.room import Room
from voice_codenames import language
from voice_codenames.phrases import commands as say
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.rules.cards import Card, Role, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.table.people.inputs import LookAtKey, Point, Unreachable
from voice_codenames.table.people.seats import Job
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.stages import Lesson
from voice_codenames.table.state import Table
from voice_codenames.words import packs

CHIEF, GUESSER = "Élisabeth", "Maximiliano"  # they have phones
OTHERS = ("zoë", "iñigo", "jürgen", "ada")


def new_room(mode="classic", game=None):
    settings = Settings(language=language.current().code, mode=mode)
    room = Room(game, table=Table(packs.available(), 1, settings, phones_served=True))
    side = game.deal.first if game else MODES[mode].sides[0]
    guessers = side.other if mode == "duet" else side
    room.claim(CHIEF, side, Job.SPYMASTER).claim(GUESSER, guessers, Job.OPERATIVE)
    return room.command(say.Yes()) if room.table.question else room


def with_longest_words(mode):
    """A game of this mode, whose words are the longest that the language's packs have."""
    room = new_room(mode).command(say.AddPlayers(OTHERS)).command(say.Start())
    deal = room.table.game.deal
    words = {word for name in (packs.main(), packs.easy()) for word in packs.find(name).words}
    longest = iter(sorted(words, key=lambda word: (-len(word), word)))
    cards = tuple(card if card.picture else Card(next(longest)) for card in deal.cards)
    return new_room(mode, Game.start(replace(deal, cards=cards)))


def card_of(room, role):
    game = room.table.game
    key, position = game.deal.key_of(game.position.turn), game.position
    return next(
        card.name for at, card in enumerate(position.cards) if key[at] is role and not position.covered[at]
    )


def give_clue(room, at=0):
    return room.command(say.GiveClue(language.data("demo")["board"]["any_clues"][at], 2), typed=True)


def guess(room, role):
    return room.command(say.GuessCard(card_of(room, role))).wait(5)


def lobby():
    room = new_room()
    yield "lobby", room
    yield "lobby-missing", room.command(say.Start())
    room.command(say.No()).command(say.AddPlayers(OTHERS)).command(say.DealTeams())
    for name in ("compounds", "names", "automatic-timer"):
        room.command(say.ChangeSetting(name, "on"))
    yield "lobby-full", room.command(say.StartMatch(3))
    for kind in (Kind.MODES, Kind.PACKS, Kind.SETTINGS, Kind.HELP, Kind.LANGUAGES):
        yield f"{kind}", room.command(say.COMMANDS[kind]())
        for sheet in range(2, 6):
            if any(prompt.text == language.text("prompts.next") for prompt in room.scene.prompts):
                yield f"{kind}-{sheet}", room.command(say.Next())
    yield "proposal", room.command(say.DescribeParty(size=3))
    yield "map", new_room("duet").command(say.ChooseMission("harbour"))


def lessons():
    for mode in ("classic", "duet", "mixed", "drawings"):
        room = new_room(mode).command(say.StartLesson())
        while isinstance(room.table.stage, Lesson):
            yield f"lesson-{mode}-{room.table.stage.index}", room
            room.command(say.Next())


def game():
    room = new_room().command(say.AddPlayers(OTHERS)).command(say.Start())
    yield "briefing", room
    yield "key-question", room.command(say.ShowKey())
    yield "look-away", room.command(say.Yes())
    yield "key", room.wait(9)
    room = with_longest_words("classic")
    team = room.view.turn
    yield "awaiting-clue", room.send(LookAtKey(f"{CHIEF}'s phone", room.table.version))
    yield "illegal-clue", room.command(say.GiveClue(card_of(room, team.agent), 2))
    yield "clue", give_clue(room.command(say.No())).command(say.StartTimer())
    yield "challenge", room.command(say.Challenge())
    room.command(say.No()).send(Point(f"{GUESSER}'s phone", 0, on=True))
    yield "hint", room.command(say.GuessCard(card_of(room, team.agent)), verdict=Verdict.HINT)
    yield "which-card", room.command(say.GuessCard())
    yield "countdown", room.command(say.GuessCard(card_of(room, team.agent)))
    yield "either", room.command(say.GuessCard(card_of(room, Role.BYSTANDER)))
    guess(room.command(say.No()), team.agent)
    yield "paused", room.command(say.Pause())
    room.command(say.Resume())
    for topic in language.data("answers")["rule"]:
        yield f"rule-{topic}", room.command(say.AskRule(topic))
    yield "undo", room.command(say.Undo())
    yield "help-in-play", room.command(say.No()).command(say.ShowHelp())
    give_clue(guess(room.command(say.No()), Role.BYSTANDER), 1)
    yield "offline", room.send(Unreachable(f"{CHIEF}'s phone"))
    yield "assassin", guess(room, Role.ASSASSIN)
    yield "debrief", room.wait(20)
    yield "awards", room.command(say.ShowAwards())


def other_modes():
    for mode in ("pictures", "mixed", "family", "drawings", "xxl", "coop"):
        yield mode, (room := give_clue(with_longest_words(mode)))
    yield "cover", guess(room, Role.BYSTANDER)
    deal = with_longest_words("duet").table.game.deal
    room = new_room("duet", Game.start(replace(deal, first=Side.SUN, tokens=2, mistakes=1)))
    yield "duet", give_clue(guess(give_clue(room), Role.BYSTANDER), 1)
    yield "sudden-death", guess(room, Role.AGENT).command(say.EndTurn()).wait(5)
    yield "duet-lost", room.command(say.GiveUp()).command(say.Yes())


@language.cached()
def tour():
    """The table at each stop, by name."""
    return {name: room.table for part in (lobby, lessons, game, other_modes) for name, room in part()}
