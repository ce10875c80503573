"""Spreadsheets. Each sheet is read as the CSV that it would be saved as."""

import csv
import io
import re
import zlib
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from voice_codenames import language
from voice_codenames.errors import UserError
from voice_codenames.words.files import LARGEST_FILE

# An .ods file can say in a few bytes that a filled row or cell repeats a million times.
_REPEATS = re.compile(
    rb'-repeated="\d{4,}"[^<>]{0,200}+(?<!/)>(?:<[^<>]*+(?<=/)>|<table:table-cell[^<>]*+>)*+<text:p'
)


def sheets(data: bytes) -> dict[str, str]:
    """The visible sheets that have anything in them, by name."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            too_large = sum(part.file_size for part in archive.infolist()) > LARGEST_FILE
            # Reading stops at a part's stated size, and fails if that was untrue.
            if too_large or any(_REPEATS.search(archive.read(part)) for part in archive.infolist()):
                raise UserError(language.text("words.refused.large_sheet"))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = (each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
        return {name: text for name in names if (text := _as_csv(book.get_sheet_by_name(name)))}
    except (BadZipFile, CalamineError, EOFError, RuntimeError, zlib.error) as error:
        raise UserError(language.text("words.refused.not_text")) from error


def _as_csv(sheet: CalamineSheet) -> str:
    if sheet.height * sheet.width > LARGEST_FILE:
        raise UserError(language.text("words.refused.large_sheet"))
    text = io.StringIO()
    csv.writer(text).writerows(map(_shown, row) for row in sheet.to_python())
    return text.getvalue()


def _shown(cell: object) -> object:
    return f"{cell:.15g}" if isinstance(cell, float) else cell
