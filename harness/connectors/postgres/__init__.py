"""A PostgreSQL database for one case, on the server that the workflow names for fixtures."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

import psycopg
from psycopg import sql

from connectors.postgres.script import run_script, statements_of
from support.database import identifier
from support.errors import PipelineError
from support.postgres import Postgres, connect_postgres
from support.run import fetch, step
from tables import Contents, Dump, InputTable, InputTables, creation, frame_content, part_name, replace_file

SEED = Path("postgres.sql")
# Each table with the columns that take values, and the tables that it refers to.
INPUT_TABLES = """SELECT t.oid, n.nspname, t.relname,
    array(SELECT attname::text FROM pg_attribute
        WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum),
    array(SELECT confrelid FROM pg_constraint WHERE conrelid = t.oid AND contype = 'f' AND confrelid <> t.oid)
FROM pg_class t JOIN pg_namespace n ON n.oid = t.relnamespace
WHERE t.relkind IN ('r', 'p') AND NOT t.relispartition AND n.nspname NOT IN ('pg_catalog', 'information_schema')
ORDER BY 2, 3"""
# A type that a case has made for itself is not in another case's database.
COLUMN_TYPES = """SELECT attname, CASE WHEN typnamespace = 'pg_catalog'::regnamespace
    THEN format_type(atttypid, atttypmod) ELSE format_type(coalesce(nullif(typbasetype, 0), 25), NULL) END
FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
WHERE attrelid = %s AND attnum > 0 AND NOT attisdropped ORDER BY attnum"""
MAKES_TABLE = re.compile(
    r"""\b(?:CREATE\s+(?:\w+\s+){0,3}?(?:TABLE|VIEW)(?:\s+IF\s+NOT\s+EXISTS)?|INTO|RENAME\s+TO)\s+((?:"[^"]*"|[\w$.])+)""",
    re.IGNORECASE,
)
FILLS_TABLE = re.compile(
    r"""(?:\s|--[^\n]*|/\*.*?\*/)*+(?:INSERT\s+INTO|COPY|UPDATE|DELETE\s+FROM)\s+(?:ONLY\s+)?((?:"[^"]*"|[\w$.])+)""",
    re.IGNORECASE | re.DOTALL,
)


class FixtureDatabase:
    def __init__(self, server_url: str) -> None:
        self.server = connect_postgres(server_url)
        self.server.commit()
        self.server.autocommit = True
        self.name = f"plangate_case_{os.urandom(8).hex()}"
        self.server.execute(f"CREATE DATABASE {self.name} TEMPLATE template0 ENCODING 'UTF8'".encode())
        self.url = psycopg.conninfo.make_conninfo(server_url, dbname=self.name)
        self.run_seed()

    def run_seed(self) -> None:
        try:
            with psycopg.connect(self.url) as connection:
                run_script(connection, SEED.read_bytes() if SEED.exists() else b"")
        except (psycopg.Error, PipelineError) as error:
            self.drop()
            raise PipelineError(f"{SEED} failed: {error}") from None

    def contents(self, whole: str) -> Contents:
        """Every table as the run left it, with its columns' types. The database is gone afterwards."""
        try:
            store = Postgres(self.url)
            names = store.execute(
                """SELECT concat(nullif(schemaname, 'public') || '.', tablename) FROM pg_tables
                WHERE schemaname NOT IN ('pg_catalog', 'information_schema') ORDER BY 1"""
            ).fetchall()
            return [
                (
                    part_name(whole, name),
                    frame_content(
                        fetch(step(name, store.query, f"SELECT * FROM {store.quoted(name)}", {})),
                        {column: one.sql_type or "blank" for column, one in found.columns.items()},
                    ),
                )
                for (name,) in names
                if (found := store.describe(name))
            ]
        finally:
            self.drop()

    def dumps(self) -> Iterator[tuple[str, Dump]]:
        with connect_postgres(self.url) as connection:
            for oid, schema, name, *_ in connection.execute(INPUT_TABLES).fetchall():
                columns = connection.execute(COLUMN_TYPES, [oid]).fetchall()
                literals = ", ".join(f"quote_nullable({identifier(column)}::text)" for column, _ in columns)
                rows = connection.execute(f"SELECT {literals} FROM {identifier(schema)}.{identifier(name)}".encode())
                definitions = [f"{identifier(column)} {kind}" for column, kind in columns]
                dump = Dump(columns=definitions, rows=[", ".join(row) for row in rows])
                yield f"{schema}.{name}".removeprefix("public."), dump

    def drop(self) -> None:
        self.server.execute(f"DROP DATABASE {self.name} WITH (FORCE)".encode())


def input_tables(_name: str, _path: Path, options: dict[str, Any]) -> InputTables:
    """A table comes after those that it refers to, so that they can be filled in this order."""
    if not options["server"]:
        return {}
    database, found = FixtureDatabase(options["server"]), {}
    try:
        with connect_postgres(database.url) as connection:
            tables = {oid: rest for oid, *rest in connection.execute(INPUT_TABLES)}
            order = list(tables)
            with suppress(CycleError):
                order = list(TopologicalSorter({oid: one[-1] for oid, one in tables.items()}).static_order())
            for schema, name, columns, _ in (tables[oid] for oid in order if oid in tables):
                listed = ", ".join(f"{identifier(column)}::text" for column in columns)
                rows = connection.execute(f"SELECT {listed} FROM {identifier(schema)}.{identifier(name)}".encode())
                found[f"postgres/{f'{schema}.{name}'.removeprefix('public.')}"] = InputTable(
                    columns, [*map(list, rows)]
                )
        return found
    finally:
        database.drop()
        database.server.close()


def unquoted(name: str) -> str:
    return re.sub(r'"([^"]*)"|[^"]+', lambda part: part[1] or part[0].lower(), name).removeprefix("public.")


def title_filled_by(statement: str) -> str | None:
    found = FILLS_TABLE.match(statement)
    return f"postgres/{unquoted(found[1])}" if found else None


def insertion(title: str, table: InputTable, definitions: str) -> str:
    schema, _, name = title.removeprefix("postgres/").rpartition(".")
    target = f"{identifier(schema or 'public')}.{identifier(name)}"
    statements = []
    if re.search(rf'(?i)CREATE\s+TABLE\s+\S*{re.escape(name)}"?\s*(?:\([^()]*\))?\s+AS\b', definitions):
        statements.append(f"DELETE FROM {target};")
    if table.rows:
        overriding = " OVERRIDING SYSTEM VALUE" if re.search(r"(?i)ALWAYS\s+AS\s+IDENTITY", definitions) else ""
        rows = ",\n".join(f"  ({', '.join(sql.quote(cell).strip() for cell in row)})" for row in table.rows)
        statements.append(
            f"INSERT INTO {target} ({', '.join(map(identifier, table.columns))}){overriding} VALUES\n{rows};"
        )
    # The rows bring their own numbers, which the plan's must not meet again.
    for index, column in enumerate(table.columns):
        numbers = [int(cell) for row in table.rows if (cell := row[index]) and re.fullmatch(r"[1-9][0-9]*", cell)]
        if numbers and re.search(rf'(?i)\b{re.escape(column)}"?\s+(?:\w*serial|[\w\s]*AS\s+IDENTITY)', definitions):
            sequence = f"pg_get_serial_sequence({sql.quote(target)}, {sql.quote(column)})"
            statements.append(f"SELECT setval({sequence}, {max(numbers)});")
    return "".join(f"{statement}\n" for statement in statements)


def put_rows(_name: str, path: Path, _options: dict[str, Any], tables: InputTables) -> list[str]:
    """The script keeps all but the statements that filled these tables."""
    given = {title: table for title, table in tables.items() if title.startswith("postgres/")}
    if not given:
        return []
    statements = (
        one.decode(errors="surrogateescape") for one in statements_of(path.read_bytes().removeprefix(codecs.BOM_UTF8))
    )
    kept = "".join(one for one in statements if title_filled_by(one) not in given).strip()
    ending = "\n\n" if kept.endswith(";") else "\n;\n"
    rows = "".join(insertion(title, table, kept) for title, table in given.items())
    replace_file(path, (kept + ending + rows).encode(errors="surrogateescape"))
    return list(given)


def has_table(path: Path, name: str) -> bool:
    """Told from the script, so that it takes no server."""
    script = re.sub(r"(?m)^\s*--.*", "", path.read_text(encoding="utf-8", errors="replace"))
    return name in map(unquoted, MAKES_TABLE.findall(script))


def put_table(path: Path, name: str, dump: Dump) -> None:
    schema, _, bare = name.rpartition(".")
    target = f"{identifier(schema or 'public')}.{identifier(bare)}"
    with path.open("a", encoding="utf-8", newline="") as script:
        script.write(f"\n;\nCREATE SCHEMA IF NOT EXISTS {identifier(schema or 'public')};\n")
        script.write(f"DROP TABLE IF EXISTS {target} CASCADE;\n{creation(target, dump)}")
