"""What takes more than one of Spark's functions to do to a list."""

from __future__ import annotations

from spark.cell_text import float_text
from spark.functions.text import FURTHEST_PLACE, as_place
from spark.let import let


def steps_between(first: str, last: str, step: str, sign: int = 1) -> str:
    """Spark would raise where the last comes before the first."""

    def spelt(start: str, end: str) -> str:
        is_empty = f"{start} {'>' if sign > 0 else '<'} {end}"
        return f"CASE WHEN {is_empty} THEN array() ELSE sequence({start}, {end}, {step}) END"

    return let(spelt, first, last)


def items_from(items: str, offset: str, length: str) -> str:
    """Spark's own slice gives nothing if it starts before the list does."""

    def spelt(all: str, start: str, size: str) -> str:
        first = f"if({start} < 0, size({all}) + {as_place(start)}, {as_place(start)})"
        kept = f"least({size}, {FURTHEST_PLACE}) + least({first}, 0)"
        return f"slice({all}, greatest({first}, 0) + 1, int(if({start} IS NULL OR {size} IS NULL, NULL, greatest({kept}, 0))))"

    return let(spelt, items, offset, length)


def item_texts(items: str) -> str:
    """Their type may be one that only the run shows. Spark settles `typeof` before it reads a row."""
    text = "CAST(_item AS STRING)"
    moment = f"date_format(try_cast({text} AS TIMESTAMP), 'yyyy-MM-dd HH:mm:ss.SSSSSS')"
    return (
        f"transform({items}, _item -> CASE WHEN typeof(_item) = 'double' THEN {float_text(f'try_cast({text} AS DOUBLE)')}"
        f" WHEN typeof(_item) LIKE 'timestamp%' THEN {moment} || if(typeof(_item) = 'timestamp', '+00:00', '')"
        f" WHEN typeof(_item) LIKE 'time(%' THEN left({text}, 8) ELSE {text} END)"
    )
