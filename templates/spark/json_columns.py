"""The columns of JSON records. Each level of nesting takes one pass, which finds its keys and the sorts of their values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from spark.columns import sql_type
from spark.json_records import JSON_RECORD, one_per_item
from spark.json_text import JSON_SORTS, json_as_text, json_members, json_parts, json_sort
from spark.let import let
from spark.sql import literal, ref
from spark.table import HIDDEN, Rows, hidden_name
from spark.text_input import FILE_NUMBER, ROW_KIND, UNREADABLE, held
from support.python_values import column_values

# In a path, what stands before a key, and for the items of a list.
KEY_SIGN, ITEM_SIGN = HIDDEN, "\ue001"
OBJECT_SORTS = {"object", "empty object"}


@dataclass
class JsonShape:
    """What stands at one path. The keys of its objects are in the order in which they first appear."""

    sorts: set[str] = field(default_factory=set)
    keys: dict[str, JsonShape] = field(default_factory=dict)
    items: JsonShape | None = None
    files: dict[int, Any] = field(default_factory=dict)

    @property
    def is_object(self) -> bool:
        return "object" in self.sorts and self.sorts <= OBJECT_SORTS

    def names_in(self, file: int, prefix: str = "") -> Iterator[str]:
        """The columns that one file would have by itself."""
        present = [(shape.files[file], key, shape) for key, shape in self.keys.items() if file in shape.files]
        for _, key, shape in sorted(present, key=lambda one: one[0]):
            inner = list(shape.names_in(file, f"{prefix}{key}.")) if shape.is_object else []
            yield from inner or [prefix + key]

    def all_names(self, prefix: str = "") -> Iterator[str]:
        for key, shape in self.keys.items():
            yield from [prefix + key, *shape.all_names(f"{prefix}{key}.")]


def as_spelt(_path: str, value: str) -> str:
    return value


def next_level(level: Rows, tidied: Callable[[str, str], str]) -> Rows:
    """A row for each key and each item of the values in `value`."""
    entries = f"map_entries({json_members('value')})"
    items = f"transform({json_parts('value')}, item -> named_struct('key', string(NULL), 'value', item))"
    rows = one_per_item(level, f"if(startswith(value, '['), {items}, {entries})", hidden_name(), "entry")
    path = f"path || coalesce('{KEY_SIGN}' || entry.key, '{ITEM_SIGN}')"
    return rows.set(parent="path", key="entry.key", path=path, value=tidied(path, "entry.value")).drop("entry")


def survey_level(level: Rows, facts: dict[str, str]) -> list[Any]:
    place = f"struct({', '.join(ref(key.name) for key in level.order)})"
    totals = {"sorts": f"collect_set({json_sort('value')})", "place": f"min({place})", **facts}
    return level.group([FILE_NUMBER, "parent", "key", "path"], totals).frame.collect()


def first_level(records: Rows, tidied: Callable[[str, str], str]) -> Rows:
    value = f"if({ref(ROW_KIND)} = 'row', {ref(JSON_RECORD)}, NULL)"
    kept = {name: ref(name) for name in (ROW_KIND, UNREADABLE)}
    return next_level(records.project(kept | {"path": "''", "value": value}), tidied)


def json_shape(level: Rows, found: list[Any], tidied: Callable[[str, str], str]) -> JsonShape:
    """`found` is the survey of the first level."""
    shapes: dict[str, JsonShape] = defaultdict(JsonShape)
    while True:
        paths = []
        for row in sorted((row for row in found if row.key is not None or row.sorts), key=lambda row: row.place):
            shape = shapes[row.path]
            shape.sorts.update(row.sorts)
            shape.files.setdefault(row[0], row.place)
            paths.append(row.path)
            if row.key is None:
                shapes[row.parent].items = shape
            else:
                shapes[row.parent].keys[row.key] = shape
        nested = [path for path in dict.fromkeys(paths) if shapes[path].is_object or shapes[path].sorts == {"list"}]
        if not nested:
            return shapes[""]
        level = next_level(level.where(f"path IN ({', '.join(map(literal, nested))})"), tidied)
        found = survey_level(level, {})


def struct_fields(shape: JsonShape, members: str, prefix: str = "") -> Iterator[str]:
    for key, inner in shape.keys.items():
        value = f"{members}[{literal(key)}]"
        if inner.is_object:
            yield from struct_fields(inner, json_members(value), f"{prefix}{key}.")
        else:
            yield f"{literal(prefix + key)}, {json_cell(inner, value)}"


def json_item(shape: JsonShape, item: str) -> str:
    if not shape.is_object:
        return json_cell(shape, item)
    return let(lambda members: f"named_struct({', '.join(struct_fields(shape, members))})", json_members(item))


def json_cell(shape: JsonShape, value: str, *, is_text: bool = False) -> str:
    kind, _ = column_values([JSON_SORTS[sort] for sort in shape.sorts], is_text)
    if kind == "list":
        item = ref(hidden_name())
        cell = json_item(shape.items or JsonShape(), item)
        return f"if(startswith({value}, '['), transform({json_parts(value)}, {item} -> {cell}), NULL)"
    if kind == "str":
        return json_as_text(value, may_nest=bool(shape.sorts & {"list", *OBJECT_SORTS}))
    cell = f"try_cast({value} AS {sql_type(kind)})"
    return "NULL" if kind == "blank" else f"nanvl({cell}, NULL)" if kind == "float" else cell


def with_json_columns(
    records: Rows, shape: JsonShape, texts: Collection[str], tidied: Callable[[str, str], str]
) -> tuple[Rows, list[tuple[str, str]]]:
    """The records with each of their objects taken apart, and the SQL of each column."""
    columns: list[tuple[str, str]] = []
    pending = [(shape, f"if({ref(ROW_KIND)} = 'row', {ref(JSON_RECORD)}, NULL)", "")]
    for outer, source, path in pending:
        members = hidden_name()
        records = held(records, members, json_members(source))
        for key, inner in outer.keys.items():
            value, own = f"{ref(members)}[{literal(key)}]", path + KEY_SIGN + key
            name = own[1:].replace(KEY_SIGN, ".")
            if inner.is_object:
                pending.append((inner, value, own))
            else:
                columns.append((name, json_cell(inner, tidied(literal(own), value), is_text=name in texts)))
    return records, columns
