"""Gathering the facts about each supplier's offer, wherever the page puts them."""

from dataclasses import dataclass, field

from siftline.services.refiner.case import Case
from siftline.services.refiner.facts import Fact
from siftline.services.refiner.wording import is_organisation
from siftline.shared.values.numerals import parse_integer

_OF_ANY_ROW = (
    "amount",
    "rate",
    "unitPrice",
    "rank",
    "outcome",
    "score",
    "remark",
    "location",
    "creditCode",
    "members",
)
_STANDINGS = (
    "Winner",
    "Candidate",
    "ProposedSupplier",
    "Loser",
    "Goods",
    "Bidders",
    "Result",
    "Requirements",
)


@dataclass(slots=True)
class Offer:
    facts: dict[str, Fact] = field(default_factory=dict)
    """By aspect."""
    lot: str | None = None
    rank: int | None = None
    record: int = 0
    standing: str | None = None
    """Winner, Candidate, Loser and so on; else the kind of section that lists it."""


def gather_offers(case: Case) -> list[Offer]:
    offers: list[Offer] = []
    for fact in filter(lambda fact: _is_of_supplier(fact, case), case.facts):
        if not offers or _begins_another(fact, offers[-1]):
            offers.append(_next_offer(fact, offers[-1] if offers else None))
        offer = offers[-1]
        if fact.aspect not in offer.facts or _outranks(fact, offer.facts[fact.aspect]):
            offer.facts[fact.aspect] = fact
        offer.lot = fact.lot if fact.record else offer.lot or fact.lot
        offer.rank = offer.rank or fact.rank
    for offer in offers:
        _judge(offer, case)
    return offers


def _is_of_supplier(fact: Fact, case: Case) -> bool:
    if fact.subject is not None:
        return case.ontology.is_a(fact.subject, "Supplier")
    if fact.aspect == "name":
        return (
            bool(fact.record)
            and fact.value.endswith(case.grammar.words["firmEndings"])
            and is_organisation(fact.value, case.grammar)
        )
    return fact.aspect in _OF_ANY_ROW if fact.record else fact.aspect in ("rank", "outcome", "members")


def _begins_another(fact: Fact, offer: Offer) -> bool:
    if fact.record != offer.record or (fact.aspect == "name" and "name" in offer.facts):
        return True
    if fact.aspect == "rank" and "rank" in offer.facts:
        return True
    return (
        (fact.lot != offer.lot and not fact.record and offer.lot is not None)
        or (fact.rank or offer.rank) != (offer.rank or fact.rank)
        or (fact.lot != offer.lot and not fact.record and "amount" in offer.facts)
    )


def _next_offer(fact: Fact, last: Offer | None) -> Offer:
    """A supplier named once may be followed by an amount for each of its lots."""
    offer = Offer(record=fact.record)
    if (
        last
        and fact.aspect == "amount"
        and not (fact.record or last.record or fact.rank)
        and "name" in last.facts
        and fact.lot
        and fact.lot in fact.label
    ):
        offer.facts["name"] = last.facts["name"]
    return offer


def _outranks(new: Fact, old: Fact) -> bool:
    """The winning price prevails over the bid, and the last round's bid over the first's."""
    if new.aspect != "amount" or old.concept == "winningPrice":
        return False
    return new.concept == "winningPrice" or (bool(new.record) and "最" in new.label)


def _judge(offer: Offer, case: Case) -> None:
    verdicts = [
        offer.facts[aspect].value for aspect in ("outcome", "remark", "rank") if aspect in offer.facts
    ]
    if "rank" in offer.facts:
        offer.rank = offer.rank or parse_integer(offer.facts["rank"].value)
    offer.rank = offer.rank or next(
        filter(None, (case.grammar.split_rank(text)[0] for text in verdicts)), None
    )
    if any(text.startswith(case.grammar.words["lossWords"]) for text in verdicts):
        offer.standing = "Loser"
    elif any(text in case.grammar.words["successWords"] for text in verdicts):
        offer.standing = "Winner"
    else:
        offer.standing = _standing(offer)


def _standing(offer: Offer) -> str | None:
    first = offer.facts.get("name") or next(iter(offer.facts.values()))
    section = next((section for section in reversed(first.sections) if section in _STANDINGS), None)
    if first.subject in _STANDINGS and "+" not in first.rule:
        return "Candidate" if first.subject == "Winner" and (offer.rank or 1) > 1 else first.subject
    if offer.rank and section != "Loser":
        return "Candidate"
    has_won = (
        "amount" in offer.facts
        and offer.facts["amount"].concept == "winningPrice"
        and "+" not in offer.facts["amount"].rule
    )
    if has_won and section != "Goods":
        return "Winner"
    return first.subject if first.subject in _STANDINGS else section
