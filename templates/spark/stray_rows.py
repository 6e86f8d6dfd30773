"""Refuses a row of totals. The pass that checks a file also brings its first and last rows."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import Any

from spark.sql import literal, ref
from spark.table import Rows
from spark.text_input import BLOCK_START, FILE_NUMBER, IN_FILE, LINE_TEXT, POSITION
from support.csv_records import Layout
from support.stray_rows import END_ROWS, LABEL_COLUMNS, LONGEST_LABEL, TOTAL, last_row_totals, totals_found


def end_facts(layouts: Sequence[Layout], is_row: str) -> dict[str, str]:
    """A row's text is cheaper to keep than its cells, and tells whether they are worth a second look."""
    text, place = ref(LINE_TEXT), f"struct({ref(BLOCK_START)}, {ref(POSITION)})"
    first, last = (f"{end}_by({text}, {place}, {END_ROWS}) FILTER (WHERE {is_row})" for end in ("min", "max"))
    ends = f"array_join({first} || {last}, ' ')"
    facts = {"labelled": f"{ends} RLIKE {literal('(?U)' + TOTAL)}"}
    for index, name in enumerate(dict.fromkeys(layout.names[0] for layout in layouts)):
        facts[f"unlabelled{index}"] = f"count_if({is_row} AND {ref(name)} IS NULL) = 1 AND count_if({is_row}) > 3"
    return facts


def adds_up(rows: Rows, names: Sequence[str], marked: str) -> bool:
    """Whether in some column each marked row has the sum of the rows since the last one, or of all unmarked rows."""
    numbers = {
        f"n{index}": f"try_cast(regexp_replace({ref(name)}, {literal(r'(?U)[^\w.-]')}, '') AS DOUBLE)"
        for index, name in enumerate(names)
    }
    rows = rows.project(numbers | {"marked": marked}).set(part=f"count_if(marked) OVER ({IN_FILE}) - int(marked)")
    values = {"marked": "marked"}
    for number in numbers:
        sums = (f"sum(if(marked, 0, {number})) OVER (PARTITION BY {ref(FILE_NUMBER)}{by})" for by in ("", ", part"))
        values[f"sum_{number}"] = " OR ".join(f"abs({number} - {one}) < abs({number}) * 1e-6" for one in sums)
        values[f"step_{number}"] = f"{number} - lag({number}) OVER ({IN_FILE})"
    # Rows that are numbered 1, 2, 3 add up by chance.
    tests = (f"2 * count_if(marked AND sum_{one}) > count_if(marked) AND bool_or(step_{one} != 1)" for one in numbers)
    return any(rows.project(values).ask(*tests))


def refuse_totals(layout: Layout, table: Rows, number: int, facts: Any, numeric: Collection[str]) -> None:
    """A firm may be called Total, so above the last row the label is not enough."""
    if not any(value for fact, value in facts.asDict().items() if "labelled" in fact):
        return
    names, rows = layout.names, table.where(f"{ref(FILE_NUMBER)} = {number}")
    cells, place = f"array({', '.join(map(ref, names))})", f"struct({ref(BLOCK_START)}, {ref(POSITION)})"
    head, tail, blank_firsts = rows.ask(
        *(f"{end}_by({cells}, {place}, {END_ROWS})" for end in ("min", "max")), f"count_if({ref(names[0])} IS NULL)"
    )
    found = last_row_totals(tail[0])
    for index, name in [(index, name) for index, name in enumerate(names) if name not in numeric][:LABEL_COLUMNS]:
        short = (row[index] for row in [*head, *tail[::-1]] if row[index] and len(row[index]) <= LONGEST_LABEL)
        label = next((cell for cell in short if re.search(TOTAL, cell)), None)
        marked = f"{ref(name)} RLIKE {literal('(?U)' + TOTAL)} AND length({ref(name)}) <= {LONGEST_LABEL}"
        if label and not found and adds_up(rows, names, f"coalesce({marked}, false)"):
            found.append(label)
    # A sum with no label: the last row alone has no first cell. Two numbers may add up by chance.
    is_lone = tail[0][0] is None and blank_firsts == 1 and len(tail) > 3
    if not found and is_lone and adds_up(rows, names, f"{ref(names[0])} IS NULL"):
        found.append("")
    if found:
        raise totals_found(layout.dialect.name, found[0])
