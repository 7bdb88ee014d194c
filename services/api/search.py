"""Finding the ids on one page of results."""

from typing import Literal, NamedTuple

from pydantic import Field

from siftline.services.api.conditions import AMOUNT, DEADLINE, PUBLISHED, Conditions
from siftline.services.api.paging import QUERY, Paging, Place, split
from siftline.shared.database.pool import Database
from siftline.shared.filters import Filter
from siftline.shared.schemas.base import Model

Found = tuple[list[str], str | None]
"""A page's ids, and the cursor after them."""


class _Order(NamedTuple):
    key: str
    key_type: str
    descending: bool


_ORDERS = {
    "newest": _Order(PUBLISHED, "date", descending=True),
    "deadline": _Order(DEADLINE, "timestamptz", descending=False),
    "amount": _Order(AMOUNT, "numeric", descending=True),
}
_WALKED_PER_RESULT = 100


class Search(Filter):
    model_config = QUERY

    order: Literal["newest", "deadline", "amount"] = "newest"
    """Last published, soonest deadline or largest amount first. Records that lack the value come last."""

    def narrow(self, conditions: Conditions) -> None:
        conditions.add_words(self)
        conditions.add_facets(self)


class NameSearch(Model):
    model_config = QUERY

    keyword: list[str] = Field(default_factory=list, max_length=50)
    """In a thread's title, or a product's name, model, sku or brand. Spaced words must all be there."""
    exclude: list[str] = Field(default_factory=list, max_length=50)
    """Leave out what this would match as a keyword."""
    site: str | None = None
    """A host, without www."""

    def words(self) -> Filter:
        return Filter(keyword=self.keyword, exclude=self.exclude)


async def find_records(database: Database, table: str, search: Search, paging: Paging) -> Found:
    """Notices or procurements, in the order asked for.

    A common word is found soonest by walking the order, and a rare one through its bigrams. The planner
    multiplies the frequencies of a word's bigrams, and so takes every long word for rare: hence a short
    walk comes first, and only if that does not fill the page is the planner left to choose.
    """
    if search.keyword:
        places = await _places(database, table, search, paging, paging.limit * _WALKED_PER_RESULT)
        if len(places) > paging.limit:
            return split(places, paging.limit)
    return split(await _places(database, table, search, paging), paging.limit)


async def _places(
    database: Database, table: str, search: Search, paging: Paging, walk: int | None = None
) -> list[Place]:
    key, key_type, descending = _ORDERS[search.order]
    order_by, beyond = ("sort_value DESC, id DESC", "<") if descending else ("sort_value, id", ">")
    ahead = Conditions()
    if paging.after:
        place = Place.of(paging.after)
        ahead.add(f"({key}, id) {beyond} ({{}}::text::{key_type}, {{}})", place.sort_value, place.id)
    wanted = ahead.nested()
    search.narrow(wanted)
    window = f"ORDER BY {order_by} LIMIT {walk}" if walk else ""
    rows = await database.fetch(
        f"""
        SELECT id, sort_value::text AS written
        FROM (SELECT *, {key} AS sort_value FROM {table} WHERE {ahead} {window}) AS found
        WHERE {wanted} ORDER BY {order_by} LIMIT {paging.limit + 1}
        """,
        *ahead.values,
    )
    return [Place(*row) for row in rows]


async def find_named(
    database: Database, table: str, words: Filter, conditions: Conditions, paging: Paging
) -> Found:
    """Threads, products or organisations, in the order of their ids. `conditions` may refer to `found`."""
    conditions.add_words(Filter(keyword=words.keyword))
    if words.exclude:
        # One thing has a row from each of its pages, and any of them can rule it out.
        unwanted = conditions.nested()
        unwanted.add_words(Filter(keyword=words.exclude))
        conditions.add(f"NOT EXISTS (SELECT FROM {table} WHERE id = found.id AND {unwanted})")
    if paging.after:
        conditions.add("id > {}", Place.of(paging.after).id)
    rows = await database.fetch(
        f"SELECT DISTINCT id FROM {table} AS found WHERE {conditions} ORDER BY id LIMIT {paging.limit + 1}",
        *conditions.values,
    )
    return split([Place(row["id"]) for row in rows], paging.limit)
