"""Page events in; decoded pages out."""

from functools import partial

from siftline.services.fetcher.inline import inline_page
from siftline.shared.runtime.service import Inbound, Service
from siftline.shared.runtime.settings import Settings
from siftline.shared.schemas.events import PageEvent
from siftline.shared.schemas.pages import Page
from siftline.shared.schemas.topics import Topic


def _take_in(settings: Settings, inbound: Inbound) -> list[Page]:
    return [inline_page(PageEvent.read(inbound.value), inbound.timestamp_ms, settings.max_page_bytes)]


SERVICE = Service[Inbound](
    name="fetcher",
    consumes=(Topic.PAGES,),
    read=lambda inbound: inbound,
    prepare=lambda settings: partial(_take_in, settings),
)
