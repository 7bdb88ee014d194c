"""An event and its page's bytes become a decoded page."""

import hashlib

from siftline.shared.addresses import without_credentials
from siftline.shared.markup.decoding import decode, require_size, require_text
from siftline.shared.schemas.events import PageEvent
from siftline.shared.schemas.pages import Page
from siftline.shared.schemas.records import Origin, Source
from siftline.shared.schemas.revision import Revision


def inline_page(event: PageEvent, received_ms: int, max_page_bytes: int) -> Page:
    content = event.content()
    require_size(len(content), max_page_bytes)
    html = decode(content) if event.html is None else event.html.removeprefix("\ufeff")
    require_text(html)
    url = without_credentials(event.url)
    sha256 = hashlib.sha256(content).hexdigest()
    origin = Origin(
        id=event.key,
        revision=str(Revision.first(event.fetched_at, received_ms, sha256)),
        event_id=event.event_id,
        meta=event.meta,
        title=event.title,
        source=Source(uri=url, fetched_at=event.fetched_at, sha256=sha256),
    )
    return Page(
        origin=origin,
        url=url,
        html=html,
        kind=event.kind,
        keywords=event.keywords,
        thread_key=event.thread_key,
    )
