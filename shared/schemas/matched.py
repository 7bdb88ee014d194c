"""A notice whose labels have their concepts, on its way to the refiner."""

from functools import partial
from typing import Annotated, ClassVar

from msgspec import Struct, convert, to_builtins
from pydantic import PlainSerializer, PlainValidator

from siftline.shared.schemas.base import Message
from siftline.shared.schemas.cleaned import Frame
from siftline.shared.schemas.topics import Topic

UNNUMBERED = 9
"""The level of a heading without a number; any numbered line ends it."""
REACHING = ("contact", "phone", "reach")
"""The properties whose values hold people and phones, in any mixture."""

_PARAGRAPH_LENGTH = 40


class Statement(Struct, array_like=True, frozen=True):
    """One thing that the text says. Without a property it is a heading, or a mere break in the flow."""

    line: int
    subject: str | None = None
    property: str | None = None
    label: str = ""
    value: str = ""
    source: str = ""
    """Where it stands in the notice's text, to the letter."""
    rule: str = ""
    score: float = 0
    level: int = 0
    """For the start of a numbered line or a heading: 1 for 一、, and more for each level below."""
    record: int = 0
    """Shared by the statements of one table row, or of one column where the headers run down the side."""
    lot: str | None = None
    rank: int | None = None

    def is_paragraph(self) -> bool:
        """Whether it is enough plain text to part what stands before it from what follows."""
        return self.rule == "text" and len(self.value) > _PARAGRAPH_LENGTH

    def is_twin_of(self, other: "Statement") -> bool:
        """Whether both come from one joint label."""
        is_in_one_place = (
            self.line == other.line and self.label == other.label != "" and self.source == other.source
        )
        return is_in_one_place and self != other


class MatchedNotice(Message):
    topic: ClassVar[Topic] = Topic.MATCHED

    frame: Frame
    lines: list[str]
    statements: Annotated[
        list[Statement], PlainValidator(partial(convert, type=list[Statement])), PlainSerializer(to_builtins)
    ]
    matched_label_count: int
    unmatched_labels: list[str]

    @property
    def key(self) -> str:
        return self.frame.origin.id
