"""The pages that benchmarks work on: those in the folder that PAGES names, or else made-up ones."""

import base64
import os
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from benchmarks.made_up import mixed_events
from siftline.app import extract
from siftline.shared.errors import SetupError
from siftline.shared.schemas.events import PageEvent

_MADE_UP_PAGES = 400


def as_event(content: bytes, number: int) -> PageEvent:
    return PageEvent(
        url=f"https://pages.example/{number}.html", content_base64=base64.b64encode(content).decode()
    )


@cache
def pages_by_kind() -> dict[str, list[bytes]]:
    """By the kind of record that they give. Only HTML counts: trafilatura does not read plain text."""
    contents = _saved_pages() or [event.content() for event in islice(mixed_events(), _MADE_UP_PAGES)]
    by_kind: dict[str, list[bytes]] = defaultdict(list)
    for number, content in enumerate(contents):
        for record in extract(as_event(content, number), on_failure=lambda _failure: None):
            by_kind[record.kind].append(content)
    return by_kind


def notices(count: int) -> Iterator[PageEvent]:
    """Each at an address of its own; the sample repeats as often as needed."""
    pages = pages_by_kind()["notice"] or [event.content() for event in islice(mixed_events(), 3)]
    return (as_event(content, number) for number, content in enumerate(islice(cycle(pages), count)))


def _saved_pages() -> list[bytes]:
    if not (folder := os.environ.get("PAGES")):
        return []
    if not (
        files := [
            file for file in sorted(Path(folder).rglob("*")) if file.suffix.lower() in (".html", ".htm")
        ]
    ):
        raise SetupError(f"PAGES: there is no .html file in {folder}")
    return [file.read_bytes() for file in files]
