"""/api/threads"""

import json
from datetime import datetime
from typing import Annotated, Literal

import asyncpg
from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from siftline.services.api.conditions import Conditions
from siftline.services.api.database import Stored
from siftline.services.api.exporting import DOWNLOAD, Batch, export
from siftline.services.api.paging import Page, Paging, Place, only, split
from siftline.services.api.records import restored
from siftline.services.api.search import Found, NameSearch, find_named
from siftline.shared.database.pool import Database
from siftline.shared.schemas.base import Model
from siftline.shared.schemas.thread import Post, Thread

router = APIRouter(prefix="/api/threads", tags=["threads"])


class ThreadSummary(Model):
    id: str
    thread_key: str
    title: str | None
    site: str | None
    uri: str
    posts: int
    authors: int
    first_posted_at: datetime | None
    last_posted_at: datetime | None


class AnsweredAuthor(Model):
    author: str
    posts: int
    replies_from_others: int


class ThreadDetail(ThreadSummary):
    most_answered: list[AnsweredAuthor]
    """The ten authors whom others answered most."""


class _Listing(Paging, NameSearch):
    pass


class _Export(NameSearch):
    format: Literal["jsonl", "csv", "xlsx"] = "jsonl"


@router.get("")
async def list_threads(database: Stored, query: Annotated[_Listing, Query()]) -> Page[ThreadSummary]:
    """Search the forum threads."""
    ids, after = await _find(database, query, query)
    rows = await database.fetch("SELECT * FROM threads WHERE id = ANY($1) ORDER BY id", ids)
    return Page(items=[ThreadSummary(**row) for row in rows], next=after)


@router.get("/export", response_class=StreamingResponse, responses=DOWNLOAD)
async def export_threads(database: Stored, query: Annotated[_Export, Query()]) -> StreamingResponse:
    """Download the record of each page of every thread that matches."""

    async def read(paging: Paging) -> Batch:
        ids, after = await _find(database, query, paging)
        rows = await database.fetch(
            "SELECT record, revision FROM thread_pages JOIN pages ON id = page_id "
            "WHERE thread_id = ANY($1) ORDER BY thread_id, page, id",
            ids,
        )
        return [restored(Thread, row) for row in rows], after

    return await export("thread", query.format, read, batch_size=10)


@router.get("/{id}")
async def get_thread(database: Stored, id: str) -> ThreadDetail:
    """One thread's totals, and its most answered authors."""
    summary = only(await database.fetch("SELECT * FROM threads WHERE id = $1", id), "thread")
    authors = await database.fetch(
        "SELECT * FROM author_replies WHERE thread_id = $1 AND replies_from_others > 0 "
        "ORDER BY replies_from_others DESC, author LIMIT 10",
        id,
    )
    return ThreadDetail(**summary, most_answered=[AnsweredAuthor(**author) for author in authors])


@router.get("/{id}/posts")
async def list_posts(database: Stored, id: str, query: Annotated[Paging, Query()]) -> Page[Post]:
    """A thread's posts by floor, each once."""
    only(await database.fetch("SELECT 1 FROM thread_pages WHERE thread_id = $1 LIMIT 1", id), "thread")
    conditions = Conditions()
    conditions.add("thread_id = {} AND floor IS NOT NULL", id)
    conditions.add_given("floor > {}::text::bigint", Place.of(query.after).id if query.after else None)
    rows = await database.fetch(
        f"SELECT * FROM posts WHERE {conditions} ORDER BY floor LIMIT {query.limit + 1}", *conditions.values
    )
    _, after = split([Place(str(row["floor"])) for row in rows], query.limit)
    return Page(items=[_post(row) for row in rows[: query.limit]], next=after)


def _post(row: asyncpg.Record) -> Post:
    return Post.model_validate({**row, "posted_at": row["stated_time"], "quotes": json.loads(row["quotes"])})


async def _find(database: Database, search: NameSearch, paging: Paging) -> Found:
    conditions = Conditions()
    conditions.add_given("source_id IN (SELECT id FROM pages WHERE site = {})", search.site or None)
    return await find_named(database, "state.thread_search", search.words(), conditions, paging)
