"""Makes a page's outline in one pass. It visits every element, so it is written for speed."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice

from lxml import etree

from siftline.services.resolver.posts.outline import Node, Outline, Piece
from siftline.services.resolver.posts.roles import INHERITED, Roles
from siftline.shared.markup.repeats import lineage
from siftline.shared.markup.tree import Element, text_of

INLINE = frozenset(
    {"a", "abbr", "b", "bdi", "big", "cite", "code", "del", "em", "font", "i", "img", "ins", "kbd", "label"}
    | {"mark", "nobr", "s", "small", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "wbr"}
)
_UNREAD = frozenset({"head", "script", "style", "template", "svg", "select", "textarea", "iframe", "object"})
_TELLING_WHEN_EMPTY = frozenset({"a", "abbr", "meta", "time"})
_COUNT_ELEMENTS = etree.XPath("count(descendant-or-self::*)")
_SMALL_MENU = 30
_TIME = re.compile(r"\d[-/.:年月]\d")
_HIDDEN = re.compile(r"display:\s*none|visibility:\s*hidden|font-size:\s*0(?![.\d])", re.IGNORECASE)
_UNSEEN_CHARACTERS = re.compile("[\u200b\u200e\u200f\ufeff]")


def outline_of(root: Element, wanted: Iterable[Element] = ()) -> Outline:
    """Less what is hidden, and sidebars and the like, unless they hold one of the `wanted` elements."""
    walk = _Walk(root, {around for element in wanted for around in lineage(element)})
    walk.run()
    _unquote_bodies(walk.nodes)
    _hand_roles_down(walk.nodes)
    return Outline(walk.nodes, walk.pieces)


class _Walk:
    def __init__(self, root: Element, wanted: set[Element]) -> None:
        self._wanted = wanted
        self.nodes = [Node(root, "html", {}, None, 0, "html", frozenset(), ("html", ""), 0, 0)]
        self.pieces: list[Piece] = []
        self._roles = Roles()
        self._gap = ""
        self._preformatted = 0
        self._most_of_page = max(40, int(_COUNT_ELEMENTS(root)) // 2)

    def run(self) -> None:
        node = self.nodes[0]
        unfinished = [iter(node.element)]
        while True:
            for element in unfinished[-1]:
                if child := self._open(element, node):
                    node = child
                    unfinished.append(iter(element))
                    break
                if (tail := element.tail) and not (self._gap == "\n" and tail.isspace()):
                    self._add_text(node, tail)
            else:
                self._close(node)
                if node.parent is None:
                    return
                if (tail := node.element.tail) and not (self._gap == "\n" and tail.isspace()):
                    self._add_text(node.parent, tail)
                node = node.parent
                unfinished.pop()

    def _open(self, element: Element, parent: Node) -> Node | None:
        """The element's node, if it has children that are still to be walked."""
        tag: str = element.tag  # type: ignore[assignment]  # The parser has dropped comments.
        if tag in _UNREAD:
            return None
        text, has_children = element.text, len(element)
        if not (text or has_children or tag in _TELLING_WHEN_EMPTY):
            self._gap = self._gap if tag in INLINE else "\n"
            return None
        attributes = dict(element.items())
        is_hidden = "hidden" in attributes or ("style" in attributes and _HIDDEN.search(attributes["style"]))
        if is_hidden and self._is_minor(element):
            return None
        if tag not in INLINE and "-" not in tag:
            self._gap = "\n"
        get = attributes.get
        purpose = f"itemprop-{get('itemprop')}" if "itemprop" in attributes else get("data-role", "")
        shape, roles = self._roles[tag, get("class", ""), get("id", "").rstrip("0123456789"), purpose]
        if ("aside" in roles or "menu" in roles) and self._is_beside_posts(element, roles):
            return None
        key, depth = (shape, parent.shape), parent.depth + 1
        node = Node(
            element, tag, attributes, parent, depth, shape, roles, key, len(self.nodes), len(self.pieces)
        )
        self.nodes.append(node)
        self._preformatted += tag == "pre"
        if text and not (self._gap == "\n" and text.isspace()):
            self._add_text(node, text)
        if has_children:
            return node
        self._close(node)
        return None

    def _is_beside_posts(self, element: Element, roles: frozenset[str]) -> bool:
        """A menu that is small, or shows a time, may be a post's byline."""
        if "aside" not in roles and (
            not _has_more_than(element, _SMALL_MENU) or _TIME.search(text_of(element))
        ):
            return False
        return self._is_minor(element) and next(element.iter("h1", "main"), None) is None

    def _is_minor(self, element: Element) -> bool:
        """A main column may be called with-sidebar, and a page may hide itself until a script has run."""
        return element not in self._wanted and not _has_more_than(element, self._most_of_page)

    def _close(self, node: Node) -> None:
        node.end, node.end_piece = len(self.nodes), len(self.pieces)
        if node.tag not in INLINE and "-" not in node.tag:
            self._gap = "\n"
            self._preformatted -= node.tag == "pre"

    def _add_text(self, node: Node, text: str) -> None:
        if text[0].isspace():
            self._gap = "\n" if self._preformatted and text[0] in "\r\n" else self._gap or " "
            if text.isspace():
                return
        seen = text.strip().replace("\r\n", "\n") if self._preformatted else " ".join(text.split())
        if seen.isprintable() or (seen := _UNSEEN_CHARACTERS.sub("", seen).strip()):
            self.pieces.append(Piece(node, seen, self._gap, len(self.pieces)))
            self._gap = (
                "" if not text[-1].isspace() else "\n" if self._preformatted and text[-1] == "\n" else " "
            )


def _has_more_than(element: Element, count: int) -> bool:
    return next(islice(element.iter(), count, None), None) is not None


def _unquote_bodies(nodes: list[Node]) -> None:
    """Some engines put each post's words in a blockquote. A real quote has an answer beside it."""
    alike = defaultdict(list)
    for node in nodes:
        if node.tag == "blockquote" and node.roles == {"quote"} and _has_neutral_class(node):
            alike[node.key].append(node)
    for group in alike.values():
        alone = sum(node.lineage(3)[-1].piece_count <= node.piece_count for node in group)
        if len(group) > 1 and alone >= 0.8 * len(group):
            for node in group:
                node.roles = frozenset({"body"})


def _has_neutral_class(node: Node) -> bool:
    classes = node.attributes.get("class", "").lower()
    return bool(classes) and "quot" not in classes


def _hand_roles_down(nodes: list[Node]) -> None:
    around_bodies: set[Node] = set()
    for body in (node for node in nodes if "sure_body" in node.roles):
        around: Node | None = body
        while around and around not in around_bodies:
            around_bodies.add(around)
            around = around.parent
    for node in nodes:
        node.within = node.parent.within if node.parent else {}
        if not node.roles.isdisjoint(INHERITED):
            node.roles -= _only_in_name(node, len(nodes), has_body=node in around_bodies)
            node.within = node.within | dict.fromkeys(node.roles & INHERITED, node.depth)


def _only_in_name(node: Node, page_size: int, *, has_body: bool) -> set[str]:
    """Most of a page is no button, and a post called by-author is no user panel."""
    if node.depth < 2 or node.end - node.index > max(40, page_size // 2):
        return {"furniture", "panel", "link"} | (set() if node.tag == "blockquote" else {"quote"})
    return {"panel", "link"} if has_body else set()
