"""The time of day that stands beside a date, and the name of the weekday."""

import re
from datetime import time

from siftline.services.resolver.times.stamp import Stamp
from siftline.services.resolver.words import WORDS, pattern

WEEKDAY = "|".join([*" ".join(WORDS["times"]["weekdays"]).split(), pattern("times", "short_weekday").pattern])
_AFTERNOON, _NOON, _NIGHT = (pattern("times", name) for name in ("afternoon", "noon", "night"))
_HALF = "|".join(half.pattern for half in (_AFTERNOON, _NOON, _NIGHT, pattern("times", "morning")))
_MINUTE = r"(?:[:：时時点點]| ?h ?(?=\d\d)|\.(?=\d\d ?(?:uhr|[ap]m)))(?P<minute>\d\d?)(?!\d)分?"
_CLOCK = (
    rf"(?P<before>{_HALF})?\s?(?P<hour>\d\d?)"
    rf"(?:{_MINUTE}(?:(?:[:：]|(?<=分)(?=\d\d?秒))(?P<second>\d\d?)(?:\.\d{{1,9}}|秒)?)?|(?= ?[ap]m\b))"
    rf"(?:\s?(?P<after>{_HALF})|(?P<offset>Z|[+-]\d\d:?\d\d)| (?P<spaced>[+-]\d\d:?00))?"
)
_GAP = r"[\s,，@|·•()（）–—-]"
_AT = pattern("times", "at").pattern
_AFTER = re.compile(rf"(?:{_GAP}|T(?=\d)){{0,4}}(?:(?:{_AT}|{WEEKDAY}){_GAP}{{0,3}})?{_CLOCK}", re.IGNORECASE)
_BEFORE = re.compile(rf"(?<!\d){_CLOCK}{_GAP}{{1,3}}(?:on )?$", re.IGNORECASE)
_WEEKDAY_BEFORE = re.compile(rf"(?<!\S)(?:{WEEKDAY})\.?,? $", re.IGNORECASE)


def with_clock(stamp: Stamp, text: str, at: int | None = None) -> Stamp:
    """`at` is where the clock is, if it is inside the date."""
    start = stamp.start
    if start and (weekday := _WEEKDAY_BEFORE.search(text, max(0, start - 13), start)):
        start = weekday.start()
    match = _AFTER.match(text, at or stamp.end) or _BEFORE.search(text, max(0, start - 32), start)
    if match is None or (clock := _clock(match)) is None:
        return stamp._replace(start=start)
    return stamp._replace(
        start=min(start, match.start()),
        end=max(stamp.end, match.end()),
        clock=clock,
        has_seconds=bool(match["second"]),
        has_am_or_pm=bool(match["after"]),
    )


def _clock(match: re.Match[str]) -> time | None:
    hour, minute, second = (int(part or 0) for part in match.group("hour", "minute", "second"))
    if (half := match["before"] or match["after"]) and hour <= 12:
        hour = _hour_of_day(hour, half)
    offset = match["offset"] or match["spaced"] or ""
    try:
        return time.fromisoformat(f"{hour:02}:{minute:02}:{second:02}{offset}")
    except ValueError:
        return None


def _hour_of_day(hour: int, half: str) -> int:
    if _NOON.match(half):
        return hour + 12 * (hour < 3)
    if _NIGHT.match(half):
        return hour % 12 + 12 * (4 < hour < 12)
    return hour % 12 + 12 * bool(_AFTERNOON.match(half))
