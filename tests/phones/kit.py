"""A bare WebSocket phone, and scenes made straight from the rules."""

import json
import socket
import time
from random import Random

from websockets.sync.client import connect

from voice_codenames.phones.tokens import digest
from voice_codenames.rules.cards import Card
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.views import view
from voice_codenames.table.display.scene import Scene, Stage, Team
from voice_codenames.table.people.inputs import Presence, Unreachable
from voice_codenames.table.people.phone_view import PhoneView
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.words import pictures

PATIENCE = 20
WORDS = [
    *("whale", "ship", "lantern", "microscope", "ice cream"),
    *("piano", "desert", "castle", "rocket", "violin"),
    *("anchor", "garden", "tiger", "bridge", "helicopter"),
    *("lemon", "robot", "glacier", "owl", "candle"),
    *("wizard", "jungle", "mirror", "volcano", "hammer"),
]


def new_game(name="classic", seed=1):
    mode = MODES[name]
    if mode.for_children:
        drawn = [Card(word, picture.id) for word, picture in pictures.plain_drawings().items()]
    else:
        drawn = [
            Card(*pair)
            for pair in zip(pictures.call_signs(), (p.id for p in pictures.compositions()), strict=False)
        ]
    cards = [*drawn[: mode.pictures], *map(Card, WORDS)][: mode.size]
    return Game.start(mode.deal(tuple(cards), Random(seed)))


def scene_of(game, **changes):
    teams = tuple(Team(side, side.name.lower(), None, None, (), None, 0) for side in game.mode.sides)
    fields = {"stage": Stage.PLAYING, "version": len(game.moves), "view": view(game), "teams": teams}
    return Scene(**{**fields, "headline": "Your turn", "caption": "", "prompts": (), **changes})


def desk_of(game, side, job, may_clue=False, may_guess=False):
    key = game.deal.key_of(side) if job is Job.SPYMASTER else None
    return PhoneView("Ada", Seat(side, job), key, bool(key), False, may_clue, may_guess, may_guess)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


def taps(server):
    """What phones have sent, without the server's own reports of who is there."""
    return [each for each in server.poll() if not isinstance(each, Presence | Unreachable)]


def dial(port, source="127.0.0.1", buffer=None):
    sock = socket.socket()
    if buffer:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    sock.settimeout(PATIENCE)
    sock.bind((source, 0))
    sock.connect(("127.0.0.1", port))
    return sock


def open_socket(port, host=None, sock=None, **options):
    host = host or f"127.0.0.1:{port}"
    options = {"origin": f"http://{host}", "close_timeout": 0.1, "ping_interval": None, **options}
    return connect(f"ws://{host}/socket", sock=sock or dial(port), **options).__enter__()


class Phone:
    def __init__(self, port, token=None, **options):
        self.socket = open_socket(port, **options)
        self.log = []
        self.send(type="hello", token=token)
        self.token = self.next("welcome")["token"]
        self.id = digest(self.token)

    def send(self, **fields):
        self.socket.send(json.dumps(fields))

    def next(self, kind):
        while True:
            self.log.append(json.loads(self.socket.recv(PATIENCE)))
            if self.log[-1]["type"] == kind:
                return self.log[-1]

    def state(self, wanted=lambda state: True):
        while not wanted(state := self.next("state")):
            pass
        return state

    def flush(self):
        """Returns once the server has dealt with everything sent so far."""
        self.send(type="ping")
        self.next("pong")
