"""Cheap signs of a notice in a text: labelled fields and a buyer's phrases, less the marks of an article."""

import re
from functools import cache

from siftline.services.cleaner.words import any_of, pattern

ONE_SIGN = 2
"""The points for a field of the trade or a phrase. What other announcements have too is worth half."""
ENOUGH = 4
BEYOND_DOUBT = 8
"""Counting stops here."""

_LONGEST_LABEL = 20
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
_KINDS = ("text", *_TYPED_VALUES, "general")


def field_points(text: str) -> int:
    """How much the packed text reads like a filled-in form of the trade."""
    worths: dict[str, int] = {}
    points, header_end = 0, -1
    menus, colon, rest = text.partition("：")  # Menus come first, and are full of the trade's words.
    for match in _labels().finditer(f"{menus[-_LONGEST_LABEL:]}{colon}{rest}。{menus}" if colon else text):
        gain = _worth(match, follows_header=match.start() == header_end) - worths.get(match["label"], 0)
        if gain > 0:
            worths[match["label"]] = worths.get(match["label"], 0) + gain
            if (points := points + gain) >= BEYOND_DOUBT:
                break
        header_end = -1 if match["colon"] else match.end()
    return points


def phrase_points(text: str) -> int:
    phrases = {phrase[:3] for phrase in pattern("notice.phrases").findall(text)}
    return ONE_SIGN * len(phrases) + len(set(pattern("notice.courtesies").findall(text)))


def article_points(text: str) -> int:
    """How much it reads like news or a regulation."""
    return ONE_SIGN * len(set(pattern("article.signs").findall(text)))


def _worth(match: re.Match[str], *, follows_header: bool) -> int:
    text, end, label = match.string, match.end(), match["label"]
    if match["colon"]:
        is_general = pattern("labels.general").fullmatch(label)
        return 0 if _NO_VALUE.match(text, end) else 1 if is_general else ONE_SIGN
    for kind, value in _TYPED_VALUES.items():
        if value.match(text, end) and pattern(f"labels.{kind}").fullmatch(label):
            could_be_news = kind in ("party", "money") and not label.endswith("名称")
            return 1 if could_be_news else ONE_SIGN
    return int(follows_header)


@cache
def _labels() -> re.Pattern[str]:
    labels = any_of(*(f"labels.{kind}" for kind in _KINDS))
    return re.compile(
        rf"(?P<label>{labels})(?:[(（][^()（）]{{1,8}}[)）])?(?P<colon>[为是]?[:：]|[】\]][:：]?)?"
    )
