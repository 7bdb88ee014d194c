"""The patterns and word lists of `words.toml`."""

import re
from typing import Any

from siftline.shared.bundled import bundled_toml

WORDS: dict[str, Any] = bundled_toml(__package__, "words.toml")

_NOT_A_LETTER = re.compile(r"[\W_]+")
HAN = re.compile(r"[\u4e00-\u9fff]")


def pattern(section: str, name: str) -> re.Pattern[str]:
    """A list stands for any one of its expressions. Case never counts."""
    written = WORDS[section][name]
    return re.compile(written if isinstance(written, str) else "|".join(written), re.IGNORECASE)


def letters(text: str) -> str:
    """What stays of a text when it is copied, cut or formatted again."""
    return _NOT_A_LETTER.sub("", text).lower()


def is_control(text: str) -> bool:
    """Whether the whole text is a button or a label."""
    return len(text) < 48 and _CONTROL.fullmatch(text) is not None


_CONTROL = re.compile(rf"(?:{pattern('bylines', 'control').pattern})(?: ?\(\d+\)|[:：])?", re.IGNORECASE)
