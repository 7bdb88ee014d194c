"""Who won each lot and for how much, kept apart from the ranked candidates."""

from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from siftline.services.refiner.case import Case
from siftline.services.refiner.facts import Fact
from siftline.services.refiner.offers import Offer, gather_offers
from siftline.services.refiner.sums import total_in, unit_of
from siftline.services.refiner.suppliers import Supplier, read_suppliers
from siftline.services.refiner.wording import plain, read_place
from siftline.shared.schemas.notice import Award, Candidate, NoticeType
from siftline.shared.values.credit_codes import parse_credit_code
from siftline.shared.values.money import Amount, find_amounts

_WITH_WINNERS = ("award", "candidate", "contract", "correction")


@dataclass(slots=True)
class Entry:
    """One supplier's offer for one lot."""

    supplier: Supplier
    facts: dict[str, Fact]
    standing: str | None
    lot: str | None
    rank: int | None
    amount: Amount | None

    @property
    def key(self) -> str:
        return self.supplier.name.replace("(", "（").replace(")", "）")


class Bidding:
    def __init__(self, case: Case) -> None:
        self._case = case
        offers = gather_offers(case)
        self._entries = [entry for offer in offers for entry in self._entries_of(offer)]
        self._unnamed = [offer for offer in offers if "name" not in offer.facts and "amount" in offer.facts]

    def standing(self, *standings: str | None) -> list[Entry]:
        return [entry for entry in self._entries if entry.standing in standings]

    def _entries_of(self, offer: Offer) -> list[Entry]:
        if "name" not in offer.facts:
            return []
        name = offer.facts["name"]
        amount = total_in(offer.facts["amount"], self._case) if "amount" in offer.facts else None
        suppliers = read_suppliers(name.value, self._case.grammar, has_one_price=amount is not None)
        if amount is None and len(suppliers) == 1 and "元" in name.value:
            offer.facts["amount"] = replace(name, concept="bidPrice")
            amount = total_in(name, self._case)
        return [
            Entry(
                each,
                offer.facts,
                offer.standing,
                each.lot or offer.lot,
                each.rank or offer.rank,
                amount if len(suppliers) == 1 else None,
            )
            for each in suppliers
        ]

    def candidates(self) -> list[Entry]:
        entries = self._priced(_distinct(self.standing("Candidate") or self.standing("ProposedSupplier")))
        return entries

    def winners(self, notice_type: NoticeType) -> list[Entry]:
        if notice_type not in _WITH_WINNERS:
            return []
        named = self.standing("Winner")
        if notice_type == "correction":
            former = self._case.grammar.words["formerWords"]
            return _distinct([entry for entry in named if not entry.facts["name"].label.startswith(former)])
        firsts = [entry for entry in self.candidates() if entry.rank == 1]
        if notice_type == "candidate":
            return firsts or self._priced(_distinct(named)) or self._only(self.candidates())
        return self._priced(
            _distinct(
                named
                or firsts
                or self.standing("Goods")
                or self._only(self.standing("Result", "Candidate", None))
            )
        )

    def _only(self, entries: list[Entry]) -> list[Entry]:
        """Where each lot lists one supplier, there is no doubt who won it."""
        entries = _distinct(entries)
        return entries if len({entry.lot for entry in entries}) == len(entries) else []

    def _priced(self, entries: list[Entry]) -> list[Entry]:
        """Names may be in one table and amounts in another."""
        by_name: dict[str, list[Entry]] = {}
        for entry in self._entries:
            if entry.amount and (
                entry.standing != "Goods" or entry.facts["amount"].concept == "winningPrice"
            ):
                by_name.setdefault(entry.key, []).append(entry)
        lots_won = Counter(entry.key for entry in entries)
        for entry in entries:
            if entry.amount is None and "amount" not in entry.facts:
                others = [
                    other
                    for other in by_name.get(entry.key, ())[:50]
                    if lots_won[entry.key] == 1 or other.lot == entry.lot
                ]
                if len({other.amount.value for other in others if other.amount}) == 1:
                    entry.amount, entry.facts = others[0].amount, others[0].facts | entry.facts
                elif not others:
                    self._price_from_unnamed(entry, is_alone=len(entries) == 1)
        return entries

    def _price_from_unnamed(self, entry: Entry, *, is_alone: bool) -> None:
        prices = [
            offer.facts["amount"]
            for offer in self._unnamed[:200]
            if (offer.rank == entry.rank and entry.rank)
            or (
                offer.facts["amount"].concept == "winningPrice"
                and (is_alone or (entry.lot and offer.lot == entry.lot))
            )
        ]
        if len(prices) == 1:
            entry.amount, entry.facts = total_in(prices[0], self._case), entry.facts | {"amount": prices[0]}


def _distinct(entries: list[Entry]) -> list[Entry]:
    """A supplier that is named again, with no other lot or amount, is the same entry."""
    kept: dict[str, list[Entry]] = {}
    ordered = []
    for entry in entries:
        same = next((other for other in kept.setdefault(entry.key, [])[-20:] if _repeats(entry, other)), None)
        if same is None:
            kept[entry.key].append(entry)
            ordered.append(entry)
        else:
            same.facts = (
                (same.facts | entry.facts) if entry.amount and not same.amount else (entry.facts | same.facts)
            )
            same.amount, same.rank, same.lot = (
                same.amount or entry.amount,
                same.rank or entry.rank,
                same.lot or entry.lot,
            )
    return ordered


def _repeats(entry: Entry, earlier: Entry) -> bool:
    if entry.amount and earlier.amount:
        return entry.amount.value == earlier.amount.value and (
            entry.lot == earlier.lot or None in (entry.lot, earlier.lot)
        )
    is_priced = entry.facts.keys() & {"amount", "rate"} and earlier.facts.keys() & {"amount", "rate"}
    return not is_priced or entry.lot == earlier.lot


def as_awards(entries: list[Entry], case: Case) -> list[Award]:
    return [Award(**_fields(entry, f"awards.{index}", case)) for index, entry in enumerate(entries)]


def as_candidates(entries: list[Entry], case: Case) -> list[Candidate]:
    return [
        Candidate(**_fields(entry, f"candidates.{index}", case), rank=entry.rank)
        for index, entry in enumerate(entries)
    ]


def _fields(entry: Entry, path: str, case: Case) -> dict[str, Any]:
    facts = entry.facts
    case.evidence[f"{path}.supplier"] = facts["name"].evidence
    if entry.amount:
        case.evidence[f"{path}.amount"] = facts["amount"].evidence
    return {
        "supplier": entry.supplier.name,
        "members": entry.supplier.members,
        "lot": entry.lot and plain(entry.lot),
        "amount": entry.amount and entry.amount.value,
        "rate": _as_written(entry, "rate", "rate", case),
        "unit_price": _as_written(entry, "unitPrice", "unit_price", case),
        "address": read_place(facts["location"].value) if "location" in facts else None,
        "credit_code": parse_credit_code(
            " ".join(facts[aspect].value for aspect in ("creditCode", "name") if aspect in facts)
        ),
    }


def _as_written(entry: Entry, aspect: str, kind: str, case: Case) -> str | None:
    """A rate or a unit price, under its own label or in the place of an amount."""
    if aspect in entry.facts and entry.standing != "Goods":
        return plain(entry.facts[aspect].value)
    price = entry.facts.get("amount")
    if (
        price
        and not entry.amount
        and any(found.kind == kind for found in find_amounts(price.value, unit_of(price, case)))
    ):
        return plain(price.value)
    return None


def total_of(winners: list[Entry], case: Case) -> Amount | None:
    """Several winners of one lot share a framework, whose amounts do not add up."""
    amounts = [entry.amount for entry in winners if entry.amount]
    lots = {entry.lot for entry in winners}
    if (
        not amounts
        or len(amounts) != len(winners)
        or len(lots) != len(winners)
        or len({each.currency for each in amounts}) > 1
    ):
        return None
    fact = winners[0].facts["amount"]
    case.evidence["award_total"] = replace(fact, rule=f"{fact.rule}+sum-of-awards").evidence
    return amounts[0]._replace(value=sum((amount.value for amount in amounts), Decimal()))
