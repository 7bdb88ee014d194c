"""The parts of a post: its body, its author and its time."""

from collections.abc import Sequence
from typing import NamedTuple

from siftline.services.resolver.posts.authors import Name, find_authors
from siftline.services.resolver.posts.bodies import Body, find_bodies
from siftline.services.resolver.posts.outline import Node, Outline, Span
from siftline.services.resolver.posts.stamps import Shown, Times


class Frame(NamedTuple):
    span: Span
    body: Body | None
    author: Name | None
    time: Shown | None

    @property
    def body_node(self) -> Node | None:
        return self.body.node if self.body else None

    @property
    def has_sure_body(self) -> bool:
        return self.body is not None and self.body.node.is_sure_body(self.span)

    @property
    def quality(self) -> float:
        """From 0 to 1: how much it is like a post."""
        if self.body is None:
            return 0
        prose = 1 if self.has_sure_body and self.body.words > 2 else min(1, self.body.words / 20)
        return (0.1 + 0.9 * prose) * (1 if self.author else 0.4) * (1 if self.time else 0.5)


def frame_posts(outline: Outline, spans: Sequence[Span], times: Times) -> list[Frame]:
    return with_bylines(outline, spans, find_bodies(outline, spans, times.dated), times)


def with_bylines(
    outline: Outline, spans: Sequence[Span], bodies: Sequence[Body | None], times: Times
) -> list[Frame]:
    nodes = [body.node if body else None for body in bodies]
    authors = find_authors(outline, spans, nodes, times.dated)
    return [Frame(*parts) for parts in zip(spans, bodies, authors, times.of_posts(spans, nodes), strict=True)]
