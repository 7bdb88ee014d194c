"""The word lists and code tables that ship inside the package."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def bundled_toml(package: str, name: str) -> dict[str, Any]:
    """The file beside the caller, whose `__package__` this takes. Callers share the result."""
    return tomllib.loads(files(package).joinpath(name).read_text("utf-8"))
