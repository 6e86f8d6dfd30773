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


def refuse_repeated_header(file: str, table: pl.LazyFrame, header: Sequence[str]) -> None:
    schema = table.collect_schema()
    named = {name: cell for name, cell in zip(schema, header, strict=False) if cell.strip()}
    # Comparing one column is cheap, and seldom leaves a row. A byte-order mark may stand in the first.
    for last in [name for name in named if schema[name] == pl.String][-1:]:
        same = (col(name).cast(pl.String).str.strip_chars(" \ufeff") == cell.strip() for name, cell in named.items())
        if fetch(table.filter(col(last) == named[last])).filter(same).height:
            raise PipelineError(
                f"{file} has its header again further down. Remove that row or, if it is data, "
                "set `header` to false and `skip_rows` to pass the real one, and give `names`."
            )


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
    label, *rest = [str(cell) for cell in ends.row(-1) if cell not in (None, "")] or [""]
    found = [label] if re.fullmatch(TOTAL, label.strip(" :*")) and any(map(DATA_CELL.match, rest)) else []
    for cells in ends.select(pl.col(pl.String)).get_columns()[:LABEL_COLUMNS]:
        labels = cells.filter(cells.str.contains(TOTAL) & (cells.str.len_chars() <= LONGEST_LABEL))
        if len(labels) and (found or adds_up(table, col(cells.name).str.contains(TOTAL).fill_null(False))):
            found = [*found, labels[0]]
    # A sum with no label: the last row alone has no first cell. Two numbers may add up by chance.
    first = col(ends.columns[0])
    if ends.row(-1)[0] is None and ends.height > 6 and adds_up(table, first.is_null() & (first.null_count() == 1)):
        found.append("")
    if found:
        raise PipelineError(
            f"{file} has a row of totals, labelled {shown(found[0] or None)}. Set `skip_footer` to the number of rows "
            "to leave out at the end, or to 0 to read them all, and filter out any totals further up."
        )
