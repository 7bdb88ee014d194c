"""/api/notices"""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from siftline.services.api.database import Stored
from siftline.services.api.exporting import DOWNLOAD, Batch, export
from siftline.services.api.paging import Page, Paging, only
from siftline.services.api.records import LinkedNotice, restored
from siftline.services.api.search import Search, find_records
from siftline.shared.database.pool import Database
from siftline.shared.exports.writers import ExportFormat

router = APIRouter(prefix="/api/notices", tags=["notices"])

_TABLE = "state.notice_search"


class _Listing(Paging, Search):
    pass


class _Export(Search):
    format: ExportFormat = "jsonl"


@router.get("")
async def list_notices(database: Stored, query: Annotated[_Listing, Query()]) -> Page[LinkedNotice]:
    """Search the notices, reposts included."""
    ids, after = await find_records(database, _TABLE, query, query)
    return Page(items=await _load(database, ids), next=after)


@router.get("/export", response_class=StreamingResponse, responses=DOWNLOAD)
async def export_notices(database: Stored, query: Annotated[_Export, Query()]) -> StreamingResponse:
    """Download every notice that matches. For sums, export procurements, where reposts count once."""

    async def read(paging: Paging) -> Batch:
        ids, after = await find_records(database, _TABLE, query, paging)
        return await _load(database, ids), after

    return await export("notice", query.format, read)


@router.get("/{id}")
async def get_notice(database: Stored, id: str) -> LinkedNotice:
    """One notice, with its text and the evidence for each value."""
    return only(await _load(database, [id]), "notice")


async def _load(database: Database, ids: list[str]) -> list[LinkedNotice]:
    rows = await database.fetch(
        """
        SELECT record, revision, link.*
        FROM unnest($1::text[]) WITH ORDINALITY AS asked (id) JOIN pages USING (id)
        LEFT JOIN LATERAL (
            SELECT procurement_id, duplicate_of FROM procurement_notices WHERE notice_id = pages.id LIMIT 1
        ) AS link ON true
        WHERE kind = 'notice' ORDER BY ordinality
        """,
        ids,
    )
    return [restored(LinkedNotice, row) for row in rows]
