"""What kind of notice it is. The title proposes and the body decides."""

import re
from typing import cast

from siftline.services.refiner.bidding import Bidding
from siftline.services.refiner.case import Case
from siftline.services.refiner.facts import Fact
from siftline.shared.schemas.notice import NoticeType

_TITLE_TAIL = 16
_OPENING_LENGTH = 600
_ROUND = re.compile(r"[（(]?第?[一二三四五\d]次[）)]?")
_END_OF_NAME = re.compile(r".*(?:项目|工程|服务)")
_CALLS = ("prequalification", "single_source", "tender")
_FOLLOW_UPS = ("correction", "termination", "contract", "award", "candidate")


def read_notice_type(case: Case, bidding: Bidding) -> NoticeType:
    titled = _titled(case)
    decided = _decided(titled, case, bidding)
    source, rule = (case.title, "title") if decided == titled else (_phrase(decided, case), "body")
    source = source or next(
        (entry.facts["name"].source for entry in bidding.standing("Winner", "Candidate")), None
    )
    if source:
        case.evidence["notice_type"] = Fact.inferred("NoticeType", decided, source, rule, 0.9)
    return cast(NoticeType, decided)


def _titled(case: Case) -> str | None:
    """A project's own name may hold any word, so what follows it in the title counts first."""
    tail = _ROUND.sub("", case.title[-2 * _TITLE_TAIL :])[-_TITLE_TAIL:]
    if not case.grammar.has("titleEndings", tail):
        return None
    verb = case.title.partition("关于")[2][:2]
    if (kind := case.grammar.term_cued("NoticeType", verb)) in ("correction", "termination"):
        return kind
    after_name = _END_OF_NAME.sub("", tail)
    return case.grammar.term_cued("NoticeType", after_name) or case.grammar.term_cued("NoticeType", tail)


def _phrase(notice_type: str, case: Case) -> str | None:
    """A phrase in the body that speaks for the type."""
    phrases = (
        phrase
        for term in case.ontology.terms["NoticeType"]
        if term.value == notice_type
        for phrase in term.phrases
    )
    return next(filter(case.text.__contains__, phrases), None)


def _decided(titled: str | None, case: Case, bidding: Bidding) -> str:
    if titled in ("correction", "contract", "intention", "other"):
        return titled
    if case.about("changedMatter", "newValue"):
        return "correction"
    is_call = titled in (None, *_CALLS) and _invites_bids(case)
    if not is_call and titled != "single_source" and (outcome := _outcome(titled, case, bidding)):
        return outcome
    if titled == "tender" and case.about("plannedMonth"):
        return "intention"
    return titled or _untitled(case, is_call=is_call)


def _invites_bids(case: Case) -> bool:
    """A call mentions winners, failure and corrections in passing, so its own signs come before those."""
    if not case.about("bidDeadline") or case.about("winningPrice"):
        return False
    has_conditions = any(
        "Requirements" in fact.sections or fact.subject == "OtherEvent" for fact in case.facts
    )
    return has_conditions and not case.grammar.has("changeWords", case.text[:_OPENING_LENGTH])


def _outcome(titled: str | None, case: Case, bidding: Bidding) -> str | None:
    has_winner, has_candidate = bool(bidding.standing("Winner")), bool(bidding.standing("Candidate"))
    if has_winner and titled is None and _phrase("contract", case):
        return "contract"
    if has_winner:
        is_provisional = titled == "candidate" and (
            has_candidate or case.grammar.has("provisional", case.title + case.text)
        )
        return "candidate" if is_provisional else "award"
    if has_candidate:
        return "candidate"
    if titled not in ("award", "candidate") or bidding.standing("Goods", "Result", None):
        return None
    return "termination" if case.about("failure") or _phrase("termination", case) else None


def _untitled(case: Case, *, is_call: bool) -> str:
    if case.about("plannedMonth"):
        return "intention"
    order = _CALLS if is_call else (*_FOLLOW_UPS, *_CALLS)
    is_timed = case.about("bidDeadline", "openingTime")
    return next((kind for kind in order if _phrase(kind, case)), "tender" if is_timed else "other")
