"""Where a listing leads besides its products: its next page and its sub-categories."""

from collections.abc import Iterator
from itertools import islice, pairwise

from siftline.services.cataloguer.anchors import Anchor
from siftline.services.cataloguer.marks import words_of
from siftline.services.cataloguer.reading import Reading, address_topic
from siftline.services.cataloguer.sections import MENU_WORDS
from siftline.shared.catalog_words import Words
from siftline.shared.markup.repeats import lineage
from siftline.shared.markup.tree import Element

_NEXT_PAGE = Words("sections", "next_page")
_PAGE_TURNERS = Words("sections", "page_turners")
_ARROWS = (">", "›", "→", "»", ">>")


def next_pages(reading: Reading, anchors: list[Anchor]) -> list[str]:
    """The hrefs that say so; else the number after the one that the pager does not link, or an arrow."""
    declared = reading.page.tree.xpath("//link[@rel='next']/@href | //a[@rel='next']/@href")
    labelled = [anchor.href for anchor in anchors if anchor.href and anchor.label in _NEXT_PAGE]
    arrows = [
        anchor.href
        for anchor in anchors
        if anchor.label in _ARROWS and anchor.piece and "pager" in anchor.piece.within
    ]
    return [*declared, *labelled, *_after_current_number(reading), *arrows][:1]


def _after_current_number(reading: Reading) -> Iterator[str]:
    for current, following in pairwise(reading.outline.phrases):
        number, next_number = current.text.strip("[] "), following.text.strip("[] ")
        if number.isdecimal() and len(number) < 6 and next_number == str(int(number) + 1) and following.href:
            link = reading.page.link(current.href)
            if link is None or reading.is_this_page(link) or _is_marked_current(current.element):
                yield following.href


def _is_marked_current(element: Element) -> bool:
    classes = " ".join(node.get("class", "") for node in islice(lineage(element), 2))
    return not {"active", "current", "cur", "on", "selected"}.isdisjoint(words_of(classes))


def categories(reading: Reading, anchors: list[Anchor]) -> list[str]:
    """Links under a 产品分类 heading, in the product section's part of the site, or below this page."""
    folder = reading.page.url if reading.page.url.endswith("/") and reading.page.url.count("/") > 3 else None
    hrefs = []
    for anchor in anchors:
        if (
            not anchor.href
            or anchor.label.isdecimal()
            or MENU_WORDS.occur_in(anchor.label)
            or _PAGE_TURNERS.occur_in(anchor.label)
        ):
            continue
        topic = address_topic(anchor.href) or (anchor.piece and anchor.piece.section)
        if topic == "products" or (folder and (reading.page.link(anchor.href) or "").startswith(folder)):
            hrefs.append(anchor.href)
    return hrefs
