"""Writes templates/hashes.json: for each pin, the hashes of its wheels for every platform and every Python that we support.

It asks whichever index pip is set to, through pip's own client, and so with pip's certificates, proxy and credentials.
"""

import json
import re
from pathlib import Path

from pip._internal.commands import create_command
from pip._internal.index.collector import LinkCollector, parse_links
from pip._internal.models.link import Link
from pip._vendor.packaging.utils import InvalidWheelFilename, parse_wheel_filename
from pip._vendor.packaging.version import Version

TEMPLATES = Path(__file__).parent.parent / "templates"
OLDEST_MINOR = 15
# Published with no wheel. src/run/environment.ts builds it.
SOURCE_ONLY = "pyspark"


def is_wanted(link: Link, version: str) -> bool:
    if link.filename == f"{SOURCE_ONLY}-{version}.tar.gz":
        return True
    try:
        _, found, _, tags = parse_wheel_filename(link.filename)
    except InvalidWheelFilename:
        return False
    return found == Version(version) and any(
        tag.interpreter.startswith("py3")
        or tag.abi.startswith("abi3")
        or ((minor := re.fullmatch(r"cp3(\d+)", tag.interpreter)) and int(minor[1]) >= OLDEST_MINOR)
        for tag in tags
    )


def hashes_of(pin: str, collector: LinkCollector) -> list[str]:
    name, version = pin.split("==")
    pages = (collector.fetch_response(Link(url)) for url in collector.search_scope.get_index_urls_locations(name))
    wheels = [link for page in pages if page for link in parse_links(page) if is_wanted(link, version)]
    hashes = {link._hashes.get("sha256", "") for link in wheels}
    if not hashes or "" in hashes:
        raise SystemExit(f"The index has no wheel of {pin} for Python 3.{OLDEST_MINOR}, or one without a SHA-256.")
    return sorted(hashes)


def main() -> None:
    pins = sorted({pin for one in json.loads((TEMPLATES / "packages.json").read_text()).values() for pin in one})
    pip = create_command("index")
    options, _ = pip.parse_args([])
    with pip.main_context():
        collector = LinkCollector.create(pip.get_default_session(options), options)
        lock = {pin: hashes_of(pin, collector) for pin in pins}
    (TEMPLATES / "hashes.json").write_text(json.dumps(lock, indent=2) + "\n", newline="\n")


if __name__ == "__main__":
    main()
