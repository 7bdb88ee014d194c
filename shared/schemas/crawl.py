"""Following: what a page carries from the event that began its crawl, and the links that it gives back."""

from typing import ClassVar

from pydantic import Field, JsonValue

from siftline.shared.schemas.base import Message, Model
from siftline.shared.schemas.events import PageKind
from siftline.shared.schemas.topics import Topic


class Crawl(Model):
    """One event with a `follow` budget."""

    id: str
    root_url: str
    budget: int
    root_event_id: str | None = None
    meta: dict[str, JsonValue] | None = None


class Link(Model):
    """A page worth fetching, with what its finder knows of it."""

    url: str
    kind: PageKind = "auto"
    thread_key: str | None = None
    keywords: list[str] = Field(default_factory=list)


class Links(Message):
    topic: ClassVar[Topic] = Topic.LINKS

    crawl: Crawl
    page_id: str
    links: list[Link]
    """The most wanted first, since the budget may run out."""

    @property
    def key(self) -> str:
        return self.crawl.id
