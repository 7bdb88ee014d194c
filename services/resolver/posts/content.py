"""A post's own words, its quotes, and the site's links between posts."""

import re
from collections.abc import Iterable, Iterator, Sequence

from siftline.services.resolver.page_posts import Citation
from siftline.services.resolver.posts.outline import Node, Outline, Piece, Span, is_whole_post
from siftline.services.resolver.replies.quotes import read_quote
from siftline.services.resolver.words import WORDS, pattern

_ADDED_LINE = pattern("content", "added_line")
_SIGNATURE_RULE = re.compile(r"\n(?:--|_{18})(?:\n|$)")
_QUOTE_LABEL = pattern("quotes", "label")
_CONTROL = pattern("bylines", "control")
_ANCHOR = pattern("links", "anchor")
_TO_POST = pattern("links", "to_post")
_TO_PARENT = pattern("links", "to_parent")
_NUMBER = re.compile(r"\d{1,18}")
_PROMPT = re.compile(r"^(?=>|: )", re.MULTILINE)
_MOST_ANCHORS = 3


def outermost(nodes: Iterable[Node]) -> list[Node]:
    kept: list[Node] = []
    for node in sorted(nodes, key=lambda node: node.index):
        if not kept or not kept[-1].holds(node):
            kept.append(node)
    return kept


def text_without(outline: Outline, node: Node, left_out: Iterable[Node], skipped: Sequence[int] = ()) -> str:
    """The element's text, a line for each block, less some elements and pieces within it."""
    dropped = {
        at
        for inner in outermost(left_out)
        if inner is not node and node.holds(inner)
        for at in range(inner.first_piece, inner.end_piece)
    }
    parts, gap = [], ""
    for piece in outline.pieces_in(node):
        gap = "\n" if "\n" in (gap, piece.gap) else gap or piece.gap
        if piece.at not in dropped and piece.at not in skipped:
            parts.append(gap + _as_typed(piece, node))
            gap = ""
    return "".join(parts).strip()


def _as_typed(piece: Piece, body: Node) -> str:
    """A prompt in a block of code is indented, so that it does not pass for a quoted line."""
    is_code = ">" in piece.text and any(
        node.tag in ("pre", "code") and node.depth > body.depth for node in piece.node.lineage(3)
    )
    return _PROMPT.sub("    ", piece.text) if is_code else piece.text


def without_added_lines(text: str) -> str:
    lines = (line for line in text.split("\n") if len(line) > 200 or not _ADDED_LINE.fullmatch(line))
    kept = "\n".join(lines)
    rules = list(_SIGNATURE_RULE.finditer(kept))
    return kept[: rules[-1].start()] if rules and len(kept) - rules[-1].end() < 400 else kept


def furniture_in(outline: Outline, span: Span) -> list[Node]:
    return [
        node
        for node in outline.nodes_in(span)
        if node.depth > span.depth and node.roles & {"furniture", "hidden"}
    ]


def quotes_in(outline: Outline, span: Span) -> list[Node]:
    """All of them, nested ones too. Some engines mark a quote by nothing but a label at its top."""
    named = [node for node in outline.nodes_in(span) if "quote" in node.roles and node.depth > span.depth]
    labelled = [
        node.parent
        for node, text, _gap, at in outline.pieces_in(span)
        if len(text) < 12 and _QUOTE_LABEL.fullmatch(text) and node.parent and not node.is_in("link")
        if node.parent.first_piece == at
        and node.parent.depth > span.depth
        and not node.parent.roles & {"sure_body", "body"}
    ]
    visible = (
        node
        for node in {*named, *labelled}
        if not node.is_in("furniture", span.depth) and not node.is_in("hidden", span.depth)
    )
    return sorted((node for node in visible if not _is_button(outline, node)), key=lambda node: node.index)


def _is_button(outline: Outline, node: Node) -> bool:
    pieces = outline.pieces_in(node)[:3]
    return (
        node.tag != "blockquote"
        and all(piece.node.is_in("link") or _CONTROL.fullmatch(piece.text) for piece in pieces)
        and node.end_piece - node.first_piece <= 1
    )


def citations(
    outline: Outline, quotes: Sequence[Node], furniture: Sequence[Node]
) -> Iterator[tuple[Node, Citation]]:
    """The outermost quotes. A heading that stands before its quote is joined to it."""
    heading: Citation | None = None
    for quote in outermost(quotes):
        citation = _citation(outline, quote, quotes, furniture)
        if heading:
            citation = heading.model_copy(update=citation.model_dump(exclude_none=True))
        heading = citation if not citation.text and "quote_heading" in quote.roles else None
        if heading is None:
            yield quote, citation


def _citation(outline: Outline, quote: Node, quotes: Sequence[Node], furniture: Sequence[Node]) -> Citation:
    inside = outline.nodes[quote.index : quote.end]
    nested = _nested(inside, set(quotes))
    own = [node for node in inside if not any(inner.holds(node) for inner in nested[:8])]
    text = without_added_lines(text_without(outline, quote, [*nested, *furniture]))
    citation = read_quote(text)
    title = next(
        (
            node
            for node in own[1:6]
            if "quote_heading" in node.roles and node.first_piece == quote.first_piece
        ),
        None,
    )
    if (
        title
        and citation.author is None
        and 0 < len(name := outline.text_in(title)) <= 40
        and citation.text.startswith(name)
    ):
        citation.author, citation.text = name.rstrip(":："), citation.text.removeprefix(name).strip()
    citation.author = _attribute(quote, "quote_author") or citation.author
    if (floor := _attribute(quote, "quote_floor") or "").isdecimal() and len(floor) < 6:
        citation.floor = int(floor)
    stated = _NUMBER.search(_attribute(quote, "quote_anchor") or "")
    citation.anchor = stated[0] if stated else next(filter(None, map(_linked_post, own[:12])), None)
    return citation


def _nested(inside: Sequence[Node], quotes: set[Node]) -> list[Node]:
    """A quote has wrappers with names like its own. A nested one repeats the quote's own markup."""
    seen: dict[str, Node] = {}
    nested = []
    for node in inside:
        if node in quotes and (first := seen.setdefault(node.shape, node)) is not node and first.holds(node):
            nested.append(node)
    return outermost(nested)


def _attribute(node: Node, meaning: str) -> str | None:
    return next(filter(None, map(node.element.get, WORDS["links"][meaning])), None)


def _linked_post(node: Node) -> str | None:
    targets = _TO_POST.findall(node.element.get("href", "")) if node.tag == "a" else None
    return targets[-1] if targets else None


def anchors(outline: Outline, span: Span) -> list[str]:
    found = (
        match[1]
        for node in outline.nodes_in(span)[:200]
        if (name := node.element.get("id") or node.element.get("name")) and (match := _ANCHOR.fullmatch(name))
        if not node.is_in("quote", span.depth)
    )
    return list(dict.fromkeys(found))[:_MOST_ANCHORS]


def parent_link(outline: Outline, span: Span, body: Node | None) -> str | None:
    """The post that an "in reply to" link, or a link at the very start of the text, leads to."""
    for node in outline.nodes_in(span):
        if node.tag == "a" and not node.is_in("quote", span.depth) and (target := _linked_post(node)):
            leads = (
                body is not None
                and not is_whole_post(body, span)
                and body.holds(node)
                and node.first_piece <= body.first_piece + 2
            )
            if leads or any(_TO_PARENT.search(near.name) for near in node.lineage(3)):
                return target
    return None
