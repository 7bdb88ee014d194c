"""A post that repeats no other: an opening post in markup of its own, or the only post of a page."""

from collections.abc import Sequence

from siftline.services.resolver.posts.authors import find_authors
from siftline.services.resolver.posts.bodies import Body, Weighed, candidates
from siftline.services.resolver.posts.layout import Frame
from siftline.services.resolver.posts.outline import Node, Outline, Span
from siftline.services.resolver.posts.stamps import Shown, posting_times
from siftline.services.resolver.words import letters

_LEAST_UNNAMED_WORDS = 20


def opening_post(
    outline: Outline, title: str | None, replies: Sequence[Frame], times: Sequence[Shown]
) -> Frame | None:
    """The post between the thread's heading and its first reply. Its body is None if it is only a heading."""
    end = replies[0].span.first.index if replies else len(outline.nodes)
    span = _region(outline, _heading(outline, title, end), end)
    if span is None:
        return None
    dated = {shown.at for shown in times if shown.is_text}
    body = _body(outline, span, dated, replies)
    frame = _with_byline(outline, span, body, dated, times)
    if not replies:
        is_named = body is not None and "sure_body" in body.node.roles
        return (
            frame
            if body and ((frame.author and frame.time) or (is_named and (frame.author or frame.time)))
            else None
        )
    return frame if frame.author and frame.time and not _repeats(frame, replies[0]) else None


def _heading(outline: Outline, title: str | None, end: int) -> Node | None:
    """The last heading that the page's title has in it; else other such text, else any main heading."""
    wanted = letters(title or "")
    best, best_merit = None, 0.0
    for piece in outline.pieces:
        if piece.node.index >= end:
            break
        heading = next((node for node in piece.node.lineage(3) if node.tag in ("h1", "h2")), None)
        text = letters(piece.text) if heading or 3 < len(piece.text) < 200 else ""
        fits = len(text) / len(wanted) if len(text) > 1 and text in wanted else 0
        merit = (
            fits + (0.5 if fits else 0.2 * (heading.tag == "h1"))
            if heading
            else fits * wanted.startswith(text)
        )
        if merit > best_merit and not piece.node.is_in("aside") and not piece.node.is_in("hidden"):
            best, best_merit = piece.node, merit
    return best


def _region(outline: Outline, heading: Node | None, end: int) -> Span | None:
    """From the heading's block to the element at `end`, without the wrappers that go on past it."""
    blocks = []
    index = 2 if end == len(outline.nodes) else 0
    while index < end:
        node = outline.nodes[index]
        is_wrapper = node.end > end or (end == len(outline.nodes) and heading and _is_frame_of(node, heading))
        if not is_wrapper and (heading is None or node.end > heading.index):
            blocks.append(node)
        index = index + 1 if is_wrapper else node.end
    return Span(blocks[0], blocks[-1]) if blocks else None


def _is_frame_of(node: Node, heading: Node) -> bool:
    return node.holds(heading) and heading.first_piece - node.first_piece > 25


def _body(outline: Outline, span: Span, dated: set[int], replies: Sequence[Frame]) -> Body | None:
    weighed = Weighed(outline, span, dated, set())
    shapes = {
        reply.body.node.shape
        for reply in replies
        if reply.body and reply.body.node.shape != reply.body.node.tag
    }
    nodes = [node for node in candidates(outline, span) if weighed.words(node) and not _has_heading(node)]
    best = max(
        nodes,
        key=lambda node: weighed.merit(node) + (node.shape in shapes) + 0.3 * ("sure_body" in node.roles),
        default=None,
    )
    if best is None:
        return None
    is_named = best.shape in shapes or bool(best.roles & {"sure_body", "body"})
    return (
        Body(best, weighed.words(best)) if is_named or weighed.words(best) >= _LEAST_UNNAMED_WORDS else None
    )


def _has_heading(node: Node) -> bool:
    return "sure_body" not in node.roles and next(node.element.iter("h1"), None) is not None


def _with_byline(
    outline: Outline, span: Span, body: Body | None, dated: set[int], times: Sequence[Shown]
) -> Frame:
    """The smallest block around the body that has an author and a time; failing that, the whole region."""
    node = body.node if body else None
    around = [
        Span(block, block)
        for block in (node.lineage(12)[1:] if node else [])
        if span.holds(block) and block.end <= span.last.end
    ]
    frame = Frame(span, body, None, None)
    for part in (*around, span):
        if (
            ((time := posting_times([part], [node], times)[0])
            and not (node and node.holds(time.node)))
            or part is span
        ):
            frame = Frame(part, body, find_authors(outline, [part], [node], dated)[0], time)
            if frame.author:
                break
    return frame


def _repeats(header: Frame, first: Frame) -> bool:
    """Many engines name the starter and the date above the first post, which says the same again."""
    if not (header.author and header.time and first.author and first.time):
        return False
    one, other = header.time.stamp, first.time.stamp
    same_clock = one.clock is None or other.clock is None or one.clock.minute == other.clock.minute
    same_time = (one.day, one.ago) == (other.day, other.ago) and same_clock
    is_named = header.body is not None and "sure_body" in header.body.node.roles
    return header.author.text == first.author.text and ((same_time and not is_named) or header.body is None)
