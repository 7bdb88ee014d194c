"""The pages in a WARC archive."""

import zlib
from collections.abc import Iterator
from typing import IO, Any

from warcio.archiveiterator import WARCIterator
from warcio.exceptions import ArchiveLoadFailed
from warcio.statusandheaders import StatusAndHeadersParserException

from siftline.app.inputs import Content, Input, Refused
from siftline.shared.addresses import is_web_address
from siftline.shared.errors import Cause, RejectedError

_PAGE_TYPES = ("text/html", "application/xhtml+xml", "text/plain", "")


def pages_in_warc(name: str, stream: IO[bytes], max_page_bytes: int) -> Iterator[Input]:
    """Requests, redirects, errors, pictures and scripts are passed over."""
    try:
        for record in WARCIterator(stream):
            url = record.rec_headers.get_header("WARC-Target-URI", "")
            if _is_page(record, url):
                yield _page(f"{name}: {url}", record, url, max_page_bytes)
    except (ArchiveLoadFailed, StatusAndHeadersParserException, EOFError, zlib.error) as error:
        yield Refused(name, RejectedError(Cause.UNREADABLE_FILE, f"a damaged WARC archive: {error}"))


def _is_page(record: Any, url: str) -> bool:
    answered = record.rec_type == "response" and record.http_headers
    return (
        (record.http_headers.get_statuscode() == "200" if answered else record.rec_type == "resource")
        and is_web_address(url)
        and not url.endswith("/robots.txt")
        and _content_type(record).partition(";")[0].strip().lower() in _PAGE_TYPES
    )


def _content_type(record: Any) -> str:
    return str((record.http_headers or record.rec_headers).get_header("Content-Type", ""))


def _page(name: str, record: Any, url: str, max_page_bytes: int) -> Input:
    content = record.content_stream().read(max_page_bytes + 1)
    if len(content) <= max_page_bytes and _is_cut_short(record):
        return Refused(name, RejectedError(Cause.UNREADABLE_FILE, "the archive holds only part of the page"))
    fetched_at = record.rec_headers.get_header("WARC-Date")
    fields = {"url": url, "content_type": _content_type(record) or None, "fetched_at": fetched_at}
    return Content(name, content, fields)


def _is_cut_short(record: Any) -> bool:
    record.raw_stream.read()
    return bool(record.rec_headers.get_header("WARC-Truncated") or record.raw_stream.limit)
