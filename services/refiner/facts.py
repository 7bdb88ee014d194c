"""A statement that knows whose it is."""

from msgspec import Struct


class Fact(Struct, frozen=True):
    subject: str | None
    aspect: str
    """The general property, such as `phone`."""
    concept: str
    """The most specific property, such as `purchaserPhone`."""
    label: str
    value: str
    source: str
    rule: str
    score: float
    line: int = 0
    record: int = 0
    lot: str | None = None
    rank: int | None = None
    sections: tuple[str, ...] = ()
    """What the headings above it opened, the nearest last."""
    in_summary: bool = False
    is_bare: bool = False
    """Its label does not name its subject."""

    @classmethod
    def inferred(cls, concept: str, value: str, source: str, rule: str, score: float) -> "Fact":
        """What no label states: a title's words, a signature, a date at the top."""
        return cls(None, concept, concept, "", value, source, rule, score)

    def as_evidence(self) -> dict[str, object]:
        return {
            "text": self.source,
            "concept": self.concept,
            "rule": self.rule,
            "score": round(self.score * 100) / 100,
        }
