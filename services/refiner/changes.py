"""What a correction changed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from siftline.services.refiner.case import LABELLED, Case
from siftline.services.refiner.facts import Fact
from siftline.services.refiner.timed_sentences import events_named
from siftline.services.refiner.wording import plain
from siftline.shared.ontology.model import label_key
from siftline.shared.schemas.base import format_money
from siftline.shared.schemas.notice import Change
from siftline.shared.values.dates import parse_moment
from siftline.shared.values.money import parse_money
from siftline.shared.values.units import unit_in

_EVENT_FIELDS = {"Submission": "bid_deadline", "Opening": "opening_time"}
_AMENDABLE = {"budget": "budget", "price_ceiling": "priceCeiling", "opening_place": "openingPlace"}
_RESTATABLE = ("bidDeadline", "openingTime", *_AMENDABLE.values())
_MOST_LINES_BETWEEN = 30
_SUM_FIELDS = {"Budget": "budget", "Ceiling": "price_ceiling"}
_LONGEST = 1000
_LEAD = re.compile(
    r"^(?:更正内容[：:]|[\d一二三四五]{1,2}[、.]|[（(]\d[）)]|另外|本项目|现将|将|原公告的?|原|[\s，,])+"
)
_TAIL = re.compile(r"[\s，,；;。]*(?:现在?|均|统一)?$")
_LABELLED = re.compile(r"(.{2,40}?)(?:为?(?<!\d)[：:]|原值?为|由|从)(.*)", re.DOTALL)
_NOT_NAMED = "更正内容"


def read_changes(case: Case) -> list[Change]:
    changes: dict[tuple[str, str | None, str | None], None] = {}
    restated = list(_restated(case))
    told = [
        change for change in _in_sentences(case) if not any(each[3].source in change[2] for each in restated)
    ]
    for what, old, new, fact in (*_in_tables(case), *told, *restated):
        for entry in _typed(what, old, new, case):
            if entry not in changes:
                case.evidence[f"changes.{len(changes)}.new"] = fact
                changes[entry] = None
    return [Change(field=field, old=old, new=new) for field, old, new in changes]


def amended(case: Case, changes: list[Change]) -> Iterator[Fact]:
    """The facts as they now stand: old values are left out, and new ones outrank the rest."""
    for index, change in reversed(list(enumerate(changes))):
        if change.new and (concept := _AMENDABLE.get(change.field)):
            yield Fact.inferred(
                concept, change.new, case.evidence[f"changes.{index}.new"].source, "change", 1.0
            )
    for fact in case.facts:
        *old, new = case.grammar.finder("changeWords").split(fact.value)
        if old and fact.concept not in ("oldValue", "newValue"):
            yield replace(fact, value=new.lstrip("：: "), rule=f"{fact.rule}+change", score=1.0)
        elif fact.subject in (None, "Project") or not _is_former(fact, case):
            yield fact


def _is_former(fact: Fact, case: Case) -> bool:
    """By its label, or because it stands between 原 and the word for a change."""
    line = case.lines[fact.line][:_LONGEST]
    before, _, after = line.partition(fact.source)
    is_replaced = case.grammar.has("formerWords", before.rpartition("。")[2]) and case.grammar.has(
        "changeWords", after.partition("。")[0]
    )
    return case.grammar.starts("formerWords", fact.label) or is_replaced


def _in_tables(case: Case) -> Iterator[tuple[str, str, str, Fact]]:
    for cells in case.records.values():
        if "newValue" in cells:
            what, old = (cells[name].value if name in cells else "" for name in ("changedItem", "oldValue"))
            yield what, old, cells["newValue"].value, cells["newValue"]


def _in_sentences(case: Case) -> Iterator[tuple[str, str, str, Fact]]:
    """The old text may be on the line before the word for the change, and the new on the line after."""
    finder = case.grammar.finder("changeWords")
    sentences = [
        part
        for line in case.lines
        if " | " not in line
        for part in re.split("(?<=。)", line)
        if part.strip("。 ")
    ]
    for at, sentence in enumerate(sentences):
        if word := finder.search(sentence):
            before = _TAIL.sub("", _LEAD.sub("", sentence[max(word.start() - _LONGEST, 0) : word.start()]))
            before = before or (_LEAD.sub("", sentences[at - 1]) if at else "")
            new = sentence[word.end() :].lstrip("：: ") or "".join(sentences[at + 1 : at + 2])
            labelled = _LABELLED.match(before)
            what, old = labelled.groups() if labelled else (before, "") if len(before) < 40 else ("", before)
            yield what, old, new, Fact.inferred("newValue", new, sentence.strip(), "sentence:change", 0.7)


def _restated(case: Case) -> Iterator[tuple[str, str, str, Fact]]:
    """One label twice: as 原开标时间 and 现开标时间, or on both sides of a line that says 变更为."""
    for concept in _RESTATABLE:
        facts = [fact for fact in case.about(concept) if fact.score >= LABELLED and not fact.record]
        for old, new in pairwise(facts):
            between = "".join(line[:20] for line in case.lines[old.line + 1 : new.line][:_MOST_LINES_BETWEEN])
            is_replaced = case.grammar.starts("formerWords", old.label) or case.grammar.has(
                "changeWords", between
            )
            if (
                is_replaced
                and old.value != new.value
                and old.lot == new.lot
                and not case.grammar.has("changeWords", old.value)
            ):
                yield _LEAD.sub("", old.label), old.value, new.value, new


def _typed(what: str, old: str, new: str, case: Case) -> list[tuple[str, str | None, str | None]]:
    """Under the record's own field names where there are any, and with times in ISO 8601."""
    events = events_named(what[-80:], case.grammar) or events_named(new[:60], case.grammar)
    events = events or (["Submission"] if what.strip() in ("截止时间", "截止日期") else [])
    fields = [field for event, field in _EVENT_FIELDS.items() if event in events]
    if fields and (moment := parse_moment(new)):
        former = parse_moment(old) or parse_moment(what)
        return [(field, former, moment) for field in fields]
    topic = f"{what[-40:]}，{new[:20]}"
    if (total := case.grammar.first_cued(topic, "Sum")) in _SUM_FIELDS and not case.grammar.lot.search(topic):
        unit = unit_in(what)
        before, after = parse_money(old, unit), parse_money(new, unit)
        if after and after.currency:
            return [(_SUM_FIELDS[total], before and format_money(before.value), format_money(after.value))]
    sense = case.ontology.lexicon.get(label_key(what))
    concept = case.ontology.relations.get(sense) if sense else None
    field = (case.ontology.properties[concept].field if concept else None) or plain(what) or _NOT_NAMED
    return [(field, plain(old[:_LONGEST]), plain(new[:_LONGEST]))] if new else []
