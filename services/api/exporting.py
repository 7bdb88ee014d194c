"""Everything that matches, as a download. It is read page by page, so a slow client holds no connection."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from tempfile import TemporaryFile
from typing import IO, TypeAlias

from fastapi.responses import StreamingResponse

from siftline.services.api.paging import Paging
from siftline.services.api.records import LinkedNotice
from siftline.shared.exports.ocds import OcdsWriter
from siftline.shared.exports.writers import (
    MEDIA_TYPES,
    SUFFIXES,
    Exportable,
    ExportFormat,
    Writer,
    open_writer,
)

Batch: TypeAlias = tuple[Sequence[Exportable], str | None]
"""Records, and the cursor after them."""

DOWNLOAD: dict[int | str, dict[str, object]] = {200: {"content": {type: {} for type in MEDIA_TYPES.values()}}}
"""For OpenAPI."""

_CHUNK_BYTES = 256 * 1024


async def export(
    kind: str, export_format: ExportFormat, read: Callable[[Paging], Awaitable[Batch]], batch_size: int = 200
) -> StreamingResponse:
    """A failure after the first batch breaks the connection off, so a short file never passes for whole."""

    async def chunks(batch: Batch) -> AsyncIterator[bytes]:
        with TemporaryFile() as spool:
            writer = open_writer(export_format, spool, kind)
            while True:
                records, after = batch
                await asyncio.to_thread(_write, writer, records, is_last=after is None)
                async for chunk in _drain(spool):
                    yield chunk
                if after is None:
                    return
                batch = await read(Paging(limit=batch_size, after=after))

    return StreamingResponse(
        chunks(await read(Paging(limit=batch_size))),
        media_type=MEDIA_TYPES[export_format],
        headers={"Content-Disposition": f'attachment; filename="{kind}s{SUFFIXES[export_format]}"'},
    )


def _write(writer: Writer, records: Sequence[Exportable], is_last: bool) -> None:
    for record in records:
        if isinstance(writer, OcdsWriter) and isinstance(record, LinkedNotice):
            writer.write(record, record.procurement_id)
        else:
            writer.write(record)
    if is_last:
        writer.close()


async def _drain(spool: IO[bytes]) -> AsyncIterator[bytes]:
    spool.seek(0)
    while chunk := spool.read(_CHUNK_BYTES):
        yield chunk
    spool.seek(0)
    spool.truncate()
