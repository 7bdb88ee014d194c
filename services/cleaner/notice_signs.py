"""Cheap signs that a page is a notice: labelled fields, a buyer's phrases, and a notice's title."""

import re
from collections.abc import Iterator
from functools import cache

from lxml import etree

from siftline.services.cleaner.glance import packed, packed_text
from siftline.services.cleaner.words import any_of, pattern
from siftline.shared.schemas.pages import Page

BEYOND_DOUBT = 8
"""Points at which counting stops. A field of the trade or a phrase is worth two, a lesser sign one."""

_TYPED_VALUES = {
    "phone": re.compile(r".{0,8}?\d{3}"),
    "number": re.compile(r".{0,8}?[A-Za-z0-9]{3}"),
    "party": re.compile(
        r"(?![应不可对在的和与或为是须将])[^，。；、,]{2,24}?(?:公司|局|院|中心|学|政府|委员会)"
    ),
    "money": re.compile(r"[￥¥]?\d"),
    "time": re.compile(r"20\d\d"),
}
# The next label of a search form, a filter's first choice, or a template's blank.
_NO_VALUE = re.compile(r"[^\W\d]{2,5}[:：]|全部|不限|至|请[选输]|\{\{|\$\{|<%|_{2}|[×X]{2}|[（(]|$")
_TITLE_LENGTHS = range(6, 151)
_TITLE_PARTS = re.compile(r"[_|｜]|[-—–]+(?![A-Za-z0-9])")
_TITLE_LINES = etree.XPath(
    "//text()[string-length() > 5][not(ancestor::a or parent::script or parent::title or parent::option)]",
    smart_strings=False,
)


def field_points(text: str) -> int:
    """How much the packed text reads like a filled-in form of the trade."""
    worths: dict[str, int] = {}
    points, header_end = 0, -1
    for match in _labels_in(text):
        gain = _worth(match, follows_header=match.start() == header_end) - worths.get(match["label"], 0)
        if gain > 0:
            worths[match["label"]] = worths.get(match["label"], 0) + gain
            if (points := points + gain) >= BEYOND_DOUBT:
                break
        header_end = -1 if match["colon"] else match.end()
    return points


def phrase_points(text: str) -> int:
    phrases = {phrase[:3] for phrase in pattern("notice.phrases").findall(text)}
    return 2 * len(phrases) + len(set(pattern("notice.courtesies").findall(text)))


def article_points(text: str) -> int:
    """How much it reads like news or a regulation."""
    return 2 * len(set(pattern("article.signs").findall(text)))


def names_a_notice(title: str) -> bool:
    """Whether a packed title, or a row that holds one, is that of a notice."""
    if not _title().search(title):
        return False
    # Before a plain 询价公告, a word such as 招聘 only says what is bought.
    return not pattern("article.titles").search(_plain_kind().split(title)[-1])


def names_a_column(title: str) -> bool:
    """政府采购招标公告 ends as a notice's title does, but is about nothing."""
    return len(title) < 30 and len(_column_words().sub("", title)) < 2


def stated_headline(page: Page) -> str | None:
    """The title that the producer or the page's head gives it, if that is a notice's."""
    titles = (packed(title) for title in (page.origin.title, page.title) if title)
    return next((part for title in titles for part in _TITLE_PARTS.split(title) if _is_headline(part)), None)


def shown_headlines(page: Page) -> Iterator[str]:
    """The lines of the page, other than links, that are a notice's title."""
    return filter(_is_headline, _lines(page))


def has_bare_heading(page: Page) -> bool:
    """Whether the main heading is just a kind of notice, such as 投标邀请书."""
    heading = next(page.tree.iter("h1", "h2"), None)
    return heading is not None and names_a_notice(line := packed_text(heading)) and names_a_column(line)


def _lines(page: Page) -> Iterator[str]:
    for heading in page.tree.iter("h1", "h2", "h3"):
        if heading.find(".//a") is None:
            yield packed_text(heading)
    for piece in _TITLE_LINES(page.tree):
        yield from map(packed, piece.splitlines()[:20])


def _is_headline(line: str) -> bool:
    if len(line) not in _TITLE_LENGTHS or not _title_end().search(line) or not names_a_notice(line):
        return False
    return not names_a_column(line) and not re.search("[。>»]|^[上下]一[篇条]", line)


def _labels_in(text: str) -> Iterator[re.Match[str]]:
    """Trying the labels only where one could begin is several times faster than searching for them."""
    (openings, labels), end = _label_patterns(), 0
    for opening in openings.finditer(text):
        if opening.start() >= end and (match := labels.match(text, opening.start())):
            end = match.end()
            yield match


def _worth(match: re.Match[str], *, follows_header: bool) -> int:
    text, end = match.string, match.end()
    if match["colon"]:
        return 0 if _NO_VALUE.match(text, end) else 1 if match["general"] else 2
    for kind, value in _TYPED_VALUES.items():
        if match[kind] and value.match(text, end):
            return 1 if kind in ("party", "money") else 2  # News names these too.
    return int(follows_header)


@cache
def _label_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    kinds = ("text", *_TYPED_VALUES, "general")
    labels = "|".join(f"(?P<{kind}>{any_of(f'labels.{kind}')})" for kind in kinds)
    openings = sorted(set(re.findall(r"(?<![\u4e00-\u9fff\[])[\u4e00-\u9fff]{2}", labels)))
    return re.compile("|".join(openings)), re.compile(
        rf"(?P<label>{labels})(?:[(（][^()（）]{{1,8}}[)）])?(?P<colon>[为是]?[:：]|[】\]][:：]?)?"
    )


@cache
def _title() -> re.Pattern[str]:
    subject = f"{any_of('trade')}|{any_of('notice.title_kinds')}"
    return re.compile(
        rf"(?:{subject})[^。]{{0,40}}?{any_of('notice.title_endings')}|[采招][购标]意向|招标计划|(?:询价|报价)[函单]"
    )


@cache
def _plain_kind() -> re.Pattern[str]:
    return re.compile(f"{any_of('trade')}[)）]?(?:结果|候选人)?公[告示]")


@cache
def _title_end() -> re.Pattern[str]:
    return re.compile(rf"{any_of('notice.title_endings')}(?:[(（\[【].{{0,40}}[)）\]】])?$")


@cache
def _column_words() -> re.Pattern[str]:
    return re.compile(
        f"{any_of('trade')}|{any_of('notice.title_endings')}|{any_of('notice.column_words')}|\\W"
    )
