"""The headers that pass from an event to everything that it causes."""

import re
import secrets
from collections.abc import Iterable, Mapping

from siftline.shared.errors import Cause, RejectedError

ENTERED_MS = "siftline-entered-ms"

_TRACEPARENT = re.compile(r"00-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}")
_MAX_TRACESTATE = 512


def decode_headers(headers: Iterable[tuple[str, bytes | None]]) -> dict[str, str]:
    decoded = {}
    for name, value in headers:
        if value is None:
            raise RejectedError(Cause.BROKEN_HEADERS, f"the header {name!r} has no value")
        try:
            decoded[name] = value.decode()
        except UnicodeDecodeError:
            raise RejectedError(Cause.BROKEN_HEADERS, f"the header {name!r} is not UTF-8") from None
    return decoded


def context_of(headers: Mapping[str, str], timestamp_ms: int) -> dict[str, str]:
    """As W3C Trace Context asks, a missing or malformed `traceparent` begins a new trace."""
    entered_ms = headers.get(ENTERED_MS, "")
    context = {
        ENTERED_MS: entered_ms if entered_ms.isdecimal() and len(entered_ms) < 16 else str(timestamp_ms)
    }
    if not _TRACEPARENT.fullmatch(headers.get("traceparent", "")):
        return context | {"traceparent": f"00-{secrets.token_hex(16)}-{secrets.token_hex(8)}-00"}
    context["traceparent"] = headers["traceparent"]
    if 0 < len(headers.get("tracestate", "")) <= _MAX_TRACESTATE:
        context["tracestate"] = headers["tracestate"]
    return context
