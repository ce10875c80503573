"""Every message that the code names is in the language's files, and is given its fields."""

import ast
import re
from functools import reduce
from pathlib import Path

import pytest

from voice_codenames import language


def calls():
    for path in Path(language.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(
                    ast.Name("text" | "texts") | ast.Attribute(ast.Name("language"), "text" | "texts"),
                    [ast.Constant(key)],
                ):
                    yield key, {field.arg for field in node.keywords}


def test_every_message_exists_and_gets_its_fields():
    found = list(calls())
    assert len(found) > 100
    for key, given in found:
        name, *path = key.split(".")
        message = reduce(dict.get, path, language.data(name))
        assert message is not None, key
        needed = set(re.findall(r"\{(\w+)", str(message)))
        if isinstance(message, dict):
            assert set(message) == {"one", "other"}, key
            needed.add("count")
        assert None in given or needed <= given, key  # None stands for **fields


@pytest.fixture
def invented(tmp_path, monkeypatch):
    """A language in which zero is singular."""
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx" / "language.toml").write_text('singular = [0, 1]\nand = "{first} & {last}"')
    (tmp_path / "xx" / "sample.toml").write_text(
        'left = { one = "{count} is left", other = ["{count} left", "{count} to go"] }'
    )
    language.data("language")  # English stays readable
    monkeypatch.setattr(language, "FOLDERS", tmp_path)
    return language.Language("xx")


def test_plurals_and_alternatives(invented):
    assert invented.text("sample.left", count=0) == "0 is left"
    assert invented.texts("sample.left", count=2) == ("2 left", "2 to go")


def test_a_cache_keeps_languages_apart(invented):
    listed = language.cached()(language.listed)
    with language.using(invented):
        assert listed(("a", "b", "c")) == "a, b & c"
    assert listed(("a", "b", "c")) == "a, b and c"
