"""Who wrote each post."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from siftline.services.resolver.posts.floors import is_floor_label
from siftline.services.resolver.posts.outline import Node, Outline, Piece, Span, is_whole_post
from siftline.services.resolver.times import find_stamp
from siftline.services.resolver.words import pattern

_LONGEST_NAME = 40
_LEAST_MERIT = 1
_PROFILE_LINK = pattern("bylines", "profile_link")
_CONTROL = pattern("bylines", "control")
_OTHER_EVENT = pattern("times", "other_event")
_BEFORE = pattern("bylines", "before").pattern
_AFTER = pattern("bylines", "after").pattern
_LEADS_NAME = re.compile(rf"(?:{_BEFORE})\s?[:：]?$", re.IGNORECASE)
_FOLLOWS_NAME = re.compile(_AFTER, re.IGNORECASE)
_IN_LINE = re.compile(
    rf"(?:{_BEFORE})(?:\s?[:：]\s?| )(?P<name>[^\s:：].{{0,39}}?)(?:\s?(?:{_AFTER})|\s\S{{2,4}}[:：]|\s\d{{1,4}}[-/.]|$)",
    re.IGNORECASE,
)
_ATTRIBUTES = ("data-author", "data-username", "data-user-name", "data-user")


class Name(NamedTuple):
    text: str
    piece: Piece
    merit: float


def find_authors(
    outline: Outline, spans: Sequence[Span], bodies: Sequence[Node | None], dated: set[int]
) -> list[Name | None]:
    """Each post's best name, helped by where the other posts have theirs."""
    posts = [list(_names(outline, span, body, dated)) for span, body in zip(spans, bodies, strict=True)]
    texts = Counter(text for names in posts for text in {name.text for name in names})
    is_everywhere = {text for text, count in texts.items() if count == len(posts) > 2}
    support: dict[tuple[str, str], float] = defaultdict(float)

    def own_merit(name: Name) -> float:
        return name.merit - (name.text in is_everywhere)

    for names in filter(None, posts):
        support[max(names, key=own_merit).piece.node.key] += 1 / len(posts)
    best = [
        max(names, key=lambda name: own_merit(name) + support[name.piece.node.key], default=None)
        for names in posts
    ]
    return [name if name and name.merit >= _LEAST_MERIT else None for name in best]


def _names(outline: Outline, span: Span, body: Node | None, dated: set[int]) -> Iterator[Name]:
    stated = next(filter(None, map(span.first.element.get, _ATTRIBUTES)), None)
    is_bare = body is not None and is_whole_post(body, span)
    rank = 0
    for piece in outline.pieces_in(span):
        node = piece.node
        in_body = body is not None and body.holds(node) and not is_bare
        if len(piece.text) > 100 or any(
            node.is_in(role, span.depth) for role in ("quote", "hidden", "aside")
        ):
            continue
        if in_body and body and piece.at > body.first_piece + 1:
            continue
        penalty = 0.4 * rank / (rank + 4) + 2.5 * in_body + 2 * node.is_in("furniture", span.depth)
        if line := _IN_LINE.match(piece.text):
            if _is_name(line["name"]):
                yield Name(line["name"], piece, 3.5 - penalty / 2)
        elif piece.at in dated:
            stamp = find_stamp(piece.text)
            lead = _FOLLOWS_NAME.split(piece.text[: stamp.start if stamp else 0])[0].strip(" -–")
            if _is_name(lead) and not _OTHER_EVENT.search(lead):
                yield Name(lead, piece, 1.4 - penalty)
        elif _is_name(piece.text):
            merit = _merit(outline, piece, span) + 3 * (piece.text == stated) + 0.5 * (rank == 0)
            yield Name(piece.text.removeprefix("@").rstrip(":："), piece, merit - penalty)
            rank += 1


def _is_name(text: str) -> bool:
    is_sign = (
        (len(text) < 3 and text.isascii() and not any(map(str.isalnum, text))) or text in "·»›•—：（）【】"
    )
    return len(text) <= _LONGEST_NAME and not (
        is_sign or _CONTROL.fullmatch(text.rstrip(":：")) or is_floor_label(text)
    )


def _merit(outline: Outline, piece: Piece, span: Span) -> float:
    near = [node for node in piece.node.lineage(5) if node.depth > span.depth or node is piece.node]
    tight = [node for node in near if node.end_piece - node.first_piece == 1]
    link = next((node for node in near if node.tag == "a"), None)
    before = outline.pieces[piece.at - 1].text if piece.at else ""
    after = outline.pieces[piece.at + 1].text if piece.at + 1 < len(outline.pieces) else ""
    own_roles = {role for node in tight or near[:1] for role in node.roles}
    merit = (
        2.5 if "author" in own_roles else 1.2 if any(node.roles & {"author", "panel"} for node in near) else 0
    )
    if link:
        merit += 2.5 if _PROFILE_LINK.search(link.element.get("href", "")) else 0.6
    merit += 0.7 * any(node.tag in ("b", "strong", "h3", "h4", "cite", "dt") for node in tight)
    merit += 2 * bool(_LEADS_NAME.search(before[-16:])) + 0.6 * bool(_FOLLOWS_NAME.match(after))
    merit -= 3 * bool(len(before) < 30 and _OTHER_EVENT.search(before) and before[-1:] in "由yn")
    merit -= 2.5 * any("not_author" in node.roles and "sure_author" not in node.roles for node in tight[:2])
    return merit - 2 * piece.text.replace(",", "").replace(".", "").isdecimal() - 1.5 * (len(piece.text) == 1)
