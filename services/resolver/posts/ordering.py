"""A page's posts from oldest to newest, each once, with either all floors or none."""

from collections.abc import Sequence
from itertools import pairwise

from siftline.services.resolver.page_posts import FoundPost


def in_order(
    posts: list[FoundPost], *, is_first_page: bool, is_last_page: bool
) -> tuple[list[FoundPost], bool]:
    """The posts, and whether the page shows the newest first."""
    posts = _without_repeats(_without_blanks(posts))
    opening = posts[:1] if is_first_page and (posts[0].floor or 0) <= 1 else []
    replies = posts[len(opening) :]
    floors = [post.floor for post in replies if post.floor is not None]
    if not floors and not (opening and opening[0].floor is not None and not replies):
        times = [post.posted_at or "" for post in replies]
        if (
            all(times)
            and opening
            and (opening[0].posted_at or "") > max(times, default="~")
            and _descends(times)
        ):
            opening, replies = [], posts
        ordered = _by_time(replies[::-1] if _descends(times) else replies)
        return [post.model_copy(update={"floor": None}) for post in opening + ordered], False
    newest_first = _descends(floors)
    if not is_first_page and (replies[0].floor or 0) <= 1 and floors[-1] > 2 and 2 not in floors:
        replies = replies[1:]  # Some engines show the opening post again on every page.
    replies = _numbered(replies[::-1] if newest_first else replies, is_last_page)
    if opening and (opening[0].floor is None or (replies and opening[0].floor == replies[0].floor)):
        opening[0].floor = min(1, (replies[0].floor or 0) - 1)
    return opening + replies, newest_first


def _without_blanks(posts: list[FoundPost]) -> list[FoundPost]:
    """Adverts in a post's clothes. A post that is only a picture has a floor or a time, where the others do."""
    filed = [post.posted_at is not None or post.floor is not None for post in posts]
    if 2 * sum(filed) <= len(posts):
        return posts
    return [post for post, is_filed in zip(posts, filed, strict=True) if is_filed or post.text]


def _descends(values: Sequence[int] | Sequence[str]) -> bool:
    pairs = list(pairwise(values))
    return sum(a > b for a, b in pairs) > max(sum(a < b for a, b in pairs), len(pairs) // 3)


def _without_repeats(posts: list[FoundPost]) -> list[FoundPost]:
    """Of a highlighted post and its copy in the thread, the one with a floor stays, or else the later."""
    kept: dict[object, FoundPost] = {}
    for post in posts:
        identity = post.author, post.posted_at, post.text
        twin = kept.get(identity)
        if twin and _differ(twin, post):
            identity = (*identity, len(kept))
        elif twin and twin.floor is not None and post.floor is None:
            continue
        kept.pop(identity, None)
        kept[identity] = post
    return list(kept.values())


def _differ(one: FoundPost, other: FoundPost) -> bool:
    """People do post the same words twice."""
    if one.floor is not None and other.floor is not None:
        return one.floor != other.floor
    if one.anchors and other.anchors:
        return set(one.anchors).isdisjoint(other.anchors)
    return "T" not in (one.posted_at or "") and len(one.text.encode()) < 60


def _by_time(posts: list[FoundPost]) -> list[FoundPost]:
    return (
        sorted(posts, key=lambda post: post.posted_at or "")
        if all(post.posted_at for post in posts)
        else posts
    )


def _numbered(replies: list[FoundPost], is_last_page: bool) -> list[FoundPost]:
    """A post with a nickname or a badge in place of its floor gets the free number at its place in time."""
    by_floor = {post.floor: post for post in reversed(replies) if post.floor is not None}
    shown = set(map(id, by_floor.values()))
    timeline = _by_time(replies)
    leading = next((at for at, post in enumerate(timeline) if id(post) in shown), 0)
    highest = max(by_floor, default=0)
    floor = max(min(by_floor, default=1) - leading, 1) - 1
    for post in timeline:
        if id(post) in shown:
            floor = post.floor or 0
            continue
        floor += 1
        is_from_later_page = floor > highest and not is_last_page and post is not replies[-1]
        if floor not in by_floor and not is_from_later_page:
            by_floor[floor] = post.model_copy(update={"floor": floor})
    return [by_floor[floor] for floor in sorted(by_floor)]
