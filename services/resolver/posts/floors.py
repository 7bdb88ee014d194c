"""The numbers that a site gives its posts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from siftline.services.resolver.posts.outline import Node, Outline, Piece, Span, is_whole_post
from siftline.services.resolver.words import pattern

_LABEL = pattern("floors", "label")
_ENDS_BYLINE = re.compile(r"\s第(\d{1,7})楼$")
_BARE = re.compile(r"\d{1,7}")
_AFTER_NUMBER = ("#", "楼", "樓", "楼：", "楼:", "F")
_LONGEST_LABEL = 80
_NICKNAMED = 8


def is_floor_label(text: str) -> bool:
    return _LABEL.fullmatch(text) is not None


def shown_floors(outline: Outline, spans: Sequence[Span], bodies: Sequence[Node | None]) -> list[int | None]:
    """The numbers in the one place where they run like floors, unlike ids and counts of likes."""
    places: dict[tuple[str, bool], dict[int, int]] = defaultdict(dict)
    for number, (span, body) in enumerate(zip(spans, bodies, strict=True)):
        for place, floor in _numbers(outline, span, body):
            places[place].setdefault(number, floor)
    plausible = [found for (_, says), found in places.items() if _run_like_floors(found, says, len(spans))]
    best = max(plausible, key=len, default={})
    return [best.get(number) for number in range(len(spans))]


def _numbers(outline: Outline, span: Span, body: Node | None) -> Iterator[tuple[tuple[str, bool], int]]:
    """Each number with its place, and whether its label says that it is a floor."""
    if _BARE.fullmatch(stated := span.first.attributes.get("data-floor", "")):
        yield ("data-floor", True), int(stated)
    words = body if body and not is_whole_post(body, span) else None
    for piece in outline.pieces_in(span):
        node = piece.node
        is_apart = node.is_in("quote", span.depth)
        if len(piece.text) > _LONGEST_LABEL or is_apart or (words and words.holds(node)):
            continue
        text = _with_its_label(outline, piece)
        if label := _LABEL.fullmatch(text) or _ENDS_BYLINE.search(text):
            yield (
                (node.shape, "楼" in text or "樓" in text),
                int(label[label.lastindex or 0].replace(",", "")),
            )
        elif _BARE.fullmatch(text) and any("floor" in near.roles for near in node.lineage(2)):
            yield (f"bare {node.key}", False), int(text)


def _with_its_label(outline: Outline, piece: Piece) -> str:
    text = piece.text.strip("|[]() ")
    if not _BARE.fullmatch(text):
        return text
    before = outline.pieces[piece.at - 1].text if piece.at else ""
    after = outline.pieces[piece.at + 1].text if piece.at + 1 < len(outline.pieces) else ""
    return f"#{text}" if before == "#" else text + after if after in _AFTER_NUMBER else text


def _run_like_floors(found: dict[int, int], says_floor: bool, posts: int) -> bool:
    floors = list(found.values())
    # The first few posts may have nicknames instead.
    is_throughout = len(floors) >= 0.6 * posts or (posts - 1 in found and len(floors) + _NICKNAMED >= posts)
    if not is_throughout or len(set(floors)) < 0.6 * len(floors):
        return False
    if says_floor or len(floors) == 1:
        return says_floor or (posts <= 2 and floors[0] <= 2) or (posts == 1 and floors[0] < 5000)
    ordered = sorted(set(floors))
    steps = [later - earlier for earlier, later in pairwise(floors)]
    # One step may go the other way: from an opening post to the newest reply.
    in_order = max(sum(step > 0 for step in steps), sum(step < 0 for step in steps)) >= 0.7 * (len(steps) - 1)
    return in_order and sum(later - earlier == 1 for earlier, later in pairwise(ordered)) >= 0.4 * len(steps)
