"""Groups of like elements of which a post might have one: its time, its body, its author. Largest first."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from siftline.services.resolver.posts.authors import is_profile_link
from siftline.services.resolver.posts.outline import Node, Outline
from siftline.services.resolver.posts.stamps import Times


def by_time(times: Times) -> list[tuple[Node, ...]]:
    """A time's parent counts too, since recent times often have an element of their own."""
    nodes = [node for shown in times.of_posting for node in shown.node.lineage(2)]
    strictly = (((node.key, node.parent and node.parent.key), node) for node in nodes)
    loosely = (((node.kind, 0 if node.shape != node.tag else node.depth), node) for node in nodes)
    return _grouped([*strictly, *loosely])


def by_name(outline: Outline) -> list[tuple[Node, ...]]:
    named = (node for node in outline.nodes if "sure_body" in node.roles or "sure_author" in node.roles)
    return _grouped((node.key, node) for node in named if not node.is_in("furniture"))


def by_link(outline: Outline) -> list[tuple[Node, ...]]:
    links = (node for node in outline.nodes if node.piece_count and is_profile_link(node))
    return _grouped(((node.key, node.depth), node) for node in links)


def _grouped(keyed: Iterable[tuple[object, Node]]) -> list[tuple[Node, ...]]:
    groups: dict[object, set[Node]] = defaultdict(set)
    for key, node in keyed:
        if "quote" not in node.within:
            groups[key].add(node)
    innermost = (_innermost(group) for group in groups.values() if len(group) > 1)
    return sorted((group for group in innermost if len(group) > 1), key=len, reverse=True)


def _innermost(group: set[Node]) -> tuple[Node, ...]:
    nodes = sorted(group, key=lambda node: node.index)
    return (*(node for node, following in pairwise(nodes) if not node.holds(following)), nodes[-1])
