"""The times that forums show: in several languages, in any order of day and month, and relative."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from siftline.services.resolver.words import WORDS, pattern

_TIMES = WORDS["times"]
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_TIMES["months"], 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_WEEKDAYS = {name: number for number, names in enumerate(_TIMES["weekdays"]) for name in names.split()}
_DAYS_BACK = {name: number for number, names in enumerate(_TIMES["days_back"]) for name in names.split()}
_UNITS = {unit: pattern("units", unit) for unit in WORDS["units"]}
_SECONDS = dict(zip(_UNITS, (1, 60, 3600, 86_400, 604_800, 2_630_016, 31_557_600), strict=True))


def _any(name: str) -> str:
    return "|".join(_TIMES[name])


_NAME = r"(?P<name>[a-zäéûç]{3,10})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_YEAR = r"(?P<year>(?:19|20)\d\d|['’]\d\d)(?![\d:])"
_START = r"(?<![\d.:/-])"
_DATES = [
    re.compile(form, re.IGNORECASE)
    for form in (
        _START + r"(?P<year>(?:19|20)\d\d)\s?[-/.年]\s?(?P<month>\d\d?)\s?[-/.月]\s?(?P<day>\d\d?)日?",
        _START
        + r"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<last>\d{4}|\d\d)(?![\d.]\d|\d)",
        rf"\b{_NAME} {{1,2}}{_DAY} (?P<clock>\d\d:\d\d:\d\d) {_YEAR}",
        rf"(?<![\d:]){_DAY}\.?[ -](?:de |of )?{_NAME},?[ -](?:de )?(?P<year>(?:19|20)\d\d|['’]?\d\d)(?![\d:])",
        rf"\b{_NAME}[ -]{_DAY}(?:, ?|[ -]){_YEAR}",
        rf"\b{_NAME} {_DAY}(?![\d:])",
        rf"(?<![\d:]){_DAY}\.? {_NAME}",
        _START + r"(?P<month>\d\d?)(?:月|[-/](?=\d\d? \d\d?:))(?P<day>\d\d?)日?",
    )
]
_HALF = f"{_any('afternoon')}|{_any('morning')}"
_CLOCK = (
    rf"(?P<before>{_HALF})?\s?(?P<hour>\d\d?)[:：h时](?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d{{1,9}})?)?"
    rf"(?:\s?(?P<after>{_HALF})|(?P<offset>Z|[+-]\d\d:?\d\d)| (?P<spaced>[+-]\d\d:?00))?"
)
_CLOCK_AFTER = re.compile(
    rf"[\s,，@T|·-]{{0,4}}(?:(?:at|um|à|a las|[周星]期?.)\s{{0,2}})?{_CLOCK}", re.IGNORECASE
)
_CLOCK_BEFORE = re.compile(rf"(?<!\d){_CLOCK}[\s,-]{{1,3}}(?:on )?$", re.IGNORECASE)
_AFTERNOON = pattern("times", "afternoon")
_NAMED_DAY = re.compile(rf"(?<![a-z])(?:{'|'.join([*_DAYS_BACK, *_WEEKDAYS])})(?![a-z])", re.IGNORECASE)
_UNIT = "|".join(unit.pattern for unit in _UNITS.values())
_SPAN = re.compile(
    rf"(?<![\da-z])(\d{{1,3}}|半|(?:{_any('one')})(?![a-z]))\s?({_UNIT})(?![a-z])", re.IGNORECASE
)
_SPANS = rf"(?:{_SPAN.pattern}[\s,]{{0,2}}){{1,3}}"
_AGO = re.compile(
    rf"\b(?:{_any('ago_before')}) {_SPANS}|{_SPANS}(?:{_any('ago_after')})|^(?:{_any('just_now')})$",
    re.IGNORECASE,
)
_AGO_WORD = re.compile(f"{_any('ago_before')}|{_any('ago_after')}|{_any('just_now')}", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
MAY_BE_STAMP = re.compile(
    rf"\d(?:[-/.年月:]\s?\d|[.a-z]{{0,2}}[ -][a-zäéû]{{3}})|[a-zéû]\.? \d|{_AGO_WORD.pattern}|^(?:{'|'.join([*_DAYS_BACK, *_WEEKDAYS])})$",
    re.IGNORECASE,
)


class Stamp(NamedTuple):
    """A time as a page shows it. One that lacks a year, or is relative, means nothing without `now`."""

    start: int
    end: int
    day: date | None = None
    clock: time | None = None
    has_seconds: bool = False
    has_year: bool = True
    swapped: date | None = None
    """The other reading of a date such as 03/04/2020, whose `day` has the month first."""
    either_way: bool = False
    ago: timedelta | None = None
    coarse: bool = False
    """Whether `ago` is good to a day at best."""
    weekday: int | None = None

    @property
    def is_absolute(self) -> bool:
        return self.day is not None and self.has_year

    def iso(self, now: datetime | None = None, *, day_first: bool = False) -> str | None:
        """`now` is on the site's wall clock."""
        if self.day and self.has_year:
            return self._on(self.swapped if day_first and self.swapped else self.day)
        if now is None:
            return None
        if self.day:
            passed = (self.day.month, self.day.day) <= (now.month, now.day + 1)
            day = _date(now.year - (not passed), self.day.month, self.day.day)
            return self._on(day) if day else None
        if self.ago is None:
            return self._on(now.date() - timedelta((now.weekday() - (self.weekday or 0)) % 7 or 7))
        then = now - self.ago
        return self._on(then.date()) if self.coarse else then.isoformat(timespec="minutes")

    def _on(self, day: date) -> str:
        if self.clock is None:
            return day.isoformat()
        return f"{day}T{self.clock.isoformat('seconds' if self.has_seconds else 'minutes')}"


def find_stamp(text: str) -> Stamp | None:
    """The first time in a short text."""
    dated = min(_dated(text), key=lambda stamp: stamp.start, default=None) if _DIGIT.search(text) else None
    if dated and dated.has_year:
        return dated
    return _relative(text) or dated or _named_day(text)


def _dated(text: str) -> Iterator[Stamp]:
    for form in _DATES:
        for match in form.finditer(text):
            if stamp := _read_date(match):
                yield _with_clock(stamp, text, match.start("clock") if "clock" in form.groupindex else None)
                if stamp.has_year:
                    return
                break


def _read_date(match: re.Match[str]) -> Stamp | None:
    parts = match.groupdict()
    if "first" in parts:
        return _read_numbers(match)
    month = _MONTHS.get(parts["name"].lower(), 0) if "name" in parts else int(parts["month"])
    day = _date(_year(parts.get("year") or "2000"), month, int(parts["day"]))
    return Stamp(*match.span(), day, has_year="year" in parts) if day else None


def _read_numbers(match: re.Match[str]) -> Stamp | None:
    first, second, year = int(match["first"]), int(match["second"]), _year(match["last"])
    month_first, day_first = _date(year, first, second), _date(year, second, first)
    if match["mark"] == ".":
        month_first = None
    elif match["mark"] == "-" and len(match["last"]) == 2 and not match.string.isascii():
        month_first, day_first = _date(_year(match["first"]), second, int(match["last"])), None
    day = month_first or day_first
    return Stamp(*match.span(), day, swapped=day_first, either_way=match["mark"] != ".") if day else None


def _year(written: str) -> int:
    year = int(written.lstrip("'’"))
    return year if year > 99 else year + (1900 if year > 89 else 2000)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year >= 1980 else None
    except ValueError:
        return None


def _with_clock(stamp: Stamp, text: str, at: int | None = None) -> Stamp:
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


def _relative(text: str) -> Stamp | None:
    if not (_AGO_WORD.search(text) and (match := _AGO.search(text))):
        return None
    spans = [
        (int(count) if count.isdecimal() else 0.5 if count == "半" else 1, _seconds_in(unit))
        for count, unit in _SPAN.findall(match[0])
    ]
    ago = timedelta(seconds=sum(count * seconds for count, seconds in spans))
    if ago.days > 36_500:
        return None
    return Stamp(*match.span(), ago=ago, coarse=bool(spans) and spans[-1][1] >= _SECONDS["day"])


def _seconds_in(unit: str) -> int:
    return next(_SECONDS[name] for name, words in _UNITS.items() if words.fullmatch(unit))


def _named_day(text: str) -> Stamp | None:
    if not (match := _NAMED_DAY.search(text)):
        return None
    word = match[0].lower()
    ago = timedelta(_DAYS_BACK[word]) if word in _DAYS_BACK else None
    stamp = _with_clock(Stamp(*match.span(), ago=ago, coarse=True, weekday=_WEEKDAYS.get(word)), text)
    # Without a clock, such a word is a time only where it stands alone.
    return stamp if stamp.clock or len(text) == len(word) else None


def in_iso(stamps: Sequence[Stamp | None], now: datetime | None) -> list[str | None]:
    """One page's times, which all have the day and the month in the same order."""
    day_first = _has_day_first([stamp for stamp in stamps if stamp and stamp.either_way])
    return [stamp and stamp.iso(now, day_first=day_first) for stamp in stamps]


def _has_day_first(stamps: list[Stamp]) -> bool:
    """One date such as 25/03/2020 settles it. Else the reading wins that keeps the posts closer together."""
    if settled := next(
        (
            stamp
            for stamp in stamps
            if stamp.swapped in (None, stamp.day) and stamp.day and stamp.day.day > 12
        ),
        None,
    ):
        return settled.swapped is not None
    month_first = [stamp.day.toordinal() for stamp in stamps if stamp.day]
    day_first = [stamp.swapped.toordinal() for stamp in stamps if stamp.swapped]
    return bool(day_first) and max(day_first) - min(day_first) < max(month_first) - min(month_first)
