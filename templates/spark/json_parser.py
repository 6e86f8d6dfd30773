from __future__ import annotations

from collections.abc import Callable
from typing import Any

from json_parser import json_documents, json_records, no_keys
from spark.convert import NO_COLUMNS, Columns, as_declared
from spark.infer import refuse_unclear_commas
from spark.json_columns import JsonShape, as_spelt, first_level, json_shape, survey_level, with_json_columns
from spark.json_records import DOCUMENT_PLACE, JsonFiles
from spark.sql import ref
from spark.table import Rows
from spark.text_input import ROW_KIND, UNREADABLE, by_file, name_unreadable, naming_damage, text_files, with_own_order
from support.columns import require_distinct
from support.convert import declared_text
from support.csv_records import text_lines
from support.union import stacked_types


def starts_as_object(file: Any, encoding: str) -> bool:
    return next((line.lstrip()[0] for line in text_lines(file.name, file, encoding) if line.strip()), "") == "{"


def checked_shape(source: JsonFiles, tidied: Callable[[str, str], str], *, forgiving: bool) -> JsonShape:
    """The pass that finds the first level of keys also finds what is wrong with a file."""
    level, encoding = first_level(source.records(checked=True), tidied), source.encoding
    facts = {
        "kinds": f"collect_set({ref(ROW_KIND)})",
        "unreadable": f"bool_or({ref(UNREADABLE)})",
        "documents": f"max({ref(DOCUMENT_PLACE)}) + 1",
    }
    with naming_damage(source.files, encoding):
        found = survey_level(level, facts)
    by_number: dict[int, list[Any]] = {number: [] for number in range(len(source.files))}
    for row in found:
        by_number[row[0]].append(row)
    for number, rows in by_number.items():
        file, kinds = source.files[number], {kind for row in rows for kind in row.kinds}
        name_unreadable([file] * any(row.unreadable for row in rows), encoding)
        is_whole = not source.in_lines[number]
        forgiven = {"other"} if is_whole else {"other", "invalid", "pathless"}
        if kinds - {"row", "empty", *(forgiven if forgiving else ())} or (is_whole and not rows):
            source.name_fault(number)
        is_single = is_whole and not source.record_path and all(row.documents == 1 for row in rows)
        if is_single and starts_as_object(file, encoding):
            json_records(file.name, json_documents(file.name, file, encoding), None)
        if "row" in kinds and all(row.key is None for row in rows):
            raise no_keys(file.name)
    return json_shape(level, found, tidied)


def json_parser(
    written: str | None = None,
    *,
    file_path: str,
    columns: Columns = NO_COLUMNS,
    sampled: Columns = NO_COLUMNS,
    record_path: str | None = None,
    encoding: str = "utf-8",
    source_column: str | None = None,
    allow_missing: bool = False,
    tidied: Callable[[str, str], str] = as_spelt,
    inspect: Callable[[JsonShape], None] | None = None,
    screen: Any = None,
) -> Rows:
    declared, files = {**columns, **sampled}, text_files(file_path, written)
    source = JsonFiles(list(files.values()), encoding, record_path)
    shape = checked_shape(source, tidied, forgiving=bool(screen))
    # With no records there are no keys, and the declared columns are all that is known.
    schemas = [(name, dict.fromkeys([*shape.names_in(number)] or declared)) for number, name in enumerate(files)]
    stacked_types(schemas, True, True, () if allow_missing else columns)
    names = [*dict.fromkeys(name for _, schema in schemas for name in schema), *filter(None, [source_column])]
    require_distinct(names)
    if inspect:
        inspect(shape)

    def with_columns(records: Rows) -> Rows:
        rows, found = with_json_columns(records, shape, declared_text(declared), tidied)
        require_distinct(name for name, _ in found)
        cells = dict(found) | ({source_column: by_file(dict(enumerate(files)))} if source_column else {})
        return rows.where(f"{ref(ROW_KIND)} != 'empty'").set({name: cells.get(name, "NULL") for name in names})

    table = with_columns(source.records(checked=bool(screen)))
    refuse_unclear_commas([(file_path if len(files) > 1 else next(iter(files)), table)], declared)
    if screen:
        return with_own_order(screen.sifted_json(source, table, with_columns))
    return as_declared(with_own_order(table), declared)
