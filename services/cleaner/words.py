"""The routing vocabulary as patterns, each compiled when it is first needed."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def _vocabulary() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("routing.toml").read_text(encoding="utf-8"))


def entries_of(key: str) -> list[str]:
    """The entries under a dotted key of routing.toml."""
    entries: Any = _vocabulary()
    for part in key.split("."):
        entries = entries[part]
    return list(entries)


def any_of(key: str) -> str:
    return f"(?:{'|'.join(entries_of(key))})"


@cache
def pattern(key: str) -> re.Pattern[str]:
    return re.compile(any_of(key))
