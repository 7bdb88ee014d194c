"""The day of publication, the bid deadline, and the time and place of the opening."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import replace

from siftline.services.refiner.case import LABELLED, Case, Claim, claims_of
from siftline.services.refiner.facts import Fact
from siftline.services.refiner.signatures import signature_date
from siftline.services.refiner.timed_sentences import timed_events
from siftline.services.refiner.wording import read_place
from siftline.shared.schemas.notice import NoticeType
from siftline.shared.values.dates import find_moments, parse_date, parse_moment

CALLS = ("tender", "prequalification", "single_source")
_HEAD_LINES = 6
_DATELINE = re.compile(r"^\W{0,2}(?:时间|日期)?[：:]? ?20\d\d|来源|浏览|阅读|点击|作者|发布")
_TRAILING_REMARK = re.compile(r"[，,](?![^（(]*[）)])(?!.{0,3}地址)(?=.*(?:届时|逾期|请|须|应|不予|无需))")


def read_published_date(case: Case) -> dt.date | None:
    labelled = [fact for fact in case.about("publishedDate") if fact.score >= 0.8]
    signed = [replace(fact, score=0.5) for fact in case.about("signedDate")]
    return case.settle(
        "published_date", claims_of([*_datelines(case), *labelled, *_undertaken(case), *signed], parse_date)
    )


def _datelines(case: Case) -> Iterator[Fact]:
    """The site's own line under the title."""
    start = next(
        (
            at
            for at, line in enumerate(case.lines[:20])
            if case.title[:12] and case.title[:12] in line.replace(" ", "")
        ),
        -1,
    )
    for line in case.lines[start + 1 : start + _HEAD_LINES]:
        if len(line) > 100 or "。" in line:
            break
        if (
            _DATELINE.search(line)
            and len(find_moments(line)) == 1
            and "|" not in line
            and line != case.title
            and "招标" not in line
        ):
            yield Fact.inferred("publishedDate", line, line, "dateline", 1)


def _undertaken(case: Case) -> Iterator[Fact]:
    if case.frame.site_date:
        yield Fact.inferred("publishedDate", case.frame.site_date, "", "metadata", 0.7)
    if (dated := signature_date(case.lines)) is not None:
        yield Fact.inferred("publishedDate", case.lines[dated], case.lines[dated], "signature", 0.6)


def read_schedule(case: Case, notice_type: NoticeType) -> dict[str, str | None]:
    """By record field."""
    deadlines, openings = (
        claims_of(facts, parse_moment) for facts in (_deadline_facts(case), case.about("openingTime"))
    )
    if notice_type == "correction":
        deadlines, openings = (timed_events(case, concept)[-1:] for concept in ("bidDeadline", "openingTime"))
    elif notice_type in CALLS:
        deadlines = deadlines if _has_time(deadlines) else deadlines + timed_events(case, "bidDeadline")
        openings = openings if _has_time(openings) else openings + timed_events(case, "openingTime")
    deadline = _settle_moment(case, "bid_deadline", deadlines)
    if deadline:
        openings += [Claim(deadline, fact) for fact in case.about("openingTime") if _refers_back(fact, case)]
    opening = _settle_moment(case, "opening_time", openings)
    if opening and not deadline:
        deadline = case.settle(
            "bid_deadline", [Claim(opening, fact) for fact in _deadline_facts(case) if "开标" in fact.value]
        )
    return {
        "bid_deadline": deadline,
        "opening_time": opening,
        "opening_place": _opening_place(case, notice_type),
    }


def _deadline_facts(case: Case) -> list[Fact]:
    unowned = [
        replace(fact, concept="bidDeadline", score=0.6)
        for fact in case.about("deadline")
        if fact.subject is None
    ]
    return [*case.about("bidDeadline"), *unowned]


def _has_time(claims: list[Claim[str]]) -> bool:
    return any("T" in claim.value for claim in claims)


def _settle_moment(case: Case, field: str, claims: list[Claim[str]]) -> str | None:
    """A day gives way to a time on that day, and the time for handing in gives way to the deadline."""
    days = {claim.value[:10] for claim in claims if "T" in claim.value}
    claims = [claim for claim in claims if claim.value not in days]
    claims = [
        claim for claim in claims if "截" in claim.fact.label and claim.fact.score >= LABELLED
    ] or claims
    case.note_conflict(
        field, (claim.value for claim in claims if claim.fact.score >= LABELLED and not claim.fact.lot)
    )
    return case.settle(field, claims)


def _refers_back(fact: Fact, case: Case) -> bool:
    return fact.value.startswith(case.grammar.words["sameAs"])


def _opening_place(case: Case, notice_type: NoticeType) -> str | None:
    facts = case.about("openingPlace")
    if any(_refers_back(fact, case) for fact in facts):
        facts = [fact for fact in case.about("location") if fact.subject == "Submission"]
    if notice_type == "correction":
        facts = [fact for fact in facts if not fact.label.startswith(case.grammar.words["formerWords"])][-1:]
    return case.settle("opening_place", claims_of(facts, lambda value: _venue(value, case)))


def _venue(value: str, case: Case) -> str | None:
    value = case.grammar.finder("changeWords").split(value)[-1]
    if moments := find_moments(value[:60]):
        value = re.sub(r"^(?:[（(][^）)]*[）)]|[\s，,；;整在于])+", "", value[moments[-1].end :])
    return read_place(_TRAILING_REMARK.split(value[:300])[0])
