"""Text files that the executors read line by line. The driver reads only their start, or looks for a fault to name."""

from __future__ import annotations

import codecs
import io
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from compression import gzip, zstd
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from functools import partial, reduce
from typing import Any, NamedTuple
from urllib.parse import quote

from pyspark.sql import DataFrame

from spark.paths import EVERY_FILE, is_remote, spark_path, without_wildcards
from spark.run import QUERY_ERRORS
from spark.session import session
from spark.sql import literal, ref
from spark.table import HIDDEN, Key, Rows, hidden_name
from support.compression import unpacking
from support.csv_records import text_lines
from support.errors import PipelineError, shown
from support.files import Given, input_file, input_names, located, plain_name, require_readable, stores_of
from support.run import RUN, STEP

FILE_NUMBER, BLOCK_START, POSITION, LINE_NUMBER, LINE_TEXT, ROW_KIND, UNREADABLE = (
    HIDDEN + name for name in ("file", "block", "position", "line", "text", "kind", "unreadable")
)
FILE_ORDER = (Key(FILE_NUMBER), Key(BLOCK_START), Key(POSITION))
IN_FILE = f"PARTITION BY {ref(FILE_NUMBER)} ORDER BY {ref(BLOCK_START)}, {ref(POSITION)}"
# Their line ends are not single bytes, so one task reads all of a file.
WIDE_ENCODINGS = {"utf-16": "UTF-16", "utf-16-le": "UTF-16LE", "utf-16-be": "UTF-16BE"}
# For reading a file as one line. Spark's `wholetext` would replace the bytes that are not UTF-8.
NO_LINE_END = f"{HIDDEN}no line ends here{HIDDEN}"


class TextFile(NamedTuple):
    """Stands in for a `Path` where the driver reads."""

    name: str
    url: str
    open_bytes: Callable[[], AbstractContextManager[Any]]

    @contextmanager
    def open(self, encoding: str, errors: str, newline: str) -> Iterator[io.TextIOWrapper]:
        with ExitStack() as stack:
            data = stack.enter_context(self.open_bytes())
            if plain_name(self.url) != self.url.lower():
                stack.enter_context(unpacking(self.name))
                data = (gzip if self.url.lower().endswith(".gz") else zstd).open(data)
            yield io.TextIOWrapper(data, encoding, errors, newline)

    @property
    def reported_path(self) -> str:
        """As `_metadata.file_path` spells it."""
        return re.sub(r'[\s\x00-\x1f\x7f-\x9f"#%<>?[\\\]^`{|}]', lambda sign: quote(sign[0]), self.url)


def text_file(name: str, written: str | None, *, trusted: bool) -> TextFile:
    path = located(name, trusted=trusted)
    is_staged = ("file", str(path)) in RUN.resources
    if is_remote(name) and not is_staged:
        require_readable(name, is_packed=True)
        RUN.inputs[path] = stores_of(name).sizes[name]
        return TextFile(name, spark_path(name, escaped=False), partial(stores_of(name).streamed, name))
    if is_remote(name) and written is not None and (source := RUN.resources["file", str(path)].source):
        return TextFile(name, spark_path(source, escaped=False), partial(stores_of(name).streamed, source))
    # Spark unpacks a file by its ending, which a staged one or the target of a link may lack.
    is_native = not is_staged and path.suffix.lower() == name.lower()[-len(path.suffix) :]
    path = input_file(name, path, written, unpacks=not is_native)
    return TextFile(name, spark_path(path, escaped=False), partial(path.open, "rb"))


def text_files(pattern: str, written: str | None, *, is_glob: bool = True) -> dict[str, Any]:
    names = input_names(pattern) if is_glob or stores_of(pattern) else [pattern]
    STEP.get().files = [pattern]
    return {name: text_file(name, written, trusted=isinstance(pattern, Given)) for name in names}


def one_byte_letters(encoding: str) -> str:
    """What the bytes from 128 on stand for."""
    letters = [codecs.getincrementaldecoder(encoding)("replace").decode(bytes([byte])) for byte in range(256)]
    if {*map(len, letters)} != {1} or letters[:128] != [*map(chr, range(128))]:
        raise PipelineError(
            f"the encoding {shown(encoding)} is not supported on Spark, which reads UTF-8, UTF-16 and "
            "those of one byte a letter, such as cp1252. Convert the file to UTF-8 first."
        )
    return "".join(letters[128:])


def decoded(encoding: str) -> tuple[str, str]:
    """The text of `value`, and whether it has a byte that the encoding lacks."""
    data, encoding = "CAST(value AS BINARY)", codecs.lookup(encoding).name
    if encoding in ("utf-8", "utf-8-sig"):
        return "value", "NOT is_valid_utf8(value)"
    if encoding in WIDE_ENCODINGS:
        return f"decode({data}, '{WIDE_ENCODINGS[encoding]}')", "false"
    latin, letters = "".join(map(chr, range(128, 256))), one_byte_letters(encoding)
    text = f"translate(decode({data}, 'ISO-8859-1'), {literal(latin)}, {literal(letters)})"
    return text, f"contains({text}, '\ufffd')"


def by_file(values: Mapping[int, object]) -> str:
    """The value for each row's file."""
    pairs = ", ".join(f"{number}, {literal(value)}" for number, value in values.items())
    return f"map({pairs})[{ref(FILE_NUMBER)}]" if len(values) > 1 else literal(next(iter(values.values())))


def scan_text(files: Mapping[int, TextFile], encoding: str, **options: Any) -> DataFrame:
    """A block's rows are counted in the order of the file, so a task that is run again gives the same positions."""
    numbers: dict[str, list[str]] = {}
    for number, file in files.items():
        numbers.setdefault(file.url, []).append(str(number))
    urls = {file.url: file for file in files.values()}
    # Links may give one file several names.
    pairs = ", ".join(f"{literal(file.reported_path)}, array({', '.join(numbers[url])})" for url, file in urls.items())
    found = f"coalesce(map({pairs})[_metadata.file_path], raise_error('unknown file ' || _metadata.file_path))"
    text, unreadable = decoded(encoding)
    reader = session().read.options(**EVERY_FILE, **options, recursiveFileLookup=True)
    return reader.text([without_wildcards(url) for url in urls]).selectExpr(
        f"{f'explode({found})' if len(files) > 1 else next(iter(files))} AS {ref(FILE_NUMBER)}",
        f"_metadata.file_block_start AS {ref(BLOCK_START)}",
        f"monotonically_increasing_id() AS {ref(POSITION)}",
        f"{text} AS {ref(LINE_TEXT)}",
        f"{unreadable} AS {ref(UNREADABLE)}",
    )


def is_wide(encoding: str) -> bool:
    return codecs.lookup(encoding).name in WIDE_ENCODINGS


def file_lines(files: Mapping[int, TextFile], encoding: str) -> Rows:
    """Without their ends, and read in parallel."""
    if not is_wide(encoding):
        return Rows(scan_text(files, encoding), FILE_ORDER)
    return numbered_lines(files, encoding).set({LINE_TEXT: without_line_end(ref(LINE_TEXT))}).drop(LINE_NUMBER)


def without_line_end(text: str) -> str:
    return f"regexp_replace({text}, {literal(r'\r?\n?\z')}, '')"


def numbered_lines(files: Mapping[int, TextFile], encoding: str) -> Rows:
    """With their ends and their numbers, for which all lines of a file pass through one task."""
    whole = is_wide(encoding)
    scan = scan_text(files, encoding, lineSep=NO_LINE_END if whole else "\n")
    text, kept = ref(LINE_TEXT), [ref(name) for name in (FILE_NUMBER, BLOCK_START, UNREADABLE)]
    ended = text if whole else f"{text} || {literal('\n')}"
    ends = literal(r"(?<=\n)(?!\z)|(?<=\r)(?!\n|\z)")
    lines = scan.selectExpr(*kept, ref(POSITION), f"posexplode(split({ended}, {ends})) AS (part, line)")
    number = f"CAST(row_number() OVER ({IN_FILE}, part) AS BIGINT)"
    named = (f"{number} AS {ref(name)}" for name in (POSITION, LINE_NUMBER))
    return Rows(lines.selectExpr(*kept, *named, f"line AS {text}"), FILE_ORDER)


def held(rows: Rows, name: str, value: str) -> Rows:
    """With a costly value, which is computed once. Spark would copy a plain column's formula into each later filter."""
    return replace(rows, frame=rows.frame.selectExpr("*", f"explode(array({value})) AS {ref(name)}"))


def stacked_records(parts: Sequence[Rows]) -> Rows:
    """Of different files, whose numbers keep them in order."""
    frames = (part.frame for part in parts)
    return replace(parts[0], frame=reduce(lambda all, one: all.unionByName(one, allowMissingColumns=True), frames))


def with_own_order(rows: Rows) -> Rows:
    """Without what only the reader needed, and with keys that no other table has."""
    keys = {Key(hidden_name()): ref(key.name) for key in rows.order}
    values = {name: ref(name) for name in rows.names} | {key.name: sql for key, sql in keys.items()}
    return replace(rows, order=[*keys]).project(values)


def name_unreadable(files: Sequence[Any], encoding: str) -> None:
    """Raises for the first file that is damaged, or has a line in another encoding."""
    for file in files:
        deque(text_lines(file.name, file, encoding), 0)


@contextmanager
def naming_damage(files: Sequence[Any], encoding: str) -> Iterator[None]:
    try:
        yield
    except QUERY_ERRORS as error:
        suspects = [file for file in files if is_wide(encoding) or file.reported_path.split("/")[-1] in str(error)]
        name_unreadable(suspects, encoding)
        raise


def facts_by_file(rows: Rows, facts: Mapping[str, str], files: Sequence[Any], encoding: str) -> dict[int, Any]:
    """These aggregates of each file that has a line, from one pass."""
    totals = {**facts, "unreadable": f"bool_or({ref(UNREADABLE)})"}
    with naming_damage(files, encoding):
        found = {row[0]: row for row in rows.group([FILE_NUMBER], totals).frame.collect()}
    name_unreadable([files[number] for number in sorted(found) if found[number].unreadable], encoding)
    return dict(sorted(found.items()))
