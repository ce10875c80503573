"""The manual says what the program does."""

import re
from pathlib import Path

import pytest

from voice_codenames import embeddings
from voice_codenames.phrases import phrasings
from voice_codenames.phrases.context import Awaiting, Context, Situation
from voice_codenames.phrases.kinds import Kind
from voice_codenames.phrases.understanding import understand
from voice_codenames.phrases.utterance import Verdict
from voice_codenames.rules.game import MODES
from voice_codenames.table.setup.settings import NAMES, Settings

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def rows(page):
    lines = (ROOT / "docs" / page).read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| ")]


def test_every_order_is_listed_in_words_that_need_no_model(tmp_path, monkeypatch):
    monkeypatch.setattr(embeddings, "folder", lambda: tmp_path)
    context = Context(
        Awaiting.GUESS,
        ("whale",),
        packs=("fairy tales", "wizards"),
        players=("anna", "ben"),
        missions=("harbour",),
        situation=Situation.OVER,
        has_clue=True,
    )
    cells = (row[1] for row in rows("what-to-say.md") if len(row) == 2)
    sentences = [sentence for cell in cells for sentence in re.findall(r'"([^"]+)"', cell)]
    orders = [understand(f"Mission control, {sentence}", context)[0] for sentence in sentences]
    assert [order.text for order in orders if order.verdict is not Verdict.ACT] == []
    assert {order.kind for order in orders} == {*phrasings.orders(), Kind.CLUE}


@pytest.mark.parametrize(
    ("intent", "kind"), [("Give a clue", Kind.CLUE), ("Guess", Kind.GUESS), ("Pass", Kind.PASS)]
)
def test_the_sample_sentences_act_ask_hint_and_do_nothing(intent, kind):
    context = Context(Awaiting.CLUE if kind is Kind.CLUE else Awaiting.GUESS, ("whale",))
    _, *cells = next(row for row in rows("what-to-say.md") if row[0] == intent)
    for cell, verdict in zip(cells, (*Verdict, None), strict=True):
        for sentence in re.findall(r'"([^"]+)"', cell):
            heard = [(command.kind, command.verdict) for command in understand(sentence, context)]
            assert heard == ([(kind, verdict)] if verdict else []), sentence


def test_every_setting_is_listed_with_its_default():
    listed = {row[0].strip("`"): row[1].strip("`") for row in rows("hosting.md") if row[0].startswith("`")}
    assert listed == {name: Settings().text(name) for name in NAMES}


def test_every_mode_is_listed_by_a_name_that_is_understood():
    listed = {row[1].strip("`"): row[0] for row in rows("modes.md")[1 : len(MODES) + 1]}
    heard = [understand(f"Mission control, play {listed[mode]}", Context())[0].word for mode in MODES]
    assert heard == list(MODES)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (
                anchor
            )
