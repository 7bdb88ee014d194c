"""What a post can see when it looks back: the earlier posts of its own page and of a few others."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from siftline.services.resolver.page_posts import FoundPost
from siftline.services.resolver.replies import keys
from siftline.services.resolver.words import letters

_TERM = re.compile(r"(?=([\u3040-\u9fff]{2}))|([^\W\u3040-\u9fff]{3,6})[^\W\u3040-\u9fff]*")
_COMPARED_LENGTH = 1500
_MOST_PER_KEY = 12


@dataclass(eq=False)
class Entry:
    post: FoundPost
    floor: int
    parent: "Entry | None" = None
    """Known only on the page that is being resolved, and only from a cue."""
    answers: int = 0
    """How many posts of that page point at it with a cue."""

    @cached_property
    def author(self) -> str | None:
        return self.post.author.casefold() if self.post.author else None

    @cached_property
    def name_in_letters(self) -> str:
        return letters(self.author or "")

    @cached_property
    def letters(self) -> str:
        return letters(self.post.text)

    @cached_property
    def terms(self) -> frozenset[str]:
        """Pairs of Chinese characters, and the starts of other words."""
        return frozenset(
            pair or stem for pair, stem in _TERM.findall(self.post.text[:_COMPARED_LENGTH].lower())
        )

    @cached_property
    def moment(self) -> datetime | None:
        try:
            return datetime.fromisoformat(self.post.posted_at or "").replace(tzinfo=None)
        except ValueError:
            return None

    def is_by(self, author: str | None) -> bool:
        return author is not None and self.author == author.casefold()


class History:
    def __init__(self, *, is_whole: bool) -> None:
        self.is_whole = is_whole
        """Whether every earlier page has been seen. If so, a post that cannot be found is gone for good."""
        self.opening: list[Entry] = []
        """The opening post and the first replies, if their page has been seen."""
        self.recent: list[Entry] = []
        """The posts that lead up to this one without a gap."""
        self._by_key: dict[str, list[Entry]] = defaultdict(list)

    @property
    def opener(self) -> Entry | None:
        return self.opening[0] if self.opening else None

    def add(self, entry: Entry, *, is_recent: bool = True, is_early: bool = False) -> None:
        for key in dict.fromkeys([keys.of_floor(entry.floor), *keys.offered(entry.post)]):
            self._by_key[key].append(entry)
        if is_recent:
            self.recent.append(entry)
        if is_early:
            self.opening.append(entry)

    def find(self, key: str) -> list[Entry]:
        """The latest posts with the key, oldest first."""
        return self._by_key.get(key, [])[-_MOST_PER_KEY:]

    def latest(self, key: str) -> Entry | None:
        return next(reversed(self.find(key)), None)
