"""Every file that the server gives out. A request's path is looked up here and never reaches the disk."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import fontpkg

from voice_codenames.language import Language
from voice_codenames.phones import page
from voice_codenames.phones.limits import LONGEST_LIST
from voice_codenames.system.paths import ASSETS
from voice_codenames.words import pictures

_WEB = ASSETS / "web"
# Not from `mimetypes`, which on Windows reads the registry and may call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


@dataclass(frozen=True)
class File:
    body: bytes
    suffix: str


def find(path: str, language: Language) -> File | None:
    if path in ("/", "/index.html"):
        return File(page.html(_WEB / "index.html", language, longest_list=LONGEST_LIST).encode(), ".html")
    if path == "/texts.js":
        return File(page.texts().encode(), ".js")
    if path == "/theme.css":
        return File(_colours().encode(), ".css")
    stored = (_drawings() if path.startswith("/pictures/") else _page()).get(path)
    return File(stored.read_bytes(), stored.suffix) if stored else None


def find_for_microphone(path: str, language: Language, game_url: str) -> File | None:
    """The microphone's page, which shares the game's styles, fonts and words."""
    folder = _WEB / "microphone"
    if path == "/":
        return File(page.html(folder / "index.html", language, game_url=game_url).encode(), ".html")
    own = {f"/{file.name}": file for file in folder.iterdir() if file.suffix in (".js", ".css")}.get(path)
    if own:
        return File(own.read_bytes(), own.suffix)
    shared = path in ("/text.js", "/texts.js") or path.endswith((".css", ".svg", ".ttf"))
    return find(path, language) if shared else None


@cache
def _page() -> dict[str, Path]:
    return {
        **{f"/{file.name}": file for file in _WEB.iterdir() if file.suffix in TYPES},
        **{f"/theme/{file.name}": file for file in (ASSETS / "theme").glob("*.svg")},
        "/fonts/prose.ttf": fontpkg.path("Atkinson Hyperlegible"),
        "/fonts/prose-bold.ttf": fontpkg.path("Atkinson Hyperlegible", weight=700),
        "/fonts/title.ttf": fontpkg.path("Barlow Condensed", weight=700),
    }


@cache
def _drawings() -> dict[str, Path]:
    used = (*pictures.compositions(), *pictures.plain_drawings().values())
    return {f"/pictures/{layer.svg.name}": layer.svg for picture in used for layer in picture.layers}


@cache
def _colours() -> str:
    """The TV's theme, as CSS variables."""
    theme = tomllib.loads((ASSETS / "theme.toml").read_text(encoding="utf-8"))
    colours = theme["colours"] | {name: livery["colour"] for name, livery in theme["liveries"].items()}
    return ":root {" + "".join(f"--{name.replace('_', '-')}: {c};" for name, c in colours.items()) + "}"
