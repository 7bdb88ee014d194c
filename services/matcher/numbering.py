"""The numbers in front of headings and clauses."""

import re

_CHINESE = "[一二三四五六七八九十]{1,3}"
_STYLES = (
    rf"{_CHINESE} ?[、.．，,]|{_CHINESE} (?! ?包)|第{_CHINESE}(?:章|部分|条)",
    rf"[（(] ?{_CHINESE} ?[）)]、?",
    r"\d{1,2} ?(?:[、．](?!\d[、. ])|\.(?!\d)|\.(?=20\d\d年))",
    r"\d{1,2}(?:[.．]\d{1,2}){1,3}(?![\d万元%])[、.．]?",
    r"[（(]? ?\d{1,2} ?[）)]、?|[①-⒛]",
)
_NUMBER = re.compile(rf"[★▲*]?(?:{'|'.join(f'({style})' for style in _STYLES)})\s*")


def split_number(text: str) -> tuple[int, str]:
    """The level of the number that opens the text, from 1 for 一、, and the rest. 0 if there is none."""
    match = _NUMBER.match(text)
    return (match.lastindex or 0, text[match.end() :]) if match else (0, text)
