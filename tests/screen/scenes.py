"""A sample of every scene, made from real games."""

import math
from dataclasses import replace
from random import Random

from voice_codenames.phrases.commands import COMMANDS
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.cards import Card, Role, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.screen.indicators import Download, Indicators, Microphone
from voice_codenames.screen.wording import acting_side
from voice_codenames.table import orders
from voice_codenames.table.display.pages import explain
from voice_codenames.table.display.scene import (
    Asking,
    Countdown,
    LookAway,
    Pointer,
    Prompt,
    Scene,
    Span,
    Stage,
    Team,
)
from voice_codenames.table.display.staging import scene
from voice_codenames.table.people.evening import Evening, History
from voice_codenames.table.people.lineup import Squad
from voice_codenames.table.people.party import Party, Player
from voice_codenames.table.people.seats import Job
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.stages import Debrief, Play
from voice_codenames.table.state import Table
from voice_codenames.words import packs, pictures

NOW = 100.0
PACKS = packs.available()
WORDS = [
    *("whale", "lantern", "bridge", "comet", "piano", "glacier", "fox", "umbrella", "castle", "needle"),
    *("volcano", "mirror", "saddle", "telescope", "honey", "anchor", "robot", "jungle", "violin", "crown"),
    *("hammer", "desert", "penguin", "ladder", "marble"),
]
AWKWARD = [
    *("hippopotamus", "ice cream", "crème brûlée", "великий новгород", "θεσσαλονίκη", "東京", "القاهرة"),
    *("the leaning tower of pisa", "antidisestablishmentarianism", "x", "nguyễn", "rock 'n' roll"),
    *WORDS[12:],
]
CLUES = [
    *("ocean", "orchestra", "winter", "kingdom", "machine"),
    *("journey", "sparkle", "workshop", "safari", "midnight"),
]
NAMES = [
    *("Ada", "Bruno", "Chloé", "Dmitri", "Esme", "Farid", "Greta", "Hiro", "Imani", "Jonas", "Kavya", "Luis"),
    *("Maeve", "Noor", "Oskar", "Priya", "Quentin", "Rosa", "Søren", "Tomás", "Uma", "Viktor", "Wren"),
    *("Ximena", "Yusuf", "Zoë", "Алексей", "Wolfgang-Maximiliano"),
]
LINKS = ("whale (the largest animal in the sea)", "anchor (what holds a ship in place)", "bridge (of a ship)")
INDICATORS = Indicators("parakeet", Microphone.LISTENING, 0.6, phone_url="http://192.168.1.23:8765/")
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
        cards[: rules.pictures] = map(Card, pictures.call_signs(), (picture.id for picture in drawn))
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
    shown = Scene(
        Stage.PLAYING, len(game.moves), seen, teams(game.mode.sides), headline, "Kingdom, three.", PROMPTS
    )
    return replace(shown, **changes)


COMPUTER = frozenset({(0, Job.SPYMASTER)})


def table_with(names=(), dealt_teams=False, /, **settings):
    """A real table, for the scenes that are mostly the table's own words."""
    roster = tuple(
        Player(name, at % 2, spymaster=at < 2) if dealt_teams else Player(name)
        for at, name in enumerate(names)
    )
    return Table(PACKS, 1, Settings(**settings), Evening(party=Party(roster)), caption="Welcome, agents.")


def at_board(game, names=NAMES[:6], computers=frozenset(), **evening):
    lineup = tuple(Squad(team.spymaster, team.operatives) for team in teams(names=names))
    table = (
        table_with(names, True)
        .with_party(computers=computers)
        .with_evening(game=game, lineup=lineup, **evening)
    )
    return replace(table, stage=Debrief() if game.position.outcome else Play())


def after(table, *kinds, word=None):
    for kind in kinds:
        table = orders.obey(replace(table, effects=()), Utterance(COMMANDS[kind](*([word] if word else []))))
    return scene(table)


def lobby(**changes):
    return replace(scene(table_with()), **changes)


def long_game():
    game = dealt()
    while not game.position.outcome:
        game = guess(clued(game), game.position.turn.agent)
        game = game if game.position.outcome else game.play(Pass())
    return game


def pages():
    board, duet = at_board(under_way()), table_with(NAMES[:2], True, mode="duet", mission="embassy")
    duet = replace(duet, history=History(missions_won=frozenset({"harbour", "market"})))
    drawn = under_way("pictures")
    lost = at_board(guess(under_way(), Role.ASSASSIN), NAMES[-6:])
    evening = at_board(
        won(), earlier=lost.evening.finished, earlier_wins=(1, 0), meant=((0, LINKS), (2, LINKS))
    )
    senses = (
        "a very large sea mammal that breathes through a blowhole",
        "a very large person",
        "to hunt whales",
    )
    crowd = table_with(NAMES, True, compounds=True, names=True, acronyms=False, pack="wizards + fairy tales")
    return {
        "lobby-six": scene(table_with(NAMES[:6])),
        "lobby-names": scene(table_with(NAMES)),
        "lobby-teams": scene(
            crowd.with_evening(added_words=("kazoo", "aunt maud", "the shed", "tuba", "lisbon"))
        ),
        "lobby-duet": scene(duet),
        "lobby-duet-new": scene(table_with(NAMES[-4:], mode="duet")),
        "lobby-duet-crowd": scene(table_with(NAMES, True, mode="duet")),
        "lobby-help": after(table_with(), Kind.HELP),
        "lobby-rule": scene(explain(table_with(), "The assassin", ["Whoever turns it over loses at once."])),
        "modes": after(table_with(), Kind.MODES),
        "packs": after(table_with(), Kind.PACKS),
        "settings": after(table_with(), Kind.SETTINGS),
        "settings-2": after(table_with(), Kind.SETTINGS, Kind.NEXT),
        "help": after(board, Kind.HELP),
        "definition": scene(explain(board, "whale", senses)),
        "close-up": after(at_board(drawn), Kind.SHOW_CARD, word="bravo"),
        "close-up-word": after(board, Kind.SHOW_CARD, word="telescope"),
        "story": after(board, Kind.RECAP),
        "recap": after(evening, Kind.RECAP),
        "recap-wide": after(
            at_board(won(), computers=COMPUTER, meant=tuple(enumerate([(*LINKS, LINKS[0])] * 6))), Kind.RECAP
        ),
        "recap-two-columns": after(at_board(guess(under_way(turns=6), Role.ASSASSIN)), Kind.RECAP),
        "recap-long": after(
            at_board(long_game(), NAMES[-2:], COMPUTER, meant=tuple(enumerate([LINKS] * 17))), Kind.RECAP
        ),
        "awards": after(evening, Kind.AWARDS),
        "thinking": scene(at_board(dealt(), computers=frozenset({(0, Job.SPYMASTER), (1, Job.SPYMASTER)}))),
        "lesson-key": after(table_with(), Kind.LESSON, Kind.NEXT),
        "lesson": after(table_with(), Kind.LESSON, *[Kind.NEXT] * 3),
        "lesson-pictures": after(table_with(mode="mixed"), Kind.LESSON, Kind.NEXT),
        "lesson-illegal": after(table_with(mode="family"), Kind.LESSON, *[Kind.NEXT] * 6),
    }


def samples():
    """Name: (scene, indicators)."""
    game, duet, drawn = under_way(), under_way("duet", turns=4), under_way("pictures")
    red, blue = teams(names=NAMES)
    crowd = (replace(red, key_holder="Ada", wins=2), replace(blue, wins=1))
    dozen = tuple(replace(team, operatives=team.operatives[:5]) for team in crowd)
    themed = (
        replace(red, name="the midnight dragons", colour="#e8c547"),
        replace(blue, name="gnomes", colour="#7a2f8f"),
    )
    late = replace(duet, position=replace(duet.position, tokens=0, phase=Phase.SUDDEN_DEATH))
    first, second = [index for index, role in enumerate(game.position.covered) if not role][5:7]
    hint = f"Final answer, {WORDS[first]}"
    pointers = (*(Pointer(first, name, name[0]) for name in NAMES[2:9]), Pointer(second, "Wren", "Wr"))
    costly = (
        "Whales is a form of whale, which is on the board. Is that what you said? Agreeing ends your turn."
    )
    dispute = Asking(costly, (), (), True, Span(NOW, math.inf))
    scenes = {
        "lobby": lobby(),
        "lobby-crowd": lobby(teams=crowd, players=("Late Larry", "Mo"), suggested=None),
        **pages(),
        "briefing": playing(dealt(), stage=Stage.BRIEFING, teams=dozen, headline="Spymasters, get the key"),
        "briefing-crowd": playing(dealt(), stage=Stage.BRIEFING, teams=crowd),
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
        "countdown": playing(
            game, countdown=Countdown(second, SPAN), prompts=(Prompt("Wait"),), heard="final answer volcano"
        ),
        "passing": playing(game, countdown=Countdown(None, SPAN)),
        "paused": playing(game, paused=True),
        "hint": playing(game, hint=hint, glowing=first, prompts=(Prompt(hint),)),
        "unclear": playing(
            game, heard="mission control make the tea", caption="That one is new to me.", suggesting=True
        ),
        "pointing": playing(game, teams=crowd, pointers=pointers, microphone="Wolfgang-Maximiliano"),
        "long-question": playing(game, heard="my clue is whales two", asking=dispute, prompts=()),
        "won": playing(won()),
        "coop-won": playing(won("coop"), headline="Mission accomplished"),
        "assassin": playing(guess(game, Role.ASSASSIN)),
        "look-away": playing(game, look_away=LookAway("Everyone but the spymasters, look away.", SPAN, None)),
        "key": playing(
            game, look_away=LookAway("Spymasters, photograph the key", SPAN, view(game, Side.RED))
        ),
        "duet": playing(duet),
        "duet-key": playing(duet, look_away=LookAway("Sun’s key", SPAN, view(duet, Side.SUN))),
        "duet-sudden-death": playing(late, headline="Sudden death"),
        "duet-lost": playing(guess(duet, Role.ASSASSIN)),
        "pictures-clue": playing(
            dealt("pictures"), headline="The Midnight Dragons spymaster, your clue", timer=SPAN
        ),
        "pictures-options": playing(drawn, clue_options=("kingdom", "kingpin", "condominium"), timer=SPAN),
        "pictures-key": playing(drawn, look_away=LookAway("The key", SPAN, view(drawn, Side.RED))),
        "pictures-lost": playing(guess(under_way("pictures"), Role.ASSASSIN)),
        "awkward": playing(clued(dealt(words=AWKWARD)), teams=themed),
        "themed": playing(game, teams=themed),
        **{
            mode: playing(under_way(mode))
            for mode in ("pictures", "mixed", "family", "drawings", "coop", "xxl")
        },
    }
    fault = replace(
        INDICATORS,
        microphone=Microphone.LOST,
        notices=("The microphone has gone. Plug it in again, and the game carries on.",),
    )
    return {name: (each, INDICATORS) for name, each in scenes.items()} | {
        "fault": (playing(game), fault),
        "download": (
            lobby(),
            replace(
                INDICATORS,
                download=Download("Computer players: downloading", 42, "Phones, mouse and keys work already"),
            ),
        ),
        "open-sentence": (playing(game), replace(INDICATORS, speaking=True, open_sentence=Kind.GUESS)),
        "lobby-typed": (lobby(), Indicators(typed_only=True)),
        "briefing-typed": (scenes["briefing"], Indicators(typed_only=True)),
    }
