"""How rows are stored in any database: what may change about a table that is there, and what may not."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from support.cells import Cells
from support.checks import require
from support.columns import MOMENTS, col, cols, kind_of, schema_with
from support.database import Database, Existing, Store, StoredColumn, identifier, owner_mark
from support.errors import PipelineError, shown
from support.run import RUN, STEP, fetch, settle, tally

KEYS_IN_MEMORY = 1_000_000
MOST_KEY_PARTS = 32


def require_key(rows: pl.LazyFrame, key: Sequence[str]) -> None:
    schema_with(rows, key)
    keys, height = rows.select(cols(key)), fetch(rows.select(pl.len())).item()
    # Equal keys fall into the same part, and only one part is in memory at a time.
    parts = min(height // KEYS_IN_MEMORY + 1, MOST_KEY_PARTS)
    whole, is_blank = pl.struct(pl.all()), pl.any_horizontal(pl.all().is_null())
    for part in range(parts):
        some = fetch(keys.filter(whole.hash() % parts == part))
        if some.select(is_blank.any()).item() or some.n_unique() < some.height:
            faulty = some.filter(whole.is_duplicated() | is_blank).row(0, named=True)
            value = ", ".join(f"{name} = {shown(cell)}" for name, cell in faulty.items())
            raise PipelineError(f"the key {value} is blank or repeated, so an upsert cannot tell which row it means.")


def fitted(rows: pl.LazyFrame, table: str, existing: Existing, *, on_disk: bool = False) -> pl.LazyFrame:
    """The rows in an existing table's types. A database would round them, or make 02134 a number, unasked."""
    values = {}
    for name, dtype in rows.collect_schema().items():
        if name not in existing.columns:
            raise PipelineError(
                f"the table {shown(table)} has no column {shown(name)}. Add it there, or rename or drop it in the plan."
                " With `new_columns: add`, the step adds it."
            )
        column = existing.columns[name]
        if kind_of(dtype) == "float" and column.kind == "str":
            raise PipelineError(
                f'{shown(name)} is text in the table {shown(table)}, where the float 1.0 would not match "1". '
                "Cast it to int or str first."
            )
        if kind_of(dtype) != "blank":
            values[name] = column.fit(Cells(rows, name, col(name), dtype))
    checks = [check for value in values.values() for check in value.checks]
    rows = require(rows, *checks).with_columns(value.expr.alias(name) for name, value in values.items())
    return settle(rows, on_disk=on_disk) if checks else rows


def keeps_its_type(column: StoredColumn, kind: str) -> bool:
    """A type that a person chose stays, as does one that today's rows merely fail to show."""
    is_wider = (kind == "int" and column.kind in ("float", "decimal")) or (kind == "str" and column.kind in MOMENTS)
    return is_wider or kind == "blank" or not column.is_plain


def make_room(store: Store, table: str, existing: Existing, schema: pl.Schema) -> None:
    """Empties a table for rows that replace its own. Only one that has nothing to lose is ever dropped."""
    columns, types = existing.columns, store.sql_types(schema)
    if schema and existing.is_ours and existing.is_bare:
        types |= {name: columns[name].sql_type for name in types if name in columns and schema[name] == pl.Null}
        if list(types.items()) != [(name, column.sql_type) for name, column in columns.items()]:
            store.create_anew(table, types, owner_mark())
            return
    store.clear(table, schema.names())
    for name, sql_type in types.items():
        if name not in columns:
            # Where one column comes as another goes, it may be a misspelling of it, which `fitted` refuses.
            if existing.is_ours or columns.keys() <= types.keys():
                store.add_column(table, name, sql_type)
        elif (
            existing.is_ours
            and columns[name].sql_type != sql_type
            and not keeps_its_type(columns[name], kind_of(schema[name]))
        ):
            store.retype(table, name, sql_type)


def type_blank_columns(store: Store, table: str, existing: Existing | None, schema: pl.Schema) -> None:
    """A column that has only ever been given blanks takes the type of its first values."""
    for name, column in existing.columns.items() if existing else ():
        if column.awaits_type and schema.get(name, pl.Null) != pl.Null:
            store.retype(table, name, store.sql_type(schema[name]))


def table_watermark(store: Store, table: str, column: str) -> object:
    """Text may not sort as times do, but any value that the table holds is a safe place to start."""
    store.hold_watermark(table)
    existing = store.describe(table)
    if not existing or column not in existing.columns:
        return None
    return fetch(store.query(f"SELECT max({identifier(column)}) AS largest FROM {store.quoted(table)}", {})).item()


def store_table(
    store: Store,
    rows: pl.LazyFrame,
    table: str,
    mode: str | None,
    key: Sequence[str] | None,
    new_columns: str = "stop",
) -> Database:
    # A case's few rows are quicker in memory.
    on_disk = store.streams and not RUN.gate
    rows = settle(rows, on_disk=on_disk)
    tally(rows=(height := fetch(rows.select(pl.len())).item()))
    schema = rows.collect_schema()
    if (mode == "upsert") != bool(key):
        raise PipelineError('`key` and "mode": "upsert" go together.')
    store.claim(table)
    # A step that fails, and is tried again or passed over, must leave nothing of its rows.
    store.execute("SAVEPOINT storing")
    STEP.get().undo.append(lambda: store.execute("ROLLBACK TO SAVEPOINT storing"))
    replaces = mode in (None, "replace")
    if existing := store.describe(table):
        if mode is None and not existing.is_ours:
            raise PipelineError(
                f"the table {shown(table)} exists, and this pipeline did not create it. Set `mode` to replace, append or upsert."
            )
        store.guard_references(table, only_adds=mode == "append")
        if new_columns == "add":
            for name in [name for name in schema if name not in existing.columns]:
                store.add_column(table, name, store.sql_type(schema[name]))
            existing = store.describe(table) or existing
        if replaces:
            make_room(store, table, existing, schema)
        type_blank_columns(store, table, store.describe(table), schema)
        rows = fitted(rows, table, store.describe(table) or existing, on_disk=on_disk)
    else:
        store.create(table, store.sql_types(schema), owner_mark() if replaces else "")
    if key:
        require_key(rows, key)
    if key and existing:
        store.upsert(table, rows, key)
    elif schema:
        store.insert(table, rows)
        if key:
            tally(inserted=height, updated=0)
    return Database(store, table)
