"""Finds the changes to a JSON Schema that would break a program written against the old one.

Adding a field is safe, unless producers must then send it. Everything else is judged by one question:
does the side that reads still accept all that the side that writes may send?
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from deploy.generated.schemas import Schema

_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def consumer_breaks(old: Schema, new: Schema) -> list[str]:
    return list(_Exchange(writer=new, reader=old, reader_is_old=True).faults(new, old, "$"))


def producer_breaks(old: Schema, new: Schema) -> list[str]:
    return list(_Exchange(writer=old, reader=new, reader_is_old=False).faults(old, new, "$"))


@dataclass(frozen=True)
class _Exchange:
    writer: Schema
    reader: Schema
    reader_is_old: bool

    def faults(self, sent: Schema | bool, accepted: Schema | bool, path: str) -> Iterator[str]:
        choices = _alternatives(accepted, self.reader)
        for shape in _alternatives(sent, self.writer):
            verdicts = [
                list(self._faults_of(shape, choice, path)) for choice in choices if _fits(shape, choice)
            ]
            unfit = [f"{path}: the reader does not expect {shape.get('type', 'any type')}"]
            yield from min(verdicts, key=len, default=unfit)

    def _faults_of(self, sent: Schema, accepted: Schema, path: str) -> Iterator[str]:
        yield from (f"{path}: {fault}" for fault in _value_faults(sent, accepted))
        yield from self._field_faults(sent, accepted, path)
        if "items" in accepted:
            yield from self.faults(sent.get("items", True), accepted["items"], f"{path}[]")
        if (others := accepted.get("additionalProperties", True)) is not True:
            yield from self.faults(sent.get("additionalProperties", True), others, f"{path}.*")

    def _field_faults(self, sent: Schema, accepted: Schema, path: str) -> Iterator[str]:
        written, read = sent.get("properties", {}), accepted.get("properties", {})
        for name in written | read:
            if name not in (written if self.reader_is_old else read):
                yield f"{path}.{name}: removed"
            elif name in accepted.get("required", ()) and name not in sent.get("required", ()):
                yield f"{path}.{name}: the reader needs it, but it may be absent"
            elif name in written and name in read:
                yield from self.faults(written[name], read[name], f"{path}.{name}")


def _alternatives(schema: Schema | bool, root: Schema) -> list[Schema]:
    if isinstance(schema, bool):
        return [{}] if schema else []
    if "$ref" in schema:
        return _alternatives(root["$defs"][schema["$ref"].removeprefix("#/$defs/")], root)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return [shape for choice in choices for shape in _alternatives(choice, root)]
    return [schema]


def _fits(sent: Schema, accepted: Schema) -> bool:
    types = sent.get("type"), accepted.get("type")
    return types[1] in (None, types[0]) or types == ("integer", "number")


def _value_faults(sent: Schema, accepted: Schema) -> Iterator[str]:
    if known := _listed_values(accepted):
        possible = _listed_values(sent) or ["any value"]
        yield from (f"the reader does not expect {value}" for value in possible if value not in known)
    for keyword, wanted in accepted.items():
        if (
            (keyword in ("format", "pattern") and sent.get(keyword) != wanted)
            or (keyword in _LOWER_BOUNDS and sent.get(keyword, -inf) < wanted)
            or (keyword in _UPPER_BOUNDS and sent.get(keyword, inf) > wanted)
        ):
            yield f"the reader needs {keyword} {wanted}"


def _listed_values(schema: Schema) -> list[object]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))
