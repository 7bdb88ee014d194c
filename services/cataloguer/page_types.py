"""Whether a page is a site's home, a listing, or one product's."""

import re
from urllib.parse import urlsplit

from siftline.services.cataloguer.detail import Detail
from siftline.services.cataloguer.listing import Listing
from siftline.services.cataloguer.presentation import NEIGHBOURS, description
from siftline.services.cataloguer.reading import Reading
from siftline.services.cataloguer.sections import HOME, is_menu_label, is_sentence, section_named
from siftline.shared.addresses import is_web_address

_LANGUAGE_FOLDER = r"(?:[a-z]{2}(?:[-_][a-z]{2})?|home)/?"
_FRONT_FILE = r"(?:index|default|home|main)(?:_?[a-z]{2})?\.\w+"
_FRONT_PATH = re.compile(f"/?(?:{_LANGUAGE_FOLDER})?(?:{_FRONT_FILE})?", re.IGNORECASE)
_SURE_HEADING = 4
_LONGEST_PLAIN_NAME = 54
"""In UTF-8 bytes, which evens out Chinese and English."""
_NEAR_LINES = 400


def is_listing(reading: Reading, listing: Listing | None) -> bool:
    """As against a home page, which also shows products, but among other things."""
    if _is_front_page(reading) or reading.in_other_section:
        return False
    if reading.in_product_section:
        return True
    if listing is None or listing.is_incidental:
        return False
    if reading.page.kind != "catalog" and not listing.best.is_vouched_for:
        return False
    sections = {piece.section for piece in reading.outline.pieces if "furniture" not in piece.within}
    is_home = "news" in sections or any(part in HOME for part in reading.title_parts)
    return listing.best.is_paged or bool(reading.trail) or not is_home


def declares_one_product(detail: Detail) -> bool:
    """By its own data, which spares looking for a listing."""
    reading = detail.reading
    names = {product.values["name"] for product in reading.declared if "name" in product.values}
    own = [product.values for product in detail.own_data if "name" in product.values]
    is_offered = any("price" in values or "sku" in values for values in own)
    is_main = len(names) == 1 or detail.heading.score >= _SURE_HEADING + 2
    return ((is_offered and is_main) or "price" in reading.open_graph.values) and not _is_front_page(reading)


def shows_one_product(detail: Detail, listing: Listing | None) -> bool:
    if _is_front_page(detail.reading):
        return False
    if detail.heading.score >= _SURE_HEADING and _has_own_offer(detail, listing):
        return True
    if _is_editorial(detail):
        return False
    has_own_parts = _has_neighbours(detail) or _has_tabs(detail)
    if listing and not _is_beside_the_point(listing, detail):
        is_an_entry = any(detail.heading.piece in entry.pieces for entry in listing.entries)
        return has_own_parts and not listing.best.is_paged and not (is_an_entry and len(listing.entries) > 2)
    signs = (detail.picture, len(detail.specs) > 1 or description(detail.block), has_own_parts)
    return (
        _is_about_goods(detail)
        and sum(map(bool, (*signs, detail.offer.price, detail.reading.in_product_section))) >= 2
    )


def _is_front_page(reading: Reading) -> bool:
    if not is_web_address(reading.page.url):
        return False
    parts = urlsplit(reading.page.url)
    is_root = _FRONT_PATH.fullmatch(parts.path) and not parts.query and not parts.fragment.strip("/!")
    return bool(is_root) and not reading.in_product_section


def _has_own_offer(detail: Detail, listing: Listing | None) -> bool:
    """A buy button or an article number that belongs to no entry of a list."""
    listed = (
        {piece for entry in listing.entries if entry.hrefs for piece in entry.pieces} if listing else set()
    )
    if listing and len(listing.entries) == 1:
        listed = set()
    owners = [pair.piece for pair in detail.sku_pairs[:1]]
    if (control := detail.offer.buy_control) and detail.offer.price:
        owners.append(control.first)
    is_declared = any("name" in product.values for product in detail.own_data) and not (
        listing and listing.best.is_paged
    )
    return any(piece not in listed for piece in owners) or (
        is_declared and bool(detail.offer.price or not listing)
    )


def _is_beside_the_point(listing: Listing, detail: Detail) -> bool:
    """A detail page has lists too: a side column, its own features, its sizes, its one picture."""
    best = listing.best
    if listing.is_incidental or (len(listing.entries) == 1 and not best.is_paged):
        return True
    if best.is_paged or best.entries[-1].piece.position < detail.heading.piece.position:
        return not best.is_paged and detail.heading.score >= _SURE_HEADING
    if best.layout == "cards":
        return (
            all(not entry.piece.text for entry in best.entries)
            and len({entry.name for entry in best.entries}) == 1
        )
    is_linked = bool(best.entries[0].hrefs)
    return (
        bool(detail.picture)
        and (best.layout == "list" or detail.heading.score >= _SURE_HEADING)
        and not (is_linked and best.is_vouched_for and not _has_text_before(detail, listing))
    )


def _has_text_before(detail: Detail, listing: Listing) -> bool:
    return listing.best.entries[0].piece.position - detail.heading.piece.position > 4


def _is_editorial(detail: Detail) -> bool:
    name = detail.heading.name
    reads_as_other = is_sentence(name) or is_menu_label(name)
    return detail.reading.in_other_section or (reads_as_other and not detail.reading.in_product_section)


def _is_about_goods(detail: Detail) -> bool:
    """An article has a heading, a picture and a text as well, but a longer heading and nothing of these."""
    is_plain_name = len(detail.heading.name.encode()) <= _LONGEST_PLAIN_NAME
    return is_plain_name or detail.reading.in_product_section or _has_tabs(detail) or len(detail.specs) > 3


def _has_neighbours(detail: Detail) -> bool:
    return any(NEIGHBOURS.occur_in(line.text[:16]) for line in detail.block.below[:_NEAR_LINES])


def _has_tabs(detail: Detail) -> bool:
    return any(section_named(line.text) == "own" for line in detail.block.below[:_NEAR_LINES])
