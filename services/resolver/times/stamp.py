"""A time as a page shows it, and its form in a record."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple


class Stamp(NamedTuple):
    """One that lacks a year, or is relative, means nothing without the time of the fetch."""

    start: int
    end: int
    day: date | None = None
    clock: time | None = None
    has_seconds: bool = False
    has_year: bool = True
    either_way: bool = False
    """Whether it has a form such as 03/04/2020, in which `day` is read with the month first if it can be."""
    swapped: date | None = None
    """Such a date read with the day first."""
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
            has_passed = (self.day.month, self.day.day) <= (now.month, now.day + 1)
            day = date_of(now.year - (not has_passed), self.day.month, self.day.day)
            return self._on(day) if day else None
        if self.ago is None:
            return self._on(now.date() - timedelta((now.weekday() - (self.weekday or 0)) % 7 or 7))
        then = now - self.ago
        return self._on(then.date()) if self.coarse else then.isoformat(timespec="minutes")

    def _on(self, day: date) -> str:
        if self.clock is None:
            return day.isoformat()
        return f"{day}T{self.clock.isoformat('seconds' if self.has_seconds else 'minutes')}"


def date_of(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year >= 1980 else None
    except ValueError:
        return None


def in_iso(stamps: Sequence[Stamp | None], now: datetime | None) -> list[str | None]:
    """One page's times, which all have the day and the month in the same order."""
    day_first = _has_day_first([stamp for stamp in stamps if stamp and stamp.either_way])
    return [stamp.iso(now, day_first=day_first) if stamp else None for stamp in stamps]


def _has_day_first(stamps: list[Stamp]) -> bool:
    """One date such as 25/03/2020 settles it. Else the reading wins that keeps the posts closer together."""
    if settled := next((stamp for stamp in stamps if stamp.day and stamp.day.day > 12), None):
        return settled.swapped is not None
    month_first = [stamp.day for stamp in stamps if stamp.day]
    day_first = [stamp.swapped for stamp in stamps if stamp.swapped]
    return bool(day_first) and max(day_first) - min(day_first) < max(month_first) - min(month_first)
