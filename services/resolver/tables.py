"""Thread pages and their keys in PostgreSQL."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from siftline.services.resolver.page_posts import PagePosts
from siftline.services.resolver.paging import offered_at
from siftline.services.resolver.resolution import UNRESOLVED, PlacedPage, Standing

if TYPE_CHECKING:
    from siftline.shared.database.pool import Connection

_KEYS = "unnest($1::uuid[], $2::bigint[]) AS given (key, place)"
_LOCK = """
SELECT pg_advisory_xact_lock(thread) FROM (
    SELECT unnest($1::bigint[]) UNION SELECT thread FROM state.thread_pages WHERE id = ANY($2::text[]) ORDER BY 1
) AS threads (thread)
"""
_SAVE = """
INSERT INTO state.thread_pages (id, revision, thread, content, first_floor, is_whole) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (id) DO UPDATE SET revision = $2, thread = $3, content = $4
"""
_CONTEXT = """
SELECT content, first_floor, is_whole FROM state.thread_pages WHERE id = ANY (ARRAY(
    SELECT DISTINCT (
        SELECT page FROM state.thread_offers AS offer WHERE offer.key = asked.key AND offer.place < $2
        ORDER BY offer.place DESC, offer.page DESC LIMIT 1
    ) FROM unnest($1::uuid[]) AS asked (key)
))
"""
# An offer reaches the pages after it, up to the next page that offers the same. OFFSET 0 keeps the planner to
# one index probe a key, whatever it believes of tables that have grown since they were last analysed.
_REACHED = f"""
SELECT DISTINCT ask.place, ask.page FROM {_KEYS}, LATERAL (
    SELECT place, page FROM state.thread_asks WHERE key = given.key AND place > given.place AND place <= coalesce(
        (SELECT min(place) FROM state.thread_offers WHERE key = given.key AND place > given.place), {2**63 - 1}
    ) OFFSET 0
) AS ask
"""


class StoredPage(NamedTuple):
    page: PagePosts
    standing: Standing
    published: bytes | None


class Tables:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def lock(self, pages: list[PagePosts]) -> None:
        """The pages' threads, and any that they were in before. Always in one order, against deadlocks."""
        await self._connection.execute(
            _LOCK, list(map(_thread_of, pages)), [page.origin.id for page in pages]
        )

    async def load(self, page_id: str) -> StoredPage | None:
        row = await self._connection.fetchrow(
            "SELECT content, first_floor, is_whole, published FROM state.thread_pages WHERE id = $1", page_id
        )
        return row and StoredPage(PagePosts.model_validate_json(row[0]), Standing(row[1], row[2]), row[3])

    async def save(self, page: PagePosts) -> None:
        origin = page.origin
        await self._connection.execute(
            _SAVE, origin.id, origin.revision, _thread_of(page), page.to_json(), *UNRESOLVED
        )

    async def add_keys(self, page: PagePosts) -> None:
        for table, keys in _keys_by_table(page):
            await self._connection.execute(
                f"INSERT INTO {table} SELECT *, $3 FROM {_KEYS}", *keys, page.origin.id
            )

    async def remove_keys(self, page: PagePosts) -> None:
        for table, keys in _keys_by_table(page):
            rows = [(key, place, page.origin.id) for key, place in zip(*keys, strict=True)]
            await self._connection.executemany(
                f"DELETE FROM {table} WHERE (key, place, page) = ($1, $2, $3)", rows
            )

    async def context_of(self, page: PagePosts) -> list[PlacedPage]:
        rows = await self._connection.fetch(_CONTEXT, _hashed(page, page.asks), page.place)
        return [PlacedPage(PagePosts.model_validate_json(row[0]), Standing(row[1], row[2])) for row in rows]

    async def reached_by(self, page: PagePosts) -> list[tuple[int, str]]:
        """The place and id of each page that has this one in its context."""
        return [(row[0], row[1]) for row in await self._connection.fetch(_REACHED, *_offers(page))]

    async def note(self, page_id: str, standing: Standing, published: bytes) -> None:
        await self._connection.execute(
            "UPDATE state.thread_pages SET first_floor = $2, is_whole = $3, published = $4 WHERE id = $1",
            *(page_id, *standing, published),
        )

    async def next_edition(self, page_id: str) -> int:
        edition: int = await self._connection.fetchval(
            "UPDATE state.thread_pages SET editions = editions + 1 WHERE id = $1 RETURNING editions", page_id
        )
        return edition


def _thread_of(page: PagePosts) -> int:
    return int.from_bytes(hashlib.blake2b(page.thread_key.encode(), digest_size=8).digest(), signed=True)


def _hashed(page: PagePosts, keys: Iterable[str]) -> list[str]:
    thread = f"{len(page.thread_key)} {page.thread_key}"
    return [hashlib.blake2b(f"{thread}{key}".encode(), digest_size=16).hexdigest() for key in keys]


def _offers(page: PagePosts) -> tuple[list[str], list[int]]:
    return _hashed(page, page.offers), [offered_at(page, key) for key in page.offers]


def _keys_by_table(page: PagePosts) -> list[tuple[str, tuple[list[str], list[int]]]]:
    asks = _hashed(page, page.asks), [page.place] * len(page.asks)
    return [("state.thread_offers", _offers(page)), ("state.thread_asks", asks)]
