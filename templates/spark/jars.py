"""Where a Spark that we start gets its jars."""

from __future__ import annotations

import os
from pathlib import Path
from xml.sax.saxutils import quoteattr


def jar_settings(file: Path) -> dict[str, str]:
    """Spark would look in ~/.m2 first, and give up on a jar of which Maven has kept only the description."""
    mirror = os.environ.get("DEFAULT_ARTIFACT_REPOSITORY")
    root = f"root={quoteattr(mirror)}" if mirror else ""
    resolver = f'<ibiblio name="central" m2compatible="true" {root}/>'
    file.write_text(
        f'<ivysettings><settings defaultResolver="central"/><resolvers>{resolver}</resolvers></ivysettings>',
        encoding="utf-8",
    )
    return {"spark.jars.ivySettings": str(file), "spark.jars.ivy": str(Path.home() / ".cache/plangate/jars")}
