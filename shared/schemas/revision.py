"""The order of a page's records."""

from datetime import UTC, datetime
from typing import NamedTuple, Self


class Revision(NamedTuple):
    """Written at a fixed width, so that comparing the strings byte by byte compares the revisions."""

    fetched_ms: int
    received_ms: int
    content_hash: str
    reading: int = 0
    """When a retained page was sent through extraction again, in seconds; 0 the first time."""
    edition: int = 0
    """Counts the times that a thread's page was published again with new answers."""

    @classmethod
    def first(cls, fetched_at: datetime | None, received_ms: int, sha256: str) -> Self:
        if fetched_at is None:
            return cls(received_ms, received_ms, sha256[:12])
        moment = fetched_at if fetched_at.tzinfo else fetched_at.replace(tzinfo=UTC)
        return cls(max(0, int(moment.timestamp() * 1000)), received_ms, sha256[:12])

    @classmethod
    def parse(cls, text: str) -> Self:
        fetched_ms, received_ms, content_hash, reading, edition = text.split("-")
        return cls(int(fetched_ms), int(received_ms), content_hash, int(reading), int(edition))

    def __str__(self) -> str:
        return "{:015d}-{:015d}-{}-{:010d}-{:06d}".format(*self)
