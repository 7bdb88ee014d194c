"""Whether a page is a site's home, a listing, or one product's."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from siftline.services.cataloguer.detail import Detail
from siftline.services.cataloguer.heading import title_parts
from siftline.services.cataloguer.listing import MENU_WORDS, Listing
from siftline.services.cataloguer.presentation import NEIGHBOURS, description
from siftline.services.cataloguer.reading import Reading, address_topic
from siftline.services.cataloguer.sections import HOME, section_named
from siftline.shared.addresses import is_web_address

_FRONT_PATH = re.compile(
    r"/?(?:(?:[a-z]{2}(?:[-_][a-z]{2})?(?<!cp)|home)/?)?(?:(?:index|default|home|main)(?:_?[a-z]{2})?\.\w+)?",
    re.IGNORECASE,
)
_SURE_HEADING = 4


def is_front_page(reading: Reading) -> bool:
    parts = urlsplit(reading.page.url)
    if not is_web_address(reading.page.url) or parts.query or parts.fragment.strip("/!"):
        return False
    return bool(_FRONT_PATH.fullmatch(parts.path)) and not in_product_section(reading)


def in_product_section(reading: Reading) -> bool:
    """By the trail; without one, by the address or the title."""
    sections = [section_named(step) for step in reading.trail_steps]
    if "products" in sections or "news" in sections or "others" in sections:
        return "products" in sections
    if is_web_address(reading.page.url) and address_topic(reading.page.url) == "products":
        return True
    return "products" in map(section_named, title_parts(reading))


def is_listing(reading: Reading, listing: Listing) -> bool:
    """As against a home page, which also shows products, but among other things."""
    if is_front_page(reading):
        return False
    if in_product_section(reading) or listing.is_paged:
        return True
    sections = {piece.section for piece in reading.outline.pieces if "furniture" not in piece.within}
    is_home = "news" in sections or any(part in HOME for part in title_parts(reading))
    return not listing.is_incidental and (bool(reading.trail) or not is_home)


def is_detail(detail: Detail, listing: Callable[[], Listing]) -> bool:
    """`listing` is called only where the page's own data leaves it open."""
    reading = detail.reading
    if _declares_itself(detail):
        return True
    if is_front_page(reading) or (_is_editorial(detail) and not detail.offer.buy_control):
        return False
    if _is_offered_alone(detail):
        return True
    entries = listing().entries
    has_own_parts = _has_neighbours(detail) or _has_tabs(detail)
    if listing().is_incidental or (
        listing().best.layout != "cards" and not listing().is_paged and detail.picture
    ):
        return _shows_one_product(detail, has_own_parts)
    is_an_entry = any(detail.heading.piece in entry.pieces for entry in entries)
    return has_own_parts and not listing().is_paged and not (is_an_entry and len(entries) > 2)


def _declares_itself(detail: Detail) -> bool:
    named = {product.values["name"] for product in detail.reading.declared if "name" in product.values}
    is_main_heading = detail.heading.score >= _SURE_HEADING + 2
    is_offered = any(
        "price" in product.values or "sku" in product.values
        for product in detail.own_data
        if "name" in product.values
    )
    if is_front_page(detail.reading):
        return False
    return (is_offered and (len(named) == 1 or is_main_heading)) or (
        "price" in detail.reading.open_graph.values
    )


def _is_offered_alone(detail: Detail) -> bool:
    """A price under the main heading, before any link that could name a listing's first entry."""
    if detail.heading.score < _SURE_HEADING or not detail.offer.availability:
        return False
    controls = [
        line.text
        for line in detail.block.below[:300]
        if detail.offer.buy_control and line.text == detail.offer.buy_control.text
    ]
    return (
        0 < len(controls) <= 2
        or (bool(detail.own_data) and "name" in detail.own_data[0].values)
        or detail.fields().get("sku", ("", ""))[1] == "label"
    )


def _is_editorial(detail: Detail) -> bool:
    reading, name = detail.reading, detail.heading.name
    sections = {section_named(step) for step in reading.trail_steps}
    if "products" in sections:
        return False
    is_elsewhere = not sections.isdisjoint(("news", "others")) or address_topic(reading.page.url) == "news"
    return (
        is_elsewhere
        or name.endswith(("?", "？", "！", "吗"))
        or (len(name) <= 6 and MENU_WORDS.occur_in(name))
    )


def _has_neighbours(detail: Detail) -> bool:
    return any(NEIGHBOURS.occur_in(line.text[:16]) for line in detail.block.below[:400])


def _has_tabs(detail: Detail) -> bool:
    return any(
        (section_named(line.text) == "own" and "link" not in line.first.within) or line.first.section == "own"
        for line in detail.block.below[:400]
    )


def _shows_one_product(detail: Detail, has_own_parts: bool) -> bool:
    """Two signs: a picture, a text or specifications, a price, a place in the product section."""
    signs = [
        detail.picture,
        len(detail.specs) > 1 or description(detail.block),
        detail.offer.price,
        has_own_parts,
        in_product_section(detail.reading),
    ]
    return sum(map(bool, signs)) >= 2
