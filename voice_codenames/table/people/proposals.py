"""What the host suggests: a way to play for the party that the room describes, or for one that is short."""

from dataclasses import replace

from voice_codenames.language import listed, text
from voice_codenames.phrases.commands import ChooseMode, DescribeParty, SeatPeople
from voice_codenames.rules.game import MODES
from voice_codenames.rules.mode import Mode
from voice_codenames.table import questions
from voice_codenames.table.actions import Action, Step
from voice_codenames.table.exchange import Question
from voice_codenames.table.people.cures import cure
from voice_codenames.table.people.party import MOST_PLAYERS, TEAMS, Party
from voice_codenames.table.people.planning import plan
from voice_codenames.table.people.seats import Job
from voice_codenames.table.play import computer
from voice_codenames.table.setup import lobby
from voice_codenames.table.state import Refused, Table


def suited_mode(party: Party) -> Mode:
    count = party.size or (0 if party.unlisted else len(party.players)) or 4
    if party.child or party.non_reader:
        name = "drawings" if party.non_reader else "family"
        return MODES[f"{name}-coop" if party.cooperative or count < 3 else name]
    if count < 3:
        return MODES["duet"]
    return MODES["coop" if party.cooperative else "three" if count == 3 else "classic"]


def describe(table: Table, told: DescribeParty) -> Table:
    if told.size is not None and not 1 <= told.size <= MOST_PLAYERS:
        raise Refused(text("people.roster.full", count=MOST_PLAYERS))
    if told.size == 1:
        computer.require(table)
    party = table.evening.party
    party = replace(
        party,
        size=told.size or party.size,
        child=party.child or told.child,
        non_reader=party.non_reader or told.non_reader,
        cooperative=party.cooperative or told.together,
    )
    mode = suited_mode(party)
    about = text(f"pages.mode.{mode.name}.about")
    lines = [text("people.proposal.mode", mode=lobby.mode_title(mode.name), about=about)]
    actions: list[Action] = [ChooseMode(mode.name)]
    if party.size == 1 and table.language.has_computer_players:
        actions.append(Step.SEAT_COMPUTER)
        lines.append(text("people.proposal.solo"))
    elif told.size and party.computers:
        actions.append(SeatPeople())
    if (party.size or len(party.players)) == 3 and not (mode.cooperative or mode.shared_guesser):
        actions.append(Step.SHARE_GUESSER)
        lines.append(text("people.proposal.shared"))
    # A proposal that is turned down must not come back at the next mention of the party.
    question = Question(
        " ".join([*lines, text("people.proposal.confirm")]), (*actions,), (Step.FORGET_TRAITS,)
    )
    return questions.ask(table.with_evening(party=party), question)


def seat_computer(table: Table) -> Table:
    """As the partner of somebody who is alone. In co-op it gives the clues."""
    mode = MODES[table.settings.mode]
    seats = {(TEAMS[0], Job.SPYMASTER)} if mode.one_team else {(TEAMS[1], job) for job in Job}
    return table.with_party(computers=frozenset(seats)).say(text("people.proposal.solo"))


def whats_missing(table: Table, party: Party, mode: Mode) -> str:
    """Empty when the party can play."""
    missing = plan(party, mode).missing
    if len(missing) > 1 or (missing and not party.players):
        return text("people.missing.several", mode=lobby.mode_title(mode.name))
    return "".join(text(f"people.missing.{job}", side=table.name(mode.sides[team])) for team, job in missing)


def offer(table: Table, mode: Mode) -> tuple[str, str] | None:
    """What is missing, and the question that offers the cure; None when there is no cure to offer."""
    if (mended := cure(table.evening.party, mode, computers=table.language.has_computer_players)) is None:
        return None
    first, second = plan(mended.party, mended.mode).lineup
    shared = [name for name in first.operatives if name in second.operatives]
    names = listed(shared) if shared else text("people.missing.somebody")
    question = text(f"people.cure.{mended.name}", names=names, mode=lobby.mode_title(mended.mode.name))
    return whats_missing(table, table.evening.party, mode), question


def cured(table: Table) -> Table:
    mended = cure(
        table.evening.party, MODES[table.settings.mode], computers=table.language.has_computer_players
    )
    if mended is None:
        return table
    table = table.with_evening(party=mended.party)
    return table if mended.mode.name == table.settings.mode else lobby.with_mode(table, mended.mode.name)
