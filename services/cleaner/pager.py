"""The next page of a list."""

import re
from collections.abc import Iterator

from siftline.services.cleaner.glance import packed, packed_text
from siftline.services.cleaner.listing import target_of
from siftline.services.cleaner.words import pattern
from siftline.shared.addresses import normalise
from siftline.shared.markup.tree import Element
from siftline.shared.schemas.pages import Page

_QUOTED = r"""\s*['"]([\w-]+)['"]\s*"""
# Static sites write their pager with a script that is given the count, the current page, a stem and a suffix.
_PAGER_SCRIPTS = (
    re.compile(
        rf"""createPageHTML\(['"\s]*(\d{{1,6}})['"\s]*,['"\s]*(\d{{1,6}})['"\s]*,{_QUOTED},{_QUOTED}"""
    ),
    re.compile(rf"size:\s*(\d{{1,6}}),\s*current:\s*(\d{{1,6}}),\s*prefix:{_QUOTED},\s*suffix:{_QUOTED}"),
)
_PAGE_IN_CALL = re.compile(r"""\(['"]?(\d{1,6})['"]?\)""")
_PAGE_PARAMETER = re.compile(r"([?&](?:\w*page(?:_?(?:no|num|index))?|pn?)=)\d+", re.IGNORECASE)


def next_page(page: Page) -> str | None:
    here = normalise(page.url)
    return next((address for address in _candidates(page) if address and normalise(address) != here), None)


def _candidates(page: Page) -> Iterator[str | None]:
    links = list(page.tree.iter("a", "link", "button"))
    named = [link for link in links if _says_next(link)]
    for link in named or filter(_follows_current_number, links):
        yield target_of(page, link) or _by_parameter(page, link)
    for script in _PAGER_SCRIPTS:
        if call := script.search(page.html):
            count, current, stem, suffix = call.groups()
            yield page.link(f"{stem}_{int(current) + 1}.{suffix}") if int(current) + 1 < int(count) else None


def _says_next(link: Element) -> bool:
    pictures = (picture.get("alt", "") for picture in link.iter("img"))
    names = (packed_text(link), link.get("title", ""), link.get("aria-label", ""), *pictures)
    return link.get("rel") == "next" or any(
        pattern("pager.next").fullmatch(packed(name).lower().strip("[]【】>›»") or name) for name in names
    )


def _follows_current_number(link: Element) -> bool:
    """In a row of page numbers, the current one is no link or is marked by a class of its own."""
    number, parent = packed_text(link), link.getparent()
    if not (number.isdecimal() and len(number) < 6) or parent is None:
        return False
    before = (parent if link.getprevious() is None else link).getprevious()
    if before is None or packed_text(before) != str(int(number) - 1):
        return False
    is_marked = any(re.search(r"active|cur|\bon\b|this", node.get("class", "")) for node in before.iter())
    return is_marked or not any(anchor.get("href") for anchor in before.iter("a"))


def _by_parameter(page: Page, link: Element) -> str | None:
    """A call such as goPage(3), on a page whose address shows where the number goes."""
    call = _PAGE_IN_CALL.search(f"{link.get('onclick', '')} {link.get('href', '')}")
    return _PAGE_PARAMETER.sub(rf"\g<1>{call[1]}", page.url, count=1) if call else None
