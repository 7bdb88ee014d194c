"""The vocabulary in words.toml."""

import re
import tomllib
from importlib.resources import files
from typing import Any

WORDS: dict[str, Any] = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))


def any_of(list_name: str) -> str:
    """A pattern for one word of the list, the longest first."""
    return "(?:{})".format("|".join(map(re.escape, sorted(WORDS[list_name], key=len, reverse=True))))
