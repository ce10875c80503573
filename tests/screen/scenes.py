"""A sample of every scene, made from real games."""

from dataclasses import replace
from random import Random

from voice_codenames.phrases.commands import Kind, Leads
from voice_codenames.phrases.phrasings import ORDERS, PLAYS, example
from voice_codenames.rules.cards import Card, Role, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.missions import MISSIONS, open_missions
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.screen.indicators import Indicators, Microphone
from voice_codenames.screen.wording import acting_side
from voice_codenames.table.display.scene import (
    Asking,
    Countdown,
    LookAway,
    MapStop,
    Panel,
    Prompt,
    Scene,
    Span,
    Stage,
    Team,
)
from voice_codenames.words import pictures

NOW = 100.0
WORDS = [
    "whale",
    "lantern",
    "bridge",
    "comet",
    "piano",
    "glacier",
    "fox",
    "umbrella",
    "castle",
    "needle",
    "volcano",
    "mirror",
    "saddle",
    "telescope",
    "honey",
    "anchor",
    "robot",
    "jungle",
    "violin",
    "crown",
    "hammer",
    "desert",
    "penguin",
    "ladder",
    "marble",
]
AWKWARD = [
    *("hippopotamus", "ice cream", "crème brûlée", "великий новгород", "θεσσαλονίκη", "東京", "القاهرة"),
    *("the leaning tower of pisa", "antidisestablishmentarianism", "x", "nguyễn", "rock 'n' roll"),
    *WORDS[12:],
]
CLUES = [
    "ocean",
    "orchestra",
    "winter",
    "kingdom",
    "machine",
    "journey",
    "sparkle",
    "workshop",
    "safari",
    "midnight",
]
NAMES = [
    "Ada",
    "Bruno",
    "Chloé",
    "Dmitri",
    "Esme",
    "Farid",
    "Greta",
    "Hiro",
    "Imani",
    "Jonas",
    "Kavya",
    "Luis",
    "Maeve",
    "Noor",
    "Oskar",
    "Priya",
    "Quentin",
    "Rosa",
    "Søren",
    "Tomás",
    "Uma",
    "Viktor",
    "Wren",
    "Ximena",
    "Yusuf",
    "Zoë",
    "Алексей",
    "Wolfgang-Maximiliano",
]
STATUS = Indicators("whisper", Microphone.LISTENING, 0.6, phone_url="http://192.168.1.23:8765/")
SETUP = (
    ("Mode", "Classic"),
    ("Words", "Main"),
    ("Timer", "Off"),
    ("Countdown", "2 seconds"),
    ("Penalty", "Official"),
)
PROMPTS = (Prompt("Final answer, …", False), Prompt("We end our turn"), Prompt("Mission control, help"))
SPAN = Span(NOW - 0.7, NOW + 1.3)


def dealt(mode="classic", words=WORDS, seed=4):
    rules, rng = MODES[mode], Random(seed)
    cards = [Card(word) for word in words[: rules.size]]
    if mode == "drawings":
        cards = [
            Card(name, drawn.id) for name, drawn in rng.sample(sorted(pictures.plain_drawings().items()), 16)
        ]
    elif rules.pictures:
        drawn = rng.sample(pictures.compositions(), rules.pictures)
        cards[: rules.pictures] = map(Card, pictures.CALL_SIGNS, (picture.id for picture in drawn))
        rng.shuffle(cards)
    return Game.start(rules.deal(tuple(cards), rng))


def guess(game, role):
    key = game.deal.key_of(game.position.turn)
    moves = [
        Guess(card) for card in Random(len(game.moves)).sample(range(len(key)), len(key)) if key[card] is role
    ]
    return game.play(next(move for move in moves if game.refusal(move) is None))


def clued(game):
    if game.position.phase is Phase.COVER:
        game = guess(game, game.position.turn.other.agent)
    return game.play(Clue(CLUES[len(game.position.turns) % len(CLUES)], 2 + len(game.position.turns) % 2))


def under_way(mode="classic", words=WORDS, turns=3):
    """After some turns, with a clue on the table."""
    game = dealt(mode, words)
    for turn in range(turns):
        game = guess(clued(game), game.position.turn.agent)
        game = (
            guess(game, game.position.turn.agent).play(Pass()) if turn == 0 else guess(game, Role.BYSTANDER)
        )
    return clued(game)


def won(mode="classic"):
    game = under_way(mode)
    while not game.position.outcome:
        game = game if game.position.phase is Phase.GUESS else clued(game)
        game = guess(game, game.position.turn.agent)
    return game


def teams(sides=(Side.RED, Side.BLUE), names=()):
    return tuple(
        Team(side, side.name.lower(), None, next(iter(roster), None), tuple(roster[1:]), None, 0)
        for side, roster in zip(sides, (names[::2], names[1::2]), strict=True)
    )


def playing(game, **changes):
    seen = view(game)
    side = (acting_side(seen) or seen.turn).name.capitalize()
    headline = f"Victory for {seen.outcome.winner}" if seen.outcome else f"{side} to guess"
    scene = Scene(
        Stage.PLAYING, len(game.moves), seen, teams(game.mode.sides), headline, "Kingdom, three.", PROMPTS
    )
    return replace(scene, **changes)


def lobby(**changes):
    prompts = tuple(
        Prompt(f"Mission control, {words}") for words in ("start game", "how to play", "settings")
    )
    return replace(
        Scene(Stage.LOBBY, 0, None, teams(), "Ready when you are", "Welcome, agents.", prompts, SETUP),
        **changes,
    )


def samples():
    """Name: (scene, indicators)."""
    game, duet = under_way(), under_way("duet", turns=4)
    red, blue = teams(names=NAMES)
    crowd = (replace(red, key_holder="Ada", wins=2), replace(blue, wins=1))
    themed = (
        replace(red, name="the midnight dragons", colour="#e8c547"),
        replace(blue, name="gnomes", colour="#7a2f8f"),
    )
    victories = ("harbour", "market")
    stops = tuple(
        MapStop(
            name,
            m.tokens,
            m.mistakes,
            m.leads_to,
            name in open_missions(victories),
            name in victories,
            name == "embassy",
        )
        for name, m in MISSIONS.items()
    )
    rows = tuple((example(kind, Leads()), phrasing.meaning) for kind, phrasing in (PLAYS | ORDERS).items())[
        :24
    ]
    page = Panel(
        "How to play, 3 of 6",
        (("Talk as much as you like. I only act on the words shown here.", ""), ("Say", "Final answer, …")),
    )
    late = replace(duet, position=replace(duet.position, tokens=0, phase=Phase.SUDDEN_DEATH))
    first, second = [index for index, role in enumerate(game.position.covered) if not role][5:7]
    scenes = {
        "lobby": lobby(),
        "lobby-crowd": lobby(teams=crowd, players=("Late Larry", "Mo")),
        "lobby-duet": lobby(teams=teams((Side.SUN, Side.MOON), NAMES[:4]), missions=stops),
        "lobby-panel": lobby(panel=Panel("Settings", SETUP)),
        "lesson": playing(clued(dealt("family")), stage=Stage.LESSON, panel=page),
        "briefing": playing(dealt(), stage=Stage.BRIEFING, teams=crowd, headline="Spymasters, get the key"),
        "board": playing(game),
        "awaiting-clue": playing(
            guess(game, Role.BYSTANDER), headline="Red spymaster’s clue", timer=Span(NOW - 20, NOW + 40)
        ),
        "options": playing(
            game, clue_options=(game.position.turns[-1].clue.word, "kingpin", "condominium"), timer=SPAN
        ),
        "question": playing(game, asking=Asking("Umbrella? Yes or no.", (first,), (), True, SPAN)),
        "choice": playing(
            game, asking=Asking("Which one?", (first, second), (WORDS[first], WORDS[second]), False, SPAN)
        ),
        "numbered": playing(
            game, numbered=True, asking=Asking("Which card? Say its number.", (), (), False, SPAN)
        ),
        "countdown": playing(game, countdown=Countdown(second, SPAN), prompts=(Prompt("Wait"),)),
        "passing": playing(game, countdown=Countdown(None, SPAN)),
        "paused": playing(game, paused=True),
        "help": playing(game, panel=Panel("What to say", rows)),
        "won": playing(won()),
        "coop-won": playing(won("coop"), headline="Mission accomplished"),
        "assassin": playing(guess(game, Role.ASSASSIN)),
        "recap": playing(
            won(), recap=True, meant=((0, ("whale", "anchor")), (2, ("glacier", "penguin", "comet")))
        ),
        "look-away": playing(game, look_away=LookAway("Everyone but the spymasters, look away.", SPAN, None)),
        "key": playing(
            game, look_away=LookAway("Spymasters, photograph the key", SPAN, view(game, Side.RED))
        ),
        "duet": playing(duet),
        "duet-key": playing(duet, look_away=LookAway("Sun’s key", SPAN, view(duet, Side.SUN))),
        "duet-sudden-death": playing(late, headline="Sudden death"),
        "duet-lost": playing(guess(duet, Role.ASSASSIN)),
        "pictures-lost": playing(guess(under_way("pictures"), Role.ASSASSIN)),
        "awkward": playing(clued(dealt(words=AWKWARD)), teams=themed),
        "themed": playing(game, teams=themed),
        **{
            mode: playing(under_way(mode))
            for mode in ("pictures", "mixed", "family", "drawings", "coop", "xxl")
        },
    }
    fault = replace(
        STATUS,
        microphone=Microphone.LOST,
        notices=("The microphone has gone. Plug it in again, and the game carries on.",),
    )
    return {name: (scene, STATUS) for name, scene in scenes.items()} | {
        "fault": (playing(game), fault),
        "open-sentence": (playing(game), replace(STATUS, speaking=True, open_sentence=Kind.GUESS)),
        "lobby-typed": (lobby(), Indicators(typed_only=True)),
        "briefing-typed": (scenes["briefing"], Indicators(typed_only=True)),
    }
