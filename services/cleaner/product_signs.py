"""Cheap signs that a page shows one product. The cataloguer has the last word."""

import re

from lxml import etree

from siftline.shared.catalog_words import Words
from siftline.shared.schemas.pages import Page

_NOTICE_TITLES, _NOTICE_PARTIES = Words("signs", "notice_titles"), Words("signs", "notice_parties")
_DETAIL_LABELS = Words("signs", "detail_labels")
_BUY = Words("fields", "buy")
_PRODUCTS, _NEWS = Words("sections", "products"), Words("sections", "news")
_NEIGHBOURS = Words("sections", "neighbours")
_DECLARED = re.compile(
    r'schema\.org/(?:Product|Offer)|"@type"\s?:\s?\[?\s?"(?:[Pp]roduct|(?:Aggregate)?Offer)'
)
_OPEN_GRAPH = etree.XPath(
    "boolean(//meta[contains(@property, ':price') or (@property='og:type' and contains(@content, 'product'))])"
)
_CART_CONTROL = re.compile(r"(?:dd|DD)[-_]?[Tt]o[-_]?(?:[Cc]art|[Bb]asket|[Bb]ag)")
_DETAIL_CLASS = re.compile(
    r"(?:p|pro|prod|products?|goods|cp)[-_]?(?:detail|show|view|info|intro)", re.IGNORECASE
)
_PRODUCT_ADDRESS = re.compile(
    r"product|goods|chanpin|/(?:cp\w{0,2}|pro|pd|item|dp)[/_.\d-]|pro_?show|pd_", re.IGNORECASE
)
_NEWS_ADDRESS = re.compile(r"news|xinwen|/blog|/xw", re.IGNORECASE)
_CLASSES = etree.XPath("//@class", smart_strings=False)
_SHORT_TEXTS = etree.XPath(
    "//text()[normalize-space()][string-length(normalize-space()) < 40]", smart_strings=False
)


def looks_like_product(page: Page) -> bool:
    if _is_notice(page):
        return "schema.org" in page.html and _DECLARED.search(page.html) is not None
    return bool(_DECLARED.search(page.html) or _OPEN_GRAPH(page.tree)) or _reads_like_product(page)


def _is_notice(page: Page) -> bool:
    """A notice may buy goods by model and price, and stand on a site that has a product menu."""
    title = page.origin.title or page.title or ""
    return any(word in title for word in _NOTICE_TITLES.all) or any(
        word in page.html for word in _NOTICE_PARTIES.all
    )


def _reads_like_product(page: Page) -> bool:
    labels = "\n".join(dict.fromkeys(_SHORT_TEXTS(page.tree)))
    if _CART_CONTROL.search(page.html) or _BUY.occur_in(labels):
        return True
    if _NEWS_ADDRESS.search(page.url.split("/", 3)[-1]):
        return False
    if _DETAIL_LABELS.occur_in(labels) or any(map(_DETAIL_CLASS.match, _CLASSES(page.tree))):
        return True
    has_section = any(
        label in _PRODUCTS for label in labels.split("\n") if "品" in label or "rodu" in label.lower()
    )
    return has_section
