"""An ontology as the sink stores it."""

from typing import ClassVar

from pydantic import Field

from siftline.shared.schemas.base import Message, Model
from siftline.shared.schemas.topics import Topic


class Concept(Model):
    iri: str
    kind: str
    """class, property or individual."""
    label: str | None = None
    synonyms: list[str] = Field(default_factory=list)
    field: str | None = None
    """The record field that the concept fills."""


class OntologyVersion(Message):
    topic: ClassVar[Topic] = Topic.ONTOLOGIES

    version: str
    concepts: list[Concept]
    triples: list[tuple[str, str, str]]
    """Subject, predicate and object, each in N-Triples notation."""

    @property
    def key(self) -> str:
        return self.version
