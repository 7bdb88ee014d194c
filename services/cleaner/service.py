"""Fetched pages in; each goes on to the extractor for its kind."""

from siftline.services.cleaner.routing import route
from siftline.shared.runtime.service import Service
from siftline.shared.schemas.pages import Page
from siftline.shared.schemas.topics import Topic

SERVICE = Service[Page](
    name="cleaner",
    consumes=(Topic.FETCHED,),
    read=lambda inbound: Page.read(inbound.value),
    prepare=lambda _settings: route,
)
