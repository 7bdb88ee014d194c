"""Deadlines and openings that a sentence gives, found by the event that it names beside the time."""

import re
from collections.abc import Iterator

from siftline.services.refiner.case import Case, Claim
from siftline.services.refiner.facts import Fact
from siftline.shared.values.dates import FoundMoment, find_moments

_EVENTS = {"bidDeadline": "Submission", "openingTime": "Opening"}
_SENTENCE = re.compile(r"[^。]+")
_YEAR = re.compile(r"2 ?0 ?\d ?\d|二[〇○零0]")
_TIME_ZONE = re.compile(r"[\s时整]*(?:[（(][^）)]{0,12}[）)]\s*)*[之以]?")
_TIMED = re.compile(r"([^，,；;：:、及和与]{0,16}?)[的）)]?(截[止至](?:时间|日期)?|时间|日期)")
_REACH = 80
"""How far before a time its event may be named."""


def timed_events(case: Case, concept: str) -> list[Claim[str]]:
    """In reading order. A time that is given as the former one is left out."""
    return [
        Claim(
            moment.iso,
            Fact.inferred(concept, moment.iso, sentence.strip()[:400], "sentence:timed-event", 0.6),
        )
        for events, moment, sentence in _mentions(case)
        if _EVENTS[concept] in events
    ]


def _mentions(case: Case) -> Iterator[tuple[set[str], FoundMoment, str]]:
    events: set[str] = set()
    for line in case.lines:
        if case.grammar.has("changeWords", line[:8]) or _YEAR.search(line):
            for sentence in _SENTENCE.findall(line):
                position = 0
                moments = find_moments(sentence)
                for moment, following in zip(moments, [*moments[1:], None], strict=False):
                    before = sentence[max(position, moment.start - _REACH) : moment.start]
                    events = _events_of(before, sentence[moment.end : moment.end + 40], events, case)
                    position = moment.end
                    if not (following and following.ends_range) and not _is_former(
                        before, sentence[moment.end :], case
                    ):
                        yield events, moment, sentence
        else:
            events = events_named(line, case) if len(line) < _REACH else set()


def _events_of(before: str, after: str, inherited: set[str], case: Case) -> set[str]:
    zone = _TIME_ZONE.match(after)
    rest = after[zone.end() :] if zone else after
    if rest.startswith(case.grammar.words["submitting"]):
        return {"OtherEvent"} if "OtherEvent" in case.grammar.cued(rest[:12]) else {"Submission"}
    if re.match(r"[，,]?(?:在[^，,]{2,36}?)?(?:公开|进行|举行|准时)?开标(?![时地日])", rest):
        return {"Opening"}
    is_continued = len(before.strip()) < 16 and not re.search("[于自在从]", before)
    return events_named(before, case) or (
        inherited if is_continued or case.grammar.has("changeWords", before[-12:]) else set()
    )


def events_named(text: str, case: Case) -> set[str]:
    """The events whose time the text speaks of: 投标截止及开标时间 names two."""
    named: set[str] = set()
    for phrase in _TIMED.finditer(text):
        cued = [name for name in case.grammar.cued(phrase[0]) if case.ontology.is_a(name, "Event")]
        if cued:
            named.add("Submission" if cued[0] == "Opening" and "截" in phrase[2] else cued[0])
        elif phrase[1].strip(' 1234567890.“"') not in ("", "北京", "（北京", "(北京", "变更后", "具体"):
            named.add("OtherEvent")
    return named


def _is_former(before: str, after: str, case: Case) -> bool:
    changes = case.grammar.finder("changeWords")
    if changes.search(before[-14:]) or "后" in before[-8:]:
        return False
    return (
        bool(
            changes.search(after[:24])
            and not _TIMED.search(changes.split(after[:24])[0].replace("北京时间", ""))
        )
        or "原" in before[-24:]
    )
