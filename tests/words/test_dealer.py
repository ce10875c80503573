from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_codenames.errors import UserError
from voice_codenames.words import packs
from voice_codenames.words.dealer import choose_words, clash, collides, deal_words, remember

DISTINCT = ("walrus", "guitar", "lemon", "anchor", "pyramid", "zebra")
GUESTS = (
    *("anna", "hannah", "annabel", "bob", "priya", "omar", "grandad", "tenerife", "wei", "sofia", "malik"),
    *("chloe", "dmitri", "yusuf", "ingrid", "kofi", "lucia", "nigel", "quentin", "rosa", "vikram"),
)


@pytest.mark.parametrize(
    "pair",
    [
        *("knight/night", "mouse/mouth", "goose/geese", "baker/baking", "horse/horseshoe", "shoe/horseshoe"),
        *(
            "ice cream/sour cream",
            "ice cream/icecream",
            "knight/nightmare",
            "snowball/snowflake",
            "café/cafe",
        ),
    ],
)
def test_sound_alikes_forms_and_parts_clash(pair):
    a, b = pair.split("/")
    assert clash(a, b)
    assert clash(b, a)


@pytest.mark.parametrize("pair", ["whale/ship", "pi/pirate", "bay of pigs/isle of man", "日本/中国"])
def test_other_pairs_do_not(pair):
    assert not clash(*pair.split("/"))


def test_a_card_collides_by_sound_or_through_one_of_its_words():
    reserved = ("wait", "red", "the")
    assert collides("weight", reserved) == "wait"
    assert collides("red carpet", reserved) == "red"
    assert collides("man in the mirror", reserved) is None


@settings(max_examples=25)
@given(st.integers())
def test_a_board_never_holds_a_clash_or_a_reserved_word(seed):
    awkward = ("knight", "night", "nightmare", "weight", "pass", "flour", "flower", "sunflower")
    board = choose_words(awkward + DISTINCT, 8, Random(seed), reserved=("wait", "pass"))
    assert not {"weight", "pass"} & set(board)
    assert not any(clash(a, b) for a, b in combinations(board, 2))


def test_the_seed_decides_the_deal_whatever_the_order_of_the_pool():
    pool = packs.find(packs.main()).words
    assert choose_words(pool, 25, Random(1)) == choose_words(reversed(pool), 25, Random(1))
    assert choose_words(pool, 25, Random(1)) != choose_words(pool, 25, Random(2))


def test_no_word_comes_back_until_the_pack_is_used_up():
    pool, used, rng, seen = packs.find(packs.main()).words[::4], ("from another pack",), Random(3), []
    for _ in range(len(pool) // 25 - 1):
        last = choose_words(pool, 25, rng, used=used)
        used = remember(used, pool, last)
        seen += last
    assert len(seen) == len(set(seen))

    while len(used) > len(last) + 1:
        before, last = last, choose_words(pool, 25, rng, used=used)
        used = remember(used, pool, last)
        assert not set(before) & set(last)
    assert used == ("from another pack", *last)


@pytest.mark.parametrize("seed", range(5))
def test_a_swap_suits_the_cards_beside_it(seed):
    assert choose_words(
        ["night", "knight", "horseshoe", "lemon"], 1, Random(seed), beside=["night", "horse"]
    ) == ("lemon",)


def test_a_pack_of_just_enough_awkward_words_still_deals():
    pool = ["night", "knight", "pass", "stop", "horse", "horseshoe", *(f"agent {n}" for n in range(19))]
    assert sorted(choose_words(pool, 25, Random(0), reserved=["pass", "stop"], used=pool)) == sorted(pool)


@pytest.mark.parametrize("seed", range(5))
def test_the_worst_clashes_are_the_last_to_be_let_in(seed):
    board = choose_words(["night", "knight", "horse", "horseshoe"], 3, Random(seed))
    assert {"horse", "horseshoe"} < set(board)


def test_too_small_a_pool_is_refused_with_the_numbers():
    with pytest.raises(UserError, match=r"Only 6 .* needs 25"):
        choose_words(DISTINCT * 5, 25, Random(0))


def words_of(name):
    return packs.find(name).words


@pytest.mark.parametrize("length", [1, 8, 21])
def test_a_short_list_is_dealt_whole_every_game_and_topped_up(length):
    ours, used, extras = GUESTS[:length], (), []
    for seed in range(3):
        board, used = deal_words([ours], 25, Random(seed), top_up=words_of(packs.default()), used=used)
        assert len(set(board)) == 25
        assert set(ours) <= set(board)
        extras += set(board) - set(ours)
    assert len(extras) == len(set(extras))


@pytest.mark.parametrize(("length", "dealt"), [(8, 8), (21, 13)])
def test_packs_share_a_board_evenly_whatever_their_size(length, dealt):
    board, _ = deal_words([words_of(packs.main()), GUESTS[:length]], 25, Random(0))
    assert len(set(board) & set(GUESTS)) == dealt


def test_a_short_list_in_a_mix_gets_all_its_words_in_over_two_games():
    pools = [words_of(packs.main()), GUESTS]
    first, used = deal_words(pools, 25, Random(0))
    second, _ = deal_words(pools, 25, Random(1), used=used)
    assert set(GUESTS) <= {*first, *second}


def test_added_words_are_dealt_first_and_the_packs_keep_clear_of_them():
    board, _ = deal_words([("night", *DISTINCT)], 7, Random(0), added=["knight"], used=["knight"])
    assert set(board) == {"knight", *DISTINCT}


def test_a_short_list_keeps_its_homophones_and_gives_the_place_of_a_command_to_the_top_up():
    board, _ = deal_words([["jon", "john", "weight"]], 3, Random(0), top_up=DISTINCT, reserved=["wait"])
    assert set(board) - set(DISTINCT) == {"jon", "john"}
