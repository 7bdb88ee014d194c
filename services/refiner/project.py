"""The project's name, number, method, category and region."""

import re
from dataclasses import replace
from typing import cast

from siftline.services.refiner.case import LABELLED, Case, Claim, claims_of
from siftline.services.refiner.facts import Fact
from siftline.services.refiner.wording import is_organisation, plain, read_code
from siftline.shared.ontology.grammar import Grammar, close_up
from siftline.shared.schemas.notice import Category, NoticeType, Party, Region
from siftline.shared.values.regions import find_region

_TAGS = re.compile(r"^(?:\w{2,4}[|｜]|《\w{2}》|[\[【][^\]】]{1,12}[\]】]|[（(][^）)]{2,6}[）)])+")
_ASIDE_AT_END = re.compile(r"[（(\[【][^（）()\[\]【】]*[）)\]】]$")
_NUMBER_ASIDE = re.compile(r"[（(][^（）()]{0,8}(?:编号[：:]|[A-Z]{2}[A-Z\d-]{6})[^（）()]*[）)]?$")
_CODE_IN_TITLE = re.compile(r"[（(\[【]([A-Z]{2}[A-Z\d-]{6,})[）)\]】]")
_TICKED = re.compile(r"[☑√■✔✓þ]\s*([^□☐\s]+)")
_PLACE_BEFORE = re.compile(r"^\w{2,4}[省市县区]")
_TITLE_SCORE = 0.62


def read_project_name(case: Case, notice_type: NoticeType) -> str | None:
    """Rows that name several projects name none."""
    labelled = case.about("projectName")
    if notice_type == "intention" and len({fact.value for fact in labelled}) > 1:
        return None
    if len({fact.value for fact in labelled if fact.record}) > 1:
        labelled = [fact for fact in labelled if not fact.record]
    labelled = [replace(fact, score=0.55) if "Goods" in fact.sections else fact for fact in labelled]
    lots = case.about("lotName")
    only_lot = [replace(lots[0], score=0.58)] if len({fact.value for fact in lots}) == 1 else []
    titled = Fact.inferred(
        "projectName", _name_in_title(case.title, case.grammar), case.title, "title", _TITLE_SCORE
    )
    if case.grammar.ends("firmEndings", titled.value):
        titled.score = 0.3  # It may be only the issuer's name.
    return case.settle(
        "project_name", claims_of([*labelled, titled, *only_lot], lambda value: _name(value, case.grammar))
    )


def _name(value: str, grammar: Grammar) -> str | None:
    name = plain(_NUMBER_ASIDE.sub("", value[:200])) or ""
    name = _name_in_title(name, grammar) if name.endswith(("公告", "公示")) else name
    is_generic = _PLACE_BEFORE.sub("", name) in grammar.words["genericNames"]
    return None if len(name) < 3 or is_generic or grammar.starts("vagueNames", name) else name


def _name_in_title(title: str, grammar: Grammar) -> str:
    """The title without its issuer and without words such as 公开招标公告."""
    title = _TAGS.sub("", close_up(title))
    endings = sorted(grammar.words["titleEndings"], key=len, reverse=True)
    while not title.endswith(tuple(endings)) and (shorter := _ASIDE_AT_END.sub("", title)) != title:
        title = shorter
    ending = next((ending for ending in endings if title.endswith(ending)), None)
    if ending is None:
        return title if grammar.ends("nameEndings", title) else ""
    issuer, about, rest = title.partition("关于")
    title = rest if about and (not issuer or is_organisation(issuer, grammar)) else title
    name = _without_title_words(title.removesuffix(ending), grammar)
    verb = grammar.finder("titleVerbs").match(name) if about else None
    return name[verb.end() :] if verb else name


def _without_title_words(name: str, grammar: Grammar) -> str:
    words = sorted(grammar.words["titleWords"], key=len, reverse=True)
    while True:
        name = name.rstrip("-—_:：、 ")
        aside = _ASIDE_AT_END.search(name)
        if aside and aside[0][1:-1] in words:
            name = name[: aside.start()]
        elif word := next((word for word in words if name.endswith(word)), None):
            name = name.removesuffix(word)
        else:
            return name.removesuffix("采购") if name.endswith(("项目采购", "工程采购", "的采购")) else name


def read_project_number(case: Case) -> str | None:
    claims = claims_of(case.about("projectNumber"), read_code)
    firsts = {
        claim.fact.in_summary: claim.value for claim in reversed(claims) if claim.fact.score >= LABELLED
    }
    case.note_conflict("project_number", sorted(firsts.values()))
    spares = [replace(fact, score=0.5) for fact in case.about("secondaryNumber")]
    spares += [
        replace(fact, score=0.42)
        for fact in case.about("number")
        if fact.subject is None and not fact.record and len(fact.value) > 7
    ]
    lots = [fact for fact in case.about("lotNumber") if len(fact.value) > 7]
    spares += [replace(lots[0], score=0.4)] if len({fact.value for fact in lots}) == 1 else []
    if titled := _CODE_IN_TITLE.search(case.title):
        spares.append(Fact.inferred("projectNumber", titled[1], case.title, "title", 0.45))
    return case.settle("project_number", claims + claims_of(spares, read_code))


def read_method(case: Case, notice_type: NoticeType) -> str | None:
    def method(value: str) -> str | None:
        ticked = _TICKED.search(value)
        return case.grammar.term_cued("Method", ticked[1] if ticked else value[:30])

    stated = claims_of(case.about("procurementMethod"), method)
    stated += [Claim("公开招标", fact) for fact in case.about("procurementMethod") if fact.value == "公开"]
    tail = case.title[-24:].replace("其他", "")
    if (titled := method(tail)) and titled != "其他":
        stated.append(Claim(titled, Fact.inferred("procurementMethod", titled, case.title, "title", 0.65)))
    for term in case.ontology.terms["Method"]:
        if any(phrase in tail for phrase in term.phrases):
            stated.append(
                Claim(term.value, Fact.inferred("procurementMethod", term.value, case.title, "title", 0.5))
            )
    if not stated:
        stated += _method_of_documents(case)
    if notice_type == "single_source":
        stated.append(
            Claim(
                "单一来源",
                Fact.inferred(
                    "procurementMethod", "单一来源", case.evidence["notice_type"].source, "notice-type", 0.7
                ),
            )
        )
    return case.settle("procurement_method", stated)


def _method_of_documents(case: Case) -> list[Claim[str]]:
    """A notice that speaks only of 竞争性磋商文件 names its method in passing."""
    mentions = {
        term.value: phrase
        for term in case.ontology.terms["Method"]
        for phrase in (f"{term.value}文件", f"{term.value}通知书")
        if phrase in case.text
    }
    return [
        Claim(method, Fact.inferred("procurementMethod", method, phrase, "documents", 0.45))
        for method, phrase in mentions.items()
        if len(mentions) == 1 and method != "其他"
    ]


def read_category(case: Case, project_name: str | None) -> Category | None:
    """What the page says, else the last telling word of the project's name: 道路工程监理 is a service."""

    def stated(value: str) -> str | None:
        return case.grammar.term_cued("Category", value[:2]) or _last_cued(value[:40], case)

    claims = claims_of(case.about("category"), stated)
    if project_name and "project_name" in case.evidence:
        named = Fact.inferred(
            "category", project_name, case.evidence["project_name"].source, "project-name", 0.6
        )
        claims += claims_of([named], lambda name: _category_of_name(name, case))
    return cast(Category | None, case.settle("category", claims))


def _category_of_name(name: str, case: Case) -> str | None:
    """系统改造 may be goods or services, and is no construction unless it says 工程."""
    category = _last_cued(name, case)
    is_doubtful = category == "works" and "工程" not in name and case.grammar.has("notWorks", name)
    return None if is_doubtful else category


def _last_cued(text: str, case: Case) -> str | None:
    ends = (
        (text.rfind(cue) + len(cue), term.value)
        for term in case.ontology.terms["Category"]
        for cue in term.cues
        if cue in text
    )
    return max(ends, default=(0, None))[1]


def read_region(case: Case, purchaser: Party, project_name: str | None) -> Region:
    """Where the purchase is for. The agency may sit anywhere, so it is no evidence."""
    facts = [*case.about("region")[:1], *case.about("projectPlace")[:1]]
    for field, value in (
        ("purchaser.address", purchaser.address),
        ("purchaser.name", purchaser.name),
        ("project_name", project_name),
    ):
        if value:
            facts.append(Fact.inferred("region", value, case.evidence[field].source, field, 0.7))
    facts.append(Fact.inferred("region", case.title, case.title, "title", 0.6))
    region = find_region(*(fact.value for fact in facts))
    if region is None:
        return Region()
    case.evidence["region"] = next((fact for fact in facts if find_region(fact.value)), facts[0])
    return region
