"""The routing vocabulary as patterns, each compiled when it is first needed."""

import re
from functools import cache
from typing import Any

from siftline.shared.bundled import bundled_toml


def entries_of(key: str) -> list[str]:
    """The entries under a dotted key of routing.toml."""
    entries: Any = bundled_toml(__package__, "routing.toml")
    for part in key.split("."):
        entries = entries[part]
    return list(entries)


def any_of(key: str) -> str:
    return f"(?:{'|'.join(entries_of(key))})"


@cache
def pattern(key: str) -> re.Pattern[str]:
    return re.compile(any_of(key))
