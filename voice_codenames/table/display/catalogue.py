"""What there is to choose from and to say: the modes, the packs, the settings and the help."""

from collections.abc import Iterable

from voice_codenames import language
from voice_codenames.language import Language, noun, text
from voice_codenames.phrases import phrasings
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.phrasings import example, mode_name, setting_titles
from voice_codenames.rules.game import MODES
from voice_codenames.table.available import available
from voice_codenames.table.display.scene import Panel, Tile
from voice_codenames.table.setup import dealing
from voice_codenames.table.setup.lobby import mode_title
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.state import Table
from voice_codenames.words.decency import fit_for_children
from voice_codenames.words.pack import Pack

# From this many players on, these modes are suggested.
_SUITED = {
    0: ("classic", "duet", "solo"),
    1: ("solo", "duet", "coop"),
    2: ("duet", "coop"),
    3: ("three", "duet", "family"),
    4: ("classic", "pictures", "duet"),
    5: ("classic", "pictures", "family"),
    10: ("classic", "xxl", "pictures"),
}
_FIRST_SHEET = ("classic", "duet", "pictures", "family", "coop", "solo")
_SAMPLE_WORDS = 4


def order(table: Table, key: str, **fields: object) -> str:
    """A sentence for the players to say, with the address before it."""
    return addressed(table, text(key, **fields))


def addressed(table: Table, words: str) -> str:
    sentence = text("prompts.order", address=table.settings.leads.address, order=words)
    return sentence[0].upper() + sentence[1:]


def mode_tile(table: Table, mode: str) -> Tile:
    if mode == "solo":
        return _solo_tile(table)
    return Tile(
        label=text(f"pages.mode.{mode}.players"),
        title=mode_title(mode),
        text=text(f"pages.mode.{mode}.about"),
        picture=f"mode-{mode}",
        say=order(table, "prompts.mode", mode=mode_name(mode)),
        chosen=mode == table.settings.mode,
    )


def modes(table: Table) -> list[Tile]:
    return _mode_tiles(table, dict.fromkeys((*_FIRST_SHEET, *MODES)))


def _mode_tiles(table: Table, names: Iterable[str]) -> list[Tile]:
    return [mode_tile(table, mode) for mode in names if mode != "solo" or table.language.has_computer_players]


def _solo_tile(table: Table) -> Tile:
    label, about = text("pages.mode.solo.players"), text("pages.mode.solo.about")
    return Tile(label, text("pages.mode.solo.title"), about, "mode-solo", order(table, "prompts.solo"))


def suited_modes(table: Table) -> Panel:
    count = table.evening.party.size or len(table.evening.roster)
    if count == 1 and not table.language.has_computer_players:
        count = 0
    names = [names for least, names in _SUITED.items() if count >= least][-1]
    tiles = tuple(_mode_tiles(table, names))
    return Panel(
        text("pages.lobby.suggested" if count else "pages.lobby.how_many", count=count), (), tiles=tiles
    )


def packs(table: Table) -> list[Tile]:
    """Packs for adults come last, and are left out of a family's sight."""
    offered = [pack for pack in table.packs.values() if not (pack.adult and table.mode.for_children)]
    chosen = dealing.pack_names(table)
    return [
        Tile(
            label=text("pages.packs.size", count=len(pack.words)),
            title=pack.name.title(),
            text=pack.description or _sample(pack),
            picture=pack.picture,
            say=order(table, "prompts.pack", pack=noun(pack.name)),
            chosen=pack.name in chosen,
        )
        for pack in sorted(offered, key=lambda pack: pack.adult)
    ]


def _sample(pack: Pack) -> str:
    words = () if pack.adult else filter(fit_for_children, pack.words[:_SAMPLE_WORDS])
    return text("pages.packs.sample", words=", ".join(map(noun, words)))


def languages(table: Table) -> list[Tile]:
    return [_language_tile(table, each) for each in language.available()]


def _language_tile(table: Table, offered: Language) -> Tile:
    """In the language itself, for those who read no other."""
    megabytes, whole = table.downloads.get(offered), offered.has_definitions and offered.has_computer_players
    return Tile(
        label=offered.text(
            "pages.languages.size" if megabytes else "pages.languages.ready", megabytes=megabytes
        ),
        title=offered.name,
        text=offered.text("pages.languages.about" if whole else "pages.languages.lacking"),
        say=addressed(table, offered.name),
        chosen=offered == table.language,
    )


def settings(table: Table) -> list[Tile]:
    titles = setting_titles()
    names = [
        name
        for name in language.data("pages")["setting"]
        if name != "risk" or table.language.has_computer_players
    ]
    return [_setting(table, name, titles[name]) for name in names]


def _setting(table: Table, name: str, title: str) -> Tile:
    entry, value = language.data("pages")["setting"][name], table.settings.text(name)
    names = entry.get("values", language.data("pages")["switch"])
    offer = "change" if value == Settings().text(name) else "restore"
    shown = names.get(value) or text(f"pages.setting.{name}.amount", amount=value)
    return Tile(
        label=text("pages.settings.now", value=shown),
        title=title,
        text=entry["about"],
        picture=f"setting-{name}",
        say=order(table, f"pages.setting.{name}.{offer}"),
    )


def help_page(table: Table) -> Panel:
    kinds = [kind for kind in available(table).kinds if kind is not Kind.HELP]
    rows = [
        (example(kind, table.settings.leads), (phrasings.plays() | phrasings.orders())[kind].meaning)
        for kind in kinds
    ]
    if Kind.GUESS in kinds:
        rows.insert(1, (phrasings.stop().example, phrasings.stop().meaning))
    note = text("pages.help.note", address=table.settings.leads.address.capitalize())
    return Panel(text("pages.help.title"), tuple(rows), note)
