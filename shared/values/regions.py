"""The province and city that an address, an organisation's name or a title points to."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from siftline.shared.schemas.notice import Region

_MUNICIPALITIES = ("110000", "120000", "310000", "500000")
_LONGEST_TEXT = 200

_NAMESAKE = re.compile(
    r"[东西南北中]?[一二三四五]?(?:路(?!桥)|街(?!道)|大[道街厦]|道(?!路)|巷|花园|广场|产业园|时间)|[湾村镇乡]"
)
_LONGER_WORD = re.compile(r"(?<=区)[域间块]|(?<=市)场(?!监)")
_BRANCH = re.compile(r"(?:省|市)?(?:分公司|[分支]行|分[局院校]|供电|有限公司|海关|校区|院区)")
_WORD_START = re.compile(r"(?:^|[^\u4e00-\u9fff]|[于在年度]|中[国共]|国网|总局|共和国|公司|集团|银行)$")


class _Name(NamedTuple):
    name: str
    codes: tuple[str, ...]
    is_short: bool


class _Gazetteer(NamedTuple):
    official_names: dict[str, str]
    by_opening: dict[str, list[_Name]]
    """By their first two characters, the longest first."""


def find_region(*texts: str | None) -> Region | None:
    """Where the first text that names a place points. Later texts may narrow that, never overrule it.

    A name that several places share gives what they have in common, or None.
    """
    codes: tuple[str, ...] = ()
    for text in filter(None, texts):
        for mentioned in _mentions("".join(text[:_LONGEST_TEXT].split())):
            codes = (_agreed(codes, mentioned) or codes) if codes else mentioned
        if len(codes) == 1 and _is_city(codes[0]):
            return _region(codes[0])
    provinces = {_province(code) for code in codes}
    return _region(provinces.pop()) if len(provinces) == 1 else None


def region_of_code(code: str) -> Region | None:
    """The city, else the province, in which a six-digit GB/T 2260 code lies."""
    known = _gazetteer().official_names
    return next((_region(at) for at in (code, f"{code[:4]}00", _province(code)) if at in known), None)


def _mentions(text: str) -> list[tuple[str, ...]]:
    """The surest first: a branch's own place, then official names, then short ones."""
    ranked = sorted(_places(text), key=lambda place: (not _BRANCH.match(text, place[1]), place[0].is_short))
    return [name.codes for name, _ in ranked]


def _places(text: str) -> Iterator[tuple[_Name, int]]:
    by_opening, last_end = _gazetteer().by_opening, 0
    for start in range(len(text) - 1):
        if start < last_end or not (names := by_opening.get(text[start : start + 2])):
            continue
        for name in names:
            if text.startswith(name.name, start) and _is_place(name, text, start, follows=start == last_end):
                last_end = start + len(name.name)
                yield name, last_end
                break


def _is_place(name: _Name, text: str, start: int, *, follows: bool) -> bool:
    end = start + len(name.name)
    if (_NAMESAKE if name.is_short else _LONGER_WORD).match(text, end):
        return False
    # Short names and districts turn up by chance across word boundaries, as 海口 does in 出海口.
    is_distinctive = not name.is_short and len(name.name) > 2 and not name.name.endswith("区")
    return bool(
        is_distinctive
        or follows
        or _WORD_START.search(text, max(start - 3, 0), start)
        or _BRANCH.match(text, end)
    )


def _agreed(known: tuple[str, ...], mentioned: tuple[str, ...]) -> tuple[str, ...]:
    """Of each pair of places in which one holds the other, the smaller."""
    pairs = ((first, second) for first in known for second in mentioned)
    return tuple(sorted({max(pair) for pair in pairs if min(pair) in (max(pair), _province(max(pair)))}))


def _province(code: str) -> str:
    return f"{code[:2]}0000"


def _is_city(code: str) -> bool:
    return code != _province(code) or code in _MUNICIPALITIES


def _region(code: str) -> Region:
    names = _gazetteer().official_names
    return Region(province=names[_province(code)], city=names[code] if _is_city(code) else None, code=code)


@cache
def _gazetteer() -> _Gazetteer:
    official_names: dict[str, str] = {}
    names: dict[str, _Name] = {}
    for line in files(__package__).joinpath("divisions.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            code, official, short_names, parts = line.replace("-", "").split("\t")
            official_names[code] = official
            names.update((name, _Name(name, (code,), True)) for name in short_names.split())
            for name in (official, *parts.split()):
                names[name] = _Name(name, (*names[name].codes, code) if name in names else (code,), False)
    by_opening: dict[str, list[_Name]] = {}
    for name in sorted(names, key=len, reverse=True):
        by_opening.setdefault(name[:2], []).append(names[name])
    return _Gazetteer(official_names, by_opening)
