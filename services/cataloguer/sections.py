"""The parts of a page that a heading announces, and the trail that says where the page is."""

import re
from functools import cache
from itertools import islice

from siftline.services.cataloguer.outline import Outline, Piece, joined
from siftline.shared.catalog_words import Words, fold, label_forms
from siftline.shared.markup.tree import Element

PRODUCTS = Words("sections", "products")
HOME = Words("sections", "home")
PAGE_TURNERS = Words("sections", "page_turners")
_USES = Words("sections", "uses")
_TRAIL_OPENERS = Words("sections", "trail_openers")
MENU_WORDS = Words("sections", "menu_words")
_SENTENCE_SIGNS = Words("sections", "sentence_signs")
_TRAIL_STEP = re.compile(r"\s?(?:[>»›＞→]+|-+>| / | - )\s?")
_LABEL_END = re.compile("[:：]")
_TRAIL_SIGN = re.compile(r"[>»›＞→/置-]|here:|tion:")
_HEADING_PIECES = 3
"""A heading, its translation and a "more" link."""
_LONGEST_TRAIL = 16


def mark_sections(outline: Outline) -> None:
    """Sets each piece's `section`: products, related, news, others, or own for a product's own tabs."""
    open_sections: list[tuple[str, int]] = []
    last_own = -_HEADING_PIECES
    for piece in outline.pieces:
        while open_sections and open_sections[-1][1] <= piece.position:
            open_sections.pop()
        if piece.text and _could_be_heading(piece) and (kind := section_named(piece.text)):
            # In 产品详情 | 在线留言, the second is the label of a tab that comes later.
            if piece.position - last_own == 1:
                kind = "own"
            last_own = piece.position if kind == "own" else last_own
            open_sections.append((kind, _section_end(outline, piece)))
        piece.section = open_sections[-1][0] if open_sections else None


def section_named(label: str) -> str | None:
    kinds = _kinds()
    for form in label_forms(label):
        if form in kinds:
            return kinds[form]
    return None


def is_menu_label(text: str) -> bool:
    """Such as 联系我们. Other lengths are names that use a menu's word, such as 服务器."""
    is_short = text.count(" ") < 2 if text.isascii() else len(fold(text)) in (2, 4)
    return is_short and MENU_WORDS.occur_in(text)


def is_sentence(text: str) -> bool:
    """A headline or a slogan, rather than a name."""
    return _SENTENCE_SIGNS.occur_in(text)


@cache
def _kinds() -> dict[str, str]:
    lists = [(kind, Words("sections", kind)) for kind in ("products", "related", "news", "others")]
    lists += [("own", Words("fields", "description")), ("own", Words("fields", "specs"))]
    return {word: kind for kind, words in lists for word in words.folded}


def _could_be_heading(phrase: Piece) -> bool:
    if "heading" in phrase.within:
        return True
    if (phrase.element.tag in ("td", "th", "dt") or phrase.text[-1] in ":：") and phrase.text in _USES:
        return False
    return "link" not in phrase.within and phrase.element.tag != "li" and "control" not in phrase.within


def _section_end(outline: Outline, heading: Piece) -> int:
    """The end of the box that the heading opens or, where it opens none, of the block after it."""
    box = heading.element
    for parent in islice(heading.element.iterancestors(), 12):
        if outline.span(box).stop - heading.position > _HEADING_PIECES:
            return outline.span(box).stop
        before = outline.pieces[
            max(outline.span(parent).start, heading.position - _HEADING_PIECES) : heading.position
        ]
        if len(before) == _HEADING_PIECES or any(map(_heads_something_else, before)):
            break
        box = parent
    ends = (outline.span(block).stop for block in islice(box.itersiblings(), 4))
    return next(filter(None, ends), heading.position + 1)


def _heads_something_else(piece: Piece) -> bool:
    return "heading" in piece.within and piece.within["heading"].tag == "h1" and not section_named(piece.text)


def find_trail(outline: Outline) -> list[Piece]:
    """The phrases of the breadcrumb trail, if the page has one."""
    for line in outline.lines:
        first, opening = line.first, line.text[:20]
        marked = first.within.get("trail")
        if marked is not None and _is_trail(outline, marked):
            return [piece for piece in outline.inside(marked) if piece.text]
        if not _TRAIL_SIGN.search(line.text):
            continue
        if ("位置" in opening or ":" in opening) and _TRAIL_OPENERS.occur_in(opening) and len(line.text) > 8:
            return line.phrases[:_LONGEST_TRAIL]
        if "link" in first.within and first.text in PRODUCTS and _TRAIL_STEP.search(line.text):
            return line.phrases[:_LONGEST_TRAIL]
        if (step := _TRAIL_STEP.search(opening)) and _LABEL_END.split(opening[: step.start()])[-1] in HOME:
            return line.phrases[:_LONGEST_TRAIL]
    return []


def _is_trail(outline: Outline, element: Element) -> bool:
    """`position` and `location` also name other things, so the classes alone do not settle it."""
    if not 1 < len(outline.span(element)) <= _LONGEST_TRAIL:
        return False
    pieces = outline.inside(element)
    return "crumb" in element.get("class", "").lower() or any(piece.text in HOME for piece in pieces)


def trail_steps(trail: list[Piece]) -> list[str]:
    steps = (step.strip(" /|:：") for piece in trail for step in _TRAIL_STEP.split(joined([piece])))
    return [step for step in steps if step]
