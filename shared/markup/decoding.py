"""From a page's bytes to its text, within the limits that every page must meet."""

import re

import cchardet

from siftline.shared.errors import Cause, RejectedError

_SAMPLE_LENGTH = 16_384
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1a]")
# Compressed data has about one control byte in twelve; a real page has a stray few at most.
_BINARY_SHARE = 0.02


def decode(content: bytes) -> str:
    """The charset is detected, never believed: saved pages often declare a false one."""
    return content.decode(cchardet.detect(content)["encoding"] or "utf-8", errors="replace")


def require_size(size: int, limit: int) -> None:
    if size > limit:
        raise RejectedError(
            Cause.TOO_LARGE, f"the page is over the limit of {limit} bytes (SIFTLINE_MAX_PAGE_BYTES)"
        )


def require_text(text: str) -> None:
    if not text or text.isspace():
        raise RejectedError(Cause.EMPTY_PAGE, "the page is empty")
    sample = text[:_SAMPLE_LENGTH]
    if len(_CONTROL_CHARACTER.findall(sample)) > max(2, _BINARY_SHARE * len(sample)):
        raise RejectedError(Cause.BINARY_FILE, "the content is a binary file, not HTML or text")
