"""A listing's sub-categories."""

from siftline.services.cataloguer.navigation.anchors import find_anchors
from siftline.services.cataloguer.page.reading import Reading
from siftline.services.cataloguer.page.sections import MENU_WORDS, PAGE_TURNERS
from siftline.services.cataloguer.page.topics import address_topic


def categories(reading: Reading) -> list[str | None]:
    """Links under a 产品分类 heading, in the product section's part of the site, or below this page."""
    folder = reading.page.url if reading.page.url.endswith("/") and reading.page.url.count("/") > 3 else None
    urls = []
    for anchor in find_anchors(reading):
        if (
            not anchor.href
            or anchor.label.isdecimal()
            or MENU_WORDS.occur_in(anchor.label)
            or PAGE_TURNERS.occur_in(anchor.label)
        ):
            continue
        topic = address_topic(anchor.href) or (anchor.piece and anchor.piece.section)
        if topic == "products" or (folder and (reading.page.link(anchor.href) or "").startswith(folder)):
            urls.append(reading.page.link(anchor.href))
    return urls
