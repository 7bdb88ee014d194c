"""A page as flat lists of elements and of pieces of text, which can be searched without recursion."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from lxml import etree

from siftline.services.resolver.words import WORDS, pattern
from siftline.shared.markup.tree import Element

_UNREAD = frozenset({"head", "script", "style", "template", "svg", "select", "textarea", "iframe", "object"})
INLINE = frozenset(
    {
        "a",
        "abbr",
        "b",
        "bdi",
        "big",
        "cite",
        "code",
        "del",
        "em",
        "font",
        "i",
        "img",
        "ins",
        "kbd",
        "label",
        "mark",
    }
    | {"nobr", "s", "small", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "wbr"}
)
_ROLES = {role: pattern("names", role) for role in WORDS["names"]}
_TAG_ROLES = {
    "blockquote": "quote",
    "cite": "quote_heading",
    "button": "furniture",
    "nav": "aside",
    "a": "link",
}
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[_\d]+")
_STATE_CLASS = re.compile(r"(?<!\S)(?:has|is|no|with|js|can|show|hide)-\S+|\S+--(?:with|has|no)\S+")
_STEADY_NAME = re.compile(r"[A-Za-z_-]*")
_HIDDEN = re.compile(r"display:\s*none|visibility:\s*hidden|font-size:\s*0(?![.\d])", re.IGNORECASE)
_INHERITED = ("quote", "furniture", "panel", "aside", "link", "hidden")


@dataclass(eq=False, slots=True)
class Node:
    element: Element
    tag: str
    parent: Node | None
    depth: int
    shape: str
    name: str
    """Its class, id and itemprop as plain words."""
    roles: frozenset[str]
    """Which of the patterns under `[names]` its name fits."""
    key: tuple[str, str]
    """Equal for the same part of different posts."""
    within: dict[str, int]
    """For a role such as quote, the depth of the nearest element that has it, here or above."""
    index: int
    first_piece: int
    end: int = 0
    """The index after its last descendant."""
    end_piece: int = 0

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
        self._names: dict[str, tuple[str, frozenset[str]]] = {}
        self._walk(root)
        self._settle_roles()
        self.of_element = {node.element: node for node in self.nodes}

    def nodes_in(self, span: Span) -> list[Node]:
        return self.nodes[span.first.index : span.last.end]

    def pieces_in(self, part: Span | Node) -> list[Piece]:
        first, last = part if isinstance(part, Span) else (part, part)
        return self.pieces[first.first_piece : last.end_piece]

    def text_in(self, node: Node) -> str:
        return joined(self.pieces_in(node))

    def _walk(self, root: Element) -> None:
        node: Node | None = None
        preformatted = 0
        walker = etree.iterwalk(root, events=("start", "end"))
        for event, element in walker:
            tag = str(element.tag)
            if tag not in INLINE and tag not in _UNREAD and "-" not in tag:
                self._gap = "\n"
            if tag == "pre":
                preformatted += 1 if event == "start" else -1
            is_node = tag not in _UNREAD and tag != "br"
            if event == "start":
                if not is_node:
                    walker.skip_subtree()
                    continue
                node = self._open(element, tag, node)
            elif is_node and node:
                node.end, node.end_piece = len(self.nodes), len(self.pieces)
                node = node.parent
            if node and (text := element.text if event == "start" else element.tail):
                self._add_text(node, text, preformatted > 0)

    def _open(self, element: Element, tag: str, parent: Node | None) -> Node:
        classes, identifier, itemprop = (
            element.get("class", ""),
            element.get("id", ""),
            element.get("itemprop"),
        )
        steady = _STEADY_NAME.match(classes.lstrip() or identifier)
        shape = f"{tag}.{steady[0]}" if steady and len(steady[0]) > 1 else tag
        written = f"{classes} {identifier.rstrip('0123456789')}" + (
            f" itemprop-{itemprop}" if itemprop else ""
        )
        name, roles = self._names.get(written) or self._names.setdefault(written, _read_name(written))
        if tag in _TAG_ROLES and "sure_body" not in roles:
            roles |= {_TAG_ROLES[tag]}
        if _HIDDEN.search(element.get("style", "")) or element.get("hidden") is not None:
            roles |= {"hidden"}
        depth, key = (parent.depth + 1, (shape, parent.shape)) if parent else (0, (shape, ""))
        node = Node(
            element, tag, parent, depth, shape, name, roles, key, {}, len(self.nodes), len(self.pieces)
        )
        self.nodes.append(node)
        return node

    def _add_text(self, node: Node, text: str, is_preformatted: bool) -> None:
        squashed = text.strip() if is_preformatted else " ".join(text.split())
        if text[0].isspace():
            self._gap = (
                "\n"
                if is_preformatted and "\n" in text[: text.find(squashed[:1]) or None]
                else self._gap or " "
            )
        if squashed:
            self.pieces.append(Piece(node, squashed, self._gap, len(self.pieces)))
            self._gap = (
                "" if not text[-1].isspace() else "\n" if is_preformatted and text[-1] == "\n" else " "
            )

    def _settle_roles(self) -> None:
        """Hand roles down. A wrapper of the whole page, or a panel around a post's text, only has such a name."""
        around_bodies: set[Node] = set()
        for node in reversed(self.nodes):
            if node.parent and ("sure_body" in node.roles or node in around_bodies):
                around_bodies.add(node.parent)
        for node in self.nodes:
            node.within = node.parent.within if node.parent else {}
            if node.roles.isdisjoint(_INHERITED):
                continue
            if node.end - node.index > max(40, len(self.nodes) // 2) or node.depth < 2:
                node.roles = node.roles.difference(_INHERITED)
            elif node.end_piece - node.first_piece > 20 and _has_main_content(node):
                node.roles -= {"aside"}
            if node in around_bodies or "sure_body" in node.roles:
                node.roles -= {"panel", "link"}
            node.within = node.within | {role: node.depth for role in _INHERITED if role in node.roles}


def _read_name(written: str) -> tuple[str, frozenset[str]]:
    name = _WORD_BREAK.sub("-", _STATE_CLASS.sub("", written[:300])).lower()
    roles = {role for role, words in _ROLES.items() if words.search(name)} if name.strip() else set()
    if roles & {"signature", "not_body"}:
        roles -= {"sure_body", "body"}
    if "sure_body" in roles:
        roles -= {"quote", "furniture"}
    return name, frozenset(roles | {"furniture"} if "signature" in roles else roles)


def _has_main_content(node: Node) -> bool:
    """Beside a sidebar, the main column often has a name such as with-sidebar."""
    return "aside" in node.roles and next(node.element.iter("h1", "main"), None) is not None


def is_whole_post(body: Node, span: Span) -> bool:
    """Whether the words have no element of their own, so that the byline is among them."""
    return (body.first_piece, body.end_piece) == (span.first.first_piece, span.last.end_piece)


def joined(pieces: list[Piece]) -> str:
    return "".join([piece.gap + piece.text for piece in pieces]).strip()
