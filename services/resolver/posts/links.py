"""A site's own ids for its posts, and its links from one post to another."""

from siftline.services.resolver.posts.outline import Node, Outline, Span, words_apart
from siftline.services.resolver.words import pattern

_ANCHOR = pattern("links", "anchor")
_TO_POST = pattern("links", "to_post")
_MOST_ANCHORS = 3


def anchors(outline: Outline, span: Span) -> list[str]:
    found: list[str] = []
    for node in outline.nodes_in(span)[:200]:
        name = node.attributes.get("id") or node.attributes.get("name")
        match = name and _ANCHOR.fullmatch(name)
        if match and match[1] not in found and not node.is_in("quote", span.depth):
            found.append(match[1])
    return found[:_MOST_ANCHORS]


def linked_post(node: Node) -> str | None:
    targets = _TO_POST.findall(node.attributes.get("href", "")) if node.tag == "a" else None
    return targets[-1] if targets else None


def parent_link(outline: Outline, span: Span, body: Node | None) -> str | None:
    """The post that an "in reply to" link, or a link at the very start of the text, leads to."""
    words = words_apart(body, span)
    for node in outline.nodes_in(span):
        if node.tag != "a" or node.is_in("quote", span.depth):
            continue
        leads = words is not None and words.holds(node) and node.first_piece <= words.first_piece + 2
        if (leads or node.is_near("to_parent", 3)) and (post := linked_post(node)):
            return post
    return None
