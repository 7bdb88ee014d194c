"""What a page is, weighed from the signs of every kind."""

import re
from functools import cached_property
from typing import Literal

from siftline.services.cleaner import headlines, notice_signs
from siftline.services.cleaner.barriers import Barrier, barrier
from siftline.services.cleaner.glance import packed_text, without
from siftline.services.cleaner.listing import Entry, listed_entries
from siftline.services.cleaner.product_signs import looks_like_product
from siftline.services.cleaner.thread_signs import looks_like_thread
from siftline.services.cleaner.words import pattern
from siftline.shared.schemas.pages import Page

Verdict = Literal["notice", "index", "thread", "catalog", "article", "unrecognised"] | Barrier

_ENOUGH = 4
_HEADLINE_POINTS = 4
_SHORT_TEXT = 150
_ARTICLE_SENTENCES = 3
_FULL_LIST = 5
_SENTENCE_END = re.compile(r"\.(?<=[a-z]{3}\.)[A-Z]")


class Signs:
    """Each sign is worked out only if the verdict turns on it. Most notices need just their first labels."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._whole_text = packed_text(page.tree)
        self._is_of_the_trade = bool(pattern("trade").search(f"{page.origin.title}{self._whole_text}"))

    def verdict(self) -> Verdict:
        if self.page.kind == "notice":
            return "index" if self._is_list() else (not self._fields and self._barrier) or "notice"
        if self._is_discussed():
            return "thread"
        if self._is_list():
            return "index"
        if self._is_notice():
            return "notice"
        if looks_like_product(self.page):
            return "catalog"
        return self._barrier or (
            "article" if self._has_prose or _is_foreign_prose(self._text) else "unrecognised"
        )

    def _is_discussed(self) -> bool:
        """A notice that was posted to a forum under its own title is still a notice."""
        is_notice = self._fields >= 2 and (not self.page.title or self._stated_headline)
        return not is_notice and looks_like_thread(self.page)

    def _is_list(self) -> bool:
        """Notices and articles have lists beside them; a list page has little else, or a pager."""
        if not self.entries:
            return self._lists_titles_without_links()
        if self._fields >= notice_signs.BEYOND_DOUBT:
            return False
        if not any(entry.is_notice for entry in self.entries) and not self._lists_projects_on_offer():
            return False
        is_bare = self._points < _ENOUGH and not self._heads_one_notice()
        if self._has_pager and len(self.entries) >= _FULL_LIST:
            return is_bare or self._has_no_body()
        if is_bare and len(self.entries) >= 2 * _FULL_LIST and self._is_mostly_rows and not self._is_stamped:
            return True
        if self._barrier == "error_page" and len(self._text) < 2 * _SHORT_TEXT:
            return False
        if not is_bare or self._has_prose:
            return False
        is_titled_as_list = headlines.names_a_notice(self.page.title or "")
        return self._has_pager or (
            (is_titled_as_list or len(self.entries) > 2) and not self._is_informal_notice
        )

    def _lists_titles_without_links(self) -> bool:
        """A list that a script drew, and whose clicks it handles."""
        if not self._is_of_the_trade or self._has_prose or not self._has_pager:
            return False
        return len(set(headlines.shown_headlines(self.page))) >= _FULL_LIST and not self._stated_headline

    def _lists_projects_on_offer(self) -> bool:
        """Bare project names could be a builder's past work."""
        return headlines.names_a_notice(self.page.title or "") or (
            headlines.names_a_notice(self._text) and not looks_like_product(self.page)
        )

    def _has_no_body(self) -> bool:
        """A search form, a table's header or a column's name can pass for a notice's fields or title."""
        if self._has_prose or self._is_stamped:
            return False
        return self._points <= _ENOUGH or (self._is_mostly_rows and not self._heads_one_notice())

    def _heads_one_notice(self) -> bool:
        """青禾县医院采购公告 could head a list as well."""
        if not self._headline:
            return False
        has_subject = pattern("notice.subjects").search(self._headline.removesuffix("采购公告"))
        return bool(has_subject or self._points or self._is_stamped)

    def _is_commentary(self) -> bool:
        """A guide or a regulation may quote a whole notice."""
        if not self._has_article_title:
            return False
        return notice_signs.article_points(self._text) >= _ENOUGH and not self._headline

    def _is_notice(self) -> bool:
        if self._fields >= notice_signs.BEYOND_DOUBT:
            return not self._is_commentary()
        if not self._is_of_the_trade and not self._headline:
            return False
        if self._points < _ENOUGH and self._barrier:
            return False
        points = self._points + _HEADLINE_POINTS * bool(self._headline)
        doubt = notice_signs.article_points(self._text)
        if self._headline:
            doubt = max(doubt - 2, 0)  # A site's template may name an editor under anything.
        elif self._has_article_title:
            doubt += _HEADLINE_POINTS
        if doubt:
            return points - doubt >= _ENOUGH
        return points >= (2 if len(self._text) < _SHORT_TEXT else _ENOUGH) or self._is_informal_notice

    @cached_property
    def entries(self) -> list[Entry]:
        return listed_entries(self.page) if self._is_of_the_trade else []

    @cached_property
    def _text(self) -> str:
        """The page's own words: those of the notices that it lists are left out."""
        return without(self._whole_text, (entry.row_text for entry in self.entries))

    @cached_property
    def _fields(self) -> int:
        return notice_signs.field_points(self._text) if self._is_of_the_trade else 0

    @cached_property
    def _points(self) -> int:
        return self._fields + notice_signs.phrase_points(self._text)

    @cached_property
    def _stated_headline(self) -> str | None:
        return headlines.stated_headline(self.page)

    @cached_property
    def _headline(self) -> str | None:
        if self._stated_headline or not (self._is_of_the_trade or len(self._text) < 10 * _SHORT_TEXT):
            return self._stated_headline
        return next((line for line in headlines.shown_headlines(self.page) if line in self._text), None)

    @cached_property
    def _is_informal_notice(self) -> bool:
        return headlines.is_informal_notice(self.page, self._text)

    @cached_property
    def _barrier(self) -> Barrier | None:
        return barrier(self.page, self._text)

    @property
    def _is_mostly_rows(self) -> bool:
        return 2 * len(self._whole_text) > 3 * len(self._text)

    @property
    def _is_stamped(self) -> bool:
        return bool(pattern("notice.stamps").search(self._text))

    @property
    def _has_article_title(self) -> bool:
        return bool(pattern("article.titles").search(self.page.origin.title or self.page.title or ""))

    @cached_property
    def _has_pager(self) -> bool:
        return bool(pattern("pager.signs").search(self._text))

    @cached_property
    def _has_prose(self) -> bool:
        return self._text.count("。") >= _ARTICLE_SENTENCES


def _is_foreign_prose(text: str) -> bool:
    return len(_SENTENCE_END.findall(text)) >= _ARTICLE_SENTENCES
