"""Choosing the cards and the key for a new game."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from voice_codenames.errors import UserError
from voice_codenames.language import available, text, using
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.rules.cards import Card, Deal, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.missions import MISSIONS
from voice_codenames.rules.mode import Mode
from voice_codenames.table.people.evening import Theme
from voice_codenames.table.state import Table, side_name
from voice_codenames.words import packs, pictures
from voice_codenames.words.dealer import deal_words, remember, taken_for
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.sounds import same_sound


def draw(table: Table) -> tuple[Table, Random]:
    return replace(table, draws=table.draws + 1), Random(f"{table.seed} {table.draws}")


def pack_names(table: Table) -> tuple[str, ...]:
    names = (counterpart(name, table.packs) for name in table.settings.packs_among(table.packs))
    return tuple(dict.fromkeys(filter(None, names))) or (packs.default(),)


def counterpart(name: str, known: Collection[str]) -> str | None:
    """The pack that stands in for another language's, or None if none does. Other names stay as they are."""
    here = (packs.main(), packs.easy(), packs.default())
    for other in () if name in known else available():
        with using(other):
            if name in packs.shipped():
                return dict(zip((packs.main(), packs.easy(), packs.default()), here, strict=True)).get(name)
    return name


def chosen_packs(table: Table, mode: Mode) -> list[packs.Pack]:
    """Children get the easy pack in place of the general and the adult ones."""
    for name in pack_names(table):
        if name not in table.packs:
            raise UserError(text("lobby.no_pack", name=name, packs=", ".join(table.packs)))
    chosen = [table.packs[name] for name in pack_names(table)]
    if not mode.for_children:
        return chosen
    names = (
        packs.easy() if pack.adult or pack.name in (packs.main(), packs.default()) else pack.name
        for pack in chosen
    )
    return [table.packs[name] for name in dict.fromkeys(names)]


def theme(table: Table, mode: Mode) -> Theme:
    pack = packs.mix(chosen_packs(table, mode))
    return Theme((pack.sides[0], pack.sides[1]), pack.colours)


def has_adult_words(table: Table, game: Game) -> bool:
    """A saved game does not say which packs it came from, so its cards are the evidence."""
    words = {card.name for card in game.position.cards if not card.picture}
    words.difference_update(*(pack.words for pack in table.packs.values() if not pack.adult))
    adult = (pack.words for pack in table.packs.values() if pack.adult)
    return any(map(is_offensive, words)) or not all(map(words.isdisjoint, adult))


def reserved(table: Table, mode: Mode) -> list[str]:
    """The words that a game in this mode listens for: those of its commands, and its sides' names."""
    sides = (
        map(table.name, mode.sides) if Side.SUN in mode.sides else map(side_name, theme(table, mode).names)
    )
    names = filter(None, (*sides, table.settings.red_name, table.settings.blue_name))
    return sorted({*reserved_words(table.settings.leads), *map(str.lower, names)})


def new_deal(table: Table) -> tuple[Table, Deal]:
    """The party's own words take the places of words and then of pictures, up to half a board of those."""
    mode = MODES[table.settings.mode]
    table, rng = replace(table, deals=table.deals + 1), Random(f"{table.seed} deal {table.deals}")
    table, own = _own_words(table, mode, max(mode.size - mode.pictures, mode.size // 2))
    places = max(mode.size - mode.pictures, len(own))
    table, drawn = _pictures(table, mode, mode.size - places, rng, tuple(map(Card, own)))
    table, words = _words(table, mode, chosen_packs(table, mode), places, rng, (), own)
    cards = rng.sample(drawn + words, mode.size)
    # In reading order, so that they are easy to find.
    signs = (sign for sign in pictures.call_signs() if not any(same_sound(sign, word) for word in own))
    deal = mode.deal(tuple(card if card.name else replace(card, name=next(signs)) for card in cards), rng)
    if deal.tokens is None:
        return table, deal
    mission, tokens = MISSIONS.get(table.settings.mission), table.settings.tokens
    return table, replace(
        deal, tokens=mission.tokens if mission else tokens, mistakes=mission.mistakes if mission else tokens
    )


def replacement(table: Table, old: Card) -> tuple[Table, Card]:
    """Adult words go only into a game that has them already, and with the room's consent."""
    table, rng = draw(table)
    mode, beside = table.mode, table.game.position.cards
    if old.picture:
        table, (card,) = _pictures(table, mode, 1, rng, beside)
        return table, replace(card, name=card.name or old.name)
    adult = table.adults_only and has_adult_words(table, table.game)
    chosen = [pack for pack in chosen_packs(table, mode) if adult or not pack.adult]
    table, (card,) = _words(table, mode, chosen, 1, rng, beside)
    return table, card


def _own_words(table: Table, mode: Mode, most: int) -> tuple[Table, tuple[str, ...]]:
    """Those that have waited longest. They now count as dealt."""
    waiting, commands = table.evening.added_words, reserved(table, mode)
    own = tuple(word for word in _suitable(waiting, mode) if not taken_for(word, commands))[:most]
    left = tuple(word for word in waiting if word not in own)
    return table.with_evening(added_words=left, dealt_words=(*table.evening.dealt_words, *own)), own


def _suitable(words: tuple[str, ...], mode: Mode) -> tuple[str, ...]:
    return tuple(filter(fit_for_children, words)) if mode.for_children else words


def _words(
    table: Table,
    mode: Mode,
    chosen: list[packs.Pack],
    count: int,
    rng: Random,
    beside: tuple[Card, ...],
    own: tuple[str, ...] = (),
) -> tuple[Table, list[Card]]:
    if not count:
        return table, []
    top_up = table.packs[packs.easy() if mode.for_children else packs.default()].words
    pools = [_suitable(pack.words, mode) for pack in chosen]
    table, words = _choose(table, mode, pools, count, rng, beside, own, top_up)
    return table, [Card(word) for word in words]


def _pictures(
    table: Table, mode: Mode, count: int, rng: Random, beside: tuple[Card, ...]
) -> tuple[Table, list[Card]]:
    """A composition comes back without a name: its call sign depends on its place."""
    if not count:
        return table, []
    if mode.for_children:
        drawings = pictures.plain_drawings()
        table, names = _choose(table, mode, [tuple(drawings)], count, rng, beside)
        return table, [Card(name, drawings[name].id) for name in names]
    pool = [picture.id for picture in pictures.compositions()]
    used = {*table.history.used}
    candidates = [
        each for each in rng.sample(pool, len(pool)) if each not in {card.picture for card in beside}
    ]
    chosen = tuple(sorted(candidates, key=lambda each: each in used)[:count])
    return _with_used(table, remember(table.history.used, pool, chosen)), [Card("", each) for each in chosen]


def _choose(
    table: Table,
    mode: Mode,
    pools: list[tuple[str, ...]],
    count: int,
    rng: Random,
    beside: tuple[Card, ...],
    added: tuple[str, ...] = (),
    top_up: tuple[str, ...] = (),
) -> tuple[Table, tuple[str, ...]]:
    signs = () if mode.for_children else pictures.call_signs()[: mode.pictures]
    others = tuple(card.name for card in beside)
    words, used = deal_words(
        pools,
        count,
        rng,
        added=added,
        own={word for pack in table.packs.values() if not pack.shipped for word in pack.words},
        top_up=top_up,
        reserved=(*reserved(table, mode), *signs),
        used=table.history.used,
        beside=others,
    )
    return _with_used(table, used), words


def _with_used(table: Table, used: tuple[str, ...]) -> Table:
    return replace(table, history=replace(table.history, used=used))
