"""Choosing the cards and the key for a new game."""

from dataclasses import replace
from random import Random

from voice_codenames.errors import UserError
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.rules.cards import Card, Deal, Side
from voice_codenames.rules.game import MODES
from voice_codenames.rules.missions import MISSIONS
from voice_codenames.rules.mode import Mode
from voice_codenames.table.people.evening import Theme
from voice_codenames.table.state import Table
from voice_codenames.words import packs, pictures
from voice_codenames.words.dealer import choose_words, remember
from voice_codenames.words.decency import fit_for_children


def draw(table: Table) -> tuple[Table, Random]:
    return replace(table, draws=table.draws + 1), Random(f"{table.seed} {table.draws}")


def pack_names(table: Table) -> tuple[str, ...]:
    return table.settings.packs


def chosen_pack(table: Table, mode: Mode) -> packs.Pack:
    for name in table.settings.packs:
        if name not in table.packs:
            raise UserError(f"There is no pack called {name}. The packs are {', '.join(table.packs)}.")
    chosen = [table.packs[name] for name in table.settings.packs]
    if not mode.for_children:
        return packs.mix(chosen)
    easy = table.packs[packs.EASY]
    pack = packs.mix([easy if pack.adult or pack.name == packs.MAIN else pack for pack in chosen])
    return replace(pack, words=tuple(filter(fit_for_children, pack.words)))


def theme(table: Table, mode: Mode) -> Theme:
    pack = chosen_pack(table, mode)
    return Theme((pack.sides[0], pack.sides[1]), pack.colours)


def new_deal(table: Table) -> tuple[Table, Deal]:
    mode = MODES[table.settings.mode]
    table, rng = replace(table, deals=table.deals + 1), Random(f"{table.seed} deal {table.deals}")
    table, drawn = _pictures(table, mode, mode.pictures, rng, ())
    table, words = _words(table, mode, mode.size - mode.pictures, rng, ())
    cards = rng.sample(drawn + words, mode.size)
    signs = iter(pictures.CALL_SIGNS)  # in reading order, so that they are easy to find
    deal = mode.deal(tuple(card if card.name else replace(card, name=next(signs)) for card in cards), rng)
    if deal.tokens is None:
        return table, deal
    mission, tokens = MISSIONS.get(table.settings.mission), table.settings.tokens
    return table, replace(
        deal, tokens=mission.tokens if mission else tokens, mistakes=mission.mistakes if mission else tokens
    )


def replacement(table: Table, old: Card) -> tuple[Table, Card]:
    table, rng = draw(table)
    pick = _pictures if old.picture else _words
    table, (card,) = pick(table, table.mode, 1, rng, table.game.position.cards)
    return table, replace(card, name=card.name or old.name)


def _words(
    table: Table, mode: Mode, count: int, rng: Random, beside: tuple[Card, ...]
) -> tuple[Table, list[Card]]:
    if not count:
        return table, []
    table, words = _choose(table, mode, chosen_pack(table, mode).words, count, rng, beside)
    return table, [Card(word) for word in words]


def _pictures(
    table: Table, mode: Mode, count: int, rng: Random, beside: tuple[Card, ...]
) -> tuple[Table, list[Card]]:
    """A composition comes back without a name: its call sign depends on its place."""
    if not count:
        return table, []
    if mode.for_children:
        drawings = pictures.plain_drawings()
        table, names = _choose(table, mode, tuple(drawings), count, rng, beside)
        return table, [Card(name, drawings[name].id) for name in names]
    pool = [picture.id for picture in pictures.compositions()]
    used = {*table.history.used}
    candidates = [
        each for each in rng.sample(pool, len(pool)) if each not in {card.picture for card in beside}
    ]
    chosen = tuple(sorted(candidates, key=lambda each: each in used)[:count])
    return _remember(table, tuple(pool), chosen), [Card("", each) for each in chosen]


def _choose(
    table: Table, mode: Mode, pool: tuple[str, ...], count: int, rng: Random, beside: tuple[Card, ...]
) -> tuple[Table, tuple[str, ...]]:
    names = (table.name(side) for side in mode.sides) if Side.SUN in mode.sides else theme(table, mode).names
    reserved = {*reserved_words(table.settings.leads), *(name.lower() for name in names)}
    reserved |= {name.lower() for name in (table.settings.red_name, table.settings.blue_name) if name}
    if mode.pictures and not mode.for_children:
        reserved |= {*pictures.CALL_SIGNS[: mode.pictures]}
    others = tuple(card.name for card in beside)
    words = choose_words(pool, count, rng, reserved=sorted(reserved), used=table.history.used, beside=others)
    return _remember(table, pool, words), words


def _remember(table: Table, pool: tuple[str, ...], dealt: tuple[str, ...]) -> Table:
    return replace(table, history=replace(table.history, used=remember(table.history.used, pool, dealt)))
