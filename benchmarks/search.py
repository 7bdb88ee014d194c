"""Searches and exports through the running api, on 20,000 and on 200,000 stored notices."""

import os
import random
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, timedelta

import asyncpg
import httpx
import psutil

from benchmarks.report import Row
from deploy.local.database import Database, create_database
from deploy.local.ports import HOST, free_port
from deploy.local.replica import Replica
from deploy.local.temporary import temporary_folder, temporary_postgres
from deploy.local.waiting import complete
from siftline.services.sink.store import store_versions
from siftline.services.sink.versions import version_of
from siftline.shared.addresses import page_id
from siftline.shared.schemas.notice import Notice

SIZES = (20_000, 200_000)
_MOST_SLOWDOWN = 3
_MOST_GROWTH = 1.2
_ROUNDS = 40
_BATCH = 500

_WORD_SHARES = {"采购": 0.6, "电梯": 0.03, "锅炉": 0.005, "钢琴": 0.001, "物业管理服务": 0.05}
_SEARCHES = {
    "two characters, in 60% of notices": "keyword=采购",
    "two characters, in 3%": "keyword=电梯",
    "two characters, in 0.5%": "keyword=锅炉",
    "two characters, in 0.1%": "keyword=钢琴",
    "two characters, in none": "keyword=鲸鱼",
    "six characters, in 5%": "keyword=物业管理服务",
    "province, type and amount": "region=33&type=tender&min_amount=1000000",
    "province and deadline, soonest first": "region=33&deadline_from=2026-06-01&deadline_to=2026-06-07"
    "&order=deadline",
    "an amount that 0.01% reach": "min_amount=100000000",
    "a type that none has": "type=contract",
    "common word, province and type": "keyword=采购&exclude=电梯&region=33&type=award",
    "rarer word, province and type": "keyword=电梯&region=33&type=award",
}
_PROVINCES = (*range(11, 16), *range(21, 24), *range(31, 38), *range(41, 47), *range(50, 55), *range(61, 66))


def measure() -> list[Row]:
    with temporary_postgres(durable=False) as postgres:
        databases = [filled(create_database(postgres), size) for size in SIZES]
        return [*searches(*databases), *(export(databases, format) for format in ("csv", "xlsx"))]


def searches(small: Database, large: Database) -> Iterator[Row]:
    """The two sizes take turns, so that whatever else the machine does falls on both."""
    with _api(small) as (_, few), _api(large) as (_, many):
        for name, query in _SEARCHES.items():
            rounds = [(_seconds(few, query), _seconds(many, query)) for _ in range(_ROUNDS)]
            before, after = map(statistics.median, zip(*rounds, strict=True))
            value = f"{before * 1000:.1f} ms to {after * 1000:.1f} ms, {after / before:.1f} times"
            target = f"at most {_MOST_SLOWDOWN} times"
            yield Row(
                f"Search of 10 times the notices: {name}", value, target, after <= _MOST_SLOWDOWN * before
            )


def export(databases: list[Database], export_format: str) -> Row:
    before, after = (_peak_mebibytes(database, export_format) for database in databases)
    return Row(
        f"Peak memory of the api, exporting 10 times the notices as {export_format}",
        f"{before:.0f} MiB to {after:.0f} MiB",
        f"at most {_MOST_GROWTH} times",
        after <= _MOST_GROWTH * before,
    )


def _seconds(client: httpx.Client, query: str) -> float:
    started = time.perf_counter()
    client.get(f"/api/notices?{query}").raise_for_status()
    return time.perf_counter() - started


def _peak_mebibytes(database: Database, export_format: str) -> float:
    with _api(database) as (process, client), ThreadPoolExecutor(1) as thread:
        downloading, peak = thread.submit(_download, client, export_format), 0
        while not downloading.done():
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        downloading.result()
    return peak / 2**20


def _download(client: httpx.Client, export_format: str) -> None:
    with client.stream("GET", "/api/notices/export", params={"format": export_format}) as response:
        for _ in response.raise_for_status().iter_raw():
            pass


@contextmanager
def _api(database: Database) -> Iterator[tuple[psutil.Process, httpx.Client]]:
    ports = {f"SIFTLINE_{name}_PORT": str(free_port()) for name in ("API", "METRICS")}
    env = {name: value for name, value in os.environ.items() if not name.startswith("SIFTLINE_")}
    with (
        temporary_folder() as folder,
        Replica("api", folder, env | ports | {"SIFTLINE_DATABASE_URL": database.url}) as api,
        httpx.Client(base_url=f"http://{HOST}:{api.api_port}", timeout=None, trust_env=False) as client,
    ):
        yield psutil.Process(api.pid), client


def filled(database: Database, size: int) -> Database:
    complete(_store(database, size))
    database.query("VACUUM ANALYZE")
    return database


async def _store(database: Database, size: int) -> None:
    rng = random.Random(size)
    connection = await asyncpg.connect(database.url)
    for start in range(0, size, _BATCH):
        versions = [version_of(_notice(number, rng)) for number in range(start, start + _BATCH)]
        async with connection.transaction():
            await store_versions(connection, versions)
    await connection.close()


def _notice(number: int, rng: random.Random) -> Notice:
    """Both sizes span one year with the same shares, so the larger has ten times the matches too."""
    url = f"https://example.test/{number}"
    name = _filler(rng, 10) + "".join(word for word, share in _WORD_SHARES.items() if rng.random() < share)
    notice_type = rng.choice(("tender", "tender", "award", "award", "candidate", "correction"))
    published = date(2026, 1, 1) + timedelta(rng.randrange(365))
    amount = round(rng.lognormvariate(13, 1.5))
    fields = {
        "id": page_id(url),
        "revision": "1",
        "source": {"uri": url},
        "title": name + "公告",
        "notice_type": notice_type,
        "project_name": name,
        "project_number": f"ZB-2026-{number:06d}",
        "budget": amount,
        "published_date": published,
        "bid_deadline": f"{published + timedelta(20)}T09:30:00+08:00" if notice_type == "tender" else None,
        "purchaser": {"name": _filler(rng, 6) + "管理局"},
        "agency": {"name": _filler(rng, 4) + "招标有限公司"},
        "awards": [{"supplier": _filler(rng, 6) + "有限公司", "amount": amount}] * (notice_type == "award"),
        "region": {"code": f"{rng.choice(_PROVINCES)}{rng.randint(1, 9):02d}00"},
        "text": name,
    }
    return Notice.model_validate(fields)


def _filler(rng: random.Random, length: int) -> str:
    """Characters that, like real ones, are a few common and many rare."""
    return "".join(chr(0x4E00 + int(1500 ** rng.random())) for _ in range(length))
