from dataclasses import replace

import pytest

from tests.bots.boards import WORDS, dealt, decision, game
from voice_codenames.bots.guesser import rank
from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.cards import Card, Role
from voice_codenames.rules.game import Game
from voice_codenames.rules.moves import Clue, Guess, Pass
from voice_codenames.rules.position import Phase
from voice_codenames.words import pictures

BLUE_TURN = (Clue("winter", 1), "snow", Pass())


@pytest.mark.parametrize(
    ("clue", "card"),
    [("nurse", "doctor"), ("lava", "volcano"), ("NASA", "rocket"), ("stripes", "zebra"), ("alarm", "clock")],
)
def test_the_obvious_card_comes_first(clue, card):
    assert rank(clue, WORDS)[0] == card


def test_two_word_cards_and_names():
    board = ["polar bear", "Fire Engine", "new zealand", "crème brûlée"]
    assert [rank(clue, board)[0] for clue in ("arctic", "siren", "australia", "dessert")] == board


@pytest.mark.parametrize("clue", ["zorblax", "寿司", "", "<|im_end|>", "la " * 5000])
def test_any_clue_ranks_any_board(clue):
    board = ["spoon", "qwzzk", "(.*"]
    assert sorted(rank(clue, board)) == sorted(board)
    assert rank(clue, []) == []


@pytest.mark.parametrize(
    ("clue", "remark"),
    [("walrus", "Seal, the animal."), ("envelope", "Seal, to close."), ("zorblax", "This is a long shot.")],
)
def test_it_says_which_sense_it_means_and_when_it_is_unsure(clue, remark):
    start = dealt("classic", words=["seal", *WORDS[4:], "jam", "tie", "fork"])
    assert decision(start.play(Clue(clue, 1))).remark.startswith(remark)


def test_it_takes_the_number_given_and_stops():
    assert decision(game(Clue("fruit", 2), "apple")).command.card == "banana"
    assert decision(game(Clue("fruit", 2), "apple", "banana")).command.kind is Kind.PASS


def test_it_stops_early_when_nothing_else_fits():
    lonely = [("surgeon", "doctor"), ("orbit", "rocket"), ("nail", "hammer"), ("hospital", "doctor")]
    lonely += [(clue, "doctor") for clue in ("medicine", "clinic", "patient", "teacher", "dentist", "coat")]
    games = [game(Clue(clue, 2), card) for clue, card in lonely]
    cautious, bold = (
        sum(decision(each, bold=bold).command.kind is Kind.PASS for each in games) for bold in (False, True)
    )
    assert cautious >= 2
    assert bold < cautious


def test_it_makes_the_guess_that_it_owes_on_a_senseless_clue():
    assert decision(game(Clue("zorblax", 1))).command.kind is Kind.GUESS


def test_the_extra_guess_goes_to_an_unfinished_clue():
    unfinished = (Clue("fruit", 2), "apple", Pass(), *BLUE_TURN)
    decided = decision(game(*unfinished, Clue("nurse", 1), "doctor"))
    assert (decided.command.card, decided.remark) == ("banana", "Back to the clue fruit. Banana, the fruit.")


def test_a_clue_that_was_finished_later_is_forgotten():
    moves = (Clue("orchestra", 2), "violin", Pass(), *BLUE_TURN, Clue("brass", 1), "trumpet")
    assert decision(game(*moves)).command.kind is Kind.PASS  # and not GUITAR


def test_the_other_teams_clues_are_not_ours():
    moves = (Clue("nurse", 1), "doctor", Pass(), Clue("railway", 2), "snow", Pass())
    assert decision(game(*moves, Clue("moon", 1), "rocket")).command.kind is Kind.PASS


def test_zero_turns_it_away_from_the_clue():
    assert decision(game(Clue("lava", 0))).command.card not in rank("lava", WORDS)[:10]


def test_unlimited_goes_on_while_cards_fit():
    assert decision(game(Clue("fruit", "unlimited"), "apple")).command.card == "banana"


def test_in_duet_it_skips_a_card_marked_for_its_side():
    start = dealt("duet")
    giver = start.position.turn
    card = start.deal.key_of(giver).index(Role.BYSTANDER)
    marked = start.play(Clue("nothing", 1)).play(Guess(card))
    again = replace(marked, position=marked.position.to(Phase.CLUE, giver))
    assert decision(again.play(Clue(WORDS[card], 1))).command.card != WORDS[card]


def test_a_picture_is_known_by_what_it_shows():
    start = dealt("pictures")
    showing = {name: picture.id for picture in reversed(pictures.compositions()) for name in picture.names}
    cards = [Card(card.name, showing["piano"]) for card in start.deal.cards]
    cards[7] = Card(cards[7].name, showing["whale"])
    ocean = Game.start(replace(start.deal, cards=tuple(cards)), [Clue("ocean", 1)])
    assert decision(ocean).command.card == cards[7].name


@pytest.mark.parametrize(
    ("clue", "card"),
    [("hospitl", "doctor"), ("snowbal", "snow"), ("space-ship", "rocket"), ("fruitbowl", "apple")],
)
def test_a_misspelt_or_run_together_clue_is_still_understood(clue, card):
    assert rank(clue, [word for word in WORDS if word != "banana"])[0] == card
