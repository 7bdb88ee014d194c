"""The numbers that a site gives its posts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from siftline.services.resolver.posts.outline import Node, Outline, Span, is_whole_post
from siftline.services.resolver.words import pattern

_LABEL = pattern("floors", "label")
_LONGEST_LABEL = 24


def is_floor_label(text: str) -> bool:
    return _LABEL.fullmatch(text) is not None


def shown_floors(outline: Outline, spans: Sequence[Span], bodies: Sequence[Node | None]) -> list[int | None]:
    """The numbers in the one place where they run like floors, unlike ids and counts of likes."""
    places: dict[tuple[str, bool], dict[int, int]] = defaultdict(dict)
    for number, (span, body) in enumerate(zip(spans, bodies, strict=True)):
        for place, floor in _numbers(outline, span, body):
            places[place].setdefault(number, floor)
    plausible = [
        found
        for (_, sure), found in places.items()
        if _run_like_floors(list(found.values()), sure, len(spans))
    ]
    best = max(plausible, key=len, default={})
    return [best.get(number) for number in range(len(spans))]


def _numbers(outline: Outline, span: Span, body: Node | None) -> Iterator[tuple[tuple[str, bool], int]]:
    if (stated := span.first.element.get("data-floor", "")).isdecimal() and len(stated) < 8:
        yield ("data-floor", True), int(stated)
    for piece in outline.pieces_in(span):
        node = piece.node
        if (
            len(piece.text) > _LONGEST_LABEL
            or node.is_in("quote", span.depth)
            or node.is_in("hidden", span.depth)
        ):
            continue
        if body and not is_whole_post(body, span) and body.holds(node):
            continue
        text = piece.text.strip("|[]() ")
        if text.isdecimal() and len(text) < 8:
            before, after = (
                outline.pieces[piece.at - 1].text,
                outline.pieces[min(piece.at + 1, len(outline.pieces) - 1)].text,
            )
            text = next(filter(is_floor_label, (text + after, before + text)), text)
        if label := _LABEL.fullmatch(text):
            yield (
                (node.shape, "楼" in text or "樓" in text),
                int(label[label.lastindex or 0].replace(",", "")),
            )
        elif text.isdecimal() and len(text) < 8 and any("floor" in near.roles for near in node.lineage(2)):
            yield (f"bare {node.key}", False), int(text)


def _run_like_floors(floors: list[int], says_floor: bool, posts: int) -> bool:
    if len(set(floors)) < 0.6 * len(floors) or len(floors) + 4 < 0.6 * posts:
        return False
    if says_floor or len(floors) == 1:
        return says_floor or (posts <= 2 and floors[0] <= 2) or (posts == 1 and floors[0] < 5000)
    ordered = sorted(set(floors))
    steps = [later - earlier for earlier, later in pairwise(floors)]
    in_order = max(sum(step > 0 for step in steps), sum(step < 0 for step in steps)) >= 0.7 * len(steps)
    return in_order and sum(later - earlier == 1 for earlier, later in pairwise(ordered)) >= 0.4 * len(steps)
