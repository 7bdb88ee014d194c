"""A value, with the rule and the text that gave it."""

from typing import Any, Generic, NamedTuple, TypeVar

from siftline.shared.schemas.catalog import Evidence

Value = TypeVar("Value")


class Found(NamedTuple, Generic[Value]):
    value: Value
    rule: str
    source: str

    @property
    def evidence(self) -> Evidence:
        return Evidence(rule=self.rule, source=self.source[:200])


Fields = dict[str, Found[Any]]
