"""A page's place in its thread, and what it offers to and asks of the other pages."""

from collections.abc import Iterator

from siftline.services.resolver.page_posts import FoundPost, PagePosts
from siftline.services.resolver.replies import cues, keys
from siftline.shared.schemas.records import Origin

_WITHIN_NUMBER = 2**32


def page_posts(
    origin: Origin, thread_key: str, number: int, posts: list[FoundPost], *, newest_first: bool = False
) -> PagePosts:
    """`posts` are oldest first, and either all have floors or none has."""
    for post in posts:
        post.keys = keys.offered(post)
        cues.note_names(post)
    first, last = posts[0], posts[-1]
    if newest_first:
        place = last.floor or 0  # Page numbers run against time.
    else:
        # Pages that show no number all pass for the first; their floors or times put them in order.
        start = (first.minute or 0) if first.floor is None else first.floor
        place = number * _WITHIN_NUMBER + min(start, _WITHIN_NUMBER - 1)
    return PagePosts(
        origin=origin,
        thread_key=thread_key,
        number=number,
        place=place,
        opens=number == 1 and (first.floor or 0) <= 1,
        newest_first=newest_first,
        posts=posts,
        asks=sorted(set(_asked(number, posts))),
    )


def _asked(number: int, posts: list[FoundPost]) -> Iterator[str]:
    yield keys.OPENING_PAGE
    for post in posts:
        yield from keys.asked(post)
    if posts[0].floor is not None:
        yield from map(keys.of_page, (number - 1, number, number + 1))
        return
    # Counting goes on from the nearest page, however far. A counted floor is looked for where it should be.
    yield keys.ANY_PAGE
    cited = (floor for post in posts for floor in post.named_floors)
    yield from (keys.of_page((floor - 1) // len(posts) + 1) for floor in cited)


def as_neighbour(page: PagePosts) -> dict[str, int]:
    """The offers that lead to the page itself, rather than to one of its posts."""
    return dict.fromkeys((keys.ANY_PAGE, keys.of_page(page.number)), page.place)


def offers_of(page: PagePosts) -> dict[str, int]:
    """Each key with the place from which it is visible. A page is led to the highest place below its own.

    So every page sees the opening post, wherever that is shown, and of several claims the earliest wins.
    """
    of_posts = {key: page.place for post in page.posts for key in post.keys}
    return of_posts | as_neighbour(page) | ({keys.OPENING_PAGE: -1 - page.place} if page.opens else {})
