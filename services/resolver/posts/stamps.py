"""The places on a page that show a time."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from siftline.services.resolver.posts.outline import Node, Outline, Piece, Span, is_whole_post
from siftline.services.resolver.times import MAY_BE_STAMP, Stamp, find_stamp
from siftline.services.resolver.words import pattern

_LONGEST_LINE = 120
_LONGEST_REMAINDER = 70
_CLOCK_START = re.compile(r"\W{0,3}(?:at |um |à )?\d\d?:\d\d")
_OTHER_EVENT = pattern("times", "other_event")
_ISO_DATE = re.compile(r"(?:19|20)\d\d-\d\d?-\d\d?(?:[ T]\d\d:\d\d[\d:.+Z-]{0,16})?")


class Shown(NamedTuple):
    node: Node
    stamp: Stamp
    at: int
    """The piece of text that it is in or before."""
    is_posting: bool
    """False where its label says that it is the time of joining, editing or the like."""
    is_text: bool = True


def shown_times(outline: Outline) -> list[Shown]:
    """In the page's order, and none from a quote."""
    found = {shown.at: shown for shown in _in_text(outline)}
    empty = []
    for node in outline.nodes:
        if (
            (node.tag in ("time", "abbr", "relative-time")
            and node.first_piece not in found)
            or "itemprop-date" in node.name
        ):
            if stamp := next(_in_attributes(node), None):
                empty.append(
                    Shown(
                        node, stamp, node.first_piece, _is_posting(outline, node, node.first_piece, ""), False
                    )
                )
    everywhere = sorted([*found.values(), *empty], key=lambda shown: shown.at)
    return [shown for shown in everywhere if not shown.node.is_in("quote")]


def _in_text(outline: Outline) -> Iterator[Shown]:
    for piece in outline.pieces:
        if len(piece.text) > _LONGEST_LINE or not MAY_BE_STAMP.search(piece.text):
            continue
        text = _with_clock(piece, outline)
        if (stamp := find_stamp(text)) and len(text) - (stamp.end - stamp.start) <= _LONGEST_REMAINDER:
            is_posting = _is_posting(outline, piece.node, piece.at, text[: stamp.start])
            yield Shown(piece.node, _most_precise(stamp, piece.node), piece.at, is_posting)


def _with_clock(piece: Piece, outline: Outline) -> str:
    following = outline.pieces[piece.at + 1].text if piece.at + 1 < len(outline.pieces) else ""
    return f"{piece.text} {following[:24]}" if _CLOCK_START.match(following) else piece.text


def _is_posting(outline: Outline, node: Node, at: int, lead: str) -> bool:
    before = outline.pieces[at - 1].text if 0 < at <= len(outline.pieces) else ""
    is_label = len(before) <= 20 and not outline.pieces[at - 1].node.is_in("link") if before else False
    label = lead if any(map(str.isalpha, lead)) or not is_label else before
    names = " ".join(near.name for near in node.lineage(2))
    return not (_OTHER_EVENT.search(label[-24:]) or _OTHER_EVENT.search(names))


def _most_precise(visible: Stamp, node: Node) -> Stamp:
    """An attribute may say more than the text, but it may also be in another time zone."""
    best = visible
    for near in node.lineage(2):
        for stamp in _in_attributes(near):
            if not best.is_absolute or _refines(stamp, best):
                best = stamp
    return best


def _refines(stamp: Stamp, known: Stamp) -> bool:
    same_day = stamp.day in (known.day, known.swapped)
    if known.clock is None or stamp.clock is None:
        return same_day and known.clock is None
    return same_day and (stamp.clock.hour, stamp.clock.minute) == (known.clock.hour, known.clock.minute)


def _in_attributes(node: Node) -> Iterator[Stamp]:
    for name in ("title", "data-title", "data-original-title", "datetime", "content"):
        value = node.element.get(name)
        if value and len(value) <= _LONGEST_LINE and (stamp := find_stamp(value)) and stamp.is_absolute:
            yield stamp


def in_data(nodes: list[Node]) -> Stamp | None:
    """A time that only a script would show."""
    for node in nodes:
        for name, value in node.element.items():
            if name not in ("href", "src", "style") and (match := _ISO_DATE.search(value)):
                return find_stamp(match[0])
    return None


def posting_times(
    spans: Sequence[Span], bodies: Sequence[Node | None], times: Sequence[Shown]
) -> list[Shown | None]:
    """Each post's time: the one in the place where times have a clock, differ and run in order."""
    posts = [_slots(span, body, times) for span, body in zip(spans, bodies, strict=True)]
    by_slot = defaultdict(list)
    for slots in posts:
        for slot, shown in slots.items():
            by_slot[slot].append(shown)
    merits = {slot: _merit(found) * (0.3 if slot[1] else 1) for slot, found in by_slot.items()}
    return [slots[max(slots, key=merits.__getitem__)] if slots else None for slots in posts]


def _slots(span: Span, body: Node | None, times: Sequence[Shown]) -> dict[tuple[object, bool, int], Shown]:
    start = bisect_left(times, span.first.first_piece, key=lambda shown: shown.at)
    end = bisect_left(times, span.last.end_piece + 1, key=lambda shown: shown.at)
    slots = {}
    seen: Counter[object] = Counter()
    for shown in times[start:end]:
        node = shown.node
        if shown.is_posting and span.holds(node) and not node.is_in("aside", span.depth):
            in_body = body is not None and not is_whole_post(body, span) and body.holds(node)
            slots[node.key, in_body or node.is_in("hidden", span.depth), seen[node.key]] = shown
            seen[node.key] += 1
    return slots


def _merit(found: list[Shown]) -> float:
    days = [shown.stamp.day for shown in found if shown.stamp.day]
    rises = sum(earlier < later for earlier, later in pairwise(days))
    falls = sum(earlier > later for earlier, later in pairwise(days))
    precise = sum(shown.stamp.clock is not None or shown.stamp.ago is not None for shown in found)
    in_panel = sum(shown.node.is_in("panel") for shown in found)
    return len(found) + 0.3 * precise - 0.1 * in_panel - min(rises, falls)
