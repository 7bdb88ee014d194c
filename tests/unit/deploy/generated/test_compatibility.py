from typing import Literal

import pytest
from pydantic import ConfigDict, Field, create_model

from deploy.generated.compatibility import consumer_breaks, producer_breaks


def schema(**fields):
    """The fields lie in a list of nested objects, so that references are followed too."""
    part = create_model("Part", __config__=ConfigDict(extra="forbid"), **fields)
    return create_model("Whole", parts=list[part] | None).model_json_schema()


@pytest.mark.parametrize(
    ("old", "new", "breaks_consumers", "breaks_producers"),
    [
        pytest.param({"a": str}, {"a": str}, False, False, id="no change"),
        pytest.param({}, {"a": (str, "")}, False, False, id="optional field added"),
        pytest.param({}, {"a": str}, False, True, id="required field added"),
        pytest.param({"a": (str, "")}, {}, True, True, id="field removed"),
        pytest.param({"a": str}, {"a": int}, True, True, id="type changed"),
        pytest.param({"a": str}, {"a": (str, "")}, True, False, id="field made optional"),
        pytest.param({"a": str}, {"a": str | None}, True, False, id="null allowed"),
        pytest.param({"a": str | None}, {"a": str}, False, True, id="null forbidden"),
        pytest.param({"a": int}, {"a": float}, True, False, id="fractions allowed"),
        pytest.param({"a": Literal["x"]}, {"a": Literal["x", "y"]}, True, False, id="value added"),
        pytest.param({"a": str}, {"a": Literal["x", "y"]}, False, True, id="values listed"),
        pytest.param({"a": list[str]}, {"a": list[int]}, True, True, id="items changed"),
        pytest.param({"a": dict[str, str]}, {"a": dict[str, int]}, True, True, id="map values changed"),
        pytest.param({"a": str}, {"a": (str, Field(max_length=9))}, False, True, id="limit added"),
        pytest.param({"a": (int, Field(ge=1))}, {"a": (int, Field(ge=0))}, True, False, id="limit eased"),
        pytest.param({"a": (str, Field(pattern="x"))}, {"a": str}, True, False, id="pattern dropped"),
    ],
)
def test_a_change_breaks_the_side_that_relied_on_the_old_shape(old, new, breaks_consumers, breaks_producers):
    assert bool(consumer_breaks(schema(**old), schema(**new))) == breaks_consumers
    assert bool(producer_breaks(schema(**old), schema(**new))) == breaks_producers


def test_a_break_names_its_field():
    assert consumer_breaks(schema(amount=str), schema(total=str)) == ["$.parts[].amount: removed"]
