"""The manual says what the program does."""

import re
from pathlib import Path

import pytest

from voice_codenames.phrases.commands import Awaiting, Context, Leads, Verdict
from voice_codenames.phrases.parser import parse
from voice_codenames.phrases.phrasings import example
from voice_codenames.phrases.legacy import ORDERS
from voice_codenames.rules.game import MODES
from voice_codenames.table.setup.settings import NAMES, Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def rows(page):
    lines = (ROOT / "docs" / page).read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| ")]


def test_every_order_is_listed():
    listed = [row for row in rows("what-to-say.md") if row[0].startswith("Mission control")]
    assert listed == [[example(kind, Leads()), phrasing.meaning] for kind, phrasing in ORDERS.items()]


@pytest.mark.parametrize("intent", ["Give a clue", "Guess", "Pass"])
def test_the_sample_sentences_act_ask_and_do_nothing(intent):
    _, *cells = next(row for row in rows("what-to-say.md") if row[0] == intent)
    for cell, verdict in zip(cells, (Verdict.ACT, Verdict.ASK, None), strict=True):
        for sentence in re.findall(r'"([A-Z][^"]+)"', cell):
            command = parse(sentence, Context(Awaiting.CLUE, ("whale",)))
            assert (command and command.verdict) == verdict, sentence


def test_every_setting_is_listed_with_its_default():
    listed = {row[0].strip("`"): row[1].strip("`") for row in rows("hosting.md") if row[0].startswith("`")}
    assert listed == {name: Settings().text(name) for name in NAMES}


def test_every_mode_is_listed_by_a_name_that_is_understood():
    listed = {row[1].strip("`"): row[0] for row in rows("modes.md")[1:]}
    assert [parse(f"Mission control, play {listed[mode]}", Context()).word for mode in MODES] == list(MODES)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
