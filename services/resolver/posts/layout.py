"""Where the posts are: the repeated structure in which each item has a time, an author and some prose."""

import math
from collections import Counter, defaultdict
from itertools import pairwise

from siftline.services.resolver.posts.authors import is_profile_link
from siftline.services.resolver.posts.frames import Frame, frame_posts
from siftline.services.resolver.posts.links import linked_post
from siftline.services.resolver.posts.outline import Node, Outline, Span
from siftline.services.resolver.posts.rows import spans_around
from siftline.services.resolver.posts.stamps import Times

_MOST_TRIED = 8
_LEAST_QUALITY = 0.3


def repeated_posts(outline: Outline, times: Times) -> list[Frame]:
    good = _layouts(outline, times, _by_time(times) + _by_name(outline)) or _layouts(
        outline, times, _by_link(outline)
    )
    best = max(good, key=_worth, default=[])
    return max((frames for frames in good if _has_as_comments(frames, best)), key=_worth, default=best)


def _layouts(outline: Outline, times: Times, groups: list[list[Node]]) -> list[list[Frame]]:
    """Each group of landmarks, if it has one in every post, parts the page into its posts."""
    tried: dict[tuple[Span, ...], list[Frame]] = {}
    for landmarks in sorted(dict.fromkeys(map(_innermost, groups)), key=len, reverse=True):
        if (
            len(landmarks) > 1
            and len(tried) < _MOST_TRIED
            and (spans := spans_around(outline, landmarks)) not in tried
        ):
            tried[spans] = _without_strays(frame_posts(outline, spans, times))
    good = (frames for frames in tried.values() if len(frames) > 1 and _quality(frames) >= _LEAST_QUALITY)
    return [frames for frames in good if not _are_teasers(outline, frames)]


def _by_time(times: Times) -> list[list[Node]]:
    """A time's parent counts too, since recent times often have an element of their own."""
    groups: dict[object, list[Node]] = defaultdict(list)
    for shown in times.of_posting:
        for node in shown.node.lineage(2):
            groups[node.key, node.parent and node.parent.key].append(node)
            groups[node.kind, 0 if node.shape != node.tag else node.depth].append(node)
    return list(groups.values())


def _by_name(outline: Outline) -> list[list[Node]]:
    groups: dict[object, list[Node]] = defaultdict(list)
    for node in outline.nodes:
        if ("sure_body" in node.roles or "sure_author" in node.roles) and not node.is_in("furniture"):
            groups[node.kind].append(node)
    return list(groups.values())


def _by_link(outline: Outline) -> list[list[Node]]:
    groups: dict[object, list[Node]] = defaultdict(list)
    for node in outline.nodes:
        if node.piece_count and is_profile_link(node):
            groups[node.key, node.depth].append(node)
    return list(groups.values())


def _innermost(group: list[Node]) -> tuple[Node, ...]:
    usable = (node for node in set(group) if not any(map(node.is_in, ("aside", "hidden", "quote"))))
    nodes = sorted(usable, key=lambda node: node.index)
    return (*(node for node, following in pairwise(nodes) if not node.holds(following)), *nodes[-1:])


def _without_strays(frames: list[Frame]) -> list[Frame]:
    """Adverts, forms and headings that sit among the posts lack what nearly all of those have."""
    shapes = Counter(frame.span.first.shape for frame in frames)
    bodies = Counter(frame.body.node.kind for frame in frames if frame.body)
    usual = max(2, *shapes.values())
    mostly_dated = sum(frame.time is not None for frame in frames) >= 0.6 * len(frames)

    def belongs(frame: Frame) -> bool:
        is_usual = shapes[frame.span.first.shape] == usual
        if frame.body is None:
            return bool(is_usual and frame.author and frame.time)
        if mostly_dated and frame.time is None:
            return False
        has_usual_body = frame.has_sure_body or bodies[frame.body.node.kind] > len(frames) / 2
        return is_usual or (frame.author is not None and has_usual_body)

    return list(filter(belongs, frames))


def _are_teasers(outline: Outline, frames: list[Frame]) -> bool:
    """In a list of threads or articles, each item has a title of its own that links to another page."""
    titles = {title for frame in frames if (title := _linked_title(outline, frame))}
    return len(titles) >= max(2, 0.8 * len(frames))


def _linked_title(outline: Outline, frame: Frame) -> str | None:
    for piece in outline.pieces_in(frame.span)[:4]:
        link = next((node for node in piece.node.lineage(3) if node.tag == "a"), None)
        is_byline = (frame.author and frame.author.text in piece.text) or (
            frame.time and frame.time.at == piece.at
        )
        in_words = (
            piece.node.is_in("sure_body", frame.span.depth)
            or piece.node.is_in("quote")
            or piece.node.is_in("panel", frame.span.depth)
        )
        if link and len(piece.text.encode()) >= 15 and not (is_byline or in_words or linked_post(link)):
            return None if "#" in link.element.get("href", "#") else piece.text
    return None


def _quality(frames: list[Frame]) -> float:
    return sum(frame.quality for frame in frames) / len(frames)


def _worth(frames: list[Frame]) -> float:
    prose = sum(frame.quality * math.log(8 + frame.body.words) for frame in frames if frame.body)
    return _quality(frames) * prose


def _has_as_comments(outer: list[Frame], inner: list[Frame]) -> bool:
    """Comments under posts can outnumber the posts."""
    if _quality(outer) < 0.7 or len({frame.span.first.shape for frame in outer}) > 1:
        return False
    sample = [frame.span.first for frame in inner[:: len(inner) // 8 + 1]]
    return all(
        any(host.span.holds(node) and host.body and host.body.node.end <= node.index for host in outer)
        for node in sample
    )
