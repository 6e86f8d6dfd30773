"""A PostgreSQL database for one case, on the server that the workflow names for fixtures."""

from __future__ import annotations

import os
from pathlib import Path

import psycopg

from connectors.postgres_script import run_script
from support.errors import PipelineError
from support.postgres import Postgres, connect_postgres
from support.run import fetch, step
from tables import Contents, frame_content, part_name

SEED = Path("postgres.sql")


class FixtureDatabase:
    def __init__(self, server_url: str) -> None:
        self.server = connect_postgres(server_url)
        self.server.commit()
        self.server.autocommit = True
        self.name = f"plangate_case_{os.urandom(8).hex()}"
        self.server.execute(f"CREATE DATABASE {self.name} TEMPLATE template0 ENCODING 'UTF8'".encode())
        self.url = psycopg.conninfo.make_conninfo(server_url, dbname=self.name)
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

    def drop(self) -> None:
        self.server.execute(f"DROP DATABASE {self.name} WITH (FORCE)".encode())
