"""The scene that the TV and the phones show."""

from voice_codenames.rules.cards import Side
from voice_codenames.rules.missions import MISSIONS, open_missions
from voice_codenames.rules.moves import Guess
from voice_codenames.rules.views import View, view
from voice_codenames.table.context import is_numbered, public_view
from voice_codenames.table.display import lesson
from voice_codenames.table.display.prompts import prompts
from voice_codenames.table.display.scene import Countdown, LookAway, MapStop, Scene, Span, Stage, Team
from voice_codenames.table.people import keys, roster
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import computer, narration
from voice_codenames.table.setup.lobby import mode_title
from voice_codenames.table.state import Pending, Table


def scene(table: Table) -> Scene:
    now = public_view(table)
    return Scene(
        stage=table.stage,
        version=table.version,
        view=now,
        teams=tuple(_team(table, side) for side in (now.mode.sides if now else table.playing)),
        headline=_headline(table, now),
        caption=table.caption,
        prompts=prompts(table),
        setup=_setup(table),
        players=tuple(player.name for player in roster.members(table.evening.roster, None)),
        missions=_map(table),
        asking=table.question.asking if table.question else None,
        countdown=_countdown(table.pending) if table.pending else None,
        clue_options=table.clue_options,
        numbered=is_numbered(table),
        timer=table.timer if table.paused_at is None else None,
        paused=table.paused_at is not None,
        panel=table.display.panel
        or (lesson.panel(table, table.display.lesson) if table.display.lesson else None),
        recap=table.display.recap,
        meant=table.evening.meant if now and now.outcome else (),
        look_away=_look_away(table),
        hint=table.hint.sentence if table.hint else "",
        glowing=table.hint.card if table.hint else None,
        heard=table.heard,
        thinking=computer.view_to_decide(table) is not None,
    )


def _countdown(pending: Pending) -> Countdown:
    return Countdown(pending.move.card if isinstance(pending.move, Guess) else None, pending.span)


def _headline(table: Table, now: View | None) -> str:
    if now is None:
        return mode_title(table.settings.mode)
    titles = {Stage.LESSON: "Practice", Stage.BRIEFING: "Spymasters, get your key"}
    return titles.get(table.stage) or narration.headline(table, now)


def _team(table: Table, side: Side) -> Team:
    evening, index = table.evening, table.team(side)
    players = roster.members(evening.roster, index)
    by_computer = {job: computer.holds(table, Seat(side, job)) for job in Job}
    holder = roster.key_holder(evening.roster, index)
    spymaster = next((player.name for player in players if player.spymaster), None)
    operatives = tuple(player.name for player in players if not player.spymaster)
    themed = evening.theme.colours if side in (Side.RED, Side.BLUE) else None
    return Team(
        side=side,
        name=table.name(side),
        colour=themed[index] if themed else None,
        spymaster="Computer" if by_computer[Job.SPYMASTER] else spymaster,
        operatives=("Computer", *operatives) if by_computer[Job.OPERATIVE] else operatives,
        key_holder="Computer" if by_computer[Job.SPYMASTER] else holder.name if holder else None,
        wins=evening.wins[index],
    )


def _setup(table: Table) -> tuple[tuple[str, str], ...]:
    settings = table.settings
    house = [
        name
        for name in ("compounds", "names", "acronyms", "strict-substrings")
        if settings.text(name) == "on"
    ]
    return (
        ("Mode", mode_title(settings.mode)),
        ("Words", " + ".join(settings.packs).title()),
        ("Timer", f"{settings.timer} s, {'every turn' if settings.automatic_timer else 'on request'}"),
        ("House rules", ", ".join(house).replace("-", " ").capitalize() or "None"),
    )


def _map(table: Table) -> tuple[MapStop, ...]:
    if table.stage is not Stage.LOBBY or table.settings.mode != "duet":
        return ()
    won = table.history.missions_won
    return tuple(
        MapStop(
            name,
            mission.tokens,
            mission.mistakes,
            mission.leads_to,
            open=name in open_missions(won),
            won=name in won,
            chosen=name == table.settings.mission,
        )
        for name, mission in MISSIONS.items()
    )


def _look_away(table: Table) -> LookAway | None:
    showing = table.people.showing
    if showing is None:
        return None
    if showing.visible:
        return LookAway("Spymasters, photograph the key", showing.span, view(table.game, showing.side))
    return LookAway(
        keys.warning(table, showing.side), Span(showing.span.began - keys.WARNING, showing.span.began), None
    )
