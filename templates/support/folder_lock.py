"""Makes the runs that load one folder take turns. A run that is killed does not keep the next from starting."""

from __future__ import annotations

import os
import sqlite3
import threading
import time
from contextlib import suppress
from typing import Any

from support.errors import PipelineError, shown
from support.files import located, stores_of
from support.run import RUN

# A lease that has not been renewed for this long is a dead run's.
LEASE_SECONDS = 30
RENEWAL_SECONDS = 5
LOST_RACE = ("AlreadyExistsError", "PreconditionError", "FileNotFoundError")


def version_in(reply: dict[str, Any]) -> dict[str, Any]:
    return {name: reply[name] for name in ("e_tag", "version") if reply.get(name)}


class Lease:
    """An object that its holder keeps rewriting, with conditional requests. No two machines' clocks are compared."""

    def __init__(self, folder: str, store: Any, key: str) -> None:
        self.folder, self.store, self.key = folder, store, key
        self.version: dict[str, Any] = {}
        self.guard, self.ended = threading.Lock(), threading.Event()

    def is_taken(self, mode: object) -> bool:
        try:
            self.version = version_in(self.store.put(self.key, os.urandom(16).hex().encode(), mode=mode))
        except Exception as error:
            if type(error).__name__ not in LOST_RACE:
                raise
            return False
        return True

    def take(self) -> None:
        seen, since = None, time.monotonic()
        while not self.is_taken("create"):
            with suppress(FileNotFoundError):
                version = version_in(self.store.head(self.key))
                if version != seen:
                    seen, since = version, time.monotonic()
                elif time.monotonic() - since > LEASE_SECONDS and self.is_taken(version):
                    break
            RUN.report.doing = f"waiting for another run that loads {self.folder}"
            time.sleep(0.5)
        threading.Thread(target=self.keep, daemon=True).start()
        RUN.cleanup.callback(self.release)
        RUN.preparations.append(self.confirm)

    def is_renewed(self) -> bool:
        with self.guard:
            return bool(self.version) and self.is_taken(self.version)

    def keep(self) -> None:
        while not self.ended.wait(RENEWAL_SECONDS):
            with suppress(Exception):
                self.is_renewed()

    def confirm(self) -> None:
        if not self.is_renewed():
            raise PipelineError(f"this run stalled, and another has begun to load {shown(self.folder)}. Run it again.")

    def release(self) -> None:
        self.ended.set()
        with suppress(Exception), self.guard:
            if self.is_taken(self.version):
                self.version = {}
                self.store.delete(self.key)


def lock_folder(folder: str) -> None:
    if RUN.gate:
        return
    if stores := stores_of(folder):
        with stores.opened(f"{folder.rstrip('/')}/_plangate_lock", "locked") as (store, key):
            Lease(folder, store, key).take()
        return
    place = located(folder)
    place.parent.mkdir(parents=True, exist_ok=True)
    # SQLite locks a file on every system, and the lock ends with its process.
    lock = sqlite3.connect(place.with_name(f".{place.name[:100]}.lock"), timeout=0.5, isolation_level=None)
    RUN.cleanup.callback(lock.close)
    while not lock.in_transaction:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            RUN.report.doing = f"waiting for another run that loads {folder}"
