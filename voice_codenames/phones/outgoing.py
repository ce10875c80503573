"""What phones are told, field by field. `seated` is the only way that a live key gets out."""

import math
from dataclasses import asdict

from voice_codenames.rules.position import Outcome, Turn
from voice_codenames.rules.views import CardView, View
from voice_codenames.table.display.scene import Asking, Countdown, Panel, Scene, Span, Team
from voice_codenames.table.people.buttons import Button
from voice_codenames.table.people.phone_view import PhoneView
from voice_codenames.words import pictures

Json = dict[str, object]


def public(scene: Scene, question: int, now: float) -> Json:
    """The same for every phone and for every key."""
    return {
        "language": scene.language.code,
        "stage": scene.stage,
        "version": scene.version,
        "headline": scene.headline,
        "caption": scene.caption,
        "teams": [_team(team) for team in scene.teams],
        "nextTeams": [_team(team) for team in scene.next_teams],
        "missing": scene.missing,
        "phoneless": scene.phoneless,
        "setup": scene.setup,
        "board": scene.view and _board(scene.view),
        "numbered": scene.numbered,
        "paused": scene.paused,
        "asking": scene.asking and _asking(scene.asking, question, now),
        "countdown": scene.countdown and _countdown(scene.countdown, now),
        "timer": scene.timer and _span(scene.timer, now),
        "panel": scene.panel and _panel(scene.panel),
        "lookAway": scene.look_away is not None,
        "hint": scene.hint,
        "glowing": scene.glowing,
        "pointers": [asdict(pointer) for pointer in scene.pointers],
        "meant": dict(scene.meant),
        "microphone": scene.microphone,
        "addedWords": scene.added_words,
    }


def seated(own: PhoneView) -> Json:
    return {
        "name": own.name,
        "side": own.seat.side,
        "job": own.seat.job,
        "key": own.key,
        "maySeeKey": own.may_see_key,
        "sitsOut": own.sits_out,
        "mayClue": own.may_clue,
        "mayGuess": own.may_guess,
        "mayPoint": own.may_point,
        "mayAnswer": own.may_answer,
        "mayAddWord": own.may_add_word,
        "hasMicrophone": own.has_microphone,
        "mayCorrect": own.may_correct,
        "meant": own.meant,
        "orders": [_order(button) for button in own.orders],
    }


def _order(button: Button) -> Json:
    choices = [{"label": each.label, "about": each.about, "chosen": each.chosen} for each in button.choices]
    return {"kind": button.kind, "onward": button.onward, "choices": choices}


def _team(team: Team) -> Json:
    return {
        "side": team.side,
        "name": team.name,
        "colour": team.colour,
        "spymaster": team.spymaster,
        "operatives": team.operatives,
        "keyHolder": team.key_holder,
        "wins": team.wins,
        "offline": team.offline,
    }


def _board(view: View) -> Json:
    return {
        "columns": view.mode.columns,
        "cards": [_card(card) for card in view.cards],
        "phase": view.phase,
        "turn": view.turn,
        "playing": view.playing,
        "clue": view.clue and {"word": view.clue.word, "number": view.clue.number},
        "guessesLeft": view.guesses_left,
        "mayPass": view.may_pass,
        "turns": [_turn(turn) for turn in view.turns],
        "agentsLeft": dict(view.agents_left),
        "tokens": view.tokens,
        "mistakes": view.mistakes,
        "outcome": view.outcome and _outcome(view.outcome),
        "finalKeys": view.final_keys,
    }


def _card(card: CardView) -> Json:
    return {
        "name": card.name,
        "picture": _layers(card.picture) if card.picture else None,
        "covered": card.covered,
        "marks": sorted(card.marks),
    }


def _layers(picture: str) -> list[Json] | None:
    try:
        layers = pictures.picture(picture).layers
    except KeyError:  # a saved game may name a picture that has since gone; its call sign still plays
        return None
    return [
        {
            "svg": one.svg.name,
            "x": one.x,
            "y": one.y,
            "scale": one.scale,
            "angle": one.angle,
            "flip": one.flip,
        }
        for one in layers
    ]


def _turn(turn: Turn) -> Json:
    return {
        "side": turn.side,
        "word": turn.clue.word,
        "number": turn.clue.number,
        "penalised": turn.penalised,
        "guesses": [{"card": guess.card, "role": guess.role} for guess in turn.guesses],
    }


def _outcome(outcome: Outcome) -> Json:
    return {"winner": outcome.winner, "reason": outcome.reason, "score": outcome.score}


def _asking(asking: Asking, question: int, now: float) -> Json:
    return {
        "question": question,
        "text": asking.text,
        "cards": asking.cards,
        "choices": asking.choices,
        "yesOrNo": asking.yes_or_no,
        "span": _span(asking.span, now),
    }


def _countdown(countdown: Countdown, now: float) -> Json:
    return {"card": countdown.card, "guesser": countdown.guesser, "span": _span(countdown.span, now)}


def _panel(panel: Panel) -> Json:
    return {"title": panel.title, "rows": panel.rows}


def _span(span: Span, now: float) -> Json | None:
    """In seconds, because a phone does not share the laptop's clock. None for a span with no end."""
    if math.isinf(span.ends):
        return None
    return {"length": round(span.ends - span.began, 2), "left": round(max(0.0, span.ends - now), 2)}
