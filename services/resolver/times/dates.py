"""Dates as forums write them, in digits or with a month's name, and the clock beside them."""

import re
from datetime import time

from siftline.services.resolver.times.stamp import Stamp, date_of
from siftline.services.resolver.words import HAN, WORDS, pattern

_MONTHS = {
    name[:length]: number
    for number, names in enumerate(WORDS["times"]["months"], 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_WORD = re.compile(r"[a-zäéûç]{3,}")
_NAME = r"(?P<name>[a-zäéûç]{3,10})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_YEAR = r"(?P<year>(?:19|20)\d\d|['’]\d\d)(?![\d:])"
_WITH_NAME = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"\b{_NAME} {{1,2}}{_DAY} (?P<clock>\d\d:\d\d:\d\d) {_YEAR}",
        rf"(?<![\d:]){_DAY}\.?[ -](?:de |of )?{_NAME},?[ -](?:de )?(?P<year>(?:19|20|['’])?\d\d)(?![\d:])",
        rf"\b{_NAME}[ -]{_DAY}(?:, ?|[ -]){_YEAR}",
        rf"\b{_NAME} {_DAY}(?![\d:])",
        rf"(?<![\d:]){_DAY}\.? {_NAME}",
    )
]
_HAS_DIGITS_OF_DATE = re.compile(r"\d\s?[-/.年月]\s?\d")
_IN_DIGITS = [
    re.compile(rf"(?<![\d.:/-]){form}")
    for form in (
        r"(?P<year>(?:19|20)\d\d)\s?[-/.年]\s?(?P<month>\d\d?)\s?[-/.月]\s?(?P<day>\d\d?)日?",
        r"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<last>\d{4}|\d\d)(?!\.?\d)",
        r"(?P<month>\d\d?)(?:月|[-/](?=\d\d? \d\d?:))(?P<day>\d\d?)日?",
    )
]
_AFTERNOON = pattern("times", "afternoon")
_HALF = f"{_AFTERNOON.pattern}|{pattern('times', 'morning').pattern}"
_CLOCK = (
    rf"(?P<before>{_HALF})?\s?(?P<hour>\d\d?)[:：h时](?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d{{1,9}})?)?"
    rf"(?:\s?(?P<after>{_HALF})|(?P<offset>Z|[+-]\d\d:?\d\d)| (?P<spaced>[+-]\d\d:?00))?"
)
_AT = pattern("times", "at").pattern
_CLOCK_AFTER = re.compile(rf"[\s,，@T|·-]{{0,4}}(?:(?:{_AT})\s{{0,2}})?{_CLOCK}", re.IGNORECASE)
_CLOCK_BEFORE = re.compile(rf"(?<!\d){_CLOCK}[\s,-]{{1,3}}(?:on )?$", re.IGNORECASE)


def find_date(text: str) -> Stamp | None:
    """The first date; of two readings of it, the one with a year."""
    forms = _IN_DIGITS if _HAS_DIGITS_OF_DATE.search(text) else []
    if not _MONTHS.keys().isdisjoint(_WORD.findall(text.lower())):
        forms = forms[:2] + _WITH_NAME + forms[2:]
    for form in forms:
        for match in form.finditer(text):
            if stamp := _read(match):
                return with_clock(stamp, text, match.start("clock") if "clock" in form.groupindex else None)
    return None


def _read(match: re.Match[str]) -> Stamp | None:
    parts = match.groupdict()
    if "first" in parts:
        return _read_in_either_order(match)
    month = _MONTHS.get(parts["name"].lower(), 0) if "name" in parts else int(parts["month"])
    day = date_of(_year(parts.get("year", "2000")), month, int(parts["day"]))
    return Stamp(*match.span(), day, has_year="year" in parts) if day else None


def _read_in_either_order(match: re.Match[str]) -> Stamp | None:
    first, second, mark, last = int(match["first"]), int(match["second"]), match["mark"], match["last"]
    month_first, day_first = date_of(_year(last), first, second), date_of(_year(last), second, first)
    if mark == ".":
        return Stamp(*match.span(), day_first) if day_first else None
    if mark == "-" and len(last) == 2 and HAN.search(match.string):
        year_first = date_of(_year(match["first"]), second, int(last))
        return Stamp(*match.span(), year_first) if year_first else None
    day = month_first or day_first
    return Stamp(*match.span(), day, either_way=True, swapped=day_first) if day else None


def _year(written: str) -> int:
    year = int(written.lstrip("'’"))
    return year if year > 99 else year + (1900 if year > 89 else 2000)


def with_clock(stamp: Stamp, text: str, at: int | None = None) -> Stamp:
    match = _CLOCK_AFTER.match(text, at or stamp.end) or _CLOCK_BEFORE.search(text[: stamp.start])
    if match is None:
        return stamp
    hour = int(match["hour"])
    if (half := match["before"] or match["after"]) and hour <= 12:
        hour = hour % 12 + (12 if _AFTERNOON.match(half) else 0)
    offset = match["offset"] or match["spaced"] or ""
    try:
        clock = time.fromisoformat(f"{hour:02}:{int(match['minute']):02}:{match['second'] or '00'}{offset}")
    except ValueError:
        return stamp
    start, end = min(stamp.start, match.start()), max(stamp.end, match.end())
    return stamp._replace(start=start, end=end, clock=clock, has_seconds=bool(match["second"]))
