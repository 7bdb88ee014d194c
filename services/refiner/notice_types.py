"""What kind of notice it is. The title proposes and the body decides."""

import re
from typing import cast

from siftline.services.refiner.awards import Bidding
from siftline.services.refiner.case import Case
from siftline.services.refiner.facts import Fact
from siftline.shared.schemas.notice import NoticeType

_TITLE_TAIL = 12
"""A project's own name may hold any word, so only the end of a title tells its type."""
_ROUND = re.compile(r"[（(]?第?[一二三四五\d]次[）)]?")
_RESULTS = ("award", "candidate")


def read_notice_type(case: Case, bidding: Bidding) -> NoticeType:
    titled = _titled(case)
    phrases = _phrases(case)
    decided = _by_body(titled, phrases, case, bidding)
    source, rule = (case.title, "title") if decided == titled else (phrases.get(decided, ""), "body")
    case.evidence["notice_type"] = Fact.inferred("NoticeType", decided, source, rule, 0.9).evidence
    return cast(NoticeType, decided)


def _titled(case: Case) -> str | None:
    title = _ROUND.sub("", case.title)
    if not case.grammar.has("titleEndings", title[-_TITLE_TAIL:]):
        return None
    if "资格预审结果" in title:
        return "other"
    tail = re.split("项目|工程(?!.*项目)|服务(?!.*(?:项目|工程))", title)[-1][-_TITLE_TAIL - 6 :]
    return case.grammar.term_cued("NoticeType", tail) or case.grammar.term_cued(
        "NoticeType", title[-_TITLE_TAIL:]
    )


def _phrases(case: Case) -> dict[str, str]:
    """For each type that the body speaks for, the first phrase that does."""
    found = (
        (term.value, next((p for p in term.phrases if p in case.text), None))
        for term in case.ontology.terms["NoticeType"]
    )
    return {value: phrase for value, phrase in found if phrase}


def _by_body(titled: str | None, phrases: dict[str, str], case: Case, bidding: Bidding) -> str:
    has_winner, has_candidate = bool(bidding.standing("Winner")), bool(bidding.standing("Candidate"))
    if titled in ("correction", "contract", "intention", "other") or "更正事项" in case.text:
        return titled if titled in ("contract", "intention", "other") else "correction"
    if has_winner and "contract" in phrases and titled is None:
        return "contract"
    if has_winner and not (
        titled == "candidate"
        and (
            has_candidate
            or "候选" in case.text
            or "拟" in bidding.standing("Winner")[0].facts["name"].label
            or "预" in case.title
        )
    ):
        return (
            "award"
            if titled in (*_RESULTS, None, "termination") or "tender" not in phrases
            else titled or "award"
        )
    if has_winner or (has_candidate and titled != "single_source"):
        return "candidate"
    if titled == "termination" or (
        titled in _RESULTS
        and not bidding.standing("Goods", "Result", None)
        and ("termination" in phrases or case.about("failure"))
    ):
        return "termination"
    if titled == "tender":
        return "single_source" if "single_source" in phrases and "单一来源" in case.title else "tender"
    return titled or _untitled(phrases, case)


def _untitled(phrases: dict[str, str], case: Case) -> str:
    """A call for bids mentions failure and corrections in passing, so its own signs come before those."""
    has_deadline = bool(case.about("bidDeadline", "openingTime"))
    is_long_call = (
        has_deadline and any("Requirements" in fact.sections for fact in case.facts)
    ) or "潜在" in case.text[:400]
    order = ["intention", "prequalification", "single_source", "tender"]
    if not is_long_call:
        order = ["correction", "termination", "award", "candidate", *order]
    return next((kind for kind in order if kind in phrases), "tender" if has_deadline else "other")
