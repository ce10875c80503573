"""Words in French, Spanish and German, and what every language's packs must satisfy."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.referee.cases import TUNED_ON, read_cases
from voice_codenames import language
from voice_codenames.phrases.context import Leads
from voice_codenames.phrases.phrasings import reserved_words
from voice_codenames.words import forms, frequency, packs, pictures, sounds
from voice_codenames.words.dealer import choose_words, clash, collides, taken_for
from voice_codenames.words.decency import fit_for_children, is_offensive
from voice_codenames.words.definitions import senses
from voice_codenames.words.dictionary import query
from voice_codenames.words.reader import load_pack
from voice_codenames.words.referee import HouseRules, judge
from voice_codenames.words.text import letters, loose, plain_words

OTHERS = [each.code for each in language.available() if each != language.ENGLISH]
# Where the dictionaries fall short. The other spymaster must challenge these, or allow the last.
KNOWN_FAULTS = {
    ("court", "courir"),
    ("fui", "ir"),
    ("ONU", "mesa"),
    ("ARD", "tisch"),
    ("saco", "sacacorchos"),
}


@pytest.fixture(autouse=True)
def bound(request):
    with language.using(language.Language(request.node.callspec.params["code"])):
        yield


@pytest.mark.parametrize(
    ("code", "text", "folded", "loosely"),
    [
        ("en", "Año Œuvre", "anooeuvre", "ano oeuvre"),
        ("fr", "Pêché Œuf ñ", "pêchéoeufn", "peche oeuf n"),
        ("es", "AÑO Papá ö", "añopapáo", "año papa o"),
        ("de", "Schön Straße é", "schönstrassee", "schön strasse e"),
    ],
)
def test_a_language_keeps_its_own_accents(code, text, folded, loosely):
    assert (letters(text), loose(text)) == (folded, loosely)


@pytest.mark.parametrize(("code", "words"), [("fr", ["château", "d", "eau"]), ("en", ["chateau", "deau"])])
def test_an_elided_word_stands_apart(code, words):
    assert plain_words("Château d’eau") == words


@pytest.mark.parametrize(
    ("code", "same", "near", "apart"),
    [
        (
            "fr",
            "verre vert, ver vers, sang cent, pain pin, seau saut, conte compte",
            "poisson poison",
            "roue rat",
        ),
        ("fr", "cœur chœur, chantent chante, océan ocean, 80 quatre-vingts", "dans don", "mer mai, os eau"),
        ("es", "vaca baca, hola ola, casa caza, halla haya, té te", "papa papá, pero perro", "gato jota"),
        ("de", "wal wahl, rad rat, meer mehr, seite saite, bär baer", "ofen offen", "haus maus, wal bahn"),
    ],
)
def test_sounds_follow_the_spelling(code, same, near, apart):
    def verdicts(pairs):
        return {(sounds.same_sound(*p.split()), sounds.sound_alike(*p.split())) for p in pairs.split(", ")}

    assert list(map(verdicts, (same, near, apart))) == [{(True, True)}, {(False, True)}, {(False, False)}]


@pytest.mark.parametrize(
    ("code", "word", "others"),
    [("fr", "mer", ("mère", "maire")), ("es", "hola", ("ola",)), ("de", "seite", ("saite",))],
)
def test_homophones_leave_out_mere_inflections(code, word, others):
    assert sounds.homophones(word) == others


@pytest.mark.parametrize("code", OTHERS)
def test_the_dictionary_was_built_with_todays_sounds(code):
    for sound, words in query("SELECT * FROM words_by_sound")[::40]:
        assert tuple(sound.split()) in sounds.pronunciations(words.split("|")[0]), words


@pytest.mark.parametrize(
    ("code", "form", "base"),
    [
        *(("fr", "yeux", "oeil"), ("fr", "porte", "porte"), ("es", "luces", "luz"), ("es", "tinta", "tinta")),
        *(("de", "häuser", "haus"), ("de", "igel", "igel"), ("en", "geese", "goose")),
    ],
)
def test_base_forms(code, form, base):
    assert forms.is_base_form(form) == (form == base)
    assert base in {form, *forms.lemmas(form)}


@pytest.mark.parametrize(("code", "right", "wrong"), [("de", "straße", "strasse"), ("fr", "cœur", "coeur")])
def test_common_words_are_well_spelled(code, right, wrong):
    assert {right, wrong} & set(frequency.commonest(2000)) == {right}


@pytest.mark.parametrize("code", OTHERS)
def test_rulings(code):
    cases = read_cases(TUNED_ON / f"{code}.txt")
    wrong = {(c.clue, c.card) for c in cases if judge(c.clue, [c.card], c.house).legal != c.legal}
    assert wrong <= KNOWN_FAULTS


@pytest.mark.parametrize("code", ["de"])
def test_a_german_reason_keeps_its_capitals(code):
    assert judge("häuser", ["haus"], HouseRules()).reason == "Häuser ist eine Form von Haus."


@pytest.mark.parametrize("code", OTHERS)
def test_any_text_gets_a_ruling_and_a_distance(code):
    @settings(max_examples=30)
    @given(st.text(max_size=40) | st.text("aeinrstéñäßœ '-1", max_size=40), st.text(min_size=1, max_size=20))
    def check(clue, card):
        ruling = judge(clue, [card], HouseRules())
        assert ruling.legal == (ruling.reason is None)
        assert sounds.distance(clue, card) == sounds.distance(card, clue)

    check()


@pytest.mark.parametrize(
    ("code", "rude", "innocent"),
    [
        ("fr", "merde, ENCULÉS, encule, l'enculé, p****", "concombre, culture, cône, député, queue"),
        ("es", "mierda, cabrones, cabron", "año, cono, computadora, con"),
        ("de", "Scheiße, scheisse, Arschloecher", "Barsch, Marsch, Schwanz, Puffer"),
    ],
)
def test_decency(code, rude, innocent):
    assert [word for word in f"{rude}, {innocent}".split(", ") if is_offensive(word)] == rude.split(", ")


@pytest.mark.parametrize("code", OTHERS)
def test_only_english_has_definitions(code):
    assert senses("table") == ()


@pytest.mark.parametrize(
    ("code", "word"), [("fr", "crèche"), ("fr", "nœud"), ("es", "átomo"), ("de", "kloß")]
)
@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_a_list_of_one_word_is_read_by_the_languages_letters(code, word, encoding, tmp_path):
    (tmp_path / "list.txt").write_bytes(word.capitalize().encode(encoding))
    assert load_pack(tmp_path / "list.txt")[0].words == (word,)


@pytest.mark.parametrize("code", OTHERS)
def test_packs_and_drawings_can_be_played_by_voice(code):
    reserved = sorted(reserved_words(Leads()))
    for words, least in (
        (packs.find("main").words, 400),
        (packs.find("easy").words, 200),
        (pictures.plain_drawings(), 160),
    ):
        assert len({sounds.pronunciations(word)[0] for word in words}) == len(words) >= least
        assert [word for word in words if taken_for(word, reserved) or not fit_for_children(word)] == []
        board = choose_words(words, 25, Random(0), reserved=reserved)
        assert not any(clash(a, b) for a, b in combinations(board, 2))
        assert not any(collides(word, reserved) for word in board)


@pytest.mark.parametrize("code", OTHERS)
def test_every_drawing_has_a_name_and_call_signs_stay_apart(code):
    assert language.data("pictures")["names"].keys() == language.ENGLISH.data("pictures")["names"].keys()
    signs = pictures.call_signs()
    assert len(signs) == 25
    assert not any(clash(a, b) for a, b in combinations(signs, 2))
    assert not any(collides(sign, reserved_words(Leads())) for sign in signs)
