"""A view in, a command out: the same commands that people give, with the computer's reasons."""

import numpy as np

from voice_codenames import language
from voice_codenames.bots import associations, guesser, spymaster
from voice_codenames.bots.cards import names_of, open_cards, owed, pressure, reason, unfinished_clues
from voice_codenames.bots.decision import Decision
from voice_codenames.bots.guesser import Hunch
from voice_codenames.bots.propriety import is_proper, suits_children
from voice_codenames.bots.spymaster import KeyedCard, Standing
from voice_codenames.phrases.commands import EndTurn, GiveClue, GuessCard
from voice_codenames.rules.cards import Key, Role, Side
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import CardView, View
from voice_codenames.words.referee import HouseRules


def decide(view: View, *, bold: bool, house: HouseRules) -> Decision:
    """As the spymaster if the view holds a key, and otherwise as the guesser of `view.turn`'s clues."""
    if view.key is None:
        return _guess(view, bold)
    cards = _keyed_cards(view, view.key)
    if view.phase is Phase.COVER:
        absent_opponent = len(view.playing) == 1
        name = (spymaster.most_in_the_way if absent_opponent else spymaster.hardest_to_clue)(cards)
        remark = language.text("computer.guess.sure_without_reason", card=name)
        return Decision(GuessCard(name), remark=remark)
    # Call signs and used clues are legal, but the first would confuse and the second has been tried.
    avoided = [card.name for card in view.cards if not card.covered] + [turn.clue.word for turn in view.turns]

    def permits(word: str) -> bool:
        return (not view.mode.for_children or suits_children(word)) and is_proper(word, avoided, house)

    hint = spymaster.choose_clue(cards, permits, daring=bold + pressure(view))
    by_name = {card.name: card for card in view.cards}
    links = tuple(_link(hint.word, by_name[target]) for target in hint.targets)
    return Decision(GiveClue(hint.word, hint.number), links)


def _link(clue: str, card: CardView) -> str:
    why = reason(clue, card)
    return language.text("computer.reasons.link", card=card.name, reason=why) if why else card.name


def _guess(view: View, bold: bool) -> Decision:
    hunch = guesser.choose_card(view, bold=bold)
    if hunch is None:
        remark = "computer.pass.unsure" if owed(view.turns[-1]) > 0 else "computer.pass.finished"
        return Decision(EndTurn(), remark=language.text(remark))
    side = view.turn.other.value if view.phase is Phase.SUDDEN_DEATH else None
    command = GuessCard(view.cards[hunch.card].name, side)
    return Decision(command, remark=_remark(view, hunch))


def _remark(view: View, hunch: Hunch) -> str:
    card = view.cards[hunch.card]
    name = card.name[:1].upper() + card.name[1:]
    if hunch.clue is None:
        return language.text("computer.guess.blind", card=name)
    current = view.clue is not None and hunch.clue == view.clue.word
    kind = "unsure" if not hunch.sure else "sure" if current else "leftover"
    why = reason(hunch.clue, card)
    key = f"computer.guess.{kind}" if why else f"computer.guess.{kind}_without_reason"
    return language.text(key, card=name, reason=why, clue=hunch.clue)


def _keyed_cards(view: View, key: Key) -> list[KeyedCard]:
    cards = open_cards(view)
    names = [names_of(view.cards[card]) for card in cards]
    leftovers: set[int] = set()
    for clue, count in unfinished_clues(view, [turn for turn in view.turns if turn.side is view.turn]):
        leftovers.update(np.argsort(-associations.load().strengths([clue], names)[0])[:count].tolist())
    return [
        KeyedCard(view.cards[card].name, names[place], _standing(key[card], view.turn), place in leftovers)
        for place, card in enumerate(cards)
    ]


def _standing(role: Role, side: Side) -> Standing:
    standings = {
        side.agent: Standing.OWN,
        Role.BYSTANDER: Standing.BYSTANDER,
        Role.ASSASSIN: Standing.ASSASSIN,
    }
    return standings.get(role, Standing.OPPOSING)
