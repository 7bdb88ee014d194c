"""What a notice says about which procurement it belongs to."""

import hashlib
from typing import NamedTuple, Self

from siftline.shared.identity.lots import lot_in
from siftline.shared.identity.names import compact, organisation_key, project_key
from siftline.shared.identity.numbers import Number, is_telling, read_numbers
from siftline.shared.schemas.notice import Notice


def digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:32]


class Identity(NamedTuple):
    buyer: str
    """A digest of the purchaser's name; empty where the notice names none."""
    numbers: tuple[Number, ...]
    name: str
    lot: str | None
    """The one lot that the title, name or number mentions in words."""

    @classmethod
    def of(cls, notice: Notice) -> Self:
        buyer = organisation_key(notice.purchaser.name)
        texts = (notice.project_number, notice.title, notice.project_name)
        return cls(
            buyer=buyer and digest(buyer),
            numbers=tuple(read_numbers(notice.project_number)),
            # A bare title may be only the site's name, and an intention lists many projects.
            name=project_key(notice.project_name),
            lot=next(filter(None, (lot_in(compact(text)) for text in texts)), None),
        )

    def number_keys(self, buyer: str) -> list[str]:
        """Notices that share one of these are one procurement, and the first is its id."""
        keys = []
        for number in self.numbers:
            is_lot = self.lot is not None and number.suffix == self.lot
            for spelling in (*number.stems[-1:], number.whole) if is_lot else (number.whole,):
                if is_telling(spelling):
                    keys.append(digest("number", buyer, spelling))
                elif self.name:
                    keys.append(digest("number", buyer, spelling, self.name))
        return keys


def own_procurement_id(notice: Notice) -> str:
    """The best guess from one notice; the linker, which sees them all, usually gives the same id."""
    identity = Identity.of(notice)
    if keys := identity.number_keys(identity.buyer):
        return keys[0]
    return digest("name", identity.buyer, identity.name) if identity.buyer and identity.name else notice.id
