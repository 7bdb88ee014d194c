"""A notice without its markup, on its way to the matcher."""

from typing import ClassVar, NamedTuple, TypeAlias

from pydantic import Field

from siftline.shared.schemas.base import Message, Model
from siftline.shared.schemas.notice import Attachment
from siftline.shared.schemas.records import Origin
from siftline.shared.schemas.topics import Topic


class Grid(NamedTuple):
    """A table with its merged cells expanded."""

    cells: list[str]
    """The text of each cell, with a line for each of its paragraphs."""
    rows: list[list[int]]
    """Positions in `cells`. A merged cell is in every place that it covers."""


Block: TypeAlias = str | Grid


class Frame(Model):
    """What is known of a notice apart from its body."""

    origin: Origin
    is_presumed: bool = False
    """The producer did not say that the page is a notice."""
    title: str | None = None
    site_name: str | None = None
    site_date: str | None = None
    """The day of publication in the page's metadata."""
    attachments: list[Attachment] = Field(default_factory=list)


class CleanedNotice(Message):
    topic: ClassVar[Topic] = Topic.CLEANED

    frame: Frame
    blocks: list[Block]

    @property
    def key(self) -> str:
        return self.frame.origin.id
