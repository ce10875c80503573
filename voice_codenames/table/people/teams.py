"""Managing the party by voice."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product

from voice_codenames.language import listed, text
from voice_codenames.phrases.commands import AddExperts, AddPlayers, AskTeams, Assign, KeepApart, KeepTogether
from voice_codenames.rules.cards import Side
from voice_codenames.rules.classic import CLASSIC
from voice_codenames.table import questions
from voice_codenames.table.exchange import Question
from voice_codenames.table.people import seating
from voice_codenames.table.people.inputs import LONGEST_NAME
from voice_codenames.table.people.lineup import Lineup, placed
from voice_codenames.table.people.party import TEAMS, Party, Player, Wish
from voice_codenames.table.people.planning import plan
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.setup import dealing, lobby
from voice_codenames.table.state import Refused, Table
from voice_codenames.words.decency import is_offensive
from voice_codenames.words.sounds import same_sound, sound_alike

_SHUFFLES = 20  # tries at teams that differ from the present ones


def find(table: Table, heard: str) -> Player | None:
    """The player of that name, or the only one whose name sounds the same, as Steven does to Stephen."""
    twins = [player for player in table.evening.roster if same_sound(player.name.lower(), heard)]
    return table.evening.party.named(heard) or (twins[0] if len(twins) == 1 else None)


def known(table: Table, heard: str) -> Player:
    if player := find(table, heard):
        return player
    raise Refused(text("people.roster.unknown"))


def _enrol(table: Table, heard: str, typed: bool) -> tuple[Table, Player]:
    vouched_for = typed and not table.mode.for_children  # a mishearing must not be obscene
    if not heard or len(heard) > LONGEST_NAME or (is_offensive(heard) and not vouched_for):
        raise Refused(text("people.roster.bad_name"))
    return seating.enrol(table, heard.title())


def _found_or_new(table: Table, names: Sequence[str], typed: bool) -> tuple[Table, list[Player]]:
    players = []
    for heard in names:
        table, player = (table, same) if (same := find(table, heard)) else _enrol(table, heard, typed)
        table = seating.join_game(table, player)
        players.append(player)
    return table, list(dict.fromkeys(players))


def add(table: Table, command: AddPlayers | AddExperts, *, typed: bool) -> Table:
    names = []
    for heard in command.names:
        table, player = _enrol(table, heard, typed)
        party = table.evening.party.changed(player.name, expert=isinstance(command, AddExperts))
        table = seating.join_game(table.with_evening(party=party), player)
        if command.side:
            table = seating.sit(table, player, _side(table, command.side), None)
        names.append(player.name)
    # A room that goes round with its names has left nobody out.
    table = table.with_party(unlisted=False) if len(names) > 1 else table
    return table.say(text("people.roster.welcome", names=listed(names)))


def remove(table: Table, leavers: Sequence[str]) -> Table:
    players = list(dict.fromkeys(known(table, heard) for heard in leavers))
    sides_led = [side for side in table.playing if table.in_game and seating.spymaster(table, side)]
    for player in players:
        table = seating.remove(table, player)
    table = table.say(text("people.roster.goodbye", names=listed([player.name for player in players])))
    leaderless = [side for side in sides_led if not seating.spymaster(table, side)]
    return (
        table.say(text("people.missing.spymaster", side=table.name(leaderless[0]))) if leaderless else table
    )


def assign(table: Table, command: Assign, *, typed: bool) -> Table:
    """Puts players on a team or in a role. A name that is new joins the party."""
    if question := _near_name(table, command):
        return questions.ask(table, question)
    table, players = _found_or_new(table, command.names, typed)
    job = Job(command.job) if command.job else None
    moved: dict[Side, list[str]] = {}
    for player, side in [(player, _wanted_side(table, player, command)) for player in players]:
        if job is Job.SPYMASTER and side in moved:  # two spymasters from one team: the second moves
            side = side.other
            if command.side or side in moved:
                raise Refused(text("people.teams.single_spymaster"))
        table = seating.sit(table, player, side, job)
        moved.setdefault(side, []).append(player.name)
    for side, names in moved.items():
        key = f"people.teams.{job or 'members'}"
        table = table.say(text(key, names=listed(names), count=len(names), side=table.name(side)))
    return table


def _near_name(table: Table, command: Assign) -> Question | None:
    """A name that is new, but close to a player's, is more likely a mishearing than a newcomer."""
    for heard in (name for name in command.names if not find(table, name)):
        for player in table.evening.roster:
            if sound_alike(player.name.lower(), heard):
                names = tuple(player.name if name == heard else name for name in command.names)
                words = text("people.roster.near", name=player.name)
                return Question(words, (replace(command, names=names),), (AddPlayers((heard,)), command))
    return None


def _side(table: Table, named: str) -> Side:
    return seating.mode(table).sides[table.team(Side(named))]


def _wanted_side(table: Table, player: Player, command: Assign) -> Side:
    """With neither a side nor a role named, the player changes teams."""
    if command.side:
        return _side(table, command.side)
    sides, squads = seating.mode(table).sides, seating.lineup(table)
    seats = seating.seats_of(table, player)
    if len(seats) != 1:
        return min(sides, key=lambda side: bool(squads[table.team(side)].spymaster))
    return seats[0].side if command.job else seats[0].side.other


def share(table: Table, names: Sequence[str], *, typed: bool) -> Table:
    if seating.mode(table).cooperative:
        raise Refused(text("people.teams.single_team"))
    table, players = _found_or_new(table, names, typed)
    for player in players:
        if seating.knows_too_much(table, player, Seat(Side.RED, Job.OPERATIVE)):
            raise Refused(text("people.seats.has_seen_key", name=player.name))
        table = table.with_evening(party=table.evening.party.changed(player.name, wish=Wish(both=True)))
        if table.in_game:
            table = table.with_evening(lineup=placed(table.evening.lineup, player.name, TEAMS, Job.OPERATIVE))
    return table.say(
        text("people.teams.shared", names=listed([each.name for each in players]), count=len(players))
    )


def pair(table: Table, command: KeepApart | KeepTogether) -> Table:
    """The wish overrules earlier ones about the same people, and is refused if it cannot be met."""
    names = sorted({known(table, heard).name for heard in command.names})
    party, pairs = table.evening.party, frozenset(combinations(names, 2))
    if isinstance(command, KeepApart):
        party = replace(party, apart=party.apart | pairs, together=party.together - pairs)
    else:
        party = replace(party, apart=party.apart - pairs, together=party.together | pairs)
    for name in (*names, ""):  # their wishes for a team give way, one by one
        if pairs and _keeps_pairs(party, plan(party, CLASSIC).lineup):
            key = "people.teams.apart" if pairs <= party.apart else "people.teams.together"
            return lobby.for_next_deal(table.with_evening(party=party), text(key, names=listed(names)))
        party = party.changed(name, wish=Wish())
    raise Refused(text("people.teams.impossible"))


def _keeps_pairs(party: Party, lineup: Lineup) -> bool:
    def are_together(names: tuple[str, str]) -> bool:
        return any({*names} <= {*squad.names} for squad in lineup)

    return all(map(are_together, party.together)) and not any(map(are_together, party.apart))


def deal(table: Table) -> Table:
    if table.in_game:
        raise Refused(text("people.teams.finish_first"))
    if len(table.evening.roster) < 2:
        raise Refused(text("people.teams.too_few"))
    before = {frozenset(squad.names) for squad in seating.lineup(table)}
    party = table.evening.party.forgetting(team=None, job=None)
    players = tuple(replace(player, team=None, spymaster=False) for player in party.players)
    table, rng = dealing.draw(table)
    for _ in range(_SHUFFLES):
        table = table.with_evening(party=replace(party, players=players, shuffle=rng.getrandbits(32)))
        if {frozenset(squad.names) for squad in seating.lineup(table)} != before:
            break
    # After a game the TV still shows the teams that played it.
    return table.say(tell(table, AskTeams()) if table.at_board else text("people.teams.dealt"), "deal")


def tell(table: Table, asked: AskTeams) -> str:
    """Who is on a team, who the spymasters are, or where one player sits."""
    about, lines = known(table, asked.player).name if asked.player else None, []
    sides = (_side(table, asked.side),) if asked.side else seating.mode(table).sides
    for side, job in product(sides, Job):
        names = [name for name in _seated(table, side, job) if about in (None, name)]
        if names and asked.job in (None, "team", job):
            key = f"people.teams.{job}"
            lines.append(text(key, names=listed(names), count=len(names), side=table.name(side)))
    return " ".join(lines) or text("people.teams.sits_out" if about else "people.teams.nobody", name=about)


def _seated(table: Table, side: Side, job: Job) -> tuple[str, ...]:
    squad = seating.lineup(table)[table.team(side)]
    if (table.team(side), job) in table.evening.party.computers:
        return (text("people.teams.computer"),)
    return squad.operatives if job is Job.OPERATIVE else tuple(filter(None, [squad.spymaster]))
