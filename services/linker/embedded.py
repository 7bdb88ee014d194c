"""Linking in one process, with no database."""

import time
from collections.abc import Iterable, Iterator

from siftline.services.linker.grouping import group
from siftline.services.linker.mentions import Mention, PageChange, changes_of, newest
from siftline.services.linker.summary import revised, summarise
from siftline.shared.schemas.procurement import Procurement
from siftline.shared.schemas.records import Record


def link(records: Iterable[Record]) -> Iterator[Procurement]:
    """The procurements of the notices, by first publication. Other records count only as newer revisions."""
    now_ms = int(time.time() * 1000)
    groups = group(mentions_in(change for record in records for change in changes_of(record)))
    for procurement_id in sorted(groups, key=lambda at: (str(groups[at][0].day), at)):
        if procurement := revised(summarise(procurement_id, groups[procurement_id]), now_ms):
            yield procurement


def mentions_in(changes: Iterable[PageChange]) -> list[Mention]:
    return [change.mention for change in newest(changes).values() if change.mention]
