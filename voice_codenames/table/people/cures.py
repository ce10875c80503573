"""What would let a party play that cannot fill the seats of its mode."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from voice_codenames.rules.cards import Side
from voice_codenames.rules.game import MODES
from voice_codenames.rules.mode import Mode
from voice_codenames.table.people.party import Party
from voice_codenames.table.people.planning import plan
from voice_codenames.table.people.seats import Job


@dataclass(frozen=True)
class Cure:
    name: str  # of its wording
    party: Party
    mode: Mode


def cure(party: Party, mode: Mode, *, computers: bool = True) -> Cure | None:
    """The smallest change that works; None when none is needed, or none works without `computers`."""
    if not plan(party, mode).missing:
        return None
    allowed = (each for each in _candidates(party, mode) if computers or not each.party.computers)
    return next((each for each in allowed if not plan(each.party, each.mode).missing), None)


def together(mode: Mode) -> Mode:
    """The nearest mode that two can play."""
    if mode.cooperative:
        return mode
    return MODES[f"{mode.name}-coop" if mode.for_children else "duet"]


def _candidates(party: Party, mode: Mode) -> Iterator[Cure]:
    willing = party.forgetting(job=None)
    yield Cure("spymaster", willing, mode)
    free = willing.forgetting(team=None, both=False)
    yield Cure("even", free, mode)
    free = replace(free, apart=frozenset(), together=frozenset())
    yield Cure("even", free, mode)
    yield Cure("share", replace(party, share_guesser=True), mode)
    yield Cure("share", replace(free, share_guesser=True), mode)
    if not party.computers:
        yield Cure("mode", free, together(mode))
    empty = plan(free, mode).missing
    whole_sides = [(team, job) for team, _ in empty for job in Job]
    seats = whole_sides if Side.SUN in mode.sides else empty
    yield Cure("computer", replace(free, computers=party.computers | {*seats}), mode)
