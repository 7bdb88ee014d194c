"""Who won and for how much, with each award counted once."""

from collections import defaultdict
from decimal import Decimal
from typing import NamedTuple

from siftline.services.linker.mentions import RESULTS, Mention
from siftline.services.linker.reposts import could_be_same_bid, lot_of
from siftline.shared.identity.names import organisation_key
from siftline.shared.schemas.notice import Award


class _Win(NamedTuple):
    award: Award
    lot: str | None
    source: Mention


class Winners:
    def __init__(self) -> None:
        self._wins: list[_Win] = []
        self._bare_totals: dict[str | None, Decimal] = {}

    @property
    def awards(self) -> list[Award]:
        return [win.award for win in self._wins]

    @property
    def total(self) -> Decimal | None:
        """None if any part of it is unknown."""
        by_source = defaultdict(list)
        for win in self._wins:
            by_source[win.source.id].append(win)
        parts = list(map(_sum, by_source.values())) or list(self._bare_totals.values())
        return sum(filter(None, parts), Decimal()) if parts and all(parts) else None

    def follow(self, mention: Mention, lot: str | None) -> None:
        """Takes the notices in order, without reposts. `lot` is the one that the whole notice is about."""
        if mention.type == "termination":
            self._wins = [win for win in self._wins if lot and win.lot != lot]
            self._bare_totals = {at: total for at, total in self._bare_totals.items() if lot and at != lot}
        elif mention.type in RESULTS or (mention.type == "correction" and self._wins):
            self._take(mention, [_Win(a, lot or lot_of(a), mention) for a in _with_amounts(mention)])
            if mention.notice.award_total and not mention.notice.awards:
                self._bare_totals[lot] = mention.notice.award_total

    def _take(self, mention: Mention, wins: list[_Win]) -> None:
        if mention.type == "contract":
            # A contract is for an award that is usually known already.
            known = [old for old in self._wins if old.award.amount]
            wins = [new for new in wins if not any(_same_supplier_and_lot(new, old) for old in known)]
        kept = [old for old in self._wins if not any(_replaces(new, old) for new in wins)]
        self._wins = kept + wins


def _with_amounts(mention: Mention) -> list[Award]:
    awards = mention.notice.awards
    if len(awards) == 1 and awards[0].amount is None:
        return [awards[0].model_copy(update={"amount": mention.notice.award_total})]
    return awards


def _same_supplier_and_lot(first: _Win, second: _Win) -> bool:
    return organisation_key(first.award.supplier) == organisation_key(second.award.supplier) and (
        first.lot == second.lot or None in (first.lot, second.lot)
    )


def _replaces(new: _Win, old: _Win) -> bool:
    if new.lot and old.lot:
        # One lot may have several suppliers, each with a contract of its own.
        return new.lot == old.lot and (new.source.type != "contract" or _same_supplier_and_lot(new, old))
    if new.source.type == "correction":
        return _same_supplier_and_lot(new, old) or len(old.source.notice.awards) <= len(
            new.source.notice.awards
        )
    return could_be_same_bid(new.award, old.award)


def _sum(wins: list[_Win]) -> Decimal | None:
    """A notice's own total stands while all of its awards do."""
    notice = wins[0].source.notice
    amounts = [win.award.amount for win in wins]
    if notice.award_total and len(wins) == len(notice.awards):
        return notice.award_total
    return sum(filter(None, amounts), Decimal()) if all(amounts) else None
