"""Which notices only repeat an earlier one. A repost may drop fields or round sums, but never disagrees."""

from decimal import Decimal

from siftline.services.linker.mentions import CALLS, RESULTS, Mention
from siftline.shared.addresses import site_of
from siftline.shared.identity.lots import lot_called
from siftline.shared.identity.names import compact, organisation_key
from siftline.shared.moments import instant
from siftline.shared.schemas.notice import Bid

_REPOST_DAYS = 7
_ROUNDING = Decimal(50)  # What writing a sum as 123.46万元 can lose.


def find_reposts(timeline: list[Mention]) -> dict[str, str]:
    """For each repost's id, that of the earliest notice that it repeats."""
    originals: list[Mention] = []
    reposts = {}
    for mention in timeline:
        if original := next((earlier for earlier in originals if _repeats(mention, earlier)), None):
            reposts[mention.id] = original.id
        else:
            originals.append(mention)
    return reposts


def lot_of(bid: Bid) -> str | None:
    """The lot's ordinal. A lot's name is written in too many ways to compare."""
    return lot_called(compact(bid.lot))


def could_be_same_bid(first: Bid, second: Bid) -> bool:
    return (
        organisation_key(first.supplier) == organisation_key(second.supplier)
        and _agree(lot_of(first), lot_of(second))
        and _sums_agree(first.amount, second.amount)
    )


def same_moment(first: str | None, second: str | None) -> bool:
    """A bare date is any time on that day."""
    if first and second and "T" in first and "T" in second:
        return instant(first) == instant(second)
    return (first or "")[:10] == (second or "")[:10]


def _repeats(later: Mention, earlier: Mention) -> bool:
    if later.type != earlier.type or _are_for_different_lots(later, earlier) or _contradict(later, earlier):
        return False
    if later.type in (*CALLS, *RESULTS, "candidate") and _share_a_fact(later, earlier):
        return True
    if later.wording and later.wording == earlier.wording:
        return True
    # With nothing to compare, the same site's second notice is news and another site's is a copy.
    sites = {site_of(mention.notice.source.uri) for mention in (later, earlier)}
    is_soon = not (later.day and earlier.day) or (later.day - earlier.day).days <= _REPOST_DAYS
    return is_soon and (len(sites) == 2 or (sites == {""} and _share_a_fact(later, earlier)))


def _are_for_different_lots(first: Mention, second: Mention) -> bool:
    numbers = [{number.whole for number in mention.identity.numbers} for mention in (first, second)]
    return not _agree(first.identity.lot, second.identity.lot) or (
        all(numbers) and not numbers[0] & numbers[1]
    )


def _contradict(later: Mention, earlier: Mention) -> bool:
    new, old = later.notice, earlier.notice
    moments = ((new.bid_deadline, old.bid_deadline), (new.opening_time, old.opening_time))
    sums = ((new.budget, old.budget), (new.award_total, old.award_total))
    return (
        any(all(pair) and not same_moment(*pair) for pair in moments)
        or not all(_sums_agree(*pair) for pair in sums)
        or not _agree([change.new for change in new.changes], [change.new for change in old.changes])
        or (later.type == "correction" and bool(new.bid_deadline) and not old.bid_deadline)
        or not all(
            any(could_be_same_bid(bid, known) for known in old.awards) for bid in new.awards if old.awards
        )
    )


def _share_a_fact(later: Mention, earlier: Mention) -> bool:
    facts = ("bid_deadline", "opening_time", "awards", "award_total", "changes")
    return any(getattr(later.notice, fact) and getattr(earlier.notice, fact) for fact in facts)


def _agree(first: object, second: object) -> bool:
    return not first or not second or first == second


def _sums_agree(first: Decimal | None, second: Decimal | None) -> bool:
    if first is None or second is None or first == second:
        return True
    return abs(first - second) <= _ROUNDING and not (first % 100 and second % 100)
