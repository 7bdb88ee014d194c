"""Parties that no label names: in the signature, at the start of the title, or as the site's owner."""

import re
from collections.abc import Iterator

from siftline.services.refiner.case import Case, Claim
from siftline.services.refiner.facts import Fact
from siftline.services.refiner.wording import is_organisation, read_organisation
from siftline.shared.ontology.grammar import close_up
from siftline.shared.values.dates import find_moments

_LINES_SEARCHED = 40
_NAME = re.compile(r"[^\W\d][\w（）()]{3,40}")
_TITLE_TAGS = re.compile(r"^(?:[\[【（(][^\]】）)]{1,12}[\]】）)]|关于)+")


def unlabelled_names(case: Case, stated: dict[str, list[Claim[str]]]) -> Iterator[tuple[str, Claim[str]]]:
    """Each with its role. The words in a name tell an agency from a purchaser."""
    if all(stated.values()):
        return
    taken = [claim.value for claims in stated.values() for claim in claims]
    for name, source, rule, score in (*_signatories(case), *_title_owner(case)):
        if any(name in other or other in name for other in taken):
            continue
        role = "Agency" if case.grammar.has("agencyWords", name) else "Purchaser"
        if role == "Purchaser" or rule != "title-start":
            yield role, Claim(name, Fact.inferred(f"{role.lower()}Name", name, source, rule, score))


def signature_date(lines: list[str]) -> int | None:
    """The line near the end that holds a date and at most a name."""
    for index in range(len(lines) - 1, max(len(lines) - _LINES_SEARCHED, 0), -1):
        line = lines[index]
        moments = find_moments(line) if len(line) < 60 else []
        if len(moments) == 1 and moments[0].end >= len(line.rstrip("。")) and not moments[0].time:
            before = close_up(line[: moments[0].start])
            if before in ("", "日期：", "时间：") or (
                _NAME.fullmatch(before) and before.endswith(("公司", "中心", "局", "院"))
            ):
                return index
    return None


def _signatories(case: Case) -> Iterator[tuple[str, str, str, float]]:
    dated = signature_date(case.lines)
    if dated is None:
        return
    for line in case.lines[max(dated - 2, 1) : dated + 1]:
        for written in line.split("  " if "  " in line else " | "):
            moments = find_moments(written)
            name = read_organisation(written[: moments[0].start] if moments else written, case.grammar)
            if (
                name
                and _NAME.fullmatch(name)
                and "：" not in written
                and (signer := _without_department(name, case))
            ):
                yield signer, line, "signature", 0.5


def _without_department(name: str, case: Case) -> str | None:
    """甲医院招采办 signs for 甲医院, and 采购办公室 alone names nobody."""
    if name.endswith(case.grammar.words["departmentEndings"]):
        inner = _leading_firm(name[:-2], case)
        if inner or not name.endswith("中心") or len(name) < 7:
            return inner
    return name if is_organisation(name, case.grammar) else None


def _title_owner(case: Case) -> Iterator[tuple[str, str, str, float]]:
    title = _TITLE_TAGS.sub("", close_up(case.title))
    issuer, about, _ = title.partition("关于")
    if about and _NAME.fullmatch(issuer) and is_organisation(issuer, case.grammar):
        yield issuer, case.title, "title-issuer", 0.45
    elif (name := _leading_firm(title, case)) and _is_confirmed(name, case):
        yield name, case.title, "title-start", 0.4


def _is_confirmed(name: str, case: Case) -> bool:
    """A project may be named after a school that its district's office buys for."""
    is_own_site = name in (case.frame.site_name or "")
    return is_own_site or name.endswith("公司") or case.grammar.has("selfReferences", case.text)


def _leading_firm(text: str, case: Case) -> str | None:
    """Up to the first ending, or a later one that follows closely, as in 甲大学附属医院."""
    end = 0
    for ending in case.grammar.finder("firmEndings").finditer(text, 2, 45):
        if end and (ending.start() - end > 6 or ending[0] == "中心"):
            break
        end = ending.end()
    return text[:end] if _NAME.fullmatch(text[:end]) else None
