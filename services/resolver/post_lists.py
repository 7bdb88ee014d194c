"""Threads that are already posts, as `siftline resolve` reads them."""

import hashlib
from typing import Self

from pydantic import Field, JsonValue, model_validator

from siftline.services.resolver.page_posts import FoundPost, PagePosts
from siftline.services.resolver.paging import page_posts
from siftline.services.resolver.replies.quotes import split_quotes
from siftline.shared.schemas.base import Model
from siftline.shared.schemas.records import Origin, Source
from siftline.shared.schemas.revision import Revision


class ListedPost(Model):
    floor: int | None = Field(default=None, ge=0, lt=2**31)
    author: str | None = None
    posted_at: str | None = None
    text: str
    """With its quotes, as typed."""

    def found(self) -> FoundPost:
        text, citations = split_quotes(self.text.replace("\r\n", "\n").replace("\r", "\n"))
        return FoundPost(
            floor=self.floor, author=self.author, posted_at=self.posted_at, text=text, citations=citations
        )


class PostList(Model):
    """A thread, or a part of one: lists with the same `thread_key` are resolved together."""

    event_id: str | None = None
    thread_key: str | None = None
    title: str | None = None
    meta: dict[str, JsonValue] | None = None
    posts: list[ListedPost] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_usable_floors(self) -> Self:
        floors = [post.floor for post in self.posts if post.floor is not None]
        if floors and len(set(floors)) < len(self.posts):
            raise ValueError("give each post a floor of its own, or give no floors")
        return self

    def as_page(self, earlier_parts: int = 0) -> PagePosts:
        """Parts are put in order by their floors, or without floors by how many came earlier."""
        sha256 = hashlib.sha256(self.to_json()).hexdigest()
        origin = Origin(
            id=sha256[:32],
            revision=str(Revision.first(None, 0, sha256)),
            event_id=self.event_id,
            meta=self.meta,
            title=self.title,
            source=Source(uri=f"urn:sha256:{sha256}", sha256=sha256),
        )
        posts = sorted((post.found() for post in self.posts), key=lambda post: post.floor or 0)
        number = 1 + earlier_parts if posts[0].floor is None else 1
        return page_posts(origin, self.thread_key or origin.source.uri, number, posts)
