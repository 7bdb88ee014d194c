"""From a page to its posts, by the user's rule where there is one and by detection otherwise."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, timezone

from siftline.services.resolver.page_posts import Citation, FoundPost
from siftline.services.resolver.posts import content
from siftline.services.resolver.posts.floors import shown_floors
from siftline.services.resolver.posts.layout import Frame, frame_posts, repeated_posts
from siftline.services.resolver.posts.opening import opening_post
from siftline.services.resolver.posts.outline import Node, Outline, Span
from siftline.services.resolver.posts.stamps import in_data, shown_times
from siftline.services.resolver.replies.quotes import split_quotes
from siftline.services.resolver.times import Stamp, find_stamp, in_iso
from siftline.services.resolver.words import HAN
from siftline.shared.markup.selectors import Selector
from siftline.shared.markup.tree import Element
from siftline.shared.schemas.pages import Page
from siftline.shared.site_rules import ThreadRule

_CHINA = timezone(timedelta(hours=8))
_NUMBER = re.compile(r"\d{1,9}")


def read_posts(page: Page, outline: Outline, rule: ThreadRule, *, is_first_page: bool) -> list[FoundPost]:
    """In the page's order, with the floors that the page shows."""
    frames = _frames(page, outline, rule, is_first_page)
    spans = [frame.span for frame in frames]
    floors = shown_floors(outline, spans, [frame.body and frame.body.node for frame in frames])
    if rule.floor:
        numbers = (_NUMBER.search(_ruled(rule.floor, outline, span) or "") for span in spans)
        floors = [int(number[0]) if number else None for number in numbers]
    stamps = [_stamp(outline, frame, rule) for frame in frames]
    times = in_iso(stamps, _wall_clock(page, outline))
    return [_post(outline, rule, *parts) for parts in zip(frames, floors, times, strict=True)]


def _frames(page: Page, outline: Outline, rule: ThreadRule, is_first_page: bool) -> list[Frame]:
    times = shown_times(outline)
    if rule.post:
        nodes = _nodes(outline, rule.post.elements(page.tree))
        return frame_posts(outline, [Span(node, node) for node in nodes], times)
    frames = repeated_posts(outline, times)
    opening = opening_post(outline, page.title, frames, times) if is_first_page or not frames else None
    if opening and opening.body is None:
        first = frames[0]
        floors = shown_floors(
            outline, [frame.span for frame in frames], [frame.body and frame.body.node for frame in frames]
        )
        if floors[0] != 1 or not (first.author and opening.author):
            return frames
    return [opening, *frames] if opening else frames


def _wall_clock(page: Page, outline: Outline) -> datetime | None:
    """When the page was fetched, on its site's clock as far as that can be told."""
    fetched = page.origin.source.fetched_at
    if fetched is None:
        return None
    sample = outline.pieces[:: len(outline.pieces) // 50 + 1]
    is_chinese = 3 * sum(HAN.search(piece.text) is not None for piece in sample) > len(sample)
    fetched = fetched if fetched.tzinfo else fetched.replace(tzinfo=UTC)
    return fetched.astimezone(_CHINA) if is_chinese and 1 < fetched.year < 9999 else fetched


def _stamp(outline: Outline, frame: Frame, rule: ThreadRule) -> Stamp | None:
    if rule.posted_at:
        return find_stamp((_ruled(rule.posted_at, outline, frame.span) or "")[:200])
    return frame.time.stamp if frame.time else in_data(outline.nodes_in(frame.span)[:3])


def _post(outline: Outline, rule: ThreadRule, frame: Frame, floor: int | None, time: str | None) -> FoundPost:
    span = frame.span
    left_out = content.furniture_in(outline, span)
    if rule.text:
        left_out = [node for node in left_out if "hidden" in node.roles]
    if rule.drop:
        left_out += _nodes(outline, _selected(rule.drop, outline, span))
    quotes = (
        _nodes(outline, _selected(rule.quote, outline, span))
        if rule.quote
        else content.quotes_in(outline, span)
    )
    text, typed = split_quotes(_text(outline, rule, frame, [*left_out, *quotes]))
    cited = []
    for quote, citation in content.citations(outline, quotes, left_out):
        if rule.quote_author:
            citation.author = rule.quote_author.text(quote.element)
        cited.append(citation)
    own_anchors = content.anchors(outline, span)
    linked = content.parent_link(outline, span, frame.body and frame.body.node)
    return FoundPost(
        floor=floor,
        shows_floor=floor is not None,
        author=_ruled(rule.author, outline, span) if rule.author else frame.author and frame.author.text,
        posted_at=time,
        text=text,
        citations=[
            *([Citation(anchor=linked)] if linked and linked not in own_anchors else []),
            *cited,
            *typed,
        ],
        anchors=own_anchors,
    )


def _text(outline: Outline, rule: ThreadRule, frame: Frame, left_out: list[Node]) -> str:
    if rule.text and not rule.text.selects_elements:
        return "\n".join(text for scope in _scopes(outline, frame.span) for text in rule.text.texts(scope))
    if rule.text:
        nodes = content.outermost(_nodes(outline, _selected(rule.text, outline, frame.span)))
        return "\n".join(
            content.text_without(outline, node, left_out) for node in nodes if node not in left_out
        )
    if frame.body is None:
        return ""
    body, byline = frame.body.node, []
    if frame.author and body.holds(frame.author.piece.node):
        byline.append(frame.author.piece.at)
    if frame.time and body.holds(frame.time.node):
        byline.append(frame.time.at)
        left_out = [
            *left_out,
            *(node for node in frame.time.node.lineage(3) if _is_byline(outline, node, body)),
        ]
    return content.without_added_lines(content.text_without(outline, body, left_out, byline))


def _is_byline(outline: Outline, node: Node, body: Node) -> bool:
    return (
        node.depth > body.depth
        and node.end_piece - node.first_piece < min(12, body.end_piece - body.first_piece)
        and len(outline.text_in(node)) < 100
    )


def _scopes(outline: Outline, span: Span) -> list[Element]:
    return [node.element for node in content.outermost(outline.nodes_in(span))]


def _selected(selector: Selector, outline: Outline, span: Span) -> list[Element]:
    return [element for scope in _scopes(outline, span) for element in selector.elements(scope)]


def _ruled(selector: Selector, outline: Outline, span: Span) -> str | None:
    return next(filter(None, map(selector.text, _scopes(outline, span))), None)


def _nodes(outline: Outline, elements: Sequence[Element]) -> list[Node]:
    return [outline.of_element[element] for element in elements if element in outline.of_element]
