"""A detail page's main picture and description."""

import math
from itertools import takewhile

from siftline.services.cataloguer.block import Block
from siftline.services.cataloguer.outline import Line, Piece
from siftline.services.cataloguer.pairs import Pair
from siftline.services.cataloguer.pictures import is_picture_file, pixels, provenance
from siftline.services.cataloguer.reading import Found
from siftline.shared.catalog_words import Words, fold

NEIGHBOURS = Words("sections", "neighbours")
_DESCRIPTION = Words("fields", "description")
_SPECS = Words("fields", "specs")
_LEAST_PHOTO_SCORE = -5.5
_PHOTO_PIXELS, _BANNER_PIXELS = 200, 1300
_PROVENANCE_SCORES = {1: 1.5, 0: 0, -1: -3.5}
_STRIP = 4
"""A picture that is this many times as wide as it is high is a title bar."""
_MOST_LINES = 600
_LEAST_PROSE = 30
_LONGEST_DESCRIPTION = 5000


def main_photo(block: Block, name: str) -> Piece | None:
    scores = {photo: _photo_score(block, photo, fold(name), rank) for rank, photo in _ranked(block)}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] >= _LEAST_PHOTO_SCORE else None


def _ranked(block: Block) -> list[tuple[int, Piece]]:
    """Each photo, with the position of the first in its run: a gallery's first picture is its main one."""
    ranked: list[tuple[int, Piece]] = []
    for photo in block.photos:
        follows = bool(ranked) and ranked[-1][1].position + 1 == photo.position
        ranked.append((ranked[-1][0] + 1 if follows else 0, photo))
    return ranked


def _photo_score(block: Block, photo: Piece, name: str, rank: int) -> float:
    caption, href = fold(photo.element.get("alt") or photo.element.get("title") or ""), photo.href or "#"
    leads_away = not href.startswith(("#", "javascript")) and not is_picture_file(href)
    trail = block.reading.trail
    is_banner = block.marked(photo, "banner") and not ("product" in photo.within or "gallery" in photo.within)
    above_trail = bool(trail) and photo.position < trail[0].position <= block.anchor.position + 3
    return (
        -math.log2(2 + abs(photo.position - block.anchor.position))
        + _PROVENANCE_SCORES[provenance(photo.picture or "")]
        - 6.0 * (0 < _STRIP * pixels(photo.element, "height") < pixels(photo.element, "width"))
        + 1.0 * (_PHOTO_PIXELS <= pixels(photo.element, "width") < _BANNER_PIXELS)
        + 0.3 * (photo.position > block.anchor.position)
        - 0.7 * min(rank, 3)
        - 0.5 * (photo.picture or "").endswith(".png")
        + 2.0 * (len(caption) > 1 and (name in caption or caption in name))
        + (1.5 if leads_away else 3.0) * block.marked(photo, "gallery")
        - 3.0 * leads_away
        - 1.5 * block.marked(photo, "aside") * (leads_away or "product" not in photo.within)
        - 3.0 * (is_banner or pixels(photo.element, "width") >= _BANNER_PIXELS)
        - 6.0 * above_trail
        - 1.0 * (photo.element.tag != "img")
        - 2.5 * (photo.picture or "").endswith(".gif")
        - 2.0 * ("control" in photo.within)
    )


def description(block: Block, specs: list[Pair]) -> Found[str] | None:
    """The text under a description heading, else in a box of that name, else the prose after the name."""
    own = takewhile(lambda line: not _ends_the_text(line), block.below[1:_MOST_LINES])
    cells = "\n".join(text for pair in specs[:_MOST_LINES] for text in (pair.label, pair.value))
    lines = [
        line for line in own if fold(line.text) and (line.text not in cells or line.text in _DESCRIPTION)
    ]
    for rule, chosen in (
        ("heading", _under_heading(lines)),
        ("class", _in_box(block, lines)),
        ("prose", _prose(lines)),
    ):
        text = "\n".join(dict.fromkeys(line.text for line in chosen))[:_LONGEST_DESCRIPTION]
        if len(text.encode()) >= _LEAST_PROSE:
            return Found(text, rule, text)
    return None


def _ends_the_text(line: Line) -> bool:
    return "©" in line.text or NEIGHBOURS.occur_in(line.text[:16])


def _under_heading(lines: list[Line]) -> list[Line]:
    start = next(
        (at for at, line in enumerate(lines) if len(line.text) < 30 and line.text in _DESCRIPTION), len(lines)
    )
    following = [line for line in lines[start + 1 : start + 80] if not _is_control(line)]
    while following and (following[0].text in _SPECS or following[0].text in _DESCRIPTION):
        del following[0]
    level = lines[start].first.element.tag if following and "heading" in lines[start].first.within else None
    return list(
        takewhile(lambda line: line.text not in _SPECS and line.first.element.tag != level, following)
    )


def _in_box(block: Block, lines: list[Line]) -> list[Line]:
    marked = [line for line in lines if block.marked(line.first, "description") and not _is_control(line)]
    box = next((line.first.within["description"] for line in marked if _is_prose(line)), None)
    return [line for line in marked if line.first.within["description"] is box]


def _prose(lines: list[Line]) -> list[Line]:
    first = next((line for line in lines[:30] if _is_prose(line)), None)
    if first is None:
        return []
    box = first.first.element.getparent()
    return [line for line in lines[:100] if line.first.element.getparent() is box and not _is_control(line)]


def _is_prose(line: Line) -> bool:
    is_fields = line.text.count("：") > 1 or line.text.count(":") > 2
    return len(line.text.encode()) >= 2 * _LEAST_PROSE and not _is_control(line) and not is_fields


def _is_control(line: Line) -> bool:
    return all(
        "link" in phrase.within or "control" in phrase.within
        for phrase in line.phrases
        if len(phrase.text) > 1
    )
