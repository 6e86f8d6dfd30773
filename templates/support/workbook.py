"""Reads a sheet's cells."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import python_calamine

from support.errors import PipelineError, shown

LARGEST_WORKBOOK_BYTES = 2**31
NO_RESULT = b"plangate:formula-without-result"
ASKS_TO_CALCULATE = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)|calcOnSave=["'](?:0|false)""")
XLSX_FORMULA = re.compile(
    rb"<((?:\w+:)?)c\b([^>]*)>\s*<\1f\b(?:[^>]*/>|[^<]*</\1f>)\s*(<\1v\s*/>|<\1v\b[^>]*>(0|0\.0)?</\1v>)?\s*</\1c>"
)
ODS_ERROR = re.compile(
    rb'<table:table-cell (?=[^>]*(?:value-type="error"|>\s*<text:p>#[A-Z/0]+[!?A]<))[^>]*(?<!/)(?=>)'
)
ODS_NO_RESULT = re.compile(rb"<table:table-cell (?=[^>]*table:formula=[^>]*(?:/>|>\s*</))(?![^>]*value-type=)")


class NoResult(str):
    """The place of a formula that was never calculated."""


def cell_position(reference: str) -> tuple[int, int]:
    """Row and column, from 0."""
    letters = reference.rstrip("0123456789")
    column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))
    return int(reference[len(letters) :]) - 1, column - 1


def column_letters(index: int) -> str:
    return "" if index < 0 else column_letters(index // 26 - 1) + chr(65 + index % 26)


def marked(name: str, xml: bytes, zero_is_placeholder: bool) -> bytes:
    """Turns into text what calamine would give as a blank or a 0: formulas with no result, and errors in .ods."""

    def formula(cell: re.Match[bytes]) -> bytes:
        prefix, attributes, value, zero = cell.groups()
        if (value and re.search(rb"""\bt=["'](?:str|b)""", attributes)) or (zero and not zero_is_placeholder):
            return cell[0]
        attributes = re.sub(rb"\st=\S+", b"", attributes)
        return b'<%bc%b t="str"><%bv>%b</%bv></%bc>' % (prefix, attributes, prefix, NO_RESULT, prefix, prefix)

    if name == "content.xml":
        text = b'<table:table-cell office:value-type="string" '
        xml = ODS_ERROR.sub(lambda cell: text + b"".join(re.findall(rb'table:[\w-]+="[^"]*" ?', cell[0])), xml)
        return ODS_NO_RESULT.sub(text + b'office:string-value="%b" ' % NO_RESULT, xml)
    return XLSX_FORMULA.sub(formula, xml) if name.endswith(".xml") and (b"/f>" in xml or b":f>" in xml) else xml


def workbook_bytes(path: Path) -> io.BytesIO:
    """A zipped workbook is packed anew, which also drops the timestamps that calamine is strict about."""
    data, packed = io.BytesIO(path.read_bytes()), io.BytesIO()
    if data.getvalue()[:2] != b"PK":
        return data
    with zipfile.ZipFile(data) as archive, zipfile.ZipFile(packed, "w") as copy:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_WORKBOOK_BYTES:
            raise PipelineError("the workbook unpacks to over 2 GiB.")
        names = dict.fromkeys(archive.namelist())
        # A program that cannot calculate stores 0 for each formula, and asks Excel to do it on opening.
        asks = any(ASKS_TO_CALCULATE.search(archive.read(name)) for name in names if name.endswith("workbook.xml"))
        for name in names:
            copy.writestr(name, marked(name, archive.read(name), asks))
    packed.seek(0)
    return packed


def sheet_cells(book: python_calamine.CalamineWorkbook, sheet: str) -> list[list[Any]]:
    """An error such as #DIV/0! is text."""
    found, mark = book.get_sheet_by_name(sheet, load_merged_cells=False), NO_RESULT.decode()
    rows: list[list[Any]] = found.to_python(skip_empty_area=False, preserve_errors=True)
    for number, row in enumerate(rows, 1):
        for index, cell in enumerate(row):
            if type(cell) is python_calamine.CellError:
                row[index] = cell.value
            elif cell == mark:
                row[index] = NoResult(f"{sheet}!{column_letters(index)}{number}")
    return rows


def sheets_of(name: str, path: Path, wanted: str | None) -> Iterator[tuple[str, list[list[Any]]]]:
    """The named sheet, every sheet for `*`, or else the only one with cells."""
    try:
        book = python_calamine.CalamineWorkbook.from_filelike(workbook_bytes(path))
    except (python_calamine.CalamineError, zipfile.BadZipFile) as error:
        raise PipelineError(f"{name} cannot be read as a workbook: {error}.") from None
    names = book.sheet_names
    if wanted is None and len(names) > 1:
        visible = [one.name for one in book.sheets_metadata if one.visible == python_calamine.SheetVisibleEnum.Visible]
        names = [one for one in visible if book.get_sheet_by_name(one, load_merged_cells=False).height] or names[:1]
    if (wanted is None and len(names) > 1) or wanted not in (None, "*", *names):
        raise PipelineError(
            f'{name} has the sheets {", ".join(map(shown, names))}. Set `sheet` to one, or to "*" for all.'
        )
    for sheet in names if wanted in (None, "*") else [wanted]:
        yield sheet, sheet_cells(book, sheet)
