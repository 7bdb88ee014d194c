"""Which of a page's repeated structures lists its products."""

import math
import re
from collections.abc import Callable
from functools import cached_property

from siftline.services.cataloguer.amounts import amounts_in
from siftline.services.cataloguer.entries import DATE, Entry
from siftline.services.cataloguer.groups import Group, card_groups, list_groups, places_of, table_groups
from siftline.services.cataloguer.keywords import KeywordPaths
from siftline.services.cataloguer.reading import Reading, address_topic
from siftline.services.cataloguer.sections import section_named
from siftline.shared.catalog_words import Words
from siftline.shared.markup.repeats import lineage, shape
from siftline.shared.schemas.catalog import Evidence

MENU_WORDS = Words("sections", "menu_words")
_PAGE_TURNERS = Words("sections", "page_turners")
_SENTENCE = re.compile(r"[，。？！?!“”]|如何|怎么|怎样|哪些|什么")
_LAYOUT_WEIGHTS = {"cards": 3.0, "table": 3.0, "list": 1.0}
_PLACE_WEIGHTS = {"furniture": 0.2, "aside": 0.5, "banner": 0.4, "related": 0.35, "news": 0.5}
_SECTION_WEIGHTS: dict[str | None, float] = {"products": 1.3, "related": 0.35, "news": 0.2, "others": 0.25}
_SAMPLE = 24
_LEAST_SCORE = 1.6
_COMPANION_SHARE = 0.55


class Listing:
    """The best group, with those that are nearly as good: a page may list its products in several blocks."""

    def __init__(self, reading: Reading) -> None:
        self._reading, outline = reading, reading.outline
        self._keywords = KeywordPaths(reading.page.keywords, outline.phrases)
        groups = [
            *card_groups(outline, self._keywords),
            *table_groups(outline),
            *list_groups(outline, self._keywords),
        ]
        ranked = sorted(((self._score(group), group) for group in groups), key=lambda entry: -entry[0])
        self.score, self.best = (
            ranked[0] if ranked and ranked[0][0] >= _LEAST_SCORE else (0.0, Group("list", []))
        )
        companions = [group for score, group in ranked[1:] if self.score and self._is_companion(group, score)]
        entries = {entry.piece: entry for group in (*companions, self.best) for entry in group.entries}
        self.entries = sorted(entries.values(), key=lambda entry: entry.piece.position)

    @property
    def evidence(self) -> Evidence:
        first = self.best.entries[0].piece
        by_keywords = any(self._keywords.support(entry.piece) == 1 for entry in self.best.entries)
        path = " > ".join(map(shape, reversed(list(lineage(first.element)))))
        return Evidence(rule="keyword-path" if by_keywords else "repeated-structure", source=path[-1000:])

    @property
    def is_incidental(self) -> bool:
        """No products, or only those that any page of the site may show."""
        return not self.entries or self._place_weight(self.best) < 1

    @cached_property
    def is_paged(self) -> bool:
        return bool(self.entries) and self._has_pager(self.best)

    def _is_companion(self, group: Group, score: float) -> bool:
        if group.layout == "list" or len(group.entries) < 2 or self._place_weight(group) < 1:
            return False
        return (group.layout != self.best.layout and score > _COMPANION_SHARE * self.score / 2) or (
            score >= _COMPANION_SHARE * self.score and self._quality(group) >= 0.8 * self._quality(self.best)
        )

    def _score(self, group: Group) -> float:
        names = len({entry.name for entry in group.entries})
        size = math.log2(1 + min((names + len(group.entries)) / 2, 16))
        return (
            size
            * _LAYOUT_WEIGHTS[group.layout]
            * self._place_weight(group)
            * self._quality(group)
            * (1.5 if self._has_pager(group) else 1)
        )

    def _place_weight(self, group: Group) -> float:
        first = group.entries[0].photo or group.entries[0].piece
        places = places_of(self._reading.outline, first)
        return math.prod(_PLACE_WEIGHTS[place] for place in places) * _SECTION_WEIGHTS.get(first.section, 1)

    def _quality(self, group: Group) -> float:
        sample = group.entries[:_SAMPLE]

        def share(test: Callable[[Entry], object]) -> float:
            return sum(1 for entry in sample if test(entry)) / len(sample)

        topics = [address_topic(entry.hrefs[0]) for entry in sample[:6] if entry.hrefs]
        return (
            (
                1
                + 0.6 * min(1, 3 * share(lambda entry: entry.piece in self._keywords.hits))
                + 0.4 * self._keywords.support(sample[0].piece)
            )
            * (1 + 0.5 * share(lambda entry: "product" in entry.piece.within))
            * (
                1
                + 0.4 * (topics.count("products") > len(topics) / 2)
                - 0.6 * (topics.count("news") > len(topics) / 2)
            )
            * (1 + 0.8 * share(_has_price))
            * (1 - 0.7 * share(lambda entry: _SENTENCE.search(entry.name)))
            * (1 - (0.7 if group.layout == "list" else 0.25) * share(_has_date))
            * (1 - 0.95 * min(1, 1.5 * share(_is_menu_entry)))
            * (1 - 0.5 * share(lambda entry: not entry.piece.text))
            * (1 - 0.4 * share(self._leads_elsewhere))
        )

    def _leads_elsewhere(self, entry: Entry) -> bool:
        return any(href.startswith("http") and self._reading.is_elsewhere(href) for href in entry.hrefs[:1])

    def _has_pager(self, group: Group) -> bool:
        end = group.entries[-1].pieces[-1].position + 1
        following = self._reading.outline.pieces[end : end + 10]
        is_marked = any(
            "pager" in piece.within and "pager" not in group.entries[-1].piece.within
            for piece in following[:2]
        )
        return is_marked or any(_PAGE_TURNERS.occur_in(piece.text[:60]) for piece in following)


def _has_price(entry: Entry) -> bool:
    return any("price" in piece.within or any(amounts_in(piece.text[:40])) for piece in entry.pieces)


def _has_date(entry: Entry) -> bool:
    return any(DATE.search(piece.text[:40]) for piece in entry.pieces)


def _is_menu_entry(entry: Entry) -> bool:
    name = entry.name
    is_short = len(name) <= 6 or (name.isascii() and name.count(" ") < 2)
    return bool(section_named(name)) or (is_short and MENU_WORDS.occur_in(name)) or "：" in name
