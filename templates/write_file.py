from __future__ import annotations

from typing import Any

from support.files import staged
from support.plain import plain_text


def write_file(value: Any = None, *, file_path: str, content: Any = None) -> str:
    staged(file_path, "text").path.write_bytes(plain_text(content if value is None else value).encode())
    return file_path
