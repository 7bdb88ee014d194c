"""Made-up records, and the sink's own way of storing them, for tests of the database and the api."""

import json

import asyncpg

from deploy.local.waiting import complete
from siftline.services.sink.store import store_versions
from siftline.services.sink.versions import version_of
from siftline.shared.addresses import page_id
from siftline.shared.schemas.catalog import Catalog
from siftline.shared.schemas.notice import Notice
from siftline.shared.schemas.procurement import Procurement
from siftline.shared.schemas.records import Other
from siftline.shared.schemas.revision import Revision
from siftline.shared.schemas.thread import Thread

SITE = "https://www.example.test/"
DAY_MS = 86_400_000


def head(path, day=1, reading=0):
    revision = Revision(day * DAY_MS, day * DAY_MS, "0" * 12, reading)
    return {"id": page_id(SITE + path), "revision": str(revision), "source": {"uri": SITE + path}}


def notice(path, day=1, **fields):
    return Notice(**head(path, day), **fields)


def other(path, day=1, reason="article"):
    return Other(**head(path, day), reason=reason)


def thread(path, posts, day=1, thread_key="t", **fields):
    """Each post is (floor, author, reply_to), or all its fields."""
    posts = [
        post
        if isinstance(post, dict)
        else {"floor": post[0], "author": post[1], "reply_to": post[2], "text": "文"}
        for post in posts
    ]
    return Thread(**head(path, day), thread_key=thread_key, posts=posts, **fields)


def catalog(path, page_type, products, day=1, reading=0):
    return Catalog(**head(path, day, reading), page_type=page_type, products=products)


def procurement(id, revision=1, **fields):
    return Procurement(id=id, revision=f"{revision:09d}", **fields)


def entry(notice, **fields):
    shared = notice.model_dump(include={"notice_type", "title", "published_date", "bid_deadline"})
    return {**shared, "notice_id": notice.id, "url": notice.source.uri, **fields}


async def store_batches(database, batches):
    connection = await asyncpg.connect(database.url)
    try:
        for batch in batches:
            async with connection.transaction():
                await store_versions(connection, [version_of(message) for message in batch])
    finally:
        await connection.close()


def store(database, *messages):
    complete(store_batches(database, [messages]))


def contents(database):
    """The rows of every table and view."""
    names = database.query(
        "SELECT table_schema || '.' || table_name AS name FROM information_schema.tables "
        "WHERE table_schema IN ('public', 'state')"
    )
    columns = (
        f'(SELECT json_agg(t ORDER BY t::text) FROM {row["name"]} t) AS "{row["name"]}"' for row in names
    )
    return {
        name: json.loads(rows or "[]")
        for name, rows in database.query(f"SELECT {', '.join(columns)}")[0].items()
    }
