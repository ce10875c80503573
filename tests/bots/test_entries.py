from voice_codenames import language
from voice_codenames.bots import entries
from voice_codenames.bots.entries import Sense
from voice_codenames.words import packs, pictures


def test_a_line_gives_senses_strengths_and_phrases():
    assert entries.parse("seal = the animal: walrus | arctic | zoo; to close: | wax; ~ of approval") == (
        "seal",
        (
            Sense("the animal", {"walrus": 1.0, "arctic": 0.75, "zoo": 0.5}),
            Sense("to close", {"wax": 0.75}),
            Sense("seal of approval", {"approval": entries.PHRASE_STRENGTH}, is_phrase=True),
        ),
    )


def test_every_shipped_word_and_drawing_has_an_entry():
    words = {word.lower() for pack in packs.available().values() for word in pack.words}
    drawn = {name for picture in pictures.compositions() for name in picture.names}
    assert (words | drawn | pictures.plain_drawings().keys()) - entries.load().keys() == set()


def test_every_entry_is_whole_and_stands_once():
    files = (language.ENGLISH.folder / "associations").glob("*.txt")
    lines = [line for file in files for line in file.read_text("utf-8").splitlines() if line[0] != "#"]
    assert len(lines) == len(entries.load())
    for word, senses in entries.load().items():
        assert senses and all(sense.label and sense.associates for sense in senses), word
