from dataclasses import replace
from random import Random

import pytest

from tests.bots.boards import ASSASSIN, BLUE, BYSTANDERS, RED, WORDS, dealt, decision, game, move_of
from voice_codenames.bots.cards import pressure
from voice_codenames.bots.dictionary import make_a_phrase
from voice_codenames.bots.guesser import rank
from voice_codenames.bots.propriety import is_proper, suits_children
from voice_codenames.bots.spymaster import give_clue
from voice_codenames.errors import UserError
from voice_codenames.phrases.kinds import Kind
from voice_codenames.rules.game import MODES
from voice_codenames.rules.moves import Clue, Pass, Penalise, Penalty, TimeUp
from voice_codenames.rules.position import Phase
from voice_codenames.rules.views import view
from voice_codenames.words import packs
from voice_codenames.words.referee import HouseRules, judge

BLUE_AHEAD = (TimeUp(), Clue("all", "unlimited"), *BLUE[:7], Pass())


def test_a_clue_points_at_its_targets_before_any_other_card():
    hint = give_clue(RED, BLUE, BYSTANDERS, [ASSASSIN])
    ranking = rank(hint.word, WORDS)
    assert hint.number >= 2
    assert set(hint.targets) == set(ranking[: hint.number]) <= set(RED)


def test_it_gives_up_a_pair_that_the_assassin_belongs_to():
    assert give_clue(["apple", "banana"], BLUE, BYSTANDERS, [ASSASSIN]).number == 2
    hint = give_clue(["apple", "banana"], BLUE, BYSTANDERS, ["pear"])
    assert hint.number == 1
    assert rank(hint.word, ["apple", "banana", "pear", *BLUE])[0] in hint.targets


def test_it_claims_one_card_when_two_have_nothing_in_common():
    assert give_clue(["steeple", "cobra"], BLUE, BYSTANDERS, [ASSASSIN]).number == 1


def test_an_obscure_compound_is_no_link():
    assert make_a_phrase("flower", "sun") and make_a_phrase("traffic", "jam")
    assert not make_a_phrase("needle", "wood") and not make_a_phrase("water", "lime")


def test_a_broad_clue_minds_the_rival_that_a_person_would_pick():
    hint = give_clue(["tie", "boxer"], ["drone", "toll"], ["worm", "scene"], ["slip"])
    assert hint.word not in {"clothing", "clothes", "wear"}


def test_it_uses_second_meanings():
    assert give_clue(["bark", "trunk", "root"], BLUE, BYSTANDERS, [ASSASSIN]).number == 3


def test_each_target_comes_with_its_link():
    two_left = game(Clue("all", "unlimited"), *RED[:4], *RED[6:], Pass(), TimeUp())
    assert set(decision(two_left).targets) == {"apple (the fruit)", "banana (the fruit)"}


def test_it_names_the_kind_rather_than_a_cousin():
    assert give_clue(["hawk", "swan"], BLUE, BYSTANDERS, [ASSASSIN]).word == "bird"


def test_it_finds_something_to_say_about_words_it_does_not_know():
    assert give_clue(["qwzzk", "寿司"], [], [], []).number >= 1


def test_there_is_no_clue_without_an_agent():
    with pytest.raises(UserError, match="no agents"):
        give_clue([], BLUE, BYSTANDERS, [ASSASSIN])


def test_a_clue_that_failed_is_not_given_again():
    first = decision(game()).command
    again = game(Clue(first.word, first.number), TimeUp(), TimeUp())
    assert decision(again).command.word != first.word


def test_the_pressure_grows_when_behind():
    assert pressure(view(game())) < 0.2 < 1 < pressure(view(game(*BLUE_AHEAD)))


def test_bold_clues_are_for_more_cards():
    deck = packs.find("double meanings").words
    games = [dealt("classic", seed, Random(seed).sample(deck, 25)) for seed in range(10)]
    cautious, bold = (
        sum(decision(each, bold=bold).command.number for each in games) for bold in (False, True)
    )
    assert bold > cautious


def test_in_coop_it_covers_the_opposing_agent_that_is_in_the_way():
    assert decision(game(Clue("nurse", 1), "doctor", Pass(), mode="coop")).command.card == "guitar"


def test_after_a_penalty_it_covers_an_agent_that_has_no_partner():
    command = decision(game(TimeUp(), Penalise(Clue("snowy", 1), Penalty.OFFICIAL))).command
    assert command.kind is Kind.GUESS
    assert command.card in set(RED) - {"lion", "zebra", "apple", "banana"}


@pytest.mark.parametrize("word", ["cart", "knight", "wait", "froze", "shit"])
def test_lookalikes_homophones_and_commands_are_improper(word):
    assert not is_proper(word, ["cartoon", "night", "freeze"], HouseRules())


def test_a_grown_up_clue_needs_a_grown_up_board():
    assert not is_proper("vodka", WORDS, HouseRules())
    assert is_proper("vodka", [*WORDS, "tequila"], HouseRules())
    assert suits_children("puppy") and not suits_children("isotope")


@pytest.mark.parametrize("mode", MODES)
def test_whole_games_are_played_by_the_rules(mode):
    playing = dealt(mode)
    while playing.position.phase is not Phase.OVER:
        decided = decision(playing)
        if (command := decided.command).kind is Kind.CLUE:
            side = playing.position.turn
            roles = dict(
                zip((card.name for card in playing.deal.cards), playing.deal.key_of(side), strict=True)
            )
            meant = [link.partition(" (")[0] for link in decided.targets]
            assert [roles[name] for name in meant] == [side.agent] * command.number
            assert judge(command.word, view(playing).visible_words, HouseRules()).legal
            assert suits_children(command.word) or not playing.mode.for_children
        playing = playing.play(move_of(command, playing))
    clues = [turn.clue.word for turn in playing.position.turns]
    assert len(set(clues)) == len(clues) > 1


def test_in_sudden_death_it_returns_to_an_unfinished_clue():
    playing = dealt("duet")
    giver = playing.position.turn
    playing = playing.play(Clue("lava", 1))
    while playing.position.phase is not Phase.SUDDEN_DEATH:
        playing = playing.play(TimeUp())
    playing = replace(playing, position=playing.position.to(Phase.SUDDEN_DEATH, giver))
    command = decision(playing).command
    assert (command.card, command.side) == ("volcano", giver.other.value)
