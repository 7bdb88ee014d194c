"""Cheap signs that a page shows one product. The cataloguer has the last word."""

import re

from lxml import etree

from siftline.shared.catalog_words import Words
from siftline.shared.schemas.pages import Page

_NOTICE_TITLES, _NOTICE_PARTIES = Words("signs", "notice_titles"), Words("signs", "notice_parties")
_DETAIL_LABELS, _BUY = Words("signs", "detail_labels"), Words("fields", "buy")
_PRODUCTS, _SENTENCE_SIGNS = Words("sections", "products"), Words("sections", "sentence_signs")

_TYPE = re.compile(r'@type\\?"\s*:\s*\[?\s*\\?"(?:[^"]{0,20}/)?(?:[Pp]roduct|(?:Aggregate)?Offer)')
_ITEM_TYPE = re.compile(r"\.org/(?:Product|(?:Aggregate)?Offer)\b")
_CART_CONTROL = re.compile(r"dd[-_]?[Tt]o[-_]?(?:[Cc]art|[Bb]asket|[Bb]ag)")
_DETAIL_CLASS = re.compile(r"\b(?:p|pro|prod|products?|goods|cp)[-_]?(?:detail|show|view|intro)")
_PRODUCT_ADDRESS = re.compile(r"product|goods|chanpin|\b(?:cp\w{0,2}|pro|pd|item)[/_.\d-]", re.IGNORECASE)
_NEWS_ADDRESS = re.compile(r"\bnews|news\b|xinwen|\bblog\b|\bxw", re.IGNORECASE)
_TITLE_END = re.compile(r"[|｜_,—–-]")
_META = etree.XPath("//meta[contains(@property, ':price') or contains(@content, 'product')]/@property")
_CLASSES = etree.XPath("//@class", smart_strings=False)
_SHORT_TEXTS = etree.XPath(
    "//text()[normalize-space()][string-length(normalize-space()) < 40] | //input/@value", smart_strings=False
)
_LONGEST_NAME_BYTES = 72


def looks_like_product(page: Page) -> bool:
    if _is_notice(page):
        return _declares_product(page.html)
    return _declares_product(page.html) or _has_open_graph(page) or _reads_like_product(page)


def _is_notice(page: Page) -> bool:
    """A notice may buy goods by model and price, and stand on a site that has a product menu."""
    is_titled = _NOTICE_TITLES.occur_in(page.origin.title or page.title or "")
    return is_titled or any(party in page.html for party in _NOTICE_PARTIES.all)


def _declares_product(html: str) -> bool:
    return bool(_ITEM_TYPE.search(html) or _TYPE.search(html))


def _has_open_graph(page: Page) -> bool:
    return any(name == "og:type" or ":price" in name for name in _META(page.tree))


def _reads_like_product(page: Page) -> bool:
    labels = list(dict.fromkeys(map(str.strip, _SHORT_TEXTS(page.tree))))
    if _CART_CONTROL.search(page.html) or any(label in _BUY for label in labels):
        return True
    path = page.url.split("/", 3)[-1] if page.url.startswith("http") else ""
    if _NEWS_ADDRESS.search(path):
        return False
    if _DETAIL_LABELS.occur_in("\n".join(labels)) or _DETAIL_CLASS.search(
        " ".join(_CLASSES(page.tree)).lower()
    ):
        return True
    has_product_menu = any(label in _PRODUCTS for label in labels)
    return bool(_PRODUCT_ADDRESS.search(path)) or (has_product_menu and _is_titled_like_goods(page))


def _is_titled_like_goods(page: Page) -> bool:
    """With a product's name or its maker's, not with a headline."""
    name = _TITLE_END.split(page.title or "", maxsplit=1)[0]
    return len(name.encode()) <= _LONGEST_NAME_BYTES and not _SENTENCE_SIGNS.occur_in(name)
