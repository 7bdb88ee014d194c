"""Who wrote each post."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from siftline.services.resolver.posts.floors import is_floor_label
from siftline.services.resolver.posts.outline import Node, Outline, Piece, Span, is_whole_post, sample_of
from siftline.services.resolver.times.reading import find_stamp
from siftline.services.resolver.words import is_control, pattern

_LONGEST_NAME = 40
_LEAST_MERIT = 1
_BEYOND_DOUBT = 4.8
"""A link to a profile that is also named as the author's. The rest of the post need not be searched."""
_PROFILE_LINK = pattern("bylines", "profile_link")
_OTHER_PERSON = pattern("bylines", "other_person")
_NO_NAME = pattern("bylines", "no_name")
_BEFORE = pattern("bylines", "before").pattern
_FOLLOWS_NAME = pattern("bylines", "after")
_LEADS_NAME = re.compile(rf"(?:{_BEFORE})\s?[:：]?$", re.IGNORECASE)
_IN_LINE = re.compile(
    rf"\W{{0,3}}(?:{_BEFORE})(?:\s?[:：]\s?| )(?P<name>[^\s:：].{{0,39}}?)"
    rf"(?:\s(?:{_FOLLOWS_NAME.pattern})|[,(（]|\s\S{{2,4}}[:：]|\s\d{{1,4}}[-/.]|$)",
    re.IGNORECASE,
)
_BOLD = frozenset({"b", "strong", "h3", "h4", "cite", "dt"})


class Name(NamedTuple):
    text: str
    piece: Piece
    merit: float


def is_profile_link(node: Node) -> bool:
    return node.tag == "a" and _PROFILE_LINK.search(node.attributes.get("href", "")) is not None


def find_authors(
    outline: Outline, spans: Sequence[Span], bodies: Sequence[Node | None], dated: Set[int]
) -> list[Name | None]:
    """Each post's best name, helped by where the other posts have theirs."""
    body_of = dict(zip(spans, bodies, strict=True))
    sample = {span: list(_names(outline, span, body_of[span], dated)) for span in sample_of(spans)}
    texts = Counter(text for names in sample.values() for text in {name.text for name in names})
    support: dict[tuple[str, str], float] = defaultdict(float)

    def own_merit(name: Name) -> float:
        return name.merit - (texts[name.text] == len(sample) > 2)

    def best(names: Iterable[Name], least: float) -> Name | None:
        name = max(
            names, key=lambda name: own_merit(name) + 2 * support.get(name.piece.node.key, 0), default=None
        )
        return name if name and name.merit >= least else None

    def author_of(span: Span) -> Name | None:
        if span in sample:
            return best(sample[span], _LEAST_MERIT)
        usual = best(_names(outline, span, body_of[span], dated, only=support.keys()), 2 * _LEAST_MERIT)
        return usual or best(_names(outline, span, body_of[span], dated), _LEAST_MERIT)

    for names in filter(None, sample.values()):
        support[max(names, key=own_merit).piece.node.key] += 1 / len(sample)
    return list(map(author_of, spans))


def _names(
    outline: Outline, span: Span, body: Node | None, dated: Set[int], only: Set[tuple[str, str]] = frozenset()
) -> Iterator[Name]:
    stated = span.first.attributes.get("data-author") or span.first.attributes.get("data-username")
    words = body if body and not is_whole_post(body, span) else None
    depth, rank = span.depth, 0
    for piece in outline.pieces_in(span):
        node, text = piece.node, piece.text
        if only and node.key not in only:
            continue
        in_words = words is not None and words.first_piece <= piece.at < words.end_piece
        is_amid_words = words and in_words and piece.at > words.first_piece + 1
        if len(text) > 100 or is_amid_words or node.is_in("quote", depth):
            continue
        doubt = 0.4 * rank / (rank + 4) + 2.5 * in_words + 4 * node.is_in("furniture", depth)
        if line := _IN_LINE.match(text):
            if _is_name(line["name"]):
                yield Name(line["name"], piece, 3.5 - doubt / 2)
        elif piece.at in dated and not is_profile_link(node):
            stamp = find_stamp(text)
            if _is_name(lead := _FOLLOWS_NAME.split(text[: stamp.start if stamp else 0])[0].strip(" -–")):
                yield Name(lead, piece, 1.4 - doubt)
        elif _is_name(name := _whole_name(outline, piece)):
            merit = _merit(outline, piece, depth) + 3 * (text == stated) + 0.5 * (rank == 0) - doubt
            yield Name(name, piece, merit)
            if merit >= _BEYOND_DOUBT:
                return
            rank += 1


def _whole_name(outline: Outline, piece: Piece) -> str:
    """A picture or a coloured letter may split a name."""
    link = next((node for node in piece.node.lineage(2) if node.tag == "a"), None)
    pieces = outline.pieces_in(link) if link and link.piece_count < 12 else []
    is_split = len(pieces) > 1 and pieces[0] is piece and not any(other.gap for other in pieces[1:])
    name = (
        "".join(other.text for other in pieces)
        if is_split and pieces[-1].node.key == piece.node.key
        else piece.text
    )
    return name.removeprefix("@").rstrip(":：") if link else name


def _is_name(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_NAME and not (
        _NO_NAME.search(text) or is_control(text) or is_floor_label(text)
    )


def _merit(outline: Outline, piece: Piece, depth: int) -> float:
    near = [node for node in piece.node.lineage(5) if node.depth > depth or node is piece.node]
    # A badge such as + may stand before the name.
    start = piece.at - (piece.at > 0 and len(outline.pieces[piece.at - 1].text) == 1)
    tight = [node for node in near if node.first_piece >= start and node.end_piece <= piece.at + 2] or near[
        :1
    ]
    merit = 0.7 * any(node.tag in _BOLD for node in tight) + _merit_by_neighbours(outline, piece)
    if any("author" in node.roles for node in tight):
        merit += 2.5
    elif any("author" in node.roles or "panel" in node.roles for node in near):
        merit += 1.2
    if link := next((node for node in near if node.tag == "a"), None):
        merit += 2.5 if is_profile_link(link) else 0.6
    if any("not_author" in node.roles and "sure_author" not in node.roles for node in tight[:2]):
        merit -= 2.5
    is_number = piece.text.replace(",", "").replace(".", "").isdecimal()
    return merit - 2 * is_number - 1.5 * (len(piece.text) == 1)


def _merit_by_neighbours(outline: Outline, piece: Piece) -> float:
    before = outline.pieces[piece.at - 1].text[-20:] if piece.at else ""
    after = outline.pieces[piece.at + 1].text if piece.at + 1 < len(outline.pieces) else ""
    if _OTHER_PERSON.search(before):
        return -3
    return 2 * bool(_LEADS_NAME.search(before)) + 0.6 * bool(_FOLLOWS_NAME.match(after))
