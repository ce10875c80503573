"""The colours, and how each role and side is told apart without them."""

import tomllib
from dataclasses import dataclass, replace

from voice_codenames.language import text
from voice_codenames.rules.cards import Role, Side
from voice_codenames.system.paths import ASSETS
from voice_codenames.table.display.scene import Team

EMBLEMS = ASSETS / "theme"
_THEME = tomllib.loads((ASSETS / "theme.toml").read_text(encoding="utf-8"))
ICONS: dict[str, str] = _THEME["icons"]
_LIGHT = 0.55  # above this brightness, dark ink reads better than light text


@dataclass(frozen=True)
class Colours:
    desk: str
    lamp: str
    tray: str
    tray_edge: str
    text: str
    quiet_text: str
    paper: str
    folder: str
    rule: str
    ink: str
    quiet_ink: str
    clip: str
    stamp: str
    attention: str
    good: str
    fault: str
    shadow: str
    code_paper: str


COLOURS = Colours(**_THEME["colours"])


@dataclass(frozen=True)
class Livery:
    """How a role or a side looks."""

    name: str
    colour: str
    emblem: str
    pattern: str

    @property
    def ink(self) -> str:
        return ink_on(self.colour)


def livery(of: Role | Side, teams: tuple[Team, ...]) -> Livery:
    """A themed pack changes a team's name and colour, and never its emblem or pattern."""
    emblem = of.name.lower()
    plain = Livery(name=text(f"screen.role.{emblem}"), emblem=emblem, **_THEME["liveries"][emblem])
    for team in teams:
        if team.side.name == of.name:
            return replace(plain, name=team.name, colour=team.colour or plain.colour)
    return plain


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` in it."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def ink_on(colour: str) -> str:
    red, green, blue = channels(colour)
    brightness = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    return COLOURS.ink if brightness > _LIGHT else COLOURS.text
