"""A page as flat lists of elements and of pieces of text, which can be searched without recursion."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lxml import etree

from siftline.services.resolver.posts.roles import INHERITED, Roles
from siftline.shared.markup.tree import Element

_UNREAD = frozenset({"head", "script", "style", "template", "svg", "select", "textarea", "iframe", "object"})
INLINE = frozenset(
    {"a", "abbr", "b", "bdi", "big", "cite", "code", "del", "em", "font", "i", "img", "ins", "kbd", "label"}
    | {"mark", "nobr", "s", "small", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "wbr"}
)
_UNSEEN_CHARACTERS = re.compile("[\u200b\u200e\u200f\ufeff]")


@dataclass(eq=False, slots=True)
class Node:
    element: Element
    tag: str
    parent: Node | None
    depth: int
    shape: str
    """The tag, and the part of its name that is the same in every post."""
    roles: frozenset[str]
    """What its tag and names suggest that it is: see `[names]` in words.toml."""
    key: tuple[str, str]
    """Its shape and its parent's."""
    within: dict[str, int]
    """For a role such as quote, the depth of the nearest element that has it, here or above."""
    index: int
    first_piece: int
    end: int = 0
    """The index after its last descendant."""
    end_piece: int = 0

    @property
    def piece_count(self) -> int:
        return self.end_piece - self.first_piece

    @property
    def kind(self) -> object:
        """Equal for the same part of different posts. Only an element with no name needs its parent's."""
        return self.key if self.shape == self.tag else self.shape

    @property
    def is_named_body(self) -> bool:
        return "body" in self.roles or "sure_body" in self.roles

    def is_sure_body(self, post: Span) -> bool:
        """Named as a post's body, or more loosely and inside one."""
        return "sure_body" in self.roles or ("body" in self.roles and self.is_in("sure_body", post.depth - 1))

    def holds(self, other: Node) -> bool:
        return self.index <= other.index < self.end

    def is_in(self, role: str, below: int = -1) -> bool:
        return self.within.get(role, -1) > below

    def lineage(self, most: int) -> list[Node]:
        nodes = [self]
        while len(nodes) < most and (parent := nodes[-1].parent):
            nodes.append(parent)
        return nodes


class Piece(NamedTuple):
    """A stretch of text with no tag in it."""

    node: Node
    text: str
    gap: str
    """What parts it from the piece before: nothing, a space or a line break."""
    at: int


class Span(NamedTuple):
    """Neighbouring elements with all that is in them, such as the rows that make one post."""

    first: Node
    last: Node

    def holds(self, node: Node) -> bool:
        return self.first.index <= node.index < self.last.end

    @property
    def depth(self) -> int:
        return min(self.first.depth, self.last.depth)


class Outline:
    def __init__(self, root: Element) -> None:
        self.nodes: list[Node] = []
        self.pieces: list[Piece] = []
        self._gap = ""
        self._roles = Roles()
        self._walk(root)
        self._hand_roles_down()
        self.of_element = {node.element: node for node in self.nodes}

    def nodes_in(self, span: Span) -> list[Node]:
        return self.nodes[span.first.index : span.last.end]

    def pieces_in(self, part: Span | Node) -> list[Piece]:
        first, last = part if isinstance(part, Span) else (part, part)
        return self.pieces[first.first_piece : last.end_piece]

    def text_in(self, node: Node) -> str:
        return "".join([piece.gap + piece.text for piece in self.pieces_in(node)]).strip()

    def _walk(self, root: Element) -> None:
        node: Node | None = None
        preformatted = 0
        walker = etree.iterwalk(root, events=("start", "end"))
        for event, element in walker:
            tag, starts = str(element.tag), event == "start"
            is_node = tag not in _UNREAD and tag != "br"
            if tag not in INLINE and tag not in _UNREAD and "-" not in tag:
                self._gap = "\n"
                preformatted += (tag == "pre") * (1 if starts else -1)
            if starts and not is_node:
                walker.skip_subtree()
                continue
            if starts:
                node = self._open(element, tag, node)
            elif is_node and node:
                node.end, node.end_piece = len(self.nodes), len(self.pieces)
                node = node.parent
            if node and (text := element.text if starts else element.tail):
                self._add_text(node, text, preformatted > 0)

    def _open(self, element: Element, tag: str, parent: Node | None) -> Node:
        shape, roles = self._roles.of(element, tag)
        depth, key = (parent.depth + 1, (shape, parent.shape)) if parent else (0, (shape, ""))
        node = Node(element, tag, parent, depth, shape, roles, key, {}, len(self.nodes), len(self.pieces))
        self.nodes.append(node)
        return node

    def _add_text(self, node: Node, text: str, is_preformatted: bool) -> None:
        if text[0].isspace():
            self._gap = "\n" if is_preformatted and text[0] in "\r\n" else self._gap or " "
        if not text.isascii():
            text = _UNSEEN_CHARACTERS.sub("", text)
        if seen := text.strip().replace("\r\n", "\n") if is_preformatted else " ".join(text.split()):
            self.pieces.append(Piece(node, seen, self._gap, len(self.pieces)))
            self._gap = "\n" if is_preformatted and text[-1] == "\n" else " " if text[-1].isspace() else ""

    def _hand_roles_down(self) -> None:
        around_bodies: set[Node] = set()
        for node in reversed(self.nodes):
            if "sure_body" in node.roles or node in around_bodies:
                around_bodies.update(node.lineage(2))
        for node in self.nodes:
            node.within = node.parent.within if node.parent else {}
            if not node.roles.isdisjoint(INHERITED):
                node.roles -= self._only_in_name(node, node in around_bodies)
                node.within = node.within | {role: node.depth for role in INHERITED if role in node.roles}

    def _only_in_name(self, node: Node, has_body: bool) -> frozenset[str]:
        """A main column called with-sidebar is no sidebar, and a post called by-author is no user panel."""
        if node.depth < 2 or node.end - node.index > max(40, len(self.nodes) // 2):
            return INHERITED - {"sure_body", "quote" if node.tag == "blockquote" else ""}
        is_main = "aside" in node.roles and next(node.element.iter("h1", "main"), None) is not None
        return frozenset({"aside"} if is_main else ()) | ({"panel", "link"} if has_body else set())


def is_whole_post(body: Node, span: Span) -> bool:
    """Whether the words have no element of their own, so that the byline is among them."""
    return (body.first_piece, body.end_piece) == (span.first.first_piece, span.last.end_piece)


def outermost(nodes: Iterable[Node]) -> list[Node]:
    kept: list[Node] = []
    for node in sorted(nodes, key=lambda node: node.index):
        if not kept or not kept[-1].holds(node):
            kept.append(node)
    return kept
