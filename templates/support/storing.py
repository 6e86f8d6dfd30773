"""How rows are stored in any database: what may change about a table that is there, and what may not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from support.cells import cells_of, with_cells
from support.columns import MOMENTS, kind_of, schema_with
from support.database import AnyTable, AnyType, Database, Existing, Store, StoredColumn, identifier, owner_mark
from support.errors import PipelineError, shown
from support.run import RUN, STEP, tally
from support.stored_rows import computed_once, height_of, require_key
from support.watermark import largest_in


def fitted(rows: AnyTable, table: str, existing: Existing, *, on_disk: bool = False) -> AnyTable:
    """The rows in an existing table's types. A database would round them, or make 02134 a number, unasked."""
    values = {}
    for name, dtype in schema_with(rows, ()).items():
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
            values[name] = column.fit(cells_of(rows, name, dtype))
    return with_cells(rows, values, on_disk=on_disk)


def keeps_its_type(column: StoredColumn, kind: str) -> bool:
    """A type that a person chose stays, as does one that today's rows merely fail to show."""
    is_wider = (kind == "int" and column.kind in ("float", "decimal")) or (kind == "str" and column.kind in MOMENTS)
    return is_wider or kind == "blank" or not column.is_plain


def make_room(store: Store, table: str, existing: Existing, schema: Mapping[str, AnyType]) -> None:
    """Empties a table for rows that replace its own. Only one that has nothing to lose is ever dropped."""
    columns, types = existing.columns, store.sql_types(schema)
    if schema and existing.is_ours and existing.is_bare:
        types |= {
            name: columns[name].sql_type for name in types if name in columns and kind_of(schema[name]) == "blank"
        }
        if list(types.items()) != [(name, column.sql_type) for name, column in columns.items()]:
            store.create_anew(table, types, owner_mark())
            return
    store.clear(table, list(schema))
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


def type_blank_columns(store: Store, table: str, existing: Existing | None, schema: Mapping[str, AnyType]) -> None:
    """A column that has only ever been given blanks takes the type of its first values."""
    for name, column in existing.columns.items() if existing else ():
        if column.awaits_type and name in schema and kind_of(schema[name]) != "blank":
            store.retype(table, name, store.sql_type(schema[name]))


def table_watermark(store: Store, table: str, column: str) -> object:
    """Text may not sort as times do, but any value that the table holds is a safe place to start."""
    store.hold_watermark(table)
    existing = store.describe(table)
    if not existing or column not in existing.columns:
        return None
    found = store.query(f"SELECT max({identifier(column)}) AS largest FROM {store.quoted(table)}", {})
    return largest_in(found, "largest")


def store_table(
    store: Store,
    rows: AnyTable,
    table: str,
    mode: str | None,
    key: Sequence[str] | None,
    new_columns: str = "stop",
) -> Database:
    # A case's few rows are quicker in memory.
    on_disk = store.streams and not RUN.gate
    rows = computed_once(rows, on_disk=on_disk)
    tally(rows=(height := height_of(rows)))
    schema = schema_with(rows, ())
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
