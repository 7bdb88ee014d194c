"""What an address says of a thread: which one, and which page of it."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from siftline.services.resolver.words import WORDS, pattern
from siftline.shared.addresses import is_web_address, normalise, site_of
from siftline.shared.schemas.pages import Page

_WORDS = WORDS["addresses"]
_PATHS = [re.compile(path, re.IGNORECASE) for path in _WORDS["paths"]]
_PAGE_ENDING = pattern("addresses", "page_ending")
_PERMALINK = pattern("addresses", "post_permalink")
_SCRIPT = re.compile(r"/[^/]*\.(?:php|aspx?|jsp|cgi|pl)$|/$")
_ROUTED = re.compile(r"/index\.php\?(?=[\w-]*/)|#!/?|#/")
_ID_AND_OFFSET = re.compile(r"(\d+)(?:\.(\d{1,7})$|[.-]|$)")
_NOT_IDENTITY = {*_WORDS["page_parameters"], *_WORDS["offset_parameters"], *_WORDS["view_parameters"]}


class ThreadAddress(NamedTuple):
    key: str
    page: int | None = None
    offset: int | None = None
    """How many posts come before the page, on engines that count those instead."""
    is_plain: bool = True
    """False for a view that filters or reorders the posts."""


def own_address(page: Page) -> str:
    """The page's address; but a saved file or a link to one post names no thread, and its canonical link may."""
    url = page.url
    if is_web_address(url) and not _PERMALINK.search(url):
        return url
    canonical = next(iter(page.tree.xpath("//link[@rel='canonical']/@href")), None)
    stated = page.link(canonical) or ""
    # One site must not write into another's threads, nor a home page's address join all of a site's.
    trusted = site_of(stated) and site_of(url) in ("", site_of(stated))
    return stated if trusted and re.search(r"\d|/topic/", stated.partition(site_of(stated))[2]) else url


def read_address(url: str) -> ThreadAddress:
    if not is_web_address(url):
        return ThreadAddress(url)
    parts = urlsplit(_ROUTED.sub("/", normalise(url)).replace("/&", "/?", 1))
    site = parts.netloc.removeprefix("www.")
    pairs = (pair.partition("=") for pair in re.split("[&;]", parts.query) if pair)
    query = {name.lower(): value for name, _, value in pairs}
    offset = _number(query, "offset_parameters")
    page = _number(query, "page_parameters")
    is_plain = not query.keys() & set(_WORDS["filter_parameters"])
    path = parts.path
    if ending := _PAGE_ENDING.search(path):
        page = int(ending["page"])
    if named := _thread_parameter(query, path):
        offset = int(named[2]) if named[2] else offset
        return ThreadAddress(
            f"{site}{_SCRIPT.sub('', path)}/{named[1]}",
            _number(query, "page_parameters", "p"),
            offset,
            is_plain,
        )
    if match := next(filter(None, (form.search(path) for form in _PATHS)), None):
        found = {name: int(value) for name, value in match.groupdict().items() if value and name != "id"}
        key = f"{site}{path[: match.start()]}/{match['id']}"
        return ThreadAddress(key, page or found.get("page"), found.get("offset", offset), is_plain)
    identity = {name: value for name, value in query.items() if name not in _NOT_IDENTITY}
    if (
        "p" in query
        and not identity
        and ((_SCRIPT.search(path) and path.count("/") < 3) or _PERMALINK.search(url))
    ):
        identity, page = {"p": query["p"]}, _number(query, "page_parameters", "p")
    rest = "&".join(f"{name}={value}" for name, value in sorted(identity.items()))
    return ThreadAddress(
        f"{site}{_PAGE_ENDING.sub('', path).rstrip('/')}{rest and '?'}{rest}", page, offset, is_plain
    )


def _thread_parameter(query: dict[str, str], path: str) -> re.Match[str] | None:
    """Only a script's parameters name a thread: elsewhere `t` may as well be a time."""
    if not _SCRIPT.search(path) or any(form.search(path) for form in _PATHS):
        return None
    values = [query[name] for name in _WORDS["thread_parameters"] if name in query]
    bare = [name for name, value in query.items() if not value]
    return next(filter(None, map(_ID_AND_OFFSET.match, values + bare)), None)


def _number(query: dict[str, str], names: str, but: str = "") -> int | None:
    values = (query.get(name, "") for name in _WORDS[names] if name != but)
    return next((int(value) for value in values if value.isdecimal() and len(value) <= 7), None)
