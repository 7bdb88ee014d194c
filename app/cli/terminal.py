"""Text from pages stays text on a terminal."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.text import Text

# Control codes, and the marks that reverse the direction of the text around them.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """On one line, with anything that a terminal would obey shown as an escape."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], " ".join(text.split()))


def plain(text: str | None, style: str = "") -> Text:
    """For rich, which would read square brackets in a string as markup."""
    from rich.text import Text

    return Text(printable(text or ""), style)
