"""What a benchmark reports."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    value: str
    target: str
    met: bool
