"""From a notice's statements to its record."""

from typing import Any

from siftline.services.refiner import listings, project
from siftline.services.refiner.awards import Bidding, Entry, as_awards, as_candidates, total_of
from siftline.services.refiner.case import Case
from siftline.services.refiner.changes import read_changes
from siftline.services.refiner.notice_types import read_notice_type
from siftline.services.refiner.parties import read_parties
from siftline.services.refiner.sums import is_rounding, read_sum
from siftline.services.refiner.times import read_published_date, read_schedule
from siftline.shared.ontology.grammar import Grammar
from siftline.shared.schemas.base import format_money
from siftline.shared.schemas.matched import MatchedNotice
from siftline.shared.schemas.notice import Notice, NoticeType
from siftline.shared.schemas.records import Other
from siftline.shared.values.money import Amount


def refine(matched: MatchedNotice, grammar: Grammar) -> Notice | Other:
    case = Case(matched, grammar)
    bidding = Bidding(case)
    notice_type = read_notice_type(case, bidding)
    winners = bidding.winners(notice_type)
    parties = read_parties(case)
    name = project.read_project_name(case)
    notice = Notice.of(
        case.frame.origin,
        title=case.title or None,
        notice_type=notice_type,
        project_name=name,
        project_number=project.read_project_number(case),
        procurement_method=project.read_method(case, notice_type),
        **_money(case, notice_type, winners),
        published_date=read_published_date(case),
        **read_schedule(case, notice_type),
        **parties,
        awards=as_awards(winners, case),
        candidates=as_candidates(bidding.candidates(), case),
        items=listings.read_items(case),
        region=project.read_region(case, parties["purchaser"], name),
        category=project.read_category(case, name),
        changes=read_changes(case) if notice_type == "correction" else [],
        planned=listings.read_planned(case) if notice_type == "intention" else [],
        attachments=listings.read_attachments(case),
        extra=listings.read_extra(case),
        conflicts=case.conflicts,
        evidence=case.evidence,
        text=case.text,
        ontology_version=case.ontology.version,
        matched_label_count=matched.matched_label_count,
        unmatched_labels=matched.unmatched_labels,
    )
    if case.frame.is_presumed and _states_nothing(notice):
        return Other.of(case.frame.origin, title=notice.title, reason="no_notice_fields")
    return notice


def _states_nothing(notice: Notice) -> bool:
    stated = (
        notice.project_name,
        notice.project_number,
        notice.budget,
        notice.purchaser.name,
        notice.agency.name,
    )
    return notice.notice_type == "other" and not any(stated)


def _money(case: Case, notice_type: NoticeType, winners: list[Entry]) -> dict[str, Any]:
    has_several_projects = notice_type == "intention" and len(case.about("projectName")) > 1
    sums = {
        "budget": None if has_several_projects else read_sum(case, "budget", "budget"),
        "price_ceiling": read_sum(case, "priceCeiling", "price_ceiling"),
        "award_total": _award_total(case, winners)
        if notice_type in ("award", "contract", "correction")
        else None,
    }
    amounts = [
        amount for amount in (*reversed(sums.values()), *(entry.amount for entry in winners)) if amount
    ]
    currency = (amounts[0].currency or "CNY") if amounts else None
    return {field: amount and amount.value for field, amount in sums.items()} | {"currency": currency}


def _award_total(case: Case, winners: list[Entry]) -> Amount | None:
    """The stated total, unless it only rounds what the awards add up to."""
    stated = read_sum(case, "awardTotal", "award_total")
    evidence = case.evidence.get("award_total")
    added = total_of(winners, case)
    if stated is None or evidence is None or (added and is_rounding(stated.value, added.value)):
        return added
    if added:
        case.note_conflict("award_total", (format_money(amount.value) for amount in (stated, added)))
    case.evidence["award_total"] = evidence
    return stated
