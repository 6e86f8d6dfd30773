from __future__ import annotations

from collections.abc import Sequence

from support.database import AnyTable
from support.delta_change import is_committed
from support.delta_table import DeltaSnapshot, delta_snapshot, version_number
from support.delta_write import DeltaWrite
from support.errors import PipelineError, shown
from support.run import RUN, STEP, named
from support.stored_rows import computed_once
from support.watermark import largest_in

MOST_DELTA_TRIES = 20


def overtaken(snapshot: DeltaSnapshot) -> PipelineError:
    return PipelineError(f"another run changed {shown(snapshot.name)} while this one used it. Run this one again.")


def delta_exporter(
    table: AnyTable,
    *,
    output_path: str,
    mode: str | None = None,
    key: Sequence[str] = (),
    partition_by: Sequence[str] = (),
    new_columns: str = "stop",
) -> str:
    lineage, rows, snapshot = STEP.get(), computed_once(table), delta_snapshot(output_path)
    if snapshot.pending:
        raise PipelineError(f"{shown(output_path)} has already been written in this run.")
    if snapshot.place.is_file():
        raise PipelineError(f"{shown(output_path)} is a file, and a Delta table is a folder.")

    def checked() -> DeltaWrite:
        return DeltaWrite(snapshot, rows, mode, key, partition_by, new_columns == "add")

    def require_current() -> None:
        """Before any output is published, since all may rest on what was read."""
        with named(lineage):
            if snapshot.was_read and version_number(snapshot.opened()) != version_number(snapshot.table):
                raise overtaken(snapshot)

    def publish() -> None:
        with named(lineage):
            for tries in range(MOST_DELTA_TRIES):
                if is_committed(checked() if tries else write):
                    return
                if snapshot.was_read:
                    break
            raise overtaken(snapshot)

    def take_back() -> None:
        snapshot.pending = None
        for actions in (RUN.preparations, commits):
            actions[:] = [one for one in actions if one not in (require_current, publish)]

    write, commits = checked(), RUN.last if snapshot.is_target else RUN.commits
    snapshot.pending = write.after
    RUN.preparations.append(require_current)
    commits.append(publish)
    lineage.undo.append(take_back)
    return output_path


def delta_exporter_watermark(column: str, *, output_path: str) -> object:
    """Delta has no lock. Of two runs that start from one version, the later one stops."""
    snapshot = delta_snapshot(output_path)
    snapshot.is_target = True
    return largest_in(snapshot.rows(), column)
