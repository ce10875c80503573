"""A table with a clock that the test moves."""

from dataclasses import replace

from tests.rules.random_play import WORDS
from voice_codenames.language import Language, using
from voice_codenames.phrases.commands import Command
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Utterance
from voice_codenames.rules.game import Game
from voice_codenames.storage import deals
from voice_codenames.table import dialogue
from voice_codenames.table.context import context
from voice_codenames.table.display.staging import scene
from voice_codenames.table.effects import Heard, Say, Tell
from voice_codenames.table.inputs import Tick
from voice_codenames.table.people import phone_view
from voice_codenames.table.people.inputs import Claim, PhoneMove
from voice_codenames.table.people.seats import Seat
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.state import Table
from voice_codenames.words import packs

# Red: otter to helmet. Blue: island to quilt. The assassin: anchor.
DEAL = {"mode": "classic", "words": WORDS, "key": "R" * 9 + "B" * 8 + "N" * 7 + "X"}
SHELF = packs.available()


def dealt(**changes):
    return Game.start(deals.decode(DEAL | changes))


class Room:
    def __init__(self, game=None, *, table=None, seed=1, **settings):
        with using(Language(settings.get("language", "en"))):
            self.table = table or Table(packs.shipped(), seed, Settings(**settings))
        self.effects = []
        self._take(dialogue.open_table(self.table, game))

    def _take(self, step):
        self.table, effects = step
        self.effects += effects

    def send(self, event):
        if isinstance(event, Command):
            return self.command(event)
        self._take(dialogue.step(self.table, event, self.table.now))
        return self

    def hear(self, *sentences, ago=0.0, **changes):
        for sentence in sentences:
            for command in understand(sentence, context(self.table))[:1]:
                self.send(replace(command, began=self.table.now - ago, ended=self.table.now, **changes))
        return self

    def command(self, command, **how):
        """What a sentence was understood to mean, whatever its words."""
        return self.send(Utterance(command, began=self.table.now, ended=self.table.now, **how))

    def order(self, *orders):
        for order in orders:
            self.hear(
                order
                if order in ("yes", "no")
                else f"{self.table.settings.leads.address.capitalize()}, {order}"
            )
        return self

    def wait(self, seconds, behind=0.0):
        """`behind` is hearing's lag, or None when the microphone is lost."""
        for _ in range(round(seconds * 4)):
            now = self.table.now + 0.25
            self._take(dialogue.step(self.table, Tick(None if behind is None else now - behind), now))
        return self

    def guess(self, *cards):
        for card in cards:
            self.hear(f"{self.table.settings.leads.guess.capitalize()}, {card}").wait(4)
        return self

    def claim(self, name, side, job):
        return self.send(Claim(f"{name}'s phone", name, Seat(side, job)))

    def tap(self, name, command, version=None):
        return self.send(
            PhoneMove(f"{name}'s phone", command, self.table.version if version is None else version)
        )

    def desk(self, name):
        with using(self.table.language):
            return phone_view.views(self.table).get(f"{name}'s phone")

    @property
    def scene(self):
        return scene(self.table)

    @property
    def view(self):
        return self.scene.view

    @property
    def covered(self):
        return [card.name for card in self.view.cards if card.covered]

    @property
    def said(self):
        return [effect.text for effect in self.effects if isinstance(effect, Say)]

    @property
    def heard(self):
        return [effect.utterance for effect in self.effects if isinstance(effect, Heard)]

    @property
    def told(self):
        return [effect.text for effect in self.effects if isinstance(effect, Tell)]
