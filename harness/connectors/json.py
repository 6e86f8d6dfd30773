from __future__ import annotations

import codecs
import json
from pathlib import Path

from json_parser import json_documents, json_records
from tables import Contents, table


def contents(name: str, path: Path) -> Contents:
    records = json_records(name, json_documents(name, path, "utf-8"), ".")
    keys = list(dict.fromkeys(key for record in records for key in record))
    rows = [
        [json.dumps(record[key], ensure_ascii=False) if record.get(key) is not None else "" for key in keys]
        for record in records
    ]
    is_array = path.read_bytes().removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"[")
    # JSON Lines has only the one layout.
    layout = {"layout": "array" if is_array else "records"} if name.lower().endswith(".json") else {}
    return [(name, table(keys, rows, typed=True, dialect=layout))]
