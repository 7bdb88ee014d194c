"""Regular expressions that many a page never needs. Compiling is a third of the first page's time."""

import re
from typing import cast


def lazy_pattern(expression: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, but the work is done at the first use."""
    return cast(re.Pattern[str], _LazyPattern(expression, flags))


class _LazyPattern:
    def __init__(self, expression: str, flags: int) -> None:
        self._expression = expression
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        attribute = getattr(re.compile(self._expression, self._flags), name)
        setattr(self, name, attribute)
        return attribute
