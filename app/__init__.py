"""siftline as a library. Each name is imported when it is first used, which keeps start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from siftline.app.client import PageClient
    from siftline.app.outcomes import Failure
    from siftline.app.pipeline import extract
    from siftline.shared.schemas.events import PageEvent

__all__ = ["Failure", "PageClient", "PageEvent", "extract"]

_HOMES = {
    "Failure": "siftline.app.outcomes",
    "PageClient": "siftline.app.client",
    "PageEvent": "siftline.shared.schemas.events",
    "extract": "siftline.app.pipeline",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
