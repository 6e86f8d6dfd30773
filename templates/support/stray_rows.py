"""Refuses rows that stand among the data and are none: the header once more, and totals."""

from __future__ import annotations

import re
from collections.abc import Sequence

import polars as pl

from support.columns import col
from support.errors import PipelineError, shown
from support.layout import DATA_CELL
from support.run import fetch

END_ROWS = 100
LABEL_COLUMNS = 5
LONGEST_LABEL = 50
TOTAL = (
    r"(?i)\b(?:(?:grand |sub-?|sous-)?tota(?:ls?|l[ei]|les|al|lt|ux|is)|(?:gesamt|zwischen|end)?summe|(?:ins)?gesamt"
    r"|sum|summ?a|somm[ae]|soma|i alt|yhteensä|razem|celkem|összesen|toplam|итого|всего|σύνολο|[合小総总總][計计]|합계)\b"
)


def header_again(file: str) -> PipelineError:
    return PipelineError(f'{file} has its header again further down. Set `repeated_header` to "skip" or "keep".')


def last_row_totals(row: Sequence[object]) -> list[str]:
    """The label of a last row that plainly holds totals, if it has one."""
    label, *rest = [str(cell) for cell in row if cell not in (None, "")] or [""]
    return [label] if re.fullmatch(TOTAL, label.strip(" :*")) and any(map(DATA_CELL.match, rest)) else []


def totals_found(file: str, label: str) -> PipelineError:
    return PipelineError(
        f"{file} has a row of totals, labelled {shown(label or None)}. Set `skip_footer` to the number of rows "
        "to leave out at the end, or to 0 to read them all, and filter out any totals further up."
    )


def without_headers(file: str, table: pl.LazyFrame, header: Sequence[str], repeated: str | None) -> pl.LazyFrame:
    schema = table.collect_schema()
    named = {name: cell for name, cell in zip(schema, header, strict=False) if cell.strip()}
    texts = [name for name in named if schema[name] == pl.String]
    # A column that was read as numbers cannot have a word in it.
    has_none = any(schema[name].is_numeric() and not DATA_CELL.match(cell) for name, cell in named.items())
    if repeated == "keep" or not texts or has_none:
        return table
    # Comparing one column is cheap, and seldom leaves a row. A byte-order mark may stand in the first.
    suspects = fetch(table.filter(col(texts[-1]) == named[texts[-1]]))
    if suspects.is_empty():
        return table
    same = [col(name).cast(pl.String).str.strip_chars(" \ufeff") == cell.strip() for name, cell in named.items()]
    if suspects.filter(same).is_empty():
        return table
    if repeated is None:
        raise header_again(file)
    return table.remove(same)


def adds_up(table: pl.LazyFrame, marked: pl.Expr) -> bool:
    """Whether in some column each marked row has the sum of the rows since the last one, or of all unmarked rows."""
    number = pl.all().cast(pl.String).str.replace_all(r"[^\w.-]", "").cast(pl.Float64, strict=False)
    others = pl.when(~marked).then(number)
    sums = (others.sum(), others.sum().over(marked.cum_sum() - marked))
    overall, since = ((number - one).abs() < number.abs() * 1e-6 for one in sums)
    # Rows that are numbered 1, 2, 3 add up by chance.
    is_sum = (overall | since).fill_null(False) & (number.diff() != 1).any()
    return any(fetch(table.select(is_sum.filter(marked).mean() > 0.5)).row(0))


def refuse_totals(file: str, table: pl.LazyFrame) -> None:
    """A firm may be called Total, so above the last row the label is not enough. Subtotals recur up to the end."""
    ends = fetch(pl.concat([table.head(END_ROWS), table.tail(END_ROWS)]))
    if ends.is_empty():
        return
    found = last_row_totals(ends.row(-1))
    for name in [name for name, dtype in ends.schema.items() if dtype == pl.String][:LABEL_COLUMNS]:
        # Python rules most columns out sooner than a query starts.
        if not re.search(TOTAL.replace(r"\b", ""), "\n".join(filter(None, ends[name].to_list()))):
            continue
        marked = (col(name).str.contains(TOTAL) & (col(name).str.len_chars() <= LONGEST_LABEL)).fill_null(False)
        labels = ends.select(col(name).filter(marked).alias("label"))["label"]
        if len(labels) and not found and adds_up(table, marked):
            found.append(labels[0])
    # A sum with no label: the last row alone has no first cell. Two numbers may add up by chance.
    first = col(ends.columns[0])
    if ends.row(-1)[0] is None and ends.height > 6 and adds_up(table, first.is_null() & (first.null_count() == 1)):
        found.append("")
    if found:
        raise totals_found(file, found[0])
