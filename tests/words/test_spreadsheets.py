import io
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from voice_codenames.errors import UserError
from voice_codenames.words.files import LARGEST_FILE
from voice_codenames.words.reader import load_pack

ODS = "application/vnd.oasis.opendocument.spreadsheet"
# LibreOffice pads a sheet to its full size in this way.
PADDING = (
    '<table:table-row table:number-rows-repeated="1048000">'
    '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
)


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def zipped(parts):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def ods(repeats=1, **sheets):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    def row(cells):
        filled = "".join(map(cell, cells)) + '<table:table-cell table:number-columns-repeated="16000"/>'
        return f'<table:table-row table:number-rows-repeated="{repeats}">{filled}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}{PADDING}</table:table>'
        for name, rows in sheets.items()
    )
    content = f"<office:document-content>{tables}</office:document-content>"
    return zipped({"mimetype": ODS, "META-INF/manifest.xml": "<manifest:manifest/>", "content.xml": content})


@pytest.fixture
def read(tmp_path):
    def read(data, **choices):
        (tmp_path / "ours.xlsx").write_bytes(data)
        return load_pack(tmp_path / "ours.xlsx", **choices)[0].words

    return read


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_sheet_is_read_as_it_is_shown(read, save):
    rows = [["Word", "Votes"], ["Piñata", 3], [1984, 2], ["Ready, steady, go", 1], ["007", 1]]
    assert read(save(Sheet1=rows, Sheet2=[])) == ("piñata", "1984", "ready, steady, go", "007")


@pytest.mark.parametrize("save", [xlsx, ods])
def test_every_sheet_is_read_unless_one_is_for_the_words_or_is_chosen(read, save):
    sheets = {"Easy": [["heron"], ["oboe"]], "Hard": [["Word"], ["fjord"]]}
    assert read(save(**sheets, Notes=[["ask Ann"]])) == ("heron", "oboe", "fjord")
    assert read(save(**sheets, Words=[["tuba"]])) == ("tuba",)
    assert read(save(**sheets), column="hard") == ("fjord",)


def test_hidden_sheets_and_empty_margins_are_passed_over(read):
    assert read(xlsx(Ours=[[], [None, "heron"], [], [None, "oboe"]], Hidden=[["tuba"]])) == ("heron", "oboe")


def test_a_forms_responses_are_refused_until_a_column_is_chosen(read):
    rows = [[datetime(2026, 4, 3, 20, 15), *answer] for answer in (("Ann", "Jaws"), ("Ben", "Alien"))]
    data = xlsx(Responses=[["Timestamp", "Name", "Favourite film"], *rows])
    with pytest.raises(UserError, match='"Name", "Favourite film"'):
        read(data)
    assert read(data, column="Favourite film") == ("jaws", "alien")


@pytest.mark.parametrize(
    "data",
    [zipped({"xl/workbook.xml": " " * (LARGEST_FILE + 1)}), ods(repeats=1_000_000, Ours=[["heron"] * 50])],
    ids=["bytes", "repeats"],
)
def test_a_spreadsheet_that_is_too_large_is_refused_before_it_is_unpacked(read, data, monkeypatch):
    monkeypatch.delattr("voice_codenames.words.lists.from_sheets.CalamineWorkbook")
    with pytest.raises(UserError, match="larger than 5 MB"):
        read(data)


@pytest.mark.parametrize(
    "data", [zipped({"word/document.xml": "<p/>"}), xlsx(Ours=[["heron"]])[:-300]], ids=["document", "torn"]
)
def test_any_other_archive_is_refused(read, data):
    with pytest.raises(UserError, match="nor a spreadsheet"):
        read(data)
