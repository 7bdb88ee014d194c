"""Reading a record whose kind is not known beforehand."""

from typing import Annotated, TypeAlias

from pydantic import Field, RootModel

from siftline.shared.schemas.base import Model
from siftline.shared.schemas.catalog import Catalog
from siftline.shared.schemas.notice import Notice
from siftline.shared.schemas.records import Index, Other
from siftline.shared.schemas.thread import Thread

AnyRecord: TypeAlias = Notice | Thread | Catalog | Index | Other


class _ByKind(RootModel[Annotated[AnyRecord, Field(discriminator="kind")]], Model):
    pass


def read_record(document: bytes | str) -> AnyRecord:
    return _ByKind.read(document).root
