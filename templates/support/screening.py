"""Parts a reader's rows into those that fit their types and those for its quarantine file."""

from __future__ import annotations

import io
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr
from typing import Any

import polars as pl

from support.bad_rows import account_for
from support.cell_text import text_of
from support.columns import col
from support.convert import AsText, Conversion
from support.errors import PipelineError
from support.infer import with_types
from support.number_text import COMMA_NUMBER, PLAIN_NUMBER, POINT_NUMBER, cell_pattern, is_no_blank_word
from support.run import STEP, fetch, settle

TableReader = Callable[..., pl.LazyFrame]
REJECTED: dict[str, Any] = {"file": pl.String, "line": pl.Int64, "reason": pl.String, "text": pl.String}
PLACE, REASON = "\0place", "\0reason"
NUMBERS = {".": f"{PLAIN_NUMBER}|{POINT_NUMBER}", ",": COMMA_NUMBER}


class Unconverted(Conversion):
    """The reader goes by the type, and leaves the values as it finds them."""

    def __init__(self, wanted: Conversion) -> None:
        super().__init__()
        self.kind, self.dtype = wanted.kind, wanted.dtype

    def takes(self, dtype: pl.DataType) -> bool:
        return True


def misfit(table: pl.LazyFrame, name: str, wanted: Conversion, mark: str) -> pl.Expr:
    cells, dtype = col(name), table.collect_schema()[name]
    text = text_of(cells, dtype)
    if wanted.kind == "number":
        return is_no_blank_word(text) & ~text.str.contains(cell_pattern(NUMBERS[mark]))
    return wanted.with_mark(mark).convert(table, cells, dtype, name).is_null() & wanted.is_filled(text)


def misfit_reason(name: str, kind: str) -> str:
    return f"{name} does not fit the type {kind}"


class ScreenSettings:
    """Taken out of a reader's options. Without `write` it is PlanGate's look at an input, which has no limit either."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.write = options.pop("quarantine", None)
        self.most_share = options.pop("max_failed_share", None)
        self.is_incremental = options.pop("is_incremental", False)
        self.options = options
        self.wanted: Mapping[str, Any] = {**options.get("columns", {}), **options.get("sampled", {})}
        # Where the decimal mark of a column is still to be found.
        self.has_semicolons = False

    def decimal_marks(self) -> str:
        return self.options.get("decimal") or (".," if self.has_semicolons else ".")

    def account(self, rows: int, failed: int, reasons: Mapping[str, int]) -> None:
        account_for("quarantine", rows, failed, reasons, self.most_share, is_incremental=self.is_incremental)


class Screen(ScreenSettings):
    """What one reading sets aside."""

    def __init__(self, options: dict[str, Any]) -> None:
        super().__init__(options)
        self.malformed: list[tuple[str, int, str, str]] = []
        # The file, line and text of the rows that the reader is given, in their order.
        self.origins: list[pl.LazyFrame] = []

    def unconverted(self) -> dict[str, Any]:
        return self.options | {
            key: {name: one if one.kind == "str" else Unconverted(one) for name, one in self.options[key].items()}
            for key in ("columns", "sampled")
            if key in self.options
        }

    def keep(self, file: str, lines: list[int], texts: list[str]) -> None:
        rows = pl.LazyFrame({"line": lines, "text": texts}, {"line": pl.Int64, "text": pl.String})
        self.origins.append(rows.select(pl.lit(file).alias("file"), "line", "text"))

    def reasons(self, table: pl.LazyFrame) -> pl.Expr:
        """Empty for a row whose values all fit."""
        schema, reasons = table.collect_schema(), []
        for name, wanted in self.wanted.items():
            if wanted.kind == "str" or schema[name] == pl.Null or wanted.takes(schema[name]):
                continue
            tests = [misfit(table, name, wanted, mark) for mark in self.decimal_marks()]
            if len(tests) > 1:
                tests.sort(key=lambda test: fetch(table.select(test.sum())).item())
            reasons.append(pl.when(tests[0]).then(pl.lit(misfit_reason(name, wanted.kind))))
        return pl.concat_str(reasons, separator="; ", ignore_nulls=True) if reasons else pl.lit("")

    def close(self, table: pl.LazyFrame, misfits: pl.DataFrame) -> None:
        """The table still has the misfits, but no malformed row."""
        if not self.write:
            return
        rejected = pl.concat([pl.DataFrame(self.malformed, REJECTED, orient="row"), misfits]).sort("file", "line")
        reasons = Counter(one for both in rejected["reason"] for one in both.split("; "))
        rows = fetch(table.select(pl.len())).item() + len(self.malformed)
        self.account(rows, rejected.height, reasons)
        self.write(rejected.lazy())

    def sifted(self, table: pl.LazyFrame, origins_of: Callable[[pl.LazyFrame], pl.LazyFrame]) -> pl.LazyFrame:
        """Gives the rows that fit, in their types. `origins_of` adds the file, line and text to those with a PLACE."""
        marked = table.with_row_index(PLACE).with_columns(self.reasons(table).alias(REASON))
        bad = fetch(marked.filter(pl.col(REASON) != "").select(PLACE, REASON))
        misfits, good = pl.DataFrame(schema=REJECTED), table
        if bad.height:
            misfits = fetch(origins_of(bad.lazy()).rename({REASON: "reason"}).select(*REJECTED))
            good = table.with_row_index(PLACE).join(bad.lazy(), PLACE, how="anti", maintain_order="left").drop(PLACE)
        self.close(table, misfits)
        texts = {name: AsText() for name, dtype in table.collect_schema().items() if dtype == pl.String}
        return with_types(good, {**texts, **self.wanted}, self.options.get("decimal"), semicolons=self.has_semicolons)


def if_clean(read: Callable[[], pl.LazyFrame]) -> pl.LazyFrame | None:
    """What is wrong with more than some rows stops the second reading too."""
    proofs = STEP.get().proofs
    before = len(proofs)
    try:
        with redirect_stderr(io.StringIO()) as notes:
            table = read()
            table = settle(table) if len(proofs) > before else table
    except PipelineError, pl.exceptions.PolarsError:
        del proofs[before:]
        return None
    sys.stderr.write(notes.getvalue())
    return table


def screening(read: TableReader, hooks: Callable[[Screen], dict[str, Any]]) -> TableReader:
    """A clean input is read as ever. Any other is read again, with hooks that leave out and note its malformed rows."""

    def screened(*inputs: object, **options: Any) -> pl.LazyFrame:
        screen = Screen(options)
        if (table := if_clean(lambda: read(*inputs, **options))) is not None:
            screen.close(table, pl.DataFrame(schema=REJECTED))
            return table
        table = settle(read(*inputs, **screen.unconverted(), **hooks(screen)))
        origins = pl.concat(screen.origins).with_row_index(PLACE)
        if fetch(origins.select(pl.len())).item() != fetch(table.select(pl.len())).item():
            raise PipelineError("some rows are bad, and their lines cannot be told. Mend the file.")
        return screen.sifted(table, lambda bad: origins.join(bad, PLACE))

    return screened
