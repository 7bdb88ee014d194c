"""One page's record, from the page and the earlier pages that its keys lead to.

The result depends on nothing else, so pages may come in any order if each is resolved again when those change.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from siftline.services.resolver.page_posts import Citation, PagePosts
from siftline.services.resolver.replies.history import Entry, History
from siftline.services.resolver.replies.rules import Answer, cued_answer, ranked_answer
from siftline.services.resolver.replies.sources import leading_copy
from siftline.shared.schemas.thread import Post, Quote, Thread


class Standing(NamedTuple):
    """What a page inherits from the one before it."""

    first_floor: int
    """Where counting starts, if the site shows no floors."""
    is_whole: bool
    """Whether every earlier page has been seen."""


UNRESOLVED = Standing(first_floor=1, is_whole=False)


class PlacedPage(NamedTuple):
    page: PagePosts
    standing: Standing

    @property
    def opens(self) -> bool:
        """Of several pages with neither numbers nor floors, only the earliest does."""
        return self.page.opens and (self.page.posts[0].floor is not None or self.standing.first_floor == 1)

    def entries(self) -> list[Entry]:
        counted = enumerate(self.page.posts, self.standing.first_floor)
        return [Entry(post, floor if post.floor is None else post.floor) for floor, post in counted]


def resolve_page(page: PagePosts, context: Iterable[PlacedPage]) -> tuple[Thread, Standing]:
    others = (other for other in context if other.page.place != page.place)
    context = sorted(others, key=lambda other: (other.page.place, other.page.origin.id))
    previous = next((other for other in reversed(context) if other.page.place < page.place), None)
    standing = _standing(page, previous)
    history = _history(page, context, previous, standing)
    posts = [
        _post(entry, None if is_opener else answer or ranked_answer(entry, history))
        for entry, answer, is_opener in walk(PlacedPage(page, standing), history)
    ]
    return Thread.of(page.origin, thread_key=page.thread_key, page=page.number, posts=posts), standing


def walk(placed: PlacedPage, history: History) -> Iterator[tuple[Entry, Answer | None, bool]]:
    """Each post with the answer that its cues give, while `history` holds the posts before it."""
    opens = placed.opens
    for position, found in enumerate(placed.entries()):
        is_opener = opens and position == 0
        entry = found if is_opener else _without_copy(found, history)
        answer = None if is_opener else cued_answer(entry, history)
        yield entry, answer, is_opener
        if answer and answer.parent:
            found.parent = answer.parent
            found.parent.answers += 1
        is_apart = opens and placed.page.newest_first
        history.add(
            found, is_recent=not (is_opener and is_apart), is_early=is_opener or (opens and not is_apart)
        )


def _standing(page: PagePosts, previous: PlacedPage | None) -> Standing:
    """Unseen pages are taken to be as long as the one before them, so that few floors need revising."""
    if previous is None:
        starts = any(post.floor is not None and post.floor <= 2 for post in page.posts[page.opens :])
        is_first = page.opens and not page.newest_first
        return Standing(1 + (page.number - 1) * len(page.posts), starts or is_first)
    pages = max(1, page.number - previous.page.number)
    first_floor = previous.entries()[-1].floor + 1 + (pages - 1) * len(previous.page.posts)
    return Standing(first_floor, previous.standing.is_whole and _adjoins(previous.page, page))


def _adjoins(previous: PagePosts, page: PagePosts) -> bool:
    last, first = previous.posts[-1].floor, page.posts[0].floor
    if page.number == previous.number and last is not None and first is not None:
        return first - last <= len(previous.posts) // 2 + 1
    return abs(page.number - previous.number) <= 1


def _history(
    page: PagePosts, context: Sequence[PlacedPage], previous: PlacedPage | None, standing: Standing
) -> History:
    history = History(is_whole=standing.is_whole)
    for other in context:
        is_recent = other is previous and _adjoins(other.page, page)
        opens = other.opens and history.opener is None
        for entry in other.entries()[: None if other.page.place < page.place else 1]:
            history.add(entry, is_recent=is_recent, is_early=opens)
    return history


def _without_copy(entry: Entry, history: History) -> Entry:
    """The post with the earlier words that it begins with, if any, turned into a quote."""
    heading = next((citation for citation in entry.post.citations if citation.runs_on), None)
    if (entry.post.citations and heading is None) or not (copy := leading_copy(entry, heading, history)):
        return entry
    source = Citation(text=copy.quoted, author=copy.source.post.author, floor=copy.source.floor)
    others = [citation for citation in entry.post.citations if citation is not heading]
    return Entry(
        entry.post.model_copy(update={"text": copy.own, "citations": [source, *others]}), entry.floor
    )


def _post(entry: Entry, answer: Answer | None) -> Post:
    found = entry.post
    return Post(
        floor=entry.floor,
        author=found.author,
        posted_at=found.posted_at,
        text=found.text,
        quotes=[Quote(author=cited.author, text=cited.text) for cited in found.citations if cited.text],
        reply_to=answer.parent.floor if answer and answer.parent else None,
        reply_rule=answer.rule if answer else None,
        reply_confidence=answer.confidence if answer else None,
    )
