"""The first step of grouping: whose notice this is, and so under which keys it meets others.

Every such key includes one buyer. That is why two buyers never merge, why a notice that names no buyer
cannot bridge two, and why a number that thousands share costs no more than any other.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from siftline.shared.identity.identity import Identity, digest
from siftline.shared.identity.names import names_its_owner
from siftline.shared.identity.numbers import Number, is_distinctive, is_only_a_date, is_telling

Owners: TypeAlias = Mapping[str, str]
"""For each clue in a notice that names its buyer: that buyer, or `SEVERAL`."""

SEVERAL = "several"


class Placement(NamedTuple):
    firm_keys: list[str]
    """Notices that share one are one procurement."""
    parent_keys: list[str]
    """The notice joins whichever has one of these as a firm key; two that only seek it stay apart."""
    name_key: str | None
    """Shared by notices that may be one procurement, if their dates and numbers allow."""

    @property
    def keys(self) -> list[str]:
        return [*self.firm_keys, *self.parent_keys, *filter(None, [self.name_key])]


def clues(identity: Identity) -> list[str]:
    """What could tell a notice's buyer if it named none, the surest first."""
    found = []
    for spelling in _spellings(identity.numbers):
        if identity.name:
            found.append(_clue(spelling, identity.name))
        # `ZB-2027-001` under another project's name is more likely another buyer's.
        if is_distinctive(spelling) or (is_telling(spelling) and (identity.buyer or not identity.name)):
            found.append(_clue(spelling))
    if names_its_owner(identity.name) and (identity.buyer or not identity.numbers):
        found.append(_clue("", identity.name))
    return found


def owners_among(identities: Iterable[Identity]) -> Owners:
    owners: dict[str, str] = {}
    for identity in identities:
        for clue in clues(identity) if identity.buyer else ():
            if owners.setdefault(clue, identity.buyer) != identity.buyer:
                owners[clue] = SEVERAL
    return owners


def place(identity: Identity, owners: Owners) -> Placement:
    buyer = identity.buyer or next((owners[clue] for clue in clues(identity) if clue in owners), "")
    if buyer in ("", SEVERAL):
        return _without_a_buyer(identity, owners)
    name_key = digest("name", buyer, identity.name) if identity.name else None
    return Placement(_firm_keys(identity, buyer), _parent_keys(identity, buyer), name_key)


def _without_a_buyer(identity: Identity, owners: Owners) -> Placement:
    """Such notices meet each other only on what no two buyers are known, or likely, to share."""
    name, own_clues = identity.name, clues(identity)
    is_contested = any(clue in owners for clue in own_clues)
    name_key = digest("name", "", name) if names_its_owner(name) and not is_contested else None
    if not is_contested and identity.numbers and all(is_distinctive(n.whole) for n in identity.numbers):
        return Placement(_firm_keys(identity, ""), _parent_keys(identity, ""), name_key)
    usable = [n.whole for n in identity.numbers if is_telling(n.whole) and _clue(n.whole, name) not in owners]
    return Placement([digest("number", "", whole, name) for whole in usable if name], [], name_key)


def _firm_keys(identity: Identity, buyer: str) -> list[str]:
    stems = [stem for number in identity.numbers for stem in number.stems if not is_only_a_date(stem)]
    named_lots = [digest("lots", buyer, stem, identity.opening) for stem in stems if identity.opening]
    return identity.number_keys(buyer) + named_lots


def _parent_keys(identity: Identity, buyer: str) -> list[str]:
    return [digest("number", buyer, stem) for number in identity.numbers for stem in number.stems]


def _spellings(numbers: tuple[Number, ...]) -> list[str]:
    return [number.whole for number in numbers] + [stem for number in numbers for stem in number.stems]


def _clue(number: str, name: str = "") -> str:
    return digest("clue", number, name)
