"""Cheap signs that a page is a forum thread."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import islice

from siftline.shared.addresses import is_web_address
from siftline.shared.schemas.pages import Page


@dataclass(frozen=True)
class _Sign:
    why: str
    points: int
    address: str | None = None
    title: str | None = None
    text: Sequence[str] = ()
    markup: Sequence[str] = ()
    times: int = 1

    def is_on(self, page: Page) -> bool:
        if self.address:
            return is_web_address(page.url) and re.search(self.address, page.url, re.IGNORECASE) is not None
        if self.title:
            return re.search(self.title, (page.title or "")[:200]) is not None
        return any(piece in page.html for piece in self.text) or any(
            len(list(islice(re.finditer(pattern, page.html), self.times))) == self.times
            for pattern in self.markup
        )


_DATA = tomllib.loads(files(__package__).joinpath("thread_signs.toml").read_text("utf-8"))
_FOR = [_Sign(**sign) for sign in _DATA["signs"] if sign["points"] > 0]
_AGAINST = [_Sign(**sign) for sign in _DATA["signs"] if sign["points"] < 0]


def looks_like_thread(page: Page) -> bool:
    if not any(piece in page.html for piece in _DATA["gate"]):
        return False
    points = 0
    within_reach = sum(sign.points for sign in _FOR)
    for sign in _FOR:
        if sign.is_on(page):
            points += sign.points
        elif (within_reach := within_reach - sign.points) < _DATA["enough"]:
            return False
    return bool(points + sum(sign.points for sign in _AGAINST if sign.is_on(page)) >= _DATA["enough"])
