"""Which element of each post holds the writer's words."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from siftline.services.resolver.posts.outline import INLINE, Node, Outline, Piece, Span
from siftline.services.resolver.words import pattern

_CONTROL = pattern("bylines", "control")
_DIGITS = re.compile(r"\d+")
_NOT_WORDS = ("quote", "furniture", "panel", "hidden", "aside")
_LINK_WEIGHT = 0.05
_PARAGRAPHS = INLINE | {"p", "li", "ul", "ol", "tr", "tbody", "pre", "h1", "h2", "h3", "h4"}


class Body(NamedTuple):
    node: Node
    words: float


class Weighed:
    """How much of a post's prose each of its elements has, and how much that is plainly not prose."""

    def __init__(self, outline: Outline, span: Span, dated: set[int], template: set[tuple[str, str]]) -> None:
        self.span = span
        self._offset = span.first.first_piece
        pieces = outline.pieces_in(span)
        is_frame = [piece.at in dated or _pattern_of(piece) in template for piece in pieces]
        weights = [
            0 if frame else _weight(piece, span) for piece, frame in zip(pieces, is_frame, strict=True)
        ]
        self._words = [0, *accumulate(weights)]
        self._frames = [0, *accumulate(is_frame)]
        self.total = self._words[-1]

    def words(self, node: Node) -> float:
        return self._words[node.end_piece - self._offset] - self._words[node.first_piece - self._offset]

    def frames(self, node: Node) -> int:
        return self._frames[node.end_piece - self._offset] - self._frames[node.first_piece - self._offset]

    def merit(self, node: Node) -> float:
        """All the prose and nothing else is best; a fitting name and a tight fit settle the rest."""
        share = self.words(node) / self.total if self.total else 0.5
        named = 0.35 if "sure_body" in node.roles else 0.1 if "body" in node.roles else 0
        tight = min(node.depth - self.span.depth, 10) * (0.03 if named else 0.002)
        return share + named + tight - 0.15 * min(self.frames(node), 3) - 0.01 * min(self.frames(node), 20)


def _pattern_of(piece: Piece) -> tuple[str, str]:
    return piece.node.shape, _DIGITS.sub("", piece.text[:60])


def _weight(piece: Piece, span: Span) -> float:
    within, depth = piece.node.within, span.depth
    if any(within.get(role, 0) > depth for role in _NOT_WORDS):
        return 0
    if len(piece.text) < 24 and _CONTROL.fullmatch(piece.text):
        return 0
    length = len(piece.text) if piece.text.isascii() else len(piece.text.encode()) * 0.8
    return length * _LINK_WEIGHT if within.get("link", 0) > depth else length


def _template(outline: Outline, spans: Sequence[Span]) -> set[tuple[str, str]]:
    """The texts that most posts share, but for their numbers."""
    counts = Counter(
        shared
        for span in spans
        for shared in {_pattern_of(piece) for piece in outline.pieces_in(span) if _may_be_template(piece)}
    )
    return {shared for shared, count in counts.items() if count >= max(2, 0.6 * len(spans))}


def _may_be_template(piece: Piece) -> bool:
    return "sure_body" not in piece.node.roles and not piece.node.is_in("quote")


def candidates(outline: Outline, span: Span) -> list[Node]:
    return [
        node
        for node in outline.nodes_in(span)
        if ("body" in node.roles or "sure_body" in node.roles or node.tag not in _PARAGRAPHS)
        and node.end <= span.last.end
        and not any(node.within.get(role, 0) > span.depth for role in _NOT_WORDS)
    ]


def find_bodies(outline: Outline, spans: Sequence[Span], dated: set[int]) -> list[Body | None]:
    """The same element in every post, so that long posts show where the short ones have their words."""
    template = _template(outline, spans)
    posts = [Weighed(outline, span, dated, template) for span in spans]
    slots: dict[tuple[tuple[str, str], int], dict[int, Node]] = defaultdict(dict)
    for number, span in enumerate(spans):
        seen: Counter[tuple[str, str]] = Counter()
        for node in candidates(outline, span):
            key = node.key if node.shape == node.tag else (node.shape, "")
            slots[key, seen[key]][number] = node
            seen[key] += 1

    def merit(slot: dict[int, Node]) -> float:
        return sum(posts[number].merit(node) for number, node in slot.items())

    best = max(slots.values(), key=merit, default={})
    nodes = [best.get(number) or _named_body(outline, post) for number, post in enumerate(posts)]
    return [node and Body(node, post.words(node)) for node, post in zip(nodes, posts, strict=True)]


def _named_body(outline: Outline, post: Weighed) -> Node | None:
    named = [node for node in candidates(outline, post.span) if "sure_body" in node.roles]
    return max(named, key=post.merit, default=None)
