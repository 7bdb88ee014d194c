"""Whether a page that is not one product's is a listing or a site's home."""

import re
from urllib.parse import urlsplit

from siftline.services.cataloguer.listing.choice import Listing
from siftline.services.cataloguer.page.reading import Reading
from siftline.services.cataloguer.page.sections import HOME
from siftline.shared.addresses import is_web_address

_LANGUAGE_FOLDER = r"(?:[a-z]{2}(?:[-_][a-z]{2})?|home)/?"
_FRONT_FILE = r"(?:index|default|home|main)(?:_?[a-z]{2})?\.\w+"
_FRONT_PATH = re.compile(f"/?(?:{_LANGUAGE_FOLDER})?(?:{_FRONT_FILE})?", re.IGNORECASE)


def is_listing(reading: Reading, listing: Listing | None) -> bool:
    """As against a home page, which also shows products, but among other things."""
    if is_front_page(reading):
        return False
    if reading.in_other_section:
        # Site builders file products under their news module too; real news has dates or headlines.
        is_clean = listing is not None and listing.best.layout == "cards" and listing.best.looks >= 1
        return is_clean and reading.section == "news" and reading.page.kind == "catalog"
    if reading.in_product_section:
        return True
    if listing is None or listing.is_incidental:
        return False
    if reading.page.kind != "catalog" and not listing.best.is_vouched_for:
        return False
    # A home page has a block for everything.
    sections = {
        piece.section for piece in reading.outline.pieces if not {"furniture", "aside"} & piece.within.keys()
    }
    is_home = {"news", "others"} <= sections or any(part in HOME for part in reading.title_parts)
    return listing.best.is_paged or bool(reading.trail) or not is_home


def shows_products(reading: Reading, listing: Listing) -> bool:
    """Of a page that is no listing. A front page repeats many things, so there shape alone is not enough."""
    is_plain = listing.best.layout == "cards" and listing.best.looks >= 1 and not listing.is_incidental
    return listing.best.is_vouched_for or (
        is_plain and not is_front_page(reading) and not reading.in_other_section
    )


def is_front_page(reading: Reading) -> bool:
    if not is_web_address(reading.page.url):
        return False
    parts = urlsplit(reading.page.url)
    is_root = _FRONT_PATH.fullmatch(parts.path) and not parts.query and not parts.fragment.strip("/!")
    return bool(is_root) and not reading.in_product_section
