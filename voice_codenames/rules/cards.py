"""The things on the table."""

from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    RED = "red"
    BLUE = "blue"
    AGENT = "agent"  # Duet's agents belong to both sides
    BYSTANDER = "bystander"
    ASSASSIN = "assassin"


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"
    SUN = "a"
    MOON = "b"

    @property
    def other(self) -> "Side":
        return {Side.RED: Side.BLUE, Side.BLUE: Side.RED, Side.SUN: Side.MOON, Side.MOON: Side.SUN}[self]

    @property
    def agent(self) -> Role:
        return {Side.RED: Role.RED, Side.BLUE: Role.BLUE}.get(self, Role.AGENT)


Key = tuple[Role, ...]


@dataclass(frozen=True)
class Card:
    name: str  # what players say: the word, or a picture's call sign
    picture: str | None = None


@dataclass(frozen=True)
class Deal:
    mode: str
    cards: tuple[Card, ...]
    keys: tuple[Key, ...]  # one; in Duet, Sun's and then Moon's
    first: Side
    tokens: int | None = None
    mistakes: int | None = None

    def key_of(self, side: Side) -> Key:
        return self.keys[1] if side is Side.MOON else self.keys[0]


class InvalidDeal(ValueError):
    """No game can be played from this deal."""
