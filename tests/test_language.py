"""Every message that the code names is in the language's files, and is given its fields."""

import ast
import re
from functools import reduce
from pathlib import Path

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


def test_plurals_and_alternatives(tmp_path, monkeypatch):
    (tmp_path / "sample.toml").write_text(
        'left = { one = "One left", other = ["{count} left", "{count} to go"] }'
    )
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    assert language.text("sample.left", count=1) == "One left"
    assert language.texts("sample.left", count=0) == ("0 left", "0 to go")
