"""What goes where. No window is needed for this."""

from dataclasses import replace
from itertools import combinations

import pytest

from tests.screen import scenes
from tests.screen.scenes import INDICATORS, NOW
from voice_codenames.phrases.commands import ChooseMission, No, TakeOption
from voice_codenames.rules.cards import Role, Side
from voice_codenames.rules.game import MODES, Game
from voice_codenames.rules.missions import MISSIONS
from voice_codenames.screen import motion
from voice_codenames.screen.controls import click_at
from voice_codenames.screen.layout.compose import compose
from voice_codenames.screen.layout.frame import Frame
from voice_codenames.screen.motion import Motion
from voice_codenames.screen.paint.art import Code, Emblem, Outline, Ring, Stamp, Veil
from voice_codenames.screen.paint.cards import CoveredCard, KeyCard, PlainCard, TwoKeyCard
from voice_codenames.screen.paint.text import Text
from voice_codenames.screen.theme import ICONS, livery
from voice_codenames.table.display import catalogue
from voice_codenames.table.display.scene import Panel, Prompt
from voice_codenames.words import packs
from voice_codenames.words.pictures import svg_folder

SAMPLES = scenes.samples()
HD = (1920, 1080)
SHAPES = [HD, (1280, 800), (1024, 768), (2560, 1080)]
CARDS = (PlainCard, CoveredCard, KeyCard, TwoKeyCard)


def laid_out(name, pixels=HD):
    return compose(Frame(pixels, *SAMPLES[name], Motion(), NOW))


def of_kind(pieces, kind):
    return [piece for piece in pieces if isinstance(piece.art, kind)]


def words(pieces):
    return [piece.art.text for piece in of_kind(pieces, (Text, Stamp))]


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 1 and min(one.bottom, other.bottom) - max(one.y, other.y) > 1


def word_height(piece):
    word, box, _ = piece.art.front.arrange(piece.box)
    return word.fit(box.w, box.h).size


class Film:
    """Shows scenes one after another, as the window does."""

    def __init__(self, game):
        self.motion = Motion()
        self.show(game, 0)

    def show(self, game, now):
        self.scene = scenes.playing(game)
        self.motion.update(self.scene, now)

    def at(self, now):
        return compose(Frame(HD, self.scene, INDICATORS, self.motion, now))


@pytest.mark.parametrize("pixels", SHAPES)
def test_words_stay_whole_apart_and_inside_the_safe_margin(pixels):
    for name, (scene, indicators) in SAMPLES.items():
        frame = Frame(pixels, scene, indicators, Motion(), NOW)
        safe, texts = frame.safe.inset(-1), of_kind(compose(frame), Text)
        for box, text, *_ in texts:
            assert safe.holds(box.x, box.y) and safe.holds(box.right, box.bottom), (name, text)
            assert " ".join(text.fit(box.w, box.h).lines) == " ".join(text.text.split()), (name, text)
        for one, other in combinations(texts, 2):
            assert not overlap(one.box, other.box), (name, one.art, other.art)


def test_the_layout_is_the_same_from_720p_to_4k():
    assert laid_out("board", (1280, 720)) == laid_out("board", (3840, 2160))


@pytest.mark.parametrize("pixels", SHAPES[:3])
def test_capitals_are_three_per_cent_of_the_screen_for_ordinary_words(pixels):
    height = Frame(pixels, *SAMPLES["board"], Motion(), NOW).screen.h
    card = of_kind(laid_out("board", pixels), PlainCard)[0]
    for word in (word for word in packs.find(packs.main()).words if len(word) <= 10):
        art = PlainCard(replace(card.art.front, name=word))
        assert word_height(card._replace(art=art)) >= 0.03 * height, word


def test_large_print_is_larger():
    usual, large = (word_height(of_kind(laid_out(name), PlainCard)[0]) for name in ("board", "xxl"))
    assert large > 1.4 * usual


@pytest.mark.parametrize("pixels", SHAPES)
@pytest.mark.parametrize("name", ["board", "xxl", "pictures", "family", "coop", "fault"])
def test_the_state_of_play_is_always_there(name, pixels):
    scene, _ = SAMPLES[name]
    shown = " ".join(["", *words(laid_out(name, pixels))]).lower()
    facts = [scene.headline, scene.caption, "guesses left", "agents left", "192.168.1.23:8765"]
    facts += [turn.clue.word for turn in scene.view.turns] + [prompt.text for prompt in scene.prompts]
    facts += [f" {left} " for _, left in scene.view.agents_left]
    facts += ["not hearing", "the microphone has gone"] if name == "fault" else ["listening"]
    assert [fact for fact in facts if fact.lower() not in shown] == []


@pytest.mark.parametrize(
    "name", ["question", "choice", "lesson", "briefing", "fault", "definition", "pointing"]
)
def test_no_words_or_sheets_hide_a_card(name):
    pieces = laid_out(name)
    cards = of_kind(pieces, CARDS)
    assert len(cards) == len(SAMPLES[name][0].view.cards)
    for card in cards:
        above = [piece for piece in of_kind(pieces, (Text, Code)) if piece.box.holds(*card.box.centre)]
        assert above == []


def test_a_panel_gives_way_to_lit_cards():
    scene = replace(SAMPLES["question"][0], panel=SAMPLES["help"][0].panel)
    assert len(of_kind(compose(Frame(HD, scene, INDICATORS, Motion(), NOW)), CARDS)) == 25


def test_a_countdown_lifts_its_card_and_runs_down():
    scene = SAMPLES["countdown"][0]
    early, late = (compose(Frame(HD, scene, INDICATORS, Motion(), now)) for now in (NOW, NOW + 1))
    *resting, lifted = of_kind(early, CARDS)
    assert lifted.art.front.name == scene.view.cards[scene.countdown.card].name
    assert lifted.box.w > resting[0].box.w
    assert [of_kind(pieces, Ring)[0].art.left for pieces in (early, late)] == pytest.approx([0.65, 0.15])


def test_a_card_turns_over_and_undo_turns_it_back():
    game = scenes.under_way()
    after = scenes.guess(game, Role.BYSTANDER)
    film = Film(game)

    def face(now):
        piece = of_kind(film.at(now), CARDS)[after.position.last_reveal.card]
        return type(piece.art), piece.zoom[0] < 1

    film.show(after, 10)
    assert [face(10 + time) for time in (0.1, 0.4, 1)] == [
        (PlainCard, True),
        (CoveredCard, True),
        (CoveredCard, False),
    ]
    film.show(game, 20)
    assert [face(20 + time) for time in (0.1, 0.4, 1)] == [
        (CoveredCard, True),
        (PlainCard, True),
        (PlainCard, False),
    ]
    assert not film.motion.moving(21)


def test_the_assassin_has_its_moment_and_then_the_whole_key_shows():
    game = scenes.under_way()
    film = Film(game)
    film.show(scenes.guess(game, Role.ASSASSIN), 10)
    poster = film.at(10 + motion.FINALE_DELAY + 2)
    assert "Assassin" in words(poster) and of_kind(poster, Emblem)[0].art.name == "assassin"
    assert [card.art.livery.emblem for card in of_kind(film.at(20), CARDS)] == list(game.deal.keys[0])
    assert film.motion.moving(15) and not film.motion.moving(20)


def test_undoing_the_last_guess_hides_the_key_at_once():
    film = Film(scenes.won().undo())
    film.show(scenes.won(), 10)
    film.show(scenes.won().undo(), 20)
    assert of_kind(film.at(20), KeyCard) == []


def test_duet_ends_with_both_keys():
    keys = SAMPLES["duet-lost"][0].view.final_keys
    shown = [
        tuple(role.emblem for _, role in card.art.keys) for card in of_kind(laid_out("duet-lost"), CARDS)
    ]
    assert shown == list(zip(*keys, strict=True))


def test_a_duet_mark_names_the_side_that_may_still_guess_the_card():
    game = scenes.guess(scenes.clued(scenes.dealt("duet")), Role.BYSTANDER)
    card, giver = game.position.last_reveal.card, game.deal.first
    mark = of_kind(Film(game).at(10), CARDS)[card].art.mark
    assert (mark.open_to.emblem, mark.barred) == (giver.name.lower(), False)
    assert scenes.clued(game).refusal(game.moves[-1]) is None


def test_the_key_changes_nothing_on_the_tv():
    game = scenes.clued(scenes.dealt())
    other = Game.start(replace(game.deal, keys=(game.deal.keys[0][::-1],)), game.moves)
    assert Film(game).at(10) == Film(other).at(10)


def test_the_key_shows_only_after_the_look_away_countdown():
    assert of_kind(laid_out("look-away"), CARDS) == []
    key = SAMPLES["key"][0].look_away.view.key
    assert [card.art.livery.emblem for card in of_kind(laid_out("key"), CARDS)] == list(key)


def test_roles_differ_without_colour_even_when_themed():
    teams = SAMPLES["themed"][0].teams
    liveries = [livery(role, teams) for role in Role]
    assert len({each.emblem for each in liveries}) == len({each.pattern for each in liveries}) == len(Role)
    assert livery(Role.RED, teams) == livery(Side.RED, teams)
    assert livery(Role.RED, teams).colour == teams[0].colour


def test_the_lobby_shows_everyone():
    pieces = laid_out("lobby-crowd")
    assert {*scenes.NAMES, "Ada has the key", "2 WINS", "Late Larry", "Heard offline by Parakeet"} <= {
        *words(pieces)
    }
    assert of_kind(pieces, Code)[0].box.w > 280


@pytest.mark.parametrize("name", ["briefing", "briefing-typed"])
def test_the_briefing_tells_everyone_their_team(name):
    assert {"RED: ADA", "Chloé, Esme, Greta, Imani, Kavya", "Dmitri, Farid, Hiro, Jonas, Luis"} <= {
        *words(laid_out(name))
    }


def test_the_recap_has_every_clue_and_guess_and_what_was_meant():
    view, shown = SAMPLES["recap"][0].view, words(laid_out("recap"))
    for turn in view.turns:
        assert {turn.clue.word.upper(), *(view.cards[guess.card].name.upper() for guess in turn.guesses)} <= {
            *shown
        }
    assert f"Meant: {', '.join(scenes.LINKS)}" in shown


@pytest.mark.parametrize(
    ("name", "label", "expected"),
    [
        ("question", "NO", No()),
        ("options", "KINGPIN", TakeOption(2)),
        ("lobby-duet", "ORCHARD", ChooseMission("orchard")),
        ("help", "WHAT TO SAY", No()),
    ],
)
def test_what_a_click_means(name, label, expected):
    pieces = laid_out(name)
    (text,) = (piece for piece in of_kind(pieces, Text) if piece.art.text == label)
    command = click_at(pieces, *text.box.centre).left
    assert command == expected


def test_in_sudden_death_each_button_guesses_for_a_side():
    click = of_kind(laid_out("duet-sudden-death"), PlainCard)[0].click
    assert (click.left.side, click.right.side) == (Side.SUN, Side.MOON)


def test_a_question_keeps_a_prompt_that_is_not_an_answer():
    prompts = (Prompt("Yes"), Prompt("No"), Prompt("Mission control, allow it"))
    pieces = compose(Frame(HD, replace(SAMPLES["question"][0], prompts=prompts), INDICATORS, Motion(), NOW))
    assert words(pieces)[-3:] == ["YES", "NO", "MISSION CONTROL, ALLOW IT"]


def test_an_open_sentence_shows():
    assert "Final answer …" in words(laid_out("open-sentence"))


def test_help_opens_over_numbered_cards():
    scene = scenes.playing(scenes.under_way(), numbered=True, panel=Panel("What to say", (("Wait", "Stop"),)))
    assert "what to say" in map(str.lower, words(compose(Frame(HD, scene, INDICATORS, Motion(), NOW))))


def test_a_hint_lights_its_card_without_dimming_the_rest_and_shows_the_sentence():
    scene, pieces = SAMPLES["hint"][0], laid_out("hint")
    rim = of_kind(pieces, Outline)[-1]
    (card,) = (each for each in of_kind(pieces, CARDS) if rim.box.holds(*each.box.centre))
    assert card.art.front.name == scene.view.cards[scene.glowing].name and card.art.glowing
    assert f"“{scene.hint}”" in words(pieces) and of_kind(pieces, Veil) == []


@pytest.mark.parametrize("name", ["unclear", "long-question", "countdown"])
def test_what_was_heard_is_shown(name):
    assert f"Heard “{SAMPLES[name][0].heard}”" in words(laid_out(name))


def test_the_nearest_orders_stand_out_from_the_usual_prompts():
    assert "TRY" in words(laid_out("unclear")) and "TRY" not in words(laid_out("board"))


def test_a_long_answer_beside_the_board_is_not_repeated_in_tiny_print():
    scene = replace(SAMPLES["definition"][0], caption="Whale can mean a very large sea mammal. " * 7)
    texts = of_kind(compose(Frame(HD, scene, INDICATORS, Motion(), NOW)), Text)
    (caption,) = (piece for piece in texts if piece.art.text.startswith("Whale can mean"))
    assert caption.art.fit(caption.box.w, caption.box.h).size > 20


def test_a_question_that_stays_has_no_bar_running_down():
    scene = SAMPLES["long-question"][0]
    assert laid_out("long-question") == compose(Frame(HD, scene, INDICATORS, Motion(), NOW + 500))


def test_pointers_show_names_and_where_they_are_many_initials():
    shown = words(laid_out("pointing"))
    assert {"C", "D", "E", "Wren", "WOLFGANG-MAXIMILIANO’S PHONE"} <= {*shown}
    assert any(label.startswith("+") for label in shown)


@pytest.mark.parametrize("sample", ["pointing", "lobby"])
def test_a_spymaster_whose_phone_is_offline_is_named(sample):
    scene = SAMPLES[sample][0]
    teams = (replace(scene.teams[0], spymaster="Wren", offline=("Wren",)), *scene.teams[1:])
    shown = words(compose(Frame(HD, replace(scene, teams=teams), INDICATORS, Motion(), NOW)))
    assert any("Wren" in line and "offline" in line for line in shown)


def test_a_download_shows_its_progress_and_what_works_meanwhile():
    shown = {"Computer players: downloading, 42%", "Phones, mouse and keys work already"}
    assert shown <= set(words(laid_out("download")))


def test_something_moves_while_the_computer_thinks():
    early, late = (compose(Frame(HD, *SAMPLES["thinking"], Motion(), NOW + time)) for time in (0, 0.3))
    assert early != late and "THE COMPUTER IS THINKING" in words(early)


@pytest.mark.parametrize("name", ["pictures", "drawings", "close-up"])
def test_a_picture_takes_its_card_and_its_name_is_a_small_tag(name):
    for box, card, *_ in of_kind(laid_out(name), PlainCard):
        _, tag, picture = card.front.arrange(box)
        assert picture.w * picture.h > 0.55 * box.w * box.h
        assert tag.w * tag.h < 0.15 * box.w * box.h


def test_a_close_up_fills_the_screen():
    (card,) = of_kind(laid_out("close-up"), CARDS)
    assert card.art.front.name == "bravo" and card.box.h > 0.75 * HD[1]


def test_the_names_on_the_mission_map_can_be_read_from_a_sofa():
    stops = {stop.name.upper() for stop in SAMPLES["lobby-duet"][0].missions}
    names = [piece for piece in of_kind(laid_out("lobby-duet"), Text) if piece.art.text in stops]
    assert {name.art.text for name in names} == stops
    assert min(name.art.fit(name.box.w, name.box.h).size for name in names) > 0.025 * HD[1]


def test_every_mode_mission_setting_and_award_has_a_drawing():
    wanted = {f"mode-{mode}" for mode in MODES} | {f"mission-{name}" for name in MISSIONS}
    wanted |= {
        tile.picture for tile in (*SAMPLES["awards"][0].panel.tiles, *catalogue.settings(scenes.table_with()))
    }
    assert wanted <= ICONS.keys()
    assert all((svg_folder() / f"{code}.svg").is_file() for code in ICONS.values())
