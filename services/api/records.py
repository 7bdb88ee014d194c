"""Stored records, as they were published."""

import json
from typing import TypeVar

import asyncpg

from siftline.shared.schemas.base import Model
from siftline.shared.schemas.notice import Notice

AnyModel = TypeVar("AnyModel", bound=Model)


class LinkedNotice(Notice):
    procurement_id: str | None = None
    duplicate_of: str | None = None
    """For a repost: the notice that it repeats."""


def restored(model: type[AnyModel], row: asyncpg.Record) -> AnyModel:
    """The row's `record`, with each of its other columns as a field."""
    columns = dict(row)
    return model.model_validate(json.loads(columns.pop("record")) | columns)
