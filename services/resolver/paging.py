"""A page's place in its thread, and what it offers to and asks of the other pages."""

from siftline.services.resolver.page_posts import FoundPost, PagePosts
from siftline.services.resolver.replies import keys
from siftline.shared.schemas.records import Origin

_WITHIN_NUMBER = 2**32


def page_posts(
    origin: Origin, thread_key: str, number: int, posts: list[FoundPost], *, newest_first: bool = False
) -> PagePosts:
    """`posts` are oldest first, and either all have floors or none has."""
    opens = number == 1 and (posts[0].floor or 0) <= 1
    for post in posts:
        post.keys = list(keys.offered(post))
    offers = {keys.ANY_PAGE, *(key for post in posts for key in post.keys)}
    asks = {keys.ANY_PAGE, keys.OPENING_PAGE, *(key for post in posts for key in keys.asked(post))}
    if opens:
        offers.add(keys.OPENING_PAGE)
    # Where the newest posts come first, page numbers run against time, and floors alone give the order.
    by_floor = newest_first and posts[-1].floor is not None
    return PagePosts(
        origin=origin,
        thread_key=thread_key,
        number=number,
        place=posts[-1].floor or 0 if by_floor else number * _WITHIN_NUMBER + _start(posts[0]),
        opens=opens,
        newest_first=by_floor,
        posts=posts,
        offers=sorted(offers),
        asks=sorted(asks),
    )


def _start(first: FoundPost) -> int:
    """Orders pages that show no number, and so all pass for the first."""
    return min((first.minute or 0) if first.floor is None else first.floor, _WITHIN_NUMBER - 1)


def offered_at(page: PagePosts, key: str) -> int:
    """The place from which a key is visible. A page is led to the highest such place below its own.

    So every page sees the opening post, wherever that is shown, and of several claims the earliest wins.
    """
    return -1 - page.place if key == keys.OPENING_PAGE else page.place
