"""The status and deadline that a procurement's notices leave it with."""

from dataclasses import dataclass, field

from siftline.services.linker.mentions import CALLS, Mention
from siftline.services.linker.reposts import same_moment
from siftline.shared.moments import end_of, instant
from siftline.shared.schemas.procurement import CLOSED, STATUS_AFTER, Status
from siftline.shared.values.dates import parse_moment

_PROGRESS: tuple[Status, ...] = ("unknown", "planned", "open", "candidates", "awarded", "contracted")


@dataclass
class Course:
    status: Status = "unknown"
    deadline: str | None = None
    original_deadline: str | None = None
    opening_time: str | None = None
    _call: tuple[str, str | None] | None = None
    _closed_by: Mention | None = None
    _live_lots: set[str] = field(default_factory=set)

    @property
    def deadline_moved(self) -> bool:
        return not same_moment(self.original_deadline, self.deadline)

    def follow(self, mention: Mention) -> None:
        """Takes the notices in order, each with the gaps that its reposts can fill already filled."""
        if lot := mention.identity.lot:
            self._live_lots.add(lot)
        if mention.type in CALLS:
            self._called(mention)
        elif mention.type == "correction":
            self._corrected(mention)
        elif mention.type == "termination":
            self._terminated(mention)
        else:
            self._advance(STATUS_AFTER[mention.type], mention)
        self.deadline = self.deadline or mention.notice.bid_deadline
        self.original_deadline = self.original_deadline or self.deadline
        self.opening_time = self.opening_time or mention.notice.opening_time

    def _called(self, call: Mention) -> None:
        if self._is_stale(call):
            # A late copy of the first call still shows what the deadline was.
            if self._call is None and call.notice.bid_deadline:
                self.original_deadline = call.notice.bid_deadline
            return
        # A new attempt, another lot, or the tender after its prequalification: nothing has moved.
        if self.status in CLOSED or self._call not in (None, (call.type, call.identity.lot)):
            self.deadline = self.original_deadline = self.opening_time = None
        self.status, self._call, self._closed_by = "open", (call.type, call.identity.lot), None
        self.deadline = call.notice.bid_deadline or self.deadline
        self.opening_time = call.notice.opening_time or self.opening_time

    def _is_stale(self, call: Mention) -> bool:
        deadline, current = instant(call.notice.bid_deadline), instant(self.deadline)
        if deadline and self._closed_by and self._closed_by.day and deadline <= end_of(self._closed_by.day):
            return True
        return bool(deadline and current and deadline < current and self.status not in CLOSED)

    def _corrected(self, correction: Mention) -> None:
        notice = correction.notice
        earlier = (change.old for change in notice.changes if change.field == "bid_deadline" and change.old)
        # The call may be unseen, or edited to show the new time.
        if not self.deadline_moved:
            self.original_deadline = _updated(self.original_deadline, parse_moment(next(earlier, "")))
        # Bids are opened as they close, so a correction often names only one of the two.
        coincide = self.deadline and same_moment(self.deadline, self.opening_time)
        either = (notice.bid_deadline or notice.opening_time) if coincide else None
        self.deadline = _updated(self.deadline, notice.bid_deadline or either)
        self.opening_time = _updated(self.opening_time, notice.opening_time or either)
        if notice.bid_deadline and self.status not in CLOSED:
            self.status = "open"

    def _terminated(self, termination: Mention) -> None:
        lot = termination.identity.lot
        self._live_lots = self._live_lots - {lot} if lot else set()
        is_one_of_several = lot not in (None, "1", "a") and self._call is not None and self._call[1] is None
        if not (self._live_lots or is_one_of_several) or self.status == "unknown":
            self.status, self._closed_by = "terminated", termination

    def _advance(self, status: Status, mention: Mention) -> None:
        reached = _PROGRESS.index("open" if self.status == "terminated" else self.status)
        if _PROGRESS.index(status) > reached:
            self.status = status
            self._closed_by = mention if status in CLOSED else None


def _updated(old: str | None, new: str | None) -> str | None:
    """A bare date that repeats the old day does not erase its hour."""
    return old if not new or ("T" not in new and same_moment(old, new)) else new
