"""Giving each bare label its owner: the party or event that a heading, a column or the reading order opened."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from siftline.services.refiner.columns import in_column_order
from siftline.services.refiner.facts import Fact
from siftline.shared.ontology.model import Ontology, Sense
from siftline.shared.schemas.matched import UNNUMBERED, Statement

_REACHING = ("contact", "phone", "reach")
_PRINCIPALS = ("Purchaser", "Agency")
_SUMMARY_WEIGHT = 0.9
_PARAGRAPH_LENGTH = 40
"""Text of this length between a party and a bare label parts them."""


def facts_of(statements: list[Statement], ontology: Ontology) -> list[Fact]:
    scope = _Scope(ontology)
    return [fact for statement in in_column_order(statements, ontology) for fact in scope.read(statement)]


@dataclass(slots=True)
class _Scope:
    ontology: Ontology
    headings: list[tuple[int, str]] = field(default_factory=list)
    """Level and class."""
    opened: list[str] = field(default_factory=list)
    """The classes that may own a bare label, the latest last."""
    previous: Statement = Statement(-1)
    lot: str | None = None
    lot_level: int = 0
    rank: int | None = None
    in_summary: bool = False
    party_is_reachable: bool = False

    def read(self, statement: Statement) -> Iterator[Fact]:
        is_joint = (
            bool(statement.label)
            and statement[3:6] == self.previous[3:6]
            and statement.line == self.previous.line
        )
        if not is_joint:
            self._close_for(statement)
        if statement.property is None:
            self._open_heading(statement, is_joint)
        else:
            for owner, rule in self._owners(statement, statement.property, is_joint):
                yield self._fact(statement, owner, statement.property, rule)
        self.previous = statement

    def _close_for(self, statement: Statement) -> None:
        is_bare = statement.subject is None and statement.property is not None
        is_paragraph = statement.rule == "text" and len(statement.value) > _PARAGRAPH_LENGTH
        if statement.level:
            self.headings = [heading for heading in self.headings if heading[0] < statement.level]
            if statement.level < self.lot_level:
                self.lot = None
        if 0 < statement.level < UNNUMBERED:
            self.in_summary = False
        if (
            (0 < statement.level < UNNUMBERED and not is_bare)
            or is_paragraph
            or (statement.record != self.previous.record and self.previous.record)
        ):
            self.opened = [subject for _, subject in self.headings]
            self.rank = self.rank if "Candidate" in self.opened else None
        if statement.record != self.previous.record and self.lot_level == UNNUMBERED + 1:
            self.lot = None

    def _open_heading(self, statement: Statement, is_joint: bool) -> None:
        if statement.lot:
            self.lot, self.lot_level = statement.lot, statement.level or 2
        if statement.subject is None:
            return
        self.in_summary |= statement.subject == "Summary"
        if statement.level:
            self.headings.append((statement.level, statement.subject))
        if statement.subject != "Contacts" or statement.level != UNNUMBERED:
            self._open(statement.subject, statement.rank, is_joint)

    def _open(self, subject: str, rank: int | None, is_joint: bool) -> None:
        if self.ontology.is_a(subject, "Party"):
            self.party_is_reachable &= subject == self._latest("Party")
            self.rank = rank or (self.rank if subject == "Supplier" else None)
        if not is_joint:
            kind = next(
                (kind for kind in ("Event", "Party", "Sum") if self.ontology.is_a(subject, kind)), "Subject"
            )
            self.opened = [other for other in self.opened[-4:] if not self.ontology.is_a(other, kind)]
        self.opened.append(subject)

    def _latest(self, kind: str) -> str | None:
        return next((subject for subject in reversed(self.opened) if self.ontology.is_a(subject, kind)), None)

    def _owners(self, statement: Statement, aspect: str, is_joint: bool) -> list[tuple[str | None, str]]:
        subject = statement.subject
        if statement.rule.startswith("sentence") and subject:
            if self.ontology.is_a(subject, "Event"):
                self._open(subject, None, is_joint)
            return [(subject, statement.rule)]
        if subject == "ProjectContact" and self._is_inside_party():
            return [(self._latest("Party"), f"{statement.rule}+party-block")]
        if subject is None:
            return self._open_owners(statement, aspect)
        if (
            subject == "Lot"
            and statement.value
            and (aspect == "number" or self.lot is None or self.previous.subject != "Lot")
        ):
            self.lot, self.lot_level = statement.value, UNNUMBERED + 1 if statement.record else 2
        if any(self.ontology.is_a(subject, kind) for kind in ("Party", "Event", "Sum")):
            self._open(subject, statement.rank or (self.rank if aspect != "name" else None), is_joint)
            self.party_is_reachable |= aspect in _REACHING and bool(statement.value)
        return [(subject, statement.rule)]

    def _is_inside_party(self) -> bool:
        """项目联系人 is the party's own contact where it follows a party that has none yet."""
        follows_party = self.previous.subject in (None, "ProjectContact", *_PRINCIPALS)
        return (
            self._latest("Party") in _PRINCIPALS
            and follows_party
            and not (self.party_is_reachable or self.in_summary)
        )

    def _open_owners(self, statement: Statement, aspect: str) -> list[tuple[str | None, str]]:
        kinds = ("Party", "Event") if aspect == "location" else ("Party",) if aspect == "name" else ()
        kinds = kinds or (self.ontology.properties[aspect].domain,)
        fitting = [
            subject for subject in self.opened if any(self.ontology.is_a(subject, kind) for kind in kinds)
        ]
        if not fitting or kinds == ("Subject",):
            return [(None, statement.rule)]
        self.party_is_reachable |= aspect in _REACHING and bool(statement.value)
        events = [subject for subject in fitting if self.ontology.is_a(subject, "Event")]
        way = "heading" if any(subject == fitting[-1] for _, subject in self.headings) else "reading-order"
        return [
            (owner, f"{statement.rule}+{way}")
            for owner in (events if fitting[-1] in events else fitting[-1:])
        ]

    def _fact(self, statement: Statement, owner: str | None, aspect: str, rule: str) -> Fact:
        return Fact(
            subject=owner,
            aspect=aspect,
            concept=self.ontology.relations.get(Sense(owner, aspect), aspect),
            label=statement.label,
            value=statement.value,
            source=statement.source,
            rule=rule,
            score=statement.score * (_SUMMARY_WEIGHT if self.in_summary else 1),
            line=statement.line,
            record=statement.record,
            lot=statement.lot or self.lot,
            rank=statement.rank or self.rank,
            sections=tuple(subject for _, subject in self.headings),
            in_summary=self.in_summary,
        )
