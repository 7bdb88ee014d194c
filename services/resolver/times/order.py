"""Whether a page's 03/04/05 begins with the month, the day or the year."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from siftline.services.resolver.times.stamp import Order, Stamp

_DAY_FIRST_ENGLISH = ("en-gb", "en-au", "en-nz", "en-ie", "en-in")
_YEAR_FIRST = ("zh", "ja", "ko")


def in_iso(
    stamps: Sequence[Stamp | None], now: datetime | None, language: str = "", others: Iterable[Stamp] = ()
) -> list[str | None]:
    """The times of one page's posts. Its `others`, such as dates of joining, help to settle their order."""
    unsettled = [stamp for stamp in stamps if stamp and stamp.readings]
    if unsettled:
        order = _order(unsettled, now, language.lower(), others)
        stamps = [stamp and stamp.in_order(order) for stamp in stamps]
    return [stamp.iso(now) if stamp else None for stamp in stamps]


def _order(stamps: list[Stamp], now: datetime | None, language: str, others: Iterable[Stamp]) -> Order | None:
    is_eastern = language.startswith(_YEAR_FIRST)
    orders: list[Order] = ["ymd", "mdy", "dmy"] if is_eastern else ["dmy", "mdy"]
    for stamp in stamps:
        orders = [order for order in orders if _is_possible(stamp, order, now)] or orders
    if is_eastern or len(orders) == 1:
        return orders[0]
    for stamp in others:
        orders = [order for order in orders if order in stamp.readings] or orders
    if len(orders) == 1 or (language and not language.startswith("en")):
        return orders[0]
    return _closest(stamps) or _by_habit(stamps, language)


def _is_possible(stamp: Stamp, order: Order, now: datetime | None) -> bool:
    day = stamp.readings.get(order)
    return day is not None and (now is None or day <= now.date() + timedelta(1))


def _closest(stamps: list[Stamp]) -> Order | None:
    """The order that keeps the posts closer together."""

    def spread(order: Order) -> timedelta:
        days = [stamp.readings[order] for stamp in stamps if order in stamp.readings]
        return max(days) - min(days) if days else timedelta.max

    return None if spread("dmy") == spread("mdy") else "dmy" if spread("dmy") < spread("mdy") else "mdy"


def _by_habit(stamps: list[Stamp], language: str) -> Order | None:
    if language == "en-us" or any(stamp.has_am_or_pm for stamp in stamps):
        return "mdy"
    return "dmy" if language in _DAY_FIRST_ENGLISH else None
