import random

import pytest

from siftline.services.resolver.post_lists import PostList
from siftline.shared.schemas.events import PageEvent
from tests.support.forums import Written, change_of, engine_page, long_talk, records_of, thread_events


def posts_of(events):
    return [post for record in records_of(map(change_of, events)) for post in record.posts]


@pytest.mark.parametrize("engine", ["discuz", "douban"])
def test_pages_in_any_order_and_twice_give_the_records_of_one_run_in_order(engine):
    changes = [change_of(event) for event in thread_events(engine, long_talk(55))]
    shuffled = random.Random(1).sample(changes * 2, 2 * len(changes))
    assert records_of(shuffled) == records_of(changes)
    assert [post.floor for record in records_of(shuffled) for post in record.posts] == list(range(1, 56))


@pytest.mark.parametrize("engine", ["discuz", "douban"])
def test_a_quote_finds_its_source_however_far_back(engine):
    talk = long_talk(200)
    posts = posts_of(thread_events(engine, talk))
    quoting = [
        (post.reply_to, said.quotes + 1)
        for post, said in zip(posts, talk, strict=True)
        if said.quotes is not None
    ]
    assert len(quoting) > 15
    assert all(found == meant for found, meant in quoting)
    assert "pending" not in {post.reply_rule for post in posts}


def test_a_counted_floor_is_found_on_a_far_page():
    talk = [Written(f"网友{n}号", f"随便说说{n}") for n in range(39)] + [Written("甲", "回复 15# 有道理")]
    assert posts_of(thread_events("douban", talk))[-1].reply_to == 15


TALK = [Written(f"网友{n}号", f"这是第{n}条发言，没有别的意思。") for n in range(1, 4)] + [
    Written("甲", "楼上说得对"),
    Written("乙", "同意2楼"),
    Written("丙", "楼主加油"),
]


def test_an_answer_is_pending_while_its_page_is_unseen():
    first, second = thread_events("discuz", TALK, page_size=3)
    assert [(post.reply_to, post.reply_rule) for post in posts_of([second])] == [(None, "pending")] * 3
    assert [post.reply_to for post in posts_of([second, first])[3:]] == [3, 2, 1]


def test_a_lower_revision_never_replaces_a_higher():
    [old] = thread_events("discuz", TALK[:2])
    [new] = thread_events("discuz", TALK[:3])
    [record] = records_of([change_of(new, received_ms=2), change_of(old, received_ms=1)])
    assert len(record.posts) == 3


def test_one_page_at_two_addresses_is_counted_once():
    first, second = thread_events("douban", TALK, page_size=3)
    copy = first.model_copy(update={"url": "https://bbs.example.cn/forum.php?mod=viewthread&tid=4021"})
    assert [post.floor for post in posts_of([first, PageEvent(**copy.model_dump()), second])] == [
        1,
        2,
        3,
        1,
        2,
        3,
        4,
        5,
        6,
    ]


@pytest.mark.parametrize("engine", ["discuz", "phpbb"])
def test_pages_tied_only_by_a_key_are_ordered_by_their_floors_or_times(engine):
    events = [
        PageEvent(url=f"file:///{name}.html", html=engine_page(engine, TALK, indexes), thread_key="one")
        for name, indexes in (("a", range(3, 6)), ("b", range(3)))
    ]
    assert [(post.floor, post.reply_to) for post in posts_of(events)[3:]] == [(4, 3), (5, 2), (6, 1)]


def test_a_thread_that_shows_the_newest_first_is_resolved_by_its_floors():
    events = [
        PageEvent(
            url=f"https://example.cn/thread-7-{number}-1.html", html=engine_page("discuz", TALK, indexes)
        )
        for number, indexes in ((1, [0, 5, 4, 3]), (2, [2, 1]))
    ]
    parents = {post.floor: post.reply_to for post in posts_of(events)}
    assert parents == {1: None, 2: 1, 3: parents[3], 4: 3, 5: 2, 6: 1}


def test_threads_do_not_see_each_other():
    lists = [
        PostList(thread_key="a", posts=[{"author": "ann", "text": "one"}, {"author": "bob", "text": "two"}]),
        PostList(thread_key="b", posts=[{"floor": 7, "author": "cy", "text": "@bob three"}]),
    ]
    assert records_of(listed.as_page() for listed in lists)[1].posts[0].reply_rule == "pending"
