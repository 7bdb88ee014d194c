"""What a post can see when it looks back: the earlier posts of its own page and of a few others."""

import math
import re
from collections import defaultdict
from functools import cached_property
from operator import add

from siftline.services.resolver.page_posts import FoundPost
from siftline.services.resolver.replies import keys
from siftline.services.resolver.words import letters

_CHARACTERS = re.compile(r"[\u3040-\u9fff]{2,}")
_STEM = re.compile(r"([a-z\d\u00e0-\u06ff]{3,6})[a-z\d\u00e0-\u06ff]*")
_COMPARED_LENGTH = 1000
_MOST_PER_KEY = 12


class Entry:
    """A post, with what is asked of it each time that it is a candidate."""

    def __init__(self, post: FoundPost, floor: int) -> None:
        self.post = post
        self.floor = floor
        self.author = post.author.casefold() if post.author else None
        self.parent: Entry | None = None
        """Known only on the page that is being resolved, and only from a cue."""
        self.answers = 0
        """How many posts of that page point at it with a cue."""

    @cached_property
    def letters(self) -> str:
        return letters(self.post.text)

    @cached_property
    def first_letters(self) -> str:
        return letters(self.post.text[:300])

    @cached_property
    def name_in_letters(self) -> str | None:
        """None where it is too short to be told from other words."""
        name = letters(self.author or "")
        return name if len(name.encode()) > 3 else None

    @cached_property
    def cited_authors(self) -> frozenset[str]:
        return frozenset(cited.author.casefold() for cited in self.post.citations if cited.author)

    @cached_property
    def terms(self) -> frozenset[str]:
        """Pairs of Chinese characters, and the starts of other words."""
        text = self.post.text[:_COMPARED_LENGTH].lower()
        pairs = (map(add, run, run[1:]) for run in _CHARACTERS.findall(text))
        return frozenset(_STEM.findall(text)).union(*pairs)

    @cached_property
    def size(self) -> float:
        """About 0 for a sentence or two."""
        return math.log1p(len(self.post.text.encode())) / 3 - 1.5

    @cached_property
    def minute(self) -> int | None:
        return self.post.minute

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
        for key in dict.fromkeys([keys.of_floor(entry.floor), *entry.post.keys]):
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
