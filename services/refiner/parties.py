"""The purchaser, the agency and the project's contact."""

from dataclasses import replace

from siftline.services.refiner.case import LABELLED, Case, Claim, claims_of
from siftline.services.refiner.facts import Fact
from siftline.services.refiner.signatures import unlabelled_names
from siftline.services.refiner.wording import read_organisation, read_people, read_place
from siftline.shared.schemas.notice import Party
from siftline.shared.values.credit_codes import parse_credit_code
from siftline.shared.values.phones import find_phones

_REACHING = ("contact", "phone", "reach")
_FIELDS = {"Purchaser": "purchaser", "Agency": "agency", "ProjectContact": "project_contact"}


def read_parties(case: Case) -> dict[str, Party]:
    """By record field."""
    names = _names(case)
    facts = {subject: [fact for fact in case.facts if fact.subject == subject] for subject in _FIELDS}
    heir = _heir(names, facts)
    facts[heir] += [replace(fact, rule=f"{fact.rule}+unowned", score=0.5) for fact in _unowned(case, heir)]
    return {
        field: _party(case, field, names.get(subject), facts[subject]) for subject, field in _FIELDS.items()
    }


def _names(case: Case) -> dict[str, str | None]:
    claims = {
        subject: claims_of(
            case.about(f"{_FIELDS[subject]}Name"), lambda value: read_organisation(value, case.grammar)
        )
        for subject in ("Purchaser", "Agency")
    }
    for subject, stated in claims.items():
        _note_contradiction(case, f"{_FIELDS[subject]}.name", stated)
    for subject, claim in unlabelled_names(case, claims):
        claims[subject].append(claim)
    return {subject: case.settle(f"{_FIELDS[subject]}.name", stated) for subject, stated in claims.items()}


def _note_contradiction(case: Case, field: str, claims: list[Claim[str]]) -> None:
    names = [
        claim.value.replace("(", "（").replace(")", "）") for claim in claims if claim.fact.score >= LABELLED
    ]
    case.note_conflict(
        field, (name for name in names if name == names[0] or not (name in names[0] or names[0] in name))
    )


def _heir(names: dict[str, str | None], facts: dict[str, list[Fact]]) -> str:
    """A contact outside any party's block is the only party's, or else the project's."""
    named = [subject for subject, name in names.items() if name]
    if len(named) == 1 and not any(fact.aspect in _REACHING for fact in facts[named[0]]):
        return named[0]
    return "ProjectContact"


def _unowned(case: Case, heir: str) -> list[Fact]:
    """A phone alone may be the site's, so it needs a person beside it or a heading above it."""
    orphans = [
        fact for fact in case.facts if fact.subject is None and fact.aspect in (*_REACHING, "location")
    ]
    orphans = [fact for fact in orphans if not fact.record and "ThirdParty" not in fact.sections]
    anchors = [
        fact.line
        for fact in orphans
        if fact.aspect in ("contact", "reach") or {"Contacts", "Inquiries"} & set(fact.sections)
    ]
    return [
        fact
        for fact in orphans
        if any(abs(fact.line - line) <= 3 for line in anchors[:5])
        and (fact.aspect != "location" or (heir != "ProjectContact" and "址" in fact.label))
    ]


def _party(case: Case, field: str, name: str | None, facts: list[Fact]) -> Party:
    def stated(*aspects: str) -> list[Fact]:
        return [fact for fact in facts if fact.aspect in aspects]

    def people(value: str) -> list[str]:
        return read_people(value, case.grammar)

    def phones(value: str) -> list[str]:
        return [phone.number for phone in find_phones(value)]

    contacts = claims_of(stated(*_REACHING), people) or claims_of(stated("manager"), people)
    return Party(
        name=name,
        address=case.settle(f"{field}.address", claims_of(stated("location"), read_place)),
        contact=case.settle(f"{field}.contact", _joined(contacts)),
        phone=case.settle(f"{field}.phone", _joined(claims_of(stated(*_REACHING, "manager"), phones))),
        credit_code=case.settle(f"{field}.credit_code", claims_of(stated("creditCode"), parse_credit_code)),
    )


def _joined(claims: list[Claim[list[str]]]) -> list[Claim[str]]:
    """Values on neighbouring lines, such as 电话 and 手机, are one list."""
    runs: list[Claim[list[str]]] = []
    last_line = 0
    for claim in claims:
        if (
            runs
            and 0 <= claim.fact.line - last_line <= 1
            and claim.fact.in_summary == runs[-1].fact.in_summary
        ):
            runs[-1].value.extend(claim.value)
        else:
            runs.append(claim)
        last_line = claim.fact.line
    return [Claim("、".join(dict.fromkeys(values)), fact) for values, fact in runs]
