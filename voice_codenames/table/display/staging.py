"""The scene that the TV and the phones show."""

from dataclasses import replace

from voice_codenames.language import noun, text, using
from voice_codenames.phrases.phrasings import setting_titles
from voice_codenames.rules.cards import Side
from voice_codenames.rules.missions import MISSIONS, open_missions
from voice_codenames.rules.moves import Guess
from voice_codenames.rules.views import View, view
from voice_codenames.table.context import is_numbered, public_view
from voice_codenames.table.display import catalogue, lesson, pages
from voice_codenames.table.display.prompts import menu, prompts, way_back
from voice_codenames.table.display.scene import (
    Countdown,
    LookAway,
    MapStop,
    Panel,
    Pointer,
    Recap,
    Scene,
    Span,
    Team,
    Tile,
)
from voice_codenames.table.exchange import CloseUp
from voice_codenames.table.people import keys, microphone, pointing, proposals, seating
from voice_codenames.table.people.seats import Job, Seat
from voice_codenames.table.play import computer, guessing, narration
from voice_codenames.table.setup import campaign, dealing
from voice_codenames.table.setup.lobby import mode_title
from voice_codenames.table.setup.settings import Settings
from voice_codenames.table.stages import Briefing, Debrief, Lesson, Lobby, Pending
from voice_codenames.table.state import Table

_HOUSE_RULES = ("compounds", "names", "acronyms", "strict-substrings")
_WORDS_SHOWN = 3


def scene(table: Table) -> Scene:
    with using(table.language):
        return _scene(table)


def _scene(table: Table) -> Scene:
    now, stage, page = public_view(table), table.stage, pages.shown(table)
    step, lesson_panel = (stage.step, lesson.panel(stage)) if isinstance(stage, Lesson) else (None, None)
    content = table.exchange.page and table.exchange.page.content
    listener, everyone = microphone.holder(table), table.evening.roster
    shown = Scene(
        stage=stage.name,
        version=table.version,
        view=now,
        teams=tuple(_team(table, side) for side in (now.mode.sides if now else table.playing)),
        headline=_headline(table, now),
        caption=table.caption,
        prompts=prompts(table),
        added_words=table.evening.added_words,
        players=tuple(player.name for player in everyone if not seating.seats_of(table, player)),
        phoneless=tuple(player.name for player in everyone if not player.phone),
        asking=table.question.asking if table.question else None,
        countdown=_countdown(table, table.pending) if table.pending else None,
        clue_options=table.play.clue_options,
        numbered=is_numbered(table),
        timer=table.play.timer if not table.is_paused else None,
        paused=table.is_paused,
        glowing=table.exchange.hint.card if table.exchange.hint else None,
        demonstrated=step.cards if step else (),
        pointers=_pointers(table),
        thinking=computer.view_to_decide(table) is not None,
        practice_key=view(step.game, step.key_of) if step and step.key_of else None,
        panel=page if isinstance(page, Panel) else lesson_panel,
        recap=page if isinstance(page, Recap) else None,
        close_up=content.card if isinstance(content, CloseUp) else None,
        look_away=_look_away(table),
        hint=table.exchange.hint.sentence if table.exchange.hint else "",
        suggesting=bool(table.echo.suggestions),
        heard=table.echo.words,
        microphone=listener.name if listener else None,
        language=table.language,
        way_back=way_back(table),
    )
    if isinstance(stage, Debrief):
        lobby = table.enter(Lobby())
        next_teams = tuple(_team(lobby, side) for side in lobby.playing)
        return replace(shown, next_teams=next_teams, meant=table.evening.meant)
    return shown if now else _with_lobby(shown, table)


def _with_lobby(shown: Scene, table: Table) -> Scene:
    duet = table.settings.mode == "duet"
    return replace(
        shown,
        chosen=_mission(table) if duet else catalogue.mode_tile(table, table.settings.mode),
        setup=_setup(table),
        suggested=catalogue.suited_modes(table),
        missing=proposals.whats_missing(table, table.evening.party, table.mode),
        menu=menu(table),
        missions=_map(table) if duet else (),
    )


def _countdown(table: Table, pending: Pending) -> Countdown:
    move = pending.proposal.move
    if not isinstance(move, Guess):
        return Countdown(None, pending.span)
    return Countdown(move.card, pending.span, guessing.guesser(table, move))


def _pointers(table: Table) -> tuple[Pointer, ...]:
    pointers = pointing.pointers(table)
    initials = pointing.initials(tuple(player.name for player in table.evening.roster))
    return tuple(Pointer(card, name, initials[name]) for card, name in pointers)


def _headline(table: Table, now: View | None) -> str:
    if now is None:
        return mode_title(table.settings.mode)
    if isinstance(table.stage, Lesson):
        return text("pages.headline.lesson")
    if isinstance(table.stage, Briefing):
        return text("pages.headline.briefing")
    if computer.is_to_move(table, table.game) and not table.pending:
        return text("pages.headline.thinking")
    return narration.headline(table, now)


def _team(table: Table, side: Side) -> Team:
    evening, index = table.evening, table.team(side)
    squad = (seating.at_board(table) if table.at_board else seating.lineup(table))[index]
    by_computer = {job: computer.holds(table, Seat(side, job)) for job in Job}
    holder, machine = seating.key_holder(table, side), text("pages.lobby.computer")
    themed = evening.theme.colours if side in (Side.RED, Side.BLUE) else None
    return Team(
        side=side,
        name=table.name(side),
        colour=themed[index] if themed else None,
        spymaster=machine if by_computer[Job.SPYMASTER] else squad.spymaster,
        operatives=(machine, *squad.operatives) if by_computer[Job.OPERATIVE] else squad.operatives,
        key_holder=machine if by_computer[Job.SPYMASTER] else holder.name if holder else None,
        wins=0 if table.mode.cooperative else evening.wins[index],
        offline=tuple(
            player.name
            for player in evening.roster
            if player.name in squad.names and player.phone and not table.devices.reaches(player.phone)
        ),
    )


def _setup(table: Table) -> tuple[tuple[str, str], ...]:
    settings, titles = table.settings, setting_titles()
    changed = [
        text(f"pages.lobby.rule_{settings.text(name)}", rule=titles[name])
        for name in _HOUSE_RULES
        if settings.text(name) != Settings().text(name)
    ]
    timer = "pages.lobby.timer_every_turn" if settings.automatic_timer else "pages.lobby.timer_on_request"
    has_words = table.mode.pictures < table.mode.size
    match = None if table.evening.match_won else table.evening.match
    rows = (
        (
            text("pages.lobby.words"),
            " + ".join(pack.name for pack in dealing.chosen_packs(table, table.mode)).title()
            if has_words
            else "",
        ),
        (text("pages.lobby.own_words"), _newest(table.evening.added_words)),
        (text("pages.lobby.match"), text("debrief.score.match", games=match.games) if match else ""),
        (text("pages.lobby.timer"), text(timer, seconds=settings.timer)),
        (text("pages.lobby.house_rules"), ", ".join(changed) or text("pages.lobby.no_house_rules")),
    )
    return tuple((label, value) for label, value in rows if value)


def _newest(words: tuple[str, ...]) -> str:
    """Spelled out, so that a misheard word is noticed before it is dealt."""
    shown, more = ", ".join(map(noun, reversed(words[-_WORDS_SHOWN:]))), len(words) - _WORDS_SHOWN
    return text("pages.lobby.added", words=shown, count=more) if more > 0 else shown


def _mission(table: Table) -> Tile:
    """Duet's chosen mission, or an invitation to choose one."""
    mission = MISSIONS.get(table.settings.mission)
    if mission is None:
        ahead = campaign.next_mission(table) or next(iter(MISSIONS))
        sentence = catalogue.order(table, "prompts.mission", name=campaign.title(ahead))
        turns = text("pages.lobby.turns", count=table.settings.tokens)
        return Tile(turns, mode_title("duet"), text("pages.lobby.invitation", sentence=sentence), "mode-duet")
    name, terms = mission.name, text("pages.lobby.terms", turns=mission.tokens, count=mission.mistakes)
    return Tile(terms, campaign.title(name).title(), campaign.briefing(name), f"mission-{name}")


def _map(table: Table) -> tuple[MapStop, ...]:
    won = table.history.missions_won
    return tuple(
        MapStop(
            name,
            campaign.title(name),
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
    showing = table.play.showing
    if showing is None:
        return None
    if showing.visible:
        return LookAway(text("pages.headline.key"), showing.span, view(table.game, showing.side))
    return LookAway(
        keys.warning(table, showing.side), Span(showing.span.began - keys.WARNING, showing.span.began), None
    )
