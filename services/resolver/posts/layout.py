"""Where the posts are: the repeated structure in which each item has a time, an author and some prose."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from siftline.services.resolver.posts.authors import Name, find_authors
from siftline.services.resolver.posts.bodies import Body, find_bodies
from siftline.services.resolver.posts.outline import Node, Outline, Span
from siftline.services.resolver.posts.stamps import Shown, posting_times
from siftline.shared.markup.repeats import items_around

_MOST_TRIED = 8
_LEAST_QUALITY = 0.3
_MOST_ROWS = 8


class Frame(NamedTuple):
    """The parts of one post."""

    span: Span
    body: Body | None
    author: Name | None
    time: Shown | None

    @property
    def quality(self) -> float:
        """From 0 to 1: how much it is like a post."""
        if self.body is None:
            return 0
        prose = (
            1 if "sure_body" in self.body.node.roles and self.body.words > 2 else min(1, self.body.words / 24)
        )
        return (0.1 + 0.9 * prose) * (1 if self.author else 0.4) * (1 if self.time else 0.5)


def frame_posts(outline: Outline, spans: Sequence[Span], times: Sequence[Shown]) -> list[Frame]:
    dated = {shown.at for shown in times if shown.is_text}
    bodies = find_bodies(outline, spans, dated)
    nodes = [body and body.node for body in bodies]
    parts = (spans, bodies, find_authors(outline, spans, nodes, dated), posting_times(spans, nodes, times))
    return [Frame(*post) for post in zip(*parts, strict=True)]


def repeated_posts(outline: Outline, times: Sequence[Shown]) -> list[Frame]:
    tried: dict[tuple[Span, ...], list[Frame]] = {}
    for landmarks in _landmark_groups(outline, times):
        spans = _spans(outline, landmarks)
        if spans not in tried and len(tried) < _MOST_TRIED:
            tried[spans] = _without_strays(frame_posts(outline, spans, times))
    good = [frames for frames in tried.values() if frames and _quality(frames) >= _LEAST_QUALITY]
    best = max(good, key=_worth, default=[])
    return max((frames for frames in good if _has_as_comments(frames, best)), key=_worth, default=best)


def _landmark_groups(outline: Outline, times: Sequence[Shown]) -> list[list[Node]]:
    """Elements that could each mark one post: times, bodies and names that are in the same place."""
    groups: dict[object, dict[Node, None]] = defaultdict(dict)
    for shown in times:
        if shown.is_posting:
            for node in shown.node.lineage(2):
                groups[node.key, node.parent and node.parent.key][node] = None
                groups[node.shape if node.shape != node.tag else (node.key, node.depth)][node] = None
    for node in outline.nodes:
        if (
            node.roles & {"sure_body", "sure_author"}
            and not node.is_in("quote")
            and not node.is_in("furniture")
        ):
            groups[node.shape if node.shape != node.tag else node.key][node] = None
            if "sure_body" in node.roles:
                groups["any body"][node] = None
    usable = [_innermost(list(group)) for group in groups.values()]
    return sorted((group for group in usable if len(group) > 1), key=len, reverse=True)


def _innermost(nodes: list[Node]) -> list[Node]:
    nodes = sorted(
        (node for node in nodes if not node.is_in("aside") and not node.is_in("hidden")),
        key=lambda node: node.index,
    )
    return [
        node
        for node, following in pairwise([*nodes, None])
        if node and not (following and node.holds(following))
    ]


def _spans(outline: Outline, landmarks: list[Node]) -> tuple[Span, ...]:
    """Where a post is several rows with no element around them, the rows between two landmarks are shared out."""
    items = [outline.of_element[item] for item in items_around([node.element for node in landmarks])]
    gaps = [
        list(_siblings(outline, item, until=following.index))
        for item, following in pairwise(items)
        if item.parent is following.parent
    ]
    filled = [gap for gap in gaps if any(row.end_piece > row.first_piece for row in gap)]
    if 2 * len(filled) <= len(gaps):
        return tuple(Span(item, item) for item in items)
    usual = min(filled, key=len)
    leading = _leading_rows(outline, items, usual)
    starts = [([item, *_earlier(outline, item)][: leading + 1])[-1] for item in items]
    spans = []
    for item, start, following in zip(items, starts, [*starts[1:], None], strict=True):
        rows = list(_siblings(outline, item, until=following.index if following else len(outline.nodes)))
        is_last = following is None or following.parent is not item.parent
        spans.append(Span(start, [item, *rows[: len(usual) - leading if is_last else None]][-1]))
    return tuple(spans)


def _leading_rows(outline: Outline, items: list[Node], gap: list[Node]) -> int:
    """How many rows of the usual gap belong to the item after them: those that the first item has before it."""
    before = _earlier(outline, items[0])
    after = list(_siblings(outline, items[-1], until=len(outline.nodes)))
    pairs = zip(before, reversed(gap), strict=False)
    leading = next(
        (n for n, (one, other) in enumerate(pairs) if not _alike(outline, one, other)),
        min(len(before), len(gap)),
    )
    pairs = zip(after, gap, strict=False)
    trailing = next(
        (n for n, (one, other) in enumerate(pairs) if not _alike(outline, one, other)),
        min(len(after), len(gap)),
    )
    return min(leading, len(gap) - trailing)


def _alike(outline: Outline, one: Node, other: Node) -> bool:
    starts = (
        [node.shape for node in outline.nodes[row.index : min(row.end, row.index + 2)]]
        for row in (one, other)
    )
    return all(left == right for left, right in zip(*starts, strict=False))


def _siblings(outline: Outline, node: Node, until: int) -> Iterator[Node]:
    while node.parent and node.end < min(until, node.parent.end):
        node = outline.nodes[node.end]
        yield node


def _earlier(outline: Outline, node: Node) -> list[Node]:
    """The nearest earlier siblings, nearest first."""
    siblings = islice(node.element.itersiblings(preceding=True), 2 * _MOST_ROWS)
    return [outline.of_element[element] for element in siblings if element in outline.of_element]


def _without_strays(frames: list[Frame]) -> list[Frame]:
    """Adverts, forms and headings that sit among the posts lack what nearly all of those have."""
    usual_shape = Counter(frame.span.first.shape for frame in frames).most_common(1)[0][0]
    mostly_dated = sum(frame.time is not None for frame in frames) >= 0.6 * len(frames)

    def belongs(frame: Frame) -> bool:
        is_usual = frame.span.first.shape == usual_shape
        if frame.body is None:
            return bool(is_usual and frame.author and frame.time)
        if mostly_dated and frame.time is None:
            return False
        return bool(frame.author or is_usual)

    return list(filter(belongs, frames))


def _quality(frames: list[Frame]) -> float:
    return sum(frame.quality for frame in frames) / len(frames)


def _worth(frames: list[Frame]) -> float:
    return _quality(frames) * sum(
        frame.quality * math.log(8 + frame.body.words) for frame in frames if frame.body
    )


def _has_as_comments(outer: list[Frame], inner: list[Frame]) -> bool:
    """Comments under posts can outnumber the posts."""
    if (
        not 1 < len(outer) < len(inner)
        or _quality(outer) < 0.7
        or len({f.span.first.shape for f in outer}) > 1
    ):
        return False
    sample = [frame.span.first for frame in inner[:: len(inner) // 8 + 1]]
    return all(
        any(host.span.holds(node) and host.body and host.body.node.end <= node.index for host in outer)
        for node in sample
    )
