import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_codenames.errors import UserError
from voice_codenames.storage.deals import decode_card
from voice_codenames.words.files import LARGEST_FILE
from voice_codenames.words.pack import LONGEST_ENTRY, MOST_WORDS
from voice_codenames.words.reader import load_pack, read_pasted
from voice_codenames.words.review import review_pack
from voice_codenames.words.text import printable, tidy

WORDS = ("heron", "piñata", "paper clip", "oboe", "soufflé", "fjord")


def each(form, between="\n"):
    """The words in one form: {w} as it is, {W} in capitals, {n} its number, {k} a category."""
    fields = ({"w": w, "W": w.upper(), "n": n, "k": ("easy", "hard")[n % 2]} for n, w in enumerate(WORDS, 1))
    return between.join(form.format(**values) for values in fields)


def grid(between, before="", after=""):
    return "\n".join(before + between.join(row) + after for row in (WORDS[:3], WORDS[3:]))


LINES = each("{w}")
LAYOUTS = {
    "lines.txt": LINES,
    "capitals-and-repeats.txt": f"{each('{W}')}\n{LINES}",
    "double-spaced.txt": each(" {w}\t", "\n\n"),
    "old-mac.txt": each("{w}", "\r"),
    "decomposed.txt": unicodedata.normalize("NFD", LINES),
    "pasted.txt": each("\u200b{w}\xa0").replace(" ", "\xa0"),
    "underscores.txt": LINES.replace(" ", "_"),
    "commas.txt": each("{w}", ", ") + ",",
    "commas-and-a-full-stop.txt": each("{w}", ", ") + ".",
    "semicolons.txt": each("{w}", "; "),
    "tabs.txt": each("{w}", "\t"),
    "bars.txt": each("{w}", " | "),
    "trailing-commas.txt": each("{w},"),
    "line-break-and-empty-column.csv": each("{w},").replace("paper clip", '"paper\nclip"'),
    "quoted.txt": each('"{w}",'),
    "single-quoted.txt": each("'{w}'", ", "),
    "curly-quoted.txt": each("“{w}”", ", "),
    "wrapped.txt": "heron, piñata, paper clip,\noboe, soufflé,\nfjord",
    "comments.txt": f"# ours, mostly\n// second thoughts\n{each('{w}  # why not')}",
    "title.txt": f"Saturday at Gran's\n\n{LINES}",
    "title-that-says-so.txt": f"Our Codenames words\n{LINES}",
    "title-over-commas.txt": f"Holiday\n{each('{w}', ', ')}",
    "header-over-commas.txt": f"Words\n{grid(', ')}",
    "underlined.txt": f"Holiday\n=======\n{LINES}",
    "sections.txt": "Easy:\nheron\npiñata\n\n[Hard]\npaper clip\noboe\n-----\n== More ==\nsoufflé\nfjord",
    "first-a-section.txt": f"[Holiday]\n{LINES}",
    "sections-of-commas.txt": "Easy\nheron, piñata, paper clip\nHard\noboe, soufflé, fjord",
    "labelled-lines.txt": grid(", ", "Some kind: "),
    "numbered.txt": each("{n}. {w}"),
    "numbered-tightly.txt": each("{n}){w}"),
    "numbered-by-word.txt": each("{n}.\t{w}"),
    "numbered-bare.txt": each("{n} {w}"),
    "numbered-dash.txt": each("{n} - {w}"),
    "numbered-hash.txt": each("#{n} {w}"),
    "numbered-in-a-line.txt": each("{n}. {w}", " "),
    "counts.txt": each("{w}\t{n}00"),
    "bullets.txt": "Things we like\n" + each("• {w}"),
    "flags.txt": "-heron\n=piñata\npaper clip\n-oboe\nsoufflé\n*fjord",
    "checklist.md": "# Ours\n\nPick any.\n\n" + each("- [ ] **{w}**"),
    "table.md": "| # | Word |\n|---|---|\n" + each("| {n} | {w} |"),
    "list.yaml": "---\nname: ours\nwords:\n" + each('  - "{w}"'),
    "explained.txt": each("{w} - a thing that we, at least, like"),
    "header.csv": f"Word\n{LINES}",
    "other-header.csv": f"Name,\n{each('{w},')}\n,\n",
    "title-and-header.csv": "sep=;\nHoliday;;\n;;\n#;Word;Level\n" + each("{n};{w};{k}"),
    "notes.csv": "notes,word\n" + each('"long, with\na second line",{w}'),
    "sparse-notes.csv": "word,notes\n" + each("{w},") + "rare",
    "unknown-header.csv": "thing,uses\n" + each("{w},{n}"),
    "category-header.csv": "Thing,Category\n" + each("{w},{k}"),
    "no-header.csv": each("{n},{k},{w},TRUE"),
    "data-frame.csv": ",0\n" + each("{n},{w}"),
    "translations.tsv": "German\tEnglish\n" + each("x{n}\t{w}"),
    "two-sides.csv": "Card,Word 1,Word 2\n1,heron,piñata\n2,paper clip,oboe\n3,soufflé,fjord",
    "themes.csv": "Birds,Parties,Desks\n" + grid(","),
    "grid.csv": grid(","),
    "grid.tsv": grid("\t", after="\t"),
    "grid.txt": grid("    "),
    "list.json": json.dumps(WORDS, indent=2),
    "rows.json": json.dumps([WORDS[:3], WORDS[3:]]),
    "pairs.json": json.dumps([[word, 3] for word in WORDS]),
    "object.json": json.dumps({"name": "Ours", "tags": ["fun"], "version": 2, "wordList": WORDS}),
    "other-key.json": json.dumps({"description": "Ours", "meta": {"by": "us"}, "things": WORDS}),
    "categories.json": json.dumps({"data": {"names": WORDS[:2], "hard": WORDS[2:]}}),
    "languages.json": json.dumps({"de": ["reiher"], "en": WORDS}),
    "records.json": json.dumps([{"id": 1, "word": word, "taboo": ["x"]} for word in WORDS]),
    "named-records.json": json.dumps({"cards": [{"kind": "any", "text": word} for word in WORDS]}),
    "groups.json": json.dumps([{"name": "A", "words": WORDS[:2]}, {"name": "B", "words": WORDS[2:]}]),
    "keys.json": json.dumps(dict.fromkeys(WORDS, 1)),
    "keys-of-objects.json": json.dumps({"cards": {word: {"level": 1} for word in WORDS}}),
    "numbered.json": json.dumps(dict(enumerate(WORDS))),
    "records.jsonl": each('{{"word": "{w}"}}'),
    "loose.json": "// ours\n[\n" + each('"{w}", // it\'s good') + "\n]",
    "from-a-chat.txt": f"```json\n{json.dumps(WORDS)}\n```\n",
    "from-a-page.txt": each("<b>{w}</b>&nbsp;"),
    "line-break-in-a-cell.csv": LINES.replace("paper clip", '"paper\nclip"'),
    "slashes.txt": each("{w}", " / "),
    "full-width-commas.txt": each("{w}", "，"),
    "tick-boxes.txt": each("[ ] {w}"),
    "in-a-message.txt": f"Sure! Six, as you asked:\n\n{each('{n}. **{W}**')}\n\nHave fun, all of you!",
    "commas-in-a-message.txt": f"Hi all, here they are:\n\n{each('{w}', ', ')}\n\nSee you on Friday!",
    "json-in-a-message.txt": f"Here you are:\n\n```json\n{json.dumps(WORDS)}\n```\nIt's yours, enjoy.",
    "explained-in-a-message.md": "## Ours\n" + each("{n}. **{w}**: Something that we like"),
    "chat-export.txt": each("[3/4/26, 20:1{n}:07] Ann Lee: {w}"),
    "other-chat-export.txt": each("03/04/2026, 20:1{n} - Ann: {w}"),
    "form.csv": "Timestamp,Name,Which word shall we add?\n" + each("3/4/2026 20:1{n}:00,Guest {W},{w}"),
    "suggestions.csv": "Name,Suggestion\n" + each("Guest {W},{w}"),
    "names.csv": "Name,Habitat\n" + each("{w},place {W}"),
    "word-in-two-languages.csv": "word_fr,word_en\n" + each("x{n},{w}"),
    "flash-cards.txt": "#separator:tab\n#html:false\n" + each("{w}\tthe thing that is number {n}"),
    "and-the-last.txt": "heron, piñata, paper clip, oboe, soufflé, and fjord.",
    "headings-in-capitals.txt": "EASY\nheron\npiñata\n\nHARD\npaper clip\noboe\nsoufflé\nfjord",
    "uneven-labelled-lines.txt": "Birds: heron\nThings: piñata, paper clip, oboe\nOthers: soufflé, fjord",
    "decks.json": json.dumps([{"lang": "de", "words": ["reiher"]}, {"lang": "en", "words": WORDS}]),
    "lettered.txt": "\n".join(f"{letter}. {word}" for letter, word in zip("ABCDEF", WORDS, strict=True)),
    "keycaps.txt": each("{n}\ufe0f\u20e3 {w}"),
    "second-page.txt": each("2{n} {w}"),
    "numbers-to-spare.txt": each("{n}. {w}") + "\n7.\n8. ",
    "numbered-sections.txt": "Easy\n1. heron\n2. piñata\n3. paper clip\nHard\n1. oboe\n2. soufflé\n3. fjord",
    "nested.md": "- Easy\n  - heron\n  - piñata\n- Hard\n\t- paper clip\n\t- oboe\n\t- soufflé\n\t- fjord",
    "first-not-indented.md": each("- {w}", "\n    "),
    "bold-headings.md": "**Easy**\nheron\npiñata\n\n**Hard**\npaper clip\noboe\nsoufflé\nfjord",
    "bold-labels.md": grid(", ", "**Some kind:** "),
    "language-sections.txt": f"French:\nhéron\nhautbois\n\nEnglish:\n{LINES}",
    "language-column.csv": "word,lang\nhéron,fr\n" + each("{w},en"),
    "translated-records.json": json.dumps([{"word": {"fr": "x", "en": word}} for word in WORDS]),
    "data-frame.json": json.dumps({"word": dict(enumerate(WORDS)), "level": dict(enumerate(range(6)))}),
    "credited.json": json.dumps({"authors": ["Ann", "Ben"], "cards": WORDS}),
    "totals.csv": "Word,Votes\n" + each("{w},{n}") + "\nTotal,21",
    "sideways.csv": f"word,{each('{w}', ',')}\nlevel,{each('{n}', ',')}",
    "table-name.csv": f"Table 1\nWord\n{LINES}",
    "french-header.csv": "Mot;Catégorie\n" + each("{w};{k}"),
    "players.csv": "Player,Pick\n" + each("Guest {W},{w}"),
    "two-header-rows.csv": "Cards,,About\nid,word,level\n" + each("{n},{w},{k}"),
    "stray-nul.txt": LINES.replace("oboe", "oboe\0") + "\n",
    "other-stray-nul.txt": LINES.replace("oboe", "oboe\0"),
    "languages-by-turns.txt": each("English:\n{w}\nFrench:\nmot {n}"),
    "words.js": "export const words: string[] = [" + each("'{w}',") + "];\nexport default words;",
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.txt", reserved=(), **choices):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        pack, warnings = load_pack(tmp_path / name, **choices)
        return pack.words, "\n".join((*warnings, *review_pack(pack, reserved)[1]))

    return read


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_words(read, name):
    assert read(LAYOUTS[name], name)[0] == WORDS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
def test_every_encoding_gives_the_same_words(read, encoding):
    assert read(each("{w}", "\r\n").encode(encoding))[0] == WORDS


@pytest.mark.parametrize(
    ("card", "encoding"),
    [
        *((card, "cp1252") for card in ("São Paulo", "Björk", "Gran’s", "Bogotá")),
        ("i ❤️", "utf-8"),
    ],
)
def test_one_unusual_character_is_enough_to_go_by(read, card, encoding):
    assert read(f"heron\n{card}\noboe".encode(encoding))[0] == ("heron", tidy(card), "oboe")


def test_a_short_polish_list_is_read_in_its_own_code_page(read):
    assert read("Łódź\nWarszawa\nkot".encode("cp1250"))[0] == ("łódź", "warszawa", "kot")


@pytest.mark.parametrize(("card", "encoding"), [("Zoë", "cp1252"), ("Łódź", "cp1250"), ("café", "cp850")])
def test_a_guess_at_the_encoding_shows_the_words_that_rest_on_it(read, card, encoding):
    (_, guessed, _), warnings = read(f"heron\n{card}\noboe".encode(encoding))
    assert f'accents are a guess: "{guessed}".' in warnings
    assert "guess" not in read(f"heron\n{card}\noboe")[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_another_alphabet_is_read_with_a_warning(read, encoding):
    words, warnings = read("собака\nдерево\n猫".encode(encoding))
    assert words == ("собака", "дерево", "猫")
    assert "no English sound" in warnings


@pytest.mark.parametrize(
    "cards",
    [
        ("apollo 11", "catch 22", "blink 182", "level 42"),
        ("12 monkeys", "7 dwarfs", "101 dalmatians", "28 days later"),
        ("2001: a space odyssey", "300: rise of an empire", "heron", "oboe"),
        ("Alien: Covenant", "Mission: Impossible", "Tron: Legacy", "Thor: The Dark World"),
        ("(500) Days of Summer", "T. Rex", "3:10 to Yuma", "Jaws (1975)"),
        ("The Lord of the Rings", "The Silence of the Lambs", "Jaws"),
        ("1984", "1917", "2012", "300"),
        ("-40", "+44", "heron 🐦", "#1 fan"),
    ],
)
def test_what_people_type_is_kept(read, cards):
    assert read("\n".join(cards))[0] == tuple(map(str.lower, cards))


AMBIGUOUS = {
    "form.csv": ("Timestamp,Name,Film\n" + each("3/4/2026 20:1{n}:00,Guest {W},{w}"), "Film"),
    "german-form.csv": ("Zeit,Name,Vorschlag\n" + each("3.4.2026 20:1{n},Gast {W},{w}"), "3"),
    "no-word-column.csv": ("Added by,Votes\n" + each("{w},{n}"), "added by"),
    "answers.csv": ("Name,Answer\n" + each("Guest {W},{w}"), "answer"),
    "short-form.csv": ("Name,Your favourite thing\n" + each("Guest {W},{w}"), "your favourite thing"),
    "languages.csv": ("German,Spanish\n" + each("x{n},{w}"), "spanish"),
    "languages.json": (json.dumps({"de": ["reiher"], "es": WORDS}), "es"),
    "language-sections.txt": (f"[German]\nreiher\n[Spanish]\n{LINES}", "spanish"),
    "language-column.csv": ("word,lang\nreiher,de\n" + each("{w},es"), "es"),
    "translations.csv": (each("das {W},{w}"), "2"),
    "records.json": (
        json.dumps({"all": [{"id": 1, "by": word[::-1], "pick": word} for word in WORDS]}),
        "pick",
    ),
}


@pytest.mark.parametrize("name", AMBIGUOUS)
def test_an_ambiguous_file_is_refused_until_a_column_is_chosen(read, name):
    content, column = AMBIGUOUS[name]
    with pytest.raises(UserError, match="--column"):
        read(content, name)
    assert read(content, name, column=column)[0] == WORDS


@pytest.mark.parametrize("dash", ["-", "- ", ">", "> ", "> - ", "*", "–"])
def test_a_bullet_goes_whatever_its_card_begins_with(read, dash):
    cards = ("3d printer", "otter", "10 pin bowling", "piano")
    assert read("".join(f"{dash}{card}\n" for card in cards))[0] == cards


DOUBTFUL = [
    ("birds,food,places", "heron,pizza,paris\nswift,toast,rome", "a.csv"),
    ("dogs,cakes,rivers", "pug,scone,nile\nhusky,eclair,tyne", "a.txt"),
    ("name,otter,piano", "tuba,glacier,banjo\nkite,lamp,fjord", "a.csv"),
    ("Animals", "Heron\nOtter\nWalrus", "a.txt"),
    ("Film", "Jaws\nAlien\nRocky", "a.csv"),
    ("Best of all", "heron\notter\nwalrus", "a.csv"),
    ("Which pet would you like?", "Heron\nOtter\nWalrus", "a.txt"),
]


@pytest.mark.parametrize(("first", "rest", "name"), DOUBTFUL)
def test_a_first_row_that_may_be_headings_is_put_to_the_host(read, first, rest, name):
    content = f"{first}\n{rest}"
    cards = tuple(content.lower().replace("\n", ",").split(","))
    with pytest.raises(
        UserError, match=f'first row, "{first[:4]}.*--first-row headings or --first-row cards'
    ):
        read(content, name)
    assert read(content, name, first_row="cards")[0] == cards
    assert read(f"word\n{content}", name)[0] == cards
    assert read(f"word\n{rest}", name)[0] == cards[first.count(",") + 1 :]
    if not first.startswith("name"):  # which, as a heading, chooses its own column
        assert read(content, name, first_row="headings")[0] == cards[first.count(",") + 1 :]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_heading_that_asks_for_favourites_is_left_out_unless_the_host_says_otherwise(read, name):
    words, warnings = read("Favourite film\nJaws\nAlien", name)
    assert words == ("jaws", "alien") and '"Favourite film"' in warnings
    assert read("Favourite film\nJaws\nAlien", name, column="favourite film")[0] == words
    assert read("Favourite film\nJaws\nAlien", name, first_row="cards")[0] == ("favourite film", *words)


def test_columns_are_chosen_by_heading_or_number(read):
    table = "word,bird,tree\noboe,heron,oak\ntuba,swift,elm"
    assert read(table, column="Bird + 3")[0] == ("heron", "oak", "swift", "elm")
    with pytest.raises(UserError, match='Its columns are "word", "bird", "tree"'):
        read(table, column="fish")


def test_whatever_is_left_out_is_named(read):
    words, warnings = read("# ours\nBirds:\nword,level\nheron,1\n🎉,2\n???,3\nswift,4")
    assert words == ("heron", "swift")
    for part in ('"# ours"', '"Birds:"', 'columns "level"', '"🎉", "???"'):
        assert part in warnings


def test_a_lone_emoji_in_a_pack_file_is_named_and_never_dealt(read):
    words, warnings = read('version = 1\nname = "ours"\nwords = ["heron", "🎉"]', "ours.toml")
    assert words == ("heron",)
    assert '"🎉"' in warnings


@pytest.mark.parametrize(
    "card",
    [
        *(
            "007",
            "1984",
            "7 dwarfs",
            "3.14",
            "4th of july",
            "9-1-1",
            "c#",
            "at&t",
            "mr. smith",
            "rock 'n' roll",
        ),
        *(
            "name",
            "card",
            "deck of cards",
            "the wizard of oz",
            "alien: the sequel",
            "lock, stock, barrel",
            "null",
        ),
    ],
)
@pytest.mark.parametrize("at", [0, 3])
def test_a_card_that_looks_like_layout_is_kept(read, card, at):
    cards = (*WORDS[:at], card, *WORDS[at:])
    assert read("\n".join(cards))[0] == cards


@pytest.mark.parametrize("first", ["bank,card,date,oboe,fjord", "front,oboe", "oboe,rank,fjord", "side"])
def test_a_grid_may_begin_with_cards_that_could_be_headings(read, first):
    cards = [*first.split(","), *WORDS[: first.count(",") + 1]]
    text = f"{first}\n{','.join(WORDS[: first.count(',') + 1])}"
    assert read(text, "grid.csv")[0] == tuple(dict.fromkeys(cards))


@pytest.mark.parametrize(
    "pasted", ["word", "#blessed", "name, otter, piano\ntuba, kite, lamp", "cake, 2020\njelly, 2021"]
)
def test_what_is_doubtful_in_a_pasted_list_is_kept(pasted):
    assert read_pasted(pasted) == (pasted.replace("\n", ", ").split(", "), [])


def test_a_pack_file_keeps_its_sides():
    pack, _ = load_pack(Path(__file__).parent / "fixtures" / "pack-v1.toml")
    assert (pack.name, pack.sides) == ("seaside", ("crab", "gull"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
        (b"# only a remark\n,,\n", "no words"),
        (b"[]", "no words"),
        (b"id,word,notes\n", "no words"),
        (b"id,word,category,added,score\n", "no words"),
        (b"Word,Added by\n,Ann\n,Ben", "no words"),
        (b"Timestamp,Your name,Suggest a word\n", "no words"),
        (b"PK\x03\x04\x14\x00", "spreadsheet"),
        (b"{\\rtf1\\ansi heron}", "rich text"),
        (bytes(range(256)), "not a text file"),
        (b"<!DOCTYPE html><p>heron", "web page"),
        (b'[\n"heron",\n"oboe" "fjord"]', "line 3"),
        (b'["heron", "oboe"', "JSON is broken"),
        (b'{"word": "heron"}\n{"word": "oboe"}\n{"word" "tuba"}', "line 3"),
        (b"[heron, oboe]", "JSON is broken.*quotation mark"),
        (b"heron oboe fjord tuba kite lamp otter piano walrus", "one word or short phrase on each line"),
        (b"[" * 100_000, "nested"),
        (b"id,bird,instrument\n1,heron,oboe\n2,swift,tuba", '"bird", "instrument"'),
        (b"heron\noboe\nfjord\nparis, texas\nyork, maine\nrome, ohio", "one card or two"),
        (b"It was a dark night and nobody had thought to bring a list of words.", "over 40 characters"),
        (b"a" * (LARGEST_FILE + 1), "larger than 5 MB"),
        (b"a\n" * (4 * MOST_WORDS), "more than 100,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(read, content, cause):
    with pytest.raises(UserError, match=f"list.txt: .*{cause}"):
        read(content)


@pytest.mark.parametrize(("name", "cause"), [("missing.txt", "No such file"), ("", "folder")])
def test_a_path_that_is_no_file_is_refused(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        load_pack(tmp_path / name)


def test_warnings_name_what_will_be_hard_to_play(read):
    words, warnings = read(
        f"Words\nknight\nnight\nmouse\nmouth\nweight\nshit\n{'long ' * 9}!", reserved=["wait"]
    )
    assert len(words) == 6
    for part in (
        "knight / night",
        "mouse / mouth",
        'Not dealt: "weight". It sounds like a command or a team: wait.',
        "out: shit",
        "needs 25",
        "at most 40 characters",
        "headings",
    ):
        assert part in warnings


def test_control_characters_never_reach_the_terminal(read):
    words, warnings = read("Our \x1b[2J words\n" + LINES + "\n\x1b[31mred\x07\n\u202eevil\x9b")
    assert words[-2:] == ("red", "evil")
    assert all(line.isprintable() for line in (*words, *warnings.splitlines()))


FRAGMENTS = [
    *"\n\n\n,,;\t|\"'[]{}:#-=*•. \\\x00\x1b\r",
    "word",
    "id",
    "1",
    "2.",
    "oboe",
    "paper clip",
    "é",
    "🎉",
    "İ",
    "---",
    "\\ud800",
]


@settings(max_examples=300)
@given(
    st.binary(max_size=60)
    | st.lists(st.sampled_from(FRAGMENTS), max_size=30).map(lambda parts: "".join(parts).encode())
)
def test_any_file_gives_clean_words_or_a_refusal(tmp_path, content):
    (tmp_path / "any.csv").write_bytes(content)
    try:
        pack, warnings = load_pack(tmp_path / "any.csv")
    except UserError as error:
        assert printable(str(error)) == str(error)
    else:
        assert len(set(pack.words)) == len(pack.words) > 0
        assert all(0 < len(word) <= LONGEST_ENTRY for word in pack.words)
        assert all(decode_card(word, None).name == word for word in pack.words)  # so a game can be resumed
        assert all(printable(text) == text for text in (*pack.words, *warnings))
