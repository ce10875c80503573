"""A view in, a command out: the same commands that people give."""

from voice_codenames.bots import associations, guesser, spymaster
from voice_codenames.bots.cards import names_of, open_cards, pressure
from voice_codenames.bots.decision import Decision
from voice_codenames.bots.propriety import is_proper
from voice_codenames.bots.spymaster import Known, Standing
from voice_codenames.bots.vocabulary import suits_children
from voice_codenames.phrases.commands import Command, Kind
from voice_codenames.rules.cards import Key, Role, Side
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import View
from voice_codenames.words.referee import HouseRules


def decide(view: View, *, bold: bool, house: HouseRules, gentle: bool) -> Decision:
    """As the spymaster if the view holds a key, and otherwise as the guesser of `view.turn`'s clues."""
    if view.key is None:
        return _guess(view, bold)
    cards = _known_cards(view, view.key)
    if view.phase is Phase.COVER:
        absent_opponent = len(view.playing) == 1
        choose = spymaster.most_in_the_way if absent_opponent else spymaster.hardest_to_clue
        return Decision(Command(Kind.GUESS, options=(choose(cards),)))
    # Call signs and used clues are legal, but the first would confuse and the second has been tried.
    avoided = [card.name for card in view.cards if not card.covered] + [turn.clue.word for turn in view.turns]

    def permits(word: str) -> bool:
        return (not gentle or suits_children(word)) and is_proper(word, avoided, house)

    hint = spymaster.choose_clue(cards, permits, daring=bold + pressure(view))
    return Decision(Command(Kind.CLUE, options=(hint.word,), number=hint.number, spelled=True), hint.targets)


def _guess(view: View, bold: bool) -> Decision:
    card = guesser.choose_card(view, associations.load().strengths, bold=bold)
    if card is None:
        return Decision(Command(Kind.PASS))
    side = view.turn.other.value if view.phase is Phase.SUDDEN_DEATH else None
    return Decision(Command(Kind.GUESS, options=(view.cards[card].name,), side=side))


def _known_cards(view: View, key: Key) -> list[Known]:
    return [
        Known(view.cards[card].name, names_of(view.cards[card]), _standing(key[card], view.turn))
        for card in open_cards(view)
    ]


def _standing(role: Role, side: Side) -> Standing:
    standings = {
        side.agent: Standing.OWN,
        Role.BYSTANDER: Standing.BYSTANDER,
        Role.ASSASSIN: Standing.ASSASSIN,
    }
    return standings.get(role, Standing.OPPOSING)
