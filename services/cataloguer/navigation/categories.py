"""A listing's sub-categories."""

from siftline.services.cataloguer.navigation.anchors import Anchor, find_anchors
from siftline.services.cataloguer.page.reading import Reading
from siftline.services.cataloguer.page.sections import MENU_WORDS, PAGE_TURNERS
from siftline.services.cataloguer.page.topics import address_topic


def categories(reading: Reading) -> list[str | None]:
    """Links under a 产品分类 heading, in the product section's part of the site, or below this page."""
    page = reading.page
    folder = page.url if page.url.endswith("/") and page.url.count("/") > 3 else None
    urls = []
    for anchor in filter(_could_be_category, find_anchors(reading)):
        topic = address_topic(anchor.href) or (anchor.piece and anchor.piece.section)
        if topic == "products" or (folder and (page.link(anchor.href) or "").startswith(folder)):
            urls.append(page.link(anchor.href))
    return urls


def _could_be_category(anchor: Anchor) -> bool:
    is_pager = anchor.label.isdecimal() or PAGE_TURNERS.occur_in(anchor.label)
    return bool(anchor.href) and not is_pager and not MENU_WORDS.occur_in(anchor.label)
