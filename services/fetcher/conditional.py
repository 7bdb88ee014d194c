"""Conditional GET."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple, Protocol, Self

from siftline.services.fetcher.visit import Visit
from siftline.shared.addresses import normalise
from siftline.shared.schemas.crawl import Link


class Version(NamedTuple):
    page_id: str
    reading: str
    etag: str | None = None
    last_modified: str | None = None
    links: list[Link] | None = None
    """None until the extractor has told them."""

    @classmethod
    def wanted_by(cls, visit: Visit) -> Self:
        """The same bytes give another record if the event asks for another reading of them."""
        event = visit.event
        asked = (
            normalise(visit.url),
            event.kind,
            event.title,
            event.thread_key,
            event.keywords,
            visit.profile_words,
        )
        return cls(event.key, hashlib.sha256(repr(asked).encode()).hexdigest()[:32])

    def as_answered(self, headers: Mapping[str, str]) -> Self:
        return self._replace(
            etag=_plain(headers.get("ETag")), last_modified=_plain(headers.get("Last-Modified"))
        )

    @property
    def conditions(self) -> dict[str, str]:
        headers = {"If-None-Match": self.etag, "If-Modified-Since": self.last_modified}
        return {name: value for name, value in headers.items() if value}


def _plain(value: str | None) -> str | None:
    return value if value and is_plain(value) else None


def is_plain(value: str) -> bool:
    """Whether a server's words can be stored, and sent back in a header, as they are."""
    return value.isascii() and value.isprintable()


class Versions(Protocol):
    async def known(self, page_id: str, reading: str) -> Version | None: ...

    async def keep(self, version: Version, crawl_id: str) -> None:
        """Only after the page is published: any earlier, and a crash turns into a 304 and a lost page."""
