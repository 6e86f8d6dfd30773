"""Reads a sheet's cells."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import python_calamine

from support.errors import PipelineError, shown

LARGEST_SHEET_BYTES = 2**31
ERROR_CELL = re.compile(rb'<c (?=[^>]*\bt="e")[^>]*\br="([A-Z]+\d+)"[^>]*>(?:<f\b[^>]*/>|<f\b[^<]*</f>)?<v>([^<]*)')
UNCOMPUTED_CELL = re.compile(rb'<c (?![^>]*\bt="str")[^>]*\br="([A-Z]+\d+)"[^>]*><f\b[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def cell_position(reference: str) -> tuple[int, int]:
    """Row and column, from 0."""
    letters = reference.rstrip("0123456789")
    column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))
    return int(reference[len(letters) :]) - 1, column - 1


def sheet_xml(path: Path, sheet: str) -> bytes:
    """Nothing for the formats that are not .xlsx."""
    if not zipfile.is_zipfile(path):
        return b""
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_SHEET_BYTES:
            raise PipelineError("the workbook unpacks to over 2 GiB.")
        if "xl/workbook.xml" not in archive.namelist():
            return b""
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        link = next(
            value for one in sheets if one.get("name") == sheet for key, value in one.items() if key.endswith("}id")
        )
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        target = next(one.attrib["Target"] for one in links if one.get("Id") == link)
        return archive.read(target[1:] if target.startswith("/") else f"xl/{target}")


def sheet_cells(book: python_calamine.CalamineWorkbook, path: Path, sheet: str) -> list[list[Any]]:
    """Calamine gives an error such as #DIV/0!, and a formula with no result, as an empty cell."""
    xml = sheet_xml(path, sheet)
    if b"</f>" in xml and (formula := UNCOMPUTED_CELL.search(xml)):
        raise PipelineError(
            f"the formula in {sheet}!{formula[1].decode()} has no result. Open and save the workbook in Excel."
        )
    rows: list[list[Any]] = book.get_sheet_by_name(sheet, load_merged_cells=False).to_python(skip_empty_area=False)
    for reference, error in ERROR_CELL.findall(xml) if b't="e"' in xml else ():
        row, column = cell_position(reference.decode())
        rows[row][column] = error.decode()
    return rows


def sheets_of(name: str, path: Path, wanted: str | None) -> Iterator[tuple[str, list[list[Any]]]]:
    """The named sheet, every sheet for `*`, or else the only one with cells."""
    try:
        with path.open("rb") as file:
            book = python_calamine.CalamineWorkbook.from_filelike(file)
    except python_calamine.CalamineError as error:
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
        yield sheet, sheet_cells(book, path, sheet)
